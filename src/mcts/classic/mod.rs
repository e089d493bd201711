//! The paper's search: UCB1 down the tree, uniform playouts from the leaf, and their results back up.

mod batch;
mod lesson;
mod node;
mod report;
mod reuse;

use batch::Leaves;
pub use lesson::{Branch, Lesson};
use node::Node;
pub(super) use node::weight;

use super::arena::{Arena, Memory};
use super::report::Report;
use super::schedule::Tree;
use super::settings::Settings;
use super::shape::Shape;
use crate::playout::{Kernel, Rng};
use crate::rules::{Board, Move};

const ROOT: u32 = 0;

/// The exploration constant that did best in matches.
const EXPLORATION: f32 = 0.4;

pub(super) struct Classic {
    nodes: Arena<Node>,
    board: Board,
    /// For each of the root's children, its playouts from earlier searches and from this one.
    /// Unlike its visits, these leave out the playouts in flight.
    inherited: Vec<u32>,
    played: Vec<u32>,
    kernel: Kernel,
    exploration: f32,
    shape: Shape,
    rng: Rng,
    #[allow(clippy::vec_box, reason = "batches travel between threads as boxes")]
    spare: Vec<Box<Leaves>>,
}

impl Classic {
    pub fn new(board: Board, settings: &Settings, shape: Shape, memory: &Memory, rng: Rng) -> Self {
        let mut tree = Self {
            nodes: Arena::new(Node::default(), memory),
            board,
            inherited: Vec::new(),
            played: Vec::new(),
            kernel: settings.kernel,
            exploration: settings.exploration.unwrap_or(EXPLORATION),
            shape,
            rng,
            spare: Vec::new(),
        };
        tree.prepare_root();
        tree
    }

    fn prepare_root(&mut self) {
        if self.nodes[ROOT].child_count == 0 {
            self.expand(ROOT, self.board);
        }
        self.inherited =
            self.children(&self.nodes[ROOT]).iter().map(|child| child.visits).collect();
        self.played = vec![0; self.inherited.len()];
    }

    #[inline]
    fn children(&self, node: &Node) -> &[Node] {
        self.nodes.slice(node.first_child, node.child_count.into())
    }

    /// Walks down to a leaf, adding the nodes passed to `path`, and returns the leaf's board.
    ///
    /// The playouts are counted on the way down, so that until their results come back they look
    /// like losses and steer other descents elsewhere.
    #[inline]
    fn descend(&mut self, playouts: u32, path: &mut Vec<u32>) -> Board {
        let (mut id, mut board) = (ROOT, self.board);
        let mut node = self.nodes[id].visit(playouts);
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
            let best = node::best(children, weight(self.exploration, node.visits));
            id = node.first_child + best as u32;
            node = children[best].visit(playouts);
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
        // A lone pass is the default node.
        let children = self.nodes.slice_mut(first, count);
        for (child, square) in children.iter_mut().zip(legal) {
            child.arrival = Move::Place(square);
        }
        // New children are tried in order, which must favour no square.
        self.rng.shuffle(children);
        let parent = &mut self.nodes[id];
        (parent.first_child, parent.child_count) = (first, count as u8);
        true
    }
}

impl Tree for Classic {
    type Batch = Box<Leaves>;

    fn select(&mut self, mut allowed: u32) -> Option<Box<Leaves>> {
        if allowed == 0 {
            return None;
        }
        let mut batch = self.spare.pop().unwrap_or_else(|| Leaves::new(self.kernel));
        batch.reset(self.rng.split());
        for _ in 0..self.shape.leaves.min(allowed.div_ceil(self.shape.per_leaf)) {
            let playouts = self.shape.per_leaf.min(allowed);
            allowed -= playouts;
            let board = self.descend(playouts, &mut batch.paths);
            batch.add(board, playouts);
        }
        Some(batch)
    }

    fn back_up(&mut self, batch: Box<Leaves>) {
        let first_child = self.nodes[ROOT].first_child;
        for (leaf, path) in batch.results() {
            self.played[(path[0] - first_child) as usize] += leaf.playouts;
            let mut points = leaf.points;
            for &id in path.iter().rev() {
                points = 2 * leaf.playouts - points;
                self.nodes[id].points += points;
            }
        }
        self.spare.push(batch);
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn reuse(&mut self, board: Board, rng: Rng) {
        self.nodes = reuse::subtree(self, board);
        (self.board, self.rng) = (board, rng);
        self.prepare_root();
    }
}
