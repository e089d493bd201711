//! The whole network in floats, and one step of fitting it.

use std::array;

use fastrand::Rng;
use ndarray::{Array2, Axis, s};
use outflank::eval::PatternIndices;
use outflank::eval::embedding::WIDTH;
use outflank::eval::network::{EMPTIES, MOBILITIES, PHASES, PRODUCTS, UNITS};
use outflank::eval::patterns::{SQUARES, VIEWS};
use rayon::prelude::*;

use super::games::Sample;
use super::head::{Head, OUTPUT, back_propagate};
use super::optimiser::{Method, Parameters};
use super::perceptron::{Perceptron, Row, Rows};

/// The samples that a thread takes at once. It is fixed, so that sums do not depend on the cores.
const CHUNK: usize = 1024;

/// Where a network's parameters come from.
pub enum Source<'a> {
    Random(Rng),
    /// In the order of the file.
    Stored(&'a [f32]),
}

impl Source<'_> {
    pub fn take(&mut self, size: (usize, usize), deviation: f32) -> Array2<f32> {
        Array2::from_shape_simple_fn(size, || match self {
            Self::Random(rng) => (rng.f32() - 0.5) * 12f32.sqrt() * deviation,
            Self::Stored(floats) => floats.split_off_first().copied().unwrap_or_default(),
        })
    }
}

pub struct Network {
    shapes: Vec<Perceptron>,
    head: [Parameters; 3],
    /// Added to each row of the head's matrices, so that a rare phase learns from the others.
    shared: [Parameters; 3],
}

/// What one pass over a batch finds.
struct Pass {
    rows: Vec<Rows>,
    at_sums: Vec<Row>,
    at_head: Head,
    squared_error: f64,
}

impl Network {
    pub fn new(mut source: Source) -> Self {
        let shapes = SQUARES.iter().map(|&squares| Perceptron::new(squares, &mut source)).collect();
        let sizes = [(2 * MOBILITIES, WIDTH), (PHASES, PRODUCTS * UNITS), (EMPTIES, OUTPUT)];
        let head = sizes.map(|size| source.take(size, 0.0));
        let mut shared = sizes.map(|(_, lanes)| Array2::zeros((1, lanes)));
        if let Source::Random(_) = source {
            shared[1] = source.take(shared[1].dim(), 0.1);
            shared[2] = source.take(shared[2].dim(), 0.25);
            // Every lane and unit starts active.
            shared[2].slice_mut(s![.., ..WIDTH + UNITS]).fill(0.35);
        }
        let adam = |rate_share| move |values| Parameters::new(values, Method::Adam, rate_share);
        Self { shapes, head: head.map(adam(0.1)), shared: shared.map(adam(0.3)) }
    }

    /// Its parameters, in the order of the file.
    pub fn floats(&self) -> Vec<f32> {
        let head = self.whole_head();
        let shapes = self.shapes.iter().flat_map(|shape| &shape.0).map(|it| &it.values);
        shapes.chain(&head).flatten().copied().collect()
    }

    /// The root of the mean squared error, in discs.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squares: f64 =
            samples.chunks(16 * CHUNK).map(|batch| self.pass(batch).squared_error).sum();
        (squares / samples.len() as f64).sqrt()
    }

    pub fn descend(&mut self, batch: &[Sample], rate: f32) {
        let Pass { rows, at_sums, at_head, .. } = self.pass(batch);
        self.shapes
            .par_iter_mut()
            .zip(&rows)
            .for_each(|(shape, rows)| shape.descend(rows, &at_sums, rate));
        for ((own, shared), gradient) in self.head.iter_mut().zip(&mut self.shared).zip(at_head) {
            let mean = gradient / batch.len() as f32;
            own.descend(&mean, rate);
            shared.descend(&mean.sum_axis(Axis(0)).insert_axis(Axis(0)), rate);
        }
    }

    fn whole_head(&self) -> Head {
        array::from_fn(|at| &self.head[at].values + &self.shared[at].values)
    }

    fn pass(&self, batch: &[Sample]) -> Pass {
        let boards: Vec<_> = batch.iter().map(|it| PatternIndices::new(it.board)).collect();
        let indices = |shape| {
            boards.iter().flat_map(move |it| (0..VIEWS).map(move |view| it.index(view, shape)))
        };
        let rows: Vec<_> =
            self.shapes.par_iter().enumerate().map(|(at, shape)| shape.rows(indices(at))).collect();
        let head = self.whole_head();
        let zeros = || head.each_ref().map(|it| Array2::zeros(it.dim()));
        let mut sums = vec![[0.0; WIDTH]; VIEWS * batch.len()];
        let chunk = |(number, (sums, samples)): (usize, (&mut [Row], &[Sample]))| {
            rows.iter().for_each(|rows| rows.add_to(sums, number * CHUNK * VIEWS));
            let mut total = zeros();
            let error = |(sample, sums)| f64::from(back_propagate(&head, &mut total, sample, sums));
            let squares: f64 =
                samples.iter().zip(sums.chunks_mut(VIEWS)).map(error).map(|it| it * it).sum();
            (total, squares)
        };
        let chunks: Vec<_> = sums
            .par_chunks_mut(CHUNK * VIEWS)
            .zip(batch.par_chunks(CHUNK))
            .enumerate()
            .map(chunk)
            .collect();
        let at_head =
            chunks.iter().fold(zeros(), |sum, (part, _)| array::from_fn(|at| &sum[at] + &part[at]));
        Pass { rows, at_sums: sums, at_head, squared_error: chunks.iter().map(|it| it.1).sum() }
    }
}
