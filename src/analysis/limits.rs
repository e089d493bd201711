//! What an analysis is asked to do.

/// No game has more moves left than the board has squares.
pub const MAX_DEPTH: u32 = 64;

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
