use crate::tool::run;

fn answers(commands: &str) -> Vec<String> {
    let output = run(&["gtp", "playouts=100"], commands).success();
    output.split_terminator("\n\n").map(|answer| answer.trim_end().into()).collect()
}

/// The commands for a game in which nobody passes.
fn plays(transcript: &str) -> String {
    let play =
        |ply: usize| format!("play {} {}\n", ["b", "W"][ply % 2], &transcript[2 * ply..][..2]);
    (0..transcript.len() / 2).map(play).collect()
}

fn answers_after(transcript: &str, commands: &str) -> Vec<String> {
    answers(&(plays(transcript) + commands)).split_off(transcript.len() / 2)
}

#[test]
fn it_speaks_the_protocol() {
    let commands =
        "7 name\r\n\n# note\nknown_command genmove # note\nboardsize 10\nfly\nundo\nquit\nname\n";
    let expected =
        ["=7 Outflank", "= true", "? unacceptable size", "? unknown command", "? cannot undo", "="];
    assert_eq!(answers(commands), expected);
}

#[test]
fn a_forced_pass_may_be_asked_for_sent_or_left_out() {
    let after = |commands| answers_after("d3c3b3b2f5a3a1c1", commands);
    assert_eq!(after("genmove black\nplay white E3\n"), ["= pass", "="]);
    assert_eq!(after("play black PASS\nplay white e3\n"), ["=", "="]);
    assert_eq!(after("play white e3\nundo\nplay white f6\n"), ["=", "=", "="]);
    assert!(["= e3", "= f6"].contains(&&*after("genmove white\n")[0]));
    assert_eq!(after("play black e3\n"), ["? illegal move"]);
}

#[test]
fn a_refusal_has_just_the_standards_text() {
    for (text, commands) in [
        ("illegal move", &["play b a1", "play w f5", "play b pass", "genmove w"][..]),
        ("syntax error", &["play b z9", "play red f5", "play b", "boardsize x", "komi x"]),
        ("unacceptable size", &["boardsize 19"]),
        ("cannot undo", &["undo"]),
        ("cannot score", &["final_score"]),
        ("unknown command", &["fly", "+7 name"]),
    ] {
        assert_eq!(answers(&commands.join("\n")), vec![format!("? {text}"); commands.len()]);
    }
}

#[test]
fn a_tab_is_a_space_and_other_control_characters_are_dropped() {
    let commands = "\x011\0\x7f2\tna\rm\x0be\x1b\n\x07\t\x08\nplay\tb\x0c f\x1f5\n";
    assert_eq!(answers(commands), ["=12 Outflank", "="]);
}

#[test]
fn a_bad_move_is_refused_and_changes_nothing() {
    for bad in ["play w f5", "play b a1", "play b pass", "play b z9", "play red f5", "genmove w"] {
        let answers = answers(&format!("showboard\n{bad}\nshowboard\n"));
        assert!(answers[1].starts_with('?') && answers[0] == answers[2], "{bad}");
    }
}

#[test]
fn a_finished_game_has_its_official_score() {
    assert_eq!(
        answers_after("e6f4e3f6g5d6e7f5c5", "genmove w\nfinal_score\n"),
        ["= pass", "= B+64"]
    );
}
