//! JSON. A game is an object with moves in it, a list of moves, or a text of them. Values are taken
//! apart one level at a time, as a tree of a whole archive would take thirty times its size.

use std::collections::BTreeMap;
use std::iter;

use itertools::Itertools;
use serde_json::value::RawValue;

use super::{Field, game_in, numbered};
use crate::record::facts::{COMMENT, known_name};
use crate::record::plain::Content;
use crate::record::text::{is_blank, offset, start_of};
use crate::record::{Fault, MAX_JSON_DEPTH, Reading};
use crate::rules::Move;

/// The keys under which an object in a list has its move.
const MOVE_KEYS: [&str; 3] = ["m", "move", "square"];

/// Whether the text starts with an object, or with a list of objects, texts or numbers.
pub fn starts(text: &str) -> bool {
    let inner = start_of(text, 256).trim_start_matches(|letter| letter == '[' || is_blank(letter));
    match inner.strip_prefix('{') {
        Some(members) => (members.trim_start().strip_prefix('"'))
            .and_then(|key| key.split_once('"'))
            .is_some_and(|(_, rest)| rest.trim_start().starts_with(':')),
        None => {
            let list = inner.split(']').next().unwrap_or_default();
            let is_part =
                |mark: char| mark.is_ascii_digit() || ",-".contains(mark) || is_blank(mark);
            let has_numbers = list.contains(',') && list.chars().all(is_part);
            text.starts_with('[') && (inner.starts_with('"') || has_numbers)
        }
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
                return Some((value, Err(Fault::DeepJson { limit: MAX_JSON_DEPTH }.into())));
            }
            let mut contents = Contents::default();
            contents.add("", value, depth);
            contents.nested.sort_by_key(|(inner, _)| std::cmp::Reverse(inner.as_ptr()));
            waiting.append(&mut contents.nested);
            if let Some(game) = game_in(&contents.fields) {
                return Some((value, game.draft.finish()));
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

/// The move that an item of a list would be, and any comment on it.
fn move_of(item: &str) -> Option<(String, String)> {
    if !item.starts_with('{') {
        return Some((plain(item), String::new())).filter(|_| !item.starts_with('['));
    }
    let members = members(item);
    let own = MOVE_KEYS.iter().find_map(|key| members.get(*key)).map(|value| plain(value));
    // Egaroucid counts from 0 for h8, and has -1 before the first move.
    let policy = members.get("policy").and_then(|number| number.parse::<u8>().ok());
    let word = own.or(policy.map(|number| numbered(63 - i64::from(number))))?;
    let mut texts = members.iter().filter(|it| it.1.starts_with('"') && it.0.len() > 1);
    let comment = texts.find(|it| known_name(it.0) == Some(COMMENT));
    Some((word, comment.map_or(String::new(), |(_, text)| plain(text))))
}

/// The items as one field, if they are a game's moves.
fn moves_in(key: &str, items: &[&str]) -> Option<Field> {
    let is_square = |word: &str| matches!(word.parse(), Ok(Move::Place(_)));
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let mut first = items.iter().take(3).filter_map(|item| move_of(item));
    let is_transcript =
        |item: &&str| item.starts_with('"') && Field::new("", plain(item)).is_game();
    let has_squares = first.clone().any(|(word, _)| is_square(&word));
    if !has_squares && !first.any(|(word, _)| is_number(&word)) || items.iter().any(is_transcript) {
        return None;
    }
    let (mut field, mut squares) = (Field::new(key, ""), 0);
    for (word, comment) in items.iter().filter_map(|item| move_of(item)) {
        squares += usize::from(is_square(&word) || word.parse::<u8>().is_ok_and(|it| it < 64));
        // Othello Quest passes with a dash.
        field.value.extend([if word == "-" { "pass" } else { &word }, " "]);
        field.comments.extend((!comment.is_empty()).then_some((squares, comment)));
    }
    if has_squares && key.is_empty() {
        field.key = "moves".into();
    }
    Some(field).filter(|field| has_squares || field.is_game())
}

/// The items as one text, if they are a board's rows or cells, or lists of its cells.
fn board_in(list: &[&str]) -> Option<String> {
    let list = matches!(list.len(), 8 | 64).then_some(list)?;
    let parts = list.iter().flat_map(|&it| if it.starts_with('[') { items(it) } else { vec![it] });
    let text = parts.take(65).map(plain).join(" ");
    (Content::new(&text).cells == 64).then_some(text)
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
            // A switch such as `"comment": false` is no comment.
            b't' | b'f' if known_name(key).is_some() => {}
            _ => self.fields.push(Field::new(key, plain(value))),
        }
    }

    fn add_object(&mut self, key: &str, value: &'a str, depth: usize) {
        let owner = known_name(key);
        let (members, mut games) = (members(value), Vec::new());
        // Members whose keys are numbers may be a list of moves. A shorter number comes first.
        let is_item = |key: &str| key.parse::<u8>().is_ok();
        let items = |length| members.iter().filter(move |it| it.0.len() == length && is_item(it.0));
        let moves = moves_in("", &(1..=3).flat_map(items).map(|it| *it.1).collect_vec());
        let is_list = moves.map(|moves| self.fields.push(moves)).is_some();
        for (name, member) in members.into_iter().filter(|it| !(is_list && is_item(&it.0))) {
            let name = match owner {
                Some(owner) if name == "name" => owner.into(),
                Some(owner) => format!("{owner}_{name}"),
                None => name,
            };
            let mut inner = Self::default();
            inner.add(&name, member, depth + 1);
            if member.starts_with('{') && inner.fields.iter().any(Field::is_game) {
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
        } else if let Some(moves) = moves_in(key, items) {
            self.fields.push(moves);
            // Othello Quest ends with how the game ended.
            let ending = items.last().and_then(|last| members(last).remove("s"));
            self.fields.extend(ending.map(|ending| Field::new("Termination", plain(ending))));
        } else if let Some(board) = board_in(items) {
            self.fields.push(Field::new(key, board));
        } else {
            let may_hold = |item: &&&str| item.starts_with(['{', '[', '"']) && item.len() > 4;
            self.nested.extend(items.iter().filter(may_hold).map(|item| (*item, depth + 1)));
        }
    }
}
