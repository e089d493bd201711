//! Writes a game in the forms that other programs read.

use super::result::recorded_or_final;
use super::{Details, Tree, pgn, sgf};
use crate::rules::Game;

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Tags, then numbered moves with their comments, marks and variations
    Pgn,
    /// The same, in the Smart Game Format
    Sgf,
    /// The main line and the usual tags, for the GGS server and NBoard
    Ggf,
    /// The main line, after the start position if that is unusual or there are no moves
    Transcript,
    /// The last position alone
    Board,
}

/// A part of a game that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Omission {
    Variations,
    Comments,
    Marks,
    Tags,
    Result,
}

impl Omission {
    /// Its name in English, which is also its code in JavaScript.
    pub fn name(self) -> &'static str {
        ["variations", "comments", "marks", "tags", "result"][self as usize]
    }
}

/// A game as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// It has no final line break.
    pub text: String,
    /// What the game has and the text lacks, in whole or in part.
    pub omitted: Vec<Omission>,
}

/// Writes a game. A finished one with no recorded result is given its score.
pub fn write(tree: &Tree, details: &Details, format: Format) -> Written {
    let game = tree.game();
    let result = recorded_or_final(&details.result, &game);
    let mut omitted = Vec::new();
    let mut omit = |omission, is_present: bool| omitted.extend(is_present.then_some(omission));
    if !matches!(format, Format::Pgn | Format::Sgf) {
        omit(Omission::Variations, tree.move_count() > game.squares().len());
        omit(Omission::Comments, tree.all_notes().any(|notes| !notes.comment.is_empty()));
        omit(Omission::Marks, tree.all_notes().any(|notes| notes.mark.is_some()));
    }
    if matches!(format, Format::Transcript | Format::Board) {
        let has_move_tags = tree.all_notes().any(|notes| !notes.tags.is_empty());
        omit(Omission::Tags, has_move_tags || !details.tags.is_empty());
        omit(Omission::Result, result != recorded_or_final("", &game));
    }
    let text = match format {
        Format::Pgn => pgn::write(tree, details, &result),
        Format::Sgf => sgf::write_sgf(tree, details, &result),
        Format::Ggf => sgf::write_ggf(tree, details, &result, &mut omitted),
        Format::Transcript if game.squares().is_empty() => game.start().to_string(),
        Format::Transcript => game.to_string(),
        Format::Board => game.position().after_forced_pass().to_string(),
    };
    Written { text, omitted }
}

/// What goes between a game and the text of the next in a file. Formats that take a line for a game
/// have a blank line only where the next could be read as more of the game before.
pub fn separator(before: &Game, next: &str, format: Format) -> &'static str {
    match format {
        Format::Pgn | Format::Sgf => "\n\n",
        Format::Transcript if before.clone().play_text(next).is_ok() => "\n\n",
        _ => "\n",
    }
}
