//! `outflank train prior`: teaches the guided tree's small network how the analysis engine ranks moves.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;
use outflank::eval::{Prior, prior};
use outflank::rules::Board;

use super::moves::{self, Sample};
use super::network::{self, Example, Schedule, Source};
use super::{Generation, SelfPlay, Stage, load, make_directory, save};

type Network = network::Network<{ Prior::BLOCKS }, { Prior::HIDDEN }>;

/// One part in this many of the positions is never fitted.
const HELD_OUT: usize = 50;
/// A move counts for `e` times less in the loss when it is this many discs worse.
const TEMPERATURE: f32 = 5.0;
/// The pull of each margin towards its label, which only keeps the outputs within their range.
const ANCHOR: f32 = 0.02;

#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights are kept; a run carries on from what it finds there
    directory: PathBuf,
    /// Stop once this many generations of fitting exist
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=999))]
    generations: u32,
    #[command(flatten)]
    play: SelfPlay,
    #[command(flatten)]
    schedule: Schedule,
}

/// The loss is the cross-entropy of the moves' softmax, which sees only their differences. So none
/// of a small network is spent on what all the moves have in common.
impl Example for Sample {
    fn boards(&self) -> impl Iterator<Item = Board> {
        self.board.legal().map(|square| self.board.place(square))
    }

    fn differentiate(&self, margins: &mut &mut [f32]) {
        // These are the opponent's, where the labels are the mover's.
        let margins = margins.split_off_mut(..self.values.len()).expect("each move has a margin");
        let found = softmax(margins.iter().map(|margin| -margin));
        let wanted = softmax(self.values.iter().copied());
        // This gives the gradient the size of a squared error's.
        let scale = 2.0 * TEMPERATURE * margins.len() as f32;
        for (at, margin) in margins.iter_mut().enumerate() {
            *margin = scale * (wanted[at] - found[at]) + ANCHOR * (*margin + self.values[at]);
        }
    }
}

fn softmax(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut odds: Vec<_> = values.map(|value| (value / TEMPERATURE).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.iter_mut().for_each(|odds| *odds /= total);
    odds
}

pub fn run(options: &Options) -> Result<()> {
    let directory = make_directory(&options.directory)?;
    let generation = |number| Generation { directory, seed: options.play.seed, number };
    let mut fitted = moves::self_play(generation(0), &options.play)?;
    let held_out = fitted.split_off(fitted.len() - fitted.len() / HELD_OUT);
    let mut floats = Network::new(Source::Random(generation(0).rng(Stage::Fitting, 0))).floats();
    for generation in (1..=options.generations).map(generation) {
        if !generation.path("floats").exists() {
            let mut network = Network::new(Source::Stored(&floats));
            let progress = generation.progress("fitting", options.schedule.steps.into());
            network.fit(
                &fitted,
                &options.schedule,
                &mut generation.rng(Stage::Fitting, 0),
                progress,
            );
            save(&generation.path("floats"), &network::encode(&network.floats()))?;
        }
        floats = load(&generation.path("floats"), network::decode)?;
    }
    let (bytes, path) = (prior::encode(&floats), directory.join("prior.bin"));
    let prior = Prior::from_bytes(&bytes).context("the floats are not a whole network")?;
    save(&path, &bytes)?;
    let loss = loss_of_first_choice(&prior, &held_out);
    println!(
        "{} positions; the first choice of {} loses {loss:.3} discs",
        fitted.len(),
        path.display()
    );
    Ok(())
}

fn loss_of_first_choice(prior: &Prior, samples: &[Sample]) -> f64 {
    let loss = |sample: &Sample| {
        let mut gaps = vec![0.0; sample.values.len()];
        prior.gaps(sample.board, &mut gaps);
        let first = gaps.iter().position(|&gap| gap == 0.0).expect("the best move has no gap");
        f64::from(sample.value() - sample.values[first])
    };
    samples.iter().map(loss).sum::<f64>() / samples.len() as f64
}
