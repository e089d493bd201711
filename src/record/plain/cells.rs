//! Finds a board's cells in a line, in any alphabet or as FEN, and the side to move.

use crate::record::text::{is_blank, offset, uncommented};
use crate::rules::{Game, NotationError, Square, fold};

/// The text before a board, its cells as `X`, `O` and `-`, and the text after them. A 65th cell is
/// the side to move.
type Found<'a> = (&'a str, String, &'a str);

/// A cell as the rules write it.
pub fn cell(letter: char) -> Option<char> {
    match (letter, fold(letter)) {
        (_, 'x' | 'b' | '*' | '#' | '●' | '⚫' | '⬤') => Some('X'),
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
pub fn leading(text: &str) -> (String, &str) {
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

/// Whether the cells are all alike, as in a line ruled across a page.
pub fn is_rule(cells: &str) -> bool {
    cells.bytes().all(|cell| cell == cells.as_bytes()[0])
}

/// A board anywhere in the line, or the part of one that is all of the line.
pub fn find(line: &str) -> Option<Found<'_>> {
    // `#` is a black disc only where nothing else is.
    let has_hashes = !uncommented(line).contains(['X', 'x', '*', 'B', 'b']) && line.contains('#');
    let line = if has_hashes && leading(line).0.len() >= 8 { line } else { uncommented(line) };
    if let Some(found) = line.split(|c| is_blank(c) || c == '"').find_map(|word| fen(line, word)) {
        return Some(found);
    }
    let marks = line.chars().filter(|&letter| !is_gap(letter));
    // No board has the letters of `wow` and `Bob` together.
    let is_word = line.contains(['o', 'O']) && line.contains(['b', 'B', 'w', 'W']);
    let is_all = marks.clone().count() >= 8
        && marks.filter(|&mark| cell(mark).is_none()).count() <= 2
        && !(is_word || line.contains(char::is_numeric));
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (cells, after) = leading(rest);
        if is_all || cells.len() >= 32 && !is_rule(&cells) {
            return Some((&line[..offset(line, rest)], cells, after));
        }
        let word = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let next = [after, word, &rest[first.len_utf8()..]].into_iter().min_by_key(|it| it.len());
        rest = next?.trim_start_matches(is_gap);
    }
    None
}

/// Edax's FEN runs from row 8 to row 1, with `p` for Black. PlayStrategy's, which is known by its
/// pocket of discs in brackets, runs from row 1, with `P` and `w` for Black as the first player.
fn fen<'a>(line: &'a str, word: &'a str) -> Option<Found<'a>> {
    let (board, pocket) = word.split_once('[').map_or((word, None), |(it, rest)| (it, Some(rest)));
    if board.matches('/').count() != 7 || !board.contains(['p', 'P']) {
        return None;
    }
    let disc = |is_small: bool| if is_small == pocket.is_none() { "X" } else { "O" };
    let cells_of = |letter: char| match letter {
        'p' | 'P' => Some(disc(letter == 'p').into()),
        _ => letter.to_digit(9).map(|count| "-".repeat(count as usize)),
    };
    let row = |row: &str| row.chars().map(cells_of).collect::<Option<String>>();
    let rows = board.split('/').map(|text| row(text).filter(|cells| cells.len() == 8));
    let mut rows: Vec<_> = rows.collect::<Option<_>>()?;
    if pocket.is_none() {
        rows.reverse();
    }
    let (mut cells, (before, from)) = (rows.concat(), line.split_at(offset(line, word)));
    let mut after = &from[word.len()..];
    if let Some(rest) = after.strip_prefix(" b").or(after.strip_prefix(" w")) {
        cells += disc(after.starts_with(" b"));
        after = rest.trim_start_matches(|mark: char| " -".contains(mark) || mark.is_ascii_digit());
    }
    Some((before, cells, after))
}

/// The text after one of the prefixes, which are in small letters, in any case and width.
fn after<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| {
        let mut letters = text.trim_start_matches(is_gap).chars();
        let agrees = prefix.chars().all(|wanted| letters.next().map(fold) == Some(wanted));
        agrees.then_some(letters.as_str())
    })
}

const TO_MOVE: [&str; 7] = ["to move", "to play", "'s turn", "'s move", "の番", "番", "先"];

/// The side, `X` or `O`, that the text starts by giving the move to, and the text after that. A
/// side's name must say so, as in `White to move` or `Turn: O`, unless `is_expected`.
pub fn side(text: &str, is_expected: bool) -> Option<(char, &str)> {
    let labelled = after(text, &["turn:", "to move:", "side to move:", "手番:"]);
    let text = labelled.unwrap_or(text).trim_start_matches(|c| is_gap(c) || "(;".contains(c));
    let (side, rest) = named_side(text)?;
    // Its other name may follow, as in `White (o)`.
    let again = after(rest, &["("]).and_then(named_side).filter(|again| again.0 == side);
    let rest = again.and_then(|(_, rest)| after(rest, &[")"])).unwrap_or(rest);
    let mut next = rest.trim_start_matches(is_gap).chars().map(fold);
    let is_alone = match (next.next(), next.next()) {
        (None | Some(';' | ']' | ')'), _) | (Some('1'), Some('.')) => true,
        (Some(letter), digit) => digit.and_then(|digit| Square::from_name(letter, digit)).is_some(),
    };
    // `黒番: name` names a player.
    let phrase = after(rest, &TO_MOVE)
        .filter(|rest| text.starts_with(|c: char| c.is_ascii()) || after(rest, &[":"]).is_none());
    Some((side, phrase.or((is_alone && (is_expected || labelled.is_some())).then_some(rest))?))
}

/// The side whose name or disc the text starts with, and the text after that.
fn named_side(text: &str) -> Option<(char, &str)> {
    let named = |side, names: &[&str]| Some((side, after(text, names)?));
    let mut letters = text.chars();
    let disc = letters.next().and_then(cell).filter(|&disc| disc != '-');
    let by_name = named('X', &["black", "黒"]).or(named('O', &["white", "白"]));
    by_name.or(disc.map(|disc| (disc, letters.as_str())))
}

/// The board as a game with no moves, and the text after its side to move.
pub fn read<'a>((before, cells, rest): &Found<'a>) -> Result<(Game, &'a str), NotationError> {
    // A dash or a full stop may follow the board, and a pass its side.
    let extra = cells.get(64..).filter(|it| it.len() <= 3).map(|it| it.trim_end_matches('-'));
    let said = match extra {
        Some("") => side(rest, cells.len() == 64).or(side(before, false).map(|it| (it.0, *rest))),
        Some(side @ ("X" | "O")) => side.chars().next().zip(after(rest, &TO_MOVE).or(Some(rest))),
        _ => None,
    };
    match said {
        Some((side, rest)) => Ok((format!("{} {side}", &cells[..64]).parse()?, rest)),
        // The rules say what is wrong with it.
        None => {
            let error = format!("{cells} {rest}").parse::<Game>().err();
            Err(error.unwrap_or(NotationError::CellCount(cells.len())))
        }
    }
}
