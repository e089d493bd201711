//! A uniform choice among each game's legal moves.
//!
//! It draws a rank below the number of moves, and finds the move of that rank by halving the board
//! six times: the move is in the second half if the first half's moves fit in the rank.

use super::count::Count;
use super::{LaneRng, Lanes, Moves};

/// Each game's move.
pub struct Choice<L> {
    /// The games that have one.
    pub moved: L,
    /// For each row, the games that move in it. A game that passes is in none.
    pub rows: [L; 8],
    pub columns: [L; 8],
    /// Column minus row, and column plus row, both modulo 8.
    pub diagonals: [L; 8],
    pub antidiagonals: [L; 8],
}

#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn choose<L: Lanes>(moves: &Moves<L>, rng: &mut LaneRng<L>) -> Choice<L> {
    let in_row = |row: usize| Count::from_bits(moves.in_row[row]);
    let quarters = [
        in_row(0).plus(in_row(1)),
        in_row(2).plus(in_row(3)),
        in_row(4).plus(in_row(5)),
        in_row(6).plus(in_row(7)),
    ];
    let top_half = quarters[0].plus(quarters[1]);
    let (moved, mut rank) = top_half.plus(quarters[2].plus(quarters[3])).draw_below(rng);

    let half = rank.take::<5>(top_half);
    let quarter = rank.take::<4>(Count::pick(half, quarters[0], quarters[2]));
    let upper_row = Count::pick(
        quarter,
        Count::pick(half, in_row(0), in_row(4)),
        Count::pick(half, in_row(2), in_row(6)),
    );
    let row = [rank.take::<3>(upper_row), quarter, half];
    let rows = one_hot(row, moved);

    let mut legal = [L::ZERO; 8];
    for column in 0..8 {
        for row in 0..8 {
            legal[column] = legal[column] | (rows[row] & moves.legal[row * 8 + column]);
        }
    }
    let column = place_of_rank(legal, rank);

    let (row, column) = (Count::from_bits(row), Count::from_bits(column));
    let minus_row =
        Count::from_bits(row.low_bits::<3>().map(|bit| !bit)).plus(Count::from_bits([!L::ZERO]));
    Choice {
        moved,
        rows,
        columns: one_hot(column.low_bits(), moved),
        diagonals: one_hot(column.plus(minus_row).low_bits(), moved),
        antidiagonals: one_hot(column.plus(row).low_bits(), moved),
    }
}

/// The place, lowest bit first, of the set bit that has `rank` others before it.
#[inline(always)]
fn place_of_rank<L: Lanes>(bits: [L; 8], mut rank: Count<L>) -> [L; 3] {
    let count_two = |a, b| Count::from_bits([a]).plus(Count::from_bits([b]));
    let half = rank.take::<2>(count_two(bits[0], bits[1]).plus(count_two(bits[2], bits[3])));
    let bits: [L; 3] = std::array::from_fn(|place| half.pick(bits[place], bits[place + 4]));
    let quarter = rank.take::<1>(count_two(bits[0], bits[1]));
    [rank.take::<0>(Count::from_bits([quarter.pick(bits[0], bits[2])])), quarter, half]
}

/// For each value of a three-bit number, those of `games` that have it.
#[inline(always)]
fn one_hot<L: Lanes>(bits: [L; 3], games: L) -> [L; 8] {
    let mut hot = [games; 8];
    for bit in 0..3 {
        for value in 0..1 << bit {
            hot[value + (1 << bit)] = hot[value] & bits[bit];
            hot[value] = hot[value] & !bits[bit];
        }
    }
    hot
}
