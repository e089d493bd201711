//! A plain text's lines, with as many looked ahead at as it takes to tell what they are.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::iter;

use super::board::is_gap;
use super::diagram::Row;
use super::line::{Kind, Line};
use crate::record::Fault;
use crate::record::fields::address::{self, is_address};
use crate::record::text::{self, is_blank, offset, without_quote_marks};
use crate::rules::{Game, MAX_TEXT_BYTES, Square, fold};

/// A line that is more than a comment or a board's frame, in its place.
pub struct Placed<'a> {
    pub text: &'a str,
    pub line: Line,
    pub row: Option<Row<'a>>,
    pub after_blank: bool,
    pub after_words: bool,
    /// Whether a mail has quoted it.
    pub is_quoted: bool,
}

impl Placed<'_> {
    /// The move number that it starts with.
    pub fn number(&self) -> Option<&str> {
        let text = self.text.trim_start_matches(|c| is_blank(c) || c == '"');
        let end = text.find(|letter: char| !letter.is_numeric()).unwrap_or(text.len());
        (end > 0).then(|| &text[..end])
    }

    /// Whether it starts with a move number that no game starts with.
    pub fn is_numbered_later(&self) -> bool {
        self.number().is_some_and(|number| !matches!(number, "1" | "01" | "１"))
    }

    /// A fault, if it is words with moves in them that could be more of the game above.
    pub fn loose_moves(&self, game: &Game) -> Option<Fault> {
        let is_adjacent = !self.after_blank && !self.after_words;
        let after_number = self.text.trim_start_matches(|c: char| c.is_numeric() || is_blank(c));
        let is_numbered = self.is_numbered_later() && after_number.starts_with('.');
        self.line.loose_moves(game, is_adjacent, is_numbered)
    }

    /// How many of its moves are legal from the opening position. Mirrored, a few fit by chance.
    pub fn opening_moves(&self) -> usize {
        if self.line.is_mirrored() && self.line.played() < 3 { 0 } else { self.line.played() }
    }

    /// Whether it starts a game even where it follows a broken one.
    pub fn surely_starts_game(&self) -> bool {
        let is_apart = self.after_blank || self.after_words || self.number().is_some();
        let set_off = is_apart && !self.is_numbered_later();
        self.line.kind == Kind::Board
            || self.line.has_lead
            || self.opening_moves() >= if set_off { 1 } else { 3 }
    }
}

pub struct Lines<'a> {
    unread: Box<dyn Iterator<Item = Placed<'a>> + 'a>,
    ahead: VecDeque<Placed<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { unread: Box::new(placed(text)), ahead: VecDeque::new() }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Placed<'a>> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.unread.next()?);
        }
        self.ahead.get(index)
    }

    /// A line that has been peeked at.
    pub fn seen(&self, index: usize) -> &Placed<'a> {
        &self.ahead[index]
    }

    pub fn take(&mut self) -> Option<Placed<'a>> {
        self.ahead.pop_front().or_else(|| self.unread.next())
    }

    pub fn take_if(&mut self, wanted: impl Fn(&Placed) -> bool) -> Option<Placed<'a>> {
        if wanted(self.peek(0)?) { self.take() } else { None }
    }
}

pub fn placed(all: &str) -> impl Iterator<Item = Placed<'_>> {
    let (mut gap, mut after_words) = (false, false);
    let pieces = unwrapped(all).flat_map(|(text, whole)| match whole {
        Cow::Owned(whole) => vec![(text, Some(Line::new(&whole)))],
        Cow::Borrowed(_) if text.trim_start_matches(is_blank).starts_with(['#', '%']) => {
            vec![("", None)]
        }
        Cow::Borrowed(_) => around_addresses(text),
    });
    pieces.filter_map(move |(text, line)| {
        let is_empty = text.chars().all(|c| is_blank(c) || matches!(c, '"' | ',' | ';'));
        gap |= is_empty;
        if is_empty || is_frame(text) {
            return None;
        }
        let line = line.unwrap_or_else(|| Line::new(text));
        let is_whole = line.cells > 16 || line.kind == Kind::Moves && line.fault.is_none();
        let row = if is_whole { None } else { Row::new(text) };
        let after_words = std::mem::replace(&mut after_words, line.kind == Kind::Words);
        let after_blank = std::mem::take(&mut gap);
        let is_quoted = all[..offset(all, text)].trim_end_matches(' ').ends_with('>');
        Some(Placed { text, line, row, after_blank, after_words, is_quoted })
    })
}

/// Each line, and the same joined to those below where a mail has wrapped it inside a square.
fn unwrapped(text: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    let mut lines = text::lines(text).map(without_quote_marks).peekable();
    iter::from_fn(move || {
        let first = lines.next()?;
        let mut whole = Cow::from(first);
        while whole.len() < MAX_TEXT_BYTES
            && let Some(next) = lines.next_if(|next| splits_square(&whole, next))
        {
            let end = whole.trim_end().trim_end_matches('=').len();
            whole.to_mut().replace_range(end.., next.trim_start());
        }
        Some((first, whole))
    })
}

fn splits_square(above: &str, below: &str) -> bool {
    let mut end = above.trim_end().trim_end_matches('=').chars().rev().map(fold);
    let mut start = below.trim_start().chars().map(fold);
    let is_square = |letter: Option<char>, digit: Option<char>| {
        letter.zip(digit).is_some_and(|(letter, digit)| Square::from_name(letter, digit).is_some())
    };
    if !is_square(end.next(), start.next()) || above.trim_start().starts_with(['#', '%']) {
        return false;
    }
    let is_word_start = end.clone().next().is_none_or(|before| !before.is_alphabetic());
    let mut earlier = end.skip_while(|&mark| mark == ' ' || mark == '-');
    let (digit, letter) = (earlier.next(), earlier.next());
    is_word_start && (is_square(letter, digit) || is_square(start.next(), start.next()))
}

/// The line in pieces, of which each address is one. An address without a game is only a word.
fn around_addresses(text: &str) -> Vec<(&str, Option<Line>)> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    let may_have = text.len() <= MAX_TEXT_BYTES && (text.contains("://") || text.contains("www."));
    for word in text.split(is_blank).take_while(|_| may_have).filter(|word| is_address(word)) {
        let (before, from) = rest.split_at(offset(rest, word));
        pieces.extend((!before.trim().is_empty()).then_some((before, None)));
        pieces.push((word, Some(address::line(word).unwrap_or_else(Line::words))));
        rest = &from[word.len()..];
    }
    pieces.extend((pieces.is_empty() || !rest.trim().is_empty()).then_some((rest, None)));
    pieces
}

/// Whether the line is the letters or a rule around a drawn board.
fn is_frame(line: &str) -> bool {
    let marks = line.chars().filter(|&c| !is_gap(c) && c != ';');
    let is_corner = |mark: char| "+=".contains(mark) || ('─'..='╿').contains(&mark);
    marks.clone().map(fold).eq('a'..='h')
        || marks.clone().all(|mark| mark == '-' || is_corner(mark)) && marks.clone().any(is_corner)
}
