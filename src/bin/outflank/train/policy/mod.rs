//! Learns the weights of guided search: the priors for its tree, and the policy for its playouts.
//!
//! The analysis engine plays itself and values every move. The priors are fitted to those values. The
//! policy starts as the priors, and each generation then balances it further.

mod balance;
mod model;
mod priors;
mod samples;

use std::path::PathBuf;

use clap::value_parser;
use rayon::prelude::*;

use super::{Generation, SelfPlay, Stage, load, make_directory, save};
use model::Model;
use samples::Sample;

/// One part in this many of the positions is never fitted.
const HELD_OUT: usize = 20;
/// A generation takes a step of balancing for this many games of self-play.
const GAMES_PER_STEP: u64 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights are kept; a run carries on from what it finds there
    directory: PathBuf,
    /// Stop once this many generations of balancing exist
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=999))]
    generations: u32,
    #[command(flatten)]
    play: SelfPlay,
}

/// Does what is missing, and leaves the results in `priors.txt` and `policy.txt`.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let directory = make_directory(&options.directory)?;
    let generation = |number| Generation { directory, seed: options.play.seed, number };
    let path = options.directory.join("moves.bin");
    if !path.exists() {
        save(&path, &samples::encode(&self_play(generation(0), &options.play)))?;
    }
    let mut fitted = load(&path, samples::decode)?;
    let held_out = fitted.split_off(fitted.len() - fitted.len() / HELD_OUT);

    let priors = priors::fit(&mut fitted, &mut generation(0).rng(Stage::Fitting, 0));
    let loss = priors::loss_of_first_choice(&priors, &held_out);
    println!("priors: {} positions; their first choice loses {loss:.2} discs", fitted.len());
    save(&options.directory.join("priors.txt"), priors.source().as_bytes())?;

    let (fitted, held_out) = (balance::targets(&fitted), balance::targets(&held_out));
    anyhow::ensure!(!held_out.is_empty(), "there are too few games to learn from");
    let steps = options.play.games / GAMES_PER_STEP;
    let describe = |name: &str, model: &Model| {
        let bias = balance::bias(model, &held_out, &mut generation(0).rng(Stage::Matching, 0));
        println!("{name}: the playouts' mean is off by {bias:.2} discs");
    };
    let mut model = balance::start(priors);
    describe("unbalanced", &model);
    for number in 1..=options.generations {
        let path = generation(number).path("policy");
        if !path.exists() {
            let better = balance::improve(model, &fitted, steps, generation(number));
            save(&path, &better.encode())?;
            describe(&format!("generation {number}"), &better);
        }
        model = load(&path, Model::decode)?;
    }
    let model = balance::round(model, &fitted, steps, generation(options.generations + 1));
    describe("in whole numbers", &model);
    save(&options.directory.join("policy.txt"), model.source().as_bytes())?;
    println!("priors.txt and policy.txt are in {}", options.directory.display());
    Ok(())
}

fn self_play(generation: Generation, play: &SelfPlay) -> Vec<Sample> {
    let progress = generation.progress("playing", play.games);
    let game = |game| {
        progress.inc(1);
        samples::game(play, &mut generation.rng(Stage::Playing, game))
    };
    (0..play.games).into_par_iter().flat_map_iter(game).collect()
}
