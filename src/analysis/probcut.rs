//! Multi-ProbCut (Buro, 1997): a shallow search that ends far outside the window stands in for a
//! deep one.

use super::depth::PASSES;
use super::search::WIPEOUT;
use crate::eval::DISC;

/// What `outflank train probcut` found for the shipped weights.
const FITTED: Deviations = include!("probcut.txt");
/// The margins, in standard deviations: before the endgame, and in each selective pass.
const MIDGAME_MARGIN: f32 = 1.1;
const PASS_MARGINS: [f32; PASSES as usize] = [0.85, 1.5, 2.3, 3.0];
/// Where a shallow search could be tried, the static value must clear so many times the margin.
const STATIC_CAUTION: f32 = 1.9;

/// The two values between which a null window must decide.
#[derive(Clone, Copy)]
pub(super) struct Threshold {
    pub below: i32,
    pub above: i32,
}

impl Threshold {
    /// The one just under `beta`. Final margins are even.
    #[inline(always)]
    pub fn under(beta: i32, to_the_end: bool) -> Self {
        let grain = if to_the_end { 2 * DISC } else { 1 };
        let below = (beta - 1) & -grain;
        Self { below, above: below + grain }
    }

    #[inline(always)]
    pub fn middle(self) -> i32 {
        (self.below + self.above) / 2
    }

    /// The value on the side of this `lead` over the middle. A wipe-out is never guessed.
    #[inline(always)]
    pub fn side(self, lead: i32) -> Option<i32> {
        Some(if lead > 0 { self.above } else { self.below }).filter(|value| value.abs() < WIPEOUT)
    }
}

/// How far from a threshold a value must be for a deep search to be left out.
pub(super) struct ProbCut {
    /// The depth of the shallow search.
    pub depth: u32,
    pub margin: i32,
    /// The margin for the static value.
    pub static_margin: i32,
}

impl ProbCut {
    /// The cut for a search of this depth, unless that is exact.
    #[inline]
    pub fn new(depth: u32, empties: u32) -> Option<Self> {
        let deviations = match depth.checked_sub(empties) {
            Some(pass) => *PASS_MARGINS.get(pass as usize)?,
            None => MIDGAME_MARGIN,
        };
        let (plies, scale) = (depth.min(empties), deviations * DISC as f32);
        let shallow = shallow_depth(plies, empties);
        let caution = if shallow == 0 { 1.0 } else { STATIC_CAUTION };
        let margin = (scale * FITTED.of(plies, shallow, empties)) as i32;
        let static_margin = (caution * scale * FITTED.of(plies, 0, empties)) as i32;
        Some(Self { depth: shallow, margin, static_margin })
    }
}

/// The search that foretells one of so many `plies`.
#[inline]
pub fn shallow_depth(plies: u32, empties: u32) -> u32 {
    match plies {
        _ if plies == empties => plies.saturating_sub(8) / 2,
        ..3 => 0,
        // Values swing with the side that moves last, so the two keep one parity.
        _ => (plies - 2) / 5 * 2 + plies % 2,
    }
}

/// How far apart the values at two depths are. That grows with the ratio of the depths, and towards
/// the end.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "they are the terms of the formula below")]
pub struct Deviations {
    pub scale: f32,
    pub extra_empties: f32,
    pub extra_plies: f32,
}

impl Deviations {
    /// The standard deviation of the difference, in discs.
    #[inline]
    pub fn of(self, deep: u32, shallow: u32, empties: u32) -> f32 {
        let gap = (deep - shallow) as f32 / ((deep + shallow) as f32 + self.extra_plies);
        self.scale / (empties as f32 + self.extra_empties) * gap.sqrt()
    }
}
