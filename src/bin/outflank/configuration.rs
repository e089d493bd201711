//! An engine's settings as one argument, such as `ms=100,threads=2` or `style=master,depth=12`.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use outflank::analysis::Limits;
use outflank::mcts::{Settings, Tuning};

const KEYS: &str = "playouts, ms, depth, book, style, kernel, leaf, exploration and threads";
const MAX_THREADS: u32 = 256;

#[derive(Clone, Copy, Debug)]
pub enum Configuration {
    MonteCarlo { settings: Settings, threads: u32 },
    Master { limits: Limits, threads: u32, book: bool },
}

impl Configuration {
    pub fn threads(&self) -> u32 {
        match *self {
            Self::MonteCarlo { threads, .. } | Self::Master { threads, .. } => threads,
        }
    }

    fn monte_carlo(pairs: &[(&str, &str)]) -> Result<Self> {
        let (mut settings, mut threads) = (Settings::default(), 1);
        for &(key, value) in pairs {
            match key {
                "playouts" => settings.playouts = Some(number(key, value)?),
                "ms" => settings.ms = Some(number(key, value)?),
                "style" => {
                    let style = value.parse().ok();
                    settings.style = style.context("style must be guided, classic or master")?;
                }
                "kernel" => settings.kernel = value.parse()?,
                "leaf" => settings.playouts_per_leaf = Some(number(key, value)?),
                "exploration" => settings.exploration = Some(number(key, value)?),
                "threads" => threads = number(key, value)?,
                "depth" | "book" => {
                    bail!("{key} is only for style=master; give playouts, ms or both")
                }
                "policy" => {
                    settings.tuning.playouts =
                        value.parse().ok().context("policy must be guided or classic")?
                }
                _ => tune(&mut settings.tuning, key, value)?,
            }
        }
        settings.check()?;
        Ok(Self::MonteCarlo { settings, threads })
    }

    fn master(pairs: &[(&str, &str)]) -> Result<Self> {
        let (mut limits, mut threads, mut book) = (Limits::default(), 1, true);
        for &(key, value) in pairs {
            match key {
                "ms" => limits.ms = Some(number(key, value)?),
                "depth" => limits.depth = Some(number(key, value)?),
                "style" => {}
                "threads" => threads = number(key, value)?,
                "book" => book = value.parse().ok().context("book must be true or false")?,
                "playouts" | "kernel" | "leaf" | "exploration" => {
                    bail!("{key} is not for style=master, which runs no playouts; give ms or depth")
                }
                _ => bail!("there is no key \"{key}\"; the keys are {KEYS}"),
            }
        }
        limits.check()?;
        Ok(Self::Master { limits, threads, book })
    }
}

fn tune(tuning: &mut Tuning, key: &str, value: &str) -> Result<()> {
    let names = tuning.numbers().map(|(name, _)| name).join(", ");
    let Some((_, constant)) = tuning.numbers().into_iter().find(|&(name, _)| name == key) else {
        bail!("there is no key \"{key}\"; the keys are {KEYS}, and for tuning policy, {names}");
    };
    *constant = number(key, value)?;
    ensure!((0.0..=1e6).contains(constant), "{key} must be from 0 to a million");
    Ok(())
}

fn number<T: FromStr>(key: &str, value: &str) -> Result<T> {
    value.parse().ok().with_context(|| format!("{key} cannot be \"{value}\""))
}

impl FromStr for Configuration {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut pairs = Vec::new();
        for pair in text.split(',') {
            let Some((key, value)) = pair.split_once('=') else {
                bail!("\"{pair}\" must be key=value, where the keys are {KEYS}");
            };
            pairs.push((key.trim(), value.trim()));
        }
        let configuration = match pairs.iter().rfind(|(key, _)| *key == "style") {
            Some((_, "master")) => Self::master(&pairs)?,
            _ => Self::monte_carlo(&pairs)?,
        };
        ensure!(
            (1..=MAX_THREADS).contains(&configuration.threads()),
            "threads must be from 1 to {MAX_THREADS}"
        );
        Ok(configuration)
    }
}
