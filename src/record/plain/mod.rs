//! Transcripts and boards. Nothing marks where one game ends, so the rules decide: a line belongs
//! to the game above it if its moves can be played there.

mod line;

use std::collections::VecDeque;
use std::iter;

use super::text::play_on;
use super::{Details, Fault, Reading, Record};
use crate::rules::{Game, NotationError};
use line::{Line, lines, moves_before};

/// More than a game fills with each move, pass and number on a line of its own.
const MOST_LINES: usize = 256;

/// So many lines in a row that start no game are the rest of one.
const STRAY_LINES: usize = 4;

/// Each game, with the text that it starts at.
pub fn games(text: &str) -> impl Iterator<Item = (&str, Reading)> {
    let mut reader = Reader { lines: lines(text), ahead: VecDeque::new(), started: false };
    iter::from_fn(move || {
        let head = reader.take()?;
        let found = (head.text, reader.game(head));
        reader.started = true;
        Some(found)
    })
}

struct Reader<'a, Lines> {
    lines: Lines,
    ahead: VecDeque<Line<'a>>,
    /// Whether a game came before this one.
    started: bool,
}

impl<'a, Lines: Iterator<Item = Line<'a>>> Reader<'a, Lines> {
    fn peek(&mut self, index: usize) -> Option<&Line<'a>> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead.get(index)
    }

    fn take(&mut self) -> Option<Line<'a>> {
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    fn take_if(&mut self, wanted: impl Fn(&Line) -> bool) -> Option<Line<'a>> {
        if wanted(self.peek(0)?) { self.take() } else { None }
    }

    fn game(&mut self, head: Line<'a>) -> Reading {
        let (is_board, mut result) = (head.is_board(), head.result);
        // In a list whose games are numbered, a number is no sign of a later move.
        let is_listed = head.is_numbered_later();
        let first = match head.cells() {
            Some(cells) => self.drawn_board(head.text, cells),
            None => head.alone,
        };
        let mut game = first.inspect_err(|_| {
            if self.is_mid_game() {
                self.skip_game();
            }
        })?;
        if result.is_empty() {
            (game, result) = self.later_lines(game, is_board, is_listed)?;
        }
        if game.squares().is_empty() && !is_board {
            return Err(Fault::NoMoves);
        }
        Ok(Record::plain(game, Details::new([], result.replace('*', ""))))
    }

    fn drawn_board(&mut self, first_row: &str, mut cells: usize) -> Result<Game, NotationError> {
        let mut text = String::from(first_row);
        while cells < 60
            && let Some(row) = self.take_if(|row| row.cells().is_some_and(|more| cells + more < 72))
        {
            cells += row.cells().unwrap_or_default();
            text.extend([" ", row.text]);
        }
        let rows = text.replace('|', "");
        rows.parse().or_else(|error| {
            let side = self.take_if(|line| line.cells().is_none() && line.side().is_some());
            format!("{rows} {}", side.and_then(|line| line.side()).ok_or(error)?).parse()
        })
    }

    /// Adds the lines that carry a game on, and gives the result that ends them.
    fn later_lines(
        &mut self,
        first: Game,
        is_board: bool,
        is_listed: bool,
    ) -> Result<(Game, &'a str), Fault> {
        let (mut game, mut result, mut count) = (first.clone(), "", 0);
        // Whether the game runs over lines, as shown by one that cannot stand alone.
        let mut wrapped = false;
        while count < MOST_LINES
            && result.is_empty()
            && let Some(line) = self.peek(count).filter(|line| !line.is_board())
        {
            let stands_alone = line.alone.is_ok() && line.opening_moves() > 0;
            if let Err(error) = play_on(&mut game, line.text) {
                if !self.spoils(&game, count, &error, wrapped) {
                    break;
                }
                self.ahead.drain(..=count);
                self.skip_game();
                return Err(error.into());
            }
            wrapped |= !stands_alone
                || !is_listed && line.is_numbered_later()
                || is_board && !line.after_blank;
            result = line.result;
            count += 1;
        }
        if count > 0 && !wrapped {
            if self.started || self.ahead[0].after_blank || self.peek(count).is_some() {
                return Ok((first, ""));
            }
            self.ahead.clear();
            return Err(Fault::OneOrSeveral);
        }
        self.ahead.drain(..count);
        Ok((game, result))
    }

    /// Whether a line that cannot be played on is a mistake in this game, and not the next game.
    fn spoils(&mut self, game: &Game, index: usize, error: &NotationError, wrapped: bool) -> bool {
        let line = &self.ahead[index];
        let fitting = moves_before(error).saturating_sub(game.squares().len());
        let starts_better = line.opening_moves() > fitting;
        if game.position().board.is_over() || starts_better && line.surely_starts_game() {
            return false;
        }
        (fitting > 0 && !starts_better)
            || line.is_numbered_later() && wrapped
            || !line.after_blank && wrapped
            || index == 0 && self.is_mid_game()
    }

    /// Whether the next lines look like the middle of a game.
    fn is_mid_game(&mut self) -> bool {
        let is_stray = |line: &Line| {
            matches!(line.alone, Err(NotationError::Illegal(..))) && !line.surely_starts_game()
        };
        self.peek(0).is_some_and(|line| line.is_numbered_later() && line.opening_moves() < 2)
            || (0..STRAY_LINES).all(|index| self.peek(index).is_some_and(is_stray))
    }

    fn skip_game(&mut self) {
        while self.take_if(|line| !line.surely_starts_game()).is_some() {}
    }
}
