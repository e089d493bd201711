//! Results, which PGN gives as two counts and SGF and GGF as a margin.

use super::text::is_result;
use crate::rules::{Game, Position, Side};

/// The recorded result or, failing that, the score of a finished game.
pub fn recorded_or_final(recorded: &str, game: &Game) -> String {
    let [black, white] = game.position().score();
    let is_final = recorded.is_empty() && game.position().board.is_over();
    if is_final { format!("{black}-{white}") } else { recorded.into() }
}

/// Black's margin in a result that counts discs. Empty squares go to the winner.
fn margin(result: &str) -> Option<i32> {
    let (black, white) = result.split_once('-').filter(|_| is_result(result))?;
    let (black, white): (i32, i32) = (black.parse().ok()?, white.parse().ok()?);
    let margin = (black - white).signum() * (64 - 2 * black.min(white));
    (2..=64).contains(&(black + white)).then_some(margin)
}

pub fn to_sgf(result: &str) -> String {
    match (margin(result), result) {
        (Some(0), _) | (_, "1/2-1/2" | "½-½") => "0".into(),
        (Some(margin @ 1..), _) => format!("B+{margin}"),
        (Some(margin), _) => format!("W+{}", -margin),
        (_, "1-0") => "B+".into(),
        (_, "0-1") => "W+".into(),
        _ => result.into(),
    }
}

/// Black's margin, with `:r` for a resignation or `:t` for a loss on time, given the position at the
/// end of the game. It is empty for a result that names no winner, which NBoard would call a draw.
pub fn to_ggf(result: &str, end: Position) -> String {
    let is_margin = result.split([':', '.']).next().is_some_and(|it| it.parse::<i8>().is_ok())
        && !result[1..].contains('-');
    let sgf = to_sgf(result);
    let (sign, how) = match sgf.split_at_checked(2) {
        _ if is_margin => return result.into(),
        _ if matches!(&*sgf, "0" | "Draw") => return "+0.000".into(),
        Some(("B+", how)) => (1, how),
        Some(("W+", how)) => (-1, how),
        _ => return String::new(),
    };
    let on_board = end.seen_by(Side::Black).final_margin();
    match how.parse::<u8>() {
        Ok(discs) => format!("{:+}.000", sign * i32::from(discs)),
        _ if how.is_empty() && end.board.is_over() && on_board.signum() == sign => {
            format!("{on_board:+}.000")
        }
        _ => format!("{:+}.000:{}", sign * 64, if how.starts_with('T') { 't' } else { 'r' }),
    }
}

/// An `RE` value as PGN writes it, if that says the same, and otherwise as it is.
pub fn from_margin(value: &str) -> String {
    let whole = |number: &str| {
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        whole.parse::<i8>().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
    };
    let margin = match value.split_at_checked(2) {
        _ if matches!(value, "B" | "B+" | "+64.000:r") => return "1-0".into(),
        _ if matches!(value, "W" | "W+" | "-64.000:r") => return "0-1".into(),
        Some(("B+", number)) => whole(number),
        Some(("W+", number)) => whole(number).and_then(i8::checked_neg),
        _ if value == "Draw" => Some(0),
        _ => whole(value),
    };
    match margin {
        Some(margin @ -64..=64) if margin % 2 == 0 => {
            format!("{}-{}", 32 + margin / 2, 32 - margin / 2)
        }
        _ => value.into(),
    }
}
