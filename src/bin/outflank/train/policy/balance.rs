//! Simulation balancing (Silver and Tesauro, 2009): tunes the policy so that the mean of its
//! playouts from a position is that position's value. Its mistakes stay, but cancel out.

use std::ops::RangeInclusive;

use outflank::playout::Rng;
use outflank::playout::policy::{FEATURES, NOISE_BITS};
use outflank::rules::Board;
use rayon::prelude::*;

use super::model::{Choice, Model, RmsProp, TERMS};
use crate::train::moves::Sample;
use crate::train::{Generation, Stage};

const NOISE: f32 = (1 << NOISE_BITS) as f32;
/// Positions in a step, and playouts from each.
const POSITIONS: usize = 64;
const PLAYOUTS: usize = 24;
/// The rate of generation `n` is this over `n`.
const RATE: f32 = 0.005 * NOISE;
/// The positions that matter to a search: still in doubt, and beyond the solver.
const MOST_DISCS: f32 = 24.0;
const EMPTIES: RangeInclusive<usize> = 10..=50;
const MEASURED_POSITIONS: usize = 10_000;

/// A position, and the mover's margin that playouts should find.
pub type Target = (Board, f32);

pub fn targets(samples: &[Sample]) -> Vec<Target> {
    let all = samples.iter().map(|sample| (sample.board, sample.value()));
    all.filter(|(board, value)| value.abs() < MOST_DISCS && EMPTIES.contains(&board.empty().len()))
        .collect()
}

/// The first weights, at the scale of the noise that plays best unbalanced.
pub fn start(mut model: Model) -> Model {
    model.numbers().for_each(|weight| *weight *= NOISE / 16.0);
    model
}

pub fn improve(model: Model, targets: &[Target], steps: u64, generation: Generation) -> Model {
    let (mut descent, progress) = (RmsProp::new(model), generation.progress("balancing", steps));
    for step in 0..steps {
        take_step(&mut descent, targets, generation, step);
        progress.inc(1);
    }
    descent.model
}

/// Rounds one term at a time, while the others make up for it.
pub fn round(model: Model, targets: &[Target], steps: u64, generation: Generation) -> Model {
    let (mut descent, progress) = (RmsProp::new(model), generation.progress("rounding", steps));
    let each = steps / TERMS as u64;
    for term in 0..TERMS {
        for row in &mut descent.model.0 {
            row[term] = if term < FEATURES { nearest_cheap(row[term]) } else { row[term].round() };
        }
        descent.fixed += 1;
        (0..each).for_each(|step| {
            take_step(&mut descent, targets, generation, term as u64 * each + step)
        });
        progress.inc(each);
    }
    descent.model
}

/// Each binary one in a feature's weight costs the batch kernel an adder, so it may have only two.
fn nearest_cheap(weight: f32) -> f32 {
    let cheap = (-48i16..=48).filter(|whole| whole.abs().count_ones() <= 2).map(f32::from);
    cheap.min_by(|a, b| (a - weight).abs().total_cmp(&(b - weight).abs())).unwrap_or_default()
}

fn take_step(descent: &mut RmsProp, targets: &[Target], generation: Generation, step: u64) {
    let (scorer, mut rng) = (descent.model.scorer(), generation.rng(Stage::Fitting, step));
    let drawn = [(); POSITIONS].map(|()| (targets[rng.usize(..targets.len())], rng.u64(..)));
    let gradient =
        |&(target, seed): &(Target, u64)| Playouts::new(&scorer, target, seed).gradient();
    let mut total = Model::ZERO;
    // Summed in order, so that the number of cores cannot change the result.
    for mut part in drawn.par_iter().map(gradient).collect::<Vec<_>>() {
        total.numbers().zip(part.numbers()).for_each(|(total, part)| *total += *part);
    }
    descent.step(total, RATE / generation.number as f32);
}

/// The root mean square error, in discs, that would be left after endless playouts.
pub fn bias(model: &Model, targets: &[Target], rng: &mut fastrand::Rng) -> f32 {
    let scorer = model.scorer();
    let seeded: Vec<_> =
        targets.iter().take(MEASURED_POSITIONS).map(|&it| (it, rng.u64(..))).collect();
    let squared = |&(target, seed): &(Target, u64)| {
        let playouts = Playouts::new(&scorer, target, seed);
        playouts.mean().powi(2) - playouts.variance() / PLAYOUTS as f32
    };
    let squares: Vec<f32> = seeded.par_iter().map(squared).collect();
    (squares.iter().sum::<f32>() / squares.len() as f32).max(0.0).sqrt()
}

/// The playouts from one position.
struct Playouts {
    /// Each one's margin, less the position's value.
    errors: [f32; PLAYOUTS],
    /// For each ply at which other noise chose otherwise: the playout, its move, and the other.
    /// Their difference is the direction in which the weights make the move likelier.
    forks: Vec<(usize, Choice, Choice)>,
}

impl Playouts {
    fn new(score: &impl Fn(Choice) -> f32, (start, value): Target, seed: u64) -> Self {
        let (mut rng, mut choices, mut forks) = (Rng::new(seed), Vec::new(), Vec::new());
        let errors = std::array::from_fn(|playout| {
            let (mut board, mut sign) = (start, 1.0);
            loop {
                Choice::list(board, &mut choices);
                if !choices.is_empty() {
                    let [played, others @ ..] = four_draws(&choices, score, &mut rng);
                    let others = others.into_iter().filter(|other| other.square != played.square);
                    forks.extend(others.map(|other| (playout, played, other)));
                    board = board.place(played.square);
                } else if board.is_over() {
                    return sign * board.final_margin() as f32 - value;
                } else {
                    board = board.pass();
                }
                sign = -sign;
            }
        });
        Self { errors, forks }
    }

    fn mean(&self) -> f32 {
        self.errors.iter().sum::<f32>() / PLAYOUTS as f32
    }

    fn variance(&self) -> f32 {
        let mean = self.mean();
        self.errors.iter().map(|error| (error - mean).powi(2)).sum::<f32>() / (PLAYOUTS - 1) as f32
    }

    /// The gradient of the squared bias, at a scale that suits [`RmsProp`].
    fn gradient(&self) -> Model {
        let (total, rest) = (self.mean() * PLAYOUTS as f32, (PLAYOUTS - 1) as f32);
        let variance = self.variance();
        // A playout is judged against the mean of the others, which does not depend on its moves.
        let pulls = self.errors.map(|error| {
            let others = (total - error) / rest;
            (others * (error - others) + variance / rest) / 3000.0
        });
        let mut gradient = Model::ZERO;
        for &(playout, played, other) in &self.forks {
            gradient.add(played, pulls[playout]);
            gradient.add(other, -pulls[playout]);
        }
        gradient
    }
}

/// The policy's move under four draws of noise, which is continuous here so that any change counts.
fn four_draws(choices: &[Choice], score: &impl Fn(Choice) -> f32, rng: &mut Rng) -> [Choice; 4] {
    const STEPS: f32 = 4096.0;
    // With the place in the low bits, a maximum finds the best without a branch.
    let mut best = [i32::MIN; 4];
    for (place, &choice) in (0..).zip(choices) {
        let (score, noise) = ((score(choice) * STEPS / NOISE) as i32, rng.bits());
        for (draw, best) in best.iter_mut().enumerate() {
            let noise = (noise >> (16 * draw)) as i32 & (STEPS as i32 - 1);
            *best = (*best).max((score + noise) << 6 | place);
        }
    }
    best.map(|best| choices[best as usize % 64])
}
