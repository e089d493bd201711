//! `outflank train evaluation`: each generation plays games, and then fits the network to them.

pub mod games;
mod head;
mod network;
mod optimiser;
mod perceptron;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::value_parser;
use outflank::eval::Weights;
use outflank::eval::file::Format;
use outflank::eval::network::{BUILT_IN, decode, encode};
use outflank::rules::Symmetry;
use rayon::prelude::*;

use super::{Generation, SelfPlay, Stage, load, make_directory, save};
use games::Sample;
use network::{Network, Source};

/// The network between generations, unrounded.
const FLOATS: Format = Format { name: "floats", number: 4 };
/// One part in this many of each generation's positions is never fitted.
const HELD_OUT: usize = 100;
const WARM_UP_STEPS: f32 = 50.0;
/// Over this last part of a generation's steps, the learning rate falls to nothing.
const COOL_DOWN: f32 = 0.7;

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
    /// Steps of fitting in each generation
    #[arg(long, default_value_t = 3000)]
    steps: u32,
    /// Positions in each step
    #[arg(long, default_value_t = 8192, value_parser = value_parser!(u32).range(1..=1 << 20))]
    batch: u32,
    /// The greatest learning rate
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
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
            save(&generation.path("floats"), &FLOATS.seal(bytemuck::cast_slice(&better)))?;
        }
        let read = |bytes: &[u8]| {
            Ok(FLOATS.open(bytes)?.chunks_exact(4).map(bytemuck::pod_read_unaligned).collect())
        };
        floats = load(&generation.path("floats"), read)?;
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
    let game = |number| {
        progress.inc(1);
        games::labelled_game(play, weights, &mut generation.rng(Stage::Playing, number))
    };
    let games: Vec<_> = (0..play.games).into_par_iter().map(game).collect::<Result<_>>()?;
    Ok(games::encode(games.iter().flatten()))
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
    let (mut network, mut rng) =
        (Network::new(Source::Stored(floats)), generation.rng(Stage::Fitting, 0));
    let (before, steps) = (network.error(&held_out), options.steps);
    let symmetries: Vec<_> = Symmetry::all().collect();
    for step in generation.progress("fitting", steps.into()).wrap_iter(0..steps) {
        let draw = |_| {
            let Sample { board, margin } = fitted[rng.usize(..fitted.len())];
            Sample { board: board.image(symmetries[rng.usize(..symmetries.len())]), margin }
        };
        let batch: Vec<_> = (0..options.batch).map(draw).collect();
        let cooling = (steps - step) as f32 / (COOL_DOWN * steps as f32);
        network.descend(
            &batch,
            options.rate * ((step + 1) as f32 / WARM_UP_STEPS).min(cooling).min(1.0),
        );
    }
    let (number, after) = (generation.number, network.error(&held_out));
    println!(
        "generation {number}: {} positions, held-out error {before:.3} -> {after:.3} discs",
        fitted.len()
    );
    Ok(network.floats())
}
