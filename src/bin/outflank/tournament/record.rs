//! A match's games as PGN, from which it can also be resumed.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use outflank::record::{self, Details, Format, one_line};
use outflank::rules::{Game, Side};

use super::referee::{Played, seat};
use super::standing::Standing;
use crate::input;

pub struct Record {
    file: File,
    event: String,
    names: [String; 2],
}

impl Record {
    /// Opens the file for adding games, and enters those that it holds in `standing`.
    pub fn open(
        path: &Path,
        names: [&str; 2],
        seed: u64,
        openings: &[Game],
        standing: &mut Standing,
    ) -> Result<Self> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(|| format!("cannot write to {}", path.display()))?;
        let record = Self {
            file,
            event: format!("Outflank match, seed {seed}"),
            names: names.map(one_line),
        };
        if record.file.metadata()?.len() == 0 {
            return Ok(record);
        }
        let resumed = input::games(path, |mut games| {
            games.try_for_each(|saved| {
                record.recognise(saved.ok()?, openings).map(|played| standing.add(&played))
            })
        })?;
        resumed.with_context(|| {
            format!(
                "{} holds something other than games of this match. To resume, give the same \
                 players, seed and openings, and no fewer games; or save to another file",
                path.display()
            )
        })?;
        Ok(record)
    }

    /// The tags that mark a game as this match's.
    fn details(&self, number: u32) -> Details {
        let name = |side| self.names[seat(number, side)].clone();
        let tags = [
            ("Event", self.event.clone()),
            ("Round", (number + 1).to_string()),
            ("Black", name(Side::Black)),
            ("White", name(Side::White)),
        ];
        Details::new(tags, String::new())
    }

    pub fn add(&mut self, played: &Played) -> Result<()> {
        let mut details = self.details(played.number);
        details.result = format!("{}-{}", played.black_score, 64 - played.black_score);
        details.add("Termination", played.cut_short.unwrap_or_default().into());
        let text = record::write(&(&played.game).into(), &details, Format::Pgn).text + "\n\n";
        // One write, so that an interrupted match leaves whole games.
        self.file.write_all(text.as_bytes()).context("cannot save a game")
    }

    /// A game as [`add`](Self::add) wrote it, if it belongs to this match.
    fn recognise(&self, saved: record::Record, openings: &[Game]) -> Option<Played> {
        let record::Record { game, details, .. } = saved;
        let number = details.get("Round").parse::<u32>().ok()?.checked_sub(1)?;
        let black_score = details.result.split_once('-')?.0.parse().ok()?;
        let opening = &openings[number as usize / 2 % openings.len()];
        let belongs = self.details(number).tags.iter().all(|tag| details.tags.contains(tag))
            && game.start() == opening.start()
            && game.squares().starts_with(opening.squares());
        let usages = Default::default();
        belongs.then_some(Played { number, game, black_score, cut_short: None, usages })
    }
}
