//! Playout workers that are reached by message, and that answer early, late or never.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use outflank::endgame::solve_shallow;
use outflank::mcts::{Channel, Engine, Report, Settings, Style, serve};
use outflank::playout::{Kernel, Rng};
use outflank::rules::Board;

use crate::endgame::random_board;
use crate::mcts::{MIDGAME, assert_sound};
use crate::rules::position;
use crate::samples::assert_played_out;

/// The messages of one search. The test decides when a request becomes an answer.
#[derive(Default)]
struct Messages {
    workers: u32,
    room: usize,
    requests: Vec<Vec<u64>>,
    answers: VecDeque<Vec<u64>>,
    answered: u32,
}

#[derive(Clone, Default)]
struct Workers(Rc<RefCell<Messages>>);

impl Channel for Workers {
    fn has_room(&self) -> bool {
        self.0.borrow().requests.len() < self.0.borrow().room
    }

    fn send(&self, request: Vec<u64>) {
        self.0.borrow_mut().requests.push(request);
    }

    fn receive(&self) -> Option<Vec<u64>> {
        self.0.borrow_mut().answers.pop_front()
    }
}

impl Workers {
    fn engine(&self, threads: u32) -> Engine {
        let this = self.clone();
        Engine::by_message(threads, move |workers, requests| {
            this.0.replace(Messages {
                workers,
                room: (workers * requests) as usize,
                ..Messages::default()
            });
            Box::new(this.clone())
        })
    }

    /// Answers up to `count` requests, in any order.
    fn answer(&self, count: u32, rng: &mut Rng) {
        let Messages { requests, answers, answered, .. } = &mut *self.0.borrow_mut();
        for _ in 0..count.min(requests.len() as u32) {
            let request = requests.remove(rng.below(requests.len() as u32) as usize);
            answers.push_back(serve(&request));
            *answered += 1;
        }
    }

    /// A search in which fewer than `most` requests are answered each time that it pauses.
    fn search(&self, engine: &mut Engine, board: Board, settings: Settings, most: u32) -> Report {
        let (mut search, mut rng) =
            (engine.start(board, settings, 1, Some("a")).unwrap(), Rng::new(1));
        while !search.run(10.0, || 0.0) {
            self.answer(rng.below(most), &mut rng);
        }
        engine.conclude(search)
    }
}

fn settings(style: Style, playouts: u32) -> Settings {
    Settings { playouts: Some(playouts), style, ..Settings::default() }
}

#[test]
fn any_number_of_workers_run_exactly_the_playouts_asked_for() {
    let (board, workers) = (position(MIDGAME).board, Workers::default());
    for (threads, style, kernel, playouts) in [
        (2, Style::Classic, Kernel::Batch, 100_001),
        (8, Style::Guided, Kernel::Batch, 130_001),
        (16, Style::Classic, Kernel::Paired, 160_001),
        (16, Style::Guided, Kernel::Scalar, 32_001),
    ] {
        let settings = Settings { kernel, ..settings(style, playouts) };
        let report = workers.search(&mut workers.engine(threads), board, settings, 3 * threads);
        assert_sound(&report, board, playouts);
        assert_eq!(workers.0.borrow().workers, threads - 1);
        assert!(workers.0.borrow().answered > 10);
    }
}

#[test]
fn a_worker_answers_with_what_the_tree_would_have_found_itself() {
    for (style, kernel) in [(Style::Classic, Kernel::Paired), (Style::Guided, Kernel::Batch)] {
        // Every batch is sent before any is back, so the two searches choose the same leaves.
        let search = |answers| {
            let (workers, settings) =
                (Workers::default(), Settings { kernel, samples: 128, ..settings(style, 40_000) });
            let mut engine = workers.engine(2);
            let mut search = engine.start(position(MIDGAME).board, settings, 1, None).unwrap();
            workers.0.borrow_mut().room = usize::MAX;
            assert!(!search.run(10.0, || 0.0));
            workers.answer(answers, &mut Rng::new(1));
            while !search.run(10.0, || 0.0) {}
            let Report { moves, samples, .. } = engine.conclude(search);
            assert_eq!(samples.len(), 128);
            assert_played_out(&samples, position(MIDGAME).board);
            moves
        };
        assert_eq!(search(u32::MAX), search(0));
    }
}

#[test]
fn workers_that_never_answer_hold_nothing_up() {
    let (board, workers) = (position(MIDGAME).board, Workers::default());
    let report = workers.search(&mut workers.engine(3), board, settings(Style::Guided, 50_000), 1);
    assert_sound(&report, board, 50_000);
    assert_eq!(workers.0.borrow().requests.len(), 6);
}

#[test]
fn short_searches_and_forced_moves_ask_for_no_workers() {
    let (board, workers) = (position(MIDGAME).board, Workers::default());
    let asked = |board, settings| {
        workers.0.take();
        workers.engine(16).start(board, settings, 1, None).unwrap();
        workers.0.borrow().workers
    };
    let timed = |ms| Settings { ms: Some(ms), ..Settings::default() };
    assert_eq!(
        [10, 20_000, 50_000, 1_000_000].map(|it| asked(board, settings(Style::Guided, it))),
        [0, 0, 2, 15]
    );
    assert_eq!([10.0, 100.0].map(|ms| asked(board, timed(ms))), [0, 15]);
    assert_eq!(asked(position("d3c3b3b2f5a3a1c1").board, timed(100.0)), 0);
}

#[test]
fn a_search_that_is_ended_early_has_a_move_and_leaves_a_sound_tree() {
    let (board, workers) = (position(MIDGAME).board, Workers::default());
    for style in Style::ALL {
        let (mut engine, settings) = (workers.engine(4), settings(style, 200_000));
        let mut search = engine.start(board, settings, 1, Some("a")).unwrap();
        search.run(0.0, || 0.0);
        let first = engine.conclude(search);
        assert!(first.playouts > 0 && !workers.0.borrow().requests.is_empty());
        assert_sound(&first, board, first.playouts);
        let next = board.play(first.line[0]).play(first.line[1]);
        assert_sound(&workers.search(&mut engine, next, settings, 9), next, 200_000);
    }
}

#[test]
fn the_endgame_is_still_solved() {
    let (board, workers) = (random_board(14, 2), Workers::default());
    let report =
        workers.search(&mut workers.engine(4), board, settings(Style::Guided, 1_000_000), 9);
    assert_eq!(report.exact, Some(solve_shallow(board, -64, 64)));
    assert_eq!(workers.0.borrow().workers, 3);
}
