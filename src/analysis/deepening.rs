//! Iterative deepening at the root: ever deeper searches, selective ones to the end, then a proof.

use super::depth::exact_depth;
use super::findings::Finding;
use super::node::Node;
use super::report::Proof;
use super::search::{INFINITY, Search, WIPEOUT};
use crate::eval::{DISC, Weights};
use crate::rules::{Board, Move};

/// How far from a move's last value its next is first looked for.
const ASPIRATION: i32 = DISC;

/// A move at the root, and what was last found of it.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub chosen: Move,
    pub value: i32,
    child: Node,
    /// The nodes that its last search took. A move that is hard to refute is a likely rival.
    effort: u64,
}

impl RootMove {
    /// The moves of a board at depth 1, the best first.
    pub fn list(board: Board, weights: &Weights) -> Vec<Self> {
        let new = |chosen| {
            let child = Node::new(board.play(chosen), weights);
            Self { chosen, value: -child.estimate, child, effort: 0 }
        };
        let mut moves: Vec<Self> = board.moves().map(new).collect();
        moves.sort_by_key(|it| -it.value);
        moves
    }

    /// Whether no search could change its value.
    pub fn is_settled(&self) -> bool {
        self.value.abs() == WIPEOUT || self.child.board().is_over()
    }

    /// The depth that is left after it. A pass uses up none.
    fn depth_after(&self, depth: u32) -> u32 {
        depth - u32::from(self.chosen != Move::Pass)
    }
}

pub struct Root<'a> {
    pub board: Board,
    pub search: Search<'a>,
    /// Whether it writes the findings. Threads that only help to fill the table do not.
    pub leads: bool,
}

impl Root<'_> {
    /// Finds the best of `moves` at each depth. The choice changes only when a rival has won at the
    /// depth under way, so it can be cut short at any step.
    pub async fn find_best(mut self, mut moves: Vec<RootMove>, depths: &[u32]) {
        let mut completed = 1;
        for &depth in depths {
            let (proving, total) = (self.is_exact(depth), moves.len());
            if proving {
                self.publish_proof(-WIPEOUT, 0, total);
            }
            moves[0].value = self.value(&moves[0], depth, -INFINITY).await;
            self.publish(0, &moves[0], completed, false);
            for place in 1..total {
                if moves[0].value == WIPEOUT {
                    break;
                }
                if proving {
                    self.publish_proof(moves[0].value, place, total);
                }
                let (rival, best, nodes) = (moves[place], moves[0].value, self.search.nodes);
                let bound = -self.search.value(&rival.child, depth - 1, -best - 1, -best).await;
                self.search.pause_if_due().await;
                moves[place].effort = self.search.nodes - nodes;
                if bound <= best {
                    continue;
                }
                let value = self.value(&RootMove { value: bound, ..rival }, depth, best).await;
                if value > best {
                    (moves[place].value, moves[0].effort) = (value, u64::MAX);
                    moves[..=place].rotate_right(1);
                    self.publish(0, &moves[0], completed, false);
                }
            }
            let exact =
                proving || moves[0].value == WIPEOUT || moves.iter().all(RootMove::is_settled);
            self.publish(0, &moves[0], depth, exact);
            if exact {
                return;
            }
            completed = depth;
            moves[1..].sort_by_key(|it| std::cmp::Reverse(it.effort));
        }
    }

    /// Values each move at each depth. It comes with its place among the findings.
    pub async fn value_each(mut self, mut moves: Vec<(usize, RootMove)>, depths: &[u32]) {
        for &depth in depths {
            moves.retain(|(_, it)| !it.is_settled());
            moves.sort_by_key(|(_, it)| -it.value);
            for (place, it) in &mut moves {
                it.value = self.value(it, depth, -INFINITY).await;
                self.publish(*place, it, depth, self.is_exact(depth) || it.is_settled());
            }
        }
    }

    /// Values a move, first in a window around its last value. At `floor` or below that is a bound.
    async fn value(&mut self, last: &RootMove, depth: u32, floor: i32) -> i32 {
        let (mut value, mut width) = (last.value, ASPIRATION);
        if depth >= self.empties() {
            value = (value + DISC) & -(2 * DISC);
        }
        let mut rose = None;
        loop {
            let (alpha, beta) = ((value - width).max(floor), (value + width).min(INFINITY));
            value = -self.search.value(&last.child, last.depth_after(depth), -beta, -alpha).await;
            self.search.pause_if_due().await;
            if value <= floor || (alpha < value && value < beta) {
                return value;
            }
            // Final margins are few, so a narrow window stays best unless selective searches disagree.
            let turned = rose.replace(value >= beta) == Some(value < beta);
            if depth < self.empties() || turned {
                width *= 2;
            }
        }
    }

    fn empties(&self) -> u32 {
        self.board.empty().len() as u32
    }

    fn is_exact(&self, depth: u32) -> bool {
        depth == exact_depth(self.empties())
    }

    fn publish(&mut self, place: usize, found: &RootMove, depth: u32, exact: bool) {
        self.search.count_nodes();
        if !self.leads {
            return;
        }
        let RootMove { chosen, value, child, .. } = *found;
        let line = match self.is_exact(depth) {
            true => [vec![chosen], self.search.perfect_line(child.board(), -value)].concat(),
            false => self.search.table.line(self.board, chosen, depth),
        };
        self.search.findings.add(place, Finding { depth, value, exact, line });
    }

    fn publish_proof(&self, value: i32, done: usize, total: usize) {
        if self.leads {
            self.search.findings.set_proof(Proof { at_least: value / DISC, done, total });
        }
    }
}
