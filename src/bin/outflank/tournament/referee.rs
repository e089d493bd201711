//! Runs games, and checks every move.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use outflank::endgame::Solver;
use outflank::playout::Rng;
use outflank::rules::{Game, Side};

use super::cores::Cores;
use super::player::{Entrant, Player};

/// What a player spent on its moves.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub moves: u64,
    pub playouts: u64,
    pub time: Duration,
}

/// A game with a result.
pub struct Played {
    /// From 0. The first player has Black in the even games.
    pub number: u32,
    pub game: Game,
    /// Black's discs, out of 64.
    pub black_score: u32,
    /// Why the game stopped before its end.
    pub cut_short: Option<&'static str>,
    /// The first player's, then the second's.
    pub usages: [Usage; 2],
}

/// Which player, 0 or 1, has `side` in a game.
pub fn seat(number: u32, side: Side) -> usize {
    usize::from((number % 2 == 1) == (side == Side::Black))
}

pub struct Referee<'a> {
    entrants: [&'a Entrant; 2],
    players: [Player; 2],
    cores: &'a Cores,
}

impl<'a> Referee<'a> {
    pub fn new(entrants: [&'a Entrant; 2], cores: &'a Cores, timeout: Duration) -> Result<Self> {
        let players = [entrants[0].player(timeout)?, entrants[1].player(timeout)?];
        Ok(Self { entrants, players, cores })
    }

    /// An error names the player at fault. Such a game has no result.
    pub fn play(
        &mut self,
        number: u32,
        opening: &Game,
        seed: u64,
        solve_at: usize,
    ) -> Result<Played> {
        for (player, entrant) in self.players.iter_mut().zip(self.entrants) {
            player.new_game().with_context(|| format!("{} failed", entrant.name))?;
        }
        let mut rng = Rng::new(Rng::new(seed).bits() ^ u64::from(number)).split();
        let mut game = opening.clone();
        let mut usages = [Usage::default(); 2];
        let (black_score, cut_short) = loop {
            let position = game.position().after_forced_pass();
            if position.board.is_over() {
                break (position.score()[0], None);
            }
            if position.board.empty().len() <= solve_at {
                let margin = self.cores.with(1, || Solver::new(position.board).finish());
                let for_black = if position.side == Side::Black { margin } else { -margin };
                break ((32 + for_black / 2) as u32, Some("adjudication"));
            }
            let seat = seat(number, position.side);
            let moved = self.take_turn(seat, &mut game, &mut usages[seat], &mut rng);
            let name = &self.entrants[seat].name;
            let number = game.squares().len() + 1;
            if !moved.with_context(|| format!("{name} failed at move {number}, after {game}"))? {
                break (if position.side == Side::Black { 0 } else { 64 }, Some("resignation"));
            }
        };
        Ok(Played { number, game, black_score, cut_short, usages })
    }

    /// Returns whether the player moved, rather than resigned.
    fn take_turn(
        &mut self,
        seat: usize,
        game: &mut Game,
        usage: &mut Usage,
        rng: &mut Rng,
    ) -> Result<bool> {
        let decision = self.cores.with(self.entrants[seat].threads(), || {
            let began = Instant::now();
            self.players[seat].decide(game, rng).inspect(|_| usage.time += began.elapsed())
        })?;
        let Some(chosen) = decision.chosen else { return Ok(false) };
        usage.moves += 1;
        usage.playouts += u64::from(decision.playouts);
        let legal = game.position().after_forced_pass().play(chosen);
        legal.and_then(|_| game.play(chosen)).with_context(|| format!("{chosen} is illegal"))?;
        Ok(true)
    }
}
