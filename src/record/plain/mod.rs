//! Transcripts and boards, among any other words. A text goes through these stages:
//!
//! 1. [`lines`] cuts it into lines as they were meant, without what a mail did to them.
//! 2. [`words`] says what each word of a line is, and [`runs`] finds the moves among them.
//! 3. [`content`] says what each line is: words, moves or a board. [`drawn`] makes one line of a
//!    board that takes several.
//! 4. [`games`] gathers the lines into games, each a [`Draft`] until it is whole.

mod caption;
mod cells;
mod content;
mod draft;
mod drawn;
mod games;
mod lines;
mod runs;
mod words;

pub use content::{Content, Kind};
pub use draft::{Draft, Note};
pub use games::games;

use super::text::{after_line, offset};
use crate::rules::Game;

/// The first squares that a text's words mention.
pub fn mention(text: &str) -> Option<String> {
    let mut runs = lines::lines(text).flat_map(|line| line.content.draft.mentions);
    runs.find(|run| run.squares > 0).map(|run| run.excerpt)
}

/// Whether the line could be the last of a board, which the moves below it would start from.
pub fn ends_board(line: &str) -> bool {
    Content::new(line).kind == Kind::Board
        || drawn::row(line).is_some()
        || lines::is_frame(line)
        || cells::side(line, true).is_some()
}

/// Looks through the text after a game's moves, as far as a line that `is_end`, for more of them.
/// Gives the offset at which their line ends.
pub fn moves_after(game: &Game, text: &str, is_end: impl Fn(&str) -> bool) -> Option<usize> {
    let mut lines = drawn::whole_boards(text).take_while(|line| !is_end(line.text.trim_start()));
    let found = lines.find(|line| {
        let last = line.content.draft.mentions.last().filter(|_| offset(text, line.at) == 0);
        !line.is_words()
            || line.loose_moves(game).is_some()
            || last.is_some_and(|run| run.ends_line && run.fitting(game) > 0)
    })?;
    Some(text.len() - after_line(&text[offset(text, found.at)..]).len())
}
