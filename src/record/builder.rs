//! Grows a tree as a reader meets moves, notes and variations.

use std::mem;

use super::tree::{Cursor, Notes, Tree};
use super::{Details, Fault, MAX_MOVES, MAX_NESTING, MAX_NOTES, Problem, Reading, Record, mirror};
use crate::rules::{Game, IllegalMove, Move, NotationError, Position};

/// A fault in the main line spoils the game. One in a variation ends only that variation.
pub struct Builder {
    pub details: Details,
    tree: Tree,
    game: Game,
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
        let (details, outer) = Default::default();
        let (held, fault, bad_variation) = (None, None, None);
        Self {
            details,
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
        self.is_mirrored = Some(false);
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

    pub fn play(&mut self, chosen: Move) {
        if self.line.is_broken || self.fault.is_some() {
            return;
        }
        if !self.line.is_main && self.tree.move_count() >= MAX_MOVES {
            return self.fail(Fault::TooManyMoves);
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
            self.refuse(Fault::TooManyNotes);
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
            self.refuse(Fault::TooDeep);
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
        let Self { game, tree, details, fault, bad_variation, .. } = self;
        let bad_variation = bad_variation.map(|fault| Fault::BadVariation(Box::new(fault)));
        let record =
            Record { game, tree, details, bad_variation, place: Default::default(), span: None };
        match fault {
            None => Ok(record),
            Some(fault) => Err(Problem::within(record, fault)),
        }
    }
}
