//! `outflank train`: generations of self-play, which teach the patterns or the playouts' policy.

mod patterns;
mod policy;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::value_parser;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The settings of `outflank train`.
#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights are kept; a run carries on from what it finds there
    directory: PathBuf,
    /// Learn the policy of guided playouts, from the built-in patterns, and not new patterns
    #[arg(long, conflicts_with = "pairs")]
    policy: bool,
    /// Stop once this many generations exist
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=999))]
    generations: u32,
    /// Games of self-play in each generation; with --policy, in all
    #[arg(long, default_value_t = 50_000, value_parser = value_parser!(u64).range(50..=1_000_000))]
    games: u64,
    /// Moves that self-play looks ahead
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(1..=12))]
    depth: u32,
    /// Empty squares from which self-play is perfect
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(4..=20))]
    exact: u8,
    /// Openings in the match against the generation before, each played from both sides
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(2..=1_000_000))]
    pairs: u64,
    /// The same seed and settings give the same weights, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Each use of random numbers has its own stream, so that a resumed run draws the same ones.
/// They are not the engine's generator, so that tuning that cannot change what a seed teaches.
#[derive(Clone, Copy)]
enum Stage {
    Playing,
    Fitting,
    Matching,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let directory = &options.directory;
    fs::create_dir_all(directory)
        .with_context(|| format!("cannot make {}", directory.display()))?;
    if options.policy { policy::run(options) } else { patterns::run(options) }
}

#[derive(Clone, Copy)]
struct Generation<'a> {
    options: &'a Options,
    number: u32,
}

impl Generation<'_> {
    fn rng(self, stage: Stage, item: u64) -> Rng {
        let stream = u64::from(self.number) << 40 | (stage as u64) << 32 | item;
        Rng::with_seed(Rng::with_seed(self.options.seed).u64(..) ^ stream).fork()
    }

    fn path(self, kind: &str) -> PathBuf {
        self.options.directory.join(format!("{kind}-{:03}.bin", self.number))
    }

    fn progress(self, doing: &str, length: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
        ProgressBar::new(length)
            .with_style(style.expect("the template is valid"))
            .with_message(format!("generation {}: {doing}", self.number))
            .with_finish(ProgressFinish::AndClear)
    }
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
