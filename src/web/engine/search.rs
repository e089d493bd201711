//! Searches.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::workers::Workers;
use super::{now, read_position, seed_or_fresh};
use crate::mcts::{self, Candidate, Report, Sample, Settings, Style};
use crate::playout::Kernel;
use crate::web::{array, names, object};

#[wasm_bindgen]
extern "C" {
    /// The client's options, whose types it has checked.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Options;

    #[wasm_bindgen(method, getter)]
    fn position(this: &Options) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn playouts(this: &Options) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn ms(this: &Options) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn style(this: &Options) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &Options) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn kernel(this: &Options) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = playoutsPerLeaf)]
    fn playouts_per_leaf(this: &Options) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn exploration(this: &Options) -> Option<f32>;
    #[wasm_bindgen(method, getter)]
    fn player(this: &Options) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn samples(this: &Options) -> Option<u32>;
}

/// The engine on the main worker. Its pool must have been started.
#[wasm_bindgen]
pub struct Engine(mcts::Engine);

/// A search under way. Freeing it cancels it.
#[wasm_bindgen]
pub struct Search(mcts::Search, Style);

#[wasm_bindgen]
impl Engine {
    /// `threads` counts the main worker and the pool. Without `workers` the pool shares memory.
    #[wasm_bindgen(constructor)]
    pub fn new(threads: u32, workers: Option<Workers>) -> Self {
        Self(match workers {
            None => mcts::Engine::new(threads),
            Some(workers) => mcts::Engine::by_message(threads, move |count, requests| {
                Box::new(workers.connect(count, requests))
            }),
        })
    }

    /// Starts a search.
    pub fn search(&mut self, options: &Options) -> Result<Search, JsError> {
        let began = now();
        let settings = Settings {
            playouts: options.playouts(),
            ms: options.ms(),
            style: options.style().map_or(Ok(Style::default()), |name| name.parse())?,
            kernel: options.kernel().map_or(Ok(Kernel::default()), |name| name.parse())?,
            playouts_per_leaf: options.playouts_per_leaf(),
            exploration: options.exploration(),
            samples: options.samples().unwrap_or(0),
            ..Settings::default()
        };
        let board = read_position(&options.position().unwrap_or_default())?.board;
        let seed = seed_or_fresh(options.seed());
        let mut search = self.0.start(board, settings, seed, options.player().as_deref())?;
        search.charge(now() - began);
        Ok(Search(search, settings.style))
    }

    /// Ends a search, finished or not, and gives its result.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn conclude(&mut self, search: Search) -> JsValue {
        describe(&self.0.conclude(search.0), search.1)
    }

    /// Frees a player's tree.
    pub fn forget(&mut self, player: &str) {
        self.0.forget(player);
    }
}

#[wasm_bindgen]
impl Search {
    /// Works for at most about `slice` milliseconds, and returns whether the search is over.
    pub fn run(&mut self, slice: f64) -> bool {
        self.0.run(slice, now)
    }

    /// Counts the time that went on its messages against the search.
    pub fn charge(&mut self, ms: f64) {
        self.0.charge(ms);
    }

    /// The result so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        describe(&self.0.report(), self.1)
    }
}

fn describe(report: &Report, style: Style) -> JsValue {
    let candidate = |candidate: &Candidate| {
        object(&[
            ("move", candidate.chosen.to_string().into()),
            ("playouts", candidate.playouts.into()),
            ("winRate", candidate.win_rate.into()),
            ("margin", candidate.margin.into()),
        ])
    };
    // One string crosses to JavaScript much faster than sixty.
    let sample = |Sample { line, margin }: &Sample| {
        let text: String = line.iter().flat_map(|chosen| [" ", chosen.name()]).collect();
        object(&[
            ("line", JsString::from(text.trim_ascii_start()).split(" ").into()),
            ("margin", (*margin).into()),
        ])
    };
    object(&[
        ("move", report.best.to_string().into()),
        ("playouts", report.playouts.into()),
        ("ms", report.ms.into()),
        ("style", style.name().into()),
        ("moves", array(report.moves.iter().map(candidate))),
        ("line", names(&report.line)),
        ("exact", report.exact.into()),
        ("samples", array(report.samples.iter().map(sample))),
    ])
}
