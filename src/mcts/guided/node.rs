//! A node of the guided tree: how it learns from its children, and which of them to visit.

use crate::mcts::classic::weight;
use crate::rules::Move;

/// The share of a node's value that is its children's mean. The rest is the best child's, and the
/// best of several estimates flatters.
const MEAN_SHARE: f32 = 0.25;

/// Whether a descent may enter a node.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Open,
    /// Every unproven leaf below it is out in a batch.
    Busy,
    /// Its value is exact, so there is nothing to learn below it.
    Proven,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The final margin, in discs, that the side that moved here can expect.
    pub value: f32,
    /// Descents through this node, those in flight included.
    pub visits: u32,
    /// Nodes for one board, reached by different orders of moves, share their children.
    pub first_child: u32,
    pub child_count: u8,
    /// The move that leads here.
    pub arrival: Move,
    pub state: State,
}

impl Node {
    /// Takes its value from `children`. It is exact once all of theirs are.
    pub fn learn_from(&mut self, children: &[Self]) {
        let best = best_value(children);
        if children.iter().all(|child| child.state == State::Proven) {
            (self.value, self.state) = (-best, State::Proven);
            return;
        }
        let (mut total, mut visits) = (best, 1.0);
        for child in children {
            total += child.value * child.visits as f32;
            visits += child.visits as f32;
        }
        self.value = -(best + MEAN_SHARE * (total / visits - best));
        self.state = State::Open;
    }

    /// The place of the open child with the highest `value + c * sqrt(ln n / n_i)`.
    pub fn choose(&self, children: &[Self], exploration: f32) -> Option<usize> {
        // Each node's first estimate counts as a visit.
        let weight = weight(exploration, self.visits + 2);
        let (mut chosen, mut highest) = (None, f32::MIN);
        for (place, child) in children.iter().enumerate() {
            let bound = child.value + weight / (child.visits as f32 + 1.0).sqrt();
            if child.state == State::Open && bound > highest {
                (chosen, highest) = (Some(place), bound);
            }
        }
        chosen
    }
}

pub fn best_value(nodes: &[Node]) -> f32 {
    nodes.iter().fold(f32::MIN, |best, node| if node.value > best { node.value } else { best })
}
