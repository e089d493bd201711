//! Finds the one wrong square in a game that cannot be read.
//!
//! Each candidate is written into the text, which is then read again. So it works in every format
//! that names its squares, and the game keeps its notes and tags.

use super::{Fault, Problem, Record, Warning, mirror, read_text};
use crate::rules::{Game, NotationError, Square, fold};

/// The text is read hundreds of times, so a longer one is not tried.
const MAX_BYTES: usize = 16 << 10;
/// A square that is named more often than this is mostly named in comments.
const MOST_PLACES: usize = 8;
/// More than this many say nothing about which move was meant.
const MOST_CORRECTIONS: usize = 8;

/// A change of one move that makes all of a game legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    /// The move, counted from 1.
    pub number: usize,
    /// What the text has there.
    pub written: String,
    /// What it could have.
    pub square: Square,
    /// The game with that change.
    pub record: Record,
}

/// The corrections of a text that holds one game with a bad move, those nearest to that move first.
/// The wrong square may be an earlier one, which happened to be legal.
pub fn corrections(text: &str) -> Vec<Correction> {
    let Some(Err(Problem { fault, partial, .. })) = only_game(text) else { return Vec::new() };
    let refused = match fault {
        Fault::Notation(NotationError::Illegal(_, chosen, _)) | Fault::OutOfTurn { chosen, .. } => {
            chosen.to_string()
        }
        Fault::Notation(NotationError::NotAMove(_, word)) => word,
        _ => return Vec::new(),
    };
    let is_mirrored =
        partial.as_ref().is_some_and(|read| read.warnings.contains(&Warning::Mirrored));
    let as_written = |square| if is_mirrored { mirror::square(square) } else { square };
    let good = partial.map_or_else(Game::default, |read| read.game);
    let words = good.squares().iter().map(|&square| as_written(square).name().to_string());
    let positions = [good.start()].into_iter().chain(good.history().map(|(_, reached)| reached));
    let moves: Vec<_> = words.chain([refused]).zip(positions).enumerate().collect();

    let mut found = Vec::new();
    for (ply, (written, position)) in moves.into_iter().rev() {
        for square in position.after_forced_pass().board.legal() {
            let is_corrected = |record: &Record| {
                let squares = record.game.squares();
                squares.len() > good.squares().len()
                    && squares[..ply] == good.squares()[..ply]
                    && squares[ply] == square
            };
            let record = rewritten(text, &written, as_written(square).name())
                .filter_map(|text| only_game(&text)?.ok())
                .find(is_corrected);
            let (number, written, square) = (ply + 1, written.clone(), as_written(square));
            found.extend(record.map(|record| Correction { number, written, square, record }));
        }
    }
    found.truncate(MOST_CORRECTIONS);
    found
}

fn only_game(text: &str) -> Option<Result<Record, Problem>> {
    let mut games = (text.len() <= MAX_BYTES).then(|| read_text(text))?;
    games.next().filter(|_| games.next().is_none())
}

/// The text with `word` changed to `other` at each of its places in turn, in any case or width.
fn rewritten(text: &str, word: &str, other: &str) -> impl Iterator<Item = String> {
    let place = move |(at, _)| {
        let rest: &str = &text[at..];
        let mut letters = rest.chars();
        let is_word = word.chars().all(|letter| letters.next().map(fold) == Some(fold(letter)));
        is_word.then(|| [&text[..at], other, letters.as_str()].concat())
    };
    text.char_indices().filter_map(place).take(MOST_PLACES)
}
