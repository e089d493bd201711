//! The numbers in which the two styles' trees differ. docs/strength.md explains guided's.

use crate::mcts::Settings;
use crate::mcts::batch::Outcome;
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
    /// What a move is expected to lose for each point by which its prior is behind the best.
    pub per_prior_point: f32,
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
                per_prior_point: 0.0,
            },
            // Values are margins, counted from -64, with a bonus for a win.
            Style::Guided => Self {
                exploration: settings.exploration.unwrap_or_else(|| guided_exploration(budget)),
                per_point: 12.0,
                per_disc: 2.0,
                virtual_loss: 20.0,
                // Priors alone beat a beginner, so a small budget goes without them.
                prior_playouts: (budget / 128).min(8) as f32,
                per_prior_point: 1.2,
            },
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

/// More playouts do not cure their bias, so a long search must keep its tree wider than UCB1 would.
fn guided_exploration(budget: u32) -> f32 {
    (3.25 * (budget as f32).log2() - 20.0).max(16.0)
}
