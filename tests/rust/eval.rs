//! The patterns, the network against one in plain floats, and the weights file.

use outflank::eval::patterns::{SHAPES, VIEWS};
use outflank::eval::{DISC, FileError, PatternIndices, Weights};
use outflank::rules::{Board, Square};
use proptest::prelude::*;

use crate::endgame::{perfect_margin, random_board};
use crate::reference::{boards, seeded};

const FILE: &[u8] = include_bytes!("../../www/engine/weights.bin");

/// What each square of a shape holds in a view: 0 if empty, 1 for the mover and 2 for its opponent.
fn contents(board: Board, view: usize, shape: usize) -> Vec<usize> {
    let line = include_str!("../../src/eval/shapes.txt").lines().nth(shape).unwrap();
    let content = |name: &str| {
        let square =
            Square::from_name(name.as_bytes()[0].into(), name.as_bytes()[1].into()).unwrap();
        let turned = (0..view).fold(square.index(), |at, _| at % 8 * 8 + 7 - at / 8);
        ((board.own >> turned & 1) + 2 * (board.other >> turned & 1)) as usize
    };
    line.split(' ').map(content).collect()
}

fn assert_indexed(indices: &PatternIndices) {
    for (view, shape) in (0..VIEWS).flat_map(|view| (0..SHAPES).map(move |shape| (view, shape))) {
        let index =
            contents(indices.board, view, shape).iter().rfold(0, |index, digit| 3 * index + digit);
        assert_eq!(indices.index(view, shape), index);
    }
}

fn product(inputs: &[f32], weights: &[f32]) -> Vec<f32> {
    let outputs = weights.len() / inputs.len();
    (0..outputs)
        .map(|at| inputs.iter().zip(weights.chunks(outputs)).map(|(x, row)| x * row[at]).sum())
        .collect()
}

/// A network straight from its parameters, with no tables and no vectors.
pub fn plain_estimate<const WIDTH: usize, const HIDDEN: usize>(
    mut rest: &[f32],
    board: Board,
) -> f32 {
    let mut take = |count| rest.split_off(..count).unwrap();
    let mut rows = vec![Vec::new(); VIEWS];
    for shape in 0..SHAPES {
        let inputs = 3 * contents(board, 0, shape).len();
        let [first, biases, second, third] =
            [inputs, 1, HIDDEN, WIDTH].map(|count| take(count * HIDDEN));
        for (view, rows) in rows.iter_mut().enumerate() {
            let one_hot = contents(board, view, shape)
                .into_iter()
                .flat_map(|it| [0, 1, 2].map(|kind| f32::from(it == kind)));
            let units: Vec<_> =
                product(&one_hot.collect::<Vec<_>>(), first).iter().map(|it| it.max(0.0)).collect();
            let units: Vec<_> = product(&units, second)
                .iter()
                .zip(biases)
                .map(|(it, bias)| (it + bias).max(0.0))
                .collect();
            rows.push(product(&units, third));
        }
    }
    let empties = board.empty().len();
    let mut pick = |count: usize, size: usize, which: usize| {
        &take(count * size)[which.min(count - 1) * size..][..size]
    };
    let counts =
        [pick(24, WIDTH, board.legal().len()), pick(24, WIDTH, board.pass().legal().len())];
    let (hidden, output) = (pick(16, WIDTH / 2 * 16, empties / 4), pick(65, WIDTH + 32, empties));
    assert!(rest.is_empty());
    let lane = |rows: &[Vec<f32>], at: usize| {
        let terms = [output[at], counts[0][at], counts[1][at]]
            .into_iter()
            .chain(rows.iter().map(|row| row[at]));
        let bytes = terms.map(|it| (64.0 * it + 0.5).floor().clamp(-127.0, 127.0) as i8);
        f32::from(bytes.fold(0, i8::saturating_add).clamp(0, 64)) / 64.0
    };
    let products: Vec<f32> = (0..WIDTH / 2)
        .map(|at| rows.iter().map(|rows| lane(rows, 2 * at) * lane(rows, 2 * at + 1)).sum())
        .collect();
    let unit = |(at, sum): (usize, f32)| {
        (sum + output[WIDTH + at]).max(if at == 0 { f32::MIN } else { 0.0 })
            * output[WIDTH + 16 + at]
    };
    (16.0 * product(&products, hidden).into_iter().enumerate().map(unit).sum::<f32>())
        .clamp(-64.0, 64.0)
}

fn estimate(board: Board) -> i32 {
    Weights::built_in().estimate(&PatternIndices::new(board))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn updated_indices_equal_a_recount(board in boards()) {
        let indices = PatternIndices::new(board);
        for child in board.legal().map(|square| indices.place(square)).chain([indices]) {
            assert_indexed(&child);
            assert_indexed(&child.pass());
        }
    }

    #[test]
    fn the_tables_give_what_the_plain_network_gives(board in boards()) {
        let parameters: Vec<_> =
            FILE[16..].chunks(2).map(|it| f32::from(i16::from_le_bytes([it[0], it[1]])) / 1024.0).collect();
        let (fast, plain) = (estimate(board) as f32 / DISC as f32, plain_estimate::<64, 160>(&parameters, board));
        prop_assert!((fast - plain).abs() < 0.2, "{fast} against {plain}");
    }
}

/// The error on exact endings, as a share of the error of always guessing a draw.
pub fn relative_error(weights: &Weights) -> f64 {
    let endings = (0..200).map(|seed| random_board(8, seed)).filter(|it| !it.legal().is_empty());
    let (mut error, mut spread) = (0, 0);
    for board in endings {
        let truth = perfect_margin(board) * DISC;
        error += (weights.estimate(&PatternIndices::new(board)) - truth).abs();
        spread += truth.abs();
    }
    f64::from(error) / f64::from(spread)
}

#[test]
fn the_shipped_weights_foretell_exact_margins() {
    let error = relative_error(&Weights::built_in());
    assert!(error < 0.33, "{error}");
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| Weights::from_bytes(bytes).err();
    let with_bit_flipped = |at: usize| {
        let mut bytes = FILE.to_vec();
        bytes[at] ^= 4;
        refusal(&bytes)
    };
    assert_eq!(refusal(b""), Some(FileError::Header("weights")));
    assert_eq!(refusal(b"<!doctype html><title>Not found"), Some(FileError::Header("weights")));
    assert_eq!(with_bit_flipped(8), Some(FileError::Version("weights", 6, 2)));
    for damaged in [refusal(&FILE[..FILE.len() - 1]), with_bit_flipped(12), with_bit_flipped(9999)]
    {
        assert_eq!(damaged, Some(FileError::Damaged("weights")));
    }
}

#[test]
fn a_file_of_the_wrong_length_is_refused_though_its_checksum_is_true() {
    let format = outflank::eval::file::Format { name: "weights", number: 2 };
    let contents = format.open(FILE).unwrap();
    for length in [contents.len() - 2, contents.len() + 1, contents.len() + 2] {
        let mut resized = contents.to_vec();
        resized.resize(length, 0);
        let refusal = Weights::from_bytes(&format.seal(&resized)).err();
        assert_eq!(refusal, Some(FileError::Damaged("weights")), "{length}");
    }
}
