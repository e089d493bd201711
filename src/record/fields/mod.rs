//! A game as named fields: a table's row, an object of JSON, or a web address. One field has the
//! moves, another may have the start, and the rest are facts.

pub mod address;
pub mod json;
pub mod table;

use super::Fault;
use super::facts::{bare_key, known_name, names_moves};
use super::plain::{Kind, Line};
use super::text::excerpt;

/// A key and its value.
type Field = (String, String);

fn names_start(key: &str) -> bool {
    bare_key(key).starts_with("start")
}

fn names_turn(key: &str) -> bool {
    ["turn", "side", "tomove", "sidetomove", "手番"].contains(&&*bare_key(key))
}

/// Whether a field holds moves or a board. Under any other key than one that says so, an id such
/// as `a1b2c3` is not enough.
fn holds_game(key: &str, value: &str, line: &Line) -> bool {
    match line.kind {
        Kind::Board => line.cells >= 32,
        _ if names_moves(key) => value.contains(char::is_alphabetic),
        Kind::Moves if names_start(key) => line.squares > 0,
        Kind::Moves => {
            let is_note = known_name(key).is_some();
            !is_note && !line.has_lead && (line.played() >= 2 || line.squares >= 5)
        }
        Kind::Words => false,
    }
}

fn is_game((key, value): &Field) -> bool {
    holds_game(key, value, &Line::new(value))
}

/// The fields' game as one line with its facts, if they hold one.
fn line_of(fields: &[Field]) -> Option<Line> {
    let turn = fields.iter().find(|field| names_turn(&field.0)).map_or("", |field| &field.1);
    let mut held = Vec::new();
    for (index, (key, value)) in fields.iter().enumerate() {
        let mut line = Line::new(value);
        if line.cells == 64 && line.fault.is_some() {
            line = Line::new(&format!("{value} {turn}"));
        }
        if holds_game(key, value, &line) {
            let line = line.insisted();
            held.push((index, if line.kind == Kind::Words { Line::of_moves(value) } else { line }));
        }
    }
    let is_start =
        |(index, line): &(usize, Line)| line.kind == Kind::Board || names_start(&fields[*index].0);
    let (mut starts, mut games): (Vec<_>, Vec<_>) = held.into_iter().partition(is_start);
    starts.sort_by_key(|(index, _)| !names_start(&fields[*index].0));
    let start = starts.into_iter().next();
    if games.iter().any(|(index, _)| names_moves(&fields[*index].0)) {
        games.retain(|(index, _)| names_moves(&fields[*index].0));
    }
    // A shorter field may repeat how the game opens.
    let longest = (0..games.len()).rev().max_by_key(|&at| games[at].1.squares);
    let game = longest.map(|at| games.swap_remove(at));
    let used = [&start, &game].map(|field| field.as_ref().map(|(index, _)| *index));
    let mut line = match (start, game) {
        (Some((_, start)), Some((_, moves))) => start.followed_by(moves),
        (start, game) => start.or(game)?.1,
    };
    let opens_it = |other: &Line| line.game.squares().starts_with(other.game.squares());
    if let Some((other, _)) = games.iter().find(|(_, other)| !opens_it(other))
        && line.fault.is_none()
    {
        let name = |index: usize| {
            let (key, value) = &fields[index];
            excerpt(if key.is_empty() { value } else { key })
        };
        let names = (name(used[1].unwrap_or(*other)), name(*other));
        return Some(Line::of_fault(Fault::TwoFields(names.0, names.1)));
    }
    for (index, (key, value)) in fields.iter().enumerate() {
        if !used.contains(&Some(index)) && !key.is_empty() {
            line.facts.add(key, value);
        }
    }
    Some(line)
}
