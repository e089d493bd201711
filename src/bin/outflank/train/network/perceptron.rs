//! The perceptron that makes one shape's rows, in floats. `src/eval/embedding.rs` is the engine's.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, Axis};
use outflank::eval::embedding::{self, BLOCK, Row};

use super::Source;
use super::lanes::Lanes;
use super::optimiser::{Method, Parameters};

/// So many rows are made at a time, so that their layers stay in the processor's cache.
const GROUP: usize = 256;

pub struct Perceptron<const BLOCKS: usize> {
    /// In the order of the file: the first layer, the second's biases and weights, and the third.
    pub parameters: [Parameters; 4],
    /// In bytes, as the engine has them. The gradient passes through the rounding as if it were not
    /// there. Only those that were last asked for are up to date.
    pub rows: Vec<Row<BLOCKS>>,
    /// The indices of those, with their inputs and both hidden layers.
    groups: Vec<(Vec<usize>, [Array2<f32>; 3])>,
}

impl<const BLOCKS: usize> Perceptron<BLOCKS> {
    pub fn new(squares: usize, hidden: usize, source: &mut Source) -> Self {
        let (units, width) = (hidden as f32, BLOCKS * BLOCK);
        let parameters = [
            Parameters::new(source.take((3 * squares, hidden), 0.3), Method::Muon, 2.0),
            Parameters::new(source.take((1, hidden), 0.0), Method::Adam, 1.0),
            Parameters::new(source.take((hidden, hidden), (2.0 / units).sqrt()), Method::Muon, 1.0),
            Parameters::new(source.take((hidden, width), 0.05 / units.sqrt()), Method::Muon, 0.07),
        ];
        let rows = vec![[Default::default(); BLOCKS]; 3usize.pow(squares as u32)];
        Self { parameters, rows, groups: Vec::new() }
    }

    pub fn make_rows(&mut self, is_wanted: impl Fn(usize) -> bool) {
        let [first, biases, second, third] = self.parameters.each_ref().map(|it| &it.values);
        let wanted: Vec<_> = (0..self.rows.len()).filter(|&index| is_wanted(index)).collect();
        self.groups.clear();
        for indices in wanted.chunks(GROUP) {
            let mut inputs = Array2::zeros((indices.len(), first.nrows()));
            for (row, mut index) in indices.iter().copied().enumerate() {
                for square in 0..first.nrows() / 3 {
                    inputs[(row, 3 * square + index % 3)] = 1.0;
                    index /= 3;
                }
            }
            let lower = inputs.dot(first).mapv_into(|sum| sum.max(0.0));
            let upper = (lower.dot(second) + biases).mapv_into(|sum| sum.max(0.0));
            for (&index, lanes) in indices.iter().zip(upper.dot(third).rows()) {
                self.rows[index] = embedding::row(lanes.as_slice().expect("it is contiguous"));
            }
            self.groups.push((indices.to_vec(), [inputs, lower, upper]));
        }
    }

    /// Takes a step, given the gradient at each row that was made.
    pub fn descend(&mut self, at_row: impl Fn(usize) -> Lanes<BLOCKS>, rate: f32) {
        let mut totals = self.parameters.each_ref().map(|it| Array2::zeros(it.values.dim()));
        let back = |gradient: &Array2<f32>, weights: &Parameters, units: &Array2<f32>| {
            let mut before = gradient.dot(&weights.values.t());
            before.zip_mut_with(units, |it, &unit| *it = if unit > 0.0 { *it } else { 0.0 });
            before
        };
        for (indices, [inputs, lower, upper]) in &self.groups {
            let lanes: Vec<_> = indices.iter().map(|&index| at_row(index)).collect();
            let floats = bytemuck::cast_slice(lanes.as_flattened()).to_vec();
            let at_rows = Array2::from_shape_vec((indices.len(), BLOCKS * BLOCK), floats)
                .expect("each row has a gradient");
            let at_upper = back(&at_rows, &self.parameters[3], upper);
            let at_lower = back(&at_upper, &self.parameters[2], lower);
            totals[1] += &at_upper.sum_axis(Axis(0));
            for (layer, before, after) in
                [(0, inputs, &at_lower), (2, lower, &at_upper), (3, upper, &at_rows)]
            {
                general_mat_mul(1.0, &before.t(), after, 1.0, &mut totals[layer]);
            }
        }
        for (parameters, gradient) in self.parameters.iter_mut().zip(&totals) {
            parameters.descend(gradient, rate);
        }
    }
}
