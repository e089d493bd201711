//! Another program, spoken to in GTP.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use outflank::rules::{Game, Move, Side};

use crate::{gtp, input};

/// How long an engine has to save its files and exit, once it is told to quit.
const GRACE: Duration = Duration::from_secs(2);

pub struct GtpPlayer {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    timeout: Duration,
    /// How many of the game's squares it has been told of, or has played.
    known: usize,
}

fn colour(side: Side) -> String {
    side.to_string().to_lowercase()
}

impl GtpPlayer {
    pub fn start(words: &[String], timeout: Duration) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot start {}", words[0]))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        // A thread reads, since a pipe has no time-out of its own.
        let (sender, lines) = sync_channel(64);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = input::line(&mut output)
                && sender.send(gtp::preprocess(&line)).is_ok()
            {}
        });
        Ok(Self { child, input, lines, timeout, known: 0 })
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.known = 0;
        self.demand("boardsize 8")?;
        self.demand("clear_board").map(drop)
    }

    /// Its move for `side`, unchecked, or `None` if it resigns.
    pub fn choose(&mut self, game: &Game, side: Side) -> Result<Option<Move>> {
        let mut last_mover = Side::White;
        for (number, (square, after)) in game.history().enumerate() {
            if number >= self.known {
                self.tell_of_pass(last_mover, !after.side)?;
                self.demand(&format!("play {} {square}", colour(!after.side)))?;
            }
            last_mover = !after.side;
        }
        self.tell_of_pass(last_mover, side)?;
        self.known = game.squares().len() + 1;
        let answer = self.demand(&format!("genmove {}", colour(side)))?;
        Ok(if answer.eq_ignore_ascii_case("resign") { None } else { Some(answer.parse()?) })
    }

    /// Some engines need to be told of a pass, and others refuse to be, so a refusal is no fault.
    fn tell_of_pass(&mut self, last_mover: Side, mover: Side) -> Result<()> {
        if last_mover == mover {
            self.ask(&format!("play {} pass", colour(!mover)))?;
        }
        Ok(())
    }

    fn demand(&mut self, command: &str) -> Result<String> {
        match self.ask(command)? {
            (true, answer) => Ok(answer),
            (false, answer) => bail!("it refused \"{command}\": {answer}"),
        }
    }

    /// Whether it accepted the command, and the first line of its answer.
    fn ask(&mut self, command: &str) -> Result<(bool, String)> {
        let died = || format!("it died at \"{command}\"");
        writeln!(self.input, "{command}").ok().with_context(died)?;
        let deadline = Instant::now() + self.timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) if line.starts_with(['=', '?']) => {
                    return Ok((line.starts_with('='), line[1..].trim().to_owned()));
                }
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!(died()),
            }
        }
        bail!("it hung: no answer to \"{command}\" in {} s", self.timeout.as_secs())
    }
}

impl Drop for GtpPlayer {
    fn drop(&mut self) {
        if writeln!(self.input, "quit").is_ok() {
            let deadline = Instant::now() + GRACE;
            while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
                // Its last words must not fill the pipe.
                self.lines.try_iter().take(1000).for_each(drop);
                thread::sleep(Duration::from_millis(5));
            }
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
