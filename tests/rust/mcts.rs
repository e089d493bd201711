use outflank::mcts::{Branch, Engine, Lesson, MAX_PLAYOUTS, Report, SearchError, Settings, Style};
use outflank::playout::{Kernel, Rng};
use outflank::rules::{Board, Game, Move, Position};

use crate::rules::{DRAWN_GAME, position};

pub const MIDGAME: &str = "f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2";

fn classic(playouts: u32) -> Settings {
    Settings { playouts: Some(playouts), style: Style::Classic, ..Settings::default() }
}

fn think(engine: &mut Engine, board: Board, settings: Settings, player: Option<&str>) -> Report {
    Report { ms: 0.0, ..engine.think(board, settings, 1, player).unwrap() }
}

fn alone(board: Board, settings: Settings) -> Report {
    think(&mut Engine::new(1), board, settings, None)
}

pub fn assert_sound(report: &Report, board: Board, playouts: u32) {
    assert_eq!(report.playouts, playouts);
    assert_eq!(report.moves.iter().map(|candidate| candidate.playouts).sum::<u32>(), playouts);
    assert_eq!(report.moves.len(), board.moves().count());
    assert!(report.moves.iter().all(|candidate| (0.0..=1.0).contains(&candidate.win_rate)));
    assert_eq!([report.moves[0].chosen, report.line[0]], [report.best; 2]);
    report.line.iter().fold(board, |board, &chosen| {
        assert!(board.moves().any(|legal| legal == chosen));
        board.play(chosen)
    });
}

/// The board after the move and the reply that the search expects.
fn expected(board: Board, report: &Report) -> Board {
    board.play(report.line[0]).play(report.line[1])
}

#[test]
fn every_shape_runs_exactly_the_playouts_asked_for() {
    let board = position(MIDGAME).board;
    for mut engine in [Engine::new(1), Engine::new(3)] {
        for kernel in Kernel::ALL {
            for playouts_per_leaf in [None, Some(1), Some(7), Some(128)] {
                for playouts in [1, 2, 129, 9_001] {
                    let settings = Settings { kernel, playouts_per_leaf, ..classic(playouts) };
                    assert_sound(&think(&mut engine, board, settings, None), board, playouts);
                }
            }
        }
    }
}

#[test]
fn a_seed_repeats_a_search_and_another_changes_it() {
    let board = position(MIDGAME).board;
    assert_eq!(alone(board, classic(5000)), alone(board, classic(5000)));
    let other = Engine::new(1).think(board, classic(5000), 2, None).unwrap();
    assert_ne!(other.moves, alone(board, classic(5000)).moves);
}

#[test]
fn one_playout_may_choose_any_move() {
    let board = position(MIDGAME).board;
    let choose = |seed| Engine::new(1).think(board, classic(1), seed, None).unwrap().best;
    let chosen: Vec<_> = (0..200).map(choose).collect();
    assert!(board.moves().all(|legal| chosen.contains(&legal)));
}

#[test]
fn a_side_that_must_pass_passes_at_once() {
    let report = alone(position("d3c3b3b2f5a3a1c1").board, classic(MAX_PLAYOUTS));
    assert_eq!((report.best, report.moves.len()), (Move::Pass, 1));
    assert!(report.playouts < 5000);
}

#[test]
fn a_draw_is_half_a_win_for_both_sides() {
    for moves in [58, 59] {
        let stuck = position(&DRAWN_GAME[..2 * moves]);
        for board in [stuck.board, stuck.after_forced_pass().board] {
            let win_rate = alone(board, classic(20_000)).moves[0].win_rate;
            assert!((win_rate - 0.5).abs() < 0.02, "{moves}: {win_rate}");
        }
    }
}

#[test]
fn it_keeps_the_result_of_an_ending() {
    fn outcome(board: Board) -> i32 {
        let best = board.moves().map(|chosen| -outcome(board.play(chosen))).max();
        best.unwrap_or(board.final_margin().signum())
    }
    let mut boards = [Position::OPENING.board; 40];
    Kernel::Batch.play(Style::Classic, &mut boards, 54, &mut Rng::new(3));
    let mut engine = Engine::new(2);
    for board in boards.into_iter().filter(|board| !board.is_over()) {
        let settings = Settings { exploration: Some(2f32.sqrt()), ..classic(30_000) };
        let best = think(&mut engine, board, settings, None).best;
        assert_eq!(-outcome(board.play(best)), outcome(board), "{board:?}");
    }
}

#[test]
fn a_player_inherits_its_subtree() {
    let (board, mut engine) = (position(MIDGAME).board, Engine::new(1));
    let next = expected(board, &think(&mut engine, board, classic(20_000), Some("a")));
    let second = think(&mut engine, next, classic(20_000), Some("a"));
    assert_sound(&second, next, 20_000);
    assert_ne!(second, alone(next, classic(20_000)));
    engine.forget("a");
    assert_eq!(engine.memory_used(), 0);
}

#[test]
fn hints_and_other_players_change_nothing_for_a_player() {
    let board = position(MIDGAME).board;
    let second_move = |meddle: bool| {
        let mut engine = Engine::with_memory(1, 3 << 20);
        let first = think(&mut engine, board, classic(2000), Some("a"));
        for player in [None, Some("b")].into_iter().filter(|_| meddle) {
            think(&mut engine, board.play(first.best), classic(200_000), player);
        }
        think(&mut engine, expected(board, &first), classic(2000), Some("a"))
    };
    assert_eq!(second_move(true), second_move(false));
}

#[test]
fn a_bigger_budget_or_an_undo_leaves_nothing_behind() {
    let (board, mut engine) = (position(MIDGAME).board, Engine::new(1));
    let next = expected(board, &think(&mut engine, board, classic(50_000), Some("a")));
    for _ in 0..2 {
        assert_eq!(think(&mut engine, next, classic(100), Some("a")), alone(next, classic(100)));
    }
}

#[test]
fn full_trees_stay_in_budget_and_search_on() {
    let budget = 300_000;
    let mut engine = Engine::with_memory(2, budget);
    let mut board = position(MIDGAME).board;
    for turn in 0..12 {
        let player = ["a", "b"][turn % 2];
        let report = think(&mut engine, board, classic(60_000), Some(player));
        assert_sound(&report, board, 60_000);
        assert!((budget / 4..=budget).contains(&engine.memory_used()));
        think(&mut engine, board, classic(20_000), Some(&turn.to_string()));
        assert!(engine.memory_used() <= budget);
        board = board.play(report.best);
    }
}

#[test]
fn time_ends_a_search_and_slices_do_not() {
    let mut engine = Engine::new(2);
    let settings = Settings { ms: Some(25.0), ..classic(MAX_PLAYOUTS) };
    let mut search = engine.start(Position::OPENING.board, settings, 1, None).unwrap();
    let now = std::cell::Cell::new(0.0);
    let over = [(); 3].map(|()| search.run(10.0, || now.replace(now.get() + 1.0)));
    assert_eq!(over, [false, false, true]);
    let report = engine.conclude(search);
    assert_eq!(report.ms, 25.0);
    assert_sound(&report, Position::OPENING.board, report.playouts);
}

#[test]
fn nonsense_is_refused() {
    let refusal = |board, settings| Engine::new(1).think(board, settings, 1, None).unwrap_err();
    for (settings, error) in [
        (Settings::default(), SearchError::NoBudget),
        (classic(0), SearchError::Playouts),
        (Settings { ms: Some(f64::NAN), ..classic(1) }, SearchError::Ms),
        (Settings { playouts_per_leaf: Some(129), ..classic(1) }, SearchError::PlayoutsPerLeaf),
        (Settings { exploration: Some(-1.0), ..classic(1) }, SearchError::Exploration),
    ] {
        assert_eq!(refusal(Position::OPENING.board, settings), error);
    }
    assert_eq!(refusal(position(DRAWN_GAME).board, classic(1)), SearchError::GameOver);
}

#[test]
fn a_lesson_follows_ucb1_and_backs_up_the_game_that_it_shows() {
    let start = position(MIDGAME);
    let lesson = |playout| Lesson::new(start.board, playout, 2f32.sqrt(), 1).unwrap();
    for playout in [1, 2, 30, 500] {
        let Lesson { before, path, game: squares, after } = lesson(playout);
        assert_eq!(after, lesson(playout + 1).before);
        let mut game = Game::new(start);
        let moves = path.iter().copied().chain(squares.into_iter().map(Move::Place));
        moves.for_each(|chosen| game.play(chosen).unwrap());
        assert!(game.position().board.is_over());
        let won = f64::from(game.position().seen_by(start.side).final_margin().signum() + 1) / 2.0;
        let first = |tree: &Branch| {
            tree.children.iter().find(|child| child.arrival == Some(path[0])).unwrap().clone()
        };
        assert_eq!(first(&after).wins, first(&before).wins + won);
        let bound = |child: &Branch| match f64::from(child.playouts) {
            0.0 => f64::INFINITY,
            n => child.wins / n + (2.0 * f64::from(before.playouts).ln() / n).sqrt(),
        };
        assert!(before.children.iter().all(|child| bound(child) <= bound(&first(&before)) + 1e-4));
    }
}
