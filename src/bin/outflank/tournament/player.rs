//! The kinds of player.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use outflank::playout::Rng;
use outflank::rules::{Game, Move};

use super::gtp_player::GtpPlayer;
use crate::configuration::Configuration;
use crate::engine_player::EnginePlayer;

/// A player as named on the command line. Each game that runs at once has its own [`Player`].
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Random,
    Own(Configuration),
    Gtp(Vec<String>),
}

/// Splits as a shell does, but keeps backslashes, which Windows paths need. No argument holds a NUL.
fn words_of(command: &str) -> Option<Vec<String>> {
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let kind = if name == "random" {
            Kind::Random
        } else if let Some(command) = name.strip_prefix("gtp:") {
            let words = words_of(command).filter(|words| !words.is_empty());
            Kind::Gtp(words.context("gtp: must be followed by a command, its quotes closed")?)
        } else {
            Kind::Own(name.parse()?)
        };
        Ok(Self { name: name.into(), kind })
    }
}

impl Entrant {
    pub fn threads(&self) -> u32 {
        match self.kind {
            Kind::Own(configuration) => configuration.threads(),
            Kind::Random | Kind::Gtp(_) => 1,
        }
    }

    pub fn uses_gtp(&self) -> bool {
        matches!(self.kind, Kind::Gtp(_))
    }

    pub fn player(&self, timeout: Duration) -> Result<Player> {
        Ok(match &self.kind {
            Kind::Random => Player::Random,
            Kind::Own(own) => Player::Own(EnginePlayer::new(*own)),
            Kind::Gtp(words) => Player::Gtp(GtpPlayer::start(words, timeout)?),
        })
    }
}

pub enum Player {
    Random,
    Own(EnginePlayer),
    Gtp(GtpPlayer),
}

/// A player's answer.
pub struct Decision {
    /// `None` resigns.
    pub chosen: Option<Move>,
    pub playouts: u32,
}

impl Player {
    const TREE: &str = "player";

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Self::Random => {}
            Self::Own(engine) => engine.forget(Self::TREE),
            Self::Gtp(player) => player.new_game()?,
        }
        Ok(())
    }

    /// Its move in a game that is not over, after any forced pass.
    pub fn decide(&mut self, game: &Game, rng: &mut Rng) -> Result<Decision> {
        let position = game.position().after_forced_pass();
        let (chosen, playouts) = match self {
            Self::Random => {
                let legal = position.board.legal();
                (Some(Move::Place(legal.select(rng.below(legal.len() as u32)))), 0)
            }
            Self::Own(engine) => {
                let (chosen, playouts) = engine.choose(position.board, rng.bits(), Self::TREE)?;
                (Some(chosen), playouts)
            }
            Self::Gtp(player) => (player.choose(game, position.side)?, 0),
        };
        Ok(Decision { chosen, playouts })
    }
}
