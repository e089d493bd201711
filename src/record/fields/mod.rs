//! A game as named fields: a table's row, an object of JSON, or a web address. One field has the
//! moves, another may have the start, and the rest are facts.

pub mod address;
pub mod json;
pub mod table;

use super::facts::{bare_key, known_name, names_moves};
use super::plain::{Content, Draft, Kind, Note};
use super::text::excerpt;
use super::{Fault, Warning};
use crate::rules::{Game, Square};

struct Field {
    key: String,
    value: String,
    /// On the moves in its value, each with the count of squares before it.
    comments: Vec<(usize, String)>,
}

impl Field {
    fn new(key: impl Into<String>, value: impl Into<String>) -> Self {
        Self { key: key.into(), value: value.into(), comments: Vec::new() }
    }

    fn names_start(&self) -> bool {
        bare_key(&self.key).starts_with("start")
    }

    /// Its moves or its board, to which `turn` gives the side to move if it has none. Under any
    /// other key than one that says so, an id such as `a1b2c3` is not enough.
    fn game(&self, turn: &str) -> Option<Content> {
        let Self { key, value, comments } = self;
        let mut content = Content::with_side(value, || turn.into());
        let holds_game = match content.kind {
            Kind::Board | Kind::Rule => content.cells >= 32,
            _ if names_moves(key) => value.contains(char::is_alphabetic),
            Kind::Moves if self.names_start() => content.squares > 0,
            Kind::Moves => {
                let is_long = content.draft.played() >= 2 || content.squares >= 5;
                is_long && known_name(key).is_none() && !content.has_lead
            }
            Kind::Words => false,
        };
        if !holds_game {
            let numbers = value.split(['[', ']', ',', ' ']).filter(|it| !it.is_empty());
            let moves = numbers.map(|it| Some(numbered(it.parse().ok()?) + " "));
            let mut draft = Draft::of_moves(moves.collect::<Option<_>>()?);
            // One or two numbers may fit by chance.
            if draft.is_mirrored() || draft.played() < if names_moves(key) { 2 } else { 3 } {
                return None;
            }
            draft.warning = Some(Warning::NumberedSquares);
            content = Content::of_moves(draft);
        } else if content.kind == Kind::Words {
            let known = Some(Content::of_words(value, true)).filter(|it| it.kind == Kind::Moves);
            content = known.unwrap_or_else(|| Content::of_moves(Draft::of_moves(value.clone())));
        }
        let notes = comments.iter().map(|(ply, text)| (*ply, Note::Comment(text.clone())));
        content.draft.notes.extend(notes);
        Some(content)
    }

    fn is_game(&self) -> bool {
        self.game("").is_some()
    }

    fn name(&self) -> String {
        excerpt(if self.key.is_empty() { &self.value } else { &self.key })
    }
}

/// The move with this number, from 0 for a1, and 64 for a pass. Any other is a word that is no move.
fn numbered(number: i64) -> String {
    let square = u8::try_from(number).ok().and_then(Square::new).map(|it| it.name().into());
    square.unwrap_or(if number == 64 { "pass".into() } else { format!("#{number}") })
}

/// The fields' game with its facts, if they hold one.
fn game_in(fields: &[Field]) -> Option<Content> {
    let turn_keys = ["turn", "side", "tomove", "sidetomove", "手番"];
    let turn = fields.iter().find(|field| turn_keys.contains(&&*bare_key(&field.key)));
    let turn = turn.map_or("", |field| &field.value);
    let held = fields.iter().enumerate().filter_map(|(at, field)| Some((at, field.game(turn)?)));
    let (starts, mut games): (Vec<_>, Vec<_>) =
        held.partition(|(at, content)| content.kind == Kind::Board || fields[*at].names_start());
    let start = starts.into_iter().min_by_key(|(at, _)| !fields[*at].names_start());
    if games.iter().any(|(at, _)| names_moves(&fields[*at].key)) {
        games.retain(|(at, _)| names_moves(&fields[*at].key));
    }
    // A shorter field may repeat how the game opens.
    let longest = (0..games.len()).rev().max_by_key(|&at| games[at].1.squares);
    let game = longest.map(|at| games.swap_remove(at));
    let used = [&start, &game].map(|field| field.as_ref().map(|(at, _)| *at));
    let mut content = match (start, game) {
        (Some((at, start)), Some((_, moves))) => joined(start, &fields[at].value, moves),
        (start, game) => start.or(game)?.1,
    };
    let draft = &mut content.draft;
    let opens_it = |other: &Content| draft.game.squares().starts_with(other.draft.game.squares());
    if let Some((other, _)) = games.iter().find(|(_, other)| !opens_it(other))
        && draft.fault.is_none()
    {
        let (first, second) = (fields[used[1].unwrap_or(*other)].name(), fields[*other].name());
        return Some(Content::of_moves(Draft::of_fault(Fault::TwoFields { first, second })));
    }
    for (at, field) in fields.iter().enumerate() {
        if !used.contains(&Some(at)) && !field.key.is_empty() {
            draft.facts.add(&field.key, &field.value);
        }
    }
    Some(content)
}

/// The game that starts with a board or an opening, whose text is given too, and has these moves.
fn joined(mut start: Content, text: &str, moves: Content) -> Content {
    // The moves may be the whole game already, with the opening in them or the board as their end.
    let Draft { game: first, fault, .. } = Content::with_side(text, || "X".into()).draft;
    let (then, cells) = (&moves.draft.game, |game: &Game| game.position().cells());
    let is_whole = match start.kind {
        Kind::Board => moves.draft.fault.is_none() && cells(then) == cells(&first),
        _ => start.draft.fault.is_none() && then.squares().starts_with(start.draft.game.squares()),
    };
    if is_whole && fault.is_none() {
        return moves;
    }
    start.draft.append(moves.draft);
    start
}
