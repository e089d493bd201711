//! The network: from a board's pattern indices to the mover's expected margin.
//!
//! Each view adds up a row for each shape, and rows for the counts of empty squares and of moves.
//! Neighbouring lanes are clipped and multiplied, and the views' products are added. One small layer,
//! which depends on the phase of the game, turns them into a margin.

use std::array;

use bytemuck::{cast_slice, cast_slice_mut, must_cast};
use wide::{f32x16, i8x32, i16x32, i32x16, u16x16};

use super::embedding::{self, BLOCK, ONE, Row};
use super::patterns::{PatternIndices, SHAPES, SQUARES, VIEWS};
use crate::rules::{Board, Squares};

/// One disc, in the units of an estimate.
pub const DISC: i32 = 128;

/// One, in the units of a hidden layer's weights.
const WEIGHT_ONE: f32 = 1024.0;
/// The discs that one unit of the network's output stands for.
pub const OUTPUT_DISCS: f32 = 16.0;

/// The numbers of empty squares.
pub const EMPTIES: usize = 65;
/// The numbers of moves that have a row.
pub const MOBILITIES: usize = 24;
/// The phases of the game, each with its hidden layer.
pub const PHASES: usize = 16;
/// The outputs of a hidden layer.
pub const UNITS: usize = 16;
/// The least of each unit. The first is not rectified, so that a lead can pass straight through.
pub const FLOORS: f32x16 = {
    let mut floors = [0.0; UNITS];
    floors[0] = f32::MIN;
    f32x16::new(floors)
};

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
struct Output<const BLOCKS: usize> {
    row: Row<BLOCKS>,
    biases: f32x16,
    weights: f32x16,
}

/// A network whose rows have `BLOCKS` blocks of lanes, and whose perceptrons have `HIDDEN` units.
pub struct Network<const BLOCKS: usize, const HIDDEN: usize> {
    /// The shapes' tables, in a type as large as a line of the cache, so that no row straddles two.
    rows: Vec<i16x32>,
    /// The mover's, then its opponent's.
    mobility: Vec<Row<BLOCKS>>,
    /// For each phase, each block and each two products, both their weights in each unit.
    hidden: Vec<[[i16x32; BLOCK / 4]; BLOCKS]>,
    outputs: Vec<Output<BLOCKS>>,
}

impl<const BLOCKS: usize, const HIDDEN: usize> Network<BLOCKS, HIDDEN> {
    /// The blocks of lanes in a row.
    pub const BLOCKS: usize = BLOCKS;
    /// The units in each of a perceptron's two hidden layers.
    pub const HIDDEN: usize = HIDDEN;

    /// Fills the tables, unless the parameters are too few or too many.
    pub(super) fn new(mut parameters: &[f32]) -> Option<Self> {
        let width = BLOCKS * BLOCK;
        let mut take = |count| parameters.split_off(..count);
        let mut rows = vec![i16x32::ZERO; (STARTS[SHAPES] * BLOCKS).div_ceil(2)];
        for (squares, start) in SQUARES.into_iter().zip(STARTS) {
            let perceptron = take(embedding::parameters(squares, HIDDEN, width))?;
            let table = embedding::table::<BLOCKS, HIDDEN>(squares, perceptron);
            let places = &mut cast_slice_mut(&mut rows).as_chunks_mut().0[start..];
            places.iter_mut().zip(table).for_each(|(place, row)| *place = row);
        }
        let mobility = take(2 * MOBILITIES * width)?.chunks(width).map(embedding::row).collect();
        let phase = |weights: &[f32]| {
            let mut pairs = [[[0; 2 * UNITS]; BLOCK / 4]; BLOCKS];
            for (at, weight) in weights.iter().enumerate() {
                let (product, unit) = (at / UNITS, at % UNITS);
                pairs.as_flattened_mut()[product / 2][2 * unit + product % 2] =
                    (weight * WEIGHT_ONE) as i16;
            }
            pairs.map(must_cast)
        };
        let layer = width / 2 * UNITS;
        let hidden = take(PHASES * layer)?.chunks(layer).map(phase).collect();
        let output = |floats: &[f32]| {
            let units = |start: usize| f32x16::new(array::from_fn(|unit| floats[start + unit]));
            let scale = WEIGHT_ONE * f32::from(ONE) * f32::from(ONE);
            let weights = units(width + UNITS) * (OUTPUT_DISCS * DISC as f32 / scale);
            Output { row: embedding::row(floats), biases: units(width) * scale, weights }
        };
        let each = width + 2 * UNITS;
        let outputs = take(EMPTIES * each)?.chunks(each).map(output).collect();
        parameters.is_empty().then_some(Self { rows, mobility, hidden, outputs })
    }

    /// The mover's expected margin, in units of [`DISC`], without looking ahead.
    pub fn estimate(&self, at: &PatternIndices) -> i32 {
        let add = |a: Row<BLOCKS>, b: &Row<BLOCKS>| -> Row<BLOCKS> {
            array::from_fn(|block| a[block].saturating_add(b[block]))
        };
        let empties = at.board.empty().len();
        let output = &self.outputs[empties];
        let [own, other] = mobilities(at.board, at.legal);
        let counts = add(add(output.row, &self.mobility[own]), &self.mobility[MOBILITIES + other]);
        let rows = &cast_slice(&self.rows).as_chunks().0[..STARTS[SHAPES]];
        let mut products = [u16x16::ZERO; BLOCKS];
        for view in 0..VIEWS {
            let mut sum = counts;
            for (shape, start) in STARTS[..SHAPES].iter().enumerate() {
                sum = add(sum, &rows[start + at.index(view, shape)]);
            }
            for (products, sum) in products.iter_mut().zip(sum) {
                let pairs: u16x16 = must_cast(sum.max(i8x32::ZERO).min(i8x32::splat(ONE)));
                *products += (pairs & u16x16::splat(0xff)) * (pairs >> 8);
            }
        }
        let mut sums = i32x16::ZERO;
        for (products, weights) in products.into_iter().zip(&self.hidden[phase(empties)]) {
            for (pair, weights) in
                must_cast::<_, [i32; BLOCK / 4]>(products).into_iter().zip(weights)
            {
                sums += weights.dot(must_cast(i32x16::splat(pair)));
            }
        }
        let units = (sums.round_float() + output.biases).fast_max(FLOORS);
        // Whole numbers add up to the same in any order.
        let margin = (units * output.weights).fast_round_int().reduce_add();
        margin.clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}
