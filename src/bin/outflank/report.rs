//! Prints something for each game in a file. A bad one is reported, and the others still print.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use outflank::record::{Problem, Record};

use crate::input;

/// The problems after these are only counted, as a file of something else has one a line.
const MOST_TOLD: usize = 1000;

/// Fails if there was any problem, be it the reader's or one that `print` returns.
pub fn each_game(
    path: &Path,
    mut print: impl FnMut(Record, &mut BufWriter<StdoutLock>) -> io::Result<Option<Problem>>,
) -> Result<()> {
    let (mut output, mut problems) = (BufWriter::new(io::stdout().lock()), 0);
    let printed = input::games(path, |records| {
        for record in records {
            let problem = match record {
                Ok(record) => print(record, &mut output)?,
                Err(problem) => Some(problem),
            };
            problems += usize::from(problem.is_some());
            if let Some(problem) = problem.filter(|_| problems <= MOST_TOLD) {
                output.flush()?;
                eprintln!("error: {problem}");
            }
        }
        output.flush()
    })?;
    match printed {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
        printed => printed?,
    }
    let plural = if problems == 1 { "" } else { "s" };
    ensure!(problems == 0, "{} has {problems} problem{plural}", input::name(path));
    Ok(())
}
