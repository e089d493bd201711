//! A match's games as PGN, from which it can also be resumed.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use outflank::rules::{Game, Position, Side};

use super::referee::{Played, seat};
use super::standing::Standing;
use crate::text_file;

pub struct Record {
    file: File,
    /// Tag values, escaped.
    event: String,
    names: [String; 2],
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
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
        let record =
            Self { file, event: format!("Outflank match, seed {seed}"), names: names.map(escape) };
        let text = text_file::read(path)?;
        // Every game starts with this tag, and no escaped value can hold it.
        for game in text.split("[Event \"").filter(|game| !game.trim().is_empty()) {
            let played = record.read(&format!("[Event \"{game}"), openings).with_context(|| {
                format!(
                    "{} holds something other than games of this match. To resume, give the same \
                     players, seed and openings, and no fewer games; or save to another file",
                    path.display()
                )
            })?;
            standing.add(&played);
        }
        Ok(record)
    }

    fn name(&self, number: u32, side: Side) -> &str {
        &self.names[seat(number, side)]
    }

    pub fn add(&mut self, played: &Played) -> Result<()> {
        let Played { number, game, black_score, .. } = played;
        let result = format!("{black_score}-{}", 64 - black_score);
        let start = (game.start() != Position::OPENING).then(|| game.start().to_string());
        let tags = [
            ("Event", Some(&*self.event)),
            ("Round", Some(&(number + 1).to_string())),
            ("Black", Some(self.name(*number, Side::Black))),
            ("White", Some(self.name(*number, Side::White))),
            ("Result", Some(&result)),
            ("Termination", played.cut_short),
            ("FEN", start.as_deref()),
        ];
        let tags = tags.map(|(name, value)| value.map(|value| format!("[{name} \"{value}\"]\n")));
        let mut text: String = tags.into_iter().flatten().collect();
        for (turn, pair) in (1..).zip(game.squares().chunks(2)) {
            let squares: String = pair.iter().map(|square| format!(" {square}")).collect();
            text += &format!("{}{turn}.{squares}", if turn % 6 == 1 { "\n" } else { " " });
        }
        // One write, so that an interrupted match leaves whole games.
        self.file.write_all(format!("{text} {result}\n\n").as_bytes()).context("cannot save a game")
    }

    /// A game as [`add`](Self::add) wrote it, if it belongs to this match.
    fn read(&self, text: &str, openings: &[Game]) -> Option<Played> {
        fn tag(line: &str) -> Option<(&str, &str)> {
            line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")
        }
        let tags: HashMap<_, _> = text.lines().filter_map(tag).collect();
        let moves: Vec<_> = text.lines().filter(|line| tag(line).is_none()).collect();
        let game: Game =
            format!("{} {}", tags.get("FEN").unwrap_or(&""), moves.join(" ")).parse().ok()?;
        let number = tags.get("Round")?.parse::<u32>().ok()?.checked_sub(1)?;
        let black_score = tags.get("Result")?.split_once('-')?.0.parse().ok()?;
        let opening = &openings[number as usize / 2 % openings.len()];
        let belongs = *tags.get("Event")? == self.event
            && *tags.get("Black")? == self.name(number, Side::Black)
            && *tags.get("White")? == self.name(number, Side::White)
            && game.start() == opening.start()
            && game.squares().starts_with(opening.squares());
        let efforts = Default::default();
        belongs.then_some(Played { number, game, black_score, cut_short: None, efforts })
    }
}
