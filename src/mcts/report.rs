//! What a search has found.

use crate::rules::Move;

/// One of the legal moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The move.
    pub chosen: Move,
    /// This search's playouts that began with it.
    pub playouts: u32,
    /// The mover's expected score after it, from 0 to 1, a draw being a half.
    pub win_rate: f64,
    /// The mover's estimated final margin after it, in discs. Only the guided style has one.
    pub margin: Option<f32>,
}

/// A playout that a search ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The moves from the search's position to the end of the game.
    pub line: Vec<Move>,
    /// The mover's final disc margin.
    pub margin: i32,
}

/// A search's result, or its result so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// The playouts that were run.
    pub playouts: u32,
    /// The milliseconds spent.
    pub ms: f64,
    /// Every legal move, the best first.
    pub moves: Vec<Candidate>,
    /// The expected play, starting with `best`.
    pub line: Vec<Move>,
    /// The mover's final disc margin, once proven.
    pub exact: Option<i32>,
    /// As many of the playouts as the settings ask for, or all if there were no more.
    pub samples: Vec<Sample>,
}

/// The places below `count`, highest merit first. The library's sort would add 3 KB to a download.
pub(super) fn ranking<M: PartialOrd>(count: usize, merit: impl Fn(usize) -> M) -> Vec<usize> {
    let mut ranking = Vec::with_capacity(count);
    for place in 0..count {
        ranking.insert(ranking.partition_point(|&other| merit(other) >= merit(place)), place);
    }
    ranking
}
