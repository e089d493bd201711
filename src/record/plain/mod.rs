//! Transcripts and boards, among any other words.

mod board;
mod caption;
mod diagram;
mod drawn;
mod line;
mod lines;
mod mention;
mod reader;
mod runs;

use std::iter;

pub use line::{Kind, Line};

use super::Reading;
use super::text::{after_line, offset};
use crate::rules::Game;
use reader::Reader;

/// Each game, with the text that it starts at.
pub fn games(text: &str) -> impl Iterator<Item = (&str, Reading)> {
    let mut reader = Reader::new(text);
    let mut games = iter::from_fn(move || reader.game()).peekable();
    let mut previous = Game::default();
    iter::from_fn(move || {
        loop {
            let (from, line) = games.next()?;
            // A sentence may quote how the game above or below it opens.
            let next = games.peek().filter(|(_, next)| !next.is_in_sentence);
            let opens = |other: &Game| other.squares().starts_with(line.game.squares());
            if !line.is_in_sentence {
                previous.clone_from(&line.game);
            } else if line.fault.is_none()
                && !line.facts.names_a_player()
                && (opens(&previous) || next.is_some_and(|(_, next)| opens(&next.game)))
            {
                continue;
            }
            return Some((from, line.reading()));
        }
    })
}

/// The first squares that a text's words mention.
pub fn mention(text: &str) -> Option<String> {
    lines::placed(text).find_map(|placed| placed.line.mention().map(String::from))
}

/// A board that is all of the text, in any form that a line may give it.
pub fn dressed_board(text: &str) -> Option<Game> {
    let line = Line::new(text);
    (line.kind == Kind::Board).then(|| line.reading().ok())?.map(|record| record.game)
}

/// Looks through the text after a game's moves, as far as a line that `is_end`, for more of them.
/// Gives the offset at which their line ends.
pub fn moves_after(game: &Game, text: &str, is_end: impl Fn(&str) -> bool) -> Option<usize> {
    let mut lines = lines::placed(text).take_while(|next| !is_end(next.text.trim_start()));
    let found = lines.find(|next| {
        let is_first = offset(text, next.text) == 0;
        match next.line.kind {
            Kind::Words => {
                next.loose_moves(game).is_some() || is_first && next.line.ends_in_move(game)
            }
            Kind::Moves => true,
            Kind::Board => !next.line.is_rule,
        }
    })?;
    Some(text.len() - after_line(&text[offset(text, found.text)..]).len())
}
