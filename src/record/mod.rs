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
mod corrections;
mod date;
mod details;
mod escape;
mod facts;
mod fault;
mod fields;
mod index;
mod mirror;
mod pgn;
mod plain;
mod problem;
mod result;
mod sections;
mod sgf;
mod text;
mod tree;
mod write;
mod wthor;

use std::ops::Range;
use std::{iter, mem};

pub use corrections::{Correction, corrections};
pub use details::Details;
pub use fault::{Fault, Warning};
pub use index::{Hit, Index, equal_moves};
pub use problem::{Place, Problem};
pub use result::recorded_or_final;
pub use sections::unquoted;
pub use text::one_line;
pub use tree::{Cursor, Mark, Notes, Tag, Tree};
pub use write::{Format, Omission, Written, separator, write};
pub use wthor::{Names, is_wthor};

use crate::rules::Game;
use sections::{Syntax, sections};
use text::{lines, offset};

/// The largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// How deeply variations may nest. One inside another at every move of a game makes about 60.
pub const MAX_NESTING: usize = 500;

/// How many moves a game may have, counting those of its variations.
pub const MAX_MOVES: usize = 100_000;

/// How many comments, marks and tags a game may have.
pub const MAX_NOTES: usize = 500_000;

/// How deep in JSON's lists and objects a game may lie.
pub const MAX_JSON_DEPTH: usize = 16;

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
    /// What had to be changed or guessed to read it.
    pub warnings: Vec<Warning>,
}

impl Record {
    fn plain(game: Game, details: Details) -> Self {
        let (place, tree) = (Place::default(), Tree::from(&game));
        Self { place, span: None, game, tree, details, bad_variation: None, warnings: Vec::new() }
    }

    /// The game, or the problem that it is with this fault or with one in its tags.
    fn checked(self, fault: Option<Fault>) -> Reading {
        // A backup gives back whatever was kept.
        let is_anti = self.details.is_anti_reversi() && self.details.get("Outflank").is_empty();
        match is_anti.then_some(Fault::AntiReversi).or(fault) {
            None => Ok(self),
            Some(fault) => Err(Problem::within(self, fault)),
        }
    }

    /// People type a game without its closing result, but in a file of several that is damage, and
    /// the result in its tags must not count.
    fn in_archive(mut self) -> Reading {
        if self.details.result.is_empty() || !self.warnings.contains(&Warning::MayBeCutOff) {
            return Ok(self);
        }
        self.warnings.retain(|warning| *warning != Warning::MayBeCutOff);
        Err(Problem::within(self, Fault::NoEnding))
    }

    /// What to tell someone who wants the variations.
    pub fn problem(&self) -> Option<Problem> {
        self.bad_variation.clone().map(|fault| Problem { place: self.place, ..fault.into() })
    }
}

/// A file's games and problems in order, each read on demand. It has at least one item.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Record, Problem>> + 'a>;

/// What had to be changed or guessed to read a game, or the part of it before its fault.
pub fn warnings_of(read: &Result<Record, Problem>) -> impl Iterator<Item = (Place, &Warning)> {
    let (place, record) = match read {
        Ok(record) => (record.place, Some(record)),
        Err(problem) => (problem.place, problem.partial.as_deref()),
    };
    record.into_iter().flat_map(|record| &record.warnings).map(move |warning| (place, warning))
}

/// What a format's reader makes of one game. It has no place yet.
type Reading = Result<Record, Problem>;

/// Reads transcripts, boards, OBF, PGN, GGF, SGF, tables and JSON, among any other words.
/// Text that may be from a mail should be [`unquoted`] first.
pub fn read_text(text: &str) -> Records<'_> {
    if text.bytes().take(256).any(|byte| byte == 0) {
        return refuse(Fault::Binary);
    }
    let whole = text.trim_end_matches('\0');
    // A program in C may end its text with one.
    let bytes = text.len() - whole.len();
    Box::new(located(whole, None).chain((bytes > 1).then(|| Err(Fault::ZeroTail { bytes }.into()))))
}

/// Reads the [`span`](Record::span) of a game, or any other text that is known to be PGN.
pub fn read_span(text: &str) -> Records<'_> {
    located(text, Some(if sgf::shows_in(text) { Syntax::Sgf } else { Syntax::Pgn }))
}

/// Reads a file for which [`is_wthor`] holds.
pub fn read_wthor<'a>(bytes: &'a [u8], names: &'a Names) -> Records<'a> {
    match wthor::games(bytes, names) {
        Ok(games) => numbered(games.map(|reading| (None, reading)), || Fault::NoGames),
        Err(fault) => refuse(fault),
    }
}

fn refuse(fault: Fault) -> Records<'static> {
    Box::new(iter::once(Err(fault.into())))
}

fn located(text: &str, first: Option<Syntax>) -> Records<'_> {
    // Games come in order, so each line is counted once.
    let (mut line, mut counted) = (1, 0);
    let readings = sections(text, first).map(move |(from, reading)| {
        let start = mem::replace(&mut counted, offset(text, from));
        line += lines(&text[start..counted]).count() - 1;
        (Some(line), reading)
    });
    numbered(readings, || {
        plain::mention(text).map_or(Fault::NoGames, |text| Fault::OnlyMentioned { text })
    })
}

fn numbered<'a>(
    readings: impl Iterator<Item = (Option<usize>, Reading)> + 'a,
    if_none: impl FnOnce() -> Fault,
) -> Records<'a> {
    let mut readings = readings.peekable();
    if readings.peek().is_none() {
        return refuse(if_none());
    }
    let mut count = 0;
    Box::new(readings.map(move |(line, reading)| {
        let is_game = reading.as_ref().err().is_none_or(|problem| {
            use Fault::{BadJson, DeepJson, OutsideGames, WrongLength, ZeroTail};
            !matches!(
                problem.fault,
                OutsideGames { .. }
                    | WrongLength { .. }
                    | ZeroTail { .. }
                    | BadJson
                    | DeepJson { .. }
            )
        });
        count += usize::from(is_game);
        let place = Place { number: is_game.then_some(count), line };
        match reading.and_then(|record| if count > 1 { record.in_archive() } else { Ok(record) }) {
            Ok(record) => Ok(Record { place, ..record }),
            Err(problem) => Err(Problem { place, ..problem }),
        }
    }))
}
