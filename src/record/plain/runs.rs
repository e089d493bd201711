//! Finds the runs of moves in a line, whatever marks are between them and words around them.

use std::ops::Range;

use crate::record::tree::Mark;
use crate::rules::{Move, Position, Square, fold};

/// What may stand between two moves. Round brackets may not, as they would hold a variation.
const BETWEEN: &str = " -+.;/|>=*'\"[]_`~—…・·。→⇒➡●○▲△";

/// What a move may be labelled with.
const SIDES: [&str; 6] = ["black", "white", "b", "w", "黒", "白"];

/// Words too common to be taken for a mistyped move.
const SMALL_WORDS: &str =
    "i am an as at be by do go he hi if in is it me my no of oh ok on or so to up us v vs we";

/// Moves with nothing but marks and numbers between them.
pub struct Run {
    /// Its bytes in the line.
    pub span: Range<usize>,
    /// As the rules read them, with any slips.
    pub moves: String,
    pub squares: usize,
    /// Whether two squares make one word, as in a transcript and never in a sentence.
    pub is_joined: bool,
    pub marks: Vec<(Square, Mark)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// One or more, perhaps with a slip among them.
    Moves,
    /// A letter and a number that are no square.
    Slip,
    /// One or two letters, which may be a slip or a word.
    Short,
    Pass,
    Number,
    Word,
    /// A mark that ends a run.
    Stop,
}

struct Token {
    kind: Kind,
    span: Range<usize>,
    text: String,
    squares: Vec<Square>,
    mark: Option<Mark>,
}

/// The runs in a line, whether it has any words, and the line without its comment.
pub fn runs(line: &str) -> (Vec<Run>, bool, &str) {
    let (mut tokens, end) = tokens(line);
    // A move may say whose it is.
    let is_label = |three: &[Token]| {
        three[0].kind == Kind::Moves
            && three[2].kind == Kind::Moves
            && SIDES.contains(&&*three[1].text)
    };
    let mut labels =
        [false].into_iter().chain(tokens.windows(3).map(is_label)).collect::<Vec<_>>().into_iter();
    tokens.retain(|_| labels.next() != Some(true));
    // One word with moves on both sides, and no sentence after it, is a mistake in them.
    if let Some(at) = tokens.iter().rposition(|token| token.kind == Kind::Word) {
        let is_move = |token: Option<&Token>| token.is_some_and(|token| token.kind == Kind::Moves);
        let counts = |token: &&Token| token.kind != Kind::Number;
        if is_move(tokens[..at].iter().rfind(counts))
            && is_move(tokens[at + 1..].iter().find(counts))
        {
            tokens[at].kind = Kind::Slip;
        }
    }
    let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
    let groups = tokens.split(|token| matches!(token.kind, Kind::Word | Kind::Stop));
    let runs = groups.filter_map(|group| {
        let ends_line = group.last()?.span == tokens.last()?.span;
        let kept = &group[trimmed(group, has_words, ends_line)?];
        let words = kept
            .iter()
            .enumerate()
            .filter(|(at, token)| token.kind != Kind::Number || at + 1 == kept.len());
        Some(Run {
            span: kept[0].span.start..kept[kept.len() - 1].span.end,
            moves: words.flat_map(|(_, token)| [&token.text, " "]).collect(),
            squares: kept.iter().map(|token| token.squares.len()).sum(),
            is_joined: kept.iter().any(|token| token.squares.len() > 1),
            marks: kept.iter().filter_map(|it| Some((*it.squares.last()?, it.mark?))).collect(),
        })
    });
    (runs.collect(), has_words, &line[..end])
}

/// The tokens from the first move to the last, with any slips at either end.
fn trimmed(group: &[Token], has_words: bool, ends_line: bool) -> Option<Range<usize>> {
    let is = |kinds: &'static [Kind]| move |token: &Token| kinds.contains(&token.kind);
    let Some(first) = group.iter().position(is(&[Kind::Moves])) else {
        let is_numbered = matches!(group, [number, _] if number.kind == Kind::Number);
        let kinds: &[_] = if is_numbered {
            &[Kind::Slip, Kind::Pass, Kind::Short]
        } else {
            &[Kind::Slip, Kind::Pass]
        };
        let first = group.iter().position(is(kinds))?;
        return (!has_words).then_some(first..first + 1);
    };
    let last = group.iter().rposition(is(&[Kind::Moves]))?;

    // Before a good start, `Al` is a name and `R2` a round.
    let mut squares = group.iter().flat_map(|token| &token.squares).take(2);
    let opens = squares.try_fold((Position::OPENING, 0), |(position, count), &square| {
        Some((position.place(square).ok()?, count + 1))
    });
    let is_near_miss = |token: &Token| token.kind == Kind::Slip && token.text.as_str() < "j";
    let start = match opens {
        Some((_, 2)) if !group[..first].iter().any(is_near_miss) => None,
        _ if has_words => group[..first].iter().position(is(&[Kind::Slip])),
        _ => group[..first].iter().position(is(&[Kind::Slip, Kind::Short, Kind::Pass])),
    };

    let is_spaced = group[last].squares.len() == 1;
    let mut end = last + 1;
    for (at, token) in group.iter().enumerate().skip(last + 1) {
        let is_last = ends_line && at + 1 == group.len();
        let is_cut_off = token.text.len() == 1 && token.text.as_str() < "i";
        match token.kind {
            Kind::Slip => end = at + 1,
            Kind::Pass if !has_words => end = at + 1,
            Kind::Short if is_last && (is_spaced || is_cut_off) => end = at + 1,
            Kind::Number if is_last && is_spaced && at == end && token.text.len() == 2 => {
                end = at + 1
            }
            Kind::Number => {}
            _ => break,
        }
    }
    Some(start.unwrap_or(first)..end)
}

/// A line's tokens, and where its comment starts.
fn tokens(line: &str) -> (Vec<Token>, usize) {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while let Some(first) = line[at..].chars().next().map(fold) {
        let rest = &line[at..];
        let length =
            |wanted: &dyn Fn(char) -> bool| rest.find(|c| !wanted(fold(c))).unwrap_or(rest.len());
        let is_foreign = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
        let end = match first {
            _ if first.is_ascii_alphanumeric() => length(&|letter| letter.is_ascii_alphanumeric()),
            _ if is_foreign(first) => length(&is_foreign),
            '!' | '?' => length(&|letter| matches!(letter, '!' | '?')),
            '-' | '@' => length(&|letter| letter == first),
            _ => rest.chars().next().map_or(1, char::len_utf8),
        };
        let (text, after): (String, _) = (rest[..end].chars().map(fold).collect(), &rest[end..]);
        let span = at..at + end;
        at += end;
        let touching = tokens.last_mut().filter(|token| token.span.end == span.start);
        let after_number = touching.as_ref().is_some_and(|token| token.kind == Kind::Number);
        let kind = match first {
            _ if first.is_ascii_alphanumeric() => {
                let is_numbered = after.starts_with(|mark| matches!(fold(mark), '.' | ')'));
                tokens.push(word(text, span, is_numbered));
                continue;
            }
            '!' | '?' => {
                touching.into_iter().for_each(|token| token.mark = Mark::from_sign(&text));
                continue;
            }
            '#' | '%' if starts_comment(&line[..span.start], after, &tokens) => {
                return (tokens, span.start);
            }
            // A result or a date.
            '-' if after_number && after.starts_with(char::is_numeric) => Kind::Stop,
            _ if matches!(&*text, "--" | "@@@@") && !after.starts_with('>') => Kind::Pass,
            ')' | ':' if after_number => continue,
            _ if BETWEEN.contains(first) => continue,
            _ if is_foreign(first) => Kind::Word,
            _ => Kind::Stop,
        };
        tokens.push(Token { kind, span, text, squares: Vec::new(), mark: None });
    }
    (tokens, line.len())
}

/// `#` and `%` start a comment after moves, or when they stand alone, but not in `Game #3`.
fn starts_comment(before: &str, after: &str, tokens: &[Token]) -> bool {
    let last_word =
        tokens.iter().rev().take(8).find(|it| matches!(it.kind, Kind::Moves | Kind::Word));
    last_word.is_some_and(|token| token.kind == Kind::Moves)
        || before.ends_with(' ') && after.starts_with(' ')
}

/// `is_numbered` says that digits at the word's end may number the next move, as in `1.f52.d6`.
fn word(mut text: String, span: Range<usize>, is_numbered: bool) -> Token {
    let letters = text.as_bytes();
    let square_at =
        |at: usize| Square::from_name(letters[at].into(), (*letters.get(at + 1)?).into());
    let places: Vec<_> = (0..letters.len()).filter(|&at| square_at(at).is_some()).collect();
    let mut squares: Vec<_> = places.iter().filter_map(|&at| square_at(at)).collect();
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
        _ => Kind::Word,
    };
    match places.last() {
        Some(last)
            if kind == Kind::Moves && is_numbered && is_digits(last + 1) && places.len() < 3 =>
        {
            text.truncate(last + 2);
        }
        _ if kind != Kind::Moves => squares.clear(),
        _ => {}
    }
    Token { kind, span, text, squares, mark: None }
}
