//! `outflank show`: where each game in a file ends.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use outflank::record::Records;

use crate::input;

/// The problems after these are only counted, as a file of something else has one a line.
const MOST_TOLD: usize = 1000;

/// Prints a line for each game. A bad one is reported, and the others still print.
pub fn run(path: &Path) -> Result<()> {
    let problems = match input::games(path, print)? {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
        printed => printed?,
    };
    let plural = if problems == 1 { "" } else { "s" };
    ensure!(problems == 0, "{} has {problems} problem{plural}", input::name(path));
    Ok(())
}

/// Returns the count of problems.
fn print(records: Records) -> io::Result<usize> {
    let (mut output, mut problems) = (BufWriter::new(io::stdout().lock()), 0);
    for record in records {
        match record {
            Ok(record) => {
                let position = record.game.position().after_forced_pass();
                let side = if position.board.is_over() { '-' } else { position.side.letter() };
                let [black, white] = position.score();
                writeln!(output, "{} {side} {black}-{white}", position.cells())?;
            }
            Err(problem) => {
                problems += 1;
                if problems <= MOST_TOLD {
                    output.flush()?;
                    eprintln!("error: {problem}");
                }
            }
        }
    }
    output.flush()?;
    Ok(problems)
}
