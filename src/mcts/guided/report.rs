//! Reads the result off the tree and the solver.

use super::Guided;
use super::node::{Node, State};
use crate::mcts::report::{Candidate, Report, ranking};

pub fn report(search: &Guided) -> Report {
    let Guided { graph, root, .. } = search;
    let moves = graph.children(graph.root());
    let exact = search.exact();
    let (lower, upper) = exact.map_or(root.bounds.clone().into_inner(), |margin| (margin, margin));
    // The solver's move stands once it wins or is the best there is.
    let vouched = root.proven_line.first().filter(|_| *root.bounds.start() >= exact.unwrap_or(1));
    let decided = lower > 0 || upper < 0 || exact.is_some();
    let merit = |place: usize| match vouched {
        Some(&chosen) if chosen == moves[place].arrival => f32::MAX,
        _ if decided => moves[place].value,
        _ => moves[place].value + root.whims[place],
    };
    let ranking = ranking(moves.len(), merit);
    let candidate = |&place: &usize| {
        let node = &moves[place];
        let floor = if vouched == Some(&node.arrival) { outcome(lower) } else { 0.0 };
        let win_rate = win_rate(search, node).max(floor).min(outcome(upper));
        let least = if vouched == Some(&node.arrival) { lower } else { -64 };
        let margin = Some(node.value.max(least as f32).min(upper as f32));
        Candidate { chosen: node.arrival, playouts: root.played[place], win_rate, margin }
    };
    let best = &moves[ranking[0]];
    let reply = |node: &&Node| {
        graph.children(node).iter().reduce(|best, it| if it.value > best.value { it } else { best })
    };
    let line = match vouched {
        Some(_) => root.proven_line.clone(),
        None => std::iter::successors(Some(best), reply).map(|node| node.arrival).collect(),
    };
    let moves = ranking.iter().map(candidate).collect();
    Report { best: best.arrival, moves, line, exact, ..Report::default() }
}

fn outcome(margin: i32) -> f64 {
    f64::from(margin.signum() + 1) / 2.0
}

/// The score to expect after a move, if both sides go on at this search's strength.
fn win_rate(search: &Guided, node: &Node) -> f64 {
    if node.state == State::Proven {
        return outcome(node.value as i32);
    }
    // The discs still in doubt, fitted to self-play: whims add to them, and the end removes them.
    let (whim, empties) = (search.plan.whim, search.root.board.empty().len() as f32);
    let doubt = (empties / 26.0).clamp(0.2, 1.0) * (3.0 + 46.0 * whim / (whim + 80.0));
    f64::from(1.0 / (1.0 + (-node.value / doubt).exp()))
}
