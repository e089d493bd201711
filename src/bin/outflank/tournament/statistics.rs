//! Scores, their intervals, and the sequential probability ratio test.
//!
//! The two games from one opening are not independent, so the unit is the pair.

use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// The normal quantile for a 95% interval.
const Z: f64 = 1.96;

/// How many pairs gave the first player 0, 1, 2, 3 and 4 half points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u32; 5]);

pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl Pairs {
    pub fn count(self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    /// The mean and the variance of a pair's score, with `extra` more pairs of every kind.
    fn moments(self, extra: f64) -> (f64, f64) {
        let expect = |power| {
            let term = |(points, &pairs)| {
                (f64::from(pairs) + extra) * (f64::from(points) / 4.0).powi(power)
            };
            (0u8..).zip(&self.0).map(term).sum::<f64>() / (self.count() + 5.0 * extra)
        };
        (expect(1), expect(2) - expect(1).powi(2))
    }

    /// The mean and variance with one made-up pair, so that a run of equal results is not certainty.
    fn regularised_moments(self) -> (f64, f64) {
        self.moments(0.2)
    }

    /// The score and the ends of its 95% interval: Wilson's, for the number of coin tosses that
    /// would have the variance seen.
    pub fn score_and_interval(self) -> Option<[f64; 3]> {
        let score = (self.count() > 0.0).then(|| self.moments(0.0).0)?;
        let (mean, variance) = self.regularised_moments();
        let spread = Z * Z * variance / (self.count() * mean * (1.0 - mean));
        let margin = (spread * score * (1.0 - score) + spread * spread / 4.0).sqrt();
        let end = |margin: f64| ((score + spread / 2.0 + margin) / (1.0 + spread)).clamp(0.0, 1.0);
        Some([score, end(-margin).min(score), end(margin).max(score)])
    }
}

/// A test between two Elo differences.
#[derive(Clone, Copy)]
pub struct Sprt([f64; 2]);

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let bounds =
            text.split_once(',').and_then(|(low, high)| Some([number(low)?, number(high)?]));
        let bounds = bounds.filter(|[low, high]| low < high);
        bounds.map(Self).context("give two Elo differences within 1000 of 0, the lower first: 0,20")
    }
}

impl Sprt {
    /// The log-likelihood ratio of the higher hypothesis to the lower, by the normal approximation.
    pub fn ratio(self, pairs: Pairs) -> f64 {
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (mean, variance) = pairs.regularised_moments();
        pairs.count() * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// The hypothesis that is accepted, if one is yet.
    pub fn verdict(self, pairs: Pairs) -> Option<f64> {
        let ratio = self.ratio(pairs);
        (ratio.abs() >= (0.95f64 / 0.05).ln()).then(|| self.0[usize::from(ratio > 0.0)])
    }
}

#[cfg(test)]
mod tests {
    use outflank::playout::Rng;

    use super::*;

    fn add_pair(pairs: &mut Pairs, percent: u32, rng: &mut Rng) {
        pairs.0[(0..2).filter(|_| rng.below(100) < percent).count() * 2] += 1;
    }

    #[test]
    fn three_wins_in_four_is_191_elo() {
        assert_eq!([elo(0.75).round(), elo(0.5), elo(0.25).round()], [191.0, 0.0, -191.0]);
    }

    #[test]
    fn intervals_hold_the_truth_19_times_in_20() {
        let mut rng = Rng::new(1);
        for percent in [50, 80, 97] {
            let covers = |_: &u32| {
                let mut pairs = Pairs::default();
                (0..100).for_each(|_| add_pair(&mut pairs, percent, &mut rng));
                let [_, low, high] = pairs.score_and_interval().unwrap();
                (low..=high).contains(&(f64::from(percent) / 100.0))
            };
            let covered = (0..2000).filter(covers).count();
            assert!((1860..1970).contains(&covered), "{percent}%: {covered}");
        }
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let [score, low, high] = Pairs([0, 0, 0, 0, 10]).score_and_interval().unwrap();
        assert!(score == 1.0 && high == 1.0 && (0.7..0.9).contains(&low), "{low}");
    }

    #[test]
    fn the_test_errs_about_one_time_in_20() {
        let (sprt, mut rng) = (Sprt([0.0, elo(0.55)]), Rng::new(1));
        for (percent, truth) in [(50, 0.0), (55, elo(0.55))] {
            let errs = |_: &u32| {
                let mut pairs = Pairs::default();
                while sprt.verdict(pairs).is_none() {
                    add_pair(&mut pairs, percent, &mut rng);
                }
                sprt.verdict(pairs) != Some(truth)
            };
            let errors = (0..1000).filter(errs).count();
            assert!((20..80).contains(&errors), "{percent}%: {errors}");
        }
    }
}
