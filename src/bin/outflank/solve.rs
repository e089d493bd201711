//! `outflank solve`: the best move and exact margin of each position in a file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use clap::value_parser;
use outflank::analysis::{Analysis, Limits, Moves};
use outflank::eval::Weights;
use outflank::record::{Problem, Record};
use outflank::rules::Board;

use crate::input;
use crate::threads::Threads;

/// The settings of `outflank solve`.
#[derive(clap::Args)]
pub struct Options {
    /// Positions or games, in any format that `show` reads (- for standard input)
    file: PathBuf,
    /// Refuse a position with more empty squares; 24 take seconds, and 30 can take an hour
    #[arg(long, default_value_t = 36, value_parser = value_parser!(u8).range(..=64))]
    max_empties: u8,
    #[command(flatten)]
    threads: Threads,
}

/// Prints a line for each position. A bad one is reported, and the others are still solved.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let threads = options.threads.count()?;
    let mut failures = 0;
    input::games(&options.file, |records| {
        for record in records {
            match solvable(record, options.max_empties.into()) {
                Ok(board) => writeln!(io::stdout(), "{}", solve(board, threads)?)?,
                Err(error) => {
                    eprintln!("error: {error}");
                    failures += 1;
                }
            }
        }
        anyhow::Ok(())
    })??;
    let name = input::name(&options.file);
    ensure!(failures == 0, "{failures} of the positions in {name} could not be solved");
    Ok(())
}

fn solvable(record: Result<Record, Problem>, max_empties: usize) -> anyhow::Result<Board> {
    let Record { place, game, .. } = record?;
    let board = game.position().board;
    let empties = board.empty().len();
    ensure!(
        empties <= max_empties || board.is_over(),
        "{place}{empties} empty squares are too many to solve; --max-empties is {max_empties}"
    );
    Ok(board)
}

fn solve(board: Board, threads: usize) -> anyhow::Result<String> {
    if board.is_over() {
        return Ok(format!("pass {:+}", board.final_margin()));
    }
    let report =
        Analysis::new(board, Limits::SOLVE, Moves::Best, Weights::built_in())?.finish(threads);
    Ok(format!("{} {:+}", report.best, report.moves[0].margin as i32))
}
