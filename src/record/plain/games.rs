//! Gathers lines into games. Nothing marks where one ends, so the rules decide: a line belongs to
//! the game above it if its moves can be played there.

use std::{iter, mem};

use itertools::peek_nth;

use super::caption::Paragraph;
use super::content::{Content, Kind};
use super::draft::Draft;
use super::drawn::whole_boards;
use super::lines::{Line, Lines};
use super::runs::fitting;
use crate::record::{Fault, Reading};
use crate::rules::{Game, NotationError};

/// More than a game fills with each move, pass and number on a line of its own.
const MOST_LINES: usize = 256;

/// So many lines in a row that start no game are the rest of one.
const STRAY_LINES: usize = 4;

/// Each game, with the text that it starts at.
pub fn games(text: &str) -> impl Iterator<Item = (&str, Reading)> {
    let (lines, above) =
        (peek_nth(Box::new(whole_boards(text)) as Box<dyn Iterator<Item = _>>), Draft::default());
    let mut reader = Reader { lines, above, names_lead: false, was_mirrored: None };
    reader.paragraphs(None);
    reader.names_lead = reader.above.facts.names_a_player();
    let mut games = iter::from_fn(move || reader.game()).peekable();
    let mut previous = Game::default();
    iter::from_fn(move || {
        loop {
            let (at, Content { draft, is_in_sentence, .. }) = games.next()?;
            // A sentence may quote how the game above or below it opens.
            let next = games.peek().map(|it| &it.1).filter(|next| !next.is_in_sentence);
            let opens = |other: &Game| other.squares().starts_with(draft.game.squares());
            if !is_in_sentence {
                previous.clone_from(&draft.game);
            } else if draft.fault.is_none()
                && !draft.facts.names_a_player()
                && (opens(&previous) || next.is_some_and(|next| opens(&next.draft.game)))
            {
                continue;
            }
            return Some((at, draft.finish()));
        }
    })
}

/// What the lines of moves below a game's first are to it.
#[derive(PartialEq)]
enum Later {
    /// They can be played on from it, but each could be a game of its own too.
    Either,
    Wrapped,
    /// They belong to it, and the last has a mistake.
    Broken,
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// What the words above the next game say of it.
    above: Draft,
    /// Whether names come above their games in this text, as they did for the first.
    names_lead: bool,
    /// Whether the game before was mirrored, if there was one.
    was_mirrored: Option<bool>,
}

impl<'a> Reader<'a> {
    fn game(&mut self) -> Option<(&'a str, Content)> {
        let mut first = self.lines.next()?;
        let draft = &mut first.content.draft;
        // Below a usual game, a stray `d6` is a piece of that one and not a mirrored game.
        if self.was_mirrored == Some(false) && opening_moves(draft) == 0 && draft.is_mirrored() {
            draft.game = Game::default();
            draft.fault = draft.game.play_text(&draft.moves).err().map(Fault::from);
        }
        if draft.fault.is_none() {
            self.add_later_lines(&mut first);
        } else if self.is_mid_game() {
            self.skip_game();
        }
        let (draft, above) = (&mut first.content.draft, mem::take(&mut self.above));
        draft.notes.splice(..0, above.notes);
        draft.facts.add_all(above.facts);
        self.was_mirrored = Some(draft.is_mirrored());
        self.paragraphs(Some(draft));
        Some((first.at, first.content))
    }

    /// Reads the words up to the next game. A paragraph belongs to the one game that it touches.
    fn paragraphs(&mut self, mut last: Option<&mut Draft>) {
        while let Some(first) = self.lines.next_if(Line::is_words) {
            let (touches_last, mut paragraph) = (!first.after_blank, Paragraph::default());
            let more = || self.lines.next_if(|line| line.is_words() && !line.after_blank);
            for line in iter::once(first).chain(iter::from_fn(more)) {
                if let Some(last) = last.as_deref_mut().filter(|last| last.fault.is_none()) {
                    last.fault = line.loose_moves(&last.game);
                }
                paragraph.add(line);
            }
            let is_next = self.lines.peek().is_some_and(|next| match !next.after_blank {
                touches_next if touches_next == touches_last => self.names_lead,
                touches_next => touches_next,
            });
            let owner = last.as_deref_mut().filter(|_| !is_next).unwrap_or(&mut self.above);
            owner.append(paragraph.finish());
        }
    }

    fn add_later_lines(&mut self, first: &mut Line) {
        let (count, later) = self.later_lines(first);
        // Among other games, or with a blank line between them, lines that could be games are.
        let is_doubtful = count > 0 && later == Later::Either;
        let mut is_alone = || {
            self.was_mirrored.is_none()
                && self.lines.peek().is_some_and(|next| !next.after_blank)
                && (count..MOST_LINES).all(|at| self.lines.peek_nth(at).is_none_or(Line::is_words))
        };
        if is_doubtful && !is_alone() {
            return;
        }
        let (draft, mut last_squares) = (&mut first.content.draft, 0);
        for line in self.lines.by_ref().take(count) {
            last_squares = line.content.squares;
            if !line.is_words() {
                draft.append(line.content.draft);
            } else if is_wrapped_end(&line, &draft.game) {
                draft.append(Content::of_words(&line.text, true).draft);
            } else {
                let mut paragraph = Paragraph::default();
                paragraph.add(line);
                draft.append(paragraph.finish());
            }
        }
        // A message that is wrapped ends in a shorter line.
        let is_message = first.is_quoted || first.after_words || first.content.has_lead;
        if is_doubtful && !(is_message && last_squares < first.content.squares) {
            first.content.draft = Draft::of_fault(Fault::OneOrSeveral);
        } else if later == Later::Broken {
            self.skip_game();
        }
    }

    /// How many of the next lines could carry a game on, and what they are to it.
    fn later_lines(&mut self, first: &Line) -> (usize, Later) {
        let start = &first.content.draft;
        let (mut game, mut count, mut later) = (start.game.clone(), 0, Later::Either);
        let mut result = start.facts.get("Result").map(drop);
        for at in 0..MOST_LINES {
            let Some(line) = self.lines.peek_nth(at).filter(|_| result.is_none()) else { break };
            let own = &line.content.draft;
            let moves = match line.content.kind {
                Kind::Words if is_wrapped_end(line, &game) => &own.mentions[0].moves,
                Kind::Words if line.loose_moves(&game).is_none() => continue,
                Kind::Moves if !line.content.has_lead => &own.moves,
                _ => break,
            };
            // In a list whose games are numbered, a number is no sign of a later move.
            let is_game = (own.fault.is_none() && own.played() > 0)
                && (start.is_mirrored() || !own.is_mirrored())
                && (first.is_numbered_later() || !line.is_numbered_later());
            let mut longer = game.clone();
            if is_game && at > count {
                break;
            } else if longer.play_text(moves).is_ok() {
                if !is_game || start.has_board && !line.after_blank {
                    later = Later::Wrapped;
                }
                (game, count, result) = (longer, at + 1, own.facts.get("Result").map(drop));
                continue;
            }
            // It cannot be played on, so it is a mistake in this game, or the next game.
            let (fitting, opening) = (fitting(&game, moves), opening_moves(own));
            let is_apart =
                game.position().board.is_over() || opening > fitting && starts_game(line);
            let runs_on =
                later == Later::Wrapped && (line.is_numbered_later() || line.is_adjacent());
            if !is_apart && (fitting >= opening.max(1) || runs_on || at == 0 && self.is_mid_game())
            {
                return (at + 1, Later::Broken);
            }
            break;
        }
        (count, later)
    }

    /// Whether the next lines look like the middle of a game.
    fn is_mid_game(&mut self) -> bool {
        let is_stray = |line: &Line| match &line.content.draft {
            _ if starts_game(line) => false,
            Draft { fault: Some(Fault::Notation(NotationError::Illegal(..))), .. } => true,
            draft => draft.is_mirrored(),
        };
        self.lines.peek().is_some_and(|line| {
            let Content { kind, draft, .. } = &line.content;
            *kind == Kind::Moves && line.is_numbered_later() && opening_moves(draft) < 2
        }) || (0..STRAY_LINES).all(|at| self.lines.peek_nth(at).is_some_and(is_stray))
    }

    fn skip_game(&mut self) {
        let is_more = |line: &Line| line.content.kind == Kind::Moves && !starts_game(line);
        while self.lines.next_if(is_more).is_some() {}
    }
}

/// Whether words start with a piece of a transcript that is the end of this game.
fn is_wrapped_end(line: &Line, game: &Game) -> bool {
    let first = line.content.draft.mentions.first().filter(|_| line.is_adjacent());
    first.is_some_and(|run| run.starts_line && run.is_joined && run.fitting(game) == run.squares)
}

/// How many of its moves are legal from the opening position. Mirrored, a few fit by chance.
fn opening_moves(draft: &Draft) -> usize {
    if draft.is_mirrored() && draft.played() < 3 { 0 } else { draft.played() }
}

/// Whether the line starts a game even where it follows a broken one.
fn starts_game(line: &Line) -> bool {
    let is_set_off =
        !(line.is_adjacent() && line.number().0.is_empty() || line.is_numbered_later());
    line.content.kind == Kind::Board
        || line.content.has_lead
        || opening_moves(&line.content.draft) >= if is_set_off { 1 } else { 3 }
}
