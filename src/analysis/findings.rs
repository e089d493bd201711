//! What the searches of an analysis have found so far, from which a report can be made at any step.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::report::{MoveValue, Proof, Report};
use crate::eval::DISC;
use crate::rules::Move;

/// A move's value at one depth.
pub struct Finding {
    pub depth: u32,
    pub value: i32,
    pub exact: bool,
    /// The move, and the expected play after it.
    pub line: Vec<Move>,
}

struct State {
    /// For each move of the report, all that was found of it, the latest last.
    places: Vec<Vec<Finding>>,
    proof: Option<Proof>,
}

pub struct Findings {
    state: Mutex<State>,
    nodes: AtomicU64,
}

impl Findings {
    /// One place for each of these findings.
    pub fn new(first: impl Iterator<Item = Finding>) -> Self {
        let places = first.map(|finding| vec![finding]).collect();
        Self { state: Mutex::new(State { places, proof: None }), nodes: AtomicU64::new(0) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no search has panicked")
    }

    pub fn add(&self, place: usize, finding: Finding) {
        self.state().places[place].push(finding);
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn set_proof(&self, proof: Proof) {
        self.state().proof = Some(proof);
    }

    /// Each move at the greatest depth that all have reached, so that they were searched alike,
    /// unless it is proven. No depth above `limit` is reported.
    pub fn report(&self, limit: u32) -> Report {
        let state = self.state();
        let latest = || state.places.iter().filter_map(|place| place.last());
        let unproven = latest().filter(|it| !it.exact).map(|it| it.depth).min();
        let depth = unproven.or(latest().map(|it| it.depth).max()).unwrap_or(1);
        let shown = |it: &&Finding| it.exact || it.depth <= depth;
        let mut found: Vec<_> =
            state.places.iter().filter_map(|it| it.iter().rfind(shown)).collect();
        found.sort_by_key(|it| -it.value);
        let in_discs = |it: &&Finding| MoveValue {
            chosen: it.line[0],
            margin: f64::from(it.value) / f64::from(DISC),
            exact: it.exact,
            line: it.line.clone(),
        };
        Report {
            best: found[0].line[0],
            depth: depth.min(limit),
            nodes: self.nodes.load(Relaxed),
            moves: found.iter().map(in_discs).collect(),
            line: found[0].line.clone(),
            proof: state.proof.filter(|_| !found[0].exact),
            ..Report::default()
        }
    }
}
