//! A node's statistics, and UCB1 over them: `mean + c * sqrt(ln n / n_i)`.

use std::f32::consts::LN_2;
use std::sync::LazyLock;

use super::Rule;
use crate::rules::Move;

/// Counts as the playouts of a move that was never tried, which puts it before any other.
const UNTRIED: f32 = 1e-30;
/// In discs. A node has only a byte to spare for its gap.
const GAP_STEP: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Node {
    /// The value of the playouts that have returned, for the side that moved here, and the prior's.
    pub total: f64,
    /// Playouts through this node, with and without those in flight.
    pub visits: u32,
    pub returned: u32,
    /// The bound's mean and `1 / sqrt(n_i)`, kept because a node is compared more than it is visited.
    mean: f32,
    scale: f32,
    pub first_child: u32,
    pub child_count: u8,
    /// How far its prior is behind the best, in steps of [`GAP_STEP`].
    gap: u8,
    /// The move that leads here.
    pub arrival: Move,
}

impl Default for Node {
    fn default() -> Self {
        Self {
            total: 0.0,
            visits: 0,
            returned: 0,
            mean: 0.0,
            scale: 1.0 / UNTRIED.sqrt(),
            first_child: 0,
            child_count: 0,
            gap: 0,
            arrival: Move::Pass,
        }
    }
}

impl Node {
    /// Starts a new node whose prior is `gap` discs behind that of a move worth `best`.
    #[inline]
    pub fn expect(&mut self, best: f32, gap: f32, rule: &Rule) {
        self.gap = (gap / GAP_STEP + 0.5) as u8;
        self.total = f64::from((best - rule.prior_gap * gap).max(0.0) * rule.prior_playouts);
        self.visit(0, rule);
    }

    /// Forgets the playouts that set out and were given up.
    pub fn settle(&mut self, rule: &Rule) {
        if self.visits > self.returned {
            self.visits = self.returned;
            self.visit(0, rule);
        }
    }

    /// Counts playouts that are setting out, and returns the node as it was.
    #[inline]
    pub fn visit(&mut self, playouts: u32, rule: &Rule) -> Self {
        let before = *self;
        self.visits += playouts;
        self.scale = 1.0 / (self.visits as f32 + rule.prior_playouts + UNTRIED).sqrt();
        self.update_mean(rule);
        before
    }

    /// Counts playouts that have returned with this much `value` in all.
    #[inline]
    pub fn back_up(&mut self, playouts: u32, value: f64, rule: &Rule) {
        self.returned += playouts;
        self.total += value;
        self.update_mean(rule);
    }

    /// The mean value, leaving out the playouts in flight.
    #[inline]
    pub fn value(&self, rule: &Rule) -> f32 {
        self.total as f32 / (self.returned as f32 + rule.prior_playouts + f32::MIN_POSITIVE)
    }

    #[inline]
    fn update_mean(&mut self, rule: &Rule) {
        let value = self.value(rule);
        let loss = if value < rule.virtual_loss { value } else { rule.virtual_loss };
        let in_flight = (self.visits - self.returned) as f32 * self.scale * self.scale;
        self.mean = value - loss * in_flight - rule.penalty * GAP_STEP * f32::from(self.gap);
    }

    #[inline]
    fn bound(&self, weight: f32) -> f32 {
        self.mean + self.scale * weight
    }
}

static LOGARITHMS: LazyLock<[f32; 1024]> =
    LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));

/// `c * sqrt(ln n)`, the part of the bound that siblings share. It is never quite zero.
#[inline]
pub fn weight(exploration: f32, visits: u32) -> f32 {
    // Ten leading bits give the logarithm to within 0.002.
    let dropped = 22u32.saturating_sub(visits.leading_zeros());
    let logarithm = LOGARITHMS[(visits >> dropped) as usize % 1024] + dropped as f32 * LN_2;
    exploration * logarithm.sqrt() + 1e-9
}

/// The place of the child with the highest bound, the first among equals.
#[inline]
pub fn best(children: &[Node], weight: f32) -> usize {
    // Positive floats order as their bits do, and a move with no gap has a positive bound. With the
    // place in the lowest six bits, an integer maximum finds it without a branch to mispredict.
    let key = |(place, child): (i32, &Node)| (child.bound(weight).to_bits() as i32 | 63) - place;
    (!(0..).zip(children).map(key).fold(i32::MIN, i32::max) & 63) as usize
}
