//! The move with the best score in each game, the first among equals.

use super::mobility::Mobility;
use super::score::{Score, scorers};
use super::{AllNotes, Lanes, Notes};
use crate::playout::batch::Cells;
use crate::playout::batch::count::{Count, full_add};
use crate::playout::batch::lines::Lines;
use crate::playout::policy::Feature::*;
use crate::playout::policy::{NOISE_BITS, SCORE_BITS, class, nearest_corner};
use crate::rules::Squares;

/// The empty squares, with a rim of full ones, in rows of ten.
type Empties<L> = [L; 100];

/// What the squares of a quadrant share: its corner's colour and its parity.
type Quadrant<L> = [L; 3];

#[inline(never)]
pub fn make<L: Lanes>(
    cells: &Cells<L>,
    notes: &mut AllNotes<L>,
    mobility: &Mobility<L>,
    noise: &[L; 64],
    phase: usize,
    playing: L,
    lines: &mut Lines<L>,
) {
    let (mut empties, mut quadrants) = ([L::ZERO; 100], [[L::ZERO; 3]; 4]);
    let candidates = scan_board(cells, &mut empties, &mut quadrants);
    let (scorers, noise) = (&scorers::<L>()[phase], noise.as_chunks::<NOISE_BITS>().0);
    let (mut score, mut best) = ([L::ZERO; SCORE_BITS], [L::ZERO; SCORE_BITS]);
    let mut leads = [L::ZERO; 64];
    for square in Squares(candidates) {
        let (index, notes) = (square.index(), &mut notes[square.index()]);
        let (row, column) = (index / 8, index % 8);
        let around = empties[10 * row + column..].first_chunk().expect("there is a rim");
        complete(notes, around, &quadrants[row / 4 * 2 + column / 4]);
        for (place, &games) in mobility.iter().enumerate() {
            notes.features[FewMoves as usize + place] = games;
        }
        for bit in 0..NOISE_BITS {
            score[bit] = noise[row][bit] ^ noise[8 + column][bit];
        }
        scorers[class(square)](&notes.features, &mut score);
        leads[index] = keep_higher(&mut best, &score, cells[index].legal);
    }
    locate(&leads, playing, lines);
}

/// Notes the empty squares and the quadrants, and returns the squares that are legal in any game.
#[inline(never)]
fn scan_board<L: Lanes>(
    cells: &Cells<L>,
    empties: &mut Empties<L>,
    quadrants: &mut [Quadrant<L>; 4],
) -> u64 {
    let mut candidates = 0;
    for row in 0..8 {
        for half in 0..2 {
            let mut odd = L::ZERO;
            for column in (0..4).map(|place| 4 * half + place) {
                let cell = &cells[8 * row + column];
                let empty = !(cell.own | cell.other);
                (empties[10 * row + column + 11], odd) = (empty, odd ^ empty);
                candidates |= u64::from(cell.legal.any()) << (8 * row + column);
            }
            let [own, other, parity] = &mut quadrants[row / 4 * 2 + half];
            let corner = &cells[nearest_corner(8 * row + 4 * half)];
            (*own, *other, *parity) = (corner.own, corner.other, *parity ^ odd);
        }
    }
    candidates
}

/// Adds the features that are worth finding only on a square that some game may play.
#[inline(never)]
fn complete<L: Lanes>(notes: &mut Notes<L>, around: &[L; 23], quadrant: &Quadrant<L>) {
    let Notes { features, exposed, turns_diagonal, .. } = notes;
    features[OwnCorner as usize] = quadrant[0];
    features[OtherCorner as usize] = quadrant[1];
    features[OddQuadrant as usize] = quadrant[2];
    features[TurnsDiagonal as usize] = turns_diagonal[0] | turns_diagonal[1];

    let ((one, two), fourth) = (full_add(around[1], around[10], around[12]), around[21]);
    features[EmptySides1 as usize] = (one ^ fourth) | (one & two);
    features[EmptySides2 as usize] = two | (one & fourth);
    features[Isolated as usize] =
        !(one | two | fourth | around[0] | around[2] | around[20] | around[22]);

    let axis = |axis: usize| Count::from_bits(exposed[axis]);
    let [one, two, four, eight] = axis(0).plus(axis(1)).plus(axis(2).plus(axis(3))).low_bits();
    features[Exposed1 as usize] = one | eight;
    features[Exposed2 as usize] = two | eight;
    features[Exposed4 as usize] = four | eight;
}

/// Raises `best` to `score` in the games where that is legal and higher, and returns those games.
#[inline(always)]
fn keep_higher<L: Lanes>(best: &mut Score<L>, score: &Score<L>, legal: L) -> L {
    let mut higher = L::ZERO;
    for bit in 0..SCORE_BITS {
        higher = (score[bit] & !best[bit]) | (higher & !(best[bit] & !score[bit]));
    }
    higher = higher & legal;
    for bit in 0..SCORE_BITS {
        best[bit] = higher.pick(best[bit], score[bit]);
    }
    higher
}

/// The move is the last square that took the lead.
#[inline(never)]
fn locate<L: Lanes>(leads: &[L; 64], playing: L, lines: &mut Lines<L>) {
    let (mut moved, mut row, mut column) = (L::ZERO, [L::ZERO; 3], [L::ZERO; 3]);
    for (number, leads) in leads.as_chunks::<8>().0.iter().enumerate() {
        let (in_row, place) = last_of(leads);
        moved = moved | in_row;
        for bit in 0..3 {
            column[bit] = (column[bit] & !in_row) | place[bit];
            row[bit] = if number >> bit & 1 == 1 { row[bit] | in_row } else { row[bit] & !in_row };
        }
    }
    lines.mark_row(moved & playing, row);
    lines.mark_column(moved & playing, row, column);
}

/// The games in which any of eight bits is set, and the place of the last that is.
#[inline(always)]
fn last_of<L: Lanes>(bits: &[L; 8]) -> (L, [L; 3]) {
    let (mut any, mut place) = (L::ZERO, [L::ZERO; 3]);
    for from_end in 1..=8 {
        let number = 8 - from_end;
        for bit in (0..3).filter(|bit| number >> bit & 1 == 1) {
            place[bit] = place[bit] | (bits[number] & !any);
        }
        any = any | bits[number];
    }
    (any, place)
}
