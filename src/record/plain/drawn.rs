//! Gathers a board that runs over several lines.

use super::board;
use super::diagram::Diagram;
use super::line::{Kind, Line};
use super::lines::Lines;
use crate::record::Fault;
use crate::rules::{NotationError, Side};

/// Eight rows and one too many, with a rule between each two.
const MOST_LINES: usize = 18;

/// So many rows, one below another, are an attempt at a drawn board.
const FEWEST_ROWS: usize = 4;

impl Lines<'_> {
    /// The places of the rows that run from `from`, up to nine.
    fn rows(&mut self, from: usize) -> Vec<usize> {
        let mut rows = Vec::new();
        for index in from..from + MOST_LINES {
            match self.peek(index) {
                Some(next) if next.line.is_rule && next.line.cells > 9 && index > from => {}
                Some(next) if next.row.is_some() && rows.len() < 9 => rows.push(index),
                _ => break,
            }
        }
        rows
    }

    /// Whether a board is drawn from this line down.
    pub fn starts_diagram(&mut self, index: usize) -> bool {
        let rows = self.rows(index);
        let is_filled = |&at: &usize| self.seen(at).row.as_ref().is_some_and(|row| !row.is_empty());
        let is_long_rule = |line: &Line| line.is_rule && line.cells > 9;
        rows.len() >= FEWEST_ROWS
            && rows.iter().any(is_filled)
            && !is_long_rule(&self.seen(index).line)
    }

    /// Whether this rule across the page is the empty start of a board that has been wrapped.
    pub fn starts_wrapped_board(&mut self, index: usize) -> bool {
        let (mut cells, mut is_ruled) = (0, true);
        for at in index..index + MOST_LINES {
            match self.peek(at).filter(|next| cells < 64 && next.line.kind == Kind::Board) {
                Some(next) => {
                    (cells, is_ruled) = (cells + next.line.cells, is_ruled && next.line.is_rule)
                }
                None => break,
            }
        }
        !is_ruled && (57..=65).contains(&cells)
    }

    /// Takes a drawn board, given the side to move that the line above it names.
    pub fn take_diagram(&mut self, above: Option<Side>) -> Option<Line> {
        let places = self.rows(0);
        let rows = places.iter().filter_map(|&at| self.seen(at).row.as_ref());
        let has_numbers = rows.clone().any(|row| row.has_numbers());
        // With a ninth row it is unclear which eight are the board.
        let has_more = places.get(8).is_some_and(|&at| !self.seen(at).after_blank);
        let diagram = Diagram::new(rows.take(8).collect())
            .filter(|diagram| !has_more || diagram.is_labelled || diagram.side.is_some());
        // Bare rows are left to be joined, which finds the cell that is wrong.
        if diagram.is_none() && !has_numbers && !has_more {
            return None;
        }
        let last = if diagram.is_some() { places[7] } else { *places.last()? };
        (0..=last).for_each(|_| drop(self.take()));
        let Some(diagram) = diagram else { return Some(Line::of_fault(Fault::BadDiagram)) };
        self.take_if(|next| next.line.is_rule && next.line.cells > 9);
        let (moves, fault) = diagram.moves();
        let mut line = if diagram.is_whole_game() {
            Line::of_moves(&moves)
        } else {
            let discs = diagram.discs();
            let is_over = board::position(&discs, Side::Black).board.is_over();
            let unsaid = above.or(is_over.then_some(Side::Black)).map(|side| (side, ""));
            let Some((side, rest)) = diagram.side.or_else(|| self.take_side()).or(unsaid) else {
                return Some(Line::of_fault(NotationError::NoSide.into()));
            };
            Line::of_position(board::position(&discs, side), &[&moves, " ", rest].concat())
        };
        line.fault = line.fault.or(fault);
        Some(line)
    }

    /// Joins a part of a board to the parts below it, and to the line with its side to move.
    pub fn wrapped_board(&mut self, first: &str, mut line: Line) -> Line {
        let (mut text, mut cells) = (String::from(first), line.cells.max(8));
        while cells < 64
            && let Some(next) = self.peek(0)
        {
            let more = board::count_cells(next.text);
            let is_part = next.line.kind == Kind::Board || more + cells >= 64;
            if !is_part || more + cells >= 72 || next.line.cells == 65 {
                break;
            }
            text.extend([" ", next.text]);
            cells += more.max(8);
            line = Line::new(&text);
            cells = cells.min(63).max(line.cells);
            self.take();
        }
        if line.cells == 64
            && line.fault.is_some()
            && let Some((side, rest)) = self.take_side()
        {
            line = Line::new(&format!("{text} {} {rest}", side.letter()));
        }
        if line.kind == Kind::Board { line } else { Line::of_fault(Fault::BadDiagram) }
    }
}

impl<'a> Lines<'a> {
    /// Takes a line such as `X` or `White to move`, and gives any text after that.
    fn take_side(&mut self) -> Option<(Side, &'a str)> {
        let text = self.peek(0)?.text.trim_end_matches([',', '"']);
        board::side(text, true).inspect(|_| drop(self.take()))
    }
}
