//! What an analysis is asked to do.

use super::table::PAGE_BYTES;

/// No game has more moves left than the board has squares.
pub const MAX_DEPTH: u32 = 64;

/// With no more empty squares, a position is solved in less time than a large table takes to clear.
const KEPT_EMPTIES: u32 = 16;

/// An analysis stops at whichever of its limits comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    /// The milliseconds to think for.
    pub ms: Option<f64>,
    /// The moves to look ahead, passes not counted. As many as there are empty squares solve.
    pub depth: Option<u32>,
}

/// The moves that get a margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// The best alone, which is several times quicker.
    Best,
    /// Every legal move, each searched to the same depth.
    All,
}

/// Why an analysis cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum AnalysisError {
    #[error("an analysis needs ms, depth or both")]
    NoLimit,
    #[error("ms must be a number above 0")]
    Ms,
    #[error("depth must be from 1 to {MAX_DEPTH}")]
    Depth,
    #[error("the game is over, so there is no move to search for")]
    GameOver,
}

impl Limits {
    /// Those of a solution on every thread, however long it takes.
    pub const SOLVE: Self = Self { ms: Some(f64::MAX), depth: Some(MAX_DEPTH) };

    /// A limit of depth alone.
    pub const fn depth(depth: u32) -> Self {
        Self { ms: None, depth: Some(depth) }
    }

    /// About how deep a search gets in the opening. The cap leaves the book's main lines their say.
    pub(super) fn opening_depth(&self) -> u32 {
        let by_time = self.ms.map(|ms| (14 + (ms as u32 | 1).ilog2()).min(26));
        by_time.into_iter().chain(self.depth).min().unwrap_or(MAX_DEPTH)
    }

    /// The memory that suits a search for the values of some `moves`: 16 MB at most, or 8 by depth
    /// alone. Clearing more would cost a short search dear.
    pub(super) fn table_bytes(&self, empties: u32, moves: usize) -> usize {
        let depth = self.depth.unwrap_or(MAX_DEPTH).min(empties.saturating_sub(6));
        let by_depth = moves << (depth.saturating_sub(9) * 2 / 3).min(8);
        let most = self
            .ms
            .map_or(if moves > 1 { 128 } else { 64 }, |ms| (ms / 3.0).clamp(1.0, 256.0) as usize);
        // A table is kept for the next move only while its size stays the same.
        let is_kept = self.depth.is_none() && empties > KEPT_EMPTIES;
        PAGE_BYTES * if is_kept { most } else { by_depth.min(most) }
    }

    /// Whether there is a limit, and each is in range.
    pub fn check(&self) -> Result<(), AnalysisError> {
        match *self {
            Self { ms: None, depth: None } => Err(AnalysisError::NoLimit),
            Self { ms: Some(ms), .. } if !(ms > 0.0 && ms.is_finite()) => Err(AnalysisError::Ms),
            Self { depth: Some(depth), .. } if !(1..=MAX_DEPTH).contains(&depth) => {
                Err(AnalysisError::Depth)
            }
            _ => Ok(()),
        }
    }
}
