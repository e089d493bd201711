//! Cuts a text into lines as they were meant. A mail's quote marks come off, a line that was wrapped
//! inside a square or a note is joined again, and comments and a board's frame are left out.

use std::borrow::Cow;
use std::iter::{self, Peekable};
use std::mem;

use itertools::PeekNth;

use super::cells::{self, is_gap};
use super::content::{Content, Kind};
use super::words::squares_in;
use crate::record::Fault;
use crate::record::fields::address::{self, is_address};
use crate::record::text::{self, is_blank, is_comment, offset, without_quote_marks};
use crate::rules::{Game, MAX_TEXT_BYTES, Square, fold};

/// A line, or the part of one that is a web address or beside one.
pub struct Line<'a> {
    pub text: Cow<'a, str>,
    /// Where it starts in the whole text.
    pub at: &'a str,
    pub content: Content,
    pub after_blank: bool,
    pub after_words: bool,
    pub is_quoted: bool,
    /// The line `a b c d e f g h`, if that is just above it.
    pub letters: Option<&'a str>,
}

/// Lines, with as many looked ahead at as it takes to tell what they are.
pub type Lines<'a> = PeekNth<Box<dyn Iterator<Item = Line<'a>> + 'a>>;

pub fn lines(all: &str) -> impl Iterator<Item = Line<'_>> {
    let mut lines = text::lines(all).map(without_quote_marks).peekable();
    let joined = iter::from_fn(move || lines.next().map(|line| (line, joined(line, &mut lines))));
    let (mut after_blank, mut letters) = (false, None);
    joined.flat_map(around_addresses).filter_map(move |(at, text)| {
        let is_empty = text.chars().all(|c| is_blank(c) || matches!(c, '"' | ',' | ';'));
        if is_empty || is_frame(&text) {
            after_blank |= is_empty;
            letters = Some(at).filter(|_| marks(at).map(fold).eq('a'..='h')).or(letters);
            return None;
        }
        let content = match is_address(&text) && !text.contains(is_blank) {
            true => address::game(&text).unwrap_or_default(),
            false => Content::new(&text),
        };
        let is_quoted = all[..offset(all, at)].trim_end_matches(' ').ends_with('>');
        let (after_blank, letters) = (mem::take(&mut after_blank), letters.take());
        Some(Line { text, at, content, after_blank, after_words: false, is_quoted, letters })
    })
}

/// The line with those below it that it runs on into. A comment is as a blank line.
fn joined<'a>(first: &'a str, below: &mut Peekable<impl Iterator<Item = &'a str>>) -> Cow<'a, str> {
    // `#` is also a black disc.
    if is_comment(first) && !matches!(cells::leading(first).0.len(), 8 | 64 | 65) {
        return "".into();
    }
    // Brackets are followed only in a line that starts with a comment, or has one after a move.
    let before = first.split_once('{').map(|(before, _)| before.trim_matches(is_blank));
    let has_notes = before.is_some_and(|it| matches!(it, "" | "(") || !squares_in(it).is_empty());
    let (mut whole, mut last, mut in_comment, mut depth) = (Cow::from(first), first, false, 0);
    while whole.len() <= MAX_TEXT_BYTES {
        for byte in last.bytes().take_while(|_| has_notes) {
            in_comment = byte == b'{' || in_comment && byte != b'}';
            depth += i32::from(!in_comment) * (i32::from(byte == b'(') - i32::from(byte == b')'));
        }
        if let Some(next) = below.next_if(|next| in_comment || depth > 0 && next.trim() != "") {
            whole.to_mut().extend(["\n", next]);
            last = next;
        } else if let Some(next) = below.next_if(|next| splits_square(&whole, next)) {
            let end = whole.trim_end().trim_end_matches('=').len();
            whole.to_mut().replace_range(end.., next.trim_start());
            last = next;
        } else {
            break;
        }
    }
    whole
}

fn splits_square(above: &str, below: &str) -> bool {
    let mut end = above.trim_end().trim_end_matches('=').chars().rev().map(fold);
    let mut start = below.trim_start().chars().map(fold);
    let is_square = |letter: Option<char>, digit: Option<char>| {
        letter.zip(digit).is_some_and(|(letter, digit)| Square::from_name(letter, digit).is_some())
    };
    let is_split = is_square(end.next(), start.next());
    let is_word_start = end.clone().next().is_none_or(|before| !before.is_alphabetic());
    let mut earlier = end.skip_while(|&mark| mark == ' ' || mark == '-');
    let (digit, letter) = (earlier.next(), earlier.next());
    is_split && is_word_start && (is_square(letter, digit) || is_square(start.next(), start.next()))
}

/// The line in pieces, of which each address is one, unless it may be in a comment.
fn around_addresses<'a>((at, text): (&'a str, Cow<'a, str>)) -> Vec<(&'a str, Cow<'a, str>)> {
    let has_address = text.contains("://") || text.contains("www.");
    if !has_address || text != at || text.len() > MAX_TEXT_BYTES || text.contains('{') {
        return vec![(at, text)];
    }
    let addresses = at.split(is_blank).filter(|word| is_address(word));
    let cuts = addresses.flat_map(|it| [offset(at, it), offset(at, it) + it.len()]);
    let pieces = cuts.chain([at.len()]).scan(0, |from, to| Some(&at[mem::replace(from, to)..to]));
    pieces.filter(|it| !it.trim().is_empty()).map(|it| (it, it.into())).collect()
}

fn marks(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&mark| !is_gap(mark) && mark != ';')
}

/// Whether the line is the letters or a rule around a drawn board.
pub fn is_frame(line: &str) -> bool {
    let is_corner = |mark: char| "+=".contains(mark) || ('─'..='╿').contains(&mark);
    marks(line).map(fold).eq('a'..='h')
        || marks(line).all(|mark| mark == '-' || is_corner(mark)) && marks(line).any(is_corner)
}

impl Line<'_> {
    pub fn is_words(&self) -> bool {
        self.content.kind == Kind::Words
    }

    /// Whether it touches the moves or the board above it.
    pub fn is_adjacent(&self) -> bool {
        !self.after_blank && !self.after_words
    }

    /// The move number that it starts with, or nothing, and the text after that.
    pub fn number(&self) -> (&str, &str) {
        let text = self.text.trim_start_matches(|c| is_blank(c) || c == '"');
        text.split_at(text.find(|letter: char| !letter.is_numeric()).unwrap_or(text.len()))
    }

    /// Whether it starts with a move number that no game starts with.
    pub fn is_numbered_later(&self) -> bool {
        !matches!(self.number().0, "" | "1" | "01" | "１")
    }

    /// A fault, if it has moves among its words that could be more of the game above.
    pub fn loose_moves(&self, game: &Game) -> Option<Fault> {
        let is_turn = self.is_numbered_later() && self.number().1.trim_start().starts_with('.');
        let loose = self.content.draft.mentions.iter().find(|run| {
            let fitting = run.fitting(game);
            let is_new = || run.is_joined && !game.to_string().contains(run.moves.trim());
            fitting >= 2 && (run.is_joined || run.ends_line || fitting >= 4)
                || self.is_adjacent() && run.starts_line && (fitting > 0 || is_new())
                || self.is_adjacent() && is_turn && run.squares > 0
        });
        loose.map(|run| Fault::LooseMoves { text: run.excerpt.clone() })
    }
}
