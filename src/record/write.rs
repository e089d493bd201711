//! Writes a game in the forms that other programs read.

use super::text::{is_result, one_line};
use super::{Details, pgn};
use crate::rules::{Game, Position, Side};

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves, after the start position if that is unusual or there are none.
    Transcript,
    /// The last position alone.
    Board,
    /// Tags and numbered moves, with a `FEN` tag for an unusual start.
    Pgn,
    /// The format of the GGS server and of NBoard.
    Ggf,
}

/// The game as text, with no final line break. Games in one file need a blank line between them.
pub fn write(game: &Game, details: &Details, format: Format) -> String {
    match format {
        Format::Transcript if game.squares().is_empty() => game.start().to_string(),
        Format::Transcript => game.to_string(),
        Format::Board => game.position().after_forced_pass().to_string(),
        Format::Pgn => write_pgn(game, details.clone()),
        Format::Ggf => write_ggf(game, details),
    }
}

fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::new();
    for letter in one_line(text).chars() {
        escaped.extend((letter == '\\' || special.contains(&letter)).then_some('\\'));
        escaped.push(letter);
    }
    escaped
}

fn final_score(game: &Game) -> Option<[u32; 2]> {
    game.position().board.is_over().then(|| game.position().score())
}

fn write_pgn(game: &Game, mut details: Details) -> String {
    match final_score(game) {
        Some([black, white]) if !is_result(&details.result) => {
            details.result = format!("{black}-{white}");
        }
        _ if details.result.is_empty() => details.result = "*".into(),
        _ => {}
    }
    let mut text = String::new();
    for (name, value) in pgn::tags(&mut details) {
        let value = match name {
            _ if !value.is_empty() => escape(value, &['"', '”']),
            "Event" | "Black" | "White" => "?".into(),
            _ => continue,
        };
        text += &format!("[{name} \"{value}\"]\n");
    }
    if game.start() != Position::OPENING {
        text += &format!("[FEN \"{}\"]\n", game.start());
    }
    for (turn, pair) in (1..).zip(game.squares().chunks(2)) {
        text += &format!("{}{turn}.", if turn % 6 == 1 { "\n" } else { " " });
        text.extend(pair.iter().map(|square| format!(" {square}")));
    }
    text.push(if game.squares().is_empty() { '\n' } else { ' ' });
    text + if is_result(&details.result) { &details.result } else { "*" }
}

fn write_ggf(game: &Game, details: &Details) -> String {
    let result = match final_score(game) {
        Some([black, white]) => format!("{:+}.000", black as i32 - white as i32),
        None => details.result.clone(),
    };
    let Details { event, date, black, white, .. } = details;
    let mut text = String::from("(;GM[Othello]");
    for (name, value) in
        [("PC", event), ("DT", date), ("PB", black), ("PW", white), ("RE", &result)]
    {
        let value = if value.is_empty() { "?".into() } else { escape(value, &[']']) };
        text += &format!("{name}[{value}]");
    }
    text += "TY[8]BO[8";
    let mut turn = game.start().side;
    for (index, cell) in game.start().cells().chars().chain([turn.letter()]).enumerate() {
        text.extend((index % 8 == 0).then_some(' '));
        text.push(if cell == 'X' { '*' } else { cell });
    }
    text += "]";
    let name = |side| if side == Side::Black { 'B' } else { 'W' };
    for (square, reached) in game.history() {
        if reached.side == turn {
            text += &format!("{}[PA]", name(turn));
        }
        text += &format!("{}[{square}]", name(!reached.side));
        turn = reached.side;
    }
    text + ";)"
}
