//! Whole files: through `outflank show`, and those of the corpus.

use std::path::Path;

use outflank::record::{MAX_BYTES, Names, Record, read_text, read_wthor};
use outflank::rules::Position;

use crate::record::wthor;
use crate::rules::{DRAWN_GAME, position};
use crate::tool::{Ran, run};

fn show(input: impl AsRef<[u8]>) -> Ran {
    run(&["show", "-"], input)
}

#[test]
fn show_prints_the_board_the_side_after_any_pass_and_the_score() {
    let wiped_out = position("e6f4e3f6g5d6e7f5c5").to_string();
    let cases = [
        ("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8", "O"),
        ("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2", "X 15-9"),
        ("d3c3b3b2f5a3a1c1", "O"),
        ("e6f4e3f6g5d6e7f5c5", "- 64-0"),
        (&wiped_out, "- 64-0"),
        (DRAWN_GAME, "- 32-32"),
    ];
    let output = show(cases.map(|(game, _)| game).join("\n")).success();
    assert_eq!(output.lines().count(), cases.len());
    for (line, (game, ending)) in output.lines().zip(cases) {
        assert!(line.starts_with(&format!("{} {ending}", position(game).cells())), "{line}");
    }
}

#[test]
fn show_prints_the_good_games_beside_a_bad_one() {
    let ran = show("f5\nf5d6a1\nd3").fails_with("game 2, line 2: move 3, a1, is illegal");
    assert_eq!(ran.output, show("f5\nd3").success());
    show("").fails_with("no games");
    run(&["show", "no-such-file"], "").fails_with("cannot read no-such-file");
    show(vec![b' '; MAX_BYTES + 1]).fails_with("over the limit of 32 MB");
}

#[test]
fn show_reads_a_file_however_it_was_saved() {
    let text = "\u{feff}[Black \"Léa\"]\r\n1. F5 D6\r\n";
    for bytes in [
        text.into(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().skip(1).map(|letter| letter as u8).collect(),
        wthor(&[&[56, 64]]),
    ] {
        assert_eq!(show(bytes).success(), format!("{} X 3-3\n", position("f5d6").cells()));
    }
}

fn has_its_recorded_score(record: &Record) -> bool {
    let [black, white] = record.game.position().score();
    record.details.result == format!("{black}-{white}")
}

#[test]
#[ignore = "needs OUTFLANK_CORPUS"]
fn the_corpus_loads_and_finished_games_have_their_scores() {
    let corpus = std::env::var_os("OUTFLANK_CORPUS").expect("OUTFLANK_CORPUS is not set");
    let bytes = |file: &str| std::fs::read(Path::new(&corpus).join(file)).unwrap();
    let mut names = Names::default();
    assert!(names.add(&bytes("records/WTHOR.JOU")) && names.add(&bytes("records/WTHOR.TRN")));
    let binary = |file| read_wthor(&bytes(file), &names).map(Result::unwrap).collect::<Vec<_>>();
    let text = |file| read_text(&String::from_utf8_lossy(&bytes(file))).collect::<Vec<_>>();
    let good = |file| text(file).into_iter().map(Result::unwrap).collect::<Vec<_>>();

    let (wtb, pgn) = (binary("records/WTH_1977.wtb"), good("records/WTH_1977.pgn"));
    let facts = |game: &Record| (game.game.clone(), game.details.get("Black").to_owned());
    assert!(wtb.iter().map(facts).eq(pgn.iter().map(facts)));
    assert_eq!(wtb[0].details.get("Event"), "World Championship");
    for (games, count, unfinished) in [
        (wtb, 12, 0),
        (pgn, 12, 0),
        (binary("records/WTH_1984.wtb"), 587, 8),
        (good("records/WTH_2021.pgn"), 320, 0),
    ] {
        let finished: Vec<_> = games.iter().filter(|r| r.game.position().board.is_over()).collect();
        assert_eq!((games.len(), finished.len()), (count, count - unfinished));
        assert!(finished.into_iter().all(has_its_recorded_score));
    }

    let [drawn] = &good("records/nboard-test.ggf")[..] else { panic!("not one game") };
    assert_eq!(drawn.game.position().score(), [32, 32]);
    let [Err(small), Ok(random), Ok(_)] = &text("records/nboard-test2.ggf")[..] else {
        panic!("not one bad game and two good ones")
    };
    assert!(small.to_string().contains("4x4") && random.game.start() != Position::OPENING);

    assert_eq!(good("endgames/fforum-1-19.obf").len(), 19);
    assert_eq!(good("endgames/fforum-40-59.obf").len(), 20);
    let openings = good("openings/xot-small.txt");
    assert!(openings.len() == 3623 && openings.iter().all(|r| r.game.squares().len() == 8));
}
