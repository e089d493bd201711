//! JSON. A game is an object with moves in it, a list of moves, or a text of them. Values are taken
//! apart one level at a time, as a tree of a whole archive would take thirty times its size.

use std::collections::BTreeMap;
use std::iter;

use serde_json::value::RawValue;

use super::{Field, is_game, line_of};
use crate::record::facts::known_name;
use crate::record::text::{is_blank, offset, start_of};
use crate::record::{Fault, MAX_JSON_DEPTH, Reading};
use crate::rules::Move;

/// The keys under which an object in a list has its move.
const MOVE_KEYS: [&str; 3] = ["m", "move", "square"];

/// Whether the text starts with an object, or with a list of objects or of texts.
pub fn starts(text: &str) -> bool {
    let inner = start_of(text, 256).trim_start_matches(|letter| letter == '[' || is_blank(letter));
    match inner.strip_prefix('{') {
        Some(members) => (members.trim_start().strip_prefix('"'))
            .and_then(|key| key.split_once('"'))
            .is_some_and(|(_, rest)| rest.trim_start().starts_with(':')),
        None => text.starts_with('[') && inner.starts_with('"'),
    }
}

/// Takes a value from the start of the text, and gives each game in it with its own text.
pub fn games<'a>(text: &mut &'a str) -> impl Iterator<Item = (&'a str, Reading)> + use<'a> {
    let (mut damage, mut waiting) = (None, Vec::new());
    match take_value(text) {
        Ok(value) => waiting.push((value, 0)),
        Err(from) => damage = Some((from, Err(Fault::BadJson.into()))),
    }
    damage.into_iter().chain(iter::from_fn(move || {
        while let Some((value, depth)) = waiting.pop() {
            if depth > MAX_JSON_DEPTH {
                return Some((value, Err(Fault::DeepJson.into())));
            }
            let mut contents = Contents::default();
            contents.add("", value, depth);
            contents.nested.sort_by_key(|(inner, _)| std::cmp::Reverse(inner.as_ptr()));
            waiting.append(&mut contents.nested);
            if let Some(line) = line_of(&contents.fields) {
                return Some((value, line.reading()));
            }
        }
        None
    }))
}

/// A fault gives the text from its line, and costs what lies before the next line with an object.
fn take_value<'a>(text: &mut &'a str) -> Result<&'a str, &'a str> {
    let from = *text;
    match serde_json::Deserializer::from_str(from).into_iter::<&RawValue>().next() {
        Some(Ok(value)) => {
            *text = from[value.get().len()..].trim_start_matches(',');
            Ok(value.get())
        }
        read => {
            let number = read.and_then(Result::err).map_or(1, |error| error.line());
            let line = from.split('\n').take(number).last().unwrap_or(from);
            let search = offset(from, line).saturating_sub(1);
            *text = &from[from[search..].find("\n{").map_or(from.len(), |at| search + at)..];
            // An object that is cut off shows only at the start of the next.
            Err(if offset(from, text) < offset(from, line) { from } else { line })
        }
    }
}

fn members(value: &str) -> BTreeMap<String, &str> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value).unwrap_or_default();
    members.into_iter().map(|(key, value)| (key, value.get())).collect()
}

fn items(value: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

/// A text or a number as it reads.
fn plain(value: &str) -> String {
    match value {
        "null" => String::new(),
        _ if value.starts_with('"') => serde_json::from_str(value).unwrap_or_else(|_| value.into()),
        _ => value.into(),
    }
}

/// The move that an item of a list would be.
fn move_of(item: &str) -> Option<String> {
    if !item.starts_with('{') {
        return Some(plain(item));
    }
    let members = members(item);
    MOVE_KEYS.iter().find_map(|key| members.get(*key)).map(|value| plain(value))
}

fn is_move_list(items: &[&str]) -> bool {
    let is_square = |item: &&str| {
        item.len() < 1000
            && move_of(item).is_some_and(|word| matches!(word.parse(), Ok(Move::Place(_))))
    };
    let is_transcript =
        |item: &&str| item.starts_with('"') && is_game(&(String::new(), plain(item)));
    items.iter().take(3).any(is_square) && !items.iter().any(is_transcript)
}

/// What a value says of one game, and the values in it that may be games of their own.
#[derive(Default)]
struct Contents<'a> {
    fields: Vec<Field>,
    /// Each with its depth.
    nested: Vec<(&'a str, usize)>,
}

impl<'a> Contents<'a> {
    fn add(&mut self, key: &str, value: &'a str, depth: usize) {
        match value.as_bytes()[0] {
            b'{' | b'[' if depth > MAX_JSON_DEPTH => self.nested.push((value, depth)),
            b'{' => self.add_object(key, value, depth),
            b'[' => self.add_list(key, &items(value), depth),
            _ => self.fields.push((key.into(), plain(value))),
        }
    }

    fn add_object(&mut self, key: &str, value: &'a str, depth: usize) {
        let owner = known_name(key);
        let mut games = Vec::new();
        for (name, member) in members(value) {
            let name = match owner {
                Some(owner) if name == "name" => owner.into(),
                Some(owner) => format!("{owner}_{name}"),
                None => name,
            };
            let mut inner = Self::default();
            inner.add(&name, member, depth + 1);
            if member.starts_with('{') && inner.fields.iter().any(is_game) {
                games.push((member, inner));
            } else {
                self.append(inner);
            }
        }
        // One part with moves is this object's own game. Several are games by name.
        if games.len() > 1 {
            self.nested.extend(games.iter().map(|(member, _)| (*member, depth + 1)));
        } else if let Some((_, inner)) = games.pop() {
            self.append(inner);
        }
    }

    fn append(&mut self, mut more: Self) {
        self.fields.append(&mut more.fields);
        self.nested.append(&mut more.nested);
    }

    fn add_list(&mut self, key: &str, items: &[&'a str], depth: usize) {
        if let ("players", &[black, white]) = (key, items) {
            self.add("Black", black, depth + 1);
            self.add("White", white, depth + 1);
        } else if is_move_list(items) {
            // Othello Quest passes with a dash, and ends with how the game ended.
            let spelled = |word: String| if word == "-" { "pass".into() } else { word };
            let moves: Vec<_> =
                items.iter().filter_map(|item| move_of(item)).map(spelled).collect();
            self.fields.push((if key.is_empty() { "moves" } else { key }.into(), moves.join(" ")));
            let ending = items.last().and_then(|last| members(last).remove("s"));
            self.fields.extend(ending.map(|ending| ("Termination".into(), plain(ending))));
        } else {
            let may_hold = |item: &&&str| item.starts_with(['{', '[', '"']) && item.len() > 4;
            self.nested.extend(items.iter().filter(may_hold).map(|item| (*item, depth + 1)));
        }
    }
}
