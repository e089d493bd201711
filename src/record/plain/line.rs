//! What one line of a plain text could be, taken alone.

use super::board::{self, Cells};
use super::caption::add_caption;
use super::mention::Mention;
use super::runs::{Run, runs};
use crate::record::date::is_date;
use crate::record::facts::{Facts, names_moves};
use crate::record::text::{is_blank, is_result, uncommented};
use crate::record::tree::Mark;
use crate::record::{Fault, Reading, mirror};
use crate::rules::{Game, MAX_TEXT_BYTES, Position, Side, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// They may mention squares.
    Words,
    Moves,
    /// A board with any moves after it, or a part of one.
    Board,
}

pub struct Line {
    pub kind: Kind,
    /// The line read as a whole game, as far as its fault. It may start with the colours swapped.
    pub game: Game,
    pub fault: Option<Fault>,
    /// Its moves as the rules read them, and how many squares they name.
    pub moves: String,
    pub squares: usize,
    /// How many cells of a board it has, and whether they only rule a line across the page.
    pub cells: usize,
    pub is_rule: bool,
    /// Whether words come before its moves, and whether those make a sentence with them.
    pub has_lead: bool,
    pub is_in_sentence: bool,
    pub facts: Facts,
    marks: Vec<(Square, Mark)>,
    /// The runs of moves in its words, after any that are its own.
    mentions: Vec<Mention>,
}

impl Line {
    fn of_kind(kind: Kind, game: Game) -> Self {
        let (fault, moves, squares, cells, facts, marks, mentions) = Default::default();
        let (is_rule, has_lead, is_in_sentence) = Default::default();
        Self {
            kind,
            game,
            fault,
            moves,
            squares,
            cells,
            is_rule,
            has_lead,
            is_in_sentence,
            facts,
            marks,
            mentions,
        }
    }

    pub fn words() -> Self {
        Self::of_kind(Kind::Words, Game::default())
    }

    /// A board or a game that cannot be read at all.
    pub fn of_fault(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::of_kind(Kind::Board, Game::default()) }
    }

    /// A transcript, as the rules read it.
    pub fn of_moves(moves: &str) -> Self {
        let (game, error) = mirror::play(moves);
        let squares = game.squares().len();
        Self {
            fault: error.map(Fault::from),
            moves: moves.into(),
            squares,
            ..Self::of_kind(Kind::Moves, game)
        }
    }

    pub fn new(text: &str) -> Self {
        // A spreadsheet adds quotes and empty cells.
        let text = text.trim_matches(|c| is_blank(c) || matches!(c, '"' | ',' | ';'));
        if text.len() > MAX_TEXT_BYTES {
            return Self::of_moves(text);
        }
        // Above a signature. As a pass it need not have been written.
        if text == "--" {
            return Self::words();
        }
        Self::clean(text).unwrap_or_else(|| match board::find(uncommented(text)) {
            Some(cells) => Self::of_cells(&cells),
            None => Self::among_words(text),
        })
    }

    /// A line that the rules read as it is, but for a result at its end.
    fn clean(line: &str) -> Option<Self> {
        let mut words = line.split(|c| is_blank(c) || c == ',');
        let (first, last) = (words.clone().next()?, words.next_back()?);
        // A star after cells is the side to move.
        let result = Some(last.trim_matches(['(', ')']))
            .filter(|word| is_result(word) && line.contains(char::is_numeric));
        let text = if result.is_some() { &line[..line.len() - last.len()] } else { line };
        let game: Game = text.parse().ok().filter(|_| !is_date(first) || first.len() <= 4)?;
        let is_board = game.start() != Position::OPENING || board::count_cells(text) >= 64;
        if !is_board && game.squares().is_empty() && result.is_none() && !text.ends_with('.') {
            return None;
        }
        let (kind, cells) = if is_board { (Kind::Board, 65) } else { (Kind::Moves, 0) };
        let squares = game.squares().len();
        let mut line = Self { cells, squares, moves: text.into(), ..Self::of_kind(kind, game) };
        if let Some(result) = result {
            line.facts.add("Result", result);
        }
        Some(line)
    }

    fn of_cells(found: &Cells) -> Self {
        let mut line = match found.read() {
            Ok((position, rest)) => Self::of_position(position, rest),
            Err(error) => Self::of_fault(error.into()),
        };
        line.cells = found.cells.len();
        // Without a side it can still be known as the board that a game ends on.
        if line.cells == 64 && line.fault.is_some() {
            line.game = Game::new(board::position(&found.cells, Side::Black));
        }
        line.is_rule =
            line.fault.is_some() && found.after.trim().is_empty() && board::is_rule(&found.cells);
        line.add_words(board::side(found.before, false).map_or(found.before, |(_, rest)| rest));
        line
    }

    /// A board, and what follows it on its line.
    pub fn of_position(start: Position, rest: &str) -> Self {
        let rest = rest.trim_start_matches(|c| is_blank(c) || c == ']');
        if let Ok(game) = format!("{start} {rest}").parse() {
            return Self { cells: 65, ..Self::of_kind(Kind::Board, game) };
        }
        let mut line = Self { cells: 65, ..Self::of_kind(Kind::Board, Game::new(start)) };
        let (runs, has_words, rest) = runs(rest);
        let is_rating = |run: &Run| run.squares == 1 && rest[run.span.end..].starts_with(':');
        line.mentions = runs
            .into_iter()
            .filter(|run| !is_rating(run))
            .map(|run| Mention::new(rest, run))
            .collect();
        let is_played =
            |first: &Mention| first.is_set_off(rest) && (!has_words || first.run.squares > 1);
        if line.mentions.first().is_some_and(is_played) {
            let run = line.mentions.remove(0).run;
            line.play_on(Self { moves: run.moves, marks: run.marks, ..Self::words() });
            line.add_words(&rest[run.span.end..]);
        } else {
            line.add_words(rest);
        }
        line
    }

    fn among_words(text: &str) -> Self {
        let (runs, has_words, text) = runs(text);
        let mut mentions: Vec<_> = runs.into_iter().map(|run| Mention::new(text, run)).collect();
        let own = mentions.iter().position(|mention| mention.is_game(text));
        let Some(at) = own.or((!has_words && !mentions.is_empty()).then_some(0)) else {
            return Self { mentions, ..Self::words() };
        };
        // With no words to explain them, earlier moves are not just mentioned.
        let at = if has_words || mentions[0].run.squares < 2 { at } else { 0 };
        let later = mentions.split_off(at + 1);
        Self { mentions: later, ..Self::of_run(text, mentions.swap_remove(at)) }
    }

    fn of_run(text: &str, own: Mention) -> Self {
        let is_in_sentence = !own.is_set_off(text) && !own.ends_line;
        let Run { span, moves, squares, mut marks, .. } = own.run;
        let (before, after) = (&text[..span.start], &text[span.end..]);
        // A sentence's own question mark.
        if !own.starts_line && marks.len() == 1 && after.starts_with(['?', '!']) {
            marks.clear();
        }
        let has_lead = !own.starts_line;
        let mut line = Self { squares, marks, has_lead, is_in_sentence, ..Self::of_moves(&moves) };
        line.add_words(before);
        line.add_words(after.trim_start_matches(['?', '!']));
        line
    }

    fn add_words(&mut self, words: &str) {
        if !words.is_empty() {
            let left = add_caption(&mut self.facts, words);
            self.facts.add_comment(if names_moves(&left) { "" } else { &left });
        }
    }

    /// The line as the moves that it mentions first, where it is known to be more than words.
    pub fn insisted(mut self) -> Self {
        if self.kind != Kind::Words || self.mentions.is_empty() {
            return self;
        }
        let Run { moves, squares, marks, .. } = self.mentions.remove(0).run;
        Self { squares, marks, mentions: self.mentions, ..Self::of_moves(&moves) }
    }

    /// The line as a game from the usual start, whatever its first move.
    pub fn unmirrored(mut self) -> Self {
        self.game = Game::default();
        self.fault = self.game.play_text(&self.moves).err().map(Fault::from);
        self
    }

    /// Its moves or, in words, the first that they mention.
    pub fn moves_or_mention(&self) -> &str {
        let first = self.mentions.first().filter(|_| self.kind == Kind::Words);
        first.map_or(&self.moves, |first| &first.run.moves)
    }

    /// Whether its words end with a move that could be the game's next.
    pub fn ends_in_move(&self, game: &Game) -> bool {
        self.mentions.last().is_some_and(|last| last.ends_line && last.fitting(game) > 0)
    }

    /// Whether words that start with a piece of a transcript are the wrapped end of this game.
    pub fn ends(&self, game: &Game) -> bool {
        self.kind == Kind::Words
            && self.mentions.first().is_some_and(|first| {
                first.starts_line && first.run.is_joined && first.fitting(game) == first.run.squares
            })
    }

    /// How many of its moves are legal from its own start.
    pub fn played(&self) -> usize {
        self.game.squares().len()
    }

    pub fn is_mirrored(&self) -> bool {
        self.kind == Kind::Moves && self.game.start() == mirror::START
    }

    pub fn has_result(&self) -> bool {
        self.facts.get("Result").is_some()
    }

    /// Plays another line's moves on from this one's, as far as their fault.
    pub fn play_on(&mut self, more: Self) {
        if self.fault.is_none() {
            self.fault = self.game.play_text(&more.moves).err().map(Fault::from);
        }
        self.facts.add_all(more.facts);
        self.marks.extend(more.marks);
        self.mentions.extend(more.mentions);
    }

    /// The game that starts with this board or opening, and has the other line's moves.
    pub fn followed_by(mut self, moves: Self) -> Self {
        let end = self.game.position();
        // The moves may be the whole game already, with the opening in them or the board as their end.
        let is_whole = match self.kind {
            Kind::Board => moves.fault.is_none() && moves.game.position().cells() == end.cells(),
            _ => moves.game.squares().starts_with(self.game.squares()),
        };
        if is_whole && (self.fault.is_none() || self.cells == 64) {
            return moves;
        }
        self.play_on(moves);
        self
    }

    /// The first squares that its words mention.
    pub fn mention(&self) -> Option<&str> {
        self.mentions.iter().find(|it| it.run.squares > 0).map(|first| &*first.text)
    }

    /// A fault, if this line of words has moves that could be more of the game.
    pub fn loose_moves(&self, game: &Game, is_adjacent: bool, is_numbered: bool) -> Option<Fault> {
        let could_be = |mention: &&Mention| {
            mention.could_follow_below(game, is_adjacent)
                || is_adjacent && is_numbered && mention.run.squares > 0
        };
        self.mentions.iter().find(could_be).map(|mention| Fault::LooseMoves(mention.text.clone()))
    }

    /// The game of this line, with all that has been played on from it.
    pub fn reading(self) -> Reading {
        let Self { kind, mut game, fault, facts, mut marks, mentions, .. } = self;
        let loose = mentions.into_iter().find(|mention| mention.could_follow_beside(&game));
        let is_empty = kind == Kind::Moves && game.squares().is_empty();
        let fault = fault
            .or(loose.map(|mention| Fault::LooseMoves(mention.text)))
            .or(is_empty.then_some(Fault::NoMoves));
        if kind == Kind::Moves && game.start() == mirror::START {
            game = mirror::usual(game);
            marks.iter_mut().for_each(|(square, _)| *square = mirror::square(*square));
        }
        let mut record = facts.reading(game, fault)?;
        for (square, mark) in marks {
            let place = record.tree.main_line().find(|(played, _)| *played == square);
            place.into_iter().for_each(|(_, at)| record.tree.notes_mut(at).add_mark(mark));
        }
        Ok(record)
    }
}
