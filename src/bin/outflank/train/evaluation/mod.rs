//! `outflank train evaluation`: each generation plays games, and then fits the network to them.

pub mod games;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::value_parser;
use outflank::eval::Weights;
use outflank::eval::weights::{BUILT_IN, decode, encode};
use outflank::rules::Board;
use rayon::prelude::*;

use super::network::{self, Example, Schedule, Source};
use super::{Generation, SelfPlay, Stage, load, make_directory, save};
use games::Sample;

type Network = network::Network<{ Weights::BLOCKS }, { Weights::HIDDEN }>;

/// One part in this many of each generation's positions is never fitted.
const HELD_OUT: usize = 100;
/// An error beyond this many discs pulls no harder, since labels have outliers.
const HUBER_DISCS: f32 = 12.0;

#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights are kept; a run carries on from what it finds there
    directory: PathBuf,
    /// Start from a random network, and not from the built-in one, which still plays the first games
    #[arg(long)]
    fresh: bool,
    /// Stop once this many generations exist
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=999))]
    generations: u32,
    #[command(flatten)]
    play: SelfPlay,
    /// Generations whose games a fit learns from
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    #[command(flatten)]
    schedule: Schedule,
}

impl Example for Sample {
    fn boards(&self) -> impl Iterator<Item = Board> {
        std::iter::once(self.board)
    }

    fn differentiate(&self, margins: &mut &mut [f32]) {
        let margin = margins.split_off_first_mut().expect("each board has a margin");
        *margin = 2.0 * (*margin - self.margin).clamp(-HUBER_DISCS, HUBER_DISCS);
    }
}

pub fn run(options: &Options) -> Result<()> {
    let directory = make_directory(&options.directory)?;
    let generation = |number| Generation { directory, seed: options.play.seed, number };
    let mut weights = Weights::built_in();
    let mut floats = match options.fresh {
        true => Network::new(Source::Random(generation(0).rng(Stage::Fitting, 0))).floats(),
        false => decode(BUILT_IN)?,
    };
    for generation in (1..=options.generations).map(generation) {
        if !generation.path("floats").exists() {
            if !generation.path("samples").exists() {
                save(
                    &generation.path("samples"),
                    &self_play(generation, &options.play, &weights)?,
                )?;
            }
            let better = fit(generation, options, &floats)?;
            save(&generation.path("weights"), &encode(&better))?;
            save(&generation.path("floats"), &network::encode(&better))?;
        }
        floats = load(&generation.path("floats"), network::decode)?;
        weights = Arc::new(Weights::from_bytes(&encode(&floats))?);
    }
    println!(
        "the newest weights are {}",
        generation(options.generations).path("weights").display()
    );
    Ok(())
}

fn self_play(generation: Generation, play: &SelfPlay, weights: &Arc<Weights>) -> Result<Vec<u8>> {
    let progress = generation.progress("playing", play.games);
    // A list for each game would outlive the searches' tables, and leave the heap full of holes.
    let add_game = |mut samples: Vec<Sample>, number| {
        progress.inc(1);
        let rng = &mut generation.rng(Stage::Playing, number);
        samples.extend(games::labelled_game(play, weights, rng)?);
        Ok(samples)
    };
    let lists = (0..play.games).into_par_iter().try_fold(Vec::new, add_game);
    Ok(games::encode(lists.collect::<Result<Vec<_>>>()?.iter().flatten()))
}

fn fit(generation: Generation, options: &Options, floats: &[f32]) -> Result<Vec<f32>> {
    let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
    for number in generation.number.saturating_sub(options.window) + 1..=generation.number {
        let mut samples =
            load(&Generation { number, ..generation }.path("samples"), games::decode)?;
        // They are in order of play, so the cut divides at most one game.
        held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
        fitted.append(&mut samples);
    }
    let mut network = Network::new(Source::Stored(floats));
    let before = error(&mut network, &held_out);
    let progress = generation.progress("fitting", options.schedule.steps.into());
    network.fit(&fitted, &options.schedule, &mut generation.rng(Stage::Fitting, 0), progress);
    let (number, after) = (generation.number, error(&mut network, &held_out));
    println!(
        "generation {number}: {} positions, held-out error {before:.3} -> {after:.3} discs",
        fitted.len()
    );
    Ok(network.floats())
}

/// The root of the mean squared error, in discs.
fn error(network: &mut Network, samples: &[Sample]) -> f64 {
    let margins = network.margins(samples.iter().map(|it| it.board));
    let squares =
        margins.iter().zip(samples).map(|(found, it)| f64::from(found - it.margin).powi(2));
    (squares.sum::<f64>() / samples.len() as f64).sqrt()
}
