//! SGF and GGF, which share a syntax: properties such as `B[d3]` inside `(;` and `)`.

mod properties;
mod read;
mod set_up;
mod write;

pub use read::{games, shows_in, starts_game};
pub use write::{write_ggf, write_sgf};

use super::tree::Mark;

/// The properties that have a name in PGN. GGF has no `EV`, so there `PC` is the event.
const GAME_TAGS: [(&str, &str); 8] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("GN", "Title"),
    ("AN", "Annotator"),
];

const MARKS: [(Mark, &str, &str); 6] = [
    (Mark::Good, "TE", "1"),
    (Mark::Brilliant, "TE", "2"),
    (Mark::Mistake, "BM", "1"),
    (Mark::Blunder, "BM", "2"),
    (Mark::Interesting, "IT", ""),
    (Mark::Dubious, "DO", ""),
];

/// Our own property, `XT[name:value]`, for a tag that SGF has no name for. Edax stops reading at a
/// name of three letters, such as `TAG`, which older files have for this.
const ANY_TAG: &str = "XT";

/// The tags for what GGF puts after a move: the mover's evaluation, and the time taken.
const MOVE_FIELDS: [&str; 2] = ["eval", "emt"];
