//! Solves the root beside a guided search, when that costs no more than the search's playouts.

use std::ops::RangeInclusive;

use super::arena::{Memory, Reservation};
use super::report::Report;
use crate::endgame::Solver;
use crate::rules::{Board, Move};

/// One step of the solver takes about as long as this many playouts near the end of a game.
const PLAYOUTS_PER_STEP: u32 = 1000;
/// Playouts that come before the first step, so that a move has a win rate even if it is not proven.
const FIRST_PLAYOUTS: u32 = 512;

pub(super) struct Proof {
    /// Absent while it is out on a step, and if the end is beyond its reach.
    solver: Option<Box<Solver>>,
    _table: Option<Reservation>,
    steps: u32,
    /// What is proven of the margin, and the play that gets the lower bound.
    bounds: RangeInclusive<i32>,
    line: Vec<Move>,
}

/// The most empty squares at which a budget is likely to pay for proving the winner.
fn reach(budget: u32) -> usize {
    (4 * budget.ilog2() / 3).min(6 + 4 * budget.ilog2() / 5) as usize
}

impl Proof {
    pub const NONE: Self =
        Self { solver: None, _table: None, steps: 0, bounds: -64..=64, line: Vec::new() };

    pub fn new(board: Board, budget: u32, memory: &Memory) -> Self {
        if board.empty().len() > reach(budget) {
            return Self::NONE;
        }
        let table = memory.reserve(Solver::table_bytes(board));
        let solver = Box::new(Solver::with_table(board, table.bytes));
        Self { solver: Some(solver), _table: Some(table), ..Self::NONE }
    }

    /// The solver, if it is due a step now that `assigned` playouts are handed out and `left` are not.
    pub fn take_if_due(&mut self, assigned: u32, left: u32) -> Option<Box<Solver>> {
        let due = match left {
            0 => self.steps == 0,
            _ => assigned >= FIRST_PLAYOUTS + self.steps * PLAYOUTS_PER_STEP,
        };
        let solver = self.solver.take_if(|_| due)?;
        self.steps += 1;
        Some(solver)
    }

    pub fn give_back(&mut self, solver: Box<Solver>) {
        (self.bounds, self.line) = (solver.bounds(), solver.line());
        self.solver = Some(solver);
    }

    pub fn exact(&self) -> Option<i32> {
        (self.bounds.start() == self.bounds.end()).then_some(*self.bounds.start())
    }

    /// Overrules the playouts where they differ from what is proven.
    pub fn correct(&self, report: &mut Report) {
        let (lower, upper) = self.bounds.clone().into_inner();
        let score = |margin: i32| f64::from(margin.signum() + 1) / 2.0;
        for candidate in &mut report.moves {
            candidate.win_rate = candidate.win_rate.min(score(upper));
            candidate.margin = candidate.margin.map(|margin| margin.min(upper as f32));
        }
        report.exact = self.exact();
        // The solver's move stands once it cannot lose, or is the best there is.
        let stands = lower >= 0 || lower == upper;
        let proven = report.moves.iter().position(|it| self.line.first() == Some(&it.chosen));
        if let Some(place) = proven.filter(|_| stands) {
            let mut best = report.moves.remove(place);
            best.win_rate = best.win_rate.max(score(lower));
            best.margin = best.margin.map(|margin| margin.max(lower as f32));
            (report.best, report.line) = (best.chosen, self.line.clone());
            report.moves.insert(0, best);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mcts::Candidate;
    use crate::rules::Square;

    #[test]
    fn a_move_that_is_proven_not_to_lose_overrules_the_playouts() {
        let [favourite, proven] = [1, 2].map(|index| Move::Place(Square::new(index).unwrap()));
        for (bounds, best, win_rate) in [
            (0..=64, proven, 0.5),
            (0..=0, proven, 0.5),
            (2..=64, proven, 1.0),
            (-4..=-4, proven, 0.0),
            (-4..=64, favourite, 0.7),
            (-64..=-2, favourite, 0.0),
        ] {
            let moves = [(favourite, 0.7), (proven, 0.3)].map(|(chosen, win_rate)| Candidate {
                chosen,
                playouts: 1,
                win_rate,
                margin: None,
            });
            let mut report = Report { best: favourite, moves: moves.into(), ..Report::default() };
            Proof { bounds, line: vec![proven], ..Proof::NONE }.correct(&mut report);
            assert_eq!((report.best, report.moves[0].chosen), (best, best));
            assert_eq!(report.moves[0].win_rate, win_rate);
        }
    }
}
