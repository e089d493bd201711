//! What can be wrong with a file, and where.

use std::fmt;

use super::text::one_line;
use super::{Fault, Record};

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
            Fault::BoardSize { .. } | Fault::Octagon | Fault::OtherGame { .. } | Fault::AntiReversi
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
