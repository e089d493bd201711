//! Reads SGF and GGF, which share a syntax: properties such as `B[d3]` inside `(;` and `)`.

mod builder;

use std::iter;

use super::text::{after_line, excerpt, is_blank};
use super::{Fault, MAX_NESTING, Reading};
use builder::Builder;

/// Whether the line starts a game, perhaps after a number.
pub fn shows_in(line: &str) -> bool {
    let line = skip_count(line);
    line.strip_prefix('(').is_some_and(|rest| matches!(first_mark(rest), None | Some(';' | '(')))
}

/// Each game, with the text that it starts at.
pub fn games(mut text: &str) -> impl Iterator<Item = (&str, Reading)> {
    iter::from_fn(move || {
        loop {
            text = text.trim_start_matches(|c: char| is_blank(c) || c.is_ascii_digit());
            let from = text;
            match text.chars().next()? {
                '#' | '%' => text = after_line(text),
                '(' if shows_in(text) => return Some((from, game(&mut text))),
                _ => {
                    let mut brackets = from.match_indices('(').map(|(at, _)| &from[at..]);
                    text = brackets.find(|rest| shows_in(rest)).unwrap_or(&from[from.len()..]);
                    return Some((from, Err(Fault::OutsideGames(excerpt(from)))));
                }
            }
        }
    })
}

fn first_mark(text: &str) -> Option<char> {
    text.chars().find(|&letter| !is_blank(letter))
}

/// GGS puts the number of games in a match before them.
fn skip_count(line: &str) -> &str {
    line.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit())
}

/// Whether a game starts here and not a variation, so that a broken game ends before the next.
fn starts_game(text: &str) -> bool {
    let node = text.strip_prefix("(;").map(|node| node.trim_start_matches(is_blank));
    node.is_some_and(|node| ["GM[", "FF[", "CA["].iter().any(|root| node.starts_with(root)))
}

/// Reads from a game's opening bracket to its closing one, even past a fault.
fn game(text: &mut &str) -> Reading {
    let mut builder = Ok(Builder::default());
    // The main line takes every first variation, so it ends at the first closing bracket.
    let (mut depth, mut on_main_line) = (0, true);
    loop {
        *text = text.trim_start_matches(is_blank);
        let mark = text.chars().next().filter(|_| depth == 0 || !starts_game(text));
        let Some(mark) = mark else { return builder.and(Err(Fault::Unclosed("the game"))) };
        match mark {
            '(' => depth += 1,
            ')' => (depth, on_main_line) = (depth - 1, false),
            ';' => {}
            _ => {
                let read = property(text, |name, value| match &mut builder {
                    Ok(builder) if on_main_line => builder.add(name, value),
                    _ => Ok(()),
                });
                if let (Ok(_), Err(fault)) = (&builder, read) {
                    builder = Err(fault);
                }
                continue;
            }
        }
        *text = &text[1..];
        if depth == 0 {
            return builder?.finish();
        } else if depth > MAX_NESTING {
            builder = Err(Fault::TooDeep);
        }
    }
}

/// Reads a property, and gives each of its values to `add` until that fails.
fn property(
    text: &mut &str,
    mut add: impl FnMut(&str, &str) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let from = *text;
    let (word, rest) = from.split_at(from.find(['[', '(', ')', ';']).unwrap_or(from.len()));
    let word = word.trim_end_matches(is_blank);
    let is_name = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut outcome = if is_name && rest.starts_with('[') {
        Ok(())
    } else {
        Err(Fault::NotAProperty(excerpt(from)))
    };
    // Old SGF pads names with small letters, as in `AddBlack`.
    let capitals = word.replace(|letter: char| letter.is_ascii_lowercase(), "");
    let name = if capitals.is_empty() { word.to_ascii_uppercase() } else { capitals };
    *text = rest;
    while let Some(inside) = text.strip_prefix('[') {
        let (value, rest) = inside.split_at(value_length(inside));
        *text = rest;
        *text = rest.strip_prefix(']').ok_or(Fault::Unclosed("a [ bracket"))?;
        *text = text.trim_start_matches(is_blank);
        outcome = outcome.and_then(|()| add(&name, value));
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
