//! `outflank bench`: the native kernels' rates.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use outflank::playout::{Kernel, Rng, widest_lanes};
use outflank::rules::{Board, Game};

#[derive(clap::Args)]
pub struct Options {
    /// The position to play out from [default: the opening]
    position: Option<Game>,
    /// Times that each kernel is run, in turn with the others
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
}

/// Playouts a second.
fn rate(kernel: Kernel, board: Board, rng: &mut Rng) -> f64 {
    let count = if kernel == Kernel::Batch { 1 << 17 } else { 1 << 14 };
    let began = Instant::now();
    black_box(kernel.tally(board, count, rng));
    f64::from(count) / began.elapsed().as_secs_f64()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn run(options: Options) -> Result<()> {
    let board = options.position.unwrap_or_default().position().board;
    ensure!(!board.is_over(), "the game is over, so there is nothing to play out");
    let mut rng = Rng::new(1);
    let round = |_| Kernel::ALL.map(|kernel| rate(kernel, board, &mut rng));
    let rounds: Vec<_> = (0..options.rounds).map(round).collect();
    println!("Medians of {} rounds; batch plays {} games at once.", options.rounds, widest_lanes());
    println!("kernel  playouts/s  against scalar");
    for (place, kernel) in Kernel::ALL.into_iter().enumerate() {
        let rate = median(rounds.iter().map(|rates| rates[place]));
        let ratio = median(rounds.iter().map(|rates| rates[place] / rates[0]));
        println!("{:<6} {rate:>11.0} {ratio:>15.2}", kernel.name());
    }
    Ok(())
}
