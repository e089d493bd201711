//! `outflank train`: self-play, from which the engines get all that they know.

mod book;
mod evaluation;
mod moves;
mod network;
mod policy;
mod prior;
mod probcut;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::value_parser;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use outflank::analysis::MAX_DEPTH;
use outflank::rules::Board;

/// The settings of `outflank train`.
#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Learn the evaluation of the analysis engine
    Evaluation(evaluation::Options),
    /// Grow an opening book by deep search
    Book(book::Options),
    /// Fit the margins by which the search prunes
    Probcut(probcut::Options),
    /// Learn the policy of guided playouts from the built-in evaluation
    Policy(policy::Options),
    /// Learn the prior of the guided tree from the built-in evaluation
    Prior(prior::Options),
}

#[derive(clap::Args)]
struct SelfPlay {
    /// Games of self-play
    #[arg(long, default_value_t = 50_000, value_parser = value_parser!(u64).range(50..=1_000_000))]
    games: u64,
    /// Moves that self-play looks ahead
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(1..=20))]
    depth: u32,
    /// Empty squares from which self-play is perfect
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(4..=24))]
    exact: u8,
    /// The same seed and settings give the same result, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl SelfPlay {
    fn depth_for(&self, board: Board) -> u32 {
        if board.empty().len() <= self.exact.into() { MAX_DEPTH } else { self.depth }
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    match &options.subject {
        Subject::Evaluation(options) => evaluation::run(options),
        Subject::Book(options) => book::run(options),
        Subject::Probcut(options) => probcut::run(options),
        Subject::Policy(options) => policy::run(options),
        Subject::Prior(options) => prior::run(options),
    }
}

/// Each use of random numbers has its own stream, so that a resumed run draws the same ones.
/// They are not the engine's generator, so that tuning that cannot change what a seed teaches.
fn stream(seed: u64, number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ number).fork()
}

#[derive(Clone, Copy)]
enum Stage {
    Playing,
    Fitting,
    Matching,
}

#[derive(Clone, Copy)]
struct Generation<'a> {
    directory: &'a Path,
    seed: u64,
    number: u32,
}

impl Generation<'_> {
    fn rng(self, stage: Stage, item: u64) -> Rng {
        stream(self.seed, u64::from(self.number) << 40 | (stage as u64) << 32 | item)
    }

    fn path(self, kind: &str) -> PathBuf {
        self.directory.join(format!("{kind}-{:03}.bin", self.number))
    }

    fn progress(self, doing: &str, length: u64) -> ProgressBar {
        progress(format!("generation {}: {doing}", self.number), length)
    }
}

fn progress(doing: String, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

fn make_directory(path: &Path) -> anyhow::Result<&Path> {
    fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
    Ok(path)
}

fn load<T>(path: &Path, decode: impl Fn(&[u8]) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let read = || decode(&fs::read(path)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes beside `path` and then renames, so that an interrupted run leaves no half a file.
fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
