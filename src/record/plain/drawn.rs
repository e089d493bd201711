//! Makes one line of a board that is wrapped, or drawn a row to a line with labels and notes beside
//! it. A drawing whose squares are numbered is a score sheet.

use std::{iter, mem};

use itertools::{Itertools, peek_nth};

use super::cells::{self, cell, is_gap};
use super::content::{Content, Kind};
use super::draft::Draft;
use super::lines::{Line, Lines, lines};
use crate::record::Fault;
use crate::record::facts::Facts;
use crate::record::text::offset;
use crate::rules::{Game, Squares, fold};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// `X`, `O` or `-`.
    Disc(char),
    Number(u8),
}

/// The first cells of a line, each with the text after it.
type Row<'a> = Vec<(Cell, &'a str)>;

const EMPTY: Cell = Cell::Disc('-');

/// A text's lines, with each board on one.
pub fn whole_boards(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut lines: Lines = peek_nth(Box::new(lines(text)) as Box<dyn Iterator<Item = _>>);
    let (mut side_above, mut after_words) = (None, false);
    iter::from_fn(move || {
        let board = drawing(&mut lines).or_else(|| wrapped(&mut lines));
        let mut line = lines.next()?;
        if let Some((count, board)) = board {
            lines.by_ref().take(count - 1).for_each(drop);
            lines.next_if(|line| count >= 8 && is_long_rule(line));
            line.content = board.content(side_above.filter(|_| count >= 8), &mut lines);
        } else if line.content.kind == Kind::Rule {
            line.content = Content::default();
        }
        side_above = cells::side(&line.text, false).filter(|_| line.is_words()).map(|it| it.0);
        // A number alone may stand above its move.
        let has_words = line.is_words() && line.text.contains(char::is_alphabetic);
        Some(Line { after_words: mem::replace(&mut after_words, has_words), ..line })
    })
}

/// A board as one line would give it.
#[derive(Default)]
struct Board {
    text: String,
    /// A score sheet's.
    moves: String,
    players: Facts,
    fault: Option<Fault>,
}

impl Board {
    /// If it names no side to move, the line below it may, or else the one `above`.
    fn content(self, above: Option<char>, below: &mut Lines) -> Content {
        let Self { text, moves, players, fault } = self;
        let mut content = Content::with_side(&text, || {
            let next = below.peek().map_or("", |line| line.text.trim_end_matches([',', '"']));
            let named = cells::side(next, true).map(|(side, rest)| format!("{side} {rest}"));
            named.inspect(|_| drop(below.next())).or(above.map(String::from)).unwrap_or_default()
        });
        if text.is_empty() {
            content.draft = Draft::of_moves(moves);
        } else {
            content.draft.append(Draft { moves, ..Draft::default() });
        }
        let unread = (content.kind == Kind::Words && !text.is_empty()).then_some(Fault::BadDiagram);
        content.draft.fault = content.draft.fault.or(fault).or(unread);
        content.draft.facts.add_all(players);
        Content { kind: Kind::Board, ..content }
    }
}

fn is_long_rule(line: &Line) -> bool {
    line.content.kind == Kind::Rule && line.content.cells > 9
}

/// The board whose cells start on the next line and may run on below it, and its count of lines.
fn wrapped(lines: &mut Lines) -> Option<(usize, Board)> {
    let (mut parts, mut cells, mut is_ruled) = (Vec::new(), 0, true);
    while let Some(Line { text, content, .. }) = lines.peek_nth(parts.len()).filter(|_| cells < 64)
    {
        let is_board = matches!(content.kind, Kind::Board | Kind::Rule);
        let is_last = || cells > 0 && cells + cells::leading(text).0.len() >= 64;
        if content.cells == 65 || cells + content.cells >= 72 || !is_board && !is_last() {
            break;
        }
        cells += if is_board { content.cells.max(8) } else { 64 };
        is_ruled &= content.kind == Kind::Rule;
        parts.push(text.to_string());
    }
    // A line ruled across the page may be the empty start of a board.
    let is_board = lines.peek()?.content.kind == Kind::Board || cells > 56;
    let board = || Board { text: parts.join(" "), ..Board::default() };
    (is_board && !is_ruled).then(|| (parts.len(), board()))
}

/// The board that is drawn from the next line down, and its count of lines.
fn drawing(lines: &mut Lines) -> Option<(usize, Board)> {
    // Eight rows and one too many, with a rule between each two.
    let (mut texts, mut counts, letters) = (Vec::new(), Vec::new(), lines.peek()?.letters);
    for at in 0..18 {
        let Some(line) = lines.peek_nth(at).filter(|_| texts.len() < 9) else { break };
        let Content { kind, draft, cells, .. } = &line.content;
        let is_whole = *cells > 16 || *kind == Kind::Moves && draft.fault.is_none();
        if !is_whole && !is_long_rule(line) && row(&line.text).is_some() {
            texts.push(line.text.to_string());
            counts.push(at + 1);
        } else if at == 0 || !is_long_rule(line) {
            break;
        }
    }
    let rows: Vec<_> = texts.iter().filter_map(|text| row(text)).collect();
    // With a ninth row it is unclear which eight are the board.
    let has_more = rows.len() > 8 && !lines.peek_nth(counts[8] - 1)?.after_blank;
    if let Some(board) = read(&rows[..rows.len().min(8)], has_more) {
        return Some((counts[7], board));
    }
    // Where empty squares are blanks, only the letters above tell the columns apart.
    let filled = (0..8).map_while(|at| filled(letters?, &lines.peek_nth(at)?.text)).collect_vec();
    let filled_rows: Vec<_> = filled.iter().filter_map(|text| row(text)).collect();
    if let Some(board) = read(&filled_rows, true) {
        return Some((8, board));
    }
    // Other bare rows are left to be joined, which finds the cell that is wrong.
    let is_uneven = has_more || rows.first()?.len() == 8 && rows.iter().any(|row| row.len() < 8);
    let mut cells = rows.iter().flat_map(|row| row.iter().take(8)).map(|it| it.0);
    let is_bad = cells.any(|it| matches!(it, Cell::Number(_)) || is_uneven && it != EMPTY);
    let board = Board { fault: Some(Fault::BadDiagram), ..Board::default() };
    (rows.len() >= 4 && is_bad).then(|| (counts[counts.len() - 1], board))
}

/// A row with a dash for each blank that is below a letter, unless it has empty squares already.
fn filled(letters: &str, line: &str) -> Option<String> {
    let mut marks = line.chars();
    let cells = letters.trim_end().chars().map(|letter| match marks.next().unwrap_or(' ') {
        ' ' if !is_gap(letter) => Some('-'),
        mark => cell(mark).is_none_or(|it| it != '-' && !is_gap(letter)).then_some(mark),
    });
    Some(cells.collect::<Option<String>>()? + marks.as_str())
}

/// Eight rows as a board. If `must_be_sure`, they need their labels or a side to move.
fn read(rows: &[Row], must_be_sure: bool) -> Option<Board> {
    let (labels, numbers) = (rows.iter().map(|row| row[0].0), (1..=8).map(Cell::Number));
    let is_flipped = labels.clone().eq(numbers.clone().rev());
    let is_labelled = is_flipped || labels.eq(numbers);
    let (mut cells, mut said, mut players) = (Vec::new(), None, Facts::default());
    for number in 1..=8 {
        let row = rows.get(usize::from(if is_flipped { 8 - number } else { number - 1 }))?;
        let (own, more) = row[usize::from(is_labelled)..].split_at_checked(8)?;
        let again = more.first().filter(|it| it.0 == Cell::Number(number));
        let note = again.unwrap_or(&own[7]).1.trim();
        // A bare disc is the side to move after the last row, or beside any if it is in brackets.
        let side = cells::side(note, number == 8 || note.starts_with('('));
        let is_word =
            |word: &str| word.contains(|it: char| it.is_alphabetic() && cell(it).is_none());
        if side.is_none() && take_cell(note).is_some() && !is_word(note) {
            return None;
        }
        if let Some((key @ ("Black" | "White"), name)) = note.split_once("  ") {
            players.add(key, name.trim().trim_start_matches(char::is_numeric));
        }
        let is_bare = |rest: &str| rest.starts_with(')');
        said =
            said.or(side.map(|(side, it)| format!("{side} {}", if is_bare(it) { "" } else { it })));
        cells.extend(own.iter().map(|it| it.0));
    }
    let is_sure = !must_be_sure || is_labelled || said.is_some();
    let is_board = is_sure && cells.iter().any(|&it| it != EMPTY);
    is_board.then(|| Board { players, ..board_of(&cells, said) })
}

/// The discs, what is `said` of the side to move, and the numbered squares as moves.
fn board_of(cells: &[Cell], said: Option<String>) -> Board {
    let (mut board, mut numbered) = (Board::default(), Vec::new());
    for (&cell, square) in cells.iter().zip(Squares(u64::MAX)) {
        board.text.push(if let Cell::Disc(disc) = cell { disc } else { '-' });
        numbered.extend(if let Cell::Number(number) = cell {
            Some((number, square))
        } else {
            None
        });
    }
    // A whole game has no discs but the four that it starts with.
    let is_central = |(at, _)| [27, 28, 35, 36].contains(&at);
    let is_whole = !numbered.is_empty() && board.text.match_indices(['X', 'O']).all(is_central);
    let (first, last) = numbered.iter().map(|it| it.0).minmax().into_option().unwrap_or((1, 0));
    board.fault = (if is_whole { 1 } else { first }..=last).find_map(|number| {
        let only = numbered.iter().filter(|it| it.0 == number).exactly_one();
        only.map(|it| board.moves += it.1.name()).err().map(|_| Fault::SheetNumber { number })
    });
    let game = format!("{} X", board.text).parse::<Game>();
    let said = said.or(game.is_ok_and(|it| it.position().board.is_over()).then(|| "X".into()));
    board.text = if is_whole { "".into() } else { board.text + " " + &said.unwrap_or_default() };
    board
}

/// Fewer than six cells make no row, even a bad one.
pub fn row(line: &str) -> Option<Row<'_>> {
    let mut cells = Vec::new();
    // A spreadsheet's empty cell is an empty square.
    if let Some(mark) = ['\t', ',', ';', '|'].into_iter().find(|&it| line.matches(it).count() >= 7)
    {
        let line = line.trim_start_matches(' ').strip_prefix('|').unwrap_or(line);
        cells.extend(line.split(mark).take(10).map_while(|own| {
            let is_empty = |text: &str| text.chars().all(|c| is_gap(c) || c == ')');
            let whole = take_cell(own).filter(|(_, rest)| is_empty(rest)).map(|it| it.0);
            let found = whole.or(is_empty(own).then_some(EMPTY))?;
            Some((found, &line[offset(line, own) + own.len()..]))
        }));
    }
    if cells.len() < 8 {
        cells = iter::successors(take_cell(line), |(_, rest)| take_cell(rest)).take(10).collect();
    }
    (cells.len() >= 6).then_some(cells)
}

/// The cell that the text starts with, and the text after it.
fn take_cell(text: &str) -> Option<(Cell, &str)> {
    let mut letters = text.trim_start_matches(|c| is_gap(c) || "();".contains(c)).chars();
    let first = letters.next()?;
    let series = [('①', '⑳', 1), ('㉑', '㉟', 21), ('㊱', '㊿', 36), ('❶', '❿', 1), ('⓫', '⓴', 11)];
    let series = series.into_iter().find(|it| (it.0..=it.1).contains(&first));
    let circled = series.map(|(start, _, number)| number + (start..first).count() as u8);
    if let Some(found) = circled.map(Cell::Number).or(cell(first).map(Cell::Disc)) {
        return Some((found, letters.as_str()));
    }
    let (mut number, mut rest) = (fold(first).to_digit(10)?, letters.as_str());
    if let Some(units) = letters.next().and_then(|digit| fold(digit).to_digit(10)) {
        (number, rest) = (10 * number + units, letters.as_str());
    }
    (number <= 64).then_some((if number == 0 { EMPTY } else { Cell::Number(number as u8) }, rest))
}
