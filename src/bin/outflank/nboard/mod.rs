//! `outflank nboard`: the analysis engine behind the NBoard protocol, version 2.

mod clocks;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use outflank::analysis::{Limits, MAX_DEPTH, Moves, Report, system_clock};
use outflank::playout::Rng;
use outflank::record::read_text;
use outflank::rules::{Board, Game, Move, Position, Side};

use crate::engine_player::analysis;
use crate::input;
use crate::threads::Threads;
use clocks::Clocks;

const SLICE_MS: f64 = 10.0;
/// `set depth` is for the midgame. This many more empty squares are solved, in about the same time.
const SOLVED_BEYOND: u32 = 6;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    threads: Threads,
    /// Leave the opening book out
    #[arg(long)]
    no_book: bool,
}

struct Session<W> {
    threads: usize,
    book: bool,
    depth: u32,
    /// None after a game or move that could not be read, so that no answer is about the wrong board.
    game: Option<Game>,
    clocks: Option<Clocks>,
    input: Receiver<String>,
    /// Commands that came during a search.
    waiting: VecDeque<String>,
    output: W,
}

fn name(chosen: Move) -> String {
    chosen.to_string()[..2].to_uppercase()
}

impl<W: Write> Session<W> {
    fn say(&mut self, line: impl std::fmt::Display) -> Result<()> {
        Ok(writeln!(self.output, "{line}")?)
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["nboard", ..] => self.say("set myname Outflank")?,
            ["set", "depth", depth] => {
                let depth: u32 = depth.parse().context("the depth must be a whole number")?;
                self.depth = depth.clamp(1, MAX_DEPTH);
                self.say(format!("set myname Outflank{}", self.depth))?;
            }
            ["set", "game", ..] => self.set_game(line.split_once("game").map_or("", |it| it.1))?,
            ["move", played] => self.play(played)?,
            ["hint", count] => self.hint(count.parse().context("hint needs a number of moves")?)?,
            ["go"] => self.go()?,
            ["analyze"] => self.analyse_game()?,
            ["ping", number] => self.say(format_args!("pong {number}"))?,
            ["learn"] => self.say("learned")?,
            // The protocol has an engine ignore what it does not know.
            _ => {}
        }
        Ok(())
    }

    fn game(&self) -> Result<&Game> {
        self.game.as_ref().context("there is no game, as the last one could not be read")
    }

    fn set_game(&mut self, ggf: &str) -> Result<()> {
        self.game = None;
        let mut game = read_text(ggf).next().context("set game needs a game")??.game;
        // A record may leave out a pass at its end, but here that says whose turn it is.
        if ggf.rsplit(']').nth(1).is_some_and(|last| last.to_uppercase().contains("[PA")) {
            _ = game.play(Move::Pass);
        }
        (self.game, self.clocks) = (Some(game), Clocks::from_ggf(ggf));
        Ok(())
    }

    fn play(&mut self, played: &str) -> Result<()> {
        let mut game = self.game()?.clone();
        self.game = None;
        let (side, chosen) = (game.position().side, played.split('/').next().unwrap_or_default());
        game.play(chosen.parse()?).with_context(|| format!("{chosen} is illegal"))?;
        self.game = Some(game);
        self.clocks.iter_mut().for_each(|clocks| clocks.charge(side, played));
        Ok(())
    }

    /// Searches, and shows the best `shown` moves at each depth. A `ping` or `quit` ends it with none.
    fn search(
        &mut self,
        board: Board,
        ms: f64,
        shown: usize,
        seed: Option<u64>,
    ) -> Result<Option<Report>> {
        let solves = board.empty().len() as u32 <= self.depth + SOLVED_BEYOND;
        let limits =
            Limits { ms: Some(ms), depth: Some(if solves { MAX_DEPTH } else { self.depth }) };
        let moves = if shown > 1 { Moves::All } else { Moves::Best };
        let mut analysis = analysis(board, limits, moves, self.book, seed)?;
        let mut last_depth = 0;
        loop {
            let over = analysis.run(SLICE_MS, self.threads, &system_clock);
            let report = analysis.report();
            if over || report.depth > std::mem::replace(&mut last_depth, report.depth) {
                self.show(&report, shown)?;
            }
            self.waiting.extend(self.input.try_iter());
            let stopped = self.waiting.iter().any(|it| it.starts_with("ping") || it == "quit");
            if over || stopped {
                return Ok(over.then_some(report));
            }
        }
    }

    fn hint(&mut self, count: usize) -> Result<()> {
        let board = self.game()?.position().board;
        if !board.is_over() {
            self.say("status Analysing")?;
            self.search(board, f64::MAX, count.max(1), None)?;
        }
        self.say("status")
    }

    fn go(&mut self) -> Result<()> {
        let position = self.game()?.position();
        let board = position.board;
        ensure!(!board.is_over(), "the game is over");
        // The last dozen squares take no time, and some is kept back for the other program's delays.
        let moves_left = (board.empty().len().saturating_sub(12) / 2 + 3) as f64;
        let share = |clocks: Clocks| (clocks.left(position.side) / moves_left).max(1.0);
        let ms = self.clocks.map_or(f64::MAX, share);
        let Some(report) = self.search(board, ms, 1, Some(Rng::fresh_seed()))? else {
            return Ok(());
        };
        let found = &report.moves[0];
        self.say(format_args!(
            "=== {}/{:.2}/{:.2}",
            name(found.chosen),
            found.margin,
            report.ms / 1000.0
        ))
    }

    /// Values each position of the game for Black, from the last back. A pass counts as a move.
    fn analyse_game(&mut self) -> Result<()> {
        let game = self.game()?;
        let (mut positions, mut last) = (vec![game.start()], game.start());
        for next in game.history().map(|it| it.1).chain([game.position()]) {
            for reached in [last.after_forced_pass(), next] {
                if next != last && positions.last() != Some(&reached) {
                    positions.push(reached);
                }
            }
            last = next;
        }
        for (made, &Position { board, side }) in positions.iter().enumerate().rev() {
            let margin = match board.is_over() {
                true => Some(board.final_margin().into()),
                false => {
                    self.search(board, f64::MAX, 0, None)?.map(|report| report.moves[0].margin)
                }
            };
            let Some(margin) = margin else { break };
            // Unlike negation, this leaves no sign on a zero.
            let for_black = if side == Side::Black { margin } else { 0.0 - margin };
            self.say(format_args!("analysis {made} {for_black:.2}"))?;
        }
        Ok(())
    }

    fn show(&mut self, report: &Report, count: usize) -> Result<()> {
        let source = if report.book { "book" } else { "search" };
        for found in report.moves.iter().take(count) {
            let line: String = found.line.iter().copied().map(name).collect();
            let depth = if found.exact { "100%".into() } else { report.depth.to_string() };
            self.say(format_args!("{source} {line} {:.2} 0 {depth}", found.margin))?;
        }
        self.say(format_args!("nodestats {} {:.3}", report.nodes, report.ms / 1000.0))
    }
}

/// Reads commands on a thread of its own, so that they can stop a search.
fn read_commands(commands: mpsc::Sender<String>) -> Result<()> {
    while let Some(line) = input::line(&mut io::stdin().lock())?
        && commands.send(line).is_ok()
    {}
    Ok(())
}

/// Obeys the commands, and says whether `quit` ended them.
pub fn serve(
    threads: usize,
    book: bool,
    input: Receiver<String>,
    output: impl Write,
) -> Result<bool> {
    let (game, waiting) = (Some(Game::default()), VecDeque::new());
    let mut session =
        Session { threads, book, depth: 16, game, clocks: None, input, waiting, output };
    while let Some(line) = session.waiting.pop_front().or_else(|| session.input.recv().ok()) {
        if line == "quit" {
            return Ok(true);
        }
        if let Err(error) = session.obey(&line) {
            session.say(format_args!("status Error: {error:#}"))?;
        }
    }
    Ok(false)
}

pub fn run(options: &Options) -> Result<()> {
    let threads = options.threads.count()?;
    let (commands, input) = mpsc::channel();
    let reader = thread::spawn(move || read_commands(commands));
    if serve(threads, !options.no_book, input, io::stdout())? {
        return Ok(());
    }
    reader.join().map_err(|_| anyhow!("the input could not be read"))?
}
