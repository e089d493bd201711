//! What other programs need of the files that are written.

use outflank::record::{Format, Omission, write};

use crate::record_pasted::only;

const WITH_PASS: &str = "d3c3b3b2f5a3a1c1e3";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn written(text: &str, format: Format) -> String {
    let record = only(text);
    write(&record.tree, &record.details, format).text
}

/// The name and value of each property, for a reader that knows no backslash.
fn properties(text: &str) -> Vec<(&str, &str)> {
    let pairs = text.split(']').filter_map(|part| part.split_once('['));
    pairs.map(|(name, value)| (name.trim_matches(|c: char| !c.is_alphabetic()), value)).collect()
}

#[test]
fn sgf_has_short_names_and_squares_with_digits_and_no_passes_for_edax() {
    let sgf = written(&format!("[Opening \"None\"] {WITH_PASS} {{[%clk 1]}} *"), Format::Sgf);
    let all = properties(&sgf);
    assert!(all.iter().all(|(name, _)| name.len() <= 2), "{sgf}");
    let moves = all.iter().filter(|(name, _)| matches!(*name, "B" | "W")).map(|(_, value)| *value);
    assert_eq!(moves.collect::<Vec<_>>(), crate::record::pieces(WITH_PASS, 2));
    assert_eq!(only("(;GM[2]TAG[Opening:Tiger];B[fe])").details.get("Opening"), "Tiger");
}

#[test]
fn a_ggf_result_is_blacks_margin() {
    for (moves, result, expected) in [
        ("f5", "0-1", "-64.000:r"),
        ("f5", "1-0", "+64.000:r"),
        ("f5", "W+R", "-64.000:r"),
        ("f5", "B+Time", "+64.000:t"),
        ("f5", "W+3", "-3.000"),
        ("f5", "1/2-1/2", "+0.000"),
        ("f5", "30-34", "-4.000"),
        ("f5", "-12.00:t", "-12.00:t"),
        ("f5", "3 to 1", "?"),
        (WIPEOUT, "1-0", "+64.000"),
        (WIPEOUT, "0-1", "-64.000:r"),
    ] {
        let ggf = written(&format!("[Result \"{result}\"] {moves} *"), Format::Ggf);
        assert!(properties(&ggf).contains(&("RE", expected)), "{ggf}");
    }
    assert_eq!(only("(;GM[Othello]RE[-64.000:r]B[f5];)").details.result, "0-1");
}

#[test]
fn ggf_has_nothing_that_nboard_fails_on() {
    let record = only(r#"[Black "Ann [JP] \\"][KM "0"][RB "3 dan"][RW "1800"] f5 *"#);
    let ggf = write(&record.tree, &record.details, Format::Ggf);
    let names: Vec<_> = properties(&ggf.text).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["GM", "PC", "DT", "PB", "PW", "RE", "TY", "RW", "BO", "B"]);
    assert!(!ggf.text.contains('\\') && ggf.omitted == [Omission::Tags]);
    assert_eq!(only(&ggf.text).details.get("Black"), "Ann [JP] \\");
}

#[test]
fn ggf_keeps_a_games_type_only_if_that_needs_no_escape() {
    for (given, kept) in [("8r20", "TY[8r20]"), ("\u{18}", "TY[8]"), ("x]", "TY[8]")] {
        let ggf = written(&format!("[TY \"{given}\"] f5"), Format::Ggf);
        assert!(ggf.contains(kept) && only(&ggf).game.squares().len() == 1, "{ggf}");
    }
}

#[test]
fn pgn_has_the_tags_and_the_passes_that_nboard_needs() {
    let pgn = written(WITH_PASS, Format::Pgn);
    for tag in ["Site \"", "Date \"", "Time \"", "BlackElo \"0\"", "WhiteElo \"0\""] {
        assert!(pgn.contains(&format!("\n[{tag}")), "{pgn}");
    }
    assert!(pgn.ends_with("4. a1 c1 -- 5. e3 *"), "{pgn}");
    assert_eq!(only(&pgn).details, Default::default());
}
