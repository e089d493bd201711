//! A board drawn a row to a line, with labels and notes beside it. One whose squares are numbered
//! is a score sheet.

use super::board::{self, cell, is_gap};
use crate::record::Fault;
use crate::record::text::offset;
use crate::rules::{Side, Square, fold};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// `X`, `O` or `-`.
    Disc(char),
    Number(u8),
}

/// The first cells of a line, each with the text after it.
pub struct Row<'a>(Vec<(Cell, &'a str)>);

/// Fewer cells than this make no row, even a bad one.
const FEWEST_CELLS: usize = 6;

fn circled(letter: char) -> Option<u8> {
    let series = [('①', '⑳', 1), ('㉑', '㉟', 21), ('㊱', '㊿', 36), ('❶', '❿', 1), ('⓫', '⓴', 11)];
    let (first, _, number) = series.into_iter().find(|it| (it.0..=it.1).contains(&letter))?;
    Some(number + (u32::from(letter) - u32::from(first)) as u8)
}

/// The cell that the text starts with, and the text after it.
fn take_cell(text: &str) -> Option<(Cell, &str)> {
    let mut letters = text.trim_start_matches(|c| is_gap(c) || "();".contains(c)).chars();
    let first = letters.next()?;
    if let Some(found) = circled(first).map(Cell::Number).or(cell(first).map(Cell::Disc)) {
        return Some((found, letters.as_str()));
    }
    let (mut number, mut rest) = (fold(first).to_digit(10)?, letters.as_str());
    if let Some(units) = letters.next().and_then(|digit| fold(digit).to_digit(10)) {
        (number, rest) = (10 * number + units, letters.as_str());
    }
    let found = if number == 0 { Cell::Disc('-') } else { Cell::Number(number as u8) };
    (number <= 64).then_some((found, rest))
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str) -> Option<Self> {
        let mut cells = Vec::new();
        // A spreadsheet's empty cell is an empty square.
        if let Some(delimiter) =
            ['\t', ',', ';', '|'].into_iter().find(|&it| line.matches(it).count() >= 7)
        {
            let line = line.trim_start_matches(' ').strip_prefix('|').unwrap_or(line);
            cells.extend(line.split(delimiter).take(10).map_while(|own| {
                let is_empty = |text: &str| text.chars().all(|c| is_gap(c) || c == ')');
                let whole = take_cell(own).filter(|(_, rest)| is_empty(rest)).map(|it| it.0);
                let found = whole.or(is_empty(own).then_some(Cell::Disc('-')))?;
                Some((found, &line[offset(line, own) + own.len()..]))
            }));
        }
        if cells.len() < 8 {
            cells = std::iter::successors(take_cell(line), |(_, rest)| take_cell(rest))
                .take(10)
                .collect();
        }
        (cells.len() >= FEWEST_CELLS).then_some(Self(cells))
    }

    pub fn has_numbers(&self) -> bool {
        self.0.iter().take(8).any(|(cell, _)| matches!(cell, Cell::Number(_)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|(cell, _)| *cell == Cell::Disc('-'))
    }

    fn label(&self) -> Option<u8> {
        match self.0[0].0 {
            Cell::Number(label @ 1..=8) => Some(label),
            _ => None,
        }
    }

    /// Its eight cells, and the note beside them.
    fn split(&self, number: u8, is_labelled: bool) -> Option<(Vec<Cell>, &'a str)> {
        let own = self.0.get(usize::from(is_labelled)..)?;
        let mut note = own.get(7)?.1;
        if let Some(&(Cell::Number(label), rest)) = own.get(8) {
            note = (label == number).then_some(rest)?;
        }
        let first_word = note.split(is_gap).find(|word| !word.is_empty()).unwrap_or("?");
        let is_longer = first_word.chars().all(|letter| cell(letter).is_some());
        let cells = own[..8].iter().map(|it| it.0).collect();
        (!is_longer || board::side(note, number == 8).is_some()).then_some((cells, note))
    }
}

pub struct Diagram<'a> {
    cells: Vec<Cell>,
    pub is_labelled: bool,
    /// The side to move, if a note gives it, and the text after that.
    pub side: Option<(Side, &'a str)>,
}

impl<'a> Diagram<'a> {
    pub fn new(mut rows: Vec<&Row<'a>>) -> Option<Self> {
        if rows.iter().map(|row| row.label()).eq((1..=8).rev().map(Some)) {
            rows.reverse();
        }
        let is_labelled = rows.iter().map(|row| row.label()).eq((1..=8).map(Some));
        let (mut cells, mut side) = (Vec::new(), None);
        for (number, row) in (1..).zip(rows) {
            let (own, note) = row.split(number, is_labelled)?;
            cells.extend(own);
            side = side.or(board::side(note, number == 8));
        }
        (cells.len() == 64).then_some(Self { cells, is_labelled, side })
    }

    /// As the rules write them, with a numbered square empty.
    pub fn discs(&self) -> String {
        self.cells
            .iter()
            .map(|cell| if let Cell::Disc(disc) = cell { *disc } else { '-' })
            .collect()
    }

    fn numbers(&self) -> impl Iterator<Item = (u8, Square)> + Clone {
        self.cells.iter().zip(0..).filter_map(|(cell, index)| match cell {
            Cell::Number(number) => Some((*number, Square::new(index)?)),
            Cell::Disc(_) => None,
        })
    }

    /// Whether it is a score sheet with no discs but the four that a game starts with.
    pub fn is_whole_game(&self) -> bool {
        let is_central = |index| [27, 28, 35, 36].contains(&index);
        self.numbers().next().is_some()
            && self.discs().bytes().enumerate().all(|(at, disc)| disc == b'-' || is_central(at))
    }

    /// The numbered squares in order, as far as a number that is missing or repeated.
    pub fn moves(&self) -> (String, Option<Fault>) {
        let numbers = self.numbers().map(|(number, _)| number);
        let first = if self.is_whole_game() { 1 } else { numbers.clone().min().unwrap_or(1) };
        let mut moves = String::new();
        for wanted in first..=numbers.max().unwrap_or(0) {
            let mut squares = self.numbers().filter(|(number, _)| *number == wanted);
            match (squares.next(), squares.next()) {
                (Some((_, square)), None) => moves += square.name(),
                _ => return (moves, Some(Fault::SheetNumber(wanted))),
            }
        }
        (moves, None)
    }
}
