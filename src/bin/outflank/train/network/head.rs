//! From the views' sums to a margin and back, in floats. `src/eval/network.rs` is the engine's.

use std::array;

use ndarray::Array2;
use outflank::eval::PatternIndices;
use outflank::eval::network::{MOBILITIES, OUTPUT_DISCS, UNITS, mobilities, phase};

use super::perceptron::add;

/// The engine adds rows in saturating bytes, so sums outside this range are pulled back.
const SUMS: (f32, f32) = (-1.25, 1.75);
const EXCESS_COST: f32 = 0.15;

/// Parameters or their gradients, in the order of the file: rows by the sides' numbers of moves; the
/// hidden layer by phase; and by empty squares a row, the units' biases, and their weights.
pub type Head = [Array2<f32>; 3];

fn row(matrix: &Array2<f32>, number: usize) -> &[f32] {
    &matrix.as_slice().expect("it is contiguous")[number * matrix.ncols()..][..matrix.ncols()]
}

fn row_mut(matrix: &mut Array2<f32>, number: usize) -> &mut [f32] {
    let lanes = matrix.ncols();
    &mut matrix.as_slice_mut().expect("it is contiguous")[number * lanes..][..lanes]
}

fn lanes<const LANES: usize>(row: &[f32]) -> &[f32; LANES] {
    row.first_chunk().expect("the row is as wide as the network")
}

fn add_to_start<const LANES: usize>(row: &mut [f32], term: &[f32; LANES]) {
    add(row.first_chunk_mut().expect("the row is as wide as the network"), term);
}

fn clip(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

/// The head's work on one board, with all that its gradient needs.
pub struct Activation<const WIDTH: usize> {
    pub margin: f32,
    empties: usize,
    mobility_rows: [usize; 2],
    /// Each product stands in both of the lanes that make it.
    products: [f32; WIDTH],
    units: [f32; UNITS],
}

impl<const WIDTH: usize> Activation<WIDTH> {
    /// Adds the rows for the board's counts to its views' `sums`, and goes on to a margin.
    pub fn new(head: &Head, at: &PatternIndices, sums: &mut [[f32; WIDTH]]) -> Self {
        let (empties, [own, other]) = (at.board.empty().len(), mobilities(at.board, at.legal));
        let (mobility_rows, output) = ([own, MOBILITIES + other], row(&head[2], empties));
        let mut counts = *lanes::<WIDTH>(output);
        for number in mobility_rows {
            add(&mut counts, lanes(row(&head[0], number)));
        }
        let mut products = [0.0; WIDTH];
        for sum in sums {
            add(sum, &counts);
            add(&mut products, &array::from_fn(|at| clip(sum[at]) * clip(sum[at ^ 1])));
        }
        let mut units = *lanes::<UNITS>(&output[WIDTH..]);
        let hidden = row(&head[1], phase(empties)).as_chunks::<UNITS>().0;
        for (product, weights) in products.iter().step_by(2).zip(hidden) {
            add(&mut units, &weights.map(|weight| product * weight));
        }
        units[1..].iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let terms = units.iter().zip(&output[WIDTH + UNITS..]).map(|(unit, weight)| unit * weight);
        Self { margin: OUTPUT_DISCS * terms.sum::<f32>(), empties, mobility_rows, products, units }
    }

    /// From the gradient at the margin, turns `sums` into theirs and adds the head's to `total`.
    pub fn back_propagate(
        &self,
        head: &Head,
        at_margin: f32,
        sums: &mut [[f32; WIDTH]],
        total: &mut Head,
    ) {
        let &Self { empties, mobility_rows, ref products, units, .. } = self;
        let weights = lanes::<UNITS>(&row(&head[2], empties)[WIDTH + UNITS..]);
        let at_output = OUTPUT_DISCS * at_margin;
        let at_units: [f32; UNITS] =
            array::from_fn(|at| if units[at] == 0.0 { 0.0 } else { at_output * weights[at] });
        let hidden = &row(&head[1], phase(empties)).as_chunks().0[..WIDTH / 2];
        let at_hidden = &mut row_mut(&mut total[1], phase(empties)).as_chunks_mut().0[..WIDTH / 2];
        let mut at_products = [0.0; WIDTH];
        for (at, total) in at_hidden.iter_mut().enumerate() {
            add(total, &at_units.map(|unit| products[2 * at] * unit));
            let terms = wide::f32x16::new(hidden[at]) * wide::f32x16::new(at_units);
            at_products[2 * at..][..2].fill(terms.reduce_add());
        }
        let mut at_counts = [0.0; WIDTH];
        for sum in sums {
            *sum = array::from_fn(|at| {
                let through = if clip(sum[at]) == sum[at] {
                    at_products[at] * clip(sum[at ^ 1])
                } else {
                    0.0
                };
                through + EXCESS_COST * (sum[at] - sum[at].clamp(SUMS.0, SUMS.1))
            });
            add(&mut at_counts, sum);
        }
        for number in mobility_rows {
            add_to_start(row_mut(&mut total[0], number), &at_counts);
        }
        let output = row_mut(&mut total[2], empties);
        add_to_start(output, &at_counts);
        add_to_start(&mut output[WIDTH..], &at_units);
        add_to_start(&mut output[WIDTH + UNITS..], &units.map(|unit| at_output * unit));
    }
}
