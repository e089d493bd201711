//! A thread's cache of static values. Deepening, ProbCut and transpositions all meet a board again,
//! and the network costs far more than a look here.

use super::node::{Node, static_eval};
use super::table::hashes;
use crate::eval::Weights;
use crate::rules::Square;

/// The most that it takes.
pub const BYTES: usize = 256 << 10;

/// Each word is 48 bits of a board's key, and then its value.
pub struct Estimates(Vec<u64>);

impl Estimates {
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; 1 << (bytes / 8).max(1).ilog2()])
    }

    /// The static value that a move leaves the opponent.
    #[inline(always)]
    pub fn after(&mut self, at: &Node, square: Square, weights: &Weights) -> i32 {
        let flips = at.board().flips(square);
        let (key, place) = hashes(at.board().with_flips(square, flips));
        let place = place as usize & (self.0.len() - 1);
        let word = &mut self.0[place];
        if (*word ^ key) >> 16 != 0 {
            let value = static_eval(&at.indices.with_flips(square, flips), weights);
            *word = key & !0xffff | u64::from(value as u16);
        }
        (*word as i16).into()
    }
}
