//! The guided tree's prior: a small network that compares a position's moves with one another.

use std::sync::LazyLock;

use super::embedding::BLOCK;
use super::network::{DISC, Network};
use super::patterns::PatternIndices;
use crate::rules::Board;

/// A network that is taught only the differences between moves, so it cannot value a position.
pub type Prior = Network<1, 32>;

/// A parameter is stored as at most this many steps either way, which gzip packs into six bits.
const MOST_STEPS: f32 = 40.0;
/// A block's step is the square of its first byte, in these units.
const STEP_UNIT: f32 = 1.0 / (1 << 19) as f32;

/// The file for these parameters: for each block of them, a byte for its step and then one for each.
pub fn encode(parameters: &[f32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for block in parameters.chunks(BLOCK) {
        let most = block.iter().fold(0.0, |most: f32, it| most.max(it.abs()));
        let root = (most / MOST_STEPS / STEP_UNIT).sqrt().ceil() as u8;
        bytes.push(root);
        bytes.extend(block.iter().map(|it| (it / step(root)).round() as i8 as u8));
    }
    bytes
}

/// The parameters in a file.
pub fn decode(bytes: &[u8]) -> Vec<f32> {
    let mut parameters = Vec::with_capacity(bytes.len());
    for block in bytes.chunks(1 + BLOCK) {
        parameters.extend(block[1..].iter().map(|&steps| f32::from(steps as i8) * step(block[0])));
    }
    parameters
}

fn step(root: u8) -> f32 {
    f32::from(root) * f32::from(root) * STEP_UNIT
}

impl Prior {
    /// Fills the tables from a file, unless it has the wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::new(&decode(bytes))
    }

    /// The prior that the project ships. The first call fills its tables.
    pub fn built_in() -> &'static Self {
        static PRIOR: LazyLock<Prior> = LazyLock::new(|| {
            Prior::from_bytes(include_bytes!("prior.bin")).expect("the shipped prior is whole")
        });
        &PRIOR
    }

    /// Fills `gaps` with how many discs each legal move, from a1 on, is behind the best.
    pub fn gaps(&self, board: Board, gaps: &mut [f32]) {
        let (indices, mut best) = (PatternIndices::new(board), i32::MAX);
        for (gap, square) in gaps.iter_mut().zip(indices.legal) {
            let for_opponent = self.estimate(&indices.place(square));
            (*gap, best) = (for_opponent as f32, best.min(for_opponent));
        }
        gaps.iter_mut().for_each(|gap| *gap = (*gap - best as f32) / DISC as f32);
    }
}
