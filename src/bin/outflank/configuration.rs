//! An engine's settings as one argument, such as `ms=100,threads=2`.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use outflank::mcts::Settings;

const KEYS: &str = "playouts, ms, style, kernel, leaf, exploration and threads";
const MAX_THREADS: u32 = 256;

#[derive(Clone, Copy, Debug)]
pub struct Configuration {
    pub settings: Settings,
    pub threads: u32,
}

fn number<T: FromStr>(key: &str, value: &str) -> Result<T> {
    value.parse().ok().with_context(|| format!("{key} cannot be \"{value}\""))
}

impl FromStr for Configuration {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut settings, mut threads) = (Settings::default(), 1);
        for pair in text.split(',') {
            let Some((key, value)) = pair.split_once('=') else {
                bail!("\"{pair}\" must be key=value, where the keys are {KEYS}");
            };
            match (key.trim(), value.trim()) {
                (key @ "playouts", value) => settings.playouts = Some(number(key, value)?),
                (key @ "ms", value) => settings.ms = Some(number(key, value)?),
                ("style", value) => settings.style = value.parse()?,
                ("kernel", value) => settings.kernel = value.parse()?,
                (key @ "leaf", value) => settings.playouts_per_leaf = Some(number(key, value)?),
                (key @ "exploration", value) => settings.exploration = Some(number(key, value)?),
                (key @ "threads", value) => threads = number(key, value)?,
                (key, _) => bail!("there is no key \"{key}\"; the keys are {KEYS}"),
            }
        }
        ensure!((1..=MAX_THREADS).contains(&threads), "threads must be from 1 to {MAX_THREADS}");
        settings.check()?;
        Ok(Self { settings, threads })
    }
}
