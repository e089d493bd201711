//! The tree of both styles: UCB1 down, playouts from the leaf, and their results back up.

mod lesson;
mod node;
mod report;
mod reuse;
mod rule;
mod samples;

use std::iter::repeat_n;

pub use lesson::{Branch, Lesson};
use node::Node;
use report::Played;
use rule::Rule;
use samples::Samples;

use super::arena::{Arena, Memory};
use super::batch::Batch;
use super::batching::Batching;
use super::report::Report;
use super::settings::Settings;
use crate::eval::Prior;
use crate::playout::{Kernel, Rng, Style};
use crate::rules::{Board, Move};

const ROOT: u32 = 0;

pub(super) struct Tree {
    nodes: Arena<Node>,
    board: Board,
    /// For each of the root's children, this search's playouts that have returned.
    played: Vec<Played>,
    samples: Samples,
    style: Style,
    kernel: Kernel,
    rule: Rule,
    batching: Batching,
    rng: Rng,
    #[allow(clippy::vec_box, reason = "batches travel between threads as boxes")]
    spare: Vec<Box<Batch>>,
}

impl Tree {
    /// A tree for `board`, which starts from its part of `last` if it lies two plies down in that.
    pub fn new(
        board: Board,
        settings: &Settings,
        batching: Batching,
        memory: &Memory,
        rng: Rng,
        last: Option<Self>,
    ) -> Self {
        let mut tree = Self {
            nodes: match last {
                Some(last) => reuse::subtree(&last, board),
                None => Arena::new(Node::default(), memory),
            },
            board,
            played: Vec::new(),
            samples: Samples::new(settings.samples),
            style: settings.style,
            kernel: settings.kernel,
            rule: Rule::new(settings, batching.budget),
            batching,
            rng,
            spare: Vec::new(),
        };
        if tree.nodes[ROOT].child_count == 0 {
            tree.expand(ROOT, board);
        }
        tree.played = vec![Played::default(); tree.nodes[ROOT].child_count.into()];
        tree
    }

    #[inline]
    fn children(&self, node: &Node) -> &[Node] {
        self.nodes.slice(node.first_child, node.child_count.into())
    }

    /// Walks down to a leaf, adding the nodes passed to `path`, and returns the leaf's board.
    ///
    /// The playouts are counted on the way down, so that until their results come back they look
    /// worse and steer other descents elsewhere.
    #[inline]
    fn descend(&mut self, playouts: u32, path: &mut Vec<u32>) -> Board {
        let (mut id, mut board) = (ROOT, self.board);
        let mut node = self.nodes[id].visit(playouts, &self.rule);
        loop {
            if node.child_count == 0 {
                // A leaf grows children on its second visit, unless it ends the game.
                if node.visits == 0 || !self.expand(id, board) {
                    return board;
                }
                (node.first_child, node.child_count) =
                    (self.nodes[id].first_child, self.nodes[id].child_count);
            }
            let children = self.nodes.slice_mut(node.first_child, node.child_count.into());
            let best = node::best(children, node::weight(self.rule.exploration, node.visits));
            id = node.first_child + best as u32;
            node = children[best].visit(playouts, &self.rule);
            board = board.play(node.arrival);
            path.push(id);
        }
    }

    /// Gives a leaf its children, unless the game is over or the tree is full.
    fn expand(&mut self, id: u32, board: Board) -> bool {
        let legal = board.legal();
        let count = legal.len().max(1);
        if legal.is_empty() && board.is_over() {
            return false;
        }
        let Some(first) = self.nodes.add(count) else { return false };
        let (rule, parent) = (&self.rule, &self.nodes[id]);
        let expected =
            if id == ROOT { rule.whole() / 2.0 } else { rule.whole() - parent.value(rule) };
        // A lone pass is the default node.
        let children = self.nodes.slice_mut(first, count);
        for (child, square) in children.iter_mut().zip(legal) {
            child.arrival = Move::Place(square);
        }
        if rule.prior_playouts > 0.0 {
            let gaps = &mut [0.0; 64][..count];
            if count > 1 {
                Prior::built_in().gaps(board, gaps);
            }
            children
                .iter_mut()
                .zip(gaps)
                .for_each(|(child, gap)| child.expect(expected, *gap, rule));
        }
        // Equals are tried in order, which must favour no square.
        self.rng.shuffle(children);
        let parent = &mut self.nodes[id];
        (parent.first_child, parent.child_count) = (first, count as u8);
        true
    }

    /// Chooses the leaves of a batch, with from one to `allowed` playouts.
    pub fn select(&mut self, mut allowed: u32) -> Box<Batch> {
        let mut batch =
            self.spare.pop().unwrap_or_else(|| Batch::new(self.rule.playouts, self.kernel));
        batch.reset(self.rng.bits());
        for _ in 0..self.batching.leaves.min(allowed.div_ceil(self.batching.per_leaf)) {
            let playouts = self.batching.per_leaf.min(allowed);
            allowed -= playouts;
            let board = self.descend(playouts, &mut batch.paths);
            batch.add(board, playouts);
        }
        batch.recorded = self.samples.due(batch.playouts);
        batch
    }

    pub fn back_up(&mut self, batch: Box<Batch>) {
        let first_child = self.nodes[ROOT].first_child;
        for (mut outcome, path) in batch.results() {
            for &id in path.iter().rev() {
                outcome = outcome.for_opponent();
                self.nodes[id].back_up(outcome.playouts, self.rule.value(outcome), &self.rule);
            }
            self.played[(path[0] - first_child) as usize].add(outcome);
        }
        if batch.recorded > 0 {
            self.keep_samples(&batch);
        }
        self.spare.push(batch);
    }

    #[cold]
    fn keep_samples(&mut self, batch: &Batch) {
        let paths =
            batch.results().flat_map(|(outcome, path)| repeat_n(path, outcome.playouts as usize));
        let mut squares = batch.squares.iter().copied();
        for path in paths.skip((batch.playouts - batch.recorded) as usize) {
            let path = path.iter().map(|&id| self.nodes[id].arrival);
            self.samples.keep(self.board, path, &mut squares);
        }
    }

    /// The moves and the line; the caller fills in the rest.
    pub fn report(&self) -> Report {
        report::report(self)
    }
}
