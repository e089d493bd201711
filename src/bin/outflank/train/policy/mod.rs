//! `outflank train policy`: learns the policy of guided playouts.
//!
//! The analysis engine plays itself and values every move. The first weights are fitted to those
//! values, and each generation then balances them further.

mod balance;
mod model;
mod unbalanced;

use std::path::PathBuf;

use clap::value_parser;

use super::{Generation, SelfPlay, Stage, load, make_directory, moves, save};
use model::Model;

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

/// Does what is missing, and leaves the result in `policy.txt`.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let directory = make_directory(&options.directory)?;
    let generation = |number| Generation { directory, seed: options.play.seed, number };
    let mut fitted = moves::self_play(generation(0), &options.play)?;
    let held_out = fitted.split_off(fitted.len() - fitted.len() / HELD_OUT);

    let first = unbalanced::fit(&mut fitted, &mut generation(0).rng(Stage::Fitting, 0));
    let loss = unbalanced::loss_of_first_choice(&first, &held_out);
    println!("{} positions; the unbalanced first choice loses {loss:.2} discs", fitted.len());

    let (fitted, held_out) = (balance::targets(&fitted), balance::targets(&held_out));
    anyhow::ensure!(!held_out.is_empty(), "there are too few games to learn from");
    let steps = options.play.games / GAMES_PER_STEP;
    let describe = |name: &str, model: &Model| {
        let bias = balance::bias(model, &held_out, &mut generation(0).rng(Stage::Matching, 0));
        println!("{name}: the playouts' mean is off by {bias:.2} discs");
    };
    let mut model = balance::start(first);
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
    println!("policy.txt is in {}", options.directory.display());
    Ok(())
}
