//! PGN: tags, then moves among comments and variations.

mod read;
mod tags;
mod write;

pub use read::{after_comments, game, goes_on, read_note, shows_in};
pub use write::{lines_after, write};

use super::details::{is_placeholder, single_tag};

/// What a backslash protects in a tag's value.
const TAG_SPECIALS: [char; 3] = ['\\', '"', '”'];

/// The tags without which NBoard refuses a game, each with its value for "unknown". A rating must
/// be a number.
const REQUIRED_TAGS: [(&str, &str); 7] = [
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Time", "??:??:??"),
    ("Black", "?"),
    ("White", "?"),
    ("BlackElo", "0"),
    ("WhiteElo", "0"),
];

/// Whether this value of the tag stands for "unknown".
fn is_unknown(name: &str, value: &str) -> bool {
    match REQUIRED_TAGS.iter().find(|tag| tag.0 == name) {
        Some(tag) => value == tag.1 || is_placeholder(value),
        None => single_tag(name).is_some() && is_placeholder(value),
    }
}
