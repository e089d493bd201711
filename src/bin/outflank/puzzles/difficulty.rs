//! A puzzle's rating: how many playouts a player needs to win it against a perfect defence.

use std::collections::HashMap;

use anyhow::Result;
use outflank::endgame::solve_shallow;
use outflank::mcts::{Engine, Settings};
use outflank::playout::{Kernel, Rng, Style};
use outflank::rules::Board;

/// The players have 1, 2, 4 and so on playouts a move, up to 8,192.
const PLAYERS: u32 = 14;
const ATTEMPTS: u32 = 8;
/// The rating of a puzzle that nobody fails, and what each player who always fails adds to it.
const LEAST_RATING: u32 = 400;
const POINTS_A_PLAYER: u32 = 150;

/// Adding up the failures estimates the strength that wins half the time (Spearman and Kärber).
pub fn rating(board: Board, rng: &mut Rng) -> Result<u32> {
    let mut trial = Trial { engine: Engine::new(1), margins: HashMap::new() };
    let (mut failures, mut flawless_in_a_row) = (0, 0);
    for player in 0..PLAYERS {
        let mut failed = 0;
        for _ in 0..ATTEMPTS {
            failed += u32::from(!trial.is_won(board, 1 << player, rng)?);
        }
        failures += failed;
        flawless_in_a_row = if failed == 0 { flawless_in_a_row + 1 } else { 0 };
        // The stronger ones cost the most, and would add next to nothing.
        if flawless_in_a_row == 2 {
            break;
        }
    }
    Ok(LEAST_RATING + POINTS_A_PLAYER * failures / ATTEMPTS)
}

struct Trial {
    engine: Engine,
    /// The attempts at a puzzle meet the same few positions.
    margins: HashMap<Board, i32>,
}

impl Trial {
    /// Whether a player keeps the win to the end, as a person must on the site.
    fn is_won(&mut self, mut board: Board, playouts: u32, rng: &mut Rng) -> Result<bool> {
        // Classic has no solver, and these settings leave it nothing that tuning could change.
        let settings = Settings {
            playouts: Some(playouts),
            style: Style::Classic,
            kernel: Kernel::Scalar,
            playouts_per_leaf: Some(1),
            exploration: Some(1.0),
            ..Settings::default()
        };
        while let Some(first) = board.moves().next() {
            let chosen = match board.moves().count() {
                1 => first,
                _ => self.engine.think(board, settings, rng.bits(), None)?.best,
            };
            board = board.play(chosen);
            if self.margin(board) >= 0 {
                return Ok(false);
            }
            let replies = board.moves().map(|reply| board.play(reply));
            board = replies.min_by_key(|&next| self.margin(next)).unwrap_or(board);
        }
        Ok(true)
    }

    fn margin(&mut self, board: Board) -> i32 {
        *self.margins.entry(board).or_insert_with(|| solve_shallow(board, -64, 64))
    }
}
