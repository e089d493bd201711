//! Writes SGF, which holds all of a game, and GGF, which holds its main line.

use super::properties::RESERVED;
use super::read::starts_game;
use super::set_up::check_type;
use super::{ANY_TAG, GAME_TAGS, MARKS, MOVE_FIELDS};
use crate::record::details::{is_placeholder, writable_name};
use crate::record::escape::{Escape, escape};
use crate::record::result::{from_margin, to_ggf, to_sgf};
use crate::record::tree::{Cursor, Tag, Tree};
use crate::record::{Details, Omission};
use crate::rules::{Position, Side, Squares};

const PLIES_A_LINE: usize = 10;

/// GGF's properties for the game, with the tags that they hold.
const GGF_NAMED: [(&str, &str); 4] =
    [("PC", "Event"), ("DT", "Date"), ("PB", "Black"), ("PW", "White")];

fn colour(side: Side) -> &'static str {
    if side == Side::Black { "B" } else { "W" }
}

/// With no name, adds a value to the property before.
fn property(out: &mut String, name: &str, value: &str) {
    escaped_property(out, name, value, Escape::Backslash);
}

/// GGF has no backslash to protect a bracket.
fn ggf_property(out: &mut String, name: &str, value: &str) {
    escaped_property(out, name, value, Escape::Number);
}

fn escaped_property(out: &mut String, name: &str, value: &str, bracket: Escape) {
    let is_known = name == "RE" || GAME_TAGS.iter().any(|tag| tag.0 == name);
    out.extend([name, "["]);
    escape(out, value, |letter, at| match letter {
        '\\' | ']' => bracket,
        '\n' if name != "C" => Escape::Number,
        '(' if starts_game(&value[at..]) => Escape::Number,
        _ if at == 0 && is_known && is_placeholder(value) => Escape::Number,
        _ => Escape::Plain,
    });
    out.push(']');
}

/// Whether a property of this name is read back as a tag of the same name.
fn is_free(name: &str) -> bool {
    (1..=2).contains(&name.len())
        && name.bytes().all(|letter| letter.is_ascii_uppercase())
        && !RESERVED.contains(&name)
        && !GAME_TAGS.iter().any(|tag| tag.0 == name)
        && !MARKS.iter().any(|mark| mark.1 == name)
}

/// A node may have a property only once, so the tags that SGF has no name for come last, together.
fn write_tags(out: &mut String, tags: &[Tag], names: &[(&str, &str)]) {
    let (mut previous, mut unnamed) = ("", Vec::new());
    for (name, value) in tags {
        match names.iter().find(|known| known.1 == name) {
            Some(known) => property(out, known.0, value),
            None if is_free(name) => property(out, if name == previous { "" } else { name }, value),
            None => {
                unnamed.push(format!("{}:{value}", writable_name(name)));
                continue;
            }
        }
        previous = name;
    }
    write_list(out, ANY_TAG, unnamed);
}

fn write_list(out: &mut String, name: &str, values: impl IntoIterator<Item = String>) {
    for (index, value) in values.into_iter().enumerate() {
        property(out, if index == 0 { name } else { "" }, &value);
    }
}

pub fn write_sgf(tree: &Tree, details: &Details, result: &str) -> String {
    let mut out = String::from("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
    let (margin, mut tags) = (to_sgf(result), details.tags.clone());
    if !result.is_empty() {
        property(&mut out, "RE", &margin);
    }
    if from_margin(&margin) != result {
        tags.push(("Result".into(), result.into()));
    }
    write_tags(&mut out, &tags, &GAME_TAGS);
    write_start(&mut out, tree.root().position);
    write_comment(&mut out, tree, tree.root());
    write_lines(&mut out, tree, tree.root());
    out + ")"
}

/// The usual four discs are named too, as some programs start from an empty board.
fn write_start(out: &mut String, start: Position) {
    let (board, usual) = (start.seen_by(Side::Black), Position::OPENING.board);
    let emptied = (usual.own | usual.other) & board.empty().0;
    for (name, squares) in [("AB", board.own), ("AW", board.other), ("AE", emptied)] {
        write_list(out, name, Squares(squares).map(|square| square.name().into()));
    }
    property(out, "PL", colour(start.side));
}

fn write_comment(out: &mut String, tree: &Tree, at: Cursor) {
    if !tree.notes(at).comment.is_empty() {
        property(out, "C", &tree.notes(at).comment);
    }
}

fn write_lines(out: &mut String, tree: &Tree, from: Cursor) {
    let branches = tree.children(from).nth(1).is_some();
    for (square, reached) in tree.children(from) {
        if branches || from.ply.is_multiple_of(PLIES_A_LINE) {
            *out += if branches { "\n(" } else { "\n" };
        }
        // Edax reads a square only as a letter and a digit, and stops at a pass.
        out.extend([";", colour(reached.mover()), "[", square.name(), "]"]);
        let notes = tree.notes(reached);
        if let Some((_, name, value)) = MARKS.iter().find(|mark| Some(mark.0) == notes.mark) {
            property(out, name, value);
        }
        write_tags(out, &notes.tags, &[]);
        write_comment(out, tree, reached);
        write_lines(out, tree, reached);
        out.extend(branches.then_some(')'));
    }
}

/// Adds to `omitted` the tags or the result, if GGF cannot hold them all.
pub fn write_ggf(
    tree: &Tree,
    details: &Details,
    result: &str,
    omitted: &mut Vec<Omission>,
) -> String {
    let mut out = String::from("(;GM[Othello]");
    let margin = to_ggf(result, tree.game().position());
    let mut tags_left =
        details.tags.len() + tree.all_notes().map(|notes| notes.tags.len()).sum::<usize>();
    let named = GGF_NAMED.map(|(name, tag)| (name, details.get(tag)));
    tags_left -= named.iter().filter(|(_, value)| !value.is_empty()).count();
    for (name, value) in named.into_iter().chain([("RE", &*margin)]) {
        if value.is_empty() {
            out.extend([name, "[?]"])
        } else {
            ggf_property(&mut out, name, value)
        }
    }
    // An escape's number would be taken for the board's size.
    let is_plain =
        |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
    let game_type =
        Some(details.get("TY")).filter(|name| is_plain(name) && check_type(name).is_ok());
    tags_left -= usize::from(game_type.is_some());
    ggf_property(&mut out, "TY", game_type.unwrap_or("8"));
    // Ratings, clocks and komi keep their own names. NBoard fails on a komi without the moves that
    // set it, and on words where it expects a number.
    let has_komi = !details.get("KB").is_empty() && !details.get("KW").is_empty();
    let fits = |(name, value): &&Tag| match &**name {
        "RB" | "RW" | "TI" | "TB" | "TW" => value.chars().all(|c| "0123456789.:/,nN".contains(c)),
        name => has_komi && ["KM", "KB", "KW"].contains(&name),
    };
    for (name, value) in details.tags.iter().filter(fits) {
        ggf_property(&mut out, name, value);
        tags_left -= 1;
    }

    out += "BO[8";
    let start = tree.root().position;
    for (index, cell) in start.cells().chars().chain([start.side.letter()]).enumerate() {
        out.extend((index % 8 == 0).then_some(' '));
        out.push(if cell == 'X' { '*' } else { cell });
    }
    out += "]";
    let mut turn = start.side;
    for (square, reached) in tree.main_line() {
        if reached.mover() != turn {
            out.extend([colour(turn), "[PA]"]);
        }
        let fields = MOVE_FIELDS.map(|name| number_in(&tree.notes(reached).tags, name));
        tags_left -= fields.iter().filter(|field| !field.is_empty()).count();
        let value = format!("{square}/{}", fields.join("/"));
        out.extend([colour(reached.mover()), "[", value.trim_end_matches('/'), "]"]);
        turn = reached.position.side;
    }
    omitted.extend((tags_left > 0).then_some(Omission::Tags));
    omitted.extend((from_margin(&margin) != result).then_some(Omission::Result));
    out + ";)"
}

/// The value of a tag, if it is a number or a time; otherwise empty.
fn number_in<'a>(tags: &'a [Tag], name: &str) -> &'a str {
    let is_number = |value: &str| value.chars().all(|c| c.is_ascii_digit() || "+-.:".contains(c));
    tags.iter().find(|tag| tag.0 == name && is_number(&tag.1)).map_or("", |tag| &tag.1)
}
