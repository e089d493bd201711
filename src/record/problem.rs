//! What can be wrong with a file, and where.

use std::fmt;

use super::text::one_line;
use super::{MAX_JSON_DEPTH, MAX_MOVES, MAX_NESTING, MAX_NOTES, Record};
use crate::rules::{Move, NotationError, Side};

/// A place in a file. It is written as the start of a message, such as `game 2, line 9: `.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The game, counted from 1 with the bad ones.
    pub number: Option<usize>,
    /// The line on which the game starts, in a text.
    pub line: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.number, self.line) {
            (Some(number), Some(line)) => write!(f, "game {number}, line {line}: "),
            (Some(number), None) => write!(f, "game {number}: "),
            (None, Some(line)) => write!(f, "line {line}: "),
            (None, None) => Ok(()),
        }
    }
}

/// A game, or another part of a file, that could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// What is wrong.
    pub fault: Fault,
    /// The game as far as the fault, if it has a move before that.
    pub partial: Option<Box<Record>>,
}

impl Problem {
    /// A fault in a game, of which `read` holds what came before it.
    pub(super) fn within(read: Record, fault: Fault) -> Self {
        let is_reversi = !matches!(
            fault,
            Fault::BoardSize(_) | Fault::Octagon | Fault::OtherGame(_) | Fault::AntiReversi
        );
        let partial = (is_reversi && !read.game.squares().is_empty()).then(|| Box::new(read));
        Self { partial, ..fault.into() }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self { place: Place::default(), fault, partial: None }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.place, one_line(&self.fault.to_string()))?;
        match self.partial.as_ref().map(|read| (read.game.squares().len(), &read.game)) {
            Some((1, game)) => write!(f, "; the first move is good: {game}"),
            Some((count, game)) => write!(f, "; the first {count} moves are good: {game}"),
            None => Ok(()),
        }
    }
}

/// The cause of a [`Problem`]. Moves are numbered from 1, leaving out passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Fault {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("there are no games to read")]
    NoGames,
    #[error("there is no move or board here")]
    NoMoves,
    #[error("this is neither text nor a WTHOR file; unpack an archive, and save text as UTF-8")]
    Binary,
    #[error(
        "these lines could be one game or several; put one game on one line, or a blank line \
         between games"
    )]
    OneOrSeveral,
    #[error(
        "\"{0}\" is among other words, so it may or may not be part of the game; put it with the \
         other moves, or remove it"
    )]
    LooseMoves(String),
    #[error(
        "there is no game here, only a mention of \"{0}\"; put a game's moves on a line of their own"
    )]
    OnlyMentioned(String),
    #[error("\"{0}\" and \"{1}\" both hold moves, so either could be the game; remove one")]
    TwoFields(String, String),
    #[error("this row has {found} cells, but the header has {named}; put quotes around its text")]
    RowLength { named: usize, found: usize },
    #[error("this JSON is damaged or cut off")]
    BadJson,
    #[error("this JSON is nested more than {MAX_JSON_DEPTH} deep")]
    DeepJson,
    #[error("a drawn board needs 8 rows of 8 squares")]
    BadDiagram,
    #[error("the score sheet must have one square numbered {0}")]
    SheetNumber(u8),
    #[error("it is anti-reversi, in which the fewer discs win; only Reversi can be read")]
    AntiReversi,
    #[error("move {0}, {1}, is given to {2}, but it is {turn}'s turn", turn = !*.2)]
    OutOfTurn(usize, Move, Side),
    #[error("the board's size is {0}, but only 8x8 games can be read")]
    BoardSize(String),
    #[error("the board is an octagon, but only 8x8 games can be read")]
    Octagon,
    #[error("it is not Reversi, but GM[{0}]")]
    OtherGame(String),
    #[error("\"{0}\" cannot be read as part of the start position")]
    BadSetUp(String),
    #[error("the position is changed by hand after move {0}")]
    LateSetUp(usize),
    #[error("{0} is never closed")]
    Unclosed(Part),
    #[error("variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("a game may have at most {MAX_MOVES} moves in all its lines")]
    TooManyMoves,
    #[error("a game may have at most {MAX_NOTES} comments, marks and tags")]
    TooManyNotes,
    #[error("a variation is cut short: {0}")]
    BadVariation(Box<Fault>),
    #[error("\"{0}\" is not a property such as B[d3]")]
    NotAProperty(String),
    #[error("\"{0}\" is outside any game")]
    OutsideGames(String),
    #[error("move {0} has the code {1}, which is no square")]
    BadCode(usize, u8),
    #[error("the file is damaged: its header promises {promised} bytes, but it has {found}")]
    WrongLength { promised: u64, found: u64 },
    #[error("this WTHOR file holds no games; open a name file together with a .wtb file")]
    OnlyNames,
}

/// Something that opens and must close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Part {
    #[error("a tag")]
    Tag,
    #[error("a comment")]
    Comment,
    #[error("a variation")]
    Variation,
    #[error("the game")]
    Game,
    #[error("a [ bracket")]
    Bracket,
    #[error("a quotation mark")]
    Quote,
}
