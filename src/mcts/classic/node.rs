//! A node's statistics, and UCB1 over them: `mean + c * sqrt(ln n / n_i)`.

use std::f32::consts::LN_2;
use std::sync::LazyLock;

use crate::rules::Move;

#[derive(Clone, Copy)]
pub struct Node {
    /// Playouts through this node, those in flight included.
    pub visits: u32,
    /// Two for each playout won by the side that moved here, and one for each draw.
    pub points: u32,
    /// `1 / sqrt(visits)`, kept because a node is compared far more often than it is visited.
    scale: f32,
    pub first_child: u32,
    pub child_count: u8,
    /// The move that leads here.
    pub arrival: Move,
}

impl Default for Node {
    fn default() -> Self {
        // The scale puts a move that was never tried before any other.
        Self {
            visits: 0,
            points: 0,
            scale: 1e15,
            first_child: 0,
            child_count: 0,
            arrival: Move::Pass,
        }
    }
}

impl Node {
    /// Counts playouts that are setting out, and returns the node as it was.
    #[inline]
    pub fn visit(&mut self, playouts: u32) -> Self {
        let before = *self;
        self.visits += playouts;
        self.scale = 1.0 / (self.visits as f32).sqrt();
        before
    }

    #[inline]
    fn bound(&self, weight: f32) -> f32 {
        self.scale * (self.points as f32 * 0.5 * self.scale + weight)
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
    // Positive floats order as their bits do. With the place in the lowest six, an integer maximum
    // finds it without a branch to mispredict.
    let keys =
        (0..).zip(children).map(|(place, child)| (child.bound(weight).to_bits() | 63) - place);
    (!keys.fold(0, u32::max) & 63) as usize
}
