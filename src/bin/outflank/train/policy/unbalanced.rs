//! Fits the first weights, so that a move drawn by their softmax loses few discs.
//!
//! Imitating the best move would count every miss alike, though a few cost a corner.

use fastrand::Rng;

use super::model::{Choice, Model, RmsProp};
use crate::train::moves::Sample;

const BATCH: usize = 256;
const EPOCHS: usize = 3;
const FIRST_RATE: f32 = 0.08;
/// Whole weights in a logit.
const LOGIT: f32 = 2.0;
/// The discs that a nat of entropy is worth. Without it the weights would grow for ever.
const ENTROPY: f32 = 0.7;

/// Learns from `samples`, which it shuffles.
pub fn fit(samples: &mut [Sample], rng: &mut Rng) -> Model {
    rng.shuffle(samples);
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    let mut descent = RmsProp::new(Model::ZERO);
    for (step, batch) in samples.chunks(BATCH).cycle().take(steps).enumerate() {
        let mut gradient = Model::ZERO;
        batch.iter().for_each(|sample| add_gradient(&descent.model, sample, &mut gradient));
        descent.step(gradient, FIRST_RATE * (1.0 - step as f32 / steps as f32));
    }
    descent.model
}

fn add_gradient(model: &Model, sample: &Sample, gradient: &mut Model) {
    let weigh = |(choice, value): (Choice, f32)| {
        let logit = model.score(choice) / LOGIT;
        (choice, logit.exp(), ENTROPY * logit - value)
    };
    let moves: Vec<_> = choices(sample).map(weigh).collect();
    let total: f32 = moves.iter().map(|(_, odds, _)| odds).sum();
    let mean: f32 = moves.iter().map(|(_, odds, cost)| odds / total * cost).sum();
    for (choice, odds, cost) in moves {
        gradient.add(choice, odds / total * (cost - mean));
    }
}

/// The mean loss, in discs, of the move with the best score.
pub fn loss_of_first_choice(model: &Model, samples: &[Sample]) -> f64 {
    let loss = |sample: &Sample| {
        let first = choices(sample).max_by(|a, b| model.score(a.0).total_cmp(&model.score(b.0)));
        first.map_or(0.0, |(_, value)| f64::from(sample.value() - value))
    };
    samples.iter().map(loss).sum::<f64>() / samples.len().max(1) as f64
}

/// Each move with its value.
fn choices(sample: &Sample) -> impl Iterator<Item = (Choice, f32)> {
    let mut choices = Vec::with_capacity(sample.values.len());
    Choice::list(sample.board, &mut choices);
    choices.sort_unstable_by_key(|choice| choice.square);
    choices.into_iter().zip(sample.values.iter().copied())
}
