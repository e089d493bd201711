//! Playing the chosen moves.
//!
//! A move touches one line on each axis. So each game's four lines are gathered, flipped as four
//! lines of eight squares, and spread back, which is less work than flipping all 38 lines.
//! Diagonals are numbered modulo 8: the two that share a number meet only at their ends, which are
//! never in a run, so no flip crosses from one to the other.

use super::choice::Choice;
use super::moves::{ANTIDIAGONAL, COLUMN, DIAGONAL, ROW};
use super::{Games, Lanes, Moves};

/// Plays each game's move, and changes sides.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn apply<L: Lanes>(games: &mut Games<L>, moves: &Moves<L>, choice: &Choice<L>) {
    let Choice { rows, columns, diagonals, antidiagonals, .. } = choice;
    // Along the move's row a place is a column, and on the other axes it is a row.
    let mut runs = [[L::ZERO; 8]; 4];
    for place in 1..7 {
        for line in 0..8 {
            runs[ROW][place] =
                runs[ROW][place] | (rows[line] & moves.anchored[ROW][line * 8 + place]);
        }
    }
    let in_row = spread(columns, runs[ROW]);
    for row in 1..7 {
        for column in 0..8 {
            runs[COLUMN][row] =
                runs[COLUMN][row] | (columns[column] & moves.anchored[COLUMN][row * 8 + column]);
        }
    }
    let in_column = spread(rows, runs[COLUMN]);
    for row in 1..7 {
        for column in 1..7 {
            runs[DIAGONAL][row] = runs[DIAGONAL][row]
                | (diagonals[(column + 8 - row) % 8] & moves.anchored[DIAGONAL][row * 8 + column]);
        }
    }
    let in_diagonal = spread(rows, runs[DIAGONAL]);
    for row in 1..7 {
        for column in 1..7 {
            runs[ANTIDIAGONAL][row] = runs[ANTIDIAGONAL][row]
                | (antidiagonals[(column + row) % 8]
                    & moves.anchored[ANTIDIAGONAL][row * 8 + column]);
        }
    }
    let in_antidiagonal = spread(rows, runs[ANTIDIAGONAL]);

    for row in [0, 7] {
        for column in 0..8 {
            games.turn(row * 8 + column, rows[row] & in_row[column]);
        }
    }
    let diagonals: [L; 16] = std::array::from_fn(|line| diagonals[line % 8]);
    let antidiagonals: [L; 16] = std::array::from_fn(|line| antidiagonals[line % 8]);
    for row in 1..7 {
        for column in 0..8 {
            let mut turned = (rows[row] & in_row[column]) | (columns[column] & in_column[row]);
            if column > 0 && column < 7 {
                turned = turned
                    | (diagonals[column + 8 - row] & in_diagonal[row])
                    | (antidiagonals[column + row] & in_antidiagonal[row]);
            }
            games.turn(row * 8 + column, turned);
        }
    }
}

/// The move's place on a line, and the anchored runs on either side of it.
#[inline(always)]
fn spread<L: Lanes>(places: &[L; 8], anchored: [L; 8]) -> [L; 8] {
    let mut turned = *places;
    for place in 1..7 {
        turned[place] = turned[place] | (anchored[place] & turned[place - 1]);
    }
    for from_end in 1..7 {
        let place = 7 - from_end;
        turned[place] = turned[place] | (anchored[place] & turned[place + 1]);
    }
    turned
}

impl<L: Lanes> Games<L> {
    /// Gives the square to the mover in the games of `turned`, and changes sides there.
    #[inline(always)]
    fn turn(&mut self, square: usize, turned: L) {
        (self.own[square], self.other[square]) =
            (self.other[square] & !turned, self.own[square] | turned);
    }
}
