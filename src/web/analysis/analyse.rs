//! Deep searches.

use wasm_bindgen::prelude::*;

use super::memory::{Budget, Claim};
use crate::analysis::{Analysis, MoveValue};
use crate::web::worker::clock;
use crate::web::{array, names, object};

/// A position being analysed. Freeing it cancels it.
#[wasm_bindgen]
pub struct Analyse {
    analysis: Analysis,
    memory: Claim,
}

impl Analyse {
    pub(super) fn new(analysis: Analysis, budget: &Budget) -> Self {
        Self { memory: budget.claim(analysis.table_bytes()), analysis }
    }
}

#[wasm_bindgen]
impl Analyse {
    /// Works for about `slice` milliseconds, and returns whether the analysis is over.
    pub fn run(&mut self, slice: f64) -> bool {
        self.memory.acquire() && self.analysis.run(slice, clock())
    }

    /// The result so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let describe = |value: &MoveValue| {
            object(&[
                ("move", value.chosen.to_string().into()),
                ("margin", value.margin.into()),
                ("exact", value.exact.into()),
            ])
        };
        let report = self.analysis.report();
        object(&[
            ("move", report.best.to_string().into()),
            ("depth", report.depth.into()),
            ("nodes", (report.nodes as f64).into()),
            ("ms", report.ms.into()),
            ("line", names(&report.line)),
            ("moves", array(report.moves.iter().map(describe))),
        ])
    }
}
