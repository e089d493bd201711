//! Learns the weights of guided search: the priors for its tree, and the policy for its playouts.
//!
//! The patterns play themselves and value every move. The priors are fitted to those values. The
//! policy starts as the priors, and each generation then balances it further.

mod balance;
mod lessons;
mod model;
mod priors;

use outflank::eval::Weights;
use rayon::prelude::*;

use super::{Generation, Options, Stage, load, save};
use lessons::{Lesson, Teacher};
use model::Model;

/// One part in this many of the positions is never fitted.
const HELD_OUT: usize = 20;
/// A generation takes a step of balancing for this many games of self-play.
const GAMES_PER_STEP: u64 = 3;

/// Does what is missing, and leaves the results in `priors.txt` and `policy.txt`.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let generation = |number| Generation { options, number };
    let path = options.directory.join("moves.bin");
    if !path.exists() {
        save(&path, &lessons::encode(&self_play(generation(0))))?;
    }
    let mut fitted = load(&path, lessons::decode)?;
    let held_out = fitted.split_off(fitted.len() - fitted.len() / HELD_OUT);

    let priors = priors::fit(&mut fitted, &mut generation(0).rng(Stage::Fitting, 0));
    let loss = priors::loss_of_first_choice(&priors, &held_out);
    println!("priors: {} positions; their first choice loses {loss:.2} discs", fitted.len());
    save(&options.directory.join("priors.txt"), priors.source().as_bytes())?;

    let (fitted, held_out) = (balance::targets(&fitted), balance::targets(&held_out));
    anyhow::ensure!(!held_out.is_empty(), "there are too few games to learn from");
    let steps = options.games / GAMES_PER_STEP;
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

fn self_play(generation: Generation) -> Vec<Lesson> {
    let Options { games, depth, exact, .. } = *generation.options;
    let weights = Weights::built_in();
    let teacher = Teacher { weights: &weights, depth, exact: exact.into() };
    let progress = generation.progress("playing", games);
    let game = |game| {
        progress.inc(1);
        teacher.game(&mut generation.rng(Stage::Playing, game))
    };
    (0..games).into_par_iter().flat_map_iter(game).collect()
}
