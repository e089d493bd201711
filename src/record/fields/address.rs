//! A web address, whose path, query and fragment are fields.

use super::{Field, game_in};
use crate::record::plain::Content;

pub fn is_address(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.")
}

/// The game in an address, if it holds one.
pub fn game(address: &str) -> Option<Content> {
    let address = address.trim_end_matches(|mark| ">)\"',;".contains(mark));
    let (path, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
    let parts = path.split('/').chain(query.split(['?', '#', '&']));
    let field = |part: &str| {
        let (key, value) = part.split_once('=').unwrap_or(("", part));
        Field::new(decoded(key), decoded(value))
    };
    let mut game = game_in(&parts.map(field).collect::<Vec<_>>())?;
    // The others are the site's own business, and may be private.
    game.draft.facts.keep_known();
    Some(game)
}

fn decoded(text: &str) -> String {
    let spaced = text.replace('+', " ");
    let mut pieces = spaced.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}
