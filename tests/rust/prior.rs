//! The guided tree's prior, against the plain network and against exact endings.

use outflank::endgame::solve_shallow;
use outflank::eval::{Prior, prior};
use outflank::rules::Board;
use proptest::prelude::*;

use crate::endgame::random_board;
use crate::eval::plain_estimate;
use crate::reference::seeded;

const FILE: &[u8] = include_bytes!("../../src/eval/prior.bin");

fn gaps(prior: &Prior, board: Board) -> Vec<f32> {
    let mut gaps = vec![0.0; board.legal().len()];
    prior.gaps(board, &mut gaps);
    gaps
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn gaps_are_those_of_the_plain_network(empties in 1..60u32, seed: u64) {
        let (board, parameters) = (random_board(empties, seed), prior::decode(FILE));
        let plain: Vec<_> =
            board.legal().map(|it| plain_estimate::<32, 32>(&parameters, board.place(it))).collect();
        let best = plain.iter().copied().fold(f32::MAX, f32::min);
        for (gap, plain) in gaps(Prior::built_in(), board).into_iter().zip(plain) {
            prop_assert!((gap - (plain - best)).abs() < 0.4, "{gap} against {plain} - {best}");
        }
    }

    #[test]
    fn a_file_keeps_each_parameter_closely(parameters in prop::collection::vec(-4f32..4.0, 64)) {
        let kept = prior::decode(&prior::encode(&parameters));
        prop_assert_eq!(kept.len(), parameters.len());
        prop_assert!(kept.iter().zip(&parameters).all(|(a, b)| (a - b).abs() < 0.06));
    }
}

/// What its first choice loses in exact endings, as a share of what a random move loses.
pub fn relative_loss(prior: &Prior) -> f32 {
    let (mut lost, mut by_chance) = (0.0, 0.0);
    for board in (0..300).map(|seed| random_board(10, seed)).filter(|it| it.legal().len() > 1) {
        let best = solve_shallow(board, -64, 64);
        let losses: Vec<_> = board
            .legal()
            .map(|it| (best + solve_shallow(board.place(it), -64, 64)) as f32)
            .collect();
        lost += losses[gaps(prior, board).iter().position(|&gap| gap == 0.0).unwrap()];
        by_chance += losses.iter().sum::<f32>() / losses.len() as f32;
    }
    lost / by_chance
}

#[test]
fn the_shipped_prior_favours_good_moves() {
    let loss = relative_loss(Prior::built_in());
    assert!(loss < 0.25, "{loss}");
}
