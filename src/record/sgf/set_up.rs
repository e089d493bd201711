//! The board that a game starts on: its size and its discs.

use crate::record::Fault;
use crate::record::text::excerpt;
use crate::rules::{Game, Position, Side, Square};

#[derive(Default)]
pub struct SetUp {
    black: u64,
    white: u64,
    /// The squares that have been given a disc or emptied.
    named: u64,
    side: Option<Side>,
}

impl SetUp {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let bad = || Fault::BadSetUp { text: format!("{name}[{}]", excerpt(value)) };
        match name {
            "BO" => {
                let cells = value.trim_start_matches(|letter: char| letter.is_ascii_digit());
                check_size(numbers(value).next().ok_or_else(bad)?)?;
                let game: Game = cells.parse()?;
                if cells.len() < 65 || !game.squares().is_empty() {
                    return Err(bad());
                }
                let board = game.start().seen_by(Side::Black);
                let side = Some(game.start().side);
                *self = Self { black: board.own, white: board.other, named: u64::MAX, side };
            }
            "PL" => {
                self.side = Some(match value {
                    "B" | "b" | "1" => Side::Black,
                    "W" | "w" | "2" => Side::White,
                    _ => return Err(bad()),
                });
            }
            _ => {
                let squares = rectangle(value).ok_or_else(bad)?;
                self.named |= squares;
                self.black =
                    if name == "AB" { self.black | squares } else { self.black & !squares };
                self.white =
                    if name == "AW" { self.white | squares } else { self.white & !squares };
            }
        }
        Ok(())
    }

    /// Whether the game is left to start as usual.
    pub fn is_empty(&self) -> bool {
        self.named == 0 && self.side != Some(Side::White)
    }

    /// Discs of both colours are a whole position. Those of one are a handicap on the usual start.
    pub fn position(&self, first_mover: Side) -> Position {
        let kept = if self.black != 0 && self.white != 0 { 0 } else { !self.named };
        let usual = Position::OPENING.board;
        let side = self.side.unwrap_or(if self.named == 0 { Side::Black } else { first_mover });
        Position::from_colours(self.black | usual.own & kept, self.white | usual.other & kept, side)
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// A type of GGF's, such as `s8r20`, has the size as its first number, and `a` for anti-reversi.
pub fn check_type(value: &str) -> Result<(), Fault> {
    numbers(value).take(1).try_for_each(check_size)?;
    let flags = value.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let flags = flags.split(' ').next().unwrap_or_default();
    if flags.contains(['a', 'A']) { Err(Fault::AntiReversi) } else { Ok(()) }
}

pub fn check_size(size: &str) -> Result<(), Fault> {
    match size {
        "8" => Ok(()),
        // GGS's name for a board with its corners cut off.
        "88" => Err(Fault::Octagon),
        _ => Err(Fault::BoardSize { text: format!("{0}x{0}", excerpt(size)) }),
    }
}

/// A square as a letter and a digit, or as two letters.
pub fn point(word: &str) -> Option<Square> {
    let &[column, row] = word.as_bytes() else { return None };
    let digit = match row.to_ascii_lowercase() {
        letter @ b'a'..=b'h' => letter - b'a' + b'1',
        digit => digit,
    };
    Square::from_name(column.into(), digit.into())
}

/// The squares of one point, or of the rectangle between two, as in `dd:ee`.
fn rectangle(value: &str) -> Option<u64> {
    if value.is_empty() {
        return Some(0);
    }
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (point(first)?.index(), point(last)?.index());
    let inside = |index: &usize| (first % 8..=last % 8).contains(&(index % 8));
    Some((first..=last).filter(inside).fold(0, |set, index| set | 1 << index))
        .filter(|&set| set > 0)
}
