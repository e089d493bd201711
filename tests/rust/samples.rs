//! The playouts that a search gives back, and the owners of the squares.

use outflank::mcts::{Engine, Report, Sample, Settings, Style};
use outflank::playout::{Kernel, Owners, Rng};
use outflank::rules::Board;
use proptest::prelude::*;

use crate::endgame::random_board;
use crate::mcts::MIDGAME;
use crate::reference::seeded;
use crate::rules::position;

fn search(board: Board, settings: Settings, seed: u64) -> Report {
    Engine::new(1).think(board, settings, seed, None).unwrap()
}

pub fn assert_played_out(samples: &[Sample], start: Board) {
    for Sample { line, margin } in samples {
        let (end, sign) = line.iter().fold((start, 1), |(board, sign), &chosen| {
            assert!(board.moves().any(|legal| legal == chosen));
            (board.play(chosen), -sign)
        });
        assert!(end.is_over());
        assert_eq!(*margin, sign * end.final_margin());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_samples_of_a_small_search_add_up_to_its_win_rates(
        empties in 12..60u32,
        playouts in 1..=128u32,
        per_leaf in prop::option::of(1..9u32),
        style in prop::sample::select(&Style::ALL),
        kernel in prop::sample::select(&Kernel::ALL),
        seed: u64,
    ) {
        let board = random_board(empties, seed);
        prop_assume!(!board.is_over());
        let (playouts, playouts_per_leaf) = (Some(playouts), per_leaf);
        let settings =
            Settings { playouts, playouts_per_leaf, style, kernel, samples: 128, ..Settings::default() };
        let report = search(board, settings, seed);
        assert_played_out(&report.samples, board);
        for candidate in report.moves.iter().filter(|it| it.playouts > 0) {
            let games = report.samples.iter().filter(|it| it.line[0] == candidate.chosen);
            let points: Vec<_> = games.map(|it| f64::from(it.margin.signum() + 1) / 2.0).collect();
            prop_assert_eq!(points.len(), candidate.playouts as usize);
            let win_rate = points.iter().sum::<f64>() / points.len() as f64;
            prop_assert!((win_rate - candidate.win_rate).abs() < 1e-9);
        }
        prop_assert_eq!(report.samples.len(), report.playouts as usize);
    }

    #[test]
    fn owners_are_counted_as_square_by_square(empties in 0..60u32, count in 0..600u32, seed: u64) {
        let (mut owners, mut plain) = (Owners::default(), Owners::default());
        let start = random_board(empties, seed);
        Kernel::Batch.play_many(Style::Classic, start, count, &mut Rng::new(seed), |ends| {
            owners.add(ends);
            for (end, square) in ends.iter().flat_map(|end| (0..64).map(move |at| (end, at))) {
                let holds = |discs: u64| (discs >> square & 1) as i32;
                plain.lead[square] += holds(end.own) - holds(end.other);
                plain.empty[square] += holds(end.empty().0);
            }
        });
        prop_assert_eq!(owners, plain);
    }
}

#[test]
fn a_long_search_keeps_as_many_as_asked_for_and_renews_them() {
    let board = position(MIDGAME).board;
    let settings = Settings { playouts: Some(40_000), samples: 16, ..Settings::default() };
    for threads in [1, 3] {
        let mut engine = Engine::new(threads);
        let mut search = engine.start(board, settings, 1, None).unwrap();
        while search.report().samples.len() < 16 {
            search.run(0.0, || 0.0);
        }
        let first = search.report().samples;
        while !search.run(10.0, || 0.0) {}
        let last = engine.conclude(search).samples;
        assert_played_out(&last, board);
        assert_eq!(last.len(), 16);
        assert_ne!(first, last);
    }
}

#[test]
fn samples_do_not_change_a_guided_search() {
    let board = position(MIDGAME).board;
    for playouts in [10, 300, 9_000].map(Some) {
        let plain = Settings { playouts, ..Settings::default() };
        let [without, with] =
            [0, 32].map(|samples| search(board, Settings { samples, ..plain }, 5));
        assert_eq!((without.moves, without.samples), (with.moves, vec![]));
    }
}
