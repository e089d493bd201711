//! `outflank bench`: the native kernels' rates.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use outflank::playout::{Kernel, LANES, Rng, Style, WIDTHS};
use outflank::rules::{Board, Game};

#[derive(clap::Args)]
pub struct Options {
    /// The position to play out from [default: the opening]
    position: Option<Game>,
    /// Times that each kernel is run, in turn with the others
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
}

/// Playouts a second, when the kernel is given `width` games at a time.
fn rate(style: Style, (kernel, width): (Kernel, usize), board: Board, rng: &mut Rng) -> f64 {
    let count = if kernel == Kernel::Batch { 1 << 16 } else { 1 << 13 };
    let began = Instant::now();
    for _ in 0..count / width {
        black_box(kernel.tally(style, board, width as u32, rng));
    }
    count as f64 / began.elapsed().as_secs_f64()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn run(options: Options) -> Result<()> {
    let board = options.position.unwrap_or_default().position().board;
    ensure!(!board.is_over(), "the game is over, so there is nothing to play out");
    let mut trials = vec![(Kernel::Scalar, LANES), (Kernel::Paired, LANES)];
    trials.extend(WIDTHS.iter().map(|&width| (Kernel::Batch, width)));
    let mut rng = Rng::new(1);
    println!("Medians of {} rounds.", options.rounds);
    println!("style    kernel      playouts/s  against scalar");
    for style in Style::ALL {
        let round = |_| trials.iter().map(|&trial| rate(style, trial, board, &mut rng)).collect();
        let rounds: Vec<Vec<f64>> = (0..options.rounds).map(round).collect();
        for (place, &(kernel, width)) in trials.iter().enumerate() {
            let rate = median(rounds.iter().map(|rates| rates[place]));
            let ratio = median(rounds.iter().map(|rates| rates[place] / rates[0]));
            let name = match kernel {
                Kernel::Batch => format!("batch {width}"),
                _ => kernel.name().into(),
            };
            println!("{:<8} {name:<10} {rate:>11.0} {ratio:>15.2}", style.name());
        }
    }
    Ok(())
}
