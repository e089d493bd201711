//! One playout of the real search, laid open for teaching.

use super::{Node, ROOT, Tree, node::weight};
use crate::mcts::arena::Memory;
use crate::mcts::batching::Batching;
use crate::mcts::{SearchError, Settings, TREE_MEMORY};
use crate::playout::{Kernel, Rng, Style};
use crate::rules::{Board, Move, Square};

/// A node and all below it.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// The move that leads here; none at the root.
    pub arrival: Option<Move>,
    /// The playouts through this node.
    pub playouts: u32,
    /// Those won by the side that moved here, a draw being a half.
    pub wins: f64,
    /// UCB1's exploration term, infinite for a move that was never tried.
    pub bonus: f64,
    /// In the order in which ties are broken.
    pub children: Vec<Branch>,
}

/// The four steps of one playout.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The tree before it.
    pub before: Branch,
    /// The moves from the root to the leaf that was chosen.
    pub path: Vec<Move>,
    /// The squares then played at random.
    pub game: Vec<Square>,
    /// The tree once the result is backed up.
    pub after: Branch,
}

impl Lesson {
    /// Runs a search one playout at a time, and describes playout number `playout`, from 1.
    pub fn new(
        board: Board,
        playout: u32,
        exploration: f32,
        seed: u64,
    ) -> Result<Self, SearchError> {
        let settings = Settings {
            playouts: Some(playout),
            style: Style::Classic,
            kernel: Kernel::Scalar,
            exploration: Some(exploration),
            samples: 1,
            ..Settings::default()
        };
        settings.check()?;
        if board.is_over() {
            return Err(SearchError::GameOver);
        }
        let batching = Batching { budget: playout, per_leaf: 1, leaves: 1 };
        let mut tree =
            Tree::new(board, &settings, batching, &Memory::new(TREE_MEMORY), Rng::new(seed), None);
        let play = |tree: &mut Tree| {
            let mut batch = tree.select(1);
            batch.recorded = 1;
            batch.run();
            let path = batch.paths.iter().map(|&id| tree.nodes[id].arrival).collect();
            let game = batch.squares.clone();
            tree.back_up(batch);
            (path, game)
        };
        (1..playout).for_each(|_| drop(play(&mut tree)));
        let before = snapshot(&tree);
        let (path, game) = play(&mut tree);
        Ok(Self { before, path, game, after: snapshot(&tree) })
    }
}

fn snapshot(tree: &Tree) -> Branch {
    let root = branch(tree, &tree.nodes[ROOT], 0.0);
    let wins = root.children.iter().map(|child| f64::from(child.playouts) - child.wins).sum();
    Branch { arrival: None, wins, bonus: 0.0, ..root }
}

fn branch(tree: &Tree, node: &Node, siblings_weight: f32) -> Branch {
    let weight = weight(tree.rule.exploration, node.visits);
    Branch {
        arrival: Some(node.arrival),
        playouts: node.visits,
        wins: node.total,
        bonus: f64::from(siblings_weight) / f64::from(node.visits).sqrt(),
        children: tree.children(node).iter().map(|child| branch(tree, child, weight)).collect(),
    }
}
