//! Reads users' files, of which `-` is standard input, and other programs' commands.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use outflank::encoding::{Decoded, decode};
use outflank::record::{
    Fault, MAX_BYTES, Names, Problem, Records, Warning, is_wthor, read_text, read_wthor, unquoted,
    warnings_of,
};

const MAX_LINE_KB: usize = 64;

/// The warnings after these are only counted, as every game of a file may have the same.
const MOST_WARNINGS: usize = 100;

/// The next line from another program, trimmed, or `None` at the end.
pub fn line(source: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = source.take(MAX_LINE_KB as u64 * 1024).read_until(b'\n', &mut bytes)?;
    ensure!(length < MAX_LINE_KB * 1024, "a line may be at most {MAX_LINE_KB} KB long");
    Ok((length > 0).then(|| encoding_rs::UTF_8.decode(&bytes).0.trim().into()))
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call the file in a message.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "the input".into() } else { path.display().to_string() }
}

/// Gives `take` the games of a file in any format. It warns of whatever had to be changed or
/// guessed to read them.
pub fn games<T>(path: &Path, take: impl FnOnce(Records) -> T) -> Result<T> {
    let mut bytes = Vec::new();
    let mut fill =
        |source: &mut dyn Read| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let filled = if is_standard_input(path) {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    filled.with_context(|| format!("cannot read {}", name(path)))?;
    ensure!(bytes.len() <= MAX_BYTES, "{} is over the limit of {} MB", name(path), MAX_BYTES >> 20);
    if is_wthor(&bytes) {
        return Ok(take(read_wthor(&bytes, &names_beside(path).0)));
    }
    let Decoded { text, guessed, has_bad_bytes } = decode(&bytes);
    let text = unquoted(&text);
    let mut records = read_text(&text).peekable();
    if !matches!(records.peek(), Some(Err(Problem { fault: Fault::Binary, .. }))) {
        let guess = guessed.map(|name| Warning::GuessedEncoding { encoding: name.into() });
        for warning in guess.into_iter().chain(has_bad_bytes.then_some(Warning::BadBytes)) {
            eprintln!("warning: {warning}");
        }
    }
    let mut count = 0;
    let taken = take(Box::new(records.inspect(|read| {
        for (place, warning) in warnings_of(read) {
            count += 1;
            if count <= MOST_WARNINGS {
                eprintln!("warning: {place}{warning}");
            }
        }
    })));
    if count > MOST_WARNINGS {
        eprintln!("warning: there are {} more warnings", count - MOST_WARNINGS);
    }
    Ok(taken)
}

/// The names in the `.jou` and `.trn` files in the same folder as the games, and those of these
/// files that are damaged.
pub fn names_beside(path: &Path) -> (Names, Vec<PathBuf>) {
    let folder = fs::read_dir(path.with_file_name(".")).ok().filter(|_| !is_standard_input(path));
    let holds_names = |entry: &DirEntry| {
        let extension = entry.path().extension().map(OsStr::to_ascii_lowercase);
        extension.is_some_and(|it| it == "jou" || it == "trn")
    };
    let entries = folder.into_iter().flatten().flatten().filter(holds_names);
    let sized = entries.filter_map(|it| Some((fs::metadata(it.path()).ok()?.len(), it.path())));
    let mut files: Vec<_> = sized.filter(|(size, _)| *size <= MAX_BYTES as u64).collect();
    // WTHOR's lists only ever grow, so the longest is the latest, and is taken last.
    files.sort();
    let mut names = Names::default();
    files.retain(|(_, file)| !names.add(&fs::read(file).unwrap_or_default()));
    (names, files.into_iter().map(|(_, file)| file).collect())
}
