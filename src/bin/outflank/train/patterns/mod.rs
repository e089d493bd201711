//! Learns the patterns: self-play, regression and a match in each generation.

mod fit;
mod play;
mod samples;

use outflank::eval::Weights;
use outflank::eval::patterns::parameter_numbers;
use outflank::eval::weights::{self, parameter_count};
use rayon::prelude::*;

use super::{Generation, Options, Stage, load, save};
use play::Player;
use samples::Sample;

/// A generation learns from its own games and those before it, this many generations in all.
const WINDOW: u32 = 4;
/// One part in this many of each generation's positions is never fitted.
const HELD_OUT: usize = 50;
/// The depth of both players in a generation's match.
const MATCH_DEPTH: u32 = 3;

/// Trains the generations that are missing, and leaves the best weights in `weights.bin`.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut champion = weights::encode(&vec![[0; 4]; parameter_count(&parameter_numbers())]);
    for number in 1..=options.generations {
        let generation = Generation { options, number };
        let path = generation.path("weights");
        if !path.exists() {
            save(&path, &generation.train(&champion)?)?;
        }
        champion = load(&path, |bytes| Ok(Weights::from_bytes(bytes).map(|_| bytes.to_vec())?))?;
    }
    let path = options.directory.join("weights.bin");
    save(&path, &champion)?;
    println!("the best weights are in {}", path.display());
    Ok(())
}

impl Generation<'_> {
    /// The weights file that wins this generation's match: a new one, or `champion` again.
    fn train(self, champion: &[u8]) -> anyhow::Result<Vec<u8>> {
        let old = Weights::from_bytes(champion)?;
        if !self.path("samples").exists() {
            save(&self.path("samples"), &samples::encode(&self.self_play(&old)))?;
        }
        let (mut fitted, held_out) = self.recent_samples()?;
        let progress = self.progress("fitting", (fit::EPOCHS * fitted.len()) as u64);
        let mut rng = self.rng(Stage::Fitting, 0);
        let parameters = fit::fit(&weights::decode(champion)?, &mut fitted, &mut rng, &progress);
        drop(progress);
        let challenger = weights::encode(&parameters);
        let new = Weights::from_bytes(&challenger)?;
        let (score, interval) = self.play_match([&new, &old]);
        let won = score > 0.5;
        println!(
            "generation {}: {} positions, held-out error {:.2} -> {:.2} discs, \
             scored {:.1}% ± {:.1} against the one before: {}",
            self.number,
            fitted.len(),
            fit::error(&old, &held_out),
            fit::error(&new, &held_out),
            100.0 * score,
            100.0 * interval,
            if won { "kept" } else { "dropped" },
        );
        Ok(if won { challenger } else { champion.to_vec() })
    }

    fn self_play(self, weights: &Weights) -> Vec<Sample> {
        let Options { games, depth, exact, .. } = *self.options;
        let player = Player { weights, depth, exact: exact.into() };
        let progress = self.progress("playing", games);
        let game = |game| {
            progress.inc(1);
            play::teaching_game(player, &mut self.rng(Stage::Playing, game))
        };
        (0..games).into_par_iter().flat_map_iter(game).collect()
    }

    /// The samples to fit, and the ones held out from this generation's games.
    fn recent_samples(self) -> anyhow::Result<(Vec<Sample>, Vec<Sample>)> {
        let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
        for number in self.number.saturating_sub(WINDOW) + 1..=self.number {
            let mut samples = load(&Self { number, ..self }.path("samples"), samples::decode)?;
            // They are in order of play, so the cut divides at most one game.
            held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
            fitted.append(&mut samples);
        }
        Ok((fitted, held_out))
    }

    /// The first side's score, and the half-width of its 95% interval.
    fn play_match(self, sides: [&Weights; 2]) -> (f64, f64) {
        let players = sides.map(|weights| Player { weights, depth: MATCH_DEPTH, exact: 10 });
        let progress = self.progress("matching", self.options.pairs);
        let pair = |pair| {
            progress.inc(1);
            play::pair_of_games(players, &mut self.rng(Stage::Matching, pair))
        };
        let scores: Vec<f64> = (0..self.options.pairs).into_par_iter().map(pair).collect();
        let count = scores.len() as f64;
        let mean = scores.iter().sum::<f64>() / count;
        let variance =
            scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
        (mean, 1.96 * (variance / count).sqrt())
    }
}
