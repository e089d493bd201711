//! One part of a batch: its boards, and the gradients that they add up to.

use outflank::eval::PatternIndices;
use outflank::eval::embedding::ONE;
use outflank::eval::patterns::{SHAPES, SQUARES, VIEWS};
use outflank::rules::Board;

use super::Example;
use super::head::{Activation, Head};
use super::lanes::{Lanes, add, widen, zeros};
use super::perceptron::Perceptron;

pub struct Part<const BLOCKS: usize> {
    pub boards: Vec<PatternIndices>,
    /// For each shape and index, whether a board has it, and the gradient at its row.
    pub is_used: [Vec<bool>; SHAPES],
    pub at_rows: [Vec<Lanes<BLOCKS>>; SHAPES],
}

impl<const BLOCKS: usize> Part<BLOCKS> {
    pub fn new() -> Self {
        let sizes = SQUARES.map(|squares| 3usize.pow(squares as u32));
        let (is_used, at_rows) =
            (sizes.map(|size| vec![false; size]), sizes.map(|size| vec![zeros(); size]));
        Self { boards: Vec::new(), is_used, at_rows }
    }

    /// Takes other boards, with no gradient yet.
    pub fn refill(&mut self, boards: &[Board]) {
        for (is_used, at_rows) in self.is_used.iter_mut().zip(&mut self.at_rows) {
            is_used.iter().zip(at_rows).filter(|it| *it.0).for_each(|it| *it.1 = zeros());
            is_used.fill(false);
        }
        self.boards.clear();
        for at in boards.iter().copied().map(PatternIndices::new) {
            for view in 0..VIEWS {
                (0..SHAPES).for_each(|shape| self.is_used[shape][at.index(view, shape)] = true);
            }
            self.boards.push(at);
        }
    }

    /// Finds the gradients of the `examples` whose boards it has, and returns the head's.
    pub fn differentiate(
        &mut self,
        examples: &[&impl Example],
        shapes: &[Perceptron<BLOCKS>; SHAPES],
        head: &Head<BLOCKS>,
    ) -> Head<BLOCKS> {
        let (by_unit, mut total, mut rest) = (head.by_unit(), head.zeros(), &self.boards[..]);
        let (mut activations, mut margins) = (Vec::new(), Vec::new());
        // A few at a time, so that the processor fetches their rows side by side.
        for examples in examples.chunks(16) {
            let count = examples.iter().map(|it| it.boards().count()).sum();
            let boards = rest.split_off(..count).expect("it has the examples' boards");
            activations.extend(boards.iter().map(|at| activate(at, shapes, head)));
            margins.extend(activations.iter().map(|it| it.margin));
            let mut left = &mut margins[..];
            examples.iter().for_each(|example| example.differentiate(&mut left));
            for ((at, activation), at_margin) in
                boards.iter().zip(&activations).zip(margins.drain(..))
            {
                let at_sums = activation.back_propagate((head, &by_unit), at_margin, &mut total);
                for (view, at_sum) in at_sums.iter().enumerate() {
                    for (shape, at_rows) in self.at_rows.iter_mut().enumerate() {
                        add(&mut at_rows[at.index(view, shape)], at_sum);
                    }
                }
            }
            activations.clear();
        }
        total
    }
}

#[inline(always)]
pub fn activate<const BLOCKS: usize>(
    at: &PatternIndices,
    shapes: &[Perceptron<BLOCKS>; SHAPES],
    head: &Head<BLOCKS>,
) -> Activation<BLOCKS> {
    let mut sums = [zeros(); VIEWS];
    for (view, sum) in sums.iter_mut().enumerate() {
        let mut bytes = [wide::i8x32::ZERO; BLOCKS];
        for (number, shape) in shapes.iter().enumerate() {
            let row = &shape.rows[at.index(view, number)];
            bytes.iter_mut().zip(row).for_each(|(sum, &row)| *sum = sum.saturating_add(row));
        }
        for (lanes, bytes) in sum.iter_mut().zip(bytes) {
            let [low, high] = widen(bytes);
            *lanes = [low * (1.0 / f32::from(ONE)), high * (1.0 / f32::from(ONE))];
        }
    }
    Activation::new(head, at, sums)
}
