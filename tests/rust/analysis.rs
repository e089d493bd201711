//! The analysis engine against plain minimax and the solver, whole and cut short.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use outflank::analysis::{Analysis, AnalysisError, KeptTable, Limits, Moves, Report};
use outflank::endgame::solve_shallow;
use outflank::eval::{DISC, PatternIndices, Weights};
use outflank::rules::{Board, Game, Move, Position};
use proptest::prelude::*;

use crate::endgame::{endings, perfect_margin, random_board};
use crate::reference::{boards, seeded};
use crate::rules::DRAWN_GAME;

fn start(board: Board, depth: u32, moves: Moves) -> Analysis {
    Analysis::new(board, Limits::depth(depth), moves, Weights::built_in()).unwrap()
}

fn analyse(board: Board, depth: u32, moves: Moves) -> Report {
    Report { ms: 0.0, ..start(board, depth, moves).finish(1) }
}

/// The report before each step, and after the last.
fn every_report(mut analysis: Analysis) -> Vec<Report> {
    let mut reports = vec![analysis.report()];
    loop {
        let over = analysis.run(0.0, 1, &|| 0.0);
        reports.push(analysis.report());
        if over {
            return reports;
        }
    }
}

fn board_after(transcript: &str) -> Board {
    transcript.parse::<Game>().unwrap().position().board
}

fn margin_after(board: Board, chosen: Move) -> f64 {
    f64::from(-solve_shallow(board.play(chosen), -64, 64))
}

fn assert_sound(board: Board, wanted: Moves, report: &Report) {
    let listed: HashSet<_> = report.moves.iter().map(|it| it.chosen).collect();
    match wanted {
        Moves::Best => assert_eq!(report.moves.len(), 1),
        Moves::All => assert_eq!(listed, board.moves().collect()),
    }
    assert!(report.moves.is_sorted_by(|a, b| a.margin >= b.margin));
    assert!(report.moves.iter().all(|it| it.margin.abs() <= 64.0));
    assert_eq!((report.moves[0].chosen, report.line[0]), (report.best, report.best));
    assert_eq!(report.line, report.moves[0].line);
    for found in &report.moves {
        assert_eq!(found.line[0], found.chosen);
        found.line.iter().fold(board, |board, &chosen| {
            assert!(board.moves().any(|legal| legal == chosen));
            board.play(chosen)
        });
    }
}

fn minimax(board: Board, depth: u32) -> i32 {
    if board.is_over() {
        board.final_margin() * DISC
    } else if board.legal().is_empty() {
        -minimax(board.pass(), depth)
    } else if depth == 0 {
        Weights::built_in().estimate(&PatternIndices::new(board))
    } else {
        let after = |square| -minimax(board.place(square), depth - 1);
        let best = board.legal().map(after).max().unwrap();
        let is_blended = depth == 1 && best.abs() < 64 * DISC;
        best + if is_blended { (minimax(board, 0) - best) * 5 / 16 } else { 0 }
    }
}

fn assert_perfect_line(board: Board, report: &Report) {
    let (mut board, mut margin) = (board, report.moves[0].margin);
    for &chosen in &report.line {
        assert_eq!(margin_after(board, chosen), margin);
        (board, margin) = (board.play(chosen), -margin);
    }
}

fn either() -> impl Strategy<Value = Moves> {
    prop_oneof![Just(Moves::Best), Just(Moves::All)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_board_gets_a_sound_report(board in boards(), depth in 1..7u32, moves in either()) {
        prop_assume!(!board.is_over());
        let report = analyse(board, depth, moves);
        assert_sound(board, moves, &report);
        prop_assert!((1..=depth).contains(&report.depth));
    }

    #[test]
    fn too_shallow_to_prune_it_is_minimax_with_the_last_move_blended(board in boards(), depth in 1..=2u32) {
        prop_assume!(!board.legal().is_empty() && board.empty().len() > 3);
        for found in analyse(board, depth, Moves::All).moves {
            let value = -minimax(board.play(found.chosen), depth - 1);
            prop_assert_eq!(found.margin, f64::from(value) / f64::from(DISC));
        }
    }

    #[test]
    fn a_margin_called_exact_is_true(board in endings(11), depth in 1..12u32, moves in either()) {
        prop_assume!(!board.is_over());
        for report in every_report(start(board, depth, moves)) {
            for found in report.moves.iter().filter(|it| it.exact) {
                prop_assert_eq!(found.margin, margin_after(board, found.chosen));
            }
        }
    }

    #[test]
    fn a_depth_of_the_empty_squares_solves(board in endings(11), moves in either()) {
        prop_assume!(!board.is_over());
        let report = analyse(board, board.empty().len() as u32, moves);
        assert_sound(board, moves, &report);
        prop_assert!(report.moves.iter().all(|it| it.exact));
        prop_assert_eq!(report.moves[0].margin, f64::from(perfect_margin(board)));
        assert_perfect_line(board, &report);
    }
}

#[test]
fn cut_short_anywhere_in_an_ending_it_has_a_sound_report_and_no_false_proof() {
    for (seed, moves) in (0..6).zip([Moves::Best, Moves::All].into_iter().cycle()) {
        let board = random_board(16, seed);
        let mut reports = every_report(start(board, 64, moves));
        let last = reports.pop().unwrap();
        let truth = f64::from(solve_shallow(board, -64, 64));
        assert!(reports.len() > 3);
        for report in reports {
            assert_sound(board, moves, &report);
            assert!(
                report.proof.is_none_or(|it| f64::from(it.at_least) <= truth && it.done < it.total)
            );
            let proven = report.moves.iter().filter(|it| it.exact);
            proven.for_each(|it| assert!(last.moves.contains(it)));
        }
        assert_eq!((last.moves[0].margin, margin_after(board, last.best)), (truth, truth));
    }
}

#[test]
fn by_depth_the_report_is_the_same_however_the_steps_are_spaced() {
    for moves in [Moves::Best, Moves::All] {
        let board = random_board(40, 3);
        let reports = every_report(start(board, 10, moves));
        assert_eq!(reports.last(), Some(&analyse(board, 10, moves)));
        assert!(reports.is_sorted_by_key(|report| report.depth));
        reports.iter().for_each(|report| assert_sound(board, moves, report));
    }
}

#[test]
fn by_depth_the_report_is_the_same_on_any_threads_and_beside_other_work() {
    for (empties, depth) in [(40, 9), (18, 16), (15, 15)] {
        for moves in [Moves::Best, Moves::All] {
            let board = random_board(empties, 4);
            let alone = analyse(board, depth, moves);
            assert_eq!(alone.depth, depth);
            assert_eq!(Report { ms: 0.0, ..start(board, depth, moves).finish(3) }, alone);
            let (mut endless, mut lent) =
                (start(random_board(50, 1), 64, Moves::Best), start(board, depth, moves));
            while !lent.is_over() {
                endless.run_beside([&mut lent], 2.0, 3, &outflank::analysis::system_clock);
            }
            assert_eq!(Report { ms: 0.0, ..lent.report() }, alone);
        }
    }
}

#[test]
fn threads_that_share_a_table_of_any_size_solve_exactly() {
    for seed in 0..12 {
        let (board, moves) = (
            random_board(16 + seed as u32 % 2, seed),
            [Moves::Best, Moves::All][usize::from(seed % 3 == 0)],
        );
        let mut analysis = Analysis::new(board, Limits::SOLVE, moves, Weights::built_in()).unwrap();
        if seed % 4 == 0 {
            analysis.table_bytes = 0;
        }
        let report = analysis.finish(2 + seed as usize % 5);
        assert_sound(board, moves, &report);
        assert_eq!(
            report.moves[0].margin,
            f64::from(outflank::endgame::Solver::new(board).finish())
        );
        assert!(
            report.moves.iter().all(|it| it.exact && it.margin == margin_after(board, it.chosen))
        );
        assert_perfect_line(board, &report);
    }
}

#[test]
fn steps_stay_small_at_any_depth() {
    for empties in [60, 36, 22] {
        let mut analysis = start(random_board(empties, 1), 64, Moves::Best);
        let mut step = || {
            let before = analysis.report().nodes;
            analysis.run(0.0, 1, &|| 0.0);
            analysis.report().nodes - before
        };
        let mut steps: Vec<_> = (0..1000).map(|_| step()).collect();
        steps.sort();
        // A millisecond is about 10,000 nodes.
        assert!(
            steps[900] < 10_000 && steps[999] < 50_000,
            "{empties}: {:?}",
            [steps[900], steps[999]]
        );
    }
}

#[test]
fn it_stops_when_its_time_is_up_and_soon_if_the_move_is_forced() {
    let spent = |board, depth| {
        let limits = Limits { ms: Some(100.0), depth };
        let mut analysis = Analysis::new(board, limits, Moves::Best, Weights::built_in()).unwrap();
        // A slice ends after one step, between four readings of this clock.
        let readings = AtomicU32::new(0);
        while !analysis.run(0.0, 1, &|| f64::from(readings.fetch_add(1, Relaxed) / 2)) {}
        analysis.report().ms
    };
    let must_pass = board_after("d3c3b3b2f5a3a1c1");
    assert_eq!(spent(Position::OPENING.board, None), 100.0);
    assert_eq!(spent(must_pass, None), 20.0);
    assert_eq!(spent(must_pass, Some(64)), 100.0);
}

#[test]
fn passes_draws_wipeouts_and_finished_games() {
    assert_eq!(analyse(board_after("d3c3b3b2f5a3a1c1"), 4, Moves::All).best, Move::Pass);
    let first = |transcript| {
        let found = &analyse(board_after(transcript), 64, Moves::Best).moves[0];
        (found.chosen.to_string(), found.margin, found.exact)
    };
    assert_eq!(first(&DRAWN_GAME[..118]), ("b1".into(), 0.0, true));
    assert_eq!(first("e6f4e3f6g5d6e7f5"), ("c5".into(), 64.0, true));
    let limits = Limits::depth(1);
    let refusal = Analysis::new(board_after(DRAWN_GAME), limits, Moves::Best, Weights::built_in());
    assert_eq!(refusal.err(), Some(AnalysisError::GameOver));
}

#[test]
fn strength_follows_the_depth() {
    let margin = |seed: u64| {
        let (mut board, mut deeper) = (random_board(54, seed / 2), seed.is_multiple_of(2));
        while !board.is_over() {
            board = board.play(analyse(board, if deeper { 8 } else { 3 }, Moves::Best).best);
            deeper = !deeper;
        }
        board.final_margin() * if deeper { 1 } else { -1 }
    };
    // Each opening is played from both sides, so equal players would come out level.
    let mean = (0..24).map(margin).sum::<i32>() / 24;
    assert!(mean >= 8, "{mean} discs a game");
}

#[test]
fn a_limit_of_nodes_stops_a_search_at_the_same_place_on_any_threads() {
    let board = random_board(24, 1);
    for moves in [Moves::Best, Moves::All] {
        let limited = || start(board, 64, moves).with_nodes(200_000);
        let report = Report { ms: 0.0, ..limited().finish(1) };
        assert_sound(board, moves, &report);
        assert!((200_000..400_000).contains(&report.nodes) && !report.moves[0].exact, "{report:?}");
        assert_eq!(Report { ms: 0.0, ..limited().finish(3) }, report);
        assert_eq!(every_report(limited()).pop(), Some(report));
    }
}

fn timed(board: Board, depth: Option<u32>, nodes: u64, kept: &mut KeptTable) -> Report {
    let limits = Limits { ms: Some(1e9), depth };
    let analysis = Analysis::new(board, limits, Moves::Best, Weights::built_in()).unwrap();
    let mut analysis = analysis.with_nodes(nodes);
    analysis.table_bytes = 1 << 19;
    analysis.keep_table(kept);
    analysis.finish(1)
}

#[test]
fn a_kept_table_takes_the_next_move_deeper_but_not_past_a_depth_that_is_asked_for() {
    let (mut fresh, mut again) = (0, 0);
    for seed in 0..6 {
        let (board, kept) = (random_board(44, seed), &mut KeptTable::default());
        let line = timed(board, None, 100_000, kept).line;
        let later = board.play(line[0]).play(line[1]);
        fresh += timed(later, None, 10_000, &mut KeptTable::default()).depth;
        again += timed(later, None, 10_000, kept).depth;
        assert_eq!(
            timed(later, Some(4), u64::MAX, kept).moves,
            analyse(later, 4, Moves::Best).moves
        );
    }
    assert!(again >= fresh + 12, "{again} against {fresh}");
}

#[test]
fn through_an_ending_a_kept_table_proves_nothing_false() {
    for seed in 0..8 {
        let (mut board, kept) = (random_board(19, seed), &mut KeptTable::default());
        while !board.is_over() {
            let report = timed(board, None, 30_000, kept);
            assert_sound(board, Moves::Best, &report);
            if report.moves[0].exact {
                assert_perfect_line(board, &report);
            }
            board = board.play(board.moves().nth(seed as usize % 2).unwrap_or(report.best));
        }
    }
}
