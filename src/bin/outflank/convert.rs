//! `outflank convert`: a file's games in another format.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use outflank::record::{Format, separator, write};

use crate::{input, report};

#[derive(clap::Args)]
pub struct Options {
    /// Transcripts, boards, OBF, PGN, GGF, SGF, WTHOR, CSV or JSON (- for standard input)
    file: PathBuf,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
}

/// Writes each game that can be read, and warns of what the format has no place for.
pub fn run(&Options { ref file, to }: &Options) -> Result<()> {
    let mut omitted = BTreeMap::<_, usize>::new();
    let (mut before, mut is_wthor) = (None, false);
    let outcome = report::each_game(file, |record, output| {
        let written = write(&record.tree, &record.details, to);
        // The game before has ended its own line.
        let gap = before.as_ref().map_or("", |game| &separator(game, &written.text, to)[1..]);
        writeln!(output, "{gap}{}", written.text)?;
        written.omitted.into_iter().for_each(|part| *omitted.entry(part).or_default() += 1);
        // Every other format is text, and has lines.
        is_wthor = record.place.line.is_none();
        let problem = record.problem();
        before = Some(record.game);
        Ok(problem)
    });
    if is_wthor {
        let (names, damaged) = input::names_beside(file);
        for file in damaged {
            eprintln!("warning: {} is damaged, so its names were not used", file.display());
        }
        for missing in names.missing() {
            eprintln!("warning: names are missing; put {missing} in the folder of the .wtb file");
        }
    }
    for (part, games) in omitted {
        let (part, plural) = (part.name(), if games == 1 { "" } else { "s" });
        eprintln!(
            "warning: this format cannot hold the {part} of {games} game{plural}; pgn and sgf can"
        );
    }
    outcome
}
