//! The leaves of one batch, on their way to a kernel and back.

use crate::mcts::schedule::Batch;
use crate::playout::{Kernel, Rng};
use crate::rules::Board;

pub struct Leaf {
    board: Board,
    pub playouts: u32,
    /// Two for each win of the side to move at the leaf, and one for each draw.
    pub points: u32,
    path_end: usize,
}

pub struct Leaves {
    /// The nodes below the root on the way to each leaf, one path after another.
    pub paths: Vec<u32>,
    leaves: Vec<Leaf>,
    /// A board for each playout: once the batch has run, its last.
    games: Vec<Board>,
    playouts: u32,
    kernel: Kernel,
    pub rng: Rng,
}

impl Leaves {
    pub fn new(kernel: Kernel) -> Box<Self> {
        let (paths, leaves, games) = Default::default();
        Box::new(Self { paths, leaves, games, playouts: 0, kernel, rng: Rng::new(0) })
    }

    pub fn reset(&mut self, rng: Rng) {
        self.paths.clear();
        self.leaves.clear();
        (self.playouts, self.rng) = (0, rng);
    }

    /// Adds the leaf whose path was last put in `paths`.
    #[inline]
    pub fn add(&mut self, board: Board, playouts: u32) {
        self.playouts += playouts;
        self.leaves.push(Leaf { board, playouts, points: 0, path_end: self.paths.len() });
    }

    pub fn results(&self) -> impl Iterator<Item = (&Leaf, &[u32])> {
        self.leaves.iter().scan(0, |start, leaf| {
            Some((leaf, &self.paths[std::mem::replace(start, leaf.path_end)..leaf.path_end]))
        })
    }
}

impl Batch for Box<Leaves> {
    fn playouts(&self) -> u32 {
        self.playouts
    }

    fn run(&mut self) {
        let Leaves { leaves, games, kernel, rng, .. } = &mut **self;
        games.clear();
        for leaf in leaves.iter() {
            games.resize(games.len() + leaf.playouts as usize, leaf.board);
        }
        kernel.play_out(games, rng);
        let mut points = games.iter().map(|end| (end.final_margin().signum() + 1) as u32);
        for leaf in leaves {
            leaf.points = points.by_ref().take(leaf.playouts as usize).sum();
        }
    }
}
