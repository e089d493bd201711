//! Reads PGN.

use std::iter;

use super::{TAG_SPECIALS, has_placeholder};
use crate::record::builder::Builder;
use crate::record::details::{SINGLE_TAGS, is_name_letter, is_placeholder, single_tag};
use crate::record::escape::unescape;
use crate::record::text::{LINE_ENDS, after_line, is_blank, is_result};
use crate::record::tree::{Mark, NAG, Notes};
use crate::record::{Fault, Part, Reading};
use crate::rules::{Game, MAX_TEXT_BYTES, Move, NotationError, fold, moves_in};

/// Whether the line has a tag, or numbered moves with a comment, a mark or a variation.
pub fn shows_in(line: &str) -> bool {
    let after_comment = line.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let line = after_comment.map_or(line, |(_, rest)| rest.trim_start());
    let is_annotated =
        || line.contains(['{', '!', '?', '$']) || line.split('(').skip(1).any(is_numbered);
    tag_start(line).is_some()
        || line.starts_with("1.") && (after_comment.is_some() || is_annotated())
}

fn is_numbered(text: &str) -> bool {
    text.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit())
        .starts_with('.')
}

/// Each game, with its text.
pub fn games(mut text: &str) -> impl Iterator<Item = (&str, Reading)> {
    iter::from_fn(move || {
        skip_space(&mut text);
        let from = text;
        let reading = (!text.is_empty()).then(|| game(&mut text))?;
        Some((&from[..from.len() - text.len()], reading))
    })
}

/// Reads to the end of the game, even past a fault.
fn game(text: &mut &str) -> Reading {
    let mut builder = Builder::new();
    read_comments(text, &mut builder);
    let has_tags = tag_start(text).is_some();
    read_tags(text, &mut builder);
    read_moves(text, &mut builder);
    read_last_comments(text, &mut builder);
    let record = builder.finish()?;
    if has_tags || !record.game.squares().is_empty() { Ok(record) } else { Err(Fault::NoMoves) }
}

/// The name of the tag that the text starts with, and the text after its opening quote.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|letter| !is_name_letter(letter))?);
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

fn read_tags(text: &mut &str, builder: &mut Builder) {
    let mut seen = [false; SINGLE_TAGS.len()];
    while let Some((name, rest)) = tag_start(text) {
        let single = single_tag(name);
        // A tag's second use starts the next game, as this one has no moves.
        if single.is_some_and(|index| seen[index]) {
            break;
        }
        if let Some((value, rest)) = tag_value(rest) {
            single.into_iter().for_each(|index| seen[index] = true);
            if name.eq_ignore_ascii_case("FEN") {
                set_up(value, builder);
            } else if !(is_placeholder(value) && has_placeholder(name)) {
                builder.add_tag(name, unescape(value, &TAG_SPECIALS));
            }
            *text = rest;
        } else {
            builder.refuse(Fault::Unclosed(Part::Tag));
            *text = after_line(rest);
        }
        read_comments(text, builder);
    }
}

fn set_up(position: &str, builder: &mut Builder) {
    match position.parse::<Game>() {
        Ok(game) => {
            builder.set_start(game.start());
            game.squares().iter().for_each(|&square| builder.play(Move::Place(square)));
        }
        Err(error) => builder.refuse(error.into()),
    }
}

fn read_moves(text: &mut &str, builder: &mut Builder) {
    // Words that have yet to be played, as a move's number and its square are read together.
    let mut words = String::new();
    while let Some(first) = text.chars().next().filter(|_| tag_start(text).is_none()) {
        if let Some(comment) = take_comment(text) {
            play(&mut words, builder);
            add_comment(builder.notes(), comment);
        } else {
            let word = take_word(text, first);
            let is_closing = first == ')' && builder.depth() > 0;
            if is_closing || "{($!?".contains(first) || is_result(word) {
                play(&mut words, builder);
            }
            match first {
                '{' => {
                    builder.refuse(Fault::Unclosed(Part::Comment));
                    *text = comment_end(text);
                }
                '(' => {
                    builder.open_alternative();
                    builder.hold();
                }
                ')' if is_closing => builder.close(),
                '$' | '!' | '?' => add_mark(builder.notes(), word),
                _ if is_result(word) && builder.depth() == 0 => {
                    if builder.details.result.is_empty() && word != "*" {
                        builder.details.result = word.into();
                    }
                    break;
                }
                _ if word == "*" => {}
                _ if is_result(word) => builder.notes().add_comment(word),
                // Past the limit, what there is will be refused as too long.
                _ if words.len() > MAX_TEXT_BYTES => {}
                _ => words.extend(word.chars().map(fold).chain([' '])),
            }
        }
        skip_space(text);
    }
    play(&mut words, builder);
    if builder.depth() > 0 {
        builder.refuse(Fault::Unclosed(Part::Variation));
    }
}

/// Takes a bracket, a mark, or a run of anything else.
fn take_word<'a>(text: &mut &'a str, first: char) -> &'a str {
    let is_sign = |letter| matches!(letter, '!' | '?');
    let is_end = |c| is_blank(c) || is_sign(c) || matches!(c, '(' | ')' | '{' | ';' | '[' | '$');
    let rest = &text[first.len_utf8()..];
    let more = match first {
        '!' | '?' => rest.find(|letter| !is_sign(letter)),
        '$' => rest.find(|letter: char| !letter.is_ascii_digit()),
        _ if is_end(first) => Some(0),
        _ => rest.find(is_end),
    };
    let word;
    (word, *text) = text.split_at(first.len_utf8() + more.unwrap_or(rest.len()));
    word
}

fn play(words: &mut String, builder: &mut Builder) {
    if words.len() > MAX_TEXT_BYTES {
        builder.fail(NotationError::TooLong.into());
    }
    for read in moves_in(words) {
        match read {
            Ok(chosen) => builder.play(chosen),
            Err(word) => builder.fail(NotationError::NotAMove(builder.number(), word).into()),
        }
    }
    words.clear();
}

fn add_mark(notes: &mut Notes, word: &str) {
    let number = word.strip_prefix('$');
    let mark = match number {
        Some(number) => Mark::ALL.into_iter().find(|&mark| number.parse() == Ok(mark as u8)),
        None => Mark::from_sign(word),
    };
    match mark {
        Some(mark) => notes.add_mark(mark),
        None => notes.tags.push((NAG.into(), number.unwrap_or(word).into())),
    }
}

/// Adds a comment, less the tags in it such as `[%clk 0:05]`.
fn add_comment(notes: &mut Notes, comment: &str) {
    let mut pieces = comment.split("[%");
    let mut words = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.find(|c| !is_name_letter(c)).unwrap_or(0));
        match rest.split_once(']').filter(|_| !name.is_empty() && rest.starts_with([' ', ']'])) {
            Some((value, after)) => {
                notes.tags.push((name.into(), unescape(value.trim(), &[])));
                words += after;
            }
            None => words.extend(["[%", piece]),
        }
    }
    notes.add_comment(&unescape(words.trim(), &[]));
}

fn read_comments(text: &mut &str, builder: &mut Builder) {
    skip_space(text);
    while let Some(comment) = take_comment(text) {
        add_comment(builder.notes(), comment);
        skip_space(text);
    }
}

/// Comments after the result are this game's if they are on its line, or no game follows.
fn read_last_comments(text: &mut &str, builder: &mut Builder) {
    loop {
        *text = text.trim_start_matches([' ', '\t']);
        let Some(comment) = take_comment(text) else { break };
        add_comment(builder.notes(), comment);
    }
    let mut rest = *text;
    skip_space(&mut rest);
    while take_comment(&mut rest).is_some() {
        skip_space(&mut rest);
    }
    if rest.is_empty() {
        read_comments(text, builder);
    }
}

/// Takes a comment from the start of the text, but not one that is never closed.
fn take_comment<'a>(text: &mut &'a str) -> Option<&'a str> {
    let inside = text.strip_prefix([';', '{'])?;
    let is_braced = text.starts_with('{');
    let end = if is_braced { comment_end(inside) } else { after_line(inside) };
    *text = if is_braced { end.strip_prefix('}')? } else { end };
    Some(&inside[..inside.len() - end.len()])
}

/// Skips space, and the lines that are no part of any game.
fn skip_space(text: &mut &str) {
    *text = text.trim_start_matches(is_blank);
    while text.starts_with(['%', '#']) {
        *text = after_line(text).trim_start_matches(is_blank);
    }
}

/// The text from the closing brace, or from the next game or the end if that comes first.
fn comment_end(text: &str) -> &str {
    let mut marks = text.match_indices(['}', '\n', '\r']);
    let end = marks.find(|&(at, mark)| mark == "}" || tag_start(&text[at + 1..]).is_some());
    &text[end.map_or(text.len(), |(at, _)| at)..]
}
