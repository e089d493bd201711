//! The guided style: its counts, its proofs, and strength that follows its budget.

use std::collections::HashSet;

use outflank::endgame::solve_shallow;
use outflank::mcts::{Engine, Report, Settings, Style};
use outflank::playout::Kernel;
use outflank::rules::{Board, Game, Move, Position};

use crate::endgame::random_board;

const OPENING: Board = Position::OPENING.board;

fn guided(playouts: u32) -> Settings {
    Settings { playouts: Some(playouts), style: Style::Guided, ..Settings::default() }
}

fn think(board: Board, settings: Settings, seed: u64) -> Report {
    Report { ms: 0.0, ..Engine::new(1).think(board, settings, seed, None).unwrap() }
}

fn assert_sound(board: Board, report: &Report) {
    let listed: HashSet<_> = report.moves.iter().map(|it| it.chosen).collect();
    assert_eq!(listed, board.moves().collect());
    assert_eq!(report.moves.iter().map(|it| it.playouts).sum::<u32>(), report.playouts);
    assert!(report.moves.iter().all(|it| (0.0..=1.0).contains(&it.win_rate)));
    assert_eq!((report.moves[0].chosen, report.line[0]), (report.best, report.best));
    report.line.iter().fold(board, |board, &chosen| {
        assert!(board.moves().any(|legal| legal == chosen));
        board.play(chosen)
    });
}

fn margin_after(board: Board, chosen: Move) -> i32 {
    -solve_shallow(board.play(chosen), -64, 64)
}

/// Plays a game, each side keeping its tree, and gives the first side's margin.
fn play(engine: &mut Engine, sides: [Settings; 2], seed: u64) -> i32 {
    let (mut board, mut turn) = (OPENING, 0);
    while !board.is_over() {
        let (settings, name) = (sides[turn % 2], ["first", "second"][turn % 2]);
        let report = engine.think(board, settings, 100 * seed + turn as u64, Some(name)).unwrap();
        assert_sound(board, &report);
        if report.exact.is_none() && report.moves.len() > 1 {
            assert_eq!(Some(report.playouts), settings.playouts);
        }
        (board, turn) = (board.play(report.best), turn + 1);
    }
    if turn % 2 == 0 { board.final_margin() } else { -board.final_margin() }
}

#[test]
fn it_runs_exactly_the_playouts_asked_for() {
    for threads in [1, 4] {
        let mut engine = Engine::new(threads);
        for (playouts, kernel) in [1, 7, 999, 20_001].into_iter().zip(Kernel::ALL.iter().cycle()) {
            for playouts_per_leaf in [None, Some(128)] {
                let settings = Settings { kernel: *kernel, playouts_per_leaf, ..guided(playouts) };
                let report = engine.think(OPENING, settings, 1, None).unwrap();
                assert_eq!((report.playouts, report.exact), (playouts, None));
                assert_sound(OPENING, &report);
            }
        }
    }
}

#[test]
fn whole_games_stay_sound_on_many_threads_and_in_a_full_tree() {
    let settings = Settings { playouts_per_leaf: Some(1), ..guided(2100) };
    play(&mut Engine::new(3), [settings; 2], 1);
    let mut cramped = Engine::with_memory(3, 100_000);
    play(&mut cramped, [settings; 2], 2);
    assert!(cramped.memory_used() <= 100_000);
}

#[test]
fn many_searches_at_once_share_the_memory_for_tables_and_give_it_back() {
    let (board, mut engine) = (random_board(22, 1), Engine::with_memory(1, 20 << 20));
    let mut start = || engine.start(board, guided(1_000_000), 1, None).unwrap();
    let searches: Vec<_> = (0..100).map(|_| start()).collect();
    assert!((15 << 20..22 << 20).contains(&engine.memory_used()), "{}", engine.memory_used());
    drop(searches);
    assert_eq!(engine.memory_used(), 0);
}

#[test]
fn a_seed_repeats_a_search_and_playouts_reach_its_values() {
    let board = random_board(40, 3);
    assert_eq!(think(board, guided(3000), 1), think(board, guided(3000), 1));
    // Whims only choose among the moves, so nothing but playouts can make these differ.
    let rates =
        |seed| think(board, guided(4), seed).moves.iter().map(|it| it.win_rate).fold(0.0, f64::max);
    assert!((2..6).any(|seed| rates(seed) != rates(1)));
}

#[test]
fn games_at_one_setting_differ() {
    let firsts: HashSet<_> = (0..12).map(|seed| think(OPENING, guided(2000), seed).line).collect();
    assert!(firsts.len() > 8);
}

#[test]
fn once_the_result_is_known_it_plays_for_the_best_margin() {
    let mut outcomes = HashSet::new();
    for seed in 0..60 {
        let board = random_board(1 + seed as u32 % 12, seed);
        if board.is_over() {
            continue;
        }
        let (truth, report) = (solve_shallow(board, -64, 64), think(board, guided(20_000), seed));
        assert_sound(board, &report);
        assert_eq!((report.exact, margin_after(board, report.best)), (Some(truth), truth));
        assert_eq!(report.moves[0].win_rate, f64::from(truth.signum() + 1) / 2.0);
        outcomes.insert(truth.signum());
    }
    assert!(outcomes.contains(&1) && outcomes.contains(&-1));
}

#[test]
fn proofs_travel_up_the_tree_where_the_solver_is_not_called() {
    // This budget gives the solver 7 empty squares, and solves leaves with 3.
    let settings = Settings { playouts_per_leaf: Some(1), ..guided(63) };
    let mut proven = 0;
    for board in (0..600).map(|seed| random_board(8, seed)).filter(|it| it.empty().len() > 7) {
        let Ok(report) = Engine::new(1).think(board, settings, 1, None) else { continue };
        if let Some(margin) = report.exact {
            assert_eq!(
                (solve_shallow(board, -64, 64), margin_after(board, report.best)),
                (margin, margin)
            );
            proven += 1;
        }
    }
    assert!(proven > 0);
}

#[test]
fn a_forced_pass_is_the_move_and_a_draw_is_a_half() {
    let board = |text: &str| text.parse::<Game>().unwrap().position().board;
    assert_eq!(think(board("d3c3b3b2f5a3a1c1"), guided(100), 1).best, Move::Pass);
    let drawn = "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6G1A2C2C7B8D8C8G8G6H6\
                 G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1";
    let report = think(board(drawn), guided(1000), 1);
    assert_eq!((report.exact, report.moves[0].win_rate), (Some(0), 0.5));
}

#[test]
fn a_player_inherits_only_from_two_plies_before() {
    let mut engine = Engine::new(1);
    let mut search =
        |board, player| Report { ms: 0.0, ..engine.think(board, guided(1500), 1, player).unwrap() };
    let first = search(OPENING, Some("player"));
    assert_eq!(search(OPENING, Some("player")), first);
    let later = OPENING.play(first.line[0]).play(first.line[1]);
    let fresh = search(later, None);
    assert_ne!(search(later, Some("player")).moves, fresh.moves);
}

#[test]
fn strength_follows_the_budget_and_outdoes_classic() {
    let classic = Settings { style: Style::Classic, ..guided(1000) };
    for sides in [[guided(100), guided(1)], [guided(1000), guided(10)], [guided(1000), classic]] {
        let wins = (0..8).filter(|&seed| play(&mut Engine::new(1), sides, seed) > 0).count();
        assert!(wins >= 6, "{wins} of 8");
    }
}

#[test]
fn win_rates_match_what_self_play_scores() {
    for playouts in [10, 100] {
        // Forecasts and scores, summed apart for the side behind and the side ahead.
        let mut sums = [[0.0; 3]; 2];
        for seed in 0..200 {
            let (mut board, mut rates) = (OPENING, Vec::new());
            while !board.is_over() {
                let report = think(board, guided(playouts), 100 * seed + rates.len() as u64);
                rates.push(report.moves[0].win_rate);
                board = board.play(report.best);
            }
            let mut score = f64::from(board.final_margin().signum() + 1) / 2.0;
            for rate in rates.into_iter().rev() {
                score = 1.0 - score;
                let [count, forecast, scored] = &mut sums[usize::from(rate > 0.5)];
                (*count, *forecast, *scored) = (*count + 1.0, *forecast + rate, *scored + score);
            }
        }
        for [count, forecast, scored] in sums {
            assert!((forecast - scored).abs() / count < 0.05, "{playouts} playouts: {sums:?}");
        }
    }
}
