//! Reads PGN.

use super::tags::{is_cut_tag, read_tags, tag_start};
use crate::record::builder::Builder;
use crate::record::details::is_name_letter;
use crate::record::escape::unescape;
use crate::record::fields::json;
use crate::record::text::{LINE_ENDS, after_line, first_line, is_blank, is_comment, is_result};
use crate::record::text::{lines, offset};
use crate::record::tree::{Mark, NAG, Notes};
use crate::record::{Fault, Reading, Warning, plain};
use crate::rules::{Game, MAX_TEXT_BYTES, Move, NotationError, fold, moves_in};

/// As much of a line as tells words from moves.
const SENTENCE_BYTES: usize = 300;

/// Whether the line has a tag, or numbered moves with a comment, a mark or a variation.
pub fn shows_in(line: &str) -> bool {
    let after_comment = line.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let line = after_comment.map_or(line, |(_, rest)| rest.trim_start());
    let is_annotated =
        || line.contains(['{', '!', '?', '$']) || line.split('(').skip(1).any(is_numbered);
    tag_start(line).is_some()
        || line.starts_with("1.")
            && (after_comment.is_some() || is_annotated())
            && (starts_with_move(line) || line[2..].trim_start().starts_with(['{', '(']))
}

fn is_numbered(text: &str) -> bool {
    text.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit())
        .starts_with('.')
}

/// Whether the text's first word, after any number, is a move.
fn starts_with_move(text: &str) -> bool {
    let folded: String = text.chars().take(24).map(fold).collect();
    let is_move = |word: &str| moves_in(word).next().is_some_and(|first| first.is_ok());
    let mut words = folded.split(|letter: char| !letter.is_alphanumeric());
    words.find(|word| word.contains(char::is_alphabetic)).is_some_and(|word| {
        is_move(word) && (word.contains(char::is_numeric) || moves_in(word).all(|all| all.is_ok()))
    })
}

/// Skips the space after a game, and says whether another follows it.
pub fn goes_on(text: &mut &str) -> bool {
    skip_space(text);
    let line = first_line(text, SENTENCE_BYTES);
    text.starts_with(['{', ';']) && !json::starts(text)
        || tag_start(text).is_some()
        || is_cut_tag(text)
        || shows_in(line)
        || starts_with_move(line)
            && !line.starts_with(['(', '['])
            && plain::games(line).next().is_some()
}

/// Takes a game from the start of the text, to its end even past a fault. `is_file` says that the
/// text ends where its file does, which may be too soon.
pub fn game(text: &mut &str, is_file: bool) -> Reading {
    let (from, mut builder) = (*text, Builder::new());
    read_comments(text, &mut builder);
    let has_tags = tag_start(text).is_some();
    read_tags(text, &mut builder);
    if is_cut_tag(text) {
        builder.refuse(Fault::CutOff);
        *text = &text[text.len()..];
    }
    let tags = &from[..offset(from, text)];
    let is_closed = read_moves(text, &mut builder);
    if is_file && has_tags && !is_closed && text.is_empty() {
        check_end(tags, from, &mut builder);
    }
    read_last_comments(text, &mut builder);
    let record = builder.finish()?;
    if has_tags || !record.game.squares().is_empty() {
        Ok(record)
    } else {
        Err(Fault::NoMoves.into())
    }
}

/// Judges a game, `own`, with which a file ends although no result or `*` closes it. Some archives
/// close none of their games, but have a blank line after each.
fn check_end(tags: &str, own: &str, builder: &mut Builder) {
    let (game, gap) = (builder.game(), &own[own.trim_end().len()..]);
    let is_empty = *game == Game::default();
    if game.position().board.is_over() || !is_empty && lines(gap).nth(2).is_some() {
        return;
    }
    if is_empty {
        builder.refuse(Fault::NoEnding);
    } else if tags.contains("[Result ") {
        builder.warnings.push(Warning::MayBeCutOff);
    }
}

/// Reads a mark, a comment or a variation.
pub fn read_note(mut note: &str, builder: &mut Builder) {
    read_moves(&mut note, builder);
}

/// Whether the text starts with neither a square nor any of PGN's own signs.
fn starts_with_word(text: &str) -> bool {
    !text.starts_with(|first: char| first.is_numeric() || "{};()$!?*".contains(first))
        && !text.chars().nth(1).is_some_and(char::is_numeric)
}

/// How much of `text` is known to be the game's still. There is none if only a message is left.
fn more_of_game(game: &Game, before: &str, text: &str) -> Option<usize> {
    let line = first_line(text, SENTENCE_BYTES);
    let mut words = line.split(|letter: char| is_blank(letter) || "{(".contains(letter));
    let is_pass = words.clone().next().is_some_and(|word| word.parse() == Ok(Move::Pass));
    if is_pass && game.position().board.legal().is_empty() {
        return Some(0);
    }
    // Words on a line of moves must be a few, with nothing of a game among them.
    let is_beside = !before.trim_end_matches([' ', '\t']).ends_with(LINE_ENDS);
    let is_long = line.len() + 4 > SENTENCE_BYTES;
    let is_slip = before.trim_end().ends_with('.') || line.trim_end().len() <= 2;
    if is_beside && (is_long || is_slip || words.any(is_result) || plain::mention(line).is_some()) {
        return Some(line.len());
    }
    plain::moves_after(game, text, |line| tag_start(line).is_some())
}

/// Says whether a result closed them.
fn read_moves(text: &mut &str, builder: &mut Builder) -> bool {
    // Words that have yet to be played, as a move's number and its square are read together.
    let mut words = String::new();
    // Words before this offset are known to have moves after them.
    let (whole, mut among_moves) = (*text, 0);
    while let Some(first) = text.chars().next().filter(|_| tag_start(text).is_none()) {
        let at = offset(whole, text);
        if builder.depth() == 0 && at >= among_moves && starts_with_word(text) {
            play(&mut words, builder);
            match more_of_game(builder.game(), &whole[..at], text) {
                Some(end) => among_moves = at + end,
                None => return false,
            }
        }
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
                    builder.refuse(Fault::UnclosedComment);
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
                    return true;
                }
                _ if word == "*" => {}
                _ if is_result(word) => builder.notes().add_comment(word),
                // Past the limit, what there is will be refused as too long.
                _ if words.len() > MAX_TEXT_BYTES => {}
                _ => add_word(&mut words, word),
            }
        }
        skip_space(text);
    }
    play(&mut words, builder);
    if builder.depth() > 0 {
        builder.refuse(Fault::UnclosedVariation);
    }
    false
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

/// Adds a word as the rules read it, without a dash or a full stop that only follows a move.
fn add_word(words: &mut String, word: &str) {
    let mut letters = word.chars().map(fold).peekable();
    while let Some(letter) = letters.next() {
        let is_after_square = matches!(
            words.strip_suffix(' ').unwrap_or(words).as_bytes(),
            [.., b'a'..=b'h', b'1'..=b'8']
        );
        let is_mark =
            matches!(letter, '-' | '+' | '.' | '/' | '→') && letters.peek() != Some(&letter);
        words.push(if is_mark && (is_after_square || words.is_empty()) { ' ' } else { letter });
    }
    words.push(' ');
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

pub fn read_comments(text: &mut &str, builder: &mut Builder) {
    skip_space(text);
    while let Some(comment) = take_comment(text) {
        add_comment(builder.notes(), comment);
        skip_space(text);
    }
}

/// The text after the comments that it starts with.
pub fn after_comments(mut text: &str) -> &str {
    skip_space(&mut text);
    while take_comment(&mut text).is_some() {
        skip_space(&mut text);
    }
    text
}

/// Comments after the result are this game's if they are on its line, or no game follows.
fn read_last_comments(text: &mut &str, builder: &mut Builder) {
    loop {
        *text = text.trim_start_matches([' ', '\t']);
        let Some(comment) = take_comment(text) else { break };
        add_comment(builder.notes(), comment);
    }
    if !json::starts(text.trim_start()) && !goes_on(&mut after_comments(text)) {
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
    while is_comment(text) {
        *text = after_line(text).trim_start_matches(is_blank);
    }
}

/// The text from the closing brace, or from the next game or the end if that comes first.
fn comment_end(text: &str) -> &str {
    let mut marks = text.match_indices(['}', '\n', '\r']);
    let end = marks.find(|&(at, mark)| mark == "}" || tag_start(&text[at + 1..]).is_some());
    &text[end.map_or(text.len(), |(at, _)| at)..]
}
