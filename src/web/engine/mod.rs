//! The engine module, which workers run.

mod lesson;
mod playouts;
mod search;
mod workers;

use super::worker::{now, read_position};
use crate::playout::Rng;

fn seed_or_fresh(seed: Option<f64>) -> u64 {
    seed.map_or_else(Rng::fresh_seed, |seed| seed as i64 as u64)
}
