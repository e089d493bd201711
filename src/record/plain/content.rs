//! Says what a line is, taken alone.

use super::caption::add_caption;
use super::cells;
use super::draft::Draft;
use super::runs::{Run, runs};
use super::words::{self, words};
use crate::record::date::is_date;
use crate::record::facts::names_moves;
use crate::record::text::{is_blank, is_result};
use crate::rules::{Game, MAX_TEXT_BYTES, Position};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// They may mention squares.
    #[default]
    Words,
    Moves,
    /// A board with any moves after it, or a part of one.
    Board,
    /// Cells that are all alike, which may only rule a line across the page.
    Rule,
}

#[derive(Default)]
pub struct Content {
    pub kind: Kind,
    /// The line read as a whole game.
    pub draft: Draft,
    /// How many squares its own moves name, legal or not.
    pub squares: usize,
    /// How many cells of a board it has, the side to move being one.
    pub cells: usize,
    /// Whether words come before its moves, and whether those make a sentence with them.
    pub has_lead: bool,
    pub is_in_sentence: bool,
}

impl Content {
    pub fn new(text: &str) -> Self {
        // A spreadsheet adds quotes and empty cells.
        let text = text.trim_matches(|c| is_blank(c) || matches!(c, '"' | ',' | ';'));
        if text.len() > MAX_TEXT_BYTES {
            return Self::of_moves(Draft::of_moves(text.into()));
        }
        // Above a signature. As a pass it need not have been written.
        if text == "--" {
            return Self::default();
        }
        let board = || Self::of_cells(text);
        Self::bare(text).or_else(board).unwrap_or_else(|| Self::of_words(text, false))
    }

    /// The line, with what `side` gives after it if it is a board that lacks its side to move.
    pub fn with_side(text: &str, side: impl FnOnce() -> String) -> Self {
        let content = Self::new(text);
        let side = (content.cells == 64 && content.draft.fault.is_some()).then(side);
        side.map_or(content, |side| Self::new(&format!("{text} {side}")))
    }

    pub fn of_moves(draft: Draft) -> Self {
        Self { kind: Kind::Moves, squares: draft.played(), draft, ..Self::default() }
    }

    /// A line that the rules read as it is, but for a result at its end. Most lines are.
    fn bare(line: &str) -> Option<Self> {
        let mut words = line.split(|c| is_blank(c) || c == ',');
        let (first, last) = (words.clone().next()?, words.next_back()?);
        // A star after cells is the side to move.
        let result = Some(last.trim_matches(['(', ')']))
            .filter(|word| is_result(word) && line.contains(char::is_numeric));
        let text = if result.is_some() { &line[..line.len() - last.len()] } else { line };
        let game: Game = text.parse().ok().filter(|_| !is_date(first) || first.len() <= 4)?;
        let has_board = game.start() != Position::OPENING || cells::leading(text).0.len() >= 64;
        // After a board's semicolon the rules pass over words as they do over ratings.
        let has_remark = text.split(';').skip(1).any(|it| !it.contains(':') && it.trim() != "");
        if has_board && has_remark || !has_board && game.squares().is_empty() && result.is_none() {
            return None;
        }
        let mut draft = Draft { game, has_board, moves: text.into(), ..Draft::default() };
        result.into_iter().for_each(|result| draft.facts.add("Result", result));
        let (kind, cells) = if has_board { (Kind::Board, 65) } else { (Kind::Moves, 0) };
        Some(Self { kind, cells, ..Self::of_moves(draft) })
    }

    fn of_cells(line: &str) -> Option<Self> {
        let found @ (before, cells, after) = &cells::find(line)?;
        let read = cells::read(found);
        let is_rule = read.is_err() && cells::is_rule(cells) && after.trim().is_empty();
        let kind = if is_rule { Kind::Rule } else { Kind::Board };
        let cells = if read.is_ok() { 65 } else { cells.len() };
        let mut draft = read.map_or_else(Draft::of_fault, |(game, rest)| after_board(game, rest));
        add_words(&mut draft, cells::side(before, false).map_or(before, |(_, rest)| rest));
        Some(Self { kind, draft, cells, ..Self::default() })
    }

    /// `is_known` says that the first moves among the words are a game's, however few they are.
    pub fn of_words(line: &str, is_known: bool) -> Self {
        let (mut words, mut notes, line) = words(line);
        let mut runs = runs(line, &mut words);
        let is_sure = is_known || words.iter().all(|word| word.kind != words::Kind::Text);
        // In `name=moves` the name may have squares of its own.
        let is_named = |run: &Run| line[..run.span.start].trim_end().ends_with(['=', '＝']);
        let own = (runs.iter().position(|run| is_named(run) && run.is_game()))
            // With no words to explain them, earlier moves are not just mentioned.
            .or(runs.first().filter(|first| is_sure && first.squares >= 2).map(|_| 0))
            .or_else(|| runs.iter().position(Run::is_game))
            .or((is_sure && !runs.is_empty()).then_some(0));
        let Some(own) = own else {
            notes.retain(|_| words.is_empty());
            let draft = Draft { notes, mentions: runs, ..Draft::default() };
            return Self { draft, ..Self::default() };
        };
        let (mentions, run) = (runs.split_off(own + 1), runs.swap_remove(own));
        let mut draft = Draft { mentions, notes: run.notes, ..Draft::of_moves(run.moves) };
        add_words(&mut draft, &line[..run.span.start]);
        add_words(&mut draft, line[run.span.end..].trim_start_matches(['?', '!']));
        let (has_lead, is_in_sentence) = (!run.starts_line, !run.is_set_off && !run.ends_line);
        Self { squares: run.squares, has_lead, is_in_sentence, ..Self::of_moves(draft) }
    }
}

/// A board, and what follows its side to move on its line.
fn after_board(game: Game, rest: &str) -> Draft {
    let (mut words, _, rest) = words(rest.trim_start_matches(|c| is_blank(c) || c == ']'));
    let has_text = words.iter().any(|word| word.kind == words::Kind::Text);
    let is_value = |text: &str| text.trim_start().starts_with(|c| "+-0123456789".contains(c));
    let after_colon = |run: &Run| rest[run.span.end..].strip_prefix(':');
    let is_rating = |run: &Run| run.squares <= 1 && after_colon(run).is_some_and(is_value);
    let (ratings, mentions): (Vec<_>, _) = runs(rest, &mut words).into_iter().partition(is_rating);
    let mut draft = Draft { game, has_board: true, mentions, ..Draft::default() };
    let value_end = |at: usize| rest[at..].find(';').map_or(rest.len(), |more| at + more);
    let mut end = ratings.last().map_or(0, |last| value_end(last.span.end));
    if draft.mentions.first().is_some_and(|run| run.is_set_off && (!has_text || run.squares > 1)) {
        let Run { span, moves, notes, .. } = draft.mentions.remove(0);
        draft.append(Draft { moves, notes, ..Draft::default() });
        end = span.end;
    }
    add_words(&mut draft, rest[end..].trim_matches(['{', '}']));
    draft
}

fn add_words(draft: &mut Draft, words: &str) {
    if !words.is_empty() {
        let left = add_caption(&mut draft.facts, words);
        draft.facts.add_comment(if names_moves(&left) { "" } else { &left });
    }
}
