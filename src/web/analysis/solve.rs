//! Exact endgames.

use wasm_bindgen::prelude::*;

use super::analyse::Analyse;
use crate::rules::Board;
use crate::web::{names, object};

/// A position being solved. Freeing it cancels it.
#[wasm_bindgen]
pub struct Solve {
    board: Board,
    /// None if the game is over.
    job: Option<Analyse>,
}

impl Solve {
    pub(super) fn new(board: Board, job: Option<Analyse>) -> Self {
        Self { board, job }
    }
}

#[wasm_bindgen]
impl Solve {
    /// Works for about `slice` milliseconds, and returns whether the position is solved.
    pub fn run(&mut self, slice: f64) -> bool {
        self.job.as_mut().is_none_or(|job| job.run(slice))
    }

    /// The result, which holds once the position is solved.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let report = self.job.as_ref().map(Analyse::so_far).unwrap_or_default();
        let score = report.moves.first().map_or(self.board.final_margin(), |it| it.margin as i32);
        object(&[
            ("move", report.best.to_string().into()),
            ("score", score.into()),
            ("ms", report.ms.into()),
            ("line", names(report.line)),
        ])
    }
}
