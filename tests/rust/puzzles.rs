//! The puzzles that the site ships, and the command that makes them.

use std::collections::HashSet;

use outflank::endgame::Solver;
use outflank::playout::{Kernel, Rng, Style};
use outflank::rules::{Board, Game};

use crate::tool::run;

const SHIPPED: &str = include_str!("../../www/features/puzzles/trainer/puzzles.txt");

struct Puzzle {
    board: Board,
    answer: String,
    rating: u32,
    level: u32,
}

fn read(text: &str) -> Vec<Puzzle> {
    let puzzle = |line: &str| {
        let (position, rest) = line.split_at(66);
        let fields: Vec<_> = rest.split_whitespace().collect();
        Puzzle {
            board: position.parse::<Game>().unwrap().position().board,
            answer: fields[0].into(),
            rating: fields[1].parse().unwrap(),
            level: fields[2].parse().unwrap(),
        }
    };
    text.lines().map(puzzle).collect()
}

fn margin(board: Board) -> i32 {
    Solver::new(board).finish()
}

/// The command proves them with `solve_shallow`, and this with the other search.
fn assert_sound(puzzles: &[Puzzle]) {
    let mut seen = HashSet::new();
    for Puzzle { board, answer, .. } in puzzles {
        let winning = board.legal().filter(|&square| margin(board.place(square)) < 0);
        assert_eq!(winning.map(|square| square.name()).collect::<Vec<_>>(), [answer], "{board:?}");
        assert!(board.legal().len() > 1, "{board:?} leaves no choice");
        assert!(!images(*board).any(|image| seen.contains(&image)), "{board:?} is there twice");
        seen.insert(*board);
    }
}

/// The eight rotations and reflections.
fn images(board: Board) -> impl Iterator<Item = Board> {
    (0..8).map(move |way| {
        let flip = |line: u32, bit: u32| if way & bit == 0 { line } else { 7 - line };
        let image = |discs: u64| {
            (0..64).filter(|square| discs >> square & 1 == 1).fold(0, |all, square| {
                let (row, column) = (flip(square / 8, 1), flip(square % 8, 2));
                all | 1 << if way & 4 == 0 { 8 * row + column } else { 8 * column + row }
            })
        };
        Board { own: image(board.own), other: image(board.other) }
    })
}

#[test]
fn each_shipped_puzzle_has_one_winning_move_and_is_there_once() {
    let puzzles = read(SHIPPED);
    assert!(puzzles.len() >= 1000);
    assert_sound(&puzzles);
}

/// The grading was by searches, so the bare policy, which looks nowhere ahead, is a second opinion.
#[test]
fn a_player_that_graded_none_of_them_wins_fewer_at_each_level() {
    let mut rng = Rng::new(7);
    let mut wins = |mut board: Board| {
        while !board.is_over() {
            let mut game = [board];
            Kernel::Scalar.play(Style::Guided, &mut game, 1, &mut rng);
            let mut defence = Solver::new(game[0].pass());
            if defence.finish() >= 0 {
                return false;
            }
            board = game[0].pass().play(defence.best());
        }
        true
    };
    let puzzles = read(SHIPPED);
    let shares = [1, 2, 3, 4, 5].map(|level| {
        let boards = puzzles.iter().filter(|it| it.level == level).map(|it| it.board);
        let attempts: Vec<_> = boards.flat_map(|board| [board; 10]).map(&mut wins).collect();
        attempts.iter().filter(|&&won| won).count() as f64 / attempts.len() as f64
    });
    println!("won at each level: {shares:.3?}");
    assert!(shares.is_sorted_by(|easier, harder| easier > harder), "{shares:?}");
}

#[test]
fn a_seed_gives_the_same_sound_puzzles_in_rising_levels() {
    let make = |seed| run(&["puzzles", "--per-level=1", "--seed", seed], "").success();
    let text = make("5");
    let puzzles = read(&text);
    assert_sound(&puzzles);
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.level).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!(make("5"), text);
    assert_ne!(make("6"), text);
    run(&["puzzles", "--per-level=0"], "").fails_with("invalid value '0'");
}
