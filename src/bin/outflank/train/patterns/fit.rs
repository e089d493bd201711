//! Regression of the parameters on labelled positions, by stochastic gradient descent.

use std::array;

use fastrand::Rng;
use indicatif::ProgressBar;
use outflank::eval::patterns::{TERMS, parameter_numbers};
use outflank::eval::weights::{PARAMETER_DISC, Parameter, WHOLE_SHARE, phase_shares};
use outflank::eval::{DISC, PatternIndices, Weights};

use super::samples::Sample;

/// Passes over the samples.
pub const EPOCHS: usize = 2;
/// The first step size; it falls evenly to nothing. One rate for all parameters leaves those with
/// little evidence near where they began, which is the regularisation.
const FIRST_RATE: f32 = 0.008;
/// An error beyond this many discs pulls no harder, so that wild positions do not dominate.
const ERROR_CAP: f32 = 20.0;
/// How far a step also moves the phases that the sample is not in, as they are rarely far apart.
const SPILL: f32 = 0.1;

/// Improves `start` to fit `samples`, which it shuffles.
pub fn fit(
    start: &[Parameter],
    samples: &mut [Sample],
    rng: &mut Rng,
    progress: &ProgressBar,
) -> Vec<Parameter> {
    let numbers = parameter_numbers();
    let unit = PARAMETER_DISC as f32;
    let mut values: Vec<_> = start.iter().map(|it| it.map(|it| f32::from(it) / unit)).collect();
    let steps = EPOCHS * samples.len();
    let mut steps_left = steps;
    for _ in 0..EPOCHS {
        rng.shuffle(samples);
        for chunk in samples.chunks(4096) {
            let rate = FIRST_RATE * steps_left as f32 / steps as f32;
            chunk.iter().for_each(|sample| descend(&mut values, &numbers, sample, rate));
            steps_left -= chunk.len();
            progress.inc(chunk.len() as u64);
        }
    }
    values.iter().map(|phases| phases.map(|value| (value * unit).round() as i8)).collect()
}

fn descend(values: &mut [[f32; 4]], numbers: &[u32], sample: &Sample, rate: f32) {
    let (mut terms, mut count) = ([0; TERMS], 0);
    PatternIndices::new(sample.board).for_each_entry(|entry| {
        terms[count] = numbers[entry] as usize;
        count += 1;
    });
    let add = |a: [f32; 4], b: [f32; 4]| array::from_fn(|phase| a[phase] + b[phase]);
    let sums = terms.iter().fold([0.0; 4], |sums, &term| add(sums, values[term]));
    let shares = phase_shares(sample.board.empty().len()).map(|it| it as f32 / WHOLE_SHARE as f32);
    let estimate: f32 = sums.iter().zip(shares).map(|(sum, share)| sum * share).sum();
    let pull = rate * (sample.margin - estimate).clamp(-ERROR_CAP, ERROR_CAP);
    let step = shares.map(|share| pull * (share + SPILL));
    let limit = f32::from(i8::MAX) / PARAMETER_DISC as f32;
    for term in terms {
        values[term] = add(values[term], step).map(|value| value.clamp(-limit, limit));
    }
}

/// The root mean square error of `weights` on `samples`, in discs.
pub fn error(weights: &Weights, samples: &[Sample]) -> f64 {
    let squared = |sample: &Sample| {
        let estimate =
            f64::from(weights.estimate(&PatternIndices::new(sample.board))) / f64::from(DISC);
        (estimate - f64::from(sample.margin)).powi(2)
    };
    (samples.iter().map(squared).sum::<f64>() / samples.len().max(1) as f64).sqrt()
}
