//! `outflank nboard`, as NBoard drives it.

use outflank::endgame::solve_shallow;
use outflank::rules::{Game, Move};

use crate::rules::DRAWN_GAME;
use crate::tool::run;

const OPENING: &str = "---------------------------O*------*O--------------------------- *";
const BLACK_PASSES: &str = "d3c3b3b2f5a3a1c1";

/// `set game`, with `more` after the moves.
fn set_game(clock: &str, transcript: &str, more: &str) -> String {
    let game: Game = transcript.parse().unwrap();
    let (mut position, mut moves) = (game.start(), String::new());
    for &square in game.squares() {
        let side = |position: outflank::rules::Position| position.side.to_string().remove(0);
        if position.board.legal().is_empty() {
            moves += &format!("{}[PA]", side(position));
        }
        moves += &format!(
            "{}[{}//1.5]",
            side(position.after_forced_pass()),
            square.name().to_uppercase()
        );
        position = position.place(square).unwrap();
    }
    format!(
        "set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[{clock}]TY[8]BO[8 {OPENING}]{moves}{more};)"
    )
}

fn talk(commands: &[&str]) -> Vec<String> {
    let input =
        ["nboard 2"].iter().chain(commands).map(|it| format!("{it}\r\n")).collect::<String>();
    run(&["nboard", "--threads=2"], input).success().lines().map(String::from).collect()
}

fn starting<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(start)).collect()
}

#[test]
fn it_names_itself_answers_what_it_must_and_ignores_the_rest() {
    let lines = talk(&[
        "set contempt 0",
        "set depth 6",
        "",
        "something new 1",
        "ping 7",
        "learn",
        "quit",
        "ping 8",
    ]);
    assert_eq!(lines, ["set myname Outflank", "set myname Outflank6", "pong 7", "learned"]);
}

#[test]
fn go_gives_a_legal_move_and_leaves_the_board_alone() {
    let start = &DRAWN_GAME[..40];
    let (next, whole) = (format!("move {}/-1.5/2", &DRAWN_GAME[40..42]), &DRAWN_GAME[..42]);
    let lines = talk(&["set depth 4", &set_game("15:00", start, ""), "go", "go", &next, "go"]);
    let answers = starting(&lines, "=== ");
    assert_eq!(answers.len(), 3, "{lines:?}");
    for (answer, before) in answers.iter().zip([start, start, whole]) {
        let fields: Vec<_> = answer.split('/').collect();
        assert!(format!("{before}{}", fields[0]).parse::<Game>().is_ok(), "{answer}");
        assert!(fields.len() == 3 && fields[1..].iter().all(|it| it.parse::<f64>().is_ok()));
    }
}

#[test]
fn go_keeps_to_the_clock_at_any_depth() {
    // Twenty moves of 1.5 s leave each side one second.
    let lines = talk(&["set depth 60", &set_game("0:16", &DRAWN_GAME[..40], ""), "go"]);
    assert_eq!(starting(&lines, "=== ").len(), 1);
}

#[test]
fn a_pass_is_played_and_asked_for() {
    let lines = talk(&[
        "set depth 2",
        &set_game("1:00", BLACK_PASSES, ""),
        "go",
        "move PA",
        "go",
        &set_game("1:00", BLACK_PASSES, "B[PA//0.1]"),
        "go",
    ]);
    let passes: Vec<_> = starting(&lines, "=== ").iter().map(|it| it.starts_with("PA")).collect();
    assert_eq!(passes, [true, false, false]);
}

#[test]
fn hints_come_from_the_book_or_end_in_exact_margins() {
    let lines = talk(&["set depth 8", &set_game("1:00", "f5", ""), "hint 2"]);
    assert_eq!(starting(&lines, "book ").len(), 2);
    let ending = &DRAWN_GAME[..96];
    let board = ending.parse::<Game>().unwrap().position().board;
    let lines = talk(&["set depth 8", &set_game("1:00", ending, ""), "hint 30"]);
    let exact: Vec<_> =
        starting(&lines, "search ").into_iter().filter(|it| it.ends_with(" 0 100%")).collect();
    assert!(exact.len() >= board.moves().count());
    for hint in exact {
        let chosen: Move = hint[..2].parse().unwrap();
        let margin: f64 = hint.split(' ').nth(1).unwrap().parse().unwrap();
        assert_eq!(margin, -f64::from(solve_shallow(board.play(chosen), -64, 64)));
    }
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    let lines =
        talk(&["set depth 60", &set_game("0", &DRAWN_GAME[..30], ""), "hint 3", "go", "ping 1"]);
    assert_eq!(lines.last().unwrap(), "pong 1");
    assert!(starting(&lines, "=== ").is_empty());
}

#[test]
fn analyze_values_every_position_and_counts_passes() {
    let game = format!("{BLACK_PASSES}e3");
    for (transcript, positions) in
        [(game.as_str(), 11), (BLACK_PASSES, 9), ("e6f4e3f6g5d6e7f5c5", 10)]
    {
        let lines = talk(&["set depth 2", &set_game("1:00", transcript, ""), "analyze"]);
        let made = starting(&lines, "analysis ")
            .into_iter()
            .map(|it| it.split(' ').next().unwrap().parse::<u32>().unwrap());
        assert!(made.eq((0..positions).rev()), "{lines:?}");
    }
}

#[test]
fn analyze_gives_blacks_values_whoever_is_to_move() {
    // Black wins this game by 64 at its ninth move, which it could already see a move before.
    let lines = talk(&["set depth 2", &set_game("1:00", "e6f4e3f6g5d6e7f5c5", ""), "analyze"]);
    assert_eq!(starting(&lines, "analysis ")[..2], ["9 64.00", "8 64.00"]);
}

#[test]
fn after_a_bad_game_or_move_it_says_why_and_gives_no_move() {
    for (bad, cause) in [("move A1", "A1 is illegal"), (&set_game("1:00", "f5", "W[A1]"), "a1")] {
        let lines = talk(&["set depth 2", bad, "go"]);
        assert!(starting(&lines, "status Error: ")[0].contains(cause), "{lines:?}");
        assert!(starting(&lines, "=== ").is_empty());
    }
}
