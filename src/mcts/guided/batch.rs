//! The work that the pool does for the guided tree.

use std::sync::Arc;

use super::node::{Node, State, best_value};
use super::plan::Plan;
use crate::endgame::{Solver, solve_shallow};
use crate::eval::{DISC, Lookahead, PatternIndices, Weights};
use crate::mcts::schedule::Batch;
use crate::playout::Rng;
use crate::rules::{Board, Move};

/// A playout stops after this many plies, at least half of them moves, and the patterns score it.
const PLAYOUT_PLIES: u32 = 8;
/// The share of a leaf's value that is its playouts' mean score. The rest is the look-ahead's.
const PLAYOUT_SHARE: f32 = 0.02;
/// A move this far behind the best is not valued exactly until the tree comes back to it.
const WINDOW: i32 = 3 * DISC;
/// A move that is this far behind at a glance is not looked into at all.
const HOPELESS: i32 = 4 * DISC;

pub enum Job {
    Leaves(Box<Leaves>),
    /// One step towards solving the root.
    Proof(Box<Solver>),
}

impl Batch for Job {
    fn playouts(&self) -> u32 {
        match self {
            Self::Leaves(batch) => batch.leaves.iter().map(|leaf| leaf.playouts).sum(),
            Self::Proof(_) => 0,
        }
    }

    fn run(&mut self) {
        match self {
            Self::Leaves(batch) => batch.run(),
            Self::Proof(solver) => _ = solver.advance(),
        }
    }
}

pub struct Leaf {
    pub board: Board,
    /// The nodes from the root to this one.
    pub path: Vec<u32>,
    /// Zero for a leaf that is to be solved.
    pub playouts: u32,
    /// Filled in by the batch: a node for each move or, if it was solved, one for the best.
    pub children: Vec<Node>,
}

pub struct Leaves {
    pub leaves: Vec<Leaf>,
    pub weights: Arc<Weights>,
    pub plan: Plan,
    pub rng: Rng,
}

impl Leaves {
    fn run(&mut self) {
        let mut games = Vec::new();
        for leaf in &self.leaves {
            games.resize(games.len() + leaf.playouts as usize, leaf.board);
        }
        self.plan.kernel.play(&mut games, PLAYOUT_PLIES, &mut self.rng);
        let mut ends = games.iter().map(|&end| PatternIndices::new(end));
        let mut lookahead = Lookahead::new(&self.weights);
        for Leaf { board, playouts, children, .. } in &mut self.leaves {
            if *playouts == 0 {
                let value = solve_shallow(*board, -64, 64) as f32;
                children.push(Node { value, state: State::Proven, ..Node::default() });
                continue;
            }
            *children = valued_moves(&mut lookahead, *board, self.plan.depth);
            let total: i32 =
                ends.by_ref().take(*playouts as usize).map(|end| lookahead.static_eval(&end)).sum();
            let surprise = total as f32 / (DISC as f32 * *playouts as f32) - best_value(children);
            for child in children.iter_mut().filter(|child| child.state == State::Open) {
                child.value += PLAYOUT_SHARE * surprise;
            }
        }
    }
}

/// A node for each move of an unfinished game, valued by looking `depth` moves past it.
pub fn valued_moves(lookahead: &mut Lookahead, board: Board, depth: u32) -> Vec<Node> {
    let node = |arrival, after: &PatternIndices, value: i32| {
        let over = after.legal.is_empty() && after.board.is_over();
        let state = if over { State::Proven } else { State::Open };
        Node { value: value as f32 / DISC as f32, arrival, state, ..Node::default() }
    };
    let at = PatternIndices::new(board);
    let (lowest, mut best) = (-70 * DISC, -65 * DISC);
    if at.legal.is_empty() {
        return vec![node(Move::Pass, &at.pass(), lookahead.value(&at, depth, lowest, -lowest))];
    }
    let mut children = Vec::with_capacity(at.legal.len());
    for (square, cost) in lookahead.rank(&at) {
        let child = at.place(square);
        let value = match depth == 0 || -cost < best - HOPELESS {
            true => -cost,
            false => -lookahead.value(&child, depth, lowest, WINDOW - best),
        };
        best = best.max(value);
        children.push(node(Move::Place(square), &child, value));
    }
    children
}
