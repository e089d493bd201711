//! Reads the result off the tree.

use std::iter::successors;

use super::{Classic, Node, ROOT};
use crate::mcts::report::{Candidate, Report, ranking};

/// The most visited move is the best, and among those the one that won most.
pub fn report(tree: &Classic) -> Report {
    let children = tree.children(&tree.nodes[ROOT]);
    let finished = |place: usize| tree.inherited[place] + tree.played[place];
    let ranking = ranking(children.len(), |place| (finished(place), children[place].points));
    let candidate = |&place: &usize| Candidate {
        chosen: children[place].arrival,
        playouts: tree.played[place],
        margin: None,
        win_rate: match finished(place) {
            0 => 0.5,
            playouts => f64::from(children[place].points) / 2.0 / f64::from(playouts),
        },
    };
    let best = &children[ranking[0]];
    let reply = |node: &&Node| {
        let tried = tree.children(node).iter().filter(|child| child.visits > 0);
        tried.max_by_key(|child| (child.visits, child.points))
    };
    Report {
        best: best.arrival,
        moves: ranking.iter().map(candidate).collect(),
        line: successors(Some(best), reply).map(|node| node.arrival).collect(),
        ..Report::default()
    }
}
