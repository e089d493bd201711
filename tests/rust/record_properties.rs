//! What holds for any game and for any bytes.

use outflank::record::{
    Details, Format, Names, Record, is_wthor, one_line, read_text, read_wthor, write,
};
use outflank::rules::{Game, Move, Position, Side};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::record::wthor;
use crate::reference;

const FORMATS: [Format; 4] = [Format::Transcript, Format::Board, Format::Pgn, Format::Ggf];

/// Pieces of every syntax.
const MARKS: [&str; 30] = [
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
];

fn games() -> impl Strategy<Value = Game> {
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
    vec(select(&MARKS[..]), 0..most).prop_map(|marks| marks.concat())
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
            Ok(Record { game, .. }) => assert_eq!(game.history().count(), game.squares().len()),
            Err(problem) => assert!(problem.to_string().len() < 250, "{problem}"),
        }
    }
    assert!(count > 0);
}

proptest! {
    #![proptest_config(reference::seeded(500))]

    #[test]
    fn written_games_read_back(games in vec(games(), 1..4), black in soup(8), event in any::<String>()) {
        let details = Details { black, event: event + "!", ..Details::default() };
        for format in FORMATS {
            let texts: Vec<_> = games.iter().map(|game| write(game, &details, format)).collect();
            let records: Vec<_> = read_text(&texts.join("\n\n")).map(Result::unwrap).collect();
            prop_assert_eq!(records.len(), games.len());
            for (record, game) in records.iter().zip(&games) {
                if format == Format::Board {
                    prop_assert_eq!(record.game.start(), game.position().after_forced_pass());
                } else {
                    prop_assert_eq!(&record.game, game);
                }
                if matches!(format, Format::Pgn | Format::Ggf) {
                    prop_assert_eq!(&record.details.black, &one_line(&details.black));
                    prop_assert_eq!(&record.details.event, &one_line(&details.event));
                }
            }
        }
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
        for start in ["", "(;", "[Event \"\"]", "f5\n"] {
            read_all(format!("{start}{text}").as_bytes());
        }
        read_all(&[&wthor(&[])[..4], &[0; 4], &bytes].concat());
        read_all(&wthor(&bytes.chunks(3).collect::<Vec<_>>()));
    }

    #[test]
    fn damaged_files_are_read_to_the_end(game in games(), cuts: [Index; 2], patch in soup(4)) {
        for format in FORMATS {
            let text = write(&game, &Details::default(), format);
            let [from, to] = cuts.map(|cut| cut.index(text.len()));
            read_all([&text[..from], &patch, &text[to..]].concat().as_bytes());
        }
    }
}
