//! The positions from which a match's games start.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use outflank::analysis::{Analysis, Limits, Moves};
use outflank::eval::Weights;
use outflank::playout::Rng;
use outflank::record::Record;
use outflank::rules::{Game, Move};

use crate::input;

const MOVES: usize = 8;
/// A longer match plays them again, with other seeds.
const MOST_MADE: u32 = 2000;

/// Up to `count` openings, from a file or newly made. A larger count only adds to the list.
pub fn choose(file: Option<&Path>, count: u32, seed: u64) -> Result<Vec<Game>> {
    let mut rng = Rng::new(seed);
    let Some(path) = file else { return make(count.min(MOST_MADE), &mut rng) };
    let mut openings = read(path)?;
    rng.shuffle(&mut openings);
    openings.truncate(count as usize);
    Ok(openings)
}

fn read(path: &Path) -> Result<Vec<Game>> {
    let playable = |Record { place, game, .. }| {
        ensure!(!game.position().board.is_over(), "{place}the game is over");
        Ok(game)
    };
    let openings: Result<_> =
        input::games(path, |records| records.map(|record| playable(record?)).collect())?;
    openings.with_context(|| format!("cannot take openings from {}", input::name(path)))
}

/// Random lines, kept if a short search finds them within a disc of even.
fn make(count: u32, rng: &mut Rng) -> Result<Vec<Game>> {
    let limits = Limits { depth: Some(8), ms: None };
    let bar = ProgressBar::new(count.into());
    let (mut openings, mut seen) = (Vec::new(), HashSet::new());
    while openings.len() < count as usize {
        let mut game = Game::default();
        for _ in 0..MOVES {
            let legal = game.position().after_forced_pass().board.legal();
            game.play(Move::Place(legal.select(rng.below(legal.len() as u32))))?;
        }
        let board = game.position().board;
        let report = Analysis::new(board, limits, Moves::Best, Weights::built_in())?.finish(1);
        if report.moves[0].margin.abs() <= 1.0 && seen.insert(board) {
            openings.push(game);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(openings)
}
