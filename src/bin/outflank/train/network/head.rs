//! From the views' sums to a margin and back, in floats. `src/eval/network.rs` is the engine's.

use bytemuck::cast_slice;
use ndarray::Array2;
use outflank::eval::PatternIndices;
use outflank::eval::embedding::BLOCK;
use outflank::eval::network::{FLOORS, MOBILITIES, OUTPUT_DISCS, UNITS, mobilities, phase};
use outflank::eval::patterns::VIEWS;
use wide::f32x16;

use super::lanes::{Lanes, add, swap_pairs, update, zeros};

/// The engine adds rows in saturating bytes, so sums outside this range are pulled back.
const SUMS: (f32, f32) = (-1.25, 1.75);
const EXCESS_COST: f32 = 0.15;

/// Parameters or their gradients, in the order of the file: rows by the sides' numbers of moves; the
/// hidden layer by phase; and by empty squares a row, the units' biases, and their weights.
pub struct Head<const BLOCKS: usize>([Vec<f32x16>; 3]);

impl<const BLOCKS: usize> Head<BLOCKS> {
    const PRODUCTS: usize = BLOCKS * BLOCK / 2;

    pub fn new(matrices: &[Array2<f32>; 3]) -> Self {
        Self(matrices.each_ref().map(|matrix| {
            let floats = matrix.as_slice().expect("it is contiguous");
            floats.as_chunks().0.iter().copied().map(f32x16::new).collect()
        }))
    }

    pub fn zeros(&self) -> Self {
        Self(self.0.each_ref().map(|vectors| vec![f32x16::ZERO; vectors.len()]))
    }

    pub fn floats(&self, matrix: usize) -> &[f32] {
        cast_slice(&self.0[matrix])
    }

    /// For each phase and unit, its weight for each lane's product.
    pub fn by_unit(&self) -> Vec<Lanes<BLOCKS>> {
        let row = |(layer, unit): (&[f32x16], usize)| {
            let mut row = zeros();
            let pairs = bytemuck::cast_slice_mut::<_, [f32; 2]>(row.as_flattened_mut());
            pairs.iter_mut().zip(layer).for_each(|(pair, it)| *pair = [it.as_array()[unit]; 2]);
            row
        };
        let layers = self.0[1].chunks(Self::PRODUCTS);
        layers.flat_map(|layer| (0..UNITS).map(move |unit| (layer, unit))).map(row).collect()
    }

    /// The matrix and the place of each row that a board's counts pick.
    fn count_rows(empties: usize, [own, other]: [usize; 2]) -> [(usize, usize); 3] {
        [(0, own * BLOCKS), (0, (MOBILITIES + other) * BLOCKS), (2, empties * (BLOCKS + 1))]
    }

    fn row(&self, (matrix, block): (usize, usize)) -> &Lanes<BLOCKS> {
        self.0[matrix].as_chunks().0[block..].first_chunk().expect("the row is whole")
    }

    fn row_mut(&mut self, (matrix, block): (usize, usize)) -> &mut Lanes<BLOCKS> {
        self.0[matrix].as_chunks_mut().0[block..].first_chunk_mut().expect("the row is whole")
    }

    /// Where the units' biases are. Their weights come next.
    fn biases(empties: usize) -> usize {
        2 * (empties * (BLOCKS + 1) + BLOCKS)
    }
}

#[inline(always)]
fn clamp(lanes: f32x16, (least, most): (f32, f32)) -> f32x16 {
    lanes.fast_max(f32x16::splat(least)).fast_min(f32x16::splat(most))
}

/// The head's work on one board, with all that its gradient needs.
pub struct Activation<const BLOCKS: usize> {
    pub margin: f32,
    empties: usize,
    mobilities: [usize; 2],
    sums: [Lanes<BLOCKS>; VIEWS],
    /// Each product stands in both of the lanes that make it.
    products: Lanes<BLOCKS>,
    units: f32x16,
}

impl<const BLOCKS: usize> Activation<BLOCKS> {
    /// Adds the rows for the board's counts to its views' `sums`, and goes on to a margin.
    #[inline(always)]
    pub fn new(head: &Head<BLOCKS>, at: &PatternIndices, mut sums: [Lanes<BLOCKS>; VIEWS]) -> Self {
        let (empties, mobilities) = (at.board.empty().len(), mobilities(at.board, at.legal));
        let (mut counts, mut products) = (zeros(), zeros());
        for place in Head::<BLOCKS>::count_rows(empties, mobilities) {
            add(&mut counts, head.row(place));
        }
        for sum in &mut sums {
            add(sum, &counts);
            update(&mut products, sum, |product, sum| {
                let clipped = clamp(sum, (0.0, 1.0));
                product + clipped * swap_pairs(clipped)
            });
        }
        let (biases, each) = (Head::<BLOCKS>::biases(empties), Head::<BLOCKS>::PRODUCTS);
        let layer = &head.0[1][phase(empties) * each..][..each];
        // Four sums at once, so that an addition does not wait for the last.
        let mut parts = [f32x16::ZERO; 4];
        for (at, [product, _]) in
            cast_slice::<_, [f32; 2]>(products.as_flattened()).iter().enumerate()
        {
            parts[at % 4] += layer[at] * *product;
        }
        let units = (head.0[2][biases] + parts.iter().sum::<f32x16>()).fast_max(FLOORS);
        let margin = OUTPUT_DISCS * (units * head.0[2][biases + 1]).reduce_add();
        Self { margin, empties, mobilities, sums, products, units }
    }

    /// From the gradient at the margin, adds the head's to `total` and returns the one at the sums.
    #[inline(always)]
    pub fn back_propagate(
        &self,
        (head, by_unit): (&Head<BLOCKS>, &[Lanes<BLOCKS>]),
        at_margin: f32,
        total: &mut Head<BLOCKS>,
    ) -> [Lanes<BLOCKS>; VIEWS] {
        let &Self { empties, mobilities, mut sums, products, units, .. } = self;
        let (biases, each) = (Head::<BLOCKS>::biases(empties), Head::<BLOCKS>::PRODUCTS);
        let at_output = OUTPUT_DISCS * at_margin;
        let at_units = units.simd_gt(FLOORS) & (head.0[2][biases + 1] * at_output);
        total.0[2][biases] += at_units;
        total.0[2][biases + 1] += units * at_output;
        let at_layer = &mut total.0[1][phase(empties) * each..][..each];
        for (total, [product, _]) in
            at_layer.iter_mut().zip(cast_slice::<_, [f32; 2]>(products.as_flattened()))
        {
            *total += at_units * *product;
        }
        let (mut at_products, mut at_counts) = (zeros(), zeros());
        for (&at_unit, weights) in
            at_units.as_array().iter().zip(&by_unit[phase(empties) * UNITS..])
        {
            update(&mut at_products, weights, |sum, weight| sum + weight * at_unit);
        }
        for sum in &mut sums {
            update(sum, &at_products, |sum, at_product| {
                let clipped = clamp(sum, (0.0, 1.0));
                let through = clipped.simd_eq(sum) & (at_product * swap_pairs(clipped));
                through + (sum - clamp(sum, SUMS)) * EXCESS_COST
            });
            add(&mut at_counts, sum);
        }
        for place in Head::<BLOCKS>::count_rows(empties, mobilities) {
            add(total.row_mut(place), &at_counts);
        }
        sums
    }
}
