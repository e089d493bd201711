//! A network of either size in floats, and the fitting of it.

mod head;
mod lanes;
mod optimiser;
mod part;
mod perceptron;

use std::array;

use fastrand::Rng;
use indicatif::ProgressBar;
use ndarray::{Array2, Axis, s};
use outflank::eval::PatternIndices;
use outflank::eval::embedding::BLOCK;
use outflank::eval::file::Format;
use outflank::eval::network::{EMPTIES, MOBILITIES, PHASES, UNITS};
use outflank::eval::patterns::{SHAPES, SQUARES};
use outflank::rules::{Board, Symmetry};
use rayon::prelude::*;

use head::Head;
use optimiser::{Method, Parameters};
use part::Part;
use perceptron::Perceptron;

/// Threads share a batch in so many parts. It is fixed, so that sums do not depend on the cores.
const PARTS: usize = 4;
const WARM_UP_STEPS: f32 = 50.0;
/// Over this last part of a fit's steps, the learning rate falls to nothing.
const COOL_DOWN: f32 = 0.7;
/// A network between generations, unrounded.
const FLOATS: Format = Format { name: "floats", number: 4 };

/// What a network learns from: some boards, and what its margins for them should be.
pub trait Example: Sync {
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

pub struct Network<const BLOCKS: usize, const HIDDEN: usize> {
    shapes: [Perceptron<BLOCKS>; SHAPES],
    head: [Parameters; 3],
    /// Added to each row of the head's matrices, so that a rare phase learns from the others.
    shared: [Parameters; 3],
}

impl<const BLOCKS: usize, const HIDDEN: usize> Network<BLOCKS, HIDDEN> {
    pub fn new(mut source: Source) -> Self {
        let (width, shapes) =
            (BLOCKS * BLOCK, SQUARES.map(|squares| Perceptron::new(squares, HIDDEN, &mut source)));
        let sizes =
            [(2 * MOBILITIES, width), (PHASES, width / 2 * UNITS), (EMPTIES, width + 2 * UNITS)];
        let head = sizes.map(|size| source.take(size, 0.0));
        let mut shared = sizes.map(|(_, lanes)| Array2::zeros((1, lanes)));
        if let Source::Random(_) = source {
            shared[1] = source.take(shared[1].dim(), 0.1);
            shared[2] = source.take(shared[2].dim(), 0.25);
            // Every lane and unit starts active.
            shared[2].slice_mut(s![.., ..width + UNITS]).fill(0.35);
        }
        let adam = |rate_share| move |values| Parameters::new(values, Method::Adam, rate_share);
        Self { shapes, head: head.map(adam(0.1)), shared: shared.map(adam(0.3)) }
    }

    /// Its parameters, in the order of the file.
    pub fn floats(&self) -> Vec<f32> {
        let head = self.whole_head();
        let shapes = self.shapes.iter().flat_map(|shape| &shape.parameters).map(|it| &it.values);
        shapes.chain(&head).flatten().copied().collect()
    }

    pub fn margins(&mut self, boards: impl Iterator<Item = Board>) -> Vec<f32> {
        self.shapes.par_iter_mut().for_each(|shape| shape.make_rows(|_| true));
        let head = Head::new(&self.whole_head());
        boards
            .map(|it| part::activate(&PatternIndices::new(it), &self.shapes, &head).margin)
            .collect()
    }

    /// Learns from examples that are drawn at random, each in one of its eight images.
    pub fn fit(
        &mut self,
        examples: &[impl Example],
        schedule: &Schedule,
        rng: &mut Rng,
        progress: ProgressBar,
    ) {
        let (steps, each) = (schedule.steps, (schedule.batch as usize).div_ceil(PARTS));
        let mut parts: [_; PARTS] = array::from_fn(|_| (Part::new(), rng.fork()));
        for step in progress.wrap_iter(0..steps) {
            let refill = |(part, rng): &mut (Part<BLOCKS>, Rng)| {
                let (drawn, boards) = draw(examples, each, rng);
                part.refill(&boards);
                drawn
            };
            let drawn: Vec<_> = parts.par_iter_mut().map(refill).collect();
            let cooling = (steps - step) as f32 / (COOL_DOWN * steps as f32);
            let share = ((step + 1) as f32 / WARM_UP_STEPS).min(cooling).min(1.0);
            self.descend(parts.each_mut().map(|it| &mut it.0), &drawn, schedule.rate * share);
        }
    }

    fn whole_head(&self) -> [Array2<f32>; 3] {
        array::from_fn(|at| &self.head[at].values + &self.shared[at].values)
    }

    fn descend(
        &mut self,
        mut parts: [&mut Part<BLOCKS>; PARTS],
        examples: &[Vec<&impl Example>],
        rate: f32,
    ) {
        self.shapes.par_iter_mut().enumerate().for_each(|(number, shape)| {
            shape.make_rows(|index| parts.iter().any(|part| part.is_used[number][index]));
        });
        let head = Head::new(&self.whole_head());
        let each = parts.par_iter_mut().zip(examples);
        let at_heads: Vec<_> = each
            .map(|(part, examples)| part.differentiate(examples, &self.shapes, &head))
            .collect();
        self.shapes.par_iter_mut().enumerate().for_each(|(number, shape)| {
            let at_row = |index: usize| {
                let mut sum = lanes::zeros();
                parts.iter().for_each(|part| lanes::add(&mut sum, &part.at_rows[number][index]));
                sum
            };
            shape.descend(at_row, rate);
        });
        let boards: usize = parts.iter().map(|part| part.boards.len()).sum();
        for (matrix, (own, shared)) in self.head.iter_mut().zip(&mut self.shared).enumerate() {
            let mut mean = Array2::zeros(own.values.dim());
            for total in &at_heads {
                mean.iter_mut().zip(total.floats(matrix)).for_each(|(sum, term)| *sum += term);
            }
            mean /= boards as f32;
            own.descend(&mean, rate);
            shared.descend(&mean.sum_axis(Axis(0)).insert_axis(Axis(0)), rate);
        }
    }
}

/// Random examples with at least `count` boards in all, and those boards.
fn draw<'a, E: Example>(
    examples: &'a [E],
    count: usize,
    rng: &mut Rng,
) -> (Vec<&'a E>, Vec<Board>) {
    let (mut drawn, mut boards, mut symmetries) = (Vec::new(), Vec::new(), Vec::new());
    let all: Vec<_> = Symmetry::all().collect();
    // Turning a board here would make each fetch from memory wait for the last.
    while boards.len() < count {
        let example = &examples[rng.usize(..examples.len())];
        boards.extend(example.boards());
        symmetries.resize(boards.len(), all[rng.usize(..all.len())]);
        drawn.push(example);
    }
    (
        drawn,
        boards.into_iter().zip(symmetries).map(|(board, symmetry)| board.image(symmetry)).collect(),
    )
}
