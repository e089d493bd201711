//! Finds the parts of a text that have a syntax of their own. The rest is plain: moves, boards and words.

use std::borrow::Cow;
use std::iter;

use super::fields::{json, table};
use super::text::{LINE_ENDS, after_line, first_line, is_blank, lines, offset};
use super::text::{uncommented, without_quote_marks};
use super::{Reading, Record, pgn, plain, sgf};

/// As much of a line as shows its syntax.
const LINE_BYTES: usize = 2048;

/// How many lines may come before a table's header.
const TITLE_LINES: usize = 100;

#[derive(Clone, Copy)]
pub enum Syntax {
    Pgn,
    Sgf,
    Json,
    /// With its delimiter.
    Table(u8),
}

/// Each game, with a part of the text that starts where it does.
type Games<'a> = Box<dyn Iterator<Item = (&'a str, Reading)> + 'a>;

/// The games of all the parts. The syntax of the first is `known` if the text is no whole file, but
/// games that were taken from one.
pub fn sections(text: &str, mut known: Option<Syntax>) -> impl Iterator<Item = (&str, Reading)> {
    let is_file = known.is_none();
    let spanned = move |(own, reading): (_, Reading)| {
        let span = Some(offset(text, own)..offset(text, own) + str::len(own));
        (own, reading.map(|record| Record { span, ..record }))
    };
    let mut rest = text.trim_start_matches(|letter| known.is_some() && is_blank(letter));
    let parts = iter::from_fn(move || -> Option<Games> {
        let from = Some(rest).filter(|rest| !rest.is_empty())?;
        Some(match known.take() {
            None => {
                let found = next_syntax(from, from.len() == text.len());
                (rest, known) =
                    found.map_or((&from[from.len()..], None), |(at, is)| (at, Some(is)));
                Box::new(plain::games(&from[..offset(from, rest)]))
            }
            Some(Syntax::Pgn) => {
                let reading = pgn::game(&mut rest, is_file);
                let own = &from[..offset(from, rest)];
                // Words that were given as PGN must be passed somehow.
                if own.is_empty() {
                    rest = after_line(from);
                }
                known = pgn::goes_on(&mut rest).then_some(Syntax::Pgn);
                Box::new(iter::once(spanned((own, reading))))
            }
            Some(Syntax::Json) => Box::new(json::games(&mut rest)),
            Some(Syntax::Sgf) => {
                rest = &from[from.len()..];
                Box::new(sgf::games(from).map(spanned))
            }
            Some(Syntax::Table(delimiter)) => {
                rest = &from[from.len()..];
                Box::new(table::games(from, delimiter))
            }
        })
    });
    parts.flatten()
}

/// The text from the first place at which a syntax shows.
fn next_syntax(text: &str, is_top: bool) -> Option<(&str, Syntax)> {
    let (mut rest, mut above) = (text, "");
    // Comments at the top may run over many lines, so they are followed only once.
    let mut may_be_comments = is_top;
    for number in 0.. {
        rest = rest.trim_start_matches(is_blank);
        if json::starts(rest) {
            return Some((rest, Syntax::Json));
        }
        let whole_line = Some(first_line(rest, LINE_BYTES)).filter(|line| !line.is_empty())?;
        let line = uncommented(whole_line);
        // Moves below a board start from it, unless tags come between.
        let is_pgn = |line: &str| {
            pgn::shows_in(line) && (line.starts_with('[') || !plain::ends_board(above))
        };
        if is_pgn(line) {
            return Some((rest, Syntax::Pgn));
        } else if sgf::shows_in(line) {
            return Some((rest, Syntax::Sgf));
        } else if let Some(at) = line.find("(;").filter(|&at| sgf::starts_game(&line[at..])) {
            return Some((&rest[at..], Syntax::Sgf));
        } else if line.starts_with(['{', ';']) && std::mem::take(&mut may_be_comments) {
            if is_pgn(first_line(pgn::after_comments(rest), LINE_BYTES)) {
                return Some((rest, Syntax::Pgn));
            }
        } else if is_top && number < TITLE_LINES && !line.is_empty() {
            // An empty first cell may have been skipped as a blank.
            let start = text[..offset(text, rest)].rfind(LINE_ENDS).map_or(0, |end| end + 1);
            if let Some(delimiter) = table::delimiter(&text[start..]) {
                return Some((&text[start..], Syntax::Table(delimiter)));
            }
        }
        (rest, above) = (after_line(rest), if line.is_empty() { above } else { line });
    }
    None
}

/// The text without a mail's `>` marks, if they stand before its PGN, SGF, JSON or table. Anywhere
/// else they are left, as they may be part of a comment. Lines keep their numbers.
pub fn unquoted(text: &str) -> Cow<'_, str> {
    if !text.contains('>') {
        return text.into();
    }
    let bare: String = lines(text).flat_map(|line| [without_quote_marks(line), "\n"]).collect();
    let is_quoted = next_syntax(&bare, true).is_some_and(|(from, _)| {
        let number = bare[..offset(&bare, from)].matches('\n').count();
        lines(text)
            .nth(number)
            .is_some_and(|line| line.trim_start_matches(is_blank).starts_with('>'))
    });
    if is_quoted { bare.into() } else { text.into() }
}
