//! The numbers in which the two styles' trees differ. docs/inside/strength.md explains guided's.

use crate::mcts::batch::Outcome;
use crate::mcts::{Settings, Tuning};
use crate::playout::Style;

/// How playouts are valued, and how far the values are trusted. No value is below zero.
pub struct Rule {
    /// The `c` in `mean + c * sqrt(ln n / n_i)`.
    pub exploration: f32,
    /// What a playout is worth for each of its points, and for each of its discs.
    per_point: f64,
    per_disc: f64,
    /// A playout in flight counts as this much worse than the mean, to steer descents elsewhere.
    pub virtual_loss: f32,
    /// A new move starts with this many made-up playouts, worth what its prior suggests.
    pub prior_playouts: f32,
    /// What those lose for each disc by which the move's prior is behind the best.
    pub prior_gap: f32,
    /// What its bound loses for each such disc. That is never backed up.
    pub penalty: f32,
    /// How the playouts choose their moves.
    pub playouts: Style,
}

impl Rule {
    pub fn new(settings: &Settings, budget: u32) -> Self {
        match settings.style {
            // The paper's: values are win rates, and a playout in flight is a loss.
            Style::Classic => Self {
                exploration: settings.exploration.unwrap_or(0.4),
                per_point: 0.5,
                per_disc: 0.0,
                virtual_loss: 1.0,
                prior_playouts: 0.0,
                prior_gap: 0.0,
                penalty: 0.0,
                playouts: Style::Classic,
            },
            Style::Guided => Self::guided(&settings.tuning, settings.exploration, budget as f32),
        }
    }

    /// Values are margins, counted from -64, with a bonus for a win.
    fn guided(tuning: &Tuning, exploration: Option<f32>, budget: f32) -> Self {
        let doublings = |from: f32, to: f32| (to / from).log2().max(0.0);
        let ramp = doublings(tuning.priors_from, tuning.priors_full).max(0.01);
        // Even faint priors are worth much, so they come in slowly, or the slider would have a cliff.
        let weight = (doublings(tuning.priors_from, budget) / ramp).min(1.0).powi(2);
        Self {
            exploration: exploration
                .unwrap_or(tuning.width + tuning.widening * doublings(1e4, budget)),
            per_point: f64::from(tuning.win / 2.0),
            per_disc: 2.0,
            virtual_loss: tuning.virtual_loss,
            prior_playouts: weight * tuning.prior_playouts,
            prior_gap: weight * tuning.prior_gap,
            penalty: weight * tuning.penalty,
            playouts: tuning.playouts,
        }
    }

    #[inline]
    pub fn value(&self, outcome: Outcome) -> f64 {
        self.per_point * f64::from(outcome.points) + self.per_disc * f64::from(outcome.discs)
    }

    /// The two sides' values of a playout add up to this.
    pub fn whole(&self) -> f32 {
        self.value(Outcome { playouts: 1, points: 2, discs: 64 }) as f32
    }
}
