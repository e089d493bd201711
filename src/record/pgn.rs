//! Reads PGN: tags, then moves among comments and variations.

use std::iter;

use super::text::{LINE_ENDS, after_line, is_blank, is_result, play_on, unescape};
use super::{Details, Fault, MAX_NESTING, Reading};
use crate::rules::{Game, MAX_TEXT_BYTES};

/// The tags that are kept, with their places in the details, in the order of writing.
pub fn tags(details: &mut Details) -> [(&'static str, &mut String); 7] {
    [
        ("Event", &mut details.event),
        ("Date", &mut details.date),
        ("Round", &mut details.round),
        ("Black", &mut details.black),
        ("White", &mut details.white),
        ("Result", &mut details.result),
        ("Termination", &mut details.termination),
    ]
}

/// Whether the line has a tag, or numbered moves with a comment.
pub fn shows_in(line: &str) -> bool {
    tag_start(line).is_some() || line.starts_with("1.") && line.contains('{')
}

/// Each game, with the text that it starts at.
pub fn games(mut text: &str) -> impl Iterator<Item = (&str, Reading)> {
    iter::from_fn(move || {
        skip_comments(&mut text);
        let from = text;
        (!text.is_empty()).then(|| (from, game(&mut text)))
    })
}

/// Reads to the end of the game, even past a fault.
fn game(text: &mut &str) -> Reading {
    let mut details = Details::default();
    let has_tags = tag_start(text).is_some();
    let start = read_tags(text, &mut details);
    let moves = read_moves(text, &mut details.result);
    let mut game = start?;
    play_on(&mut game, &moves?)?;
    if has_tags || !game.squares().is_empty() { Ok((game, details)) } else { Err(Fault::NoMoves) }
}

/// The name of the tag that the text starts with, and the text after its opening quote.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let value = rest.trim_start_matches(is_blank).strip_prefix(['"', '“'])?;
    (!name.is_empty()).then_some((name, value))
}

/// A tag's value, and the text after the tag. Only a quote before the bracket ends the value, as
/// many programs do not escape the others.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    for (at, letter) in text.char_indices().take_while(|(_, letter)| !LINE_ENDS.contains(letter)) {
        if !escaped
            && let Some(after) = text[at..].strip_prefix(['"', '”'])
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
        {
            return Some((&text[..at], rest));
        }
        escaped = !escaped && letter == '\\';
    }
    None
}

fn read_tags(text: &mut &str, details: &mut Details) -> Result<Game, Fault> {
    let (mut start, mut fault) = (None, None);
    let mut fields = tags(details).map(|(name, field)| (name, Some(field)));
    while let Some((name, rest)) = tag_start(text) {
        let field = fields.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let is_start = name.eq_ignore_ascii_case("FEN");
        // A tag's second use starts the next game, as this one has no moves.
        if matches!(field, Some((_, None))) || is_start && start.is_some() {
            break;
        }
        if let Some((value, rest)) = tag_value(rest) {
            if let Some(field) = field.and_then(|(_, field)| field.take()) {
                *field = unescape(value, &['"', '”']);
            } else if is_start {
                start = Some(value.parse::<Game>());
            }
            *text = rest;
        } else {
            fault = Some(Fault::Unclosed("a tag"));
            *text = after_line(rest);
        }
        skip_comments(text);
    }
    fault.map_or_else(|| Ok(start.transpose()?.unwrap_or_default()), Err)
}

/// The main line as a transcript.
fn read_moves(text: &mut &str, result: &mut String) -> Result<String, Fault> {
    let (mut moves, mut depth, mut fault) = (String::new(), 0, None);
    while let Some(first) = text.chars().next().filter(|_| tag_start(text).is_none()) {
        let is_end = |letter| is_blank(letter) || "(){;[$".contains(letter);
        let rest = &text[first.len_utf8()..];
        let length = if is_end(first) && first != '$' { Some(0) } else { rest.find(is_end) };
        let word;
        (word, *text) = text.split_at(length.map_or(text.len(), |more| first.len_utf8() + more));
        match first {
            '{' => {
                fault = fault.or(Some(Fault::Unclosed("a comment")));
                *text = comment_end(text);
            }
            '(' if depth >= MAX_NESTING => fault = Some(Fault::TooDeep),
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth > 0 || first == '$' => {}
            _ if is_result(word) => {
                if result.is_empty() && word != "*" {
                    *result = word.into();
                }
                break;
            }
            // Past the limit, what there is will be refused as too long.
            _ if moves.len() > MAX_TEXT_BYTES => {}
            _ => moves.extend([word.trim_end_matches(['!', '?']), " "]),
        }
        skip_comments(text);
    }
    fault.or((depth > 0).then_some(Fault::Unclosed("a variation"))).map_or(Ok(moves), Err)
}

/// Skips space and comments, but not a comment that is never closed.
fn skip_comments(text: &mut &str) {
    loop {
        *text = text.trim_start_matches(is_blank);
        if text.starts_with([';', '%', '#']) {
            *text = after_line(text);
        } else if let Some(rest) =
            text.strip_prefix('{').and_then(|c| comment_end(c).strip_prefix('}'))
        {
            *text = rest;
        } else {
            return;
        }
    }
}

/// The text from the closing brace, or from the next game or the end if that comes first.
fn comment_end(text: &str) -> &str {
    let mut marks = text.match_indices(['}', '\n', '\r']);
    let end = marks.find(|&(at, mark)| mark == "}" || tag_start(&text[at + 1..]).is_some());
    &text[end.map_or(text.len(), |(at, _)| at)..]
}
