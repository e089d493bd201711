//! What a file says about a game as a whole.

use super::tree::Tag;

/// The tags that a game has once at most, so that in PGN a second may start the next game.
pub const SINGLE_TAGS: [&str; 8] =
    ["Event", "Date", "Round", "Black", "White", "Result", "Termination", "FEN"];

/// A game's tags and result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// In the file's order, under PGN's names whatever the format, and none of them empty.
    pub tags: Vec<Tag>,
    /// As recorded, which a resignation or a clock may have decided; empty if unknown.
    pub result: String,
}

impl Details {
    /// Details with those of the tags that have a value.
    pub fn new<'a>(tags: impl IntoIterator<Item = (&'a str, String)>, result: String) -> Self {
        let mut details = Self { tags: Vec::new(), result };
        tags.into_iter().for_each(|(name, value)| details.add(name, value));
        details
    }

    /// Adds a tag, unless its value is empty. `Result` sets the result.
    pub fn add(&mut self, name: &str, value: String) {
        match single_tag(name).map_or(name, |index| SINGLE_TAGS[index]) {
            _ if value.is_empty() => {}
            "Result" => self.result = value,
            name => self.tags.push((name.into(), value)),
        }
    }

    /// The value of the first tag of this name; empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.tags.iter().find(|tag| tag.0 == name).map_or("", |tag| &tag.1)
    }

    /// Whether a tag says that the fewer discs win.
    pub(super) fn is_anti_reversi(&self) -> bool {
        let names = ["antiothello", "antireversi", "antiflipello"];
        self.tags.iter().any(|(name, value)| {
            let is = |known: &str| name.eq_ignore_ascii_case(known);
            let value = || value.to_ascii_lowercase().replace([' ', '-', '_'], "");
            is("Variant") && value().starts_with("anti")
                || (is("Variant") || is("Event") || is("RU"))
                    && names.iter().any(|name| value().contains(name))
        })
    }
}

/// The name's place in [`SINGLE_TAGS`], in any case.
pub fn single_tag(name: &str) -> Option<usize> {
    SINGLE_TAGS.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// Whether the value of one of the usual tags stands for "unknown", as `????.??.??` does.
pub fn is_placeholder(value: &str) -> bool {
    value.chars().all(|letter| "?*.".contains(letter)) || value == "??:??:??"
}

pub fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// A tag's name as every format can write it.
pub fn writable_name(name: &str) -> String {
    if name.is_empty() { "_".into() } else { name.replace(|letter| !is_name_letter(letter), "_") }
}
