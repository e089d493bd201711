//! `outflank match`: two players, each opening once with either colour.

mod cores;
mod gtp_player;
mod openings;
mod player;
mod record;
mod referee;
mod standing;
mod statistics;

use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use outflank::rules::Position;

use cores::Cores;
use player::Entrant;
use record::Record;
use referee::Referee;
use standing::Standing;
use statistics::Sprt;

#[derive(clap::Args)]
pub struct Options {
    /// The player whose score is given: settings such as `ms=100,threads=2` (the keys are
    /// playouts, ms, style, kernel, leaf, exploration and threads, and the guided tree's
    /// constants), `style=master` with ms, depth, threads and book, `random`, or `gtp:COMMAND`
    first: Entrant,
    /// Its opponent
    second: Entrant,
    /// Games to play, an even number; with --sprt, the most to play
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(2..=1_000_000))]
    games: u32,
    /// A file with a position on each line [default: balanced eight-move openings, made on the spot]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop once the first player is shown to be LOW or HIGH Elo better, at 5% risk either way
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Add each game to this PGN file. If it holds part of the same match, play only the rest
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Score a game by perfect play once this many squares are empty, which saves time
    #[arg(long, value_name = "EMPTIES", default_value_t = 0, value_parser = value_parser!(u8).range(..=20))]
    solve: u8,
    /// Cores to keep busy [default: all]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1024))]
    cores: Option<u32>,
    /// Seeds the openings and the searches
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Seconds that an outside engine may take over one answer
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

/// What the threads of a match share.
struct Table {
    waiting: Vec<u32>,
    standing: Standing,
    record: Option<Record>,
}

pub fn run(options: Options) -> Result<()> {
    ensure!(
        options.games.is_multiple_of(2),
        "--games must be even, as each opening is played both ways"
    );
    let entrants = [&options.first, &options.second];
    let machine = thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
    let cores = Cores::new(options.cores.unwrap_or(machine));
    let openings = openings::choose(options.openings.as_deref(), options.games / 2, options.seed)?;
    ensure!(
        openings.iter().all(|opening| opening.start() == Position::OPENING)
            || !entrants.iter().any(|entrant| entrant.uses_gtp()),
        "GTP cannot set up a board, so an outside engine needs openings that are transcripts"
    );

    let mut standing = Standing::new(options.games, options.sprt);
    let names = entrants.map(|entrant| entrant.name.as_str());
    let resume = |path| Record::open(path, names, options.seed, &openings, &mut standing);
    let record = options.save.as_deref().map(resume).transpose()?;
    let waiting: Vec<_> =
        (0..options.games).rev().filter(|&number| !standing.has(number)).collect();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left; {msg}")?;
    let bar = ProgressBar::new(options.games.into()).with_style(style);
    bar.set_position((options.games as usize - waiting.len()) as u64);
    bar.reset_eta();

    let table = Mutex::new(Table { waiting, standing, record });
    let table = || table.lock().expect("no game has panicked");
    let next_game = || {
        let mut table = table();
        if table.standing.verdict().is_some() { None } else { table.waiting.pop() }
    };
    let play_games = || {
        let mut referee = Referee::new(entrants, &cores, Duration::from_secs(options.timeout))?;
        while let Some(number) = next_game() {
            let opening = &openings[number as usize / 2 % openings.len()];
            let played = referee.play(number, opening, options.seed, options.solve.into());
            let played = played.with_context(|| format!("game {} was not scored", number + 1))?;
            let Table { standing, record, .. } = &mut *table();
            record.iter_mut().try_for_each(|record| record.add(&played))?;
            standing.add(&played);
            bar.set_message(standing.brief());
            bar.inc(1);
        }
        anyhow::Ok(())
    };
    let at_once = cores.games_at_once(entrants.map(Entrant::threads));
    let outcomes: Vec<_> = thread::scope(|scope| {
        let spawn = |_| scope.spawn(|| play_games().inspect_err(|_| table().waiting.clear()));
        let threads: Vec<_> = (0..at_once.min(options.games)).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().expect("no game has panicked")).collect()
    });
    bar.finish_and_clear();
    print!("{}", table().standing.summary(names));
    outcomes.into_iter().collect()
}
