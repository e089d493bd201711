//! From the views' sums to a margin and back, in floats. `src/eval/network.rs` is the engine's.

use std::array;

use ndarray::Array2;
use outflank::eval::embedding::WIDTH;
use outflank::eval::network::{MOBILITIES, OUTPUT_DISCS, PRODUCTS, UNITS, mobilities, phase};

use super::games::Sample;
use super::perceptron::{Row, add};

/// An error beyond this many discs pulls no harder, since labels have outliers.
const HUBER_DISCS: f32 = 12.0;
/// The engine adds rows in saturating bytes, so sums outside this range are pulled back.
const SUMS: (f32, f32) = (-1.25, 1.75);
const EXCESS_COST: f32 = 0.15;

/// Parameters or their gradients, in the order of the file: rows by the sides' numbers of moves; the
/// hidden layer by phase; and by empty squares a row, the units' biases, and their weights.
pub type Head = [Array2<f32>; 3];
pub const OUTPUT: usize = WIDTH + 2 * UNITS;

fn rows<const LANES: usize>(matrix: &Array2<f32>) -> &[[f32; LANES]] {
    matrix.as_slice().expect("it is contiguous").as_chunks().0
}

fn rows_mut<const LANES: usize>(matrix: &mut Array2<f32>) -> &mut [[f32; LANES]] {
    matrix.as_slice_mut().expect("it is contiguous").as_chunks_mut().0
}

/// The error on a sample. Its views' `sums` become their gradients, and the head's are added to `total`.
pub fn back_propagate(head: &Head, total: &mut Head, sample: &Sample, sums: &mut [Row]) -> f32 {
    let empties = sample.board.empty().len();
    let [own, other] = mobilities(sample.board, sample.board.legal());
    let (mobility, output) = (rows::<WIDTH>(&head[0]), &rows::<OUTPUT>(&head[2])[empties]);
    let hidden = &rows::<UNITS>(&head[1])[phase(empties) * PRODUCTS..][..PRODUCTS];
    let (biases, weights) = output[WIDTH..].split_at(UNITS);

    let counts: Row =
        array::from_fn(|at| output[at] + mobility[own][at] + mobility[MOBILITIES + other][at]);
    let clip = |sum: f32| sum.clamp(0.0, 1.0);
    let mut products = [0.0; PRODUCTS];
    for sum in &mut *sums {
        add(sum, &counts);
        add(&mut products, &array::from_fn(|at| clip(sum[2 * at]) * clip(sum[2 * at + 1])));
    }
    let mut units: [f32; UNITS] = array::from_fn(|unit| biases[unit]);
    for (product, row) in products.iter().zip(hidden) {
        add(&mut units, &row.map(|weight| product * weight));
    }
    units[1..].iter_mut().for_each(|unit| *unit = unit.max(0.0));
    let error =
        OUTPUT_DISCS * units.iter().zip(weights).map(|(a, b)| a * b).sum::<f32>() - sample.margin;

    let at_margin = 2.0 * OUTPUT_DISCS * error.clamp(-HUBER_DISCS, HUBER_DISCS);
    let at_units: [f32; UNITS] =
        array::from_fn(|at| if units[at] == 0.0 { 0.0 } else { at_margin * weights[at] });
    let mut at_products = [0.0; WIDTH];
    for (at, total) in
        rows_mut(&mut total[1])[phase(empties) * PRODUCTS..][..PRODUCTS].iter_mut().enumerate()
    {
        add(total, &at_units.map(|unit| products[at] * unit));
        let terms = wide::f32x16::new(hidden[at]) * wide::f32x16::new(at_units);
        at_products[2 * at..][..2].fill(terms.reduce_add());
    }
    let mut at_counts = [0.0; WIDTH];
    for sum in sums {
        *sum = array::from_fn(|at| {
            let through =
                if clip(sum[at]) == sum[at] { at_products[at] * clip(sum[at ^ 1]) } else { 0.0 };
            through + EXCESS_COST * (sum[at] - sum[at].clamp(SUMS.0, SUMS.1))
        });
        add(&mut at_counts, sum);
    }
    for row in [own, MOBILITIES + other] {
        add(&mut rows_mut(&mut total[0])[row], &at_counts);
    }
    let at_output = at_counts.into_iter().chain(at_units).chain(units.map(|unit| at_margin * unit));
    rows_mut::<OUTPUT>(&mut total[2])[empties]
        .iter_mut()
        .zip(at_output)
        .for_each(|(sum, term)| *sum += term);
    error
}
