//! A game as far as it has been read.

use super::runs::Run;
use crate::record::builder::Builder;
use crate::record::facts::Facts;
use crate::record::{Fault, MAX_NOTES, Reading, Record, Warning, mirror, pgn};
use crate::rules::{Game, Move, Side};

/// What is said at a place in a game.
pub enum Note {
    /// A mark, a comment or a variation, as PGN writes it.
    Pgn(String),
    Comment(String),
    /// Who is said to make the next move.
    Mover(Side),
}

#[derive(Default)]
pub struct Draft {
    /// As far as the fault. With no board of its own, it may start with the colours swapped.
    pub game: Game,
    pub has_board: bool,
    pub fault: Option<Fault>,
    /// The moves of its first line, as the rules read them.
    pub moves: String,
    /// Each with the count of moves before it.
    pub notes: Vec<(usize, Note)>,
    pub facts: Facts,
    /// The moves in the words beside it.
    pub mentions: Vec<Run>,
    pub warning: Option<Warning>,
}

impl Draft {
    pub fn of_fault(fault: impl Into<Fault>) -> Self {
        Self { fault: Some(fault.into()), ..Self::default() }
    }

    pub fn of_moves(moves: String) -> Self {
        let (game, error) = mirror::play(&moves);
        Self { game, fault: error.map(Fault::from), moves, ..Self::default() }
    }

    /// How many moves it has before any fault.
    pub fn played(&self) -> usize {
        self.game.squares().len()
    }

    pub fn is_mirrored(&self) -> bool {
        !self.has_board && self.game.start() == mirror::START
    }

    /// Goes on with another's moves, as far as their fault, and takes all that it says.
    pub fn append(&mut self, more: Self) {
        if self.fault.is_none() {
            let played = self.played();
            self.notes.extend(more.notes.into_iter().map(|(ply, note)| (played + ply, note)));
            self.notes.truncate(MAX_NOTES + 1);
            self.fault = self.game.play_text(&more.moves).err().map(Fault::from);
        }
        self.facts.add_all(more.facts);
        self.mentions.extend(more.mentions);
        self.warning = self.warning.take().or(more.warning);
    }

    pub fn finish(self) -> Reading {
        let is_mirrored = self.is_mirrored();
        let Self { game, has_board, fault, notes, facts, mentions, warning, .. } = self;
        // Moves on a game's own line could be more of it.
        let loose = mentions
            .into_iter()
            .find(|run| run.is_joined || run.squares > 2 || run.fitting(&game) > 0);
        let fault = fault
            .or(loose.map(|run| Fault::LooseMoves { text: run.excerpt }))
            .or((!has_board && game.squares().is_empty()).then_some(Fault::NoMoves));
        let (details, comment) = facts.finish()?;
        // Most games are bare, and need not be played again.
        if notes.is_empty() && comment.is_empty() && !is_mirrored && warning.is_none() {
            return Record::plain(game, details).checked(fault);
        }
        let mut builder = Builder::new();
        (builder.details, builder.warnings) = (details, warning.into_iter().collect());
        if has_board {
            builder.set_start(game.start());
        }
        builder.notes().add_comment(&comment);
        let mut notes = notes.into_iter().peekable();
        for ply in 0..=game.squares().len() {
            let next = game.squares().get(ply).map(|&square| Move::Place(square));
            while let Some((_, note)) = notes.next_if(|(before, _)| *before == ply) {
                match (note, next) {
                    (Note::Pgn(text), _) => pgn::read_note(&text, &mut builder),
                    (Note::Comment(text), _) => builder.notes().add_comment(&text),
                    (Note::Mover(side), Some(chosen)) => builder.check_turn(side, chosen),
                    (Note::Mover(_), None) => {}
                }
            }
            next.into_iter().for_each(|chosen| builder.play(chosen));
        }
        fault.into_iter().for_each(|fault| builder.refuse(fault));
        builder.finish()
    }
}
