//! Reads and writes files of games. The format is found from the content.
//!
//! ```
//! use outflank::record::{Format, read_text, write};
//!
//! let mut games = read_text("1. F5 D6\n2. C3\n\nf5d6a1");
//! let first = games.next().unwrap()?;
//! assert_eq!(write(&first.game, &first.details, Format::Transcript), "f5d6c3");
//! let problem = games.next().unwrap().unwrap_err();
//! assert!(problem.to_string().starts_with("game 2, line 4: move 3, a1, is illegal"));
//! # Ok::<(), outflank::record::Problem>(())
//! ```

mod pgn;
mod plain;
mod problem;
mod text;
mod tree;
mod write;
mod wthor;

use std::iter;

pub use problem::{Fault, Place, Problem};
pub use text::one_line;
pub use write::{Format, write};
pub use wthor::{Names, is_wthor};

use crate::rules::Game;
use text::{LINE_ENDS, LineCounter, uncommented};

/// The largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// How deeply variations may nest. One inside another at every move of a game makes about 60.
pub const MAX_NESTING: usize = 500;

/// How many lines of title may come before a file shows its format.
const TITLE_LINES: usize = 1000;

/// What a file says about a game, each as one line of text that is empty if unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or server.
    pub event: String,
    /// The date, in the file's own form.
    pub date: String,
    /// The round of the event.
    pub round: String,
    /// The result as recorded, which a resignation or a clock may have decided.
    pub result: String,
    /// Why the game ended early.
    pub termination: String,
}

/// A game from a file, whose every move is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where it is in the file.
    pub place: Place,
    /// Its start and its moves.
    pub game: Game,
    /// Its players, event and result.
    pub details: Details,
}

/// A file's games and problems in order, each read on demand. It has at least one item.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Record, Problem>> + 'a>;

/// What a format's reader makes of one game.
type Reading = Result<(Game, Details), Fault>;

/// Reads transcripts, boards, OBF, PGN, GGF or SGF.
pub fn read_text(text: &str) -> Records<'_> {
    if text.bytes().take(256).any(|byte| byte == 0) {
        return refuse(Fault::Binary);
    }
    let mut lines = LineCounter::new(text);
    let located = move |(from, reading)| (Some(lines.line_of(from)), reading);
    let is_moves = |line: &str| line.parse().is_ok_and(|game: Game| !game.squares().is_empty());
    let filled = text.split(LINE_ENDS).map(uncommented).filter(|line| !line.is_empty());
    for line in filled.take(TITLE_LINES) {
        if pgn::shows_in(line) {
            return numbered(pgn::games(text).map(located));
        } else if tree::shows_in(line) {
            return numbered(tree::games(text).map(located));
        } else if is_moves(line) {
            break;
        }
    }
    numbered(plain::games(text).map(located))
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
            Ok((game, details)) => Ok(Record { place, game, details }),
            Err(fault) => Err(Problem { place, fault }),
        }
    }))
}
