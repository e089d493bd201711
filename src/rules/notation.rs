//! Reads a position: a transcript, or a board and the side to move with any moves after them.
//!
//! Text is cut by `get` and never by an index, whose panic message would add 2 KB to a download.

use std::iter;
use std::str::FromStr;

use super::{Game, IllegalMove, Move, Position, Side, Square};

/// The longest text that is read as one position. A numbered game takes about 500 bytes.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;

/// Longer spellings come first, so that `pass` is not read as `pa`.
const PASSES: [&str; 5] = ["pass", "pa", "ps", "--", "@@@@"];

/// More cells in a row than a transcript can start with, and fewer than any attempt at a board.
const FEWEST_CELLS: usize = 6;

/// Why a text is not a position. Moves are numbered from 1, leaving out passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// The text is longer than [`MAX_TEXT_BYTES`].
    #[error("a position may be at most {MAX_TEXT_BYTES} bytes long")]
    TooLong,
    /// A board with too few or too many cells.
    #[error("a board needs 64 cells and the side to move, but this one has {0} in all")]
    CellCount(usize),
    /// Nothing, or an empty cell, follows the 64 cells.
    #[error("the board's 64 cells must be followed by the side to move, X or O")]
    NoSide,
    /// A character among the cells that is no disc and no empty square.
    #[error("cell {0} of the board is \"{1}\", but must be X, O or -")]
    BadCell(Square, char),
    /// Text that is no move.
    #[error("move {0}, \"{1}\", is not a square from a1 to h8")]
    NotAMove(usize, String),
    /// A move that the rules forbid.
    #[error("move {0}, {1}, is illegal: {2}")]
    Illegal(usize, Move, IllegalMove),
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = folded(text)?;
        let (start, moves) = read_board(&text)?;
        let mut game = Self::new(start);
        read_moves(&mut game, moves)?;
        Ok(game)
    }
}

impl Game {
    /// Plays a transcript on from the end of the game, as far as its first fault.
    pub fn play_text(&mut self, moves: &str) -> Result<(), NotationError> {
        read_moves(self, &folded(moves)?)
    }
}

fn folded(text: &str) -> Result<String, NotationError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    Ok(text.chars().map(fold).collect())
}

/// A text that is not one move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is neither a square from a1 to h8 nor a pass")]
pub struct UnknownMove(String);

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        match read_move(text.chars().map(fold).collect::<String>().trim()) {
            Some((chosen, "")) => Ok(chosen),
            _ => Err(UnknownMove(text.chars().take(20).collect())),
        }
    }
}

/// Folds case, full-width forms and every kind of separator. Unicode's own tables for this would
/// be several times the size of the rules module.
pub fn fold(letter: char) -> char {
    let narrow = match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        '−' | '–' | 'ー' => '-',
        _ => letter,
    };
    if narrow.is_whitespace() || matches!(narrow, ',' | '、' | '\u{200b}' | '\u{feff}') {
        ' '
    } else {
        narrow.to_ascii_lowercase()
    }
}

/// The disc that a character stands for, `Some(None)` being an empty square.
fn cell(letter: char) -> Option<Option<Side>> {
    match letter {
        'x' | 'b' | '*' => Some(Some(Side::Black)),
        'o' | 'w' => Some(Some(Side::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// Splits off the board, if the text starts with one.
fn read_board(text: &str) -> Result<(Position, &str), NotationError> {
    let mut cells = Vec::new();
    let mut rest = text.trim_start();
    // `b` is also a file, and after the side to move `--` is a pass.
    while let Some(disc) = rest.chars().next().and_then(cell)
        && read_square(rest).is_none()
        && !(cells.len() == 65 && rest.starts_with("--"))
    {
        cells.push(disc);
        rest = rest.get(1..).unwrap_or_default().trim_start();
    }
    if cells.len() < FEWEST_CELLS {
        return Ok((Position::OPENING, text));
    }
    let stray = rest.chars().next().filter(|&c| c != ';' && read_square(rest).is_none());
    if let (Some(square), Some(letter)) = (Square::new(cells.len().min(64) as u8), stray) {
        return Err(NotationError::BadCell(square, letter));
    }
    let side = match cells.len() {
        65 => cells[64].ok_or(NotationError::NoSide)?,
        // As likely a cell short as without its side, unless it ends in an empty square.
        64 if cells[63].is_none() => return Err(NotationError::NoSide),
        count => return Err(NotationError::CellCount(count)),
    };
    let discs = |side| (0..64).fold(0, |set, i| set | u64::from(cells[i] == Some(side)) << i);
    let position = Position::from_colours(discs(Side::Black), discs(Side::White), side);
    Ok((position, skip_ratings(rest)))
}

/// Skips what follows the semicolons of an OBF line, such as `g8:+18`, up to any moves to play.
fn skip_ratings(mut text: &str) -> &str {
    while let Some(rest) = text.strip_prefix(';') {
        let (field, later) =
            rest.find(';').and_then(|at| rest.split_at_checked(at)).unwrap_or((rest, ""));
        let is_rating = read_move(field.trim_start()).is_some_and(|(_, end)| end.starts_with(':'));
        if !is_rating && (0..field.len()).any(|at| field.get(at..).and_then(read_square).is_some())
        {
            return rest;
        }
        text = later;
    }
    text
}

fn read_square(text: &str) -> Option<Square> {
    let mut letters = text.chars();
    Square::from_name(letters.next()?, letters.next()?)
}

/// The move that the text starts with, and the text after it.
fn read_move(text: &str) -> Option<(Move, &str)> {
    let Some(square) = read_square(text) else {
        return PASSES.iter().find_map(|pass| Some((Move::Pass, text.strip_prefix(pass)?)));
    };
    // Digits straight after a square are the next move's number, as in `1.f52.d6`, or a slip.
    let rest = text.get(2..)?;
    let slip = skip_digits(rest).is_some_and(|after| !after.starts_with(['.', ')']));
    (!slip || is_result(rest)).then_some((Move::Place(square), rest))
}

/// The text after the digits that it starts with, if it starts with any.
fn skip_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

/// Whether the text is a score such as `34-30` and nothing more.
fn is_result(text: &str) -> bool {
    let second = skip_digits(text).and_then(|rest| rest.trim_start().strip_prefix(['-', ':']));
    second.and_then(|rest| skip_digits(rest.trim_start())).is_some_and(|end| end.trim().is_empty())
}

/// The text after a move number such as `12.`, if it starts with one.
fn skip_move_number(text: &str) -> Option<&str> {
    let after = skip_digits(text)?;
    let rest = after.trim_start_matches(['.', ')', ':']).trim_start();
    // A bare number may be a mistyped move, so one must follow it.
    (after.starts_with(['.', ')']) || read_move(rest).is_some()).then_some(rest)
}

/// The moves in a transcript whose letters have been through [`fold`]. A word that is no move ends it.
pub fn moves_in(text: &str) -> impl Iterator<Item = Result<Move, String>> {
    let mut rest = text.trim_start();
    iter::from_fn(move || {
        while !rest.is_empty() && !is_result(rest) {
            if let Some((chosen, after)) = read_move(rest) {
                rest = after.trim_start_matches([' ', ';']);
                return Some(Ok(chosen));
            }
            let Some(after) = skip_move_number(rest) else {
                let word = rest.chars().take_while(|&letter| letter != ' ').take(8).collect();
                rest = "";
                return Some(Err(word));
            };
            rest = after.trim_start_matches([' ', ';']);
        }
        None
    })
}

fn read_moves(game: &mut Game, text: &str) -> Result<(), NotationError> {
    for read in moves_in(text) {
        let number = game.squares().len() + 1;
        let chosen = read.map_err(|word| NotationError::NotAMove(number, word))?;
        match game.play(chosen) {
            // Some programs close a finished game with passes.
            Err(IllegalMove::GameOver) if chosen == Move::Pass => {}
            played => played.map_err(|cause| NotationError::Illegal(number, chosen, cause))?,
        }
    }
    Ok(())
}
