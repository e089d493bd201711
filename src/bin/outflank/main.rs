//! The command-line tool.

mod bench;
mod configuration;
mod convert;
mod engine_player;
mod gtp;
mod input;
mod nboard;
mod puzzles;
mod report;
mod show;
mod solve;
mod threads;
mod tournament;
mod train;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use outflank::rules::{Position, perft};

/// A Reversi engine: Monte-Carlo tree search on SIMD playouts.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Count the games of a given length from the opening; a pass is a ply
    Perft {
        /// Plies to play; each one more takes about nine times as long
        #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
        depth: u32,
    },
    /// Print the last board, the side to move and the score of each game in a file
    Show {
        /// Transcripts, boards, OBF, PGN, GGF, SGF or WTHOR (- for standard input)
        file: PathBuf,
    },
    /// Write the games in a file in another format
    Convert(convert::Options),
    /// Print the best move and the exact margin of each position in a file
    Solve(solve::Options),
    /// Learn the evaluation, the opening book, the prior or the playouts' policy by self-play
    Train(train::Options),
    /// Make graded endgame puzzles, each with one winning move, by self-play
    Puzzles(puzzles::Options),
    /// Play two players against each other, and give the score with its interval
    Match(Box<tournament::Options>),
    /// Play for another Othello program, over the Go Text Protocol
    Gtp(gtp::Options),
    /// Analyse for NBoard, or another program that speaks its protocol
    Nboard(nboard::Options),
    /// Time the playout kernels on this machine
    Bench(bench::Options),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Perft { depth } => println!("{}", perft(Position::OPENING.board, depth)),
        Command::Show { file } => show::run(&file)?,
        Command::Convert(options) => convert::run(&options)?,
        Command::Solve(options) => solve::run(&options)?,
        Command::Train(options) => train::run(&options)?,
        Command::Puzzles(options) => puzzles::run(&options)?,
        Command::Match(options) => tournament::run(*options)?,
        Command::Gtp(options) => gtp::run(options)?,
        Command::Nboard(options) => nboard::run(&options)?,
        Command::Bench(options) => bench::run(options)?,
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
