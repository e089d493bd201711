//! What an analysis has found.

use crate::rules::Move;

/// A move and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveValue {
    /// The move.
    pub chosen: Move,
    /// The mover's final margin after it, in discs.
    pub margin: f64,
    /// Whether the margin is proven, rather than estimated.
    pub exact: bool,
    /// The expected play, starting with this move.
    pub line: Vec<Move>,
}

/// A proof under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proof {
    /// The margin that the mover is sure of.
    pub at_least: i32,
    /// The moves that are solved, or proven no better than one that is.
    pub done: usize,
    /// All the moves.
    pub total: usize,
}

/// An analysis's result, or its result so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// The deepest search that was completed. It is at most the number of empty squares.
    pub depth: u32,
    /// The positions visited; those within a few moves of the end only roughly.
    pub nodes: u64,
    /// The milliseconds spent.
    pub ms: f64,
    /// The moves that were asked for, the best first.
    pub moves: Vec<MoveValue>,
    /// The expected play, starting with `best`.
    pub line: Vec<Move>,
    /// While the best move alone is being proven, how far that has got.
    pub proof: Option<Proof>,
    /// Whether this is the opening book's answer, and nothing was searched.
    pub book: bool,
}
