//! The guided style: its counts, its proofs, and strength that follows its budget.

use std::collections::HashSet;

use outflank::endgame::solve_shallow;
use outflank::mcts::{Engine, Report, Settings, Style, Tuning};
use outflank::playout::{Kernel, Rng};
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
    let (board, mut engine) = (random_board(21, 1), Engine::with_memory(1, 20 << 20));
    let mut start = || engine.start(board, guided(1_000_000), 1, None).unwrap();
    let searches: Vec<_> = (0..100).map(|_| start()).collect();
    assert!((15 << 20..24 << 20).contains(&engine.memory_used()), "{}", engine.memory_used());
    drop(searches);
    assert_eq!(engine.memory_used(), 0);
}

#[test]
fn every_kernel_gives_the_same_search_from_one_seed() {
    let board = random_board(40, 3);
    // So few playouts go one leaf at a time, whatever the kernel.
    let [scalar, paired, batch] =
        Kernel::ALL.map(|kernel| think(board, Settings { kernel, ..guided(63) }, 1));
    assert_eq!([&scalar, &paired], [&batch; 2]);
    assert_eq!(think(board, guided(3000), 1), think(board, guided(3000), 1));
    assert_ne!(think(board, guided(3000), 1).moves, think(board, guided(3000), 2).moves);
}

#[test]
fn one_playout_is_a_random_player_to_the_end() {
    for board in [random_board(40, 3), random_board(5, 3)] {
        let (moves, chosen) = (board.moves().count(), |seed| think(board, guided(1), seed).best);
        let chosen: Vec<_> = (0..200 * moves as u64).map(chosen).collect();
        assert!(moves > 2);
        for legal in board.moves() {
            let times = chosen.iter().filter(|&&it| it == legal).count();
            assert!((140..260).contains(&times), "{legal}: {times}");
        }
    }
}

#[test]
fn at_the_foot_of_the_slider_the_playouts_choose() {
    let board = random_board(40, 3);
    for seed in 0..50 {
        let report = think(board, guided(board.legal().len() as u32), seed);
        assert!(report.moves.iter().all(|it| it.playouts == 1));
        assert!(report.moves.is_sorted_by(|a, b| a.margin >= b.margin));
    }
}

#[test]
fn win_rates_and_margins_are_those_of_the_playouts() {
    // One leaf is only playouts from the board after one move.
    let board = random_board(40, 3);
    let settings = Settings { playouts_per_leaf: Some(128), ..guided(128) };
    for candidate in (0..5).map(|seed| think(board, settings, seed).moves.remove(0)) {
        let mut ends = [board.play(candidate.chosen); 2048];
        Kernel::Batch.play_out(Style::Guided, &mut ends, &mut Rng::new(1));
        let margins = ends.map(|end| -end.final_margin());
        let margin = margins.iter().sum::<i32>() as f32 / 2048.0;
        let win_rate = margins.iter().map(|it| f64::from(it.signum() + 1)).sum::<f64>() / 4096.0;
        assert!((candidate.margin.unwrap() - margin).abs() < 7.0, "{candidate:?}, {margin}");
        assert!((candidate.win_rate - win_rate).abs() < 0.16, "{candidate:?}, {win_rate}");
    }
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

/// The first side's wins, in games that it starts and that it does not by turns.
fn wins(sides: [Settings; 2], games: u64) -> usize {
    let margin = |seed| match seed % 2 {
        0 => play(&mut Engine::new(1), sides, seed),
        _ => -play(&mut Engine::new(1), [sides[1], sides[0]], seed),
    };
    (0..games).filter(|&seed| margin(seed) > 0).count()
}

#[test]
fn with_the_same_priors_guided_playouts_clearly_beat_uniform_ones() {
    let tuning = Tuning { playouts: Style::Classic, ..Tuning::default() };
    let wins = wins([guided(8000), Settings { tuning, ..guided(8000) }], 16);
    assert!(wins >= 13, "{wins} of 16");
}

#[test]
fn priors_win_games() {
    let tuning = Tuning { priors_from: 1e6, ..Tuning::default() };
    let wins = wins([guided(8000), Settings { tuning, ..guided(8000) }], 16);
    assert!(wins >= 13, "{wins} of 16");
}

#[test]
fn small_budgets_go_without_priors() {
    let (board, tuning) = (random_board(40, 3), Tuning { priors_from: 1e6, ..Tuning::default() });
    for (playouts, same) in [(10, true), (100, true), (200, false)] {
        let without = think(board, Settings { tuning, ..guided(playouts) }, 1);
        assert_eq!(think(board, guided(playouts), 1) == without, same, "{playouts}");
    }
}
