//! The network: from a board's pattern indices to the mover's expected margin.
//!
//! Each view adds up a row for each shape, and rows for the counts of empty squares and of moves.
//! Neighbouring lanes are clipped and multiplied, and the views' products are added. One small layer,
//! which depends on the phase of the game, turns them into a margin.

use std::array;

use bytemuck::must_cast;
use wide::{f32x16, i8x64, i16x32, i32x16, u16x32};

use super::embedding::{self, ONE, WIDTH};
use super::file::{FileError, Format};
use super::patterns::{PatternIndices, SHAPES, SQUARES, VIEWS};
use crate::rules::{Board, Squares};

/// One disc, in the units of an estimate.
pub const DISC: i32 = 128;

/// The contents are the parameters in 16 bits, little-endian, in the order that `from_bytes` takes them.
const FORMAT: Format = Format { name: "weights", number: 2 };
/// One, in the units of a stored parameter.
const STORED_ONE: f32 = 1024.0;
/// The discs that one unit of the network's output stands for.
pub const OUTPUT_DISCS: f32 = 16.0;

/// The numbers of empty squares.
pub const EMPTIES: usize = 65;
/// The numbers of moves that have a row.
pub const MOBILITIES: usize = 24;
/// The phases of the game, each with its hidden layer.
pub const PHASES: usize = 16;
/// The inputs of a hidden layer.
pub const PRODUCTS: usize = WIDTH / 2;
/// Its outputs.
pub const UNITS: usize = 16;

/// The weights file that the project ships. A page fetches it instead.
#[cfg(not(target_arch = "wasm32"))]
pub const BUILT_IN: &[u8] = include_bytes!("../../www/engine/weights.bin");

/// The parameters in a weights file.
pub fn decode(bytes: &[u8]) -> Result<Vec<f32>, FileError> {
    let stored = FORMAT.open(bytes)?.as_chunks().0.iter();
    Ok(stored.map(|&pair| f32::from(i16::from_le_bytes(pair)) / STORED_ONE).collect())
}

/// The weights file for these parameters.
pub fn encode(parameters: &[f32]) -> Vec<u8> {
    let stored = parameters.iter().flat_map(|it| ((it * STORED_ONE).round() as i16).to_le_bytes());
    FORMAT.seal(&stored.collect::<Vec<_>>())
}

/// The phase of a board with this many empty squares.
#[inline(always)]
pub fn phase(empties: usize) -> usize {
    (empties / 4).min(PHASES - 1)
}

/// The numbers of the rows for the mover's `legal` moves, and for its opponent's.
#[inline(always)]
pub fn mobilities(board: Board, legal: Squares) -> [usize; 2] {
    [legal.len().min(MOBILITIES - 1), board.pass().legal().len().min(MOBILITIES - 1)]
}

/// Where each shape's table starts, and then their end.
const STARTS: [usize; SHAPES + 1] = {
    let (mut starts, mut shape) = ([0; _], 0);
    while shape < SHAPES {
        starts[shape + 1] = starts[shape] + 3usize.pow(SQUARES[shape] as u32);
        shape += 1;
    }
    starts
};

/// What depends on the exact number of empty squares.
struct Output {
    row: i8x64,
    biases: f32x16,
    weights: f32x16,
}

/// A network that estimates a board's final margin.
pub struct Weights {
    rows: Box<[i8x64; STARTS[SHAPES]]>,
    /// The mover's, then its opponent's.
    mobility: Vec<i8x64>,
    /// For each phase and each two products, both their weights in each unit.
    hidden: Vec<[i16x32; PRODUCTS / 2]>,
    outputs: Vec<Output>,
}

impl Weights {
    /// Checks a weights file, and fills the tables from it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let all = decode(bytes)?;
        let mut rest = &all[..];
        let mut take = |count| rest.split_off(..count).ok_or(FileError::Damaged(FORMAT.name));
        let mut rows = Vec::with_capacity(STARTS[SHAPES]);
        for squares in SQUARES {
            rows.extend(embedding::table(squares, take(embedding::parameters(squares))?));
        }
        let mobility = take(2 * MOBILITIES * WIDTH)?.chunks(WIDTH).map(embedding::row).collect();
        let phase = |weights: &[f32]| {
            let weight =
                |pair, lane| weights[(2 * pair + lane % 2) * UNITS + lane / 2] * STORED_ONE;
            array::from_fn(|pair| i16x32::new(array::from_fn(|lane| weight(pair, lane) as i16)))
        };
        let hidden = take(PHASES * PRODUCTS * UNITS)?.chunks(PRODUCTS * UNITS).map(phase).collect();
        let output = |floats: &[f32]| {
            let units = |start: usize| f32x16::new(array::from_fn(|unit| floats[start + unit]));
            let scale = STORED_ONE * f32::from(ONE) * f32::from(ONE);
            let weights = units(WIDTH + UNITS) * (OUTPUT_DISCS * DISC as f32 / scale);
            Output { row: embedding::row(floats), biases: units(WIDTH) * scale, weights }
        };
        let outputs =
            take(EMPTIES * (WIDTH + 2 * UNITS))?.chunks(WIDTH + 2 * UNITS).map(output).collect();
        let rows = rows.try_into().unwrap_or_else(|_| unreachable!("each shape has all its rows"));
        Ok(Self { rows, mobility, hidden, outputs })
    }

    /// The weights that the project ships.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};
        static WEIGHTS: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Arc::new(Weights::from_bytes(BUILT_IN).expect("the shipped weights are whole"))
        });
        WEIGHTS.clone()
    }

    /// The mover's expected margin, in units of [`DISC`], without looking ahead.
    pub fn estimate(&self, at: &PatternIndices) -> i32 {
        let empties = at.board.empty().len();
        let output = &self.outputs[empties];
        let [own, other] = mobilities(at.board, at.legal);
        let counts = output
            .row
            .saturating_add(self.mobility[own])
            .saturating_add(self.mobility[MOBILITIES + other]);
        let mut products = u16x32::ZERO;
        for view in 0..VIEWS {
            let mut sum = counts;
            for (shape, start) in STARTS[..SHAPES].iter().enumerate() {
                sum = sum.saturating_add(self.rows[start + at.index(view, shape)]);
            }
            let pairs: u16x32 = must_cast(sum.max(i8x64::ZERO).min(i8x64::splat(ONE)));
            products += (pairs & u16x32::splat(0xff)) * (pairs >> 8);
        }
        let mut sums = i32x16::ZERO;
        for (pair, &weights) in must_cast::<_, [i32; PRODUCTS / 2]>(products)
            .into_iter()
            .zip(&self.hidden[phase(empties)])
        {
            sums += weights.dot(must_cast(i32x16::splat(pair)));
        }
        // The first unit is not rectified, so that a lead can pass straight through.
        let floors = const {
            let mut floors = [0.0; UNITS];
            floors[0] = f32::MIN;
            f32x16::new(floors)
        };
        let units = (sums.round_float() + output.biases).fast_max(floors);
        // Whole numbers add up to the same in any order.
        let margin = (units * output.weights).fast_round_int().reduce_add();
        margin.clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}
