//! The constants of the guided tree. docs/inside/strength.md says how they were chosen.

use crate::playout::Style;

/// The constants of the guided tree. A move's *gap* is how many discs its prior is behind the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// The exploration constant in discs, for a budget of up to 10,000 playouts.
    pub width: f32,
    /// What each doubling of the budget adds to it. Playouts are biased, so longer searches explore more.
    pub widening: f32,
    /// The discs that a win is worth beyond its margin.
    pub win: f32,
    /// A playout in flight counts as this many discs worse than the mean.
    pub virtual_loss: f32,
    /// The made-up playouts that a new move starts with.
    pub prior_playouts: f32,
    /// The share of the gap by which those are worse than their parent.
    pub prior_gap: f32,
    /// The share of the gap that is taken off a move's bound at every selection.
    pub penalty: f32,
    /// The budget up to which there are no priors, since they alone would beat a beginner.
    pub priors_from: f32,
    /// The budget by which they have grown to their full weight.
    pub priors_full: f32,
    /// How the playouts choose their moves. Uniform ones show what the policy is worth.
    pub playouts: Style,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            width: 20.0,
            widening: 3.25,
            win: 24.0,
            virtual_loss: 20.0,
            prior_playouts: 28.0,
            prior_gap: 1.2,
            penalty: 0.5,
            priors_from: 100.0,
            priors_full: 20_000.0,
            playouts: Style::Guided,
        }
    }
}

impl Tuning {
    /// Each number, with the name by which a match sets it.
    pub fn numbers(&mut self) -> [(&'static str, &mut f32); 9] {
        [
            ("width", &mut self.width),
            ("widening", &mut self.widening),
            ("win", &mut self.win),
            ("virtual-loss", &mut self.virtual_loss),
            ("prior-playouts", &mut self.prior_playouts),
            ("prior-gap", &mut self.prior_gap),
            ("penalty", &mut self.penalty),
            ("priors-from", &mut self.priors_from),
            ("priors-full", &mut self.priors_full),
        ]
    }
}
