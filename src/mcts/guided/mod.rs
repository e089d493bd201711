//! UCT that knows the game. The patterns value each new node, playouts adjust that, values go back
//! up much as in minimax, and near the end the solver works on the root beside the tree.

mod batch;
mod graph;
mod node;
mod plan;
mod report;

use std::ops::RangeInclusive;
use std::sync::Arc;

use batch::{Job, Leaf, Leaves};
use graph::Graph;
use node::State;
pub(super) use plan::Plan;

use super::arena::{Claim, Memory};
use super::report::Report;
use super::schedule::Tree;
use crate::endgame::Solver;
use crate::eval::{Lookahead, Weights};
use crate::playout::Rng;
use crate::rules::{Board, Move};

/// The solver earns a step for this many playouts, which gives it about two thirds of the time.
const PLAYOUTS_PER_STEP: u32 = 100;
/// The solver has one thread, so on many it would outlast a big search without a limit of its own.
const MOST_STEPS: u32 = 16_000;

pub(super) struct Guided {
    graph: Graph,
    weights: Arc<Weights>,
    plan: Plan,
    root: Root,
}

/// What belongs to one search.
struct Root {
    board: Board,
    rng: Rng,
    /// For each move, the playouts that began with it, and the discs by which it is favoured.
    played: Vec<u32>,
    whims: Vec<f32>,
    /// Playouts handed out.
    assigned: u32,
    /// Absent while it is out on a step, or if the end is beyond its reach.
    solver: Option<Box<Solver>>,
    solver_memory: Option<Claim>,
    solver_steps: u32,
    /// What the solver has proven of the margin, and the play that gets the lower bound.
    bounds: RangeInclusive<i32>,
    proven_line: Vec<Move>,
}

impl Root {
    /// Plants `board` in `graph`, which is emptied first if it has no room.
    fn new(
        board: Board,
        graph: &mut Graph,
        weights: &Arc<Weights>,
        plan: &Plan,
        mut rng: Rng,
    ) -> Self {
        let moves = batch::valued_moves(&mut Lookahead::new(weights), board, plan.depth);
        while !graph.plant(&moves) {
            *graph = Graph::new(plan.all_leaves, graph.memory());
        }
        let in_reach = board.empty().len() <= plan.root_empties;
        let solver_memory = in_reach.then(|| graph.memory().claim(Solver::table_bytes(board)));
        let solver = |claim: &Claim| Solver::with_table(board, claim.bytes);
        Self {
            board,
            played: vec![0; moves.len()],
            whims: moves.iter().map(|_| plan.whim * rng.below(1 << 16) as f32 / 65536.0).collect(),
            rng,
            assigned: 0,
            solver: solver_memory.as_ref().map(solver).map(Box::new),
            solver_memory,
            solver_steps: 0,
            bounds: -64..=64,
            proven_line: Vec::new(),
        }
    }
}

impl Guided {
    pub fn new(board: Board, weights: Arc<Weights>, plan: Plan, memory: &Memory, rng: Rng) -> Self {
        let mut graph = Graph::new(plan.all_leaves, memory);
        let root = Root::new(board, &mut graph, &weights, &plan, rng);
        Self { graph, weights, plan, root }
    }

    /// The mover's margin, if the solver or the tree has proven it.
    fn exact(&self) -> Option<i32> {
        let (&lower, &upper) = (self.root.bounds.start(), self.root.bounds.end());
        let top = self.graph.root();
        (lower == upper)
            .then_some(lower)
            .or((top.state == State::Proven).then_some(-top.value as i32))
    }
}

impl Tree for Guided {
    type Batch = Job;

    fn select(&mut self, mut allowed: u32) -> Option<Job> {
        if self.exact().is_some() {
            return None;
        }
        let Self { graph, plan, root, .. } = self;
        if root.solver_steps <= (root.assigned / PLAYOUTS_PER_STEP).min(MOST_STEPS)
            && let Some(solver) = root.solver.take()
        {
            root.solver_steps += 1;
            return Some(Job::Proof(solver));
        }
        let mut leaves = Vec::with_capacity(plan.batch_leaves as usize);
        while allowed > 0
            && leaves.len() < plan.batch_leaves as usize
            && let Some((board, path)) = graph.descend(root.board, plan.exploration)
        {
            let solvable = board.empty().len() <= plan.leaf_empties;
            let playouts = if solvable { 0 } else { plan.per_leaf.min(allowed) };
            allowed -= playouts;
            root.assigned += playouts;
            leaves.push(Leaf { board, path, playouts, children: Vec::new() });
        }
        (!leaves.is_empty()).then(|| {
            let (weights, rng) = (self.weights.clone(), root.rng.split());
            Job::Leaves(Box::new(Leaves { leaves, weights, plan: *plan, rng }))
        })
    }

    fn back_up(&mut self, job: Job) {
        let Self { graph, root, .. } = self;
        match job {
            Job::Proof(solver) => {
                (root.bounds, root.proven_line) = (solver.bounds(), solver.line());
                root.solver = Some(solver);
            }
            Job::Leaves(batch) => {
                for Leaf { board, path, playouts, children } in &batch.leaves {
                    root.played[(path[1] - graph.root().first_child) as usize] += playouts;
                    graph.back_up(*board, path, children);
                }
            }
        }
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn rest(&mut self) {
        (self.root.solver, self.root.solver_memory) = (None, None);
    }

    fn reuse(&mut self, board: Board, rng: Rng) {
        let next = |board: Board| board.moves().map(move |chosen| board.play(chosen));
        if !(self.graph.is_roomy() && next(self.root.board).flat_map(next).any(|it| it == board)) {
            self.graph = Graph::new(self.plan.all_leaves, self.graph.memory());
        }
        self.root = Root::new(board, &mut self.graph, &self.weights, &self.plan, rng);
    }
}
