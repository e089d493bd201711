//! Alpha-beta search to a fixed depth over the patterns' estimates.

use super::{DISC, PatternIndices, Weights};
use crate::endgame::Ranking;

/// A searcher, which remembers the squares that have been worth trying first.
pub struct Lookahead<'a> {
    weights: &'a Weights,
    /// For each side, told apart by the parity of the empty squares, a running measure of how often a
    /// move on each square was the best when it was tried.
    history: [[i32; 64]; 2],
    /// The positions that it has valued.
    pub nodes: u64,
}

/// Before any history: corners first, and the squares that touch them last.
const INITIAL_HISTORY: [i32; 64] = {
    let mut merits = [0; 64];
    let mut square = 0;
    while square < 64 {
        merits[square] = 64 * (0x8100_0000_0000_0081_u64 >> square & 1) as i32
            - 64 * (0x42c3_0000_0000_c342_u64 >> square & 1) as i32;
        square += 1;
    }
    merits
};

impl<'a> Lookahead<'a> {
    /// A searcher with no history.
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, history: [INITIAL_HISTORY; 2], nodes: 0 }
    }

    /// The minimax value `depth` moves ahead, in units of [`DISC`]. A value outside the window
    /// from `alpha` to `beta` is only a bound.
    pub fn value(&mut self, at: &PatternIndices, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        if at.legal.is_empty() {
            let passed = at.pass();
            if passed.legal.is_empty() {
                return at.board.final_margin() * DISC;
            }
            return -self.value(&passed, depth, -beta, -alpha);
        }
        if depth == 0 {
            return self.weights.estimate(at);
        }
        let side = at.board.empty().len() % 2;
        let ranking = match depth {
            ..=2 => Ranking::new(at.legal, |square| -self.history[side][square.index()]),
            _ => self.rank(at),
        };
        let (mut best, mut best_square) = (-65 * DISC, 0);
        for (rank, (square, _)) in ranking.enumerate() {
            let child = at.place(square);
            let value = if depth == 1 {
                -self.static_eval(&child)
            } else {
                let ceiling = if rank > 0 && depth > 2 { alpha + 1 } else { beta };
                match -self.value(&child, depth - 1, -ceiling, -alpha) {
                    value if value < ceiling || value >= beta => value,
                    value => -self.value(&child, depth - 1, -beta, -value),
                }
            };
            let merit = &mut self.history[side][square.index()];
            *merit -= (*merit + 256) / 8;
            if value > best {
                (best, best_square, alpha) = (value, square.index(), alpha.max(value));
                if best >= beta {
                    break;
                }
            }
        }
        self.history[side][best_square] += 64;
        best
    }

    /// The legal squares, best first by their static values, each with the value that it leaves the opponent.
    pub fn rank(&mut self, at: &PatternIndices) -> Ranking {
        Ranking::new(at.legal, |square| self.static_eval(&at.place(square)))
    }

    /// The value at depth 0, allowing for a pass or the end of the game.
    #[inline(always)]
    pub fn static_eval(&mut self, at: &PatternIndices) -> i32 {
        self.nodes += 1;
        if at.legal.is_empty() { self.value(at, 0, 0, 0) } else { self.weights.estimate(at) }
    }
}
