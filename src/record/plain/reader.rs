//! Gathers lines into games. Nothing marks where one ends, so the rules decide: a line belongs to
//! the game above it if its moves can be played there.

use std::{iter, mem};

use super::board;
use super::caption::Paragraph;
use super::line::{Kind, Line};
use super::lines::{Lines, Placed};
use crate::record::Fault;
use crate::record::facts::Facts;
use crate::record::text::play_on;
use crate::rules::{Game, NotationError, Side};

/// More than a game fills with each move, pass and number on a line of its own.
const MOST_LINES: usize = 256;

/// So many lines in a row that start no game are the rest of one.
const STRAY_LINES: usize = 4;

pub struct Reader<'a> {
    lines: Lines<'a>,
    /// What the words above the next game say of it.
    above: Facts,
    side_above: Option<Side>,
    /// Whether names come above their games in this text, as they did for the first.
    names_lead: bool,
    /// Whether a game came before this one, and whether that was mirrored.
    started: bool,
    was_mirrored: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let (above, side_above, names_lead, started, was_mirrored) = Default::default();
        let mut reader =
            Self { lines: Lines::new(text), above, side_above, names_lead, started, was_mirrored };
        reader.words(None);
        reader.names_lead = reader.above.names_a_player();
        reader
    }

    /// The next game, with the text that it starts at.
    pub fn game(&mut self) -> Option<(&'a str, Line)> {
        let from = self.lines.peek(0)?.text;
        let mut line = self.moves()?;
        line.facts.add_all(mem::take(&mut self.above));
        (self.started, self.was_mirrored) = (true, line.is_mirrored());
        self.words(Some(&mut line));
        Some((from, line))
    }

    fn is_words(&mut self, index: usize) -> bool {
        let Some(Placed { line, .. }) = self.lines.peek(index) else { return false };
        // A number alone may stand above its move.
        let is_bare = line.kind == Kind::Moves
            && line.fault.is_none()
            && line.played() == 0
            && !line.has_result();
        let (is_words, is_rule) = (line.kind == Kind::Words || is_bare, line.is_rule);
        (is_words || is_rule && !self.lines.starts_wrapped_board(index))
            && !self.lines.starts_diagram(index)
    }

    /// Reads the words up to the next game. A paragraph belongs to the one game that it touches.
    fn words(&mut self, mut last: Option<&mut Line>) {
        self.side_above = None;
        let mut is_first = true;
        while self.is_words(0) {
            let touches_last = mem::take(&mut is_first) && !self.lines.seen(0).after_blank;
            let mut paragraph = Paragraph::default();
            while let Some(next) = self.lines.take() {
                if let Some(last) = last.as_deref_mut().filter(|last| last.fault.is_none()) {
                    last.fault = next.loose_moves(&last.game);
                }
                self.side_above = board::side(next.text, false).map(|(side, _)| side);
                paragraph.add(next.text);
                if !self.is_words(0) || self.lines.seen(0).after_blank {
                    break;
                }
            }
            let touches_next = self.lines.peek(0).map(|next| !next.after_blank);
            let is_next = touches_next.is_some_and(|touches_next| {
                if touches_next == touches_last { self.names_lead } else { touches_next }
            });
            match last.as_deref_mut().filter(|_| !is_next) {
                Some(last) => last.facts.add_all(paragraph.facts()),
                None => self.above.add_all(paragraph.facts()),
            }
        }
    }

    /// Takes a game's board and moves.
    fn moves(&mut self) -> Option<Line> {
        let head = self.lines.peek(0)?;
        // In a list whose games are numbered, a number is no sign of a later move.
        let is_listed = head.is_numbered_later();
        let is_message = head.is_quoted || head.after_words || head.line.has_lead;
        let mut line = self.first_lines()?;
        if line.fault.is_none() {
            self.later_lines(&mut line, is_listed, is_message);
        } else if self.is_mid_game() {
            self.skip_game();
        }
        Some(line)
    }

    /// Takes a game's first line, or all the lines of its board.
    fn first_lines(&mut self) -> Option<Line> {
        if self.lines.starts_diagram(0)
            && let Some(board) = self.lines.take_diagram(self.side_above)
        {
            return Some(board);
        }
        let head = self.lines.take()?;
        // Below a usual game, a stray `d6` is a piece of that one and not a mirrored game.
        let is_stray = head.line.is_mirrored() && head.opening_moves() == 0;
        Some(match head.line.kind {
            Kind::Moves if is_stray && self.started && !self.was_mirrored => head.line.unmirrored(),
            Kind::Moves => head.line,
            Kind::Board if head.line.cells > 64 => head.line,
            _ => self.lines.wrapped_board(head.text, head.line),
        })
    }

    /// The place of the next line of moves from `index`, past words that hold none of the game's.
    fn next_moves(&mut self, game: &Game, mut index: usize) -> Option<usize> {
        while index < MOST_LINES && self.is_words(index) {
            let next = self.lines.seen(index);
            if !next.after_blank && !next.after_words && next.line.ends(game) {
                return Some(index);
            }
            if next.loose_moves(game).is_some() {
                return None;
            }
            index += 1;
        }
        let next = self.lines.peek(index).filter(|_| index < MOST_LINES)?;
        let is_moves = next.line.kind == Kind::Moves && !next.line.has_lead;
        (is_moves && !self.lines.starts_diagram(index)).then_some(index)
    }

    /// Adds the lines that carry a game on.
    fn later_lines(&mut self, first: &mut Line, is_listed: bool, is_message: bool) {
        let (mut game, mut has_result, mut count) = (first.game.clone(), first.has_result(), 0);
        // Whether the game runs over lines, as shown by one that cannot stand alone.
        let mut wrapped = false;
        while !has_result && let Some(index) = self.next_moves(&game, count) {
            let Placed { line, after_blank, .. } = self.lines.seen(index);
            let is_like_first = !line.is_mirrored() || first.is_mirrored();
            let stands_alone = line.fault.is_none() && line.played() > 0 && is_like_first;
            let is_numbered = !is_listed && self.lines.seen(index).is_numbered_later();
            if index > count && stands_alone && !is_numbered {
                break;
            }
            if let Err(error) = play_on(&mut game, line.moves_or_mention()) {
                if !self.spoils(&game, index, &error, wrapped) {
                    break;
                }
                self.take_into(first, index + 1);
                return self.skip_game();
            }
            wrapped |= !stands_alone || is_numbered || first.kind == Kind::Board && !after_blank;
            (has_result, count) = (line.has_result(), index + 1);
        }
        if count == 0 || wrapped {
            return self.take_into(first, count);
        }
        let is_alone = !self.started && !self.lines.seen(0).after_blank;
        if is_alone
            && (count..MOST_LINES).all(|at| self.is_words(at) || self.lines.peek(at).is_none())
        {
            // A message that is wrapped ends in a shorter line.
            let is_wrapped = is_message && self.lines.seen(count - 1).line.squares < first.squares;
            self.take_into(first, count);
            if !is_wrapped {
                *first = Line::of_fault(Fault::OneOrSeveral);
            }
        }
    }

    /// Plays the next lines on from the first.
    fn take_into(&mut self, first: &mut Line, count: usize) {
        let mut paragraph = Paragraph::default();
        for next in iter::from_fn(|| self.lines.take()).take(count) {
            match next.line.kind {
                Kind::Moves => first.play_on(next.line),
                _ if next.line.ends(&first.game) => first.play_on(next.line.insisted()),
                _ => paragraph.add(next.text),
            }
        }
        first.facts.add_all(paragraph.facts());
    }

    /// Whether a line that cannot be played on is a mistake in this game, and not the next game.
    fn spoils(&mut self, game: &Game, index: usize, error: &NotationError, wrapped: bool) -> bool {
        let next = self.lines.seen(index);
        let before_fault = match error {
            NotationError::NotAMove(number, _) | NotationError::Illegal(number, ..) => number - 1,
            _ => 0,
        };
        let fitting = before_fault.saturating_sub(game.squares().len());
        let starts_better = next.opening_moves() > fitting;
        if game.position().board.is_over() || starts_better && next.surely_starts_game() {
            return false;
        }
        (fitting > 0 && !starts_better)
            || next.is_numbered_later() && wrapped
            || !next.after_blank && !next.after_words && wrapped
            || index == 0 && self.is_mid_game()
    }

    /// Whether the next lines look like the middle of a game.
    fn is_mid_game(&mut self) -> bool {
        let is_stray = |next: &Placed| {
            let is_illegal =
                matches!(next.line.fault, Some(Fault::Notation(NotationError::Illegal(..))));
            (is_illegal || next.line.is_mirrored()) && !next.surely_starts_game()
        };
        let is_later = |next: &Placed| {
            next.line.kind == Kind::Moves && next.is_numbered_later() && next.opening_moves() < 2
        };
        self.lines.peek(0).is_some_and(is_later)
            || (0..STRAY_LINES).all(|index| self.lines.peek(index).is_some_and(is_stray))
    }

    fn skip_game(&mut self) {
        let is_more = |next: &Placed| next.line.kind == Kind::Moves && !next.surely_starts_game();
        while self.lines.take_if(is_more).is_some() {}
    }
}
