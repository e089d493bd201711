//! `outflank puzzles`: endgames from self-play that have one winning move, graded by difficulty.

mod difficulty;

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::{Range, RangeInclusive};

use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressBar;
use outflank::endgame::solve_shallow;
use outflank::playout::{Kernel, Rng, Style};
use outflank::rules::{Position, Side, Square};

/// The settings of `outflank puzzles`.
#[derive(clap::Args)]
pub struct Options {
    /// Puzzles to make at each of the five levels
    #[arg(long, default_value_t = 240, value_parser = value_parser!(u32).range(1..=100_000))]
    per_level: u32,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// People also find a longer ending harder, so a level bounds that as well as the rating.
struct Level {
    empties: RangeInclusive<u32>,
    ratings: Range<u32>,
    least_moves: usize,
}

const LEVELS: [Level; 5] = [
    Level { empties: 3..=4, ratings: 0..900, least_moves: 2 },
    Level { empties: 5..=6, ratings: 900..1250, least_moves: 3 },
    Level { empties: 7..=8, ratings: 1250..1600, least_moves: 3 },
    Level { empties: 9..=10, ratings: 1600..1950, least_moves: 3 },
    Level { empties: 11..=12, ratings: 1950..u32::MAX, least_moves: 3 },
];

/// Prints a line for each puzzle: the board, the side to move, the winning move, rating and level.
pub fn run(options: &Options) -> Result<()> {
    let bar = ProgressBar::new(u64::from(options.per_level) * LEVELS.len() as u64);
    let (mut seeds, mut seen) = (Rng::new(options.seed), HashSet::new());
    for (number, level) in (1..).zip(&LEVELS) {
        // With numbers of its own, a level only grows when more puzzles are asked for.
        let mut rng = seeds.split();
        let mut made = 0;
        while made < options.per_level {
            let Some((position, answer)) = candidate(level, &mut rng) else { continue };
            if !seen.insert(position.board.canonical().0) {
                continue;
            }
            let rating = difficulty::rating(position.board, &mut rng)?;
            if level.ratings.contains(&rating) {
                bar.suspend(|| writeln!(io::stdout(), "{position} {answer} {rating} {number}"))?;
                bar.inc(1);
                made += 1;
            }
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// Has the playouts' policy play itself into an ending, and keeps that if just one move wins.
fn candidate(level: &Level, rng: &mut Rng) -> Option<(Position, Square)> {
    let empties = level.empties.start() + rng.below(level.empties.clone().count() as u32);
    let plies = 60 - empties;
    let mut game = [Position::OPENING.board];
    Kernel::Scalar.play(Style::Guided, &mut game, plies, rng);
    let side = if plies.is_multiple_of(2) { Side::Black } else { Side::White };
    let position = Position::from_colours(game[0].own, game[0].other, side);

    let board = position.board;
    // A pass on the way leaves a square more.
    if board.empty().len() != empties as usize || board.legal().len() < level.least_moves {
        return None;
    }
    let mut winning = board.legal().filter(|&square| solve_shallow(board.place(square), -1, 0) < 0);
    let answer = winning.next()?;
    winning.next().is_none().then_some((position, answer))
}
