use std::fs;

use crate::rules::DRAWN_GAME;
use crate::tool::{Ran, TOOL, run, scratch};

const WEAK: &str = "style=classic,playouts=20";
const STRONG: &str = "style=classic,playouts=1500";

/// A match from the openings given.
fn play(args: &[&str], openings: impl AsRef<[u8]>) -> Ran {
    run(&[&["match", "--openings=-"], args].concat(), openings)
}

fn saved_games(path: &str) -> Vec<String> {
    let mut games: Vec<_> =
        fs::read_to_string(path).unwrap().split("[Event").skip(1).map(String::from).collect();
    games.sort();
    games
}

#[test]
fn the_stronger_player_wins_from_openings_made_on_the_spot() {
    let output = run(&["match", STRONG, "random", "--games=6"], "").success();
    assert!(output.contains("6 won, 0 drawn, 0 lost\nscore 100.0% of 6 games"), "{output}");
}

#[test]
fn the_test_stops_a_match_either_way() {
    for (players, verdict) in [([STRONG, "random"], "+100"), (["random", STRONG], "-10")] {
        let args = [players[0], players[1], "--games=100000", "--sprt=-10,100"];
        let output = play(&args, "f5d6").success();
        assert!(output.contains(&format!("SPRT accepts {verdict} Elo")), "{output}");
    }
}

#[test]
fn colours_swap_and_a_resumed_match_equals_an_unbroken_one() {
    let openings = format!("f5d6\nf5f6\n{}OX------XO{} O", "-".repeat(27), "-".repeat(27));
    let (whole, parts) = (scratch("whole.pgn"), scratch("parts.pgn"));
    let score = |path, games| {
        let output = play(&[WEAK, "random", "--save", path, "--games", games], &openings).success();
        output.lines().take(3).collect::<String>()
    };
    score(&parts, "6");
    assert_eq!(score(&parts, "8"), score(&whole, "8"));
    let games = saved_games(&parts);
    assert_eq!(games, saved_games(&whole));
    let random_is_black = games.iter().map(|game| game.contains("[Black \"random\"]"));
    assert!(random_is_black.eq([false, true].repeat(4)));
}

#[test]
fn a_file_of_something_else_is_left_alone() {
    let (games, notes) = (scratch("other.pgn"), scratch("notes.txt"));
    play(&["random", "random", "--games=2", "--save", &games], "f5").success();
    fs::write(&notes, "my notes").unwrap();
    for path in [games, notes] {
        let before = fs::read(&path).unwrap();
        play(&[WEAK, "random", "--save", &path], "f5").fails_with("other than games of this match");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn openings_are_read_as_people_save_them() {
    let score = |openings: &[u8]| play(&["random", "random", "--games=20"], openings).success();
    let notepad = "\u{feff}# mine\r\nF5 D6\r\n\r\n1. f5 f6 # too\r\n";
    let notepad: Vec<_> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(score(&notepad).lines().next(), score(b"f5d6\nf5f6").lines().next());
    play(&[WEAK, WEAK], "f5\nf5d6a1").fails_with("line 2: move 3, a1, is illegal");
    play(&[WEAK, WEAK], "\n").fails_with("there are no games to read");
}

#[test]
fn adjudication_gives_the_perfect_score() {
    let path = scratch("solved.pgn");
    // Black must pass here, and White's best move draws.
    let args = ["random", "random", "--games=20", "--solve=2", "--save", &path];
    assert!(play(&args, &DRAWN_GAME[..116]).success().contains("0 won, 20 drawn"));
    assert!(saved_games(&path)[0].contains("[Termination \"adjudication\"]"));
}

#[test]
fn nonsense_is_refused_by_name() {
    for (settings, cause) in [
        ("plies=3", "there is no key \"plies\""),
        ("depth=3", "depth is only for style=master"),
        ("ms=5,style=expert", "style must be guided, classic or master"),
        ("style=master", "needs ms, depth or both"),
        ("style=master,depth=65", "depth must be from 1 to 64"),
        ("style=master,ms=0", "ms must be a number above 0"),
        ("playouts=9,style=master", "playouts is not for style=master"),
        ("style=master,ms=5,threads=0", "threads must be from 1 to 256"),
        ("style=master,ms=5,book=no", "book must be true or false"),
    ] {
        play(&[settings, WEAK], "f5").fails_with(cause);
    }
    play(&["playouts=lots", WEAK], "f5").fails_with("playouts cannot be \"lots\"");
    play(&["threads=2", WEAK], "f5").fails_with("needs playouts, ms or both");
    play(&[WEAK, WEAK, "--games=3"], "f5").fails_with("--games must be even");
}

#[test]
fn it_plays_its_own_gtp_through_passes() {
    let over_gtp = format!("gtp:'{TOOL}' gtp {WEAK}");
    let output = play(&[&over_gtp, "threads=2,playouts=50", "--games=8"], "d3c3b3b2f5a3a1c1\nf5");
    assert!(output.success().contains("of 8 games"));
}

#[test]
fn master_plays_by_depth_or_time_and_over_gtp() {
    for master in [
        "style=master,ms=2,threads=2,book=false".into(),
        format!("gtp:'{TOOL}' gtp style=master,depth=4"),
    ] {
        let output = play(&[&master, "random", "--games=4"], "f5d6\nf5f6").success();
        assert!(output.contains("of 4 games"), "{output}");
    }
    let output = play(&["style=master,depth=4", STRONG, "--games=4"], "f5d6\nf5f6").success();
    assert!(output.contains("4 won"), "{output}");
}

#[cfg(unix)]
fn against_mock(on_genmove: &str, on_quit: &str, timeout: &str) -> Ran {
    let cases = format!("genmove) {on_genmove};; quit) {on_quit};; *) echo =;;");
    let mock = format!("gtp:sh -c 'while read c _; do case $c in {cases} esac; done'");
    play(&["random", &mock, "--games=2", "--timeout", timeout], "f5")
}

#[cfg(unix)]
#[test]
fn a_faulty_opponent_is_reported_and_not_scored() {
    for (on_genmove, timeout, cause) in [
        ("exit", "60", "it died at \"genmove"),
        ("true", "1", "it hung"),
        ("echo = a1", "60", "a1 is illegal"),
        ("echo = pass", "60", "may not pass"),
        ("echo = hello", "60", "\"hello\" is neither"),
        ("echo ? no", "60", "it refused \"genmove"),
    ] {
        let ran = against_mock(on_genmove, "exit", timeout)
            .fails_with(cause)
            .fails_with("was not scored");
        assert!(ran.output.contains("0 won, 0 drawn, 0 lost"), "{}", ran.output);
    }
    assert!(against_mock("echo = resign", "exit", "60").success().contains("2 won"));
}

#[cfg(unix)]
#[test]
fn control_characters_in_an_opponents_answer_are_dropped() {
    let ran = against_mock(r#"printf "\033=\tre\001sign\r\n""#, "exit", "60");
    assert!(ran.success().contains("2 won"));
}

#[cfg(unix)]
#[test]
fn an_opponent_is_told_to_quit_and_is_killed_if_it_stays() {
    // The mock shares the tool's standard error, which is read to its end.
    let ran = against_mock("echo = resign", "echo saved >&2; exec sleep 100000", "60");
    assert!(ran.succeeded && ran.errors.contains("saved"), "{}", ran.errors);
}

#[test]
fn a_command_keeps_its_backslashes_quoted_or_not() {
    for (command, program) in [
        (r"C:\no\engine.exe -l 3", r"C:\no\engine.exe"),
        (r#""C:\No Such\engine.exe" -l 3"#, r"C:\No Such\engine.exe"),
        (r"'.\No Such\\engine.exe'", r".\No Such\\engine.exe"),
    ] {
        play(&["random", &format!("gtp:{command}")], "f5")
            .fails_with(&format!("cannot start {program}:"));
    }
}
