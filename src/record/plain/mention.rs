//! A run of moves among words, which may be a game, more of one, or only spoken of.

use super::runs::Run;
use crate::record::mirror;
use crate::record::text::excerpt;
use crate::rules::{Game, fold};

pub struct Mention {
    pub run: Run,
    /// Enough of it to find it by.
    pub text: String,
    pub starts_line: bool,
    /// Whether not even a full stop follows it.
    pub ends_line: bool,
}

impl Mention {
    pub fn new(line: &str, run: Run) -> Self {
        let (before, after) = (&line[..run.span.start], &line[run.span.end..]);
        // Looking outwards from the run, so that many runs in a line cost no more than one.
        let starts_line = !before.chars().rev().any(char::is_alphabetic);
        let ends_line = !after.contains(|c: char| c.is_alphabetic() || ".?!。".contains(fold(c)));
        Self { text: excerpt(&line[run.span.clone()]), run, starts_line, ends_line }
    }

    /// Whether it starts the line, or follows a colon, a tab or the like.
    pub fn is_set_off(&self, line: &str) -> bool {
        let before = line[..self.run.span.start]
            .trim_end_matches(|c: char| c.is_numeric() || " .+".contains(c));
        self.starts_line || before.ends_with(|mark| mark == '\t' || ":=|;\"".contains(fold(mark)))
    }

    /// Among words, moves are a game if they are many, or if enough speaks for it: each move that
    /// is legal from the start, being joined, being set off, and ending the line.
    pub fn is_game(&self, line: &str) -> bool {
        let Run { squares, is_joined, ref moves, .. } = self.run;
        let signs =
            [is_joined, self.is_set_off(line), self.ends_line].into_iter().filter(|&it| it).count();
        squares >= if is_joined { 5 } else { 10 }
            || signs == 3
            || squares + signs >= 4 && mirror::play(moves).0.squares().len() + signs >= 4
    }

    /// How many of its squares can be played on from the end of the game.
    pub fn fitting(&self, game: &Game) -> usize {
        let mut longer = game.clone();
        longer.play_text(&self.run.moves).ok();
        longer.squares().len() - game.squares().len()
    }

    /// Whether, on a game's own line, it could be more of that game.
    pub fn could_follow_beside(&self, game: &Game) -> bool {
        self.run.is_joined || self.run.squares > 2 || self.fitting(game) > 0
    }

    /// Whether, in the words below a game, it could be more of that game. `is_adjacent` says that its
    /// line is the very next.
    pub fn could_follow_below(&self, game: &Game, is_adjacent: bool) -> bool {
        let (is_joined, fitting) = (self.run.is_joined, self.fitting(game));
        let is_new = || !game.to_string().contains(self.run.moves.trim());
        fitting >= 2 && (is_joined || self.ends_line || fitting >= 4)
            || is_adjacent && self.starts_line && (fitting > 0 || is_joined && is_new())
    }
}
