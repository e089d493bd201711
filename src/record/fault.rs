//! All that the reader can find wrong with a file, or has to warn of.
//!
//! Each is defined here alone. The page gets it as `{ code, ...fields }`, with a type that is made
//! from this list, and has its own words for each code in `www/strings`.

use crate::rules::{Move, NotationError, Side};

macro_rules! coded_enum {
    (
        $(#[$doc:meta])*
        pub enum $name:ident $(includes $included:ident($inner:ident))? {
            $(#[error $message:tt] $variant:ident $({ $($field:ident: $type:ident),+ })?,)+
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[expect(missing_docs, reason = "each message says what its variant means")]
        pub enum $name {
            $(#[error(transparent)] $included(#[from] $inner),)?
            $(#[error $message] $variant $({ $($field: $type),+ })?,)+
        }

        #[cfg(target_arch = "wasm32")]
        crate::web::fault::codes! {
            $name $(includes $included($inner))? {
                $($name::$variant { $($($field),+)? } => $variant { $($($field: $type = $field),+)? })+
            }
        }
    };
}

/// The fault that led to another.
type Cause = Box<Fault>;

coded_enum! {
    /// The cause of a [`Problem`](super::Problem). Moves are numbered from 1, leaving out passes.
    pub enum Fault includes Notation(NotationError) {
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
            "\"{text}\" is among other words, so it may or may not be part of the game; put it \
             with the other moves, or remove it"
        )]
        LooseMoves { text: String },
        #[error(
            "there is no game here, only a mention of \"{text}\"; put a game's moves on a line of \
             their own"
        )]
        OnlyMentioned { text: String },
        #[error(
            "\"{first}\" and \"{second}\" both hold moves, so either could be the game; remove one"
        )]
        TwoFields { first: String, second: String },
        #[error(
            "this row has {found} cells, but the header has {named}; put quotes around its text"
        )]
        RowLength { named: usize, found: usize },
        #[error("this JSON is damaged or cut off")]
        BadJson,
        #[error("this JSON is nested more than {limit} deep")]
        DeepJson { limit: usize },
        #[error("a drawn board needs 8 rows of 8 squares")]
        BadDiagram,
        #[error("the score sheet must have one square numbered {number}")]
        SheetNumber { number: u8 },
        #[error("it is anti-reversi, in which the fewer discs win; only Reversi can be read")]
        AntiReversi,
        #[error("move {number}, {chosen}, is given to {side}, but it is {turn}'s turn", turn = !*.side)]
        OutOfTurn { number: usize, chosen: Move, side: Side },
        #[error("the board's size is {text}, but only 8x8 games can be read")]
        BoardSize { text: String },
        #[error("the board is an octagon, but only 8x8 games can be read")]
        Octagon,
        #[error("it is not Reversi, but GM[{text}]")]
        OtherGame { text: String },
        #[error("\"{text}\" cannot be read as part of the start position")]
        BadSetUp { text: String },
        #[error("the position is changed by hand after move {number}")]
        LateSetUp { number: usize },
        #[error("a tag is never closed")]
        UnclosedTag,
        #[error("a comment is never closed")]
        UnclosedComment,
        #[error("a variation is never closed")]
        UnclosedVariation,
        #[error("the game is never closed")]
        UnclosedGame,
        #[error("a [ bracket is never closed")]
        UnclosedBracket,
        #[error("a quotation mark is never closed")]
        UnclosedQuote,
        #[error("variations are nested more than {limit} deep")]
        TooDeep { limit: usize },
        #[error("a game may have at most {limit} moves in all its lines")]
        TooManyMoves { limit: usize },
        #[error("a game may have at most {limit} comments, marks and tags")]
        TooManyNotes { limit: usize },
        #[error("a variation is cut short: {reason}")]
        BadVariation { reason: Cause },
        #[error("\"{text}\" is not a property such as B[d3]")]
        NotAProperty { text: String },
        #[error("\"{text}\" is outside any game")]
        OutsideGames { text: String },
        #[error("move {number} has the code {value}, which is no square")]
        BadCode { number: usize, value: u8 },
        #[error("the file is cut off before the end of this game")]
        CutOff,
        #[error(
            "the file seems to be cut off, as this game stops early and no result follows its \
             moves; if it is whole, add one"
        )]
        NoEnding,
        #[error("the file is damaged: its header promises {promised} bytes, but it has {found}")]
        WrongLength { promised: u64, found: u64 },
        #[error("the file is damaged: its last {bytes} bytes are zeros; get a new copy of it")]
        ZeroTail { bytes: usize },
        #[error("this WTHOR file holds no games; open a name file together with a .wtb file")]
        OnlyNames,
    }
}

coded_enum! {
    /// Something that the reader changed, or had to guess, in a file or a game that it could read.
    pub enum Warning {
        #[error(
            "the text does not name its encoding, and was read as {encoding}; if names look \
             wrong, save it as UTF-8"
        )]
        GuessedEncoding { encoding: String },
        #[error("some bytes are no letters in the text's encoding, and were read as \u{fffd}")]
        BadBytes,
        #[error(
            "the game starts with the colours swapped, so it was mirrored from left to right (c5 \
             is now f5); any comments name the squares as they were"
        )]
        Mirrored,
        #[error("the squares are given as numbers, and were counted from 0 for a1 to 63 for h8")]
        NumberedSquares,
        #[error(
            "a variation goes on after the game's last move; it was not played, so it is kept as \
             a comment there"
        )]
        AfterEnd,
        #[error("no result or * follows this game's last move, so it may be cut off")]
        MayBeCutOff,
    }
}
