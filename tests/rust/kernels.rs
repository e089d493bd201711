use std::collections::HashMap;

use outflank::playout::{Kernel, LANES, Rng, Style, WIDTHS};
use outflank::rules::{Board, Position};
use proptest::prelude::*;

use crate::reference;
use crate::rules::position;

const WIDEST: usize = WIDTHS[WIDTHS.len() - 1];

fn every_way() -> impl Iterator<Item = (Style, Kernel)> {
    Style::ALL.into_iter().flat_map(|style| Kernel::ALL.map(|kernel| (style, kernel)))
}

/// The boards that one ply may lead to, as the mover sees them.
fn successors(board: Board) -> Vec<Board> {
    let play = |index: usize| {
        let flips = reference::flips(board, index);
        Board { own: board.own | flips | 1 << index, other: board.other & !flips }
    };
    let after: Vec<_> = reference::legal(board).into_iter().map(play).collect();
    if after.is_empty() { vec![board] } else { after }
}

/// How many standard deviations above its mean the chi-squared statistic lies.
fn surprise(seen: &HashMap<Board, u32>, chances: &HashMap<Board, f64>) -> f64 {
    assert!(seen.keys().all(|board| chances.contains_key(board)));
    let total = f64::from(seen.values().sum::<u32>());
    let term = |(board, chance): (&Board, &f64)| {
        (f64::from(*seen.get(board).unwrap_or(&0)) - total * chance).powi(2) / (total * chance)
    };
    let freedom = (chances.len() as f64 - 1.0).max(1.0);
    (chances.iter().map(term).sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}

fn assert_uniform(kernel: Kernel, start: Board, plies: u32, games: usize) {
    let mut chances = HashMap::from([(start, 1.0)]);
    for _ in 0..plies {
        for (board, chance) in std::mem::take(&mut chances) {
            let after = successors(board);
            for next in &after {
                *chances.entry(next.pass()).or_default() += chance / after.len() as f64;
            }
        }
    }
    let mut boards = vec![start; games];
    kernel.play(Style::Classic, &mut boards, plies, &mut Rng::new(start.own));
    let mut seen = HashMap::new();
    for board in boards {
        *seen.entry(if plies % 2 == 1 { board.pass() } else { board }).or_default() += 1;
    }
    let surprise = surprise(&seen, &chances);
    assert!(surprise < 6.0, "{kernel:?} on {start:?}: {surprise}");
}

#[test]
fn each_number_of_moves_is_chosen_from_uniformly() {
    // A random walk that mostly climbs finds a board for each number of moves.
    let mut rng = Rng::new(1);
    let mut board = Board::default();
    let mut by_moves = HashMap::new();
    for _ in 0..2_000_000 {
        let bit = 1 << rng.below(64);
        let (own, other) = [(bit, 0), (0, bit), (0, 0)][rng.below(3) as usize];
        let next = Board { own: board.own & !bit | own, other: board.other & !bit | other };
        if next.legal().len() >= board.legal().len() || rng.below(200) == 0 {
            board = next;
        }
        by_moves.entry(next.legal().len()).or_insert(next);
    }
    assert!((1..=34).all(|moves| by_moves.contains_key(&moves)), "{:?}", by_moves.keys());
    for kernel in Kernel::ALL {
        by_moves.values().for_each(|&board| assert_uniform(kernel, board, 1, 30_000));
    }
}

#[test]
fn one_choice_says_nothing_of_the_next() {
    for kernel in Kernel::ALL {
        assert_uniform(kernel, position("f5d6c3d3c4f4c5b3c2").board, 3, 100_000);
    }
}

#[test]
fn black_scores_the_known_share_from_the_opening() {
    for kernel in Kernel::ALL {
        let tally = kernel.tally(Style::Classic, Position::OPENING.board, 40_000, &mut Rng::new(7));
        let score = (f64::from(tally.wins) + f64::from(tally.draws) / 2.0) / 40_000.0;
        assert!((score - 0.4748).abs() < 0.01, "{kernel:?}: {score}");
    }
}

#[test]
fn every_run_on_every_line_turns() {
    let mut boards = Vec::new();
    for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
        for (index, length) in (0..64).flat_map(|index| (1..=6).map(move |length| (index, length)))
        {
            let at = |steps: i32| (index / 8 + down * steps, index % 8 + right * steps);
            let bit = |steps| 1u64 << (at(steps).0 * 8 + at(steps).1);
            if (0..8).contains(&at(length + 1).0) && (0..8).contains(&at(length + 1).1) {
                boards.push(Board { own: bit(length + 1), other: (1..=length).map(bit).sum() });
            }
        }
    }
    let expected: Vec<_> = boards.iter().flat_map(|&board| successors(board)).collect();
    for (style, kernel) in every_way() {
        let mut played = boards.clone();
        kernel.play(style, &mut played, 1, &mut Rng::new(1));
        assert_eq!(played, expected, "{kernel:?}");
    }
}

#[test]
fn a_playout_goes_on_after_a_pass() {
    let mut boards = [position("d3c3b3b2f5a3a1c1").board; LANES];
    for (style, kernel) in every_way() {
        kernel.play_out(style, &mut boards, &mut Rng::new(1));
        assert!(boards.iter().all(|board| board.is_over()), "{kernel:?}");
        boards.fill(position("d3c3b3b2f5a3a1c1").board);
    }
}

proptest! {
    #![proptest_config(reference::seeded(12))]

    #[test]
    fn every_ply_matches_the_reference(
        // Enough that `batch` does not leave them to `scalar`, whose games share one generator.
        starts in prop::collection::vec(reference::boards(), LANES / 4..=WIDEST),
        seed: u64,
    ) {
        for (style, kernel) in every_way() {
            // The same seed replays the same game, so each call shows one more ply of it.
            let replay = |plies| {
                let mut boards = starts.clone();
                let group = if kernel == Kernel::Batch { WIDEST } else { 1 };
                for (offset, boards) in (0..).zip(boards.chunks_mut(group)) {
                    kernel.play(style, boards, plies, &mut Rng::new(seed ^ offset));
                }
                boards
            };
            let (mut before, mut plies) = (starts.clone(), 0);
            while !before.iter().all(|board| board.is_over()) {
                plies += 1;
                let after = replay(plies);
                let mover = |board: Board| if plies % 2 == 1 { board } else { board.pass() };
                for (&before, &after) in before.iter().zip(&after) {
                    prop_assert!(successors(mover(before)).contains(&mover(after)), "{kernel:?}");
                }
                before = after;
            }
            prop_assert_eq!(replay(u32::MAX), before);
        }
    }
}
