//! What one line of a plain text could be, taken alone.

use crate::record::text::{LINE_ENDS, is_blank, is_result, uncommented};
use crate::rules::{Game, NotationError, Side};

/// A line that is more than a comment or a board's frame.
pub struct Line<'a> {
    /// Without its comment, its result and a row's labels.
    pub text: &'a str,
    /// The result at its end, if it has one.
    pub result: &'a str,
    pub after_blank: bool,
    /// The line read as a whole game.
    pub alone: Result<Game, NotationError>,
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut gap = false;
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(LINE_ENDS));
    lines.filter_map(move |line| {
        // A spreadsheet adds quotes and empty cells.
        let line = uncommented(line).trim_matches(|c| is_blank(c) || matches!(c, '"' | ',' | ';'));
        gap |= line.is_empty();
        (!line.is_empty() && !is_frame(line)).then(|| Line::new(line, std::mem::take(&mut gap)))
    })
}

/// Whether the line is the letters or a rule around a drawn board.
fn is_frame(line: &str) -> bool {
    let marks = line.chars().filter(|&c| !is_blank(c) && c != '|');
    marks.clone().map(|letter| letter.to_ascii_lowercase()).eq('a'..='h')
        || marks.clone().all(|mark| "+-=".contains(mark)) && line.contains(['+', '='])
}

/// How many discs were placed before the first fault.
pub fn moves_before(error: &NotationError) -> usize {
    match error {
        NotationError::NotAMove(number, _) | NotationError::Illegal(number, ..) => number - 1,
        _ => 0,
    }
}

impl<'a> Line<'a> {
    fn new(line: &'a str, after_blank: bool) -> Self {
        let bare = line.trim_matches(|c| is_blank(c) || matches!(c, '1'..='8' | '|'));
        if bare.len() < line.len() && !bare.contains(char::is_numeric) {
            let alone = bare.replace('|', "").parse();
            if alone == Err(NotationError::CellCount(8)) {
                return Self { text: bare, result: "", after_blank, alone };
            }
        }
        let last_word = line.rsplit(|c| is_blank(c) || c == ',').next().unwrap_or_default();
        // A star after cells is the side to move.
        let result = Some(last_word.trim_matches(['(', ')']))
            .filter(|word| is_result(word) && line.contains(char::is_numeric));
        let text = if result.is_some() { &line[..line.len() - last_word.len()] } else { line };
        Self { text, result: result.unwrap_or_default(), after_blank, alone: text.parse() }
    }

    /// How many cells it has, if it is only part of a board.
    pub fn cells(&self) -> Option<usize> {
        match self.alone {
            Err(NotationError::CellCount(count)) => Some(count),
            Err(NotationError::NoSide) => Some(64),
            Err(NotationError::BadCell(square, _)) => Some(square.index().max(8)),
            // A row with a slip among its first cells.
            Err(_) => {
                let marks = self.text.chars().filter(|&letter| !is_blank(letter));
                let cells = marks.clone().filter(|&mark| "XxOo*-.".contains(mark));
                (marks.count() == 8 && cells.count() >= 6).then_some(8)
            }
            Ok(_) => None,
        }
    }

    /// Whether it starts with a board, or with anything else that is too long for moves to be.
    pub fn is_board(&self) -> bool {
        let marks = self.text.chars().filter(|&letter| !is_blank(letter));
        self.cells().is_some() || marks.take(16).filter(|mark| !mark.is_numeric()).count() == 16
    }

    /// A line such as `X` or `White to move`, as the text that ends a board.
    pub fn side(&self) -> Option<String> {
        let text = self.text.to_ascii_lowercase();
        let named = [("black", Side::Black), ("white", Side::White)].into_iter();
        let shortened = named.fold(text, |text, (name, side)| {
            text.replacen(name, side.letter().encode_utf8(&mut [0]), 1)
        });
        let side = shortened.replacen("to move", "", 1).replacen("to play", "", 1);
        let first_word = side.split(|c| is_blank(c) || c == ';').next()?;
        (first_word.chars().count() == 1 && self.number().is_none()).then_some(side)
    }

    /// The move number that it starts with.
    pub fn number(&self) -> Option<&str> {
        let end = self.text.find(|letter: char| !letter.is_numeric()).unwrap_or(self.text.len());
        (end > 0).then(|| &self.text[..end])
    }

    /// Whether it starts with a move number that no game starts with.
    pub fn is_numbered_later(&self) -> bool {
        self.number().is_some_and(|number| !matches!(number, "1" | "01" | "１"))
    }

    /// How many of its moves are legal from the opening position.
    pub fn opening_moves(&self) -> usize {
        self.alone.as_ref().map_or_else(moves_before, |game| game.squares().len())
    }

    /// Whether it starts a game even where it follows a broken one.
    pub fn surely_starts_game(&self) -> bool {
        let set_off = !self.is_numbered_later() && (self.after_blank || self.number().is_some());
        self.is_board() || self.opening_moves() >= if set_off { 1 } else { 3 }
    }
}
