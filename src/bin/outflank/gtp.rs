//! `outflank gtp`: the engine behind the Go Text Protocol, version 2, as Othello programs use it.

use std::io::{self, BufRead, Write};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use outflank::playout::Rng;
use outflank::rules::{Game, Move, Side};

use crate::configuration::Configuration;
use crate::engine_player::EnginePlayer;
use crate::input;

const COMMANDS: &str = "protocol_version name version known_command list_commands quit list_games \
                        set_game boardsize clear_board komi play genmove reg_genmove undo \
                        showboard final_score";

#[derive(clap::Args)]
pub struct Options {
    /// The engine's settings, as for `match`
    #[arg(default_value = "ms=1000")]
    configuration: Configuration,
}

struct Session {
    engine: EnginePlayer,
    game: Game,
    /// The game before each move, for `undo`.
    earlier: Vec<Game>,
}

fn read_side(word: &str) -> Result<Side> {
    match word {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => bail!("syntax error"),
    }
}

fn read<T: FromStr>(word: &str) -> Result<T> {
    word.parse().ok().context("syntax error")
}

impl Session {
    fn answer(&mut self, words: &[&str]) -> Result<String> {
        let known = |name| COMMANDS.split(' ').any(|command| command == name);
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Outflank".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(known(name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.replace(' ', "\n")),
            ["list_games"] => return Ok("Othello".into()),
            ["showboard"] => return Ok(self.diagram()),
            ["final_score"] => return self.final_score(),
            ["reg_genmove", side] => return Ok(self.choose(read_side(side)?)?.to_string()),
            ["genmove", side] => {
                let side = read_side(side)?;
                let chosen = self.choose(side)?;
                self.play(side, chosen)?;
                return Ok(chosen.to_string());
            }
            ["quit"] => {}
            ["komi", komi] => _ = read::<f64>(komi)?,
            ["set_game", game] => {
                ensure!(matches!(game, "othello" | "reversi"), "unsupported game")
            }
            ["boardsize", size] => {
                ensure!(read::<u32>(size)? == 8, "unacceptable size");
                self.answer(&["clear_board"])?;
            }
            ["clear_board"] => (self.game, self.earlier) = Default::default(),
            ["play", side, chosen] => self.play(read_side(side)?, read(chosen)?)?,
            ["undo"] => self.game = self.earlier.pop().context("cannot undo")?,
            [name, ..] if known(name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    /// The game with `side` to move. Controllers differ on whether they send forced passes.
    fn with_turn(&self, side: Side) -> Result<Game> {
        let mut game = self.game.clone();
        if game.position().side != side && !game.position().board.is_over() {
            game.play(Move::Pass).context("illegal move")?;
        }
        Ok(game)
    }

    fn play(&mut self, side: Side, chosen: Move) -> Result<()> {
        let mut game = self.with_turn(side)?;
        let position = game.position();
        if chosen != Move::Pass || !position.board.is_over() {
            // The game alone would make a forced pass, and play the move for the other side.
            position.play(chosen).context("illegal move")?;
            game.play(chosen)?;
        }
        self.earlier.push(std::mem::replace(&mut self.game, game));
        Ok(())
    }

    fn choose(&mut self, side: Side) -> Result<Move> {
        let board = self.with_turn(side)?.position().board;
        if board.legal().is_empty() {
            return Ok(Move::Pass);
        }
        Ok(self.engine.choose(board, Rng::fresh_seed(), &side.to_string())?.0)
    }

    fn final_score(&self) -> Result<String> {
        let board = self.game.position().seen_by(Side::Black);
        ensure!(board.is_over(), "cannot score");
        Ok(match board.final_margin() {
            0 => "0".into(),
            margin @ 1.. => format!("B+{margin}"),
            margin => format!("W+{}", -margin),
        })
    }

    fn diagram(&self) -> String {
        let position = self.game.position().after_forced_pass();
        let cells = position.cells();
        let rows: String =
            (0..8).map(|r| format!("\n{} {}", r + 1, &cells[8 * r..][..8])).collect();
        let state = match position.board.is_over() {
            true => "The game is over".into(),
            false => format!("{} to move", position.side),
        };
        format!("{state}\n  abcdefgh{rows}")
    }
}

/// A line as GTP has both sides read it: a tab is a space, and other control characters are dropped.
pub fn preprocess(line: &str) -> String {
    line.replace('\t', " ").replace(|letter: char| letter.is_ascii_control(), "").trim().into()
}

/// Answers the commands, up to `quit` or their end.
pub fn serve(
    configuration: Configuration,
    mut commands: impl BufRead,
    mut output: impl Write,
) -> Result<()> {
    let engine = EnginePlayer::new(configuration);
    let mut session = Session { engine, game: Game::default(), earlier: Vec::new() };
    while let Some(line) = input::line(&mut commands)? {
        let line = preprocess(&line).to_lowercase();
        let words: Vec<_> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = match words[..] {
            [] => continue,
            [id, ref rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
            _ => ("", &words[..]),
        };
        match session.answer(words) {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            // Controllers compare the text with the standard's, so its causes are left out.
            Err(error) => write!(output, "?{id} {error}\n\n")?,
        }
        output.flush()?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

pub fn run(Options { configuration }: Options) -> Result<()> {
    serve(configuration, io::stdin().lock(), io::stdout().lock())
}
