//! A network of either size in floats, and the fitting of it.

mod head;
mod optimiser;
mod perceptron;

use std::array;

use fastrand::Rng;
use indicatif::ProgressBar;
use ndarray::{Array2, Axis, s};
use outflank::eval::PatternIndices;
use outflank::eval::file::Format;
use outflank::eval::network::{EMPTIES, MOBILITIES, PHASES, UNITS};
use outflank::eval::patterns::{SQUARES, VIEWS};
use outflank::rules::{Board, Symmetry};
use rayon::prelude::*;

use head::{Activation, Head};
use optimiser::{Method, Parameters};
use perceptron::{Perceptron, Rows};

/// The boards that a thread takes at once. It is fixed, so that sums do not depend on the cores.
const CHUNK: usize = 1024;
const WARM_UP_STEPS: f32 = 50.0;
/// Over this last part of a fit's steps, the learning rate falls to nothing.
const COOL_DOWN: f32 = 0.7;
/// A network between generations, unrounded.
const FLOATS: Format = Format { name: "floats", number: 4 };

/// What a network learns from: some boards, and what its margins for them should be.
pub trait Example {
    fn boards(&self) -> impl Iterator<Item = Board>;
    /// Takes the margins of its boards off the front of `margins`, and turns them into the gradient
    /// of the loss.
    fn differentiate(&self, margins: &mut &mut [f32]);
}

/// How long and how fast a network is fitted.
#[derive(clap::Args)]
pub struct Schedule {
    /// Steps of fitting in each generation
    #[arg(long, default_value_t = 3000)]
    pub steps: u32,
    /// Positions in each step
    #[arg(long, default_value_t = 8192, value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    batch: u32,
    /// The greatest learning rate
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
}

pub fn encode(floats: &[f32]) -> Vec<u8> {
    FLOATS.seal(bytemuck::cast_slice(floats))
}

pub fn decode(bytes: &[u8]) -> anyhow::Result<Vec<f32>> {
    Ok(FLOATS.open(bytes)?.chunks_exact(4).map(bytemuck::pod_read_unaligned).collect())
}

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

pub struct Network<const WIDTH: usize, const HIDDEN: usize> {
    shapes: Vec<Perceptron>,
    head: [Parameters; 3],
    /// Added to each row of the head's matrices, so that a rare phase learns from the others.
    shared: [Parameters; 3],
}

/// A batch of boards, on its way to their margins.
struct Pass<const WIDTH: usize> {
    rows: Vec<Rows>,
    head: Head,
    sums: Vec<[f32; WIDTH]>,
    activations: Vec<Activation<WIDTH>>,
}

impl<const WIDTH: usize, const HIDDEN: usize> Network<WIDTH, HIDDEN> {
    pub fn new(mut source: Source) -> Self {
        let shapes =
            SQUARES.map(|squares| Perceptron::new(squares, HIDDEN, WIDTH, &mut source)).into();
        let sizes =
            [(2 * MOBILITIES, WIDTH), (PHASES, WIDTH / 2 * UNITS), (EMPTIES, WIDTH + 2 * UNITS)];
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

    pub fn margins(&self, boards: &[Board]) -> Vec<f32> {
        let passes = boards.chunks(16 * CHUNK).map(|batch| self.pass(batch));
        passes.flat_map(|pass| pass.activations).map(|it| it.margin).collect()
    }

    /// Learns from examples that are drawn at random, each in one of its eight images.
    pub fn fit(
        &mut self,
        examples: &[impl Example],
        schedule: &Schedule,
        rng: &mut Rng,
        progress: ProgressBar,
    ) {
        let (symmetries, steps): (Vec<_>, _) = (Symmetry::all().collect(), schedule.steps);
        for step in progress.wrap_iter(0..steps) {
            let (mut batch, mut boards) = (Vec::new(), Vec::new());
            while boards.len() < schedule.batch as usize {
                let example = &examples[rng.usize(..examples.len())];
                let symmetry = symmetries[rng.usize(..symmetries.len())];
                boards.extend(example.boards().map(|board| board.image(symmetry)));
                batch.push(example);
            }
            let pass = self.pass(&boards);
            let mut at_margins: Vec<_> = pass.activations.iter().map(|it| it.margin).collect();
            let mut rest = &mut at_margins[..];
            batch.iter().for_each(|example| example.differentiate(&mut rest));
            let cooling = (steps - step) as f32 / (COOL_DOWN * steps as f32);
            let share = ((step + 1) as f32 / WARM_UP_STEPS).min(cooling).min(1.0);
            self.descend(pass, &at_margins, schedule.rate * share);
        }
    }

    fn whole_head(&self) -> Head {
        array::from_fn(|at| &self.head[at].values + &self.shared[at].values)
    }

    fn pass(&self, batch: &[Board]) -> Pass<WIDTH> {
        let boards: Vec<_> = batch.iter().copied().map(PatternIndices::new).collect();
        let indices = |shape| {
            boards.iter().flat_map(move |it| (0..VIEWS).map(move |view| it.index(view, shape)))
        };
        let rows: Vec<_> =
            self.shapes.par_iter().enumerate().map(|(at, shape)| shape.rows(indices(at))).collect();
        let head = self.whole_head();
        let mut sums = vec![[0.0; WIDTH]; VIEWS * batch.len()];
        sums.par_chunks_mut(CHUNK * VIEWS).enumerate().for_each(|(number, sums)| {
            rows.iter().for_each(|rows| rows.add_to(sums, number * CHUNK * VIEWS));
        });
        let each = boards.par_iter().zip(sums.par_chunks_mut(VIEWS));
        let activations = each.map(|(board, sums)| Activation::new(&head, board, sums)).collect();
        Pass { rows, head, sums, activations }
    }

    fn descend(&mut self, pass: Pass<WIDTH>, at_margins: &[f32], rate: f32) {
        let Pass { rows, head, mut sums, activations } = pass;
        let zeros = || head.each_ref().map(|it| Array2::zeros(it.dim()));
        let chunk = |(number, sums): (usize, &mut [[f32; WIDTH]])| {
            let mut total = zeros();
            for (at, sums) in (number * CHUNK..).zip(sums.chunks_mut(VIEWS)) {
                activations[at].back_propagate(&head, at_margins[at], sums, &mut total);
            }
            total
        };
        let parts: Vec<_> = sums.par_chunks_mut(CHUNK * VIEWS).enumerate().map(chunk).collect();
        let at_head =
            parts.iter().fold(zeros(), |sum, part| array::from_fn(|at| &sum[at] + &part[at]));
        self.shapes
            .par_iter_mut()
            .zip(&rows)
            .for_each(|(shape, rows)| shape.descend(rows, &sums, rate));
        for ((own, shared), gradient) in self.head.iter_mut().zip(&mut self.shared).zip(at_head) {
            let mean = gradient / at_margins.len() as f32;
            own.descend(&mean, rate);
            shared.descend(&mean.sum_axis(Axis(0)).insert_axis(Axis(0)), rate);
        }
    }
}
