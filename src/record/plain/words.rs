//! Says what each word of a line is.

use std::mem;
use std::ops::Range;

use itertools::Itertools;

use super::draft::Note;
use crate::record::tree::Mark;
use crate::rules::{Move, Side, Square, fold};

/// What may stand between two moves and means nothing.
const BETWEEN: &str = " !?-+.;/|>*'\"[]_`~—…・·。→⇒➡●○▲△";

/// Words too common to be taken for a mistyped move.
const SMALL_WORDS: &str =
    "i am an as at be by do go he hi if in is it me my no of oh ok on or so to up us v vs we";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One or more squares, perhaps with a slip among them.
    Moves,
    /// A letter and a number that are no square.
    Slip,
    /// One or two letters, which may be a slip or a word.
    Short,
    Pass,
    Number,
    Text,
    /// A sign that ends a run of moves.
    Stop,
}

pub struct Word {
    pub kind: Kind,
    pub span: Range<usize>,
    /// In small, narrow letters.
    pub text: String,
    pub squares: usize,
    /// What is said before or after its squares, each with the count of those before it.
    pub notes: Vec<(usize, Note)>,
}

/// A line's words, the notes that are on none of them, and the line without a comment at its end.
pub fn words(line: &str) -> (Vec<Word>, Vec<(usize, Note)>, &str) {
    let (mut words, mut notes, end) = scan(line, true);
    take_labels(&mut words);
    if let Some(first) = words.iter_mut().find(|word| word.kind != Kind::Number)
        && first.kind == Kind::Moves
        && !notes.is_empty()
    {
        first.notes.splice(..0, notes.drain(..));
        first.span.start = 0;
    }
    // One word with moves on both sides, and no sentence after it, is a mistake in them.
    if let Some(at) = words.iter().rposition(|word| word.kind == Kind::Text) {
        let counts = |word: &&Word| word.kind != Kind::Number;
        let beside = [words[..at].iter().rfind(counts), words[at + 1..].iter().find(counts)];
        if beside.iter().all(|word| word.is_some_and(|word| word.kind == Kind::Moves)) {
            words[at].kind = Kind::Slip;
        }
    }
    (words, notes, &line[..end])
}

/// The places at which a square is named in ASCII.
pub fn squares_in(text: &str) -> Vec<usize> {
    let is_square = |pair: &[u8]| Square::from_name(pair[0].into(), pair[1].into()).is_some();
    text.as_bytes().windows(2).positions(is_square).collect()
}

fn scan(line: &str, mut finds_variations: bool) -> (Vec<Word>, Vec<(usize, Note)>, usize) {
    // Where nothing else is annotated, `f5 d6 (f6) c3` could mean anything.
    let is_annotated = line.contains(['{', '!', '?']);
    // The braces of `{moves: 'f5d6'}` hold no comment.
    let braced = line.strip_prefix('{').and_then(|rest| rest.split('}').next()).unwrap_or_default();
    let mut values = braced.split(':').skip(1).filter_map(|it| it.trim().strip_prefix(['"', '\'']));
    let is_object = values.any(|value| squares_in(value).starts_with(&[0, 2]));
    let (mut words, mut first_notes, mut at) = (Vec::<Word>::new(), Vec::new(), 0);
    while let Some(first) = line[at..].chars().next().map(fold) {
        let rest = &line[at..];
        let touched = words.last().filter(|word| word.span.end == at).map(|word| word.kind);
        let own = &rest[..word_length(rest, first)];
        // A note is on the move before it, or starts the line.
        let owner = words.iter_mut().rev().take(2).find(|word| word.kind != Kind::Number);
        let is_move = |word: &&mut Word| matches!(word.kind, Kind::Moves | Kind::Pass);
        let note = match first {
            _ if !owner.as_ref().is_none_or(is_move) => None,
            '{' if !is_object => comment_length(rest),
            '$' if own.len() > 1 && owner.is_some() => Some(own.len()),
            '(' if finds_variations => variation_length(rest, is_annotated),
            '!' | '?' if touched.is_some() => Mark::from_sign(own).map(|_| own.len()),
            _ => None,
        };
        // One try that fails is the last, so that brackets are not followed over and over.
        finds_variations &= first != '(' || note.is_some();
        let span = at..at + note.unwrap_or(own.len());
        at = span.end;
        if note.is_some() {
            let note = Note::Pgn(line[span].into());
            match owner {
                Some(word) => {
                    word.notes.push((word.squares, note));
                    word.span.end = at;
                }
                None => first_notes.push((0, note)),
            }
            continue;
        }
        let (text, after): (String, _) = (own.chars().map(fold).collect(), &line[at..]);
        let follows_number = touched == Some(Kind::Number);
        let kind = match first {
            _ if first.is_ascii_alphanumeric() => {
                words.push(ascii_word(text, span, after));
                continue;
            }
            _ if starts_comment(&line[..span.start], rest, &words) => {
                return (words, first_notes, span.start);
            }
            // A result or a date.
            '-' if follows_number && after.starts_with(char::is_numeric) => Kind::Stop,
            _ if matches!(&*text, "--" | "@@@@") && !after.starts_with('>') => Kind::Pass,
            ')' | ':' if follows_number => continue,
            ':' if words.last().and_then(side_of).is_some() => continue,
            _ if BETWEEN.contains(first) => continue,
            _ if first.is_alphabetic() => Kind::Text,
            _ => Kind::Stop,
        };
        words.push(Word { kind, span, text, squares: 0, notes: Vec::new() });
    }
    (words, first_notes, line.len())
}

/// Of the run of like letters that the text starts with.
fn word_length(text: &str, first: char) -> usize {
    let is_foreign = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
    let is_like = |letter: char| match first {
        _ if first.is_ascii_alphanumeric() => letter.is_ascii_alphanumeric(),
        _ if is_foreign(first) => is_foreign(letter),
        '!' | '?' => matches!(letter, '!' | '?'),
        '$' => letter.is_ascii_digit(),
        _ => matches!(first, '-' | '@') && letter == first,
    };
    let mut letters = text.char_indices().skip(1);
    letters.find(|&(_, letter)| !is_like(fold(letter))).map_or(text.len(), |(at, _)| at)
}

/// One that is never closed takes the rest of the line, to be refused when the game is made.
fn comment_length(text: &str) -> Option<usize> {
    text.starts_with('{').then(|| text.find('}').map_or(text.len(), |end| end + 1))
}

/// Brackets hold a variation if they have no words but in comments, and their moves are numbered or
/// their line has other notes.
fn variation_length(text: &str, is_annotated: bool) -> Option<usize> {
    let (mut at, mut depth) = (0, 0);
    while at == 0 || depth > 0 {
        let first = text[at..].chars().next()?;
        depth += i32::from(first == '(') - i32::from(first == ')');
        at += comment_length(&text[at..]).unwrap_or(first.len_utf8());
    }
    let (inside, ..) = scan(text[..at].strip_prefix('(')?, false);
    let has = |kind| inside.iter().any(|word| word.kind == kind);
    let is_numbered = inside.first()?.kind == Kind::Number && text[..at].contains('.');
    (has(Kind::Moves) && !has(Kind::Text) && (is_annotated || is_numbered)).then_some(at)
}

/// `#`, `%` and `//` start a comment after moves, or when they stand alone, but not in `Game #3`.
fn starts_comment(before: &str, text: &str, words: &[Word]) -> bool {
    let Some(after) = text.strip_prefix(['#', '%']).or(text.strip_prefix("//")) else {
        return false;
    };
    let last = words.iter().rev().take(8).find(|it| matches!(it.kind, Kind::Moves | Kind::Text));
    // Two slashes may also stand between moves.
    let is_between = text.starts_with('/') && !before.ends_with([' ', '\t']);
    !is_between && last.is_some_and(|word| word.kind == Kind::Moves)
        || before.ends_with(' ') && after.starts_with(' ')
}

fn ascii_word(mut text: String, span: Range<usize>, after: &str) -> Word {
    let (letters, places) = (text.as_bytes(), squares_in(&text));
    let is_digits = |from: usize| letters[from..].iter().all(u8::is_ascii_digit);
    // Two thirds of it are squares, or it starts as a transcript does, or it is a square and a slip.
    let is_mostly_squares = 3 * places.len() >= letters.len()
        || places.starts_with(&[0, 2, 4])
        || places.starts_with(&[0]) && letters.len() <= 5;
    let kind = match letters.len() {
        _ if is_digits(0) => Kind::Number,
        _ if is_mostly_squares => Kind::Moves,
        _ if text.parse() == Ok(Move::Pass) => Kind::Pass,
        2 | 3 if letters[0].is_ascii_alphabetic() && is_digits(1) => Kind::Slip,
        1 | 2 if !SMALL_WORDS.split(' ').any(|small| small == text) => Kind::Short,
        _ => Kind::Text,
    };
    let squares = if kind == Kind::Moves { places.len() } else { 0 };
    // Digits at the word's end may number the next move, as in `1.f52.d6`.
    let is_numbered = after.starts_with(|mark| matches!(fold(mark), '.' | ')'));
    if is_numbered && matches!(squares, 1 | 2) && is_digits(places[squares - 1] + 1) {
        text.truncate(places[squares - 1] + 2);
    }
    Word { kind, span, text, squares, notes: Vec::new() }
}

fn side_of(word: &Word) -> Option<Side> {
    match &*word.text {
        "black" | "b" | "x" | "黒" => Some(Side::Black),
        "white" | "w" | "o" | "白" => Some(Side::White),
        _ => None,
    }
}

/// A side's name says whose a move is if it is between two, or beside one in a line with no other
/// words. It is checked only where the line shows that such names come before their moves.
fn take_labels(words: &mut Vec<Word>) {
    let is_bare = words.iter().all(|word| word.kind != Kind::Text || side_of(word).is_some());
    let is_move = |word: &Word| word.squares == 1 || word.kind == Kind::Pass;
    let labels_lead = words.iter().find(|it| it.kind != Kind::Number).and_then(side_of).is_some();
    for at in (0..words.len()).rev() {
        let Some(side) = side_of(&words[at]) else { continue };
        let [before, after] =
            [words[..at].last(), words.get(at + 1)].map(|it| it.is_some_and(is_move));
        if after && (before || is_bare) {
            words[at + 1].span.start = mem::take(&mut words[at].span).start;
            if labels_lead && words[at + 1].squares > 0 {
                words[at + 1].notes.insert(0, (0, Note::Mover(side)));
            }
        } else if before && is_bare && at + 1 == words.len() && words[at].kind == Kind::Text {
            words[at - 1].span.end = mem::take(&mut words[at].span).end;
        }
    }
    words.retain(|word| !word.span.is_empty());
}
