//! PGN: tags, then moves among comments and variations.

mod read;
mod tags;
mod write;

pub use read::{after_comments, game, goes_on, shows_in};
pub use write::write;

use super::details::single_tag;

/// What a backslash protects in a tag's value.
const TAG_SPECIALS: [char; 3] = ['\\', '"', '”'];

/// Whether `?` in this tag stands for "unknown".
fn has_placeholder(name: &str) -> bool {
    single_tag(name).is_some() || name == "Site"
}
