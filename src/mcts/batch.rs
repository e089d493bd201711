//! The leaves of one batch, on their way to a kernel and back.

use crate::playout::{Kernel, Rng, Style};
use crate::rules::{Board, Square};

/// How some playouts ended, for one side.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub playouts: u32,
    /// Two for each win, and one for each draw.
    pub points: u32,
    /// The sum of its final scores, which are out of 64.
    pub discs: u32,
}

impl Outcome {
    #[inline]
    pub fn for_opponent(self) -> Self {
        let Self { playouts, points, discs } = self;
        Self { playouts, points: 2 * playouts - points, discs: 64 * playouts - discs }
    }
}

struct Leaf {
    board: Board,
    /// For the side to move at the leaf.
    outcome: Outcome,
    path_end: usize,
}

pub struct Batch {
    /// The nodes below the root on the way to each leaf, one path after another.
    pub paths: Vec<u32>,
    leaves: Vec<Leaf>,
    /// A board for each playout: once the batch has run, its last.
    games: Vec<Board>,
    pub playouts: u32,
    /// So many of its last playouts keep their moves.
    pub recorded: u32,
    /// The squares that those played, one game after another.
    pub squares: Vec<Square>,
    style: Style,
    kernel: Kernel,
    /// It seeds the playouts, and tells this batch from the others of its search.
    pub seed: u64,
}

impl Batch {
    pub fn new(style: Style, kernel: Kernel) -> Box<Self> {
        let (paths, leaves, games, playouts, recorded, squares, seed) = Default::default();
        Box::new(Self { paths, leaves, games, playouts, recorded, squares, style, kernel, seed })
    }

    pub fn reset(&mut self, seed: u64) {
        self.paths.clear();
        self.leaves.clear();
        self.squares.clear();
        (self.playouts, self.recorded, self.seed) = (0, 0, seed);
    }

    /// Adds the leaf whose path was last put in `paths`.
    #[inline]
    pub fn add(&mut self, board: Board, playouts: u32) {
        self.playouts += playouts;
        let outcome = Outcome { playouts, ..Outcome::default() };
        self.leaves.push(Leaf { board, outcome, path_end: self.paths.len() });
    }

    pub fn run(&mut self) {
        let Self { leaves, games, squares, style, kernel, .. } = self;
        games.clear();
        for leaf in leaves.iter() {
            games.resize(games.len() + leaf.outcome.playouts as usize, leaf.board);
        }
        let (plain, recorded) = games.split_at_mut((self.playouts - self.recorded) as usize);
        let mut rng = Rng::new(self.seed);
        if !plain.is_empty() {
            kernel.play_out(*style, plain, &mut rng);
        }
        recorded.iter_mut().for_each(|game| style.record(game, &mut rng, squares));
        let mut margins = games.iter().map(|end| end.final_margin());
        for Leaf { outcome, .. } in leaves {
            for margin in margins.by_ref().take(outcome.playouts as usize) {
                outcome.points += (margin.signum() + 1) as u32;
                outcome.discs += (margin + 64) as u32 / 2;
            }
        }
    }

    /// Each leaf's outcome and path.
    pub fn results(&self) -> impl Iterator<Item = (Outcome, &[u32])> {
        self.leaves.iter().scan(0, |start, leaf| {
            let start = std::mem::replace(start, leaf.path_end);
            Some((leaf.outcome, &self.paths[start..leaf.path_end]))
        })
    }
}

/// A batch by message. The request is four words of settings, and then three for each leaf.
/// The answer is its seed, a word for each leaf, and a word for each square that was recorded.
impl Batch {
    pub fn request(&self) -> Vec<u64> {
        let mut words = Vec::with_capacity(4 + 3 * self.leaves.len());
        words.extend([self.seed, self.style as u64, self.kernel as u64, self.recorded.into()]);
        for Leaf { board, outcome, .. } in &self.leaves {
            words.extend([board.own, board.other, outcome.playouts.into()]);
        }
        words
    }

    pub fn from_request(request: &[u64]) -> Box<Self> {
        let (&[seed, style, kernel, recorded], leaves) =
            request.split_first_chunk().expect("a request starts with its settings");
        let mut batch = Self::new(Style::ALL[style as usize], Kernel::ALL[kernel as usize]);
        batch.reset(seed);
        batch.recorded = recorded as u32;
        for &[own, other, playouts] in leaves.as_chunks().0 {
            batch.add(Board { own, other }, playouts as u32);
        }
        batch
    }

    pub fn answer(&self) -> Vec<u64> {
        let word =
            |leaf: &Leaf| u64::from(leaf.outcome.points) << 32 | u64::from(leaf.outcome.discs);
        let squares = self.squares.iter().map(|square| square.index() as u64);
        std::iter::once(self.seed).chain(self.leaves.iter().map(word)).chain(squares).collect()
    }

    /// Takes its results from an answer, and returns true, if that is the answer to this batch.
    pub fn accept(&mut self, answer: &[u64]) -> bool {
        let Some(words) = answer.strip_prefix(&[self.seed]) else { return false };
        for (Leaf { outcome, .. }, &word) in self.leaves.iter_mut().zip(words) {
            (outcome.points, outcome.discs) = ((word >> 32) as u32, word as u32);
        }
        let squares = words[self.leaves.len()..].iter();
        self.squares.extend(squares.filter_map(|&index| Square::new(index as u8)));
        true
    }
}
