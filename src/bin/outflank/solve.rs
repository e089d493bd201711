//! `outflank solve`: the best move and exact margin of each position in a file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;
use clap::value_parser;
use outflank::endgame::Solver;
use outflank::knowledge::Weights;
use outflank::rules::{Board, Game, NotationError};

use crate::text_file;

/// Eight rows and the side to move.
const MAX_BOARD_LINES: usize = 9;

/// The settings of `outflank solve`.
#[derive(clap::Args)]
pub struct Options {
    /// Positions, one a line: boards, OBF or transcripts (- for standard input)
    file: PathBuf,
    /// Refuse a position with more empty squares; 24 take seconds, and 30 can take an hour
    #[arg(long, default_value_t = 36, value_parser = value_parser!(u8).range(..=64))]
    max_empties: u8,
}

/// Prints a line for each position. A bad one is reported, and the others are still solved.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let name = options.file.display();
    let text = text_file::read(&options.file)?;
    let is_position = |line: &str| !line.trim().is_empty() && !line.trim().starts_with(['%', '#']);
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| is_position(line)).collect();
    ensure!(!lines.is_empty(), "{name} holds no position");
    let weights = Weights::built_in();
    let (mut rest, mut failures) = (&lines[..], 0);
    while let Some(&(number, _)) = rest.first() {
        let (used, game) = first_game(rest);
        rest = &rest[used..];
        match solvable(game, options.max_empties.into()) {
            Ok(board) => writeln!(io::stdout(), "{}", solve(board, &weights))?,
            Err(error) => {
                eprintln!("error: line {number}: {error}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of the positions in {name} could not be solved");
    Ok(())
}

/// The game on the first line, or a board drawn over several, and how many lines it takes.
fn first_game(lines: &[(usize, &str)]) -> (usize, Result<Game, NotationError>) {
    let parse = |count: usize| -> Result<Game, _> {
        lines[..count].iter().flat_map(|&(_, line)| [line, " "]).collect::<String>().parse()
    };
    let alone = parse(1);
    let drawn = |count| Some((count, Ok(parse(count).ok()?)));
    match alone {
        Err(NotationError::CellCount(_) | NotationError::NoSide) => {
            (2..=lines.len().min(MAX_BOARD_LINES)).find_map(drawn).unwrap_or((1, alone))
        }
        _ => (1, alone),
    }
}

fn solvable(game: Result<Game, NotationError>, max_empties: usize) -> anyhow::Result<Board> {
    let board = game?.position().board;
    let empties = board.empty().len();
    ensure!(
        empties <= max_empties || board.is_over(),
        "{empties} empty squares are too many to solve; --max-empties is {max_empties}"
    );
    Ok(board)
}

fn solve(board: Board, weights: &Arc<Weights>) -> String {
    let mut solver = Solver::new(board, Some(weights.clone()));
    while solver.advance() {}
    format!("{} {:+}", solver.best(), solver.bounds().start())
}
