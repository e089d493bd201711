//! The depths that an analysis goes through.
//!
//! A depth of the empty squares is a selective search to the end of the game. Each unit beyond is
//! one more pass, which prunes less, until the last prunes nothing.

/// The selective passes.
pub const PASSES: u32 = 4;
/// A search that would stop this near the end costs about as much as one that goes there.
const ENDGAME_JUMP: u32 = 10;
/// With fewer empty squares, no selective pass saves the exact one any time.
const SELECTIVE_EMPTIES: u32 = 17;

/// The depth that proves a value.
pub const fn exact_depth(empties: u32) -> u32 {
    empties + PASSES
}

/// The depths after the first that lead up to `limit` moves ahead. A limit just short of the end is
/// better spent on selective passes that go there.
pub fn schedule(empties: u32, limit: u32) -> Vec<u32> {
    let short = empties.saturating_sub(limit);
    let useful = ((empties + 3).saturating_sub(SELECTIVE_EMPTIES) / 3).min(PASSES);
    let passes = match short {
        0 => useful,
        _ if short < PASSES && empties >= SELECTIVE_EMPTIES => PASSES - short,
        _ => return midgame(limit).collect(),
    };
    midgame(empties.saturating_sub(ENDGAME_JUMP))
        .chain(empties..empties + passes)
        .chain((short == 0).then_some(exact_depth(empties)))
        .collect()
}

/// Every second depth. One move more costs only two fifths more, so the others would be a third of
/// the work.
fn midgame(last: u32) -> impl Iterator<Item = u32> {
    (2 + last % 2..=last).step_by(2)
}
