//! What an analysis has found.

use crate::rules::Move;

/// A move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveValue {
    /// The move.
    pub chosen: Move,
    /// The mover's final margin after it, in discs.
    pub margin: f64,
    /// Whether the margin is proven, rather than estimated.
    pub exact: bool,
}

/// An analysis's result, or its result so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// The deepest search that was completed. It is at most the number of empty squares.
    pub depth: u32,
    /// The positions visited, apart from those within a few moves of the end.
    pub nodes: u64,
    /// The milliseconds spent.
    pub ms: f64,
    /// The moves that were asked for, the best first.
    pub moves: Vec<MoveValue>,
    /// The expected play, starting with `best`.
    pub line: Vec<Move>,
}
