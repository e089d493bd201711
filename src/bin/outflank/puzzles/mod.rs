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
use outflank::rules::{Board, Position, Side, Square};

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
            if !seen.insert(canonical(position.board)) {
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

/// The same for a board's eight rotations and reflections, whichever colour is to move.
fn canonical(Board { own, other }: Board) -> [u64; 2] {
    let transposed = |discs: u64| {
        (0..64).fold(0, |all, square| all | (discs >> square & 1) << (square % 8 * 8 + square / 8))
    };
    let upright = [own, other];
    [upright, upright.map(transposed)]
        .into_iter()
        .flat_map(|discs| [discs, discs.map(u64::swap_bytes)])
        .flat_map(|discs| [discs, discs.map(u64::reverse_bits)])
        .fold(upright, Ord::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_and_its_images_are_one_puzzle() {
        let board = |own: u32, other: u32| Board { own: 1 << own, other: 1 << other };
        // A disc beside a corner, and one of the other colour in that corner.
        let images = [(1, 0), (8, 0), (6, 7), (15, 7), (48, 56), (57, 56), (55, 63), (62, 63)];
        for (own, other) in images {
            assert_eq!(canonical(board(own, other)), canonical(board(1, 0)));
        }
        assert_ne!(canonical(board(0, 1)), canonical(board(1, 0)));
        assert_ne!(canonical(board(1, 7)), canonical(board(1, 0)));
    }
}
