//! The bare kernels.

use wasm_bindgen::prelude::*;

use super::{now, read_position, seed_or_fresh};
use crate::playout::{Kernel, LANES, Rng, Style};
use crate::rules::{Board, Position, Side};
use crate::web::object;

/// Playouts from one position, on this thread.
#[wasm_bindgen]
pub struct Playouts {
    start: Position,
    style: Style,
    kernel: Kernel,
    rng: Rng,
    left: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    ms: f64,
}

#[wasm_bindgen]
impl Playouts {
    /// Prepares `count` playouts.
    #[wasm_bindgen(constructor)]
    pub fn new(
        position: &str,
        count: u32,
        kernel: Option<String>,
        seed: Option<f64>,
        style: Option<String>,
    ) -> Result<Self, JsError> {
        Ok(Self {
            start: read_position(position)?,
            style: style.map_or(Ok(Style::Classic), |name| name.parse())?,
            kernel: kernel.map_or(Ok(Kernel::default()), |name| name.parse())?,
            rng: Rng::new(seed_or_fresh(seed)),
            left: count,
            wins: 0,
            losses: 0,
            draws: 0,
            ms: 0.0,
        })
    }

    /// Plays for about `slice` milliseconds, and returns whether all have been played.
    pub fn run(&mut self, slice: f64) -> bool {
        let began = now();
        while self.left > 0 && now() - began < slice {
            let count = self.left.min(4 * LANES as u32);
            let tally = self.kernel.tally(self.style, self.start.board, count, &mut self.rng);
            self.left -= count;
            self.wins += tally.wins;
            self.losses += tally.losses;
            self.draws += tally.draws;
        }
        self.ms += now() - began;
        self.left == 0
    }

    /// The results so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let (black, white) = match self.start.side {
            Side::Black => (self.wins, self.losses),
            Side::White => (self.losses, self.wins),
        };
        object(&[
            ("black", black.into()),
            ("white", white.into()),
            ("draws", self.draws.into()),
            ("ms", self.ms.into()),
        ])
    }
}

/// Plays `plies` plies in place on pairs of bitboards, the mover's first, so that the very kernels
/// that ship can be checked move by move.
#[wasm_bindgen(js_name = playPlies)]
pub fn play_plies(
    pairs: &mut [u64],
    style: &str,
    kernel: &str,
    plies: u32,
    seed: u32,
) -> Result<(), JsError> {
    let pairs = pairs.as_chunks_mut().0;
    let mut boards: Vec<_> = pairs.iter().map(|&[own, other]| Board { own, other }).collect();
    kernel.parse::<Kernel>()?.play(style.parse()?, &mut boards, plies, &mut Rng::new(seed.into()));
    for (pair, board) in pairs.iter_mut().zip(boards) {
        *pair = [board.own, board.other];
    }
    Ok(())
}
