//! Playouts: games continued by random moves, uniform or guided by a policy.
//!
//! ```
//! use outflank::playout::{Kernel, Rng, Style};
//! use outflank::rules::Position;
//!
//! let tally = Kernel::Batch.tally(Style::Guided, Position::OPENING.board, 1000, &mut Rng::new(1));
//! assert_eq!(tally.wins + tally.draws + tally.losses, 1000);
//! ```

mod batch;
mod lanes;
mod paired;
pub mod policy;
mod rng;
mod scalar;
mod tally;

use std::str::FromStr;

pub use batch::WIDTHS;
pub use rng::Rng;
pub use tally::{Owners, Tally};

use crate::rules::{Board, Square};

/// The games that the `batch` kernel plays at once in a browser.
pub const LANES: usize = 128;

/// How playouts choose their moves, and with it how a search uses them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Uniformly among the legal ones, as in the paper.
    Classic,
    /// By the learned [`policy`]. From one seed, every kernel plays the same games.
    #[default]
    Guided,
}

/// A way of playing games out. They differ only in speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kernel {
    /// One game at a time, in ordinary registers.
    Scalar,
    /// One game at a time, with both directions of each axis flipped in one vector.
    Paired,
    /// One game in each bit of a vector. It leaves a handful of games to `Scalar`, which is quicker.
    #[default]
    Batch,
}

impl Style {
    /// Both styles.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Guided];

    /// The name by which users choose the style.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Guided => "guided",
        }
    }

    /// Plays one game out as the scalar kernel would, and adds the squares that it plays to `squares`.
    pub fn record(self, board: &mut Board, rng: &mut Rng, squares: &mut Vec<Square>) {
        *board = scalar::record(self, *board, rng, squares);
    }
}

impl Kernel {
    /// Every kernel.
    pub const ALL: [Self; 3] = [Self::Scalar, Self::Paired, Self::Batch];

    /// The name by which users choose the kernel.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Paired => "paired",
            Self::Batch => "batch",
        }
    }

    /// Plays on from each board for `plies` plies or to the end of its game, a pass being a ply.
    /// Each board is left as its first mover sees it.
    pub fn play(self, style: Style, boards: &mut [Board], plies: u32, rng: &mut Rng) {
        match self {
            Self::Scalar => scalar::play(style, boards, plies, rng, Board::flips),
            Self::Paired => scalar::play(style, boards, plies, rng, paired::flips),
            Self::Batch => batch::play(style, boards, plies, rng),
        }
    }

    /// Plays each board to the end of its game, and leaves it as its first mover sees it.
    pub fn play_out(self, style: Style, boards: &mut [Board], rng: &mut Rng) {
        self.play(style, boards, u32::MAX, rng);
    }

    /// Plays `count` games out from one board, and counts their results.
    pub fn tally(self, style: Style, start: Board, count: u32, rng: &mut Rng) -> Tally {
        let mut tally = Tally::default();
        self.play_many(style, start, count, rng, |ends| tally.add(ends));
        tally
    }

    /// Plays `count` games out from one board, and shows their last boards to `visit`, some at a time.
    pub fn play_many(
        self,
        style: Style,
        start: Board,
        count: u32,
        rng: &mut Rng,
        mut visit: impl FnMut(&[Board]),
    ) {
        const GROUP: u32 = 512;
        for played in (0..count).step_by(GROUP as usize) {
            let boards = &mut [start; GROUP as usize][..GROUP.min(count - played) as usize];
            self.play_out(style, boards, rng);
            visit(boards);
        }
    }
}

/// The same discs after the sides have changed `count` times.
#[inline]
fn after_passes(board: Board, count: u32) -> Board {
    if count.is_multiple_of(2) { board } else { board.pass() }
}

/// A name that is not known.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum UnknownName {
    #[error("kernel must be scalar, paired or batch")]
    Kernel,
    #[error("style must be guided or classic")]
    Style,
}

impl FromStr for Kernel {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::ALL.into_iter().find(|kernel| kernel.name() == name).ok_or(UnknownName::Kernel)
    }
}

impl FromStr for Style {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::ALL.into_iter().find(|style| style.name() == name).ok_or(UnknownName::Style)
    }
}
