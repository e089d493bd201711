//! Reads users' files, of which `-` is standard input, and other programs' commands.

use std::fs::{self, File};
use std::io::{self, BufRead, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use outflank::record::{
    MAX_BYTES, Names, Records, declared_encoding, is_wthor, read_text, read_wthor, unquoted,
};

const MAX_LINE_KB: usize = 64;

/// The next line from another program, trimmed, or `None` at the end.
pub fn line(source: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = source.take(MAX_LINE_KB as u64 * 1024).read_until(b'\n', &mut bytes)?;
    ensure!(length < MAX_LINE_KB * 1024, "a line may be at most {MAX_LINE_KB} KB long");
    Ok((length > 0).then(|| UTF_8.decode(&bytes).0.trim().into()))
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call the file in a message.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "the input".into() } else { path.display().to_string() }
}

/// Gives `take` the games of a file in any format. Text is UTF-8, unless a byte-order mark or
/// SGF's `CA` says otherwise.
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
    Ok(if is_wthor(&bytes) {
        take(read_wthor(&bytes, &names_beside(path)))
    } else {
        let declared = declared_encoding(&bytes).and_then(|it| Encoding::for_label(it.as_bytes()));
        take(read_text(&unquoted(&declared.unwrap_or(UTF_8).decode(&bytes).0)))
    })
}

/// The names in WTHOR's two name files, if they are in the same folder as the games.
pub fn names_beside(path: &Path) -> Names {
    let mut names = Names::default();
    let files = ["WTHOR.JOU", "WTHOR.TRN", "wthor.jou", "wthor.trn"];
    for file in files.into_iter().filter(|_| !is_standard_input(path)) {
        names.add(&fs::read(path.with_file_name(file)).unwrap_or_default());
    }
    names
}
