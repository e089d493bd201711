//! The order in which the search tries moves.

use super::node::Node;
use super::search::{INFINITY, Search};
use crate::endgame::{Ranking, mobility};
use crate::eval::DISC;
use crate::rules::{Square, Squares};

/// A move this far under alpha is not looked into: its place in the order hardly matters.
const HOPELESS: i32 = 10 * DISC;
/// A move this far over alpha will very likely do, so how quick it is to prove counts for more.
const SURE: i32 = 4 * DISC;
const DEEPEST_LOOK: u32 = 4;

/// For each side, a running measure of how often a move on each square was the best at depth 1.
pub struct History([[i32; 64]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; _]; _])
    }

    #[inline(always)]
    pub fn rank(&self, at: &Node) -> Ranking {
        Ranking::new(at.indices.legal, |square| -self.0[at.empties() as usize % 2][square.index()])
    }

    #[inline(always)]
    pub fn tried(&mut self, at: &Node, square: Square) {
        let score = &mut self.0[at.empties() as usize % 2][square.index()];
        *score -= (*score + 256) / 8;
    }

    #[inline(always)]
    pub fn was_best(&mut self, at: &Node, square: Square) {
        self.0[at.empties() as usize % 2][square.index()] += 64;
    }
}

/// A move, and the static value that it leaves the opponent.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub estimate: i32,
}

/// Yields the table's move, then the others by promise, and last the ones that were put off.
pub struct MoveList {
    first: Option<Square>,
    /// The table's move often ends the search, so the others are ranked only when they are needed.
    unranked: Squares,
    ranked: Option<Ranking>,
    estimates: [i16; 64],
    deferred: Squares,
    may_defer: bool,
}

impl MoveList {
    #[inline(always)]
    pub fn new(at: &Node, first: Option<Square>) -> Self {
        let unranked = Squares(at.indices.legal.0 & !first.map_or(0, Square::bit));
        Self {
            first,
            unranked,
            ranked: None,
            estimates: [0; _],
            deferred: Squares(0),
            may_defer: true,
        }
    }

    #[inline(always)]
    pub fn next(
        &mut self,
        search: &mut Search,
        at: &Node,
        depth: u32,
        alpha: i32,
    ) -> Option<Candidate> {
        if let Some(square) = self.first.take() {
            return Some(Candidate { square, estimate: search.estimate_after(at, square) });
        }
        let rank = || rank(search, at, self.unranked, depth, alpha, &mut self.estimates);
        let square = self.ranked.get_or_insert_with(rank).next().map(|(square, _)| square);
        self.may_defer = square.is_some();
        let square = square.or_else(|| self.deferred.next())?;
        Some(Candidate { square, estimate: self.estimates[square.index()].into() })
    }

    /// Puts a move off until last, and returns whether it could: that happens only once.
    pub fn defer(&mut self, square: Square) -> bool {
        self.deferred.0 |= u64::from(self.may_defer) << square.index();
        self.may_defer
    }
}

/// Ranks moves by a look that grows with the search below them. Moves that leave few replies are
/// quick to prove, which counts for most in the endgame.
fn rank(
    search: &mut Search,
    at: &Node,
    squares: Squares,
    depth: u32,
    alpha: i32,
    estimates: &mut [i16; 64],
) -> Ranking {
    let empties = at.empties();
    let (look, mobility_weight) = match depth {
        _ if depth >= empties => (empties.saturating_sub(14) / 3, 56),
        ..=2 => (0, 0),
        _ => (depth.saturating_sub(8) / 3, 3),
    };
    Ranking::new(squares, |square| {
        let estimate = search.estimate_after(at, square);
        estimates[square.index()] = estimate as i16;
        let value = match look.min(DEEPEST_LOOK) {
            look if look == 0 || estimate > HOPELESS - alpha => estimate,
            look => {
                let child = Node { indices: at.indices.place(square), estimate };
                search.small_value(&child, look, -INFINITY, HOPELESS - alpha)
            }
        };
        match mobility_weight {
            0 => value,
            weight => {
                let doubt = if depth >= empties { (value + alpha + SURE).max(0) } else { 0 };
                value + 2 * doubt + weight * mobility(at.board().place(square))
            }
        }
    })
}
