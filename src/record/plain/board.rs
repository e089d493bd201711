//! Finds a board's cells in a line, in any alphabet or as FEN, and the side to move.

use crate::record::text::{is_blank, offset};
use crate::rules::{Game, NotationError, Position, Side, Square, fold};

/// Cells that follow one another in a line.
pub struct Cells<'a> {
    pub before: &'a str,
    /// As `X`, `O` and `-`. A 65th is the side to move.
    pub cells: String,
    pub after: &'a str,
}

/// A cell as the rules write it.
pub fn cell(letter: char) -> Option<char> {
    match (letter, fold(letter)) {
        (_, 'x' | 'b' | '*' | '●' | '⚫' | '⬤') => Some('X'),
        (_, 'o' | 'w' | '○' | '◯' | '〇' | '⚪') => Some('O'),
        ('＋', _) | (_, '-' | '.' | '・' | '･' | '·' | '□' | '🟩') => Some('-'),
        _ => None,
    }
}

/// What may stand between cells.
pub fn is_gap(letter: char) -> bool {
    is_blank(letter)
        || matches!(fold(letter), ' ' | '|' | '/' | '"' | '│' | '┃' | '\u{fe0e}' | '\u{fe0f}')
}

/// The cells that the text starts with, and the text after them. No part of a word is a cell.
fn leading(text: &str) -> (String, &str) {
    let (mut cells, mut rest) = (String::new(), text);
    loop {
        let from = rest.trim_start_matches(is_gap);
        let letters =
            from.find(|letter: char| !fold(letter).is_ascii_alphabetic()).unwrap_or(from.len());
        let mut word = &from[..letters.max(from.chars().next().map_or(0, char::len_utf8))];
        // The last letter may be a move's.
        if letters > 0 && from[letters..].starts_with(char::is_numeric) {
            word = word.strip_suffix(|letter| ('a'..='h').contains(&fold(letter))).unwrap_or(word);
        }
        match word.chars().map(cell).collect::<Option<String>>() {
            Some(more) if !more.is_empty() => cells += &more,
            _ => return (cells, rest),
        }
        rest = &from[word.len()..];
    }
}

/// How many cells the text starts with.
pub fn count_cells(text: &str) -> usize {
    leading(text).0.len()
}

/// Whether the cells are all alike, as in a line ruled across a page.
pub fn is_rule(cells: &str) -> bool {
    cells.bytes().all(|cell| cell == cells.as_bytes()[0])
}

/// A board anywhere in the line, or the part of one that is all of the line.
pub fn find(line: &str) -> Option<Cells<'_>> {
    if let Some(found) = line.split(|c| is_blank(c) || c == '"').find_map(|word| fen(line, word)) {
        return Some(found);
    }
    let marks = line.chars().filter(|&letter| !is_gap(letter));
    let (count, strays) =
        (marks.clone().count(), marks.filter(|&mark| cell(mark).is_none()).count());
    let (cells, after) = leading(line);
    // No board has the letters of `wow` and `Bob` together.
    let is_word = line.contains(['o', 'O']) && line.contains(['b', 'B', 'w', 'W']);
    let is_all = count >= 8 && strays <= 2 && !is_word && !line.contains(char::is_numeric);
    if is_all || cells.len() >= 32 && !is_rule(&cells) {
        return Some(Cells { before: "", cells, after });
    }
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (cells, after) = leading(rest);
        if cells.len() >= 32 && !is_rule(&cells) {
            return Some(Cells { before: &line[..offset(line, rest)], cells, after });
        }
        let word = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        rest =
            [after, word, &rest[first.len_utf8()..]].into_iter().min_by_key(|rest| rest.len())?;
        rest = rest.trim_start_matches(is_gap);
    }
    None
}

/// Edax's FEN runs from row 8 to row 1, with `p` for Black and `P` for White.
fn fen<'a>(line: &'a str, word: &'a str) -> Option<Cells<'a>> {
    let is_fen = word.matches('/').count() == 7 && word.chars().all(|c| "pP12345678/".contains(c));
    if !is_fen || !word.contains(['p', 'P']) {
        return None;
    }
    let cells_of = |letter: char| match letter.to_digit(10) {
        Some(count) => "-".repeat(count as usize),
        None => if letter == 'p' { "X" } else { "O" }.into(),
    };
    let rows: Vec<String> =
        word.rsplit('/').map(|row| row.chars().map(cells_of).collect()).collect();
    let (before, mut after) =
        (&line[..offset(line, word)], &line[offset(line, word) + word.len()..]);
    let mut cells = rows.concat();
    if rows.iter().any(|row| row.len() != 8) {
        return None;
    }
    if let Some(rest) = after.strip_prefix(" b").or(after.strip_prefix(" w")) {
        cells.push(if after.starts_with(" b") { 'X' } else { 'O' });
        after = rest.trim_start_matches(|mark: char| " -".contains(mark) || mark.is_ascii_digit());
    }
    Some(Cells { before, cells, after })
}

/// The text after `prefix`, which is in small letters, in any case and width.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut letters = text.trim_start_matches(is_gap).chars();
    prefix
        .chars()
        .all(|wanted| letters.next().map(fold) == Some(wanted))
        .then_some(letters.as_str())
}

fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| after(text, prefix))
}

const TO_MOVE: [&str; 7] = ["to move", "to play", "'s turn", "'s move", "の番", "番", "先"];

/// The side that the text starts by giving the move to, and the text after that. A side's name
/// must say so, as in `White to move` or `Turn: O`, unless `is_expected`.
pub fn side(text: &str, is_expected: bool) -> Option<(Side, &str)> {
    let labelled = after_any(text, &["turn:", "to move:", "side to move:", "手番:"]);
    let text = labelled.unwrap_or(text).trim_start_matches(|c| is_gap(c) || c == '(');
    let first = text.chars().next()?;
    let (side, rest) = match (after_any(text, &["black", "黒"]), after_any(text, &["white", "白"]))
    {
        (Some(rest), _) => (Side::Black, rest),
        (_, Some(rest)) => (Side::White, rest),
        _ => (side_of(cell(first)?)?, &text[first.len_utf8()..]),
    };
    let mut next = rest.trim_start_matches(is_gap).chars().map(fold);
    let is_alone = match (next.next(), next.next()) {
        (None | Some(';' | ']' | ')'), _) | (Some('1'), Some('.')) => true,
        (Some(letter), digit) => digit.and_then(|digit| Square::from_name(letter, digit)).is_some(),
    };
    // `黒番: name` names a player.
    let phrase =
        after_any(rest, &TO_MOVE).filter(|rest| first.is_ascii() || after(rest, ":").is_none());
    Some((side, phrase.or((is_alone && (is_expected || labelled.is_some())).then_some(rest))?))
}

fn side_of(cell: char) -> Option<Side> {
    [Side::Black, Side::White].into_iter().find(|side| side.letter() == cell)
}

pub fn position(cells: &str, side: Side) -> Position {
    let discs = |disc| {
        cells
            .bytes()
            .take(64)
            .enumerate()
            .fold(0, |set, (at, cell)| set | u64::from(cell == disc) << at)
    };
    Position::from_colours(discs(b'X'), discs(b'O'), side)
}

impl<'a> Cells<'a> {
    /// The position, and the text after its side to move.
    pub fn read(&self) -> Result<(Position, &'a str), NotationError> {
        let Self { before, cells, after: rest } = self;
        // A dash or a full stop may follow the board, and a pass its side.
        let extra =
            cells.get(64..).filter(|extra| extra.len() <= 3).map(|it| it.trim_end_matches('-'));
        let found = match extra {
            Some("") => {
                side(rest, cells.len() == 64).or(side(before, false).map(|it| (it.0, *rest)))
            }
            Some(letter) if letter.len() == 1 => letter
                .chars()
                .find_map(side_of)
                .map(|side| (side, after_any(rest, &TO_MOVE).unwrap_or(rest))),
            _ => None,
        };
        if let Some((side, rest)) = found {
            return Ok((position(cells, side), rest));
        }
        let stray = rest.trim_start_matches(is_gap).chars().next();
        let is_slip =
            !leading(rest.trim_start_matches(|c| Some(c) == stray || is_gap(c))).0.is_empty();
        match (Square::new(cells.len().min(64) as u8), stray) {
            (Some(square), Some(letter)) if is_slip => Err(NotationError::BadCell(square, letter)),
            _ => Err(cells.parse::<Game>().err().unwrap_or(NotationError::CellCount(cells.len()))),
        }
    }
}
