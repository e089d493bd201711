//! ProbCut (Buro, 1995): a shallow search that ends far outside the window stands in for a deep one.

use crate::eval::DISC;

/// How many passes go to the end of the game, each more careful, before the exact solver's.
pub const ENDGAME_PASSES: u32 = 3;
/// In standard deviations: the margin before the endgame, and what each pass there adds from zero.
const MIDGAME_MARGIN: f32 = 0.85;
const MARGIN_PER_PASS: f32 = 0.5;

/// The shallow search that foretells a deep one.
pub struct ProbCut {
    pub depth: u32,
    /// How far outside the window it must end.
    pub margin: i32,
}

impl ProbCut {
    /// Each unit of `depth` beyond the empty squares is one more pass, with a wider margin.
    pub fn new(depth: u32, empties: u32) -> Self {
        let plies = depth.min(empties);
        // Values swing with the side that moves last, so deeper searches keep their parity.
        let shallow = if plies < 3 { 0 } else { (plies - 2) / 4 * 2 + plies % 2 };
        let deviations = match depth.checked_sub(empties) {
            Some(pass) => MARGIN_PER_PASS * (pass + 1) as f32,
            None => MIDGAME_MARGIN,
        };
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
