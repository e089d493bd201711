//! Reads the result off the tree.

use std::iter::successors;

use super::{Node, ROOT, Tree};
use crate::mcts::batch::Outcome;
use crate::mcts::report::{Candidate, Report, ranking};
use crate::playout::Style;
use crate::rules::Move;

/// The playouts that began with one move. Those of a whole search outgrow an [`Outcome`].
#[derive(Clone, Copy, Default)]
pub struct Played {
    playouts: u32,
    points: u32,
    discs: u64,
}

impl Played {
    #[inline]
    pub fn add(&mut self, outcome: Outcome) {
        self.playouts += outcome.playouts;
        self.points += outcome.points;
        self.discs += u64::from(outcome.discs);
    }

    /// A move with no playouts counts as level.
    fn candidate(self, chosen: Move, style: Style) -> Candidate {
        let Self { playouts, points, discs } = self;
        let mean = |sum: f64, level| if playouts > 0 { sum / f64::from(playouts) } else { level };
        let margin = (style == Style::Guided).then(|| 2.0 * mean(discs as f64, 32.0) as f32 - 64.0);
        Candidate { chosen, playouts, win_rate: mean(points.into(), 1.0) / 2.0, margin }
    }
}

/// The most visited move is the best, and among those the one that did best.
pub fn report(tree: &Tree) -> Report {
    let children = tree.children(&tree.nodes[ROOT]);
    let ranking = ranking(children.len(), |place| preference(&children[place]));
    let candidate =
        |&place: &usize| tree.played[place].candidate(children[place].arrival, tree.style);
    let best = &children[ranking[0]];
    let reply = |node: &&Node| {
        let tried = tree.children(node).iter().filter(|child| child.returned > 0);
        tried.reduce(|best, child| if preference(child) > preference(best) { child } else { best })
    };
    Report {
        best: best.arrival,
        moves: ranking.iter().map(candidate).collect(),
        line: successors(Some(best), reply).map(|node| node.arrival).collect(),
        samples: tree.samples.all(),
        ..Report::default()
    }
}

fn preference(node: &Node) -> (u32, f64) {
    (node.returned, node.total)
}
