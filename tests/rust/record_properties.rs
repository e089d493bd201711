//! What holds for any game and for any bytes.

use std::slice;

use outflank::record::{
    Details, Format, Mark, Names, Notes, Omission, Record, Tag, Tree, is_wthor, read_span,
    read_text, read_wthor, separator, write,
};
use outflank::rules::{Game, Move, Position, Side};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::record::wthor;
use crate::reference;

const FORMATS: [Format; 5] =
    [Format::Transcript, Format::Board, Format::Pgn, Format::Sgf, Format::Ggf];

/// Pieces of every syntax.
const MARKS: &[&str] = &[
    "&#125;",
    "&#",
    "[%clk 1]",
    "[%",
    "%",
    "!",
    "?",
    ".",
    "C[",
    "TAG[",
    ":",
    "\t",
    "\0",
    "”",
    "\u{3000}",
    "\u{feff}",
    "😀",
    "(;",
    "(",
    ")",
    ";",
    "[",
    "]",
    "{",
    "}",
    "\\",
    "\"",
    "\n",
    "\r",
    " ",
    "GM[2]",
    "B[f5]",
    "AB[",
    "BO[8 ",
    "[Event \"",
    "\"]",
    "f5",
    "d6",
    "1.",
    "2",
    "34-30",
    "--------",
    "X",
    "pass",
    "é",
    "#",
    "$",
    "{\"moves\":",
    "[\"",
    ",",
    "id,moves\n",
    "> ",
    "www.a/?moves=",
    "Black: ",
    " - ",
    "c",
    "●",
    "③",
    "//",
    "=",
    "White ",
    "[37,43,",
    "a b c d e f g h\n",
    "○",
    "1 - - 2 O X . . .\n",
    "8/8/8/3pP3/3Pp3/8/8/8 b",
];

pub fn games() -> impl Strategy<Value = Game> {
    let side = select(&[Side::Black, Side::White][..]);
    let set_up = (reference::boards(), side).prop_map(|(board, side)| Position { board, side });
    (prop_oneof![Just(Position::OPENING), set_up], vec(any::<Index>(), 0..90)).prop_map(
        |(start, picks)| {
            let mut game = Game::new(start);
            for pick in picks {
                let legal: Vec<_> = game.position().after_forced_pass().board.legal().collect();
                if !legal.is_empty() {
                    game.play(Move::Place(*pick.get(&legal))).unwrap();
                }
            }
            game
        },
    )
}

fn soup(most: usize) -> impl Strategy<Value = String> {
    vec(select(MARKS), 0..most).prop_map(|marks| marks.concat())
}

fn texts() -> impl Strategy<Value = String> {
    prop_oneof![2 => soup(8), 1 => vec(any::<char>(), 0..6).prop_map(String::from_iter)]
}

/// Tags in the order that SGF keeps: those that it has names for, and then the others.
fn tags(names: &'static [&str]) -> impl Strategy<Value = Vec<Tag>> {
    (subsequence(names, 0..=names.len().min(4)), vec(texts(), 4)).prop_map(|(names, values)| {
        names.into_iter().map(String::from).zip(values).filter(|tag| !tag.1.is_empty()).collect()
    })
}

fn details() -> impl Strategy<Value = Details> {
    let results = ["34-30", "0-64", "32-32", "13-0", "1-0", "1/2-1/2", "B+R", "+64.00:t", "0", "?"];
    let result = prop_oneof![select(results.to_vec()).prop_map(String::from), texts()];
    let tags = tags(&["White", "Event", "Title", "KM", "Black", "Opening", "PB", "B", "開局"]);
    (tags, result).prop_map(|(tags, result)| Details { tags, result })
}

fn notes() -> impl Strategy<Value = Notes> {
    let nag = option::of(select(&["14", "2", "x"][..]).prop_map(|n| ("nag".into(), n.into())));
    let (mark, tags) = (option::of(select(&Mark::ALL[..])), tags(&["eval", "Black", "C"]));
    (texts(), mark, nag, tags).prop_map(|(comment, mark, nag, tags)| Notes {
        comment,
        mark,
        tags: nag.into_iter().chain(tags).collect(),
    })
}

/// A game, with short lines that branch off anywhere and end in notes.
fn trees() -> impl Strategy<Value = Tree> {
    let branches = vec((any::<Index>(), vec(any::<Index>(), 0..4), notes()), 0..8);
    (games(), texts(), branches).prop_map(|(game, comment, branches)| {
        let mut tree = Tree::from(&game);
        let mut places: Vec<_> = tree.main_line().map(|(_, at)| at).chain([tree.root()]).collect();
        for (from, picks, notes) in branches {
            let mut at = *from.get(&places);
            for pick in picks {
                let legal: Vec<_> = at.position.after_forced_pass().board.legal().collect();
                if !legal.is_empty() {
                    at = tree.play(at, *pick.get(&legal)).unwrap();
                    places.extend([at; 8]);
                }
            }
            *tree.notes_mut(at) = notes;
        }
        *tree.notes_mut(tree.root()) = Notes { comment, ..Notes::default() };
        tree
    })
}

/// The games in one file, read back.
fn through(format: Format, trees: &[Tree], details: &Details) -> Vec<Record> {
    let mut file = String::new();
    for (index, tree) in trees.iter().enumerate() {
        let text = write(tree, details, format).text;
        file.extend(index.checked_sub(1).map(|last| separator(&trees[last].game(), &text, format)));
        file += &text;
    }
    let records: Vec<_> = read_text(&file).map(|read| read.expect(&file)).collect();
    assert_eq!(records.len(), trees.len(), "{file}");
    for record in &records {
        assert_eq!(record.bad_variation, None);
        if let Some(span) = record.span.clone() {
            let again: Vec<_> = read_span(&file[span]).map(Result::unwrap).collect();
            assert!(again.len() == 1 && again[0].tree == record.tree, "{file}");
        }
    }
    records
}

/// A finished game with no recorded result is written with its score.
fn with_result(details: &Details, tree: &Tree) -> Details {
    let (end, mut details) = (tree.game().position(), details.clone());
    if details.result.is_empty() && end.board.is_over() {
        details.result = end.score().map(|discs| discs.to_string()).join("-");
    }
    details
}

/// Reads to the end, which must come: every item takes at least a byte of the file.
fn read_all(bytes: &[u8]) {
    let (text, mut names) = (String::from_utf8_lossy(bytes), Names::default());
    names.add(bytes);
    let records = if is_wthor(bytes) { read_wthor(bytes, &names) } else { read_text(&text) };
    let mut count = 0;
    for record in records {
        count += 1;
        assert!(count <= bytes.len().max(1));
        match record {
            Ok(Record { game, tree, details, .. }) => {
                assert_eq!(game.history().count(), game.squares().len());
                assert!(tree.game().squares().starts_with(game.squares()));
                for format in [Format::Pgn, Format::Sgf] {
                    let again = through(format, slice::from_ref(&tree), &details);
                    assert_eq!(again[0].tree.move_count(), tree.move_count());
                }
            }
            Err(problem) => assert!(problem.to_string().len() < 450, "{problem}"),
        }
    }
    assert!(count > 0);
}

proptest! {
    #![proptest_config(reference::seeded(500))]

    #[test]
    fn pgn_and_sgf_hold_everything(trees in vec(trees(), 1..3), details in details()) {
        for format in [Format::Pgn, Format::Sgf] {
            for (record, tree) in through(format, &trees, &details).iter().zip(&trees) {
                prop_assert!(&record.tree == tree, "{}", write(tree, &details, format).text);
                prop_assert_eq!(&record.game, &tree.game());
                prop_assert_eq!(&record.details, &with_result(&details, tree));
            }
        }
    }

    #[test]
    fn other_formats_name_just_what_they_lose(trees in vec(trees(), 1..4), details in details()) {
        for format in [Format::Ggf, Format::Transcript, Format::Board] {
            for (record, tree) in through(format, &trees, &details).iter().zip(&trees) {
                if format == Format::Board {
                    prop_assert_eq!(record.game.start(), tree.game().position().after_forced_pass());
                } else {
                    prop_assert_eq!(&record.game, &tree.game());
                }
                let omitted = write(tree, &details, format).omitted;
                let [ours, theirs] = [&details, &record.details].map(|them| with_result(them, tree));
                prop_assert_eq!(omitted.contains(&Omission::Result), ours.result != theirs.result);
                prop_assert!(theirs.tags.iter().all(|tag| ours.tags.contains(tag)));
                prop_assert!(ours.tags.len() == theirs.tags.len() || omitted.contains(&Omission::Tags));
                prop_assert!(format == Format::Board || record.tree == *tree || !omitted.is_empty());
            }
        }
    }

    #[test]
    fn short_transcripts_in_one_file_stay_apart(games in vec((games(), 0..4usize), 2..7)) {
        let shortened = |(game, length): &(Game, usize)| {
            let mut short = Game::new(game.start());
            game.squares().iter().take(*length).for_each(|&at| short.play(Move::Place(at)).unwrap());
            Tree::from(&short)
        };
        let trees: Vec<_> = games.iter().map(shortened).collect();
        let records = through(Format::Transcript, &trees, &Details::default());
        prop_assert!(records.iter().map(|record| &record.tree).eq(&trees));
    }

    #[test]
    fn a_transcript_may_be_wrapped_anywhere(game in games(), width in 1..30usize) {
        prop_assume!(game.squares().len() > 4 * width.min(4) + width);
        let start = if game.start() == Position::OPENING { "".into() } else { game.start().to_string() };
        let line = |moves: &[_]| moves.iter().map(|square| format!("{square} ")).collect::<String>();
        let text = game.squares().chunks(width).fold(start, |text, moves| text + "\n" + &line(moves));
        let read: Vec<_> = read_text(&text).map(|record| record.unwrap().game).collect();
        prop_assert_eq!(read, [game]);
    }

    #[test]
    fn any_bytes_are_read_to_the_end(bytes: Vec<u8>, text in soup(60)) {
        read_all(&bytes);
        for start in ["", "(;", "[Event \"\"]", "f5\n", "id,moves\n1,f5d6\n", "{\"a\":"] {
            read_all(format!("{start}{text}").as_bytes());
        }
        read_all(&[&wthor(&[])[..4], &[0; 4], &bytes].concat());
        read_all(&wthor(&bytes.chunks(3).collect::<Vec<_>>()));
    }

    #[test]
    fn damaged_files_are_read_to_the_end(tree in trees(), cuts: [Index; 2], patch in soup(4)) {
        for format in FORMATS {
            let text = write(&tree, &Details::default(), format).text.into_bytes();
            let [from, to] = cuts.map(|cut| cut.index(text.len()));
            read_all(&[&text[..from], patch.as_bytes(), &text[to..]].concat());
        }
    }
}
