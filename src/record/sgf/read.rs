//! Reads the syntax: brackets, nodes and properties.

use std::borrow::Cow;
use std::iter;

use super::properties::Properties;
use crate::record::text::{after_line, excerpt, is_blank};
use crate::record::{Fault, Reading, plain};

/// Whether the line starts a game, perhaps after a number.
pub fn shows_in(line: &str) -> bool {
    let line = skip_count(line);
    line.strip_prefix('(').is_some_and(|rest| matches!(first_mark(rest), None | Some(';' | '(')))
}

/// Each game, with its text.
pub fn games(mut text: &str) -> impl Iterator<Item = (&str, Reading)> {
    iter::from_fn(move || {
        loop {
            text = text.trim_start_matches(|c: char| is_blank(c) || c.is_ascii_digit());
            let from = text;
            match text.chars().next()? {
                '#' | '%' => text = after_line(text),
                '(' if shows_in(text) => {
                    let reading = game(&mut text);
                    return Some((&from[..from.len() - text.len()], reading));
                }
                _ => {
                    let mut brackets = from.match_indices('(').map(|(at, _)| &from[at..]);
                    text = brackets.find(|rest| shows_in(rest)).unwrap_or(&from[from.len()..]);
                    if !is_words(&from[..from.len() - text.len()]) {
                        return Some((
                            from,
                            Err(Fault::OutsideGames { text: excerpt(from) }.into()),
                        ));
                    }
                }
            }
        }
    })
}

/// Whether text between games holds no moves, and nothing that has come loose from a game.
fn is_words(text: &str) -> bool {
    let is_property = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1] == b'[';
    !text.as_bytes().windows(2).any(is_property) && plain::games(text).next().is_none()
}

fn first_mark(text: &str) -> Option<char> {
    text.chars().find(|&letter| !is_blank(letter))
}

/// GGS puts the number of games in a match before them.
fn skip_count(line: &str) -> &str {
    line.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit())
}

/// Whether a game starts here and not a variation, so that a broken game ends before the next.
pub fn starts_game(text: &str) -> bool {
    let node = text.strip_prefix("(;").map(|node| node.trim_start_matches(is_blank));
    node.is_some_and(|node| ["GM[", "FF[", "CA["].iter().any(|root| node.starts_with(root)))
}

/// Reads from a game's opening bracket to its closing one, even past a fault.
fn game(text: &mut &str) -> Reading {
    let mut game = Properties::new();
    loop {
        *text = text.trim_start_matches(is_blank);
        match text.chars().next().filter(|_| game.builder.depth() == 0 || !starts_game(text)) {
            Some('(') => game.builder.open_continuation(),
            Some(')') => game.builder.close(),
            Some(';') => game.start_node(),
            Some(_) => {
                if let Err(fault) = property(text, &mut game) {
                    game.builder.refuse(fault);
                }
                continue;
            }
            None => {
                game.builder.refuse(Fault::UnclosedGame);
                return game.finish();
            }
        }
        *text = &text[1..];
        if game.builder.depth() == 0 {
            return game.finish();
        }
    }
}

/// Reads a property with all its values.
fn property(text: &mut &str, game: &mut Properties) -> Result<(), Fault> {
    let from = *text;
    let (word, rest) = from.split_at(from.find(['[', '(', ')', ';']).unwrap_or(from.len()));
    let word = word.trim_end_matches(is_blank);
    let is_name = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let outcome = if is_name && rest.starts_with('[') {
        Ok(())
    } else {
        Err(Fault::NotAProperty { text: excerpt(from) })
    };
    // Old SGF pads names with small letters, as in `AddBlack`.
    let is_small = |letter: char| letter.is_ascii_lowercase();
    let name: Cow<str> = match word {
        _ if !word.contains(is_small) => word.into(),
        _ if word.chars().all(is_small) => word.to_ascii_uppercase().into(),
        _ => word.replace(is_small, "").into(),
    };
    *text = rest;
    while let Some(inside) = text.strip_prefix('[') {
        let (value, rest) = inside.split_at(value_length(inside));
        *text = rest;
        *text = rest.strip_prefix(']').ok_or(Fault::UnclosedBracket)?;
        *text = text.trim_start_matches(is_blank);
        if outcome.is_ok() {
            game.add(&name, value);
        }
    }
    outcome
}

/// The bytes before the closing bracket, or before the next game or the end if that comes first.
fn value_length(text: &str) -> usize {
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b']' if !escaped => return at,
            b'\n' | b'\r' if starts_game(skip_count(&text[at + 1..])) => {
                return text.len() - skip_count(&text[at + 1..]).len();
            }
            _ => escaped = !escaped && byte == b'\\',
        }
    }
    text.len()
}
