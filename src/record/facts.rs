//! Names, dates and the like, found beside a game's moves under whatever keys.

use super::date::from_timestamp;
use super::details::writable_name;
use super::tree::Tag;
use super::{Details, Fault, MAX_NOTES};
use crate::rules::fold;

/// PGN's name for each fact, and the keys that mean it.
const KNOWN: [(&str, &str); 8] = [
    ("Event", "event tournament tournamentname 大会 大会名"),
    ("Date", "date year created createdat 日付 対局日"),
    ("Round", "round"),
    ("Black", "black blackname blackplayer blackplayername playerblack pb 黒 黒番 先手"),
    ("White", "white whitename whiteplayer whiteplayername playerwhite pw 白 白番 後手"),
    ("Result", "result 結果"),
    ("Title", "title"),
    (COMMENT, "comment comments note notes memo コメント"),
];
pub const COMMENT: &str = "Comment";

/// A key without its case, spaces and marks.
pub fn bare_key(key: &str) -> String {
    key.chars().map(fold).filter(|letter| letter.is_alphanumeric()).collect()
}

fn index_of(key: &str) -> Option<usize> {
    let key = bare_key(key);
    KNOWN.iter().position(|(_, keys)| keys.split(' ').any(|known| known == key))
}

/// PGN's name for what the key means, if it is a usual one.
pub fn known_name(key: &str) -> Option<&'static str> {
    index_of(key).map(|index| KNOWN[index].0)
}

/// Whether the key says that its value is a game's moves.
pub fn names_moves(key: &str) -> bool {
    let key = bare_key(key);
    let endings = ["moves", "transcript", "movelist", "sequence", "kifu", "棋譜", "手順"];
    key == "position" || endings.iter().any(|ending| key.ends_with(ending))
}

#[derive(Clone, Default)]
pub struct Facts {
    known: Vec<(&'static str, String)>,
    others: Vec<Tag>,
    comment: String,
}

impl Facts {
    /// A fact that is already known keeps its first value, and the second keeps its own key.
    pub fn add(&mut self, key: &str, value: &str) {
        match (known_name(key), value.trim()) {
            (_, "") => {}
            (Some(COMMENT), value) => self.add_comment(value),
            (Some(name), value) if self.get(name).is_none() => {
                match from_timestamp(value).filter(|_| name == "Date") {
                    Some([date, time]) => {
                        self.known.push((name, date));
                        self.others.push(("Time".into(), time));
                    }
                    None => self.known.push((name, value.into())),
                }
            }
            (Some(name), value) if self.get(name) == Some(value) => {}
            (Some(name), value) if name.eq_ignore_ascii_case(key.trim()) => {
                self.others.push((format!("{name}_2"), value.into()));
            }
            (_, value) => self.others.push((writable_name(key.trim()), value.into())),
        }
        // One too many is enough to refuse the game.
        self.others.truncate(MAX_NOTES + 1);
    }

    pub fn add_comment(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment += comment;
    }

    pub fn add_all(&mut self, more: Self) {
        more.known.iter().for_each(|(name, value)| self.add(name, value));
        self.others.extend(more.others);
        self.others.truncate(MAX_NOTES + 1);
        self.add_comment(&more.comment);
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.known.iter().find(|known| known.0 == name).map(|known| &*known.1)
    }

    pub fn known_count(&self) -> usize {
        self.known.len()
    }

    pub fn names_a_player(&self) -> bool {
        self.get("Black").or(self.get("White")).is_some()
    }

    /// Forgets the facts whose keys are not the usual ones.
    pub fn keep_known(&mut self) {
        self.others.clear();
    }

    /// A game's details, and the comment on its start.
    pub fn finish(self) -> Result<(Details, String), Fault> {
        if self.others.len() > MAX_NOTES {
            return Err(Fault::TooManyNotes { limit: MAX_NOTES });
        }
        let mut details = Details::new(self.known, String::new());
        details.tags.extend(self.others);
        if details.result == "*" {
            details.result.clear();
        }
        Ok((details, self.comment))
    }
}
