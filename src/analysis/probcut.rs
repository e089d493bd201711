//! ProbCut (Buro, 1995): a shallow search that ends far outside the window stands in for a deep one.

use crate::eval::DISC;

/// How many passes go to the end of the game, each more careful, before the exact solver's.
pub const ENDGAME_PASSES: u32 = 2;

/// The shallow search that foretells a deep one.
pub struct ProbCut {
    pub depth: u32,
    /// How far outside the window it must end.
    pub margin: i32,
}

impl ProbCut {
    /// Each unit of `depth` beyond the empty squares is one more pass, with a wider margin.
    pub fn new(depth: u32, empties: u32) -> Self {
        let (plies, pass) = (depth.min(empties), depth.saturating_sub(empties));
        // Values swing with the side that moves last, so the two depths have the same parity.
        let shallow = (plies - 2) / 4 * 2 + plies % 2;
        let deviations = 1.1 + 0.8 * pass as f32;
        let margin = deviations * deviation(plies, shallow, empties) * DISC as f32;
        Self { depth: shallow, margin: margin as i32 }
    }
}

/// The standard deviation, in discs, of the difference between the values at two depths.
///
/// It is fitted to self-play, where it grows with the ratio of the depths and towards the end.
fn deviation(deep: u32, shallow: u32, empties: u32) -> f32 {
    let gap = (deep - shallow) as f32 / (deep + shallow + 2) as f32;
    (1.5 + 105.0 / empties as f32) * gap.sqrt()
}
