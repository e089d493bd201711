//! The patterns, the weights file and the look-ahead.

use outflank::eval::patterns::{parameter_numbers, reflect};
use outflank::eval::weights::{PARAMETER_DISC, WHOLE_SHARE, decode, encode, phase_shares};
use outflank::eval::{DISC, Lookahead, PatternIndices, Weights, WeightsError};
use outflank::rules::{Board, Squares};
use proptest::prelude::*;

use crate::endgame::{perfect_margin, random_board};
use crate::reference::{boards, seeded};

const FILE: &[u8] = include_bytes!("../../www/engine/weights.bin");

fn entries(indexed: &PatternIndices) -> Vec<usize> {
    let mut entries = Vec::new();
    indexed.for_each_entry(|entry| entries.push(entry));
    entries
}

fn estimate(board: Board) -> i32 {
    Weights::built_in().estimate(&PatternIndices::new(board))
}

fn minimax(board: Board, depth: u32) -> i32 {
    if board.is_over() {
        board.final_margin() * DISC
    } else if board.legal().is_empty() {
        -minimax(board.pass(), depth)
    } else if depth == 0 {
        estimate(board)
    } else {
        board.legal().map(|square| -minimax(board.place(square), depth - 1)).max().unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn updated_indices_equal_a_recount(board in boards()) {
        let indexed = PatternIndices::new(board);
        prop_assert_eq!(entries(&indexed.pass()), entries(&PatternIndices::new(board.pass())));
        for square in board.legal() {
            let child = indexed.place(square);
            prop_assert_eq!(entries(&child), entries(&PatternIndices::new(child.board)));
            prop_assert_eq!(entries(&child.pass()), entries(&PatternIndices::new(child.board.pass())));
        }
    }

    #[test]
    fn mirror_images_have_one_estimate(board in boards(), symmetry in 1..8u8) {
        let mirror = |discs| Squares(discs).map(|it| 1 << reflect(it.index() as u8, symmetry)).sum();
        let image = Board { own: mirror(board.own), other: mirror(board.other) };
        prop_assert_eq!(estimate(image), estimate(board));
    }

    #[test]
    fn look_ahead_is_minimax(empties in 0..60u32, seed: u64, depth in 0..=4u32) {
        let (board, weights) = (random_board(empties, seed), Weights::built_in());
        let found = Lookahead::new(&weights).value(&PatternIndices::new(board), depth, -65 * DISC, 65 * DISC);
        prop_assert_eq!(found, minimax(board, depth));
    }
}

#[test]
fn an_estimate_is_the_blended_sum_of_its_parameters() {
    let (parameters, numbers) = (decode(FILE).unwrap(), parameter_numbers());
    for empties in 1..60 {
        let board = random_board(empties, 1);
        let shares = phase_shares(board.empty().len());
        assert_eq!(shares.iter().sum::<i32>(), WHOLE_SHARE);
        let terms = entries(&PatternIndices::new(board))
            .into_iter()
            .map(|it| parameters[numbers[it] as usize]);
        let sum: i32 =
            terms.flat_map(|it| it.into_iter().zip(shares)).map(|(a, b)| a as i32 * b).sum();
        let expected = sum * DISC / (WHOLE_SHARE * PARAMETER_DISC);
        assert_eq!(estimate(board), expected.clamp(1 - 64 * DISC, 64 * DISC - 1));
    }
}

#[test]
fn the_shipped_weights_foretell_exact_margins() {
    let endings = (0..200).map(|seed| random_board(8, seed)).filter(|it| !it.legal().is_empty());
    let (mut error, mut spread) = (0, 0);
    for board in endings {
        let truth = perfect_margin(board) * DISC;
        error += (estimate(board) - truth).abs();
        spread += truth.abs();
    }
    assert!(2 * error < spread, "{error} against {spread}");
}

#[test]
fn the_file_is_under_a_megabyte_and_survives_a_round_trip() {
    assert!(FILE.len() < 1_000_000);
    assert!(encode(&decode(FILE).unwrap()) == FILE);
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| Weights::from_bytes(bytes).err();
    let with_bit_flipped = |at: usize| {
        let mut bytes = FILE.to_vec();
        bytes[at] ^= 2;
        refusal(&bytes)
    };
    let (found, expected) = (FILE.len() - 1, FILE.len());
    assert_eq!(refusal(b""), Some(WeightsError::NotWeights));
    assert_eq!(refusal(b"<!doctype html><title>Not found"), Some(WeightsError::NotWeights));
    assert_eq!(refusal(&FILE[..found]), Some(WeightsError::Length { found, expected }));
    assert_eq!(with_bit_flipped(8), Some(WeightsError::Version(3)));
    assert_eq!(with_bit_flipped(12), Some(WeightsError::Checksum));
    assert_eq!(with_bit_flipped(found), Some(WeightsError::Checksum));
}
