//! A table with a header, and a game in each row.

use std::iter;

use csv::{ReaderBuilder, StringRecord};

use super::{Field, game_in};
use crate::record::facts::{bare_key, known_name, names_moves};
use crate::record::plain::{Content, Kind};
use crate::record::text::{LINE_ENDS, first_line, is_blank, start_of};
use crate::record::{Fault, Reading};

/// Room for a header and the first rows.
const SAMPLE_BYTES: usize = 16 * 1024;
const LONGEST_KEY: usize = 60;

/// The delimiter, if the text starts with a header that has games below it.
pub fn delimiter(text: &str) -> Option<u8> {
    let sample = start_of(text, SAMPLE_BYTES);
    b"\t,;|".iter().copied().find(|&delimiter| {
        is_header(first_line(sample, SAMPLE_BYTES).split(char::from(delimiter)).collect()) && {
            let mut rows = rows(sample, delimiter).map(|(_, cells)| cells);
            let header = rows.next().unwrap_or_default();
            // One move to a cell is a transcript in columns.
            let has_moves = |field: &Field| field.is_game() && field.value.len() > 2;
            rows.take(10).any(|row| row.len() > 1 && fields(&header, &row).iter().any(has_moves))
        }
    })
}

fn is_header(keys: Vec<&str>) -> bool {
    let has = |name| keys.iter().any(|key| known_name(key) == Some(name));
    let is_key = |key: &&str| {
        key.len() <= LONGEST_KEY
            && key.split_whitespace().count() <= 3
            && Content::new(key).kind == Kind::Words
    };
    let is_board = |key: &str| ["board", "fen"].contains(&&*bare_key(key));
    keys.len() > 1
        && (keys.iter().any(|key| names_moves(key) || is_board(key))
            || has("Black") && has("White"))
        && keys.iter().all(is_key)
}

/// Each row's text and cells.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (&str, StringRecord)> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    iter::from_fn(move || {
        let (from, mut cells) = (reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut cells).ok().filter(|&is_read| is_read)?;
        Some((text[from..reader.position().byte() as usize].trim_matches(LINE_ENDS), cells))
    })
}

fn fields(header: &StringRecord, row: &StringRecord) -> Vec<Field> {
    let cells = header.iter().zip(row);
    cells
        .map(|(key, it)| Field::new(key.trim_matches(is_blank), it.trim_matches(is_blank)))
        .collect()
}

/// Each game, with its row.
pub fn games(text: &str, delimiter: u8) -> impl Iterator<Item = (&str, Reading)> {
    let mut rows = rows(text, delimiter);
    let header = rows.next().unwrap_or_default().1;
    rows.filter_map(move |(own, row)| Some((own, game(&header, &row, own)?)))
}

fn game(header: &StringRecord, row: &StringRecord, own: &str) -> Option<Reading> {
    let (named, found) = (header.len(), row.len());
    // Such a quote has taken in the rows below it.
    if own.contains(LINE_ENDS) && !own.matches('"').count().is_multiple_of(2) {
        return Some(Err(Fault::UnclosedQuote.into()));
    }
    if row.iter().skip(named).any(|cell| !cell.trim().is_empty()) {
        return Some(Err(Fault::RowLength { named, found }.into()));
    }
    if row == header || !own.contains(char::is_alphanumeric) {
        return None;
    }
    let first = bare_key(&row[0]);
    let is_total = ["total", "sum", "合計"].contains(&&*first);
    let is_footer = found < named && !first.starts_with(char::is_numeric);
    match game_in(&fields(header, row)) {
        Some(game) => Some(game.draft.finish()),
        None => (!is_total && !is_footer).then(|| Err(Fault::NoMoves.into())),
    }
}
