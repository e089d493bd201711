//! The perceptron that makes one shape's rows, in floats. `src/eval/embedding.rs` is the engine's.

use ndarray::{Array2, Axis};
use outflank::eval::embedding::ONE;

use super::Source;
use super::optimiser::{Method, Parameters};

/// In the order of the file: the first layer, the second's biases and weights, and the third.
pub struct Perceptron(pub [Parameters; 4]);

/// The rows for some indices, with all that their gradient needs. Each is made only once.
pub struct Rows {
    /// For each index, the number of its row.
    numbers: Vec<u16>,
    /// The inputs, both hidden layers, and the rows.
    layers: [Array2<f32>; 4],
}

impl Perceptron {
    pub fn new(squares: usize, hidden: usize, width: usize, source: &mut Source) -> Self {
        let units = hidden as f32;
        Self([
            Parameters::new(source.take((3 * squares, hidden), 0.3), Method::Muon, 2.0),
            Parameters::new(source.take((1, hidden), 0.0), Method::Adam, 1.0),
            Parameters::new(source.take((hidden, hidden), (2.0 / units).sqrt()), Method::Muon, 1.0),
            Parameters::new(source.take((hidden, width), 0.05 / units.sqrt()), Method::Muon, 0.07),
        ])
    }

    pub fn rows(&self, indices: impl Iterator<Item = usize>) -> Rows {
        let [first, biases, second, third] = self.0.each_ref().map(|it| &it.values);
        let squares = first.nrows() / 3;
        let (mut known, mut distinct) = (vec![None; 3usize.pow(squares as u32)], Vec::new());
        let number = |index: usize| {
            *known[index].get_or_insert_with(|| {
                distinct.push(index);
                distinct.len() as u16 - 1
            })
        };
        let numbers = indices.map(number).collect();
        let mut inputs = Array2::zeros((distinct.len(), 3 * squares));
        for (row, mut index) in distinct.into_iter().enumerate() {
            for square in 0..squares {
                inputs[(row, 3 * square + index % 3)] = 1.0;
                index /= 3;
            }
        }
        let lower = inputs.dot(first).mapv_into(|sum| sum.max(0.0));
        let upper = (lower.dot(second) + biases).mapv_into(|sum| sum.max(0.0));
        // The engine keeps bytes. The gradient passes through this rounding as if it were not there.
        let one = f32::from(ONE);
        let rows = upper
            .dot(third)
            .mapv_into(|lane| (lane * one).round_ties_even().clamp(-127.0, 127.0) / one);
        Rows { numbers, layers: [inputs, lower, upper, rows] }
    }

    /// Takes a step, given the gradient at each index's row.
    pub fn descend<const WIDTH: usize>(
        &mut self,
        rows: &Rows,
        gradients: &[[f32; WIDTH]],
        rate: f32,
    ) {
        let [inputs, lower, upper, made] = &rows.layers;
        let mut totals = vec![[0.0; WIDTH]; made.nrows()];
        for (&number, gradient) in rows.numbers.iter().zip(gradients) {
            add(&mut totals[usize::from(number)], gradient);
        }
        let at_rows =
            Array2::from_shape_vec(made.dim(), totals.into_flattened()).expect("each row has one");
        let back = |gradient: &Array2<f32>, weights: &Parameters, units: &Array2<f32>| {
            let mut before = gradient.dot(&weights.values.t());
            before.zip_mut_with(units, |it, &unit| *it = if unit > 0.0 { *it } else { 0.0 });
            before
        };
        let at_upper = back(&at_rows, &self.0[3], upper);
        let at_lower = back(&at_upper, &self.0[2], lower);
        let biases = at_upper.sum_axis(Axis(0)).insert_axis(Axis(0));
        let gradients =
            [inputs.t().dot(&at_lower), biases, lower.t().dot(&at_upper), upper.t().dot(&at_rows)];
        for (parameters, gradient) in self.0.iter_mut().zip(&gradients) {
            parameters.descend(gradient, rate);
        }
    }
}

impl Rows {
    /// Adds the rows of the indices from `start` on to `sums`.
    pub fn add_to<const WIDTH: usize>(&self, sums: &mut [[f32; WIDTH]], start: usize) {
        let rows = self.layers[3].as_slice().expect("a product is contiguous").as_chunks().0;
        for (sum, &number) in sums.iter_mut().zip(&self.numbers[start..]) {
            add(sum, &rows[usize::from(number)]);
        }
    }
}

#[inline(always)]
pub fn add<const LANES: usize>(sum: &mut [f32; LANES], term: &[f32; LANES]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term);
}
