//! Reads and writes files of games. The format is found from the content.
//!
//! ```
//! use outflank::record::{Format, read_text, write};
//!
//! let mut games = read_text("1. F5 D6\n2. C3\n\nf5d6a1");
//! let first = games.next().unwrap()?;
//! assert_eq!(write(&first.tree, &first.details, Format::Transcript).text, "f5d6c3");
//! let problem = games.next().unwrap().unwrap_err();
//! assert!(problem.to_string().starts_with("game 2, line 4: move 3, a1, is illegal"));
//! # Ok::<(), outflank::record::Problem>(())
//! ```

mod builder;
mod details;
mod escape;
mod pgn;
mod plain;
mod problem;
mod result;
mod sgf;
mod text;
mod tree;
mod write;
mod wthor;

use std::iter;
use std::ops::Range;

pub use details::Details;
pub use problem::{Fault, Part, Place, Problem};
pub use text::one_line;
pub use tree::{Cursor, Mark, Notes, Tag, Tree};
pub use write::{Format, Omission, Written, separator, write};
pub use wthor::{Names, is_wthor};

use crate::rules::Game;
use text::{LINE_ENDS, LineCounter, uncommented};

/// The largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// How deeply variations may nest. One inside another at every move of a game makes about 60.
pub const MAX_NESTING: usize = 500;

/// How many moves a game may have, counting those of its variations.
pub const MAX_MOVES: usize = 100_000;

/// How many comments, marks and tags a game may have.
pub const MAX_NOTES: usize = 500_000;

/// How many lines of title may come before a file shows its format.
const TITLE_LINES: usize = 1000;

/// A game from a file, whose every move is legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Where it is in the file.
    pub place: Place,
    /// Its bytes in a PGN, SGF or GGF text, from which [`read_span`] reads it again.
    pub span: Option<Range<usize>>,
    /// Its start and the moves that were played.
    pub game: Game,
    /// Those moves with their variations and notes.
    pub tree: Tree,
    /// Its tags and result.
    pub details: Details,
    /// Why the first variation that is cut short in the tree could not be read to its end.
    pub bad_variation: Option<Fault>,
}

impl Record {
    fn plain(game: Game, details: Details) -> Self {
        let (place, tree) = (Place::default(), Tree::from(&game));
        Self { place, span: None, game, tree, details, bad_variation: None }
    }

    /// What to tell someone who wants the variations.
    pub fn problem(&self) -> Option<Problem> {
        self.bad_variation.clone().map(|fault| Problem { place: self.place, fault })
    }
}

/// A file's games and problems in order, each read on demand. It has at least one item.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Record, Problem>> + 'a>;

/// What a format's reader makes of one game.
type Reading = Result<Record, Fault>;

/// Reads transcripts, boards, OBF, PGN, GGF or SGF.
pub fn read_text(text: &str) -> Records<'_> {
    if text.bytes().take(256).any(|byte| byte == 0) {
        return refuse(Fault::Binary);
    }
    let is_moves = |line: &str| line.parse().is_ok_and(|game: Game| !game.squares().is_empty());
    let filled = text.split(LINE_ENDS).map(uncommented).filter(|line| !line.is_empty());
    for line in filled.take(TITLE_LINES) {
        if pgn::shows_in(line) {
            return spanned(text, pgn::games(text));
        } else if sgf::shows_in(line) {
            return spanned(text, sgf::games(text));
        } else if is_moves(line) {
            break;
        }
    }
    located(text, plain::games(text))
}

/// Reads the [`span`](Record::span) of a game, or any other text that is known to be PGN.
pub fn read_span(text: &str) -> Records<'_> {
    if sgf::shows_in(text) {
        spanned(text, sgf::games(text))
    } else {
        spanned(text, pgn::games(text))
    }
}

/// Reads a file for which [`is_wthor`] holds.
pub fn read_wthor<'a>(bytes: &'a [u8], names: &'a Names) -> Records<'a> {
    match wthor::games(bytes, names) {
        Ok(games) => numbered(games.map(|reading| (None, reading))),
        Err(fault) => refuse(fault),
    }
}

fn refuse(fault: Fault) -> Records<'static> {
    Box::new(iter::once(Err(Problem { place: Place::default(), fault })))
}

/// Each reading comes with its own part of `text`.
fn spanned<'a>(text: &'a str, games: impl Iterator<Item = (&'a str, Reading)> + 'a) -> Records<'a> {
    let with_span = |(own, reading): (&'a str, Reading)| {
        let start = own.as_ptr().addr() - text.as_ptr().addr();
        (own, reading.map(|record| Record { span: Some(start..start + own.len()), ..record }))
    };
    located(text, games.map(with_span))
}

/// Each reading comes with a part of `text` that starts where it does.
fn located<'a>(text: &'a str, games: impl Iterator<Item = (&'a str, Reading)> + 'a) -> Records<'a> {
    let mut lines = LineCounter::new(text);
    numbered(games.map(move |(from, reading)| (Some(lines.line_of(from)), reading)))
}

fn numbered<'a>(readings: impl Iterator<Item = (Option<usize>, Reading)> + 'a) -> Records<'a> {
    let mut readings = readings.peekable();
    if readings.peek().is_none() {
        return refuse(Fault::NoGames);
    }
    let mut count = 0;
    Box::new(readings.map(move |(line, reading)| {
        let is_game = !matches!(reading, Err(Fault::OutsideGames(_) | Fault::WrongLength { .. }));
        count += usize::from(is_game);
        let place = Place { number: is_game.then_some(count), line };
        match reading {
            Ok(record) => Ok(Record { place, ..record }),
            Err(fault) => Err(Problem { place, fault }),
        }
    }))
}
