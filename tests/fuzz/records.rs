//! Any bytes as a file of games: WTHOR's, or text in any encoding and format.

#![no_main]

use libfuzzer_sys::fuzz_target;
use outflank::encoding::decode;
use outflank::record::{
    Cursor, Format, Names, Notes, Record, Records, Tag, Tree, corrections, is_wthor, read_span,
    read_text, read_wthor, unquoted, warnings_of, write,
};

/// Writing is the slow part, and a file's later games are like its first.
const MOST_WRITTEN: usize = 3;
/// A correction reads its text hundreds of times.
const MOST_CORRECTED_BYTES: usize = 100;

fuzz_target!(|bytes: &[u8]| {
    if is_wthor(bytes) {
        let mut names = Names::default();
        names.add(bytes);
        for width in [20, 26] {
            assert!(names.add(&names_file(bytes, width)));
        }
        check(read_wthor(bytes, &names), bytes.len(), "");
    } else {
        let decoded = decode(bytes).text;
        let text = unquoted(&decoded);
        check(read_text(&text), text.len(), &text);
        if text.len() <= MOST_CORRECTED_BYTES {
            corrections(&text).iter().take(1).for_each(|found| check_writing(&found.record));
        }
    }
});

/// The same bytes as the names of players or of tournaments, so that games have any names.
fn names_file(bytes: &[u8], width: usize) -> Vec<u8> {
    let count = (bytes.len() / width).min(254);
    let mut file = vec![0; 16];
    file[8] = count as u8 + 1;
    file.extend(&bytes[..count * width]);
    file.extend(b"x".repeat(width));
    file
}

fn check(records: Records, length: usize, text: &str) {
    let mut count = 0;
    for read in records {
        count += 1;
        assert!(count <= length.max(1), "more items than bytes");
        for (_, warning) in warnings_of(&read) {
            assert!(warning.to_string().len() < 1000, "{warning}");
        }
        let record = read.map(Some).unwrap_or_else(|problem| {
            let message = problem.to_string();
            assert!(message.len() < 1000 && !message.contains(['\n', '\r']), "{message}");
            problem.partial.map(|partial| *partial)
        });
        if let Some(record) = record.filter(|_| count <= MOST_WRITTEN) {
            assert!(record.tree.game().squares().starts_with(record.game.squares()));
            check_span(&record, text);
            check_writing(&record);
        }
    }
    assert!(count > 0, "neither a game nor a problem");
}

/// The page keeps only the spans of an archive's games, and reads each again when it is opened.
fn check_span(record: &Record, text: &str) {
    if let Some(span) = record.span.clone() {
        assert!(only_game(read_span(&text[span.clone()]), &text[span]).tree == record.tree);
    }
}

fn check_writing(Record { tree, details, .. }: &Record) {
    for format in [Format::Pgn, Format::Sgf, Format::Ggf, Format::Transcript, Format::Board] {
        let written = write(tree, details, format);
        let text = &written.text;
        let again = only_game(read_text(&unquoted(&decode(text.as_bytes()).text)), text);
        if format == Format::Board {
            assert_eq!(again.game.start(), tree.game().position().after_forced_pass());
            continue;
        }
        assert_eq!(again.tree.game(), tree.game(), "{text}");
        if written.omitted.is_empty() {
            assert_eq!(contents(&again.tree, again.tree.root()), contents(tree, tree.root()));
            assert_eq!(comparable(&again.details.tags), comparable(&details.tags), "{text}");
            assert_eq!(&write(&again.tree, &again.details, format).text, text);
        }
    }
}

/// Every move from a place on, with what is said of it.
fn contents(tree: &Tree, at: Cursor) -> String {
    let Notes { comment, mark, tags } = tree.notes(at);
    let lines = tree.children(at).map(|(square, to)| format!("({square}{})", contents(tree, to)));
    format!("{comment:?}{mark:?}{:?}{}", comparable(tags), lines.collect::<String>())
}

/// A format may reorder tags, put `_` for a letter of a name, and add `_2` to a repeated name.
fn comparable(tags: &[Tag]) -> Vec<(String, &str)> {
    let bare = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let mut tags: Vec<_> = tags.iter().map(|(name, value)| (bare(name), &**value)).collect();
    tags.sort();
    tags
}

fn only_game(records: Records, text: &str) -> Record {
    let mut games: Vec<_> =
        records.map(|read| read.unwrap_or_else(|problem| panic!("{problem}\n{text}"))).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}
