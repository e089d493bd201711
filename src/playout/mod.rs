//! Playouts: games continued by uniformly random moves.
//!
//! ```
//! use outflank::playout::{Kernel, Rng};
//! use outflank::rules::Position;
//!
//! let tally = Kernel::Batch.tally(Position::OPENING.board, 1000, &mut Rng::new(1));
//! assert_eq!(tally.wins + tally.draws + tally.losses, 1000);
//! ```

mod batch;
mod lanes;
mod paired;
mod rng;
mod scalar;

use std::cmp::Ordering;
use std::str::FromStr;

pub use batch::widest_lanes;
pub use rng::Rng;

use crate::rules::Board;

/// The games that the `batch` kernel plays at once in a browser.
pub const LANES: usize = 128;

/// A way of playing games out. All three choose uniformly among the legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kernel {
    /// One game at a time, in ordinary registers.
    Scalar,
    /// One game at a time, with both directions of each axis flipped in one vector.
    Paired,
    /// One game in each bit of a vector. It takes as long for one game as for [`LANES`].
    #[default]
    Batch,
}

/// How playouts ended for the side that was to move at their start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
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
    pub fn play(self, boards: &mut [Board], plies: u32, rng: &mut Rng) {
        match self {
            Self::Scalar => scalar::play(boards, plies, rng, Board::flips),
            Self::Paired => scalar::play(boards, plies, rng, paired::flips),
            Self::Batch => batch::play(boards, plies, rng),
        }
    }

    /// Plays each board to the end of its game, and leaves it as its first mover sees it.
    pub fn play_out(self, boards: &mut [Board], rng: &mut Rng) {
        self.play(boards, u32::MAX, rng);
    }

    /// Plays `count` games out from one board.
    pub fn tally(self, start: Board, count: u32, rng: &mut Rng) -> Tally {
        const GROUP: u32 = 512;
        let mut tally = Tally::default();
        for played in (0..count).step_by(GROUP as usize) {
            let boards = &mut [start; GROUP as usize][..GROUP.min(count - played) as usize];
            self.play_out(boards, rng);
            for board in boards {
                let outcome = board.own.count_ones().cmp(&board.other.count_ones());
                tally.wins += u32::from(outcome == Ordering::Greater);
                tally.draws += u32::from(outcome == Ordering::Equal);
            }
        }
        Tally { losses: count - tally.wins - tally.draws, ..tally }
    }
}

/// A name that is no kernel's.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("kernel must be scalar, paired or batch")]
pub struct UnknownKernel;

impl FromStr for Kernel {
    type Err = UnknownKernel;

    fn from_str(name: &str) -> Result<Self, UnknownKernel> {
        Self::ALL.into_iter().find(|kernel| kernel.name() == name).ok_or(UnknownKernel)
    }
}
