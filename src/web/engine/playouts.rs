//! The bare kernels.

use wasm_bindgen::prelude::*;

use super::{now, read_position, seed_or_fresh};
use crate::playout::{Kernel, LANES, Owners, Rng, Style, Tally};
use crate::rules::{Board, Position, Side};
use crate::web::{array, object};

/// Playouts from one position, on this thread.
#[wasm_bindgen]
pub struct Playouts {
    start: Position,
    style: Style,
    kernel: Kernel,
    rng: Rng,
    left: u32,
    tally: Tally,
    owners: Option<Owners>,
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
        owners: bool,
    ) -> Result<Self, JsError> {
        Ok(Self {
            start: read_position(position)?,
            style: style.map_or(Ok(Style::Classic), |name| name.parse())?,
            kernel: kernel.map_or(Ok(Kernel::default()), |name| name.parse())?,
            rng: Rng::new(seed_or_fresh(seed)),
            left: count,
            tally: Tally::default(),
            owners: owners.then(Owners::default),
            ms: 0.0,
        })
    }

    /// Plays for about `slice` milliseconds, and returns whether all have been played.
    pub fn run(&mut self, slice: f64) -> bool {
        let began = now();
        while self.left > 0 && now() - began < slice {
            let count = self.left.min(4 * LANES as u32);
            self.kernel.play_many(self.style, self.start.board, count, &mut self.rng, |ends| {
                self.tally.add(ends);
                self.owners.iter_mut().for_each(|owners| owners.add(ends));
            });
            self.left -= count;
        }
        self.ms += now() - began;
        self.left == 0
    }

    /// The results so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let Tally { wins, draws, losses } = self.tally;
        let (black, white, sign) = match self.start.side {
            Side::Black => (wins, losses, 1),
            Side::White => (losses, wins, -1),
        };
        let mut fields = vec![
            ("black", black.into()),
            ("white", white.into()),
            ("draws", draws.into()),
            ("ms", self.ms.into()),
        ];
        if let Some(Owners { lead, empty }) = &self.owners {
            fields.push(("owners", array(lead.iter().map(|lead| sign * lead))));
            fields.push(("empty", array(empty.iter().copied())));
        }
        object(&fields)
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
