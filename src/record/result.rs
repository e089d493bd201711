//! Results, which PGN gives as two counts and SGF and GGF as a margin.

use super::text::is_result;
use crate::rules::Game;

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

pub fn to_ggf(result: &str) -> String {
    margin(result).map_or_else(|| result.into(), |margin| format!("{margin:+}.000"))
}

/// An `RE` value as PGN writes it, if that says the same, and otherwise as it is.
pub fn from_margin(value: &str) -> String {
    let whole = |number: &str| {
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        whole.parse::<i8>().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
    };
    let margin = match value.split_at_checked(2) {
        Some(("B+", "")) => return "1-0".into(),
        Some(("W+", "")) => return "0-1".into(),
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
