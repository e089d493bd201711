//! Playouts one game at a time.

use super::policy::{self, Noise, Scores, phase};
use super::{Rng, Style, after_passes};
use crate::rules::{Board, Square, Squares};

pub(super) fn play(
    style: Style,
    boards: &mut [Board],
    plies: u32,
    rng: &mut Rng,
    flips: impl Fn(Board, Square) -> u64 + Copy,
) {
    match style {
        Style::Classic => uniform_games(boards, plies, rng, flips),
        Style::Guided => {
            for board in boards {
                let empties = board.empty().len() as u32;
                *board = guided_game(*board, plies, empties, Noise::new(rng), flips, None);
            }
        }
    }
}

/// Plays one game out as [`play`] would, and adds the squares that it plays to `squares`.
pub(super) fn record(
    style: Style,
    start: Board,
    rng: &mut Rng,
    squares: &mut Vec<Square>,
) -> Board {
    if style == Style::Guided {
        let (empties, noise) = (start.empty().len() as u32, Noise::new(rng));
        return guided_game(start, u32::MAX, empties, noise, Board::flips, Some(squares));
    }
    let mut rng = rng.split();
    game(start, u32::MAX, |board, legal, _| {
        let square = any_of(legal, &mut rng);
        squares.push(square);
        board.place(square)
    })
}

fn uniform_games(
    boards: &mut [Board],
    plies: u32,
    rng: &mut Rng,
    flips: impl Fn(Board, Square) -> u64,
) {
    // A copy stays in a register, where the original would be stored after every move.
    let mut rng = rng.split();
    for start in boards {
        *start = game(*start, plies, |board, legal, _| {
            let square = any_of(legal, &mut rng);
            board.with_flips(square, flips(board, square))
        });
    }
}

#[inline(always)]
fn any_of(legal: Squares, rng: &mut Rng) -> Square {
    legal.select(rng.below(legal.len() as u32))
}

/// A game by the policy, whose phase is that of `empties` at its first ply.
#[inline(never)]
pub(super) fn guided_game(
    start: Board,
    plies: u32,
    empties: u32,
    mut noise: Noise,
    flips: impl Fn(Board, Square) -> u64 + Copy,
    mut squares: Option<&mut Vec<Square>>,
) -> Board {
    let (scores, mut stepped, mut turned) = (Scores::of_playouts(), 0, [0; 64]);
    game(start, plies, |board, legal, ply| {
        while stepped < ply {
            (noise, stepped) = (noise.next(), stepped + 1);
        }
        let scores = &scores[phase(empties.saturating_sub(ply))];
        // With the square in the low bits, one maximum finds the first of the best, with no branch.
        let mut best = 0;
        policy::for_each_move(board, legal, flips, |square, flips, features| {
            let score = scores.of(square, features) + noise.on(square);
            best = best.max(score << 6 | (63 - square.index() as u32));
            turned[square.index()] = flips;
        });
        let square = Square::new(!best as u8 & 63).expect("six bits make a square");
        if let Some(squares) = &mut squares {
            squares.push(square);
        }
        board.with_flips(square, turned[square.index()])
    })
}

/// Plays on by `step`, which is given the legal moves and the number of the ply.
#[inline(always)]
fn game(mut board: Board, plies: u32, mut step: impl FnMut(Board, Squares, u32) -> Board) -> Board {
    let mut played = 0;
    while played < plies {
        let legal = board.legal();
        if !legal.is_empty() {
            board = step(board, legal, played);
        } else if board.empty().is_empty() || board.pass().legal().is_empty() {
            break;
        } else {
            board = board.pass();
        }
        played += 1;
    }
    after_passes(board, played)
}
