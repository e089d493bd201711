//! The solver against plain minimax, and against the published FForum problems.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use outflank::endgame::{Solver, solve_shallow, stable_discs};
use outflank::playout::{Kernel, Rng, Style};
use outflank::rules::{Board, Move, Position};
use proptest::prelude::*;

use crate::reference::{boards, seeded};

/// Alpha-beta with nothing else.
pub fn perfect_margin(board: Board) -> i32 {
    fn search(board: Board, mut alpha: i32, beta: i32) -> i32 {
        if board.is_over() {
            return board.final_margin();
        }
        for chosen in board.moves() {
            alpha = alpha.max(-search(board.play(chosen), -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
    search(board, -64, 64)
}

/// The board after random moves have left about this many empty squares.
pub fn random_board(empties: u32, seed: u64) -> Board {
    let mut boards = [Position::OPENING.board];
    Kernel::Scalar.play(Style::Classic, &mut boards, 60 - empties, &mut Rng::new(seed));
    boards[0]
}

/// Endings from games, and lopsided ones that no game reaches, with their passes and wipe-outs.
pub fn endings(most: u32) -> impl Strategy<Value = Board> {
    prop_oneof![
        (0..=most, any::<u64>()).prop_map(|(empties, seed)| random_board(empties, seed)),
        boards().prop_filter("too open", move |board| board.empty().len() as u32 <= most),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn plain_recursion_is_exact_inside_its_window_and_a_bound_outside(
        board in endings(9), alpha in -65..64, width in 1..40,
    ) {
        let (truth, beta) = (perfect_margin(board), alpha + width);
        let found = solve_shallow(board, alpha, beta);
        prop_assert!(found <= alpha || truth >= found);
        prop_assert!(found >= beta || truth <= found);
    }

    #[test]
    fn the_solver_finds_the_margin_and_a_line_that_keeps_it(board in endings(12)) {
        let mut solver = Solver::new(board);
        let (found, line) = (solver.finish(), solver.line());
        let (mut board, mut margin) = (board, perfect_margin(board));
        prop_assert_eq!(found, margin);
        prop_assume!(!board.is_over());
        for chosen in line {
            prop_assert!(board.moves().any(|legal| legal == chosen));
            (board, margin) = (board.play(chosen), -margin);
            prop_assert_eq!(perfect_margin(board), margin);
        }
    }

    #[test]
    fn stable_discs_never_turn(board in boards(), seed: u64) {
        let stable = stable_discs(board);
        let (mut games, mut rng) = ([board; 16], Rng::new(seed));
        Kernel::Scalar.play_out(Style::Classic, &mut games, &mut rng);
        prop_assert!(games.iter().all(|end| end.other & stable == stable));
    }
}

#[test]
fn a_corner_and_its_run_along_the_edge_are_stable() {
    assert_eq!(stable_discs(Board { own: 0b1000, other: 0b1_0111 }), 0b111);
}

#[test]
fn bounds_close_in_by_small_steps_and_always_hold() {
    let board = random_board(17, 5);
    let truth = solve_shallow(board, -64, 64);
    let mut solver = Solver::new(board);
    let mut steps = 0;
    while solver.advance() {
        assert!(solver.bounds().contains(&truth));
        steps += 1;
    }
    assert!(steps > 10, "{steps} steps");
    assert_eq!(solver.exact(), Some(truth));
}

#[test]
fn a_table_of_one_bucket_is_no_less_exact() {
    let board = random_board(14, 2);
    assert_eq!(Solver::with_table(board, 0).finish(), solve_shallow(board, -64, 64));
}

#[test]
fn a_board_beyond_reach_still_hands_control_back() {
    let mut solver = Solver::new(Position::OPENING.board);
    assert!((0..10).all(|_| solver.advance()));
    assert_ne!(solver.best(), Move::Pass);
}

fn solve_command(input: &[u8]) -> Output {
    let mut command = Command::new(crate::tool::TOOL);
    command
        .args(["solve", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
#[ignore = "needs OUTFLANK_CORPUS"]
fn fforum_problems_get_their_margin_and_a_best_move() {
    let corpus = std::env::var_os("OUTFLANK_CORPUS").expect("OUTFLANK_CORPUS is not set");
    for (file, count) in [("fforum-1-19.obf", 19), ("fforum-40-59.obf", 5)] {
        let path = std::path::Path::new(&corpus).join("endgames").join(file);
        let text = std::fs::read_to_string(path).unwrap().to_lowercase();
        let problems: Vec<_> = text.lines().take(count).collect();
        let answers =
            String::from_utf8(solve_command(problems.join("\n").as_bytes()).stdout).unwrap();
        assert_eq!(answers.lines().count(), count);
        for (problem, answer) in problems.iter().zip(answers.lines()) {
            let (square, margin) = answer.split_once(' ').unwrap();
            assert!(
                problem.split(';').nth(1).unwrap().ends_with(&format!(":{margin}")),
                "{problem}"
            );
            assert!(problem.contains(&format!("{square}:{margin};")), "{problem}");
        }
    }
}

fn last_row(row: &str, separator: &str) -> String {
    format!("{}{row}{separator}X", format!("XXXXXXXX{separator}").repeat(7))
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (win, pass) = (last_row("XXXXXO--", ""), last_row("OOOOOOX-", ""));
    let clean = format!("{win}\n{pass}\ne6f4e3f6g5d6e7f5c5\n");
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let drawn = clean.replace(&win, &format!("% a comment\n\n{}", last_row("XXXXXO--", "\n")));
    let texts = [format!("\u{feff}{clean}"), clean.replace('\n', "\r\n"), drawn, clean];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let output = solve_command(&bytes);
        assert_eq!(String::from_utf8_lossy(&output.stdout), "g8 +64\npass +48\npass -64\n");
        assert!(output.status.success());
    }
}

#[test]
fn a_bad_position_is_named_and_does_not_hide_the_others() {
    let output = solve_command(format!("f5d6a1\r\nf5\r\n{}", last_row("XXXXXO--", "")).as_bytes());
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(errors.contains("line 1: move 3, a1, is illegal"), "{errors}");
    assert!(errors.contains("line 2: 59 empty squares are too many"), "{errors}");
    assert_eq!((output.stdout.as_slice(), output.status.success()), (&b"g8 +64\n"[..], false));
    assert!(String::from_utf8_lossy(&solve_command(b"\n").stderr).contains("there are no games"));
}
