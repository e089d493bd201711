//! Grows a tree as a reader meets moves, notes and variations.

use std::mem;

use super::tree::{Cursor, Notes, Tree};
use super::{Details, Fault, MAX_MOVES, MAX_NESTING, MAX_NOTES, Reading, Record, Warning};
use super::{mirror, pgn};
use crate::rules::{Game, IllegalMove, Move, NotationError, Position, Side};

/// A fault in the main line spoils the game. One in a variation ends only that variation.
pub struct Builder {
    pub details: Details,
    pub warnings: Vec<Warning>,
    tree: Tree,
    game: Game,
    /// The place after the last move of `game`.
    end: Cursor,
    /// Whether the file's moves are mirrored; unknown until the first, or a start of its own.
    is_mirrored: Option<bool>,
    line: Line,
    /// The lines to go back to.
    outer: Vec<Line>,
    /// How many variations are open beyond the limit.
    too_deep: usize,
    /// Notes that wait for the move that they belong to.
    held: Option<Notes>,
    note_count: usize,
    fault: Option<Fault>,
    bad_variation: Option<Fault>,
}

#[derive(Clone, Copy)]
struct Line {
    at: Cursor,
    /// The place before the last move, once the line has one.
    before: Option<Cursor>,
    /// Whether a pass has been written since.
    passed: bool,
    is_main: bool,
    is_broken: bool,
}

impl Builder {
    pub fn new() -> Self {
        let (tree, game) = (Tree::new(Position::OPENING), Game::default());
        let line =
            Line { at: tree.root(), before: None, passed: false, is_main: true, is_broken: false };
        let (details, warnings, outer) = Default::default();
        let (held, fault, bad_variation) = (None, None, None);
        Self {
            details,
            warnings,
            end: tree.root(),
            tree,
            game,
            is_mirrored: None,
            line,
            outer,
            too_deep: 0,
            held,
            note_count: 0,
            fault,
            bad_variation,
        }
    }

    /// Only before the first move.
    pub fn set_start(&mut self, start: Position) {
        (self.tree.start, self.game) = (start, Game::new(start));
        (self.end, self.is_mirrored) = (self.tree.root(), Some(false));
        for line in self.outer.iter_mut().chain([&mut self.line]) {
            line.at = self.tree.root();
        }
    }

    /// The main line so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn depth(&self) -> usize {
        self.outer.len() + self.too_deep
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line.is_main
    }

    /// The number of the next move.
    pub fn number(&self) -> usize {
        self.line.at.ply + 1
    }

    pub fn position(&self) -> Position {
        let position = self.line.at.position;
        if self.line.passed { position.after_forced_pass() } else { position }
    }

    /// Refuses the whole game.
    pub fn refuse(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Ends the line that is being read.
    pub fn fail(&mut self, fault: Fault) {
        let first = if self.line.is_main { &mut self.fault } else { &mut self.bad_variation };
        first.get_or_insert(fault);
        self.line.is_broken = true;
    }

    /// Ends the line if a move that is given to `side` is the other's to make.
    pub fn check_turn(&mut self, side: Side, chosen: Move) {
        let position = self.position();
        let turn = if chosen == Move::Pass { position } else { position.after_forced_pass() }.side;
        if side != turn && !position.board.is_over() {
            self.fail(Fault::OutOfTurn { number: self.number(), chosen, side });
        }
    }

    pub fn play(&mut self, chosen: Move) {
        if self.line.is_broken || self.fault.is_some() {
            return;
        }
        if !self.line.is_main && self.tree.move_count() >= MAX_MOVES {
            return self.fail(Fault::TooManyMoves { limit: MAX_MOVES });
        }
        let is_mirrored = *self.is_mirrored.get_or_insert_with(|| mirror::opens(chosen));
        let played = match chosen {
            Move::Place(square) if is_mirrored => Move::Place(mirror::square(square)),
            _ => chosen,
        };
        match self.advance(played) {
            // Some programs close a finished game with passes.
            Err(IllegalMove::GameOver) if chosen == Move::Pass => {}
            Err(cause) => self.fail(NotationError::Illegal(self.number(), chosen, cause).into()),
            Ok(()) => {}
        }
    }

    fn advance(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        if self.line.is_main {
            self.game.play(chosen)?;
        }
        let Move::Place(square) = chosen else {
            return self.position().play(chosen).map(|_| self.line.passed = true);
        };
        let (from, at) = (self.line.at, self.tree.play(self.line.at, square)?);
        if self.line.is_main {
            // A variation that repeats the move before may have come this way already.
            self.tree.promote(from, at);
            self.end = at;
        }
        self.line = Line { at, before: Some(from), passed: false, ..self.line };
        self.release();
        Ok(())
    }

    /// The notes of the last move, or of the next one if they are being held for it.
    pub fn notes(&mut self) -> &mut Notes {
        if !self.admits_note() || self.line.is_broken {
            return self.held.insert(Notes::default());
        }
        self.held.as_mut().unwrap_or_else(|| self.tree.notes_mut(self.line.at))
    }

    /// Adds a tag to the game as a whole.
    pub fn add_tag(&mut self, name: &str, value: String) {
        if self.admits_note() {
            self.details.add(name, value);
        }
    }

    fn admits_note(&mut self) -> bool {
        self.note_count += 1;
        if self.note_count > MAX_NOTES {
            self.refuse(Fault::TooManyNotes { limit: MAX_NOTES });
        }
        self.fault.is_none()
    }

    /// Keeps the notes that follow for the next move.
    pub fn hold(&mut self) {
        self.held.get_or_insert_default();
    }

    /// Gives the notes that are held to the last move, unless a variation has yet to make one.
    pub fn settle(&mut self) {
        if self.line.before.is_some() || self.depth() <= 1 {
            self.release();
        }
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take().filter(|held| *held != Notes::default())
            && !self.line.is_broken
        {
            self.tree.notes_mut(self.line.at).add(held);
        }
    }

    /// Starts a variation in place of the last move, as PGN does.
    pub fn open_alternative(&mut self) {
        let at = self.line.before.unwrap_or(self.line.at);
        self.open(Line { at, passed: false, is_main: false, ..self.line });
    }

    /// Starts a variation after the last move, as SGF does. The first goes on with the line.
    pub fn open_continuation(&mut self) {
        let inner = self.line;
        self.line.is_main = false;
        self.open(inner);
    }

    fn open(&mut self, inner: Line) {
        self.release();
        if self.outer.len() < MAX_NESTING {
            self.outer.push(mem::replace(&mut self.line, Line { before: None, ..inner }));
        } else {
            self.too_deep += 1;
            self.refuse(Fault::TooDeep { limit: MAX_NESTING });
        }
    }

    pub fn close(&mut self) {
        self.release();
        if self.too_deep > 0 {
            self.too_deep -= 1;
        } else if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
    }

    pub fn finish(mut self) -> Reading {
        // What is said of the start, beyond a comment, is said of the game.
        let root = self.tree.root();
        if *self.tree.notes(root) != Notes::default() {
            let notes = self.tree.notes_mut(root);
            notes.mark = None;
            notes.tags.drain(..).for_each(|(name, value)| self.details.add(&name, value));
        }
        self.warnings.extend((self.is_mirrored == Some(true)).then_some(Warning::Mirrored));
        // In a tree, any move after the game's last would pass for one that was played.
        let end = self.end;
        if self.tree.children(end).next().is_some() {
            let lines = pgn::lines_after(&self.tree, end);
            self.tree.cut(end);
            self.tree.notes_mut(end).add_comment(&lines);
            self.warnings.push(Warning::AfterEnd);
        }
        let Self { game, tree, details, warnings, fault, bad_variation, .. } = self;
        let bad_variation = bad_variation.map(|it| Fault::BadVariation { reason: Box::new(it) });
        let (place, span) = Default::default();
        Record { place, span, game, tree, details, bad_variation, warnings }.checked(fault)
    }
}
