//! What people bring beyond the usual formats, what is warned of, and damaged files.

use std::fs;

use outflank::encoding::decode;
use outflank::record::{
    Fault, Mark, Names, Record, Warning, read_span, read_text, read_wthor, unquoted,
};
use outflank::rules::Game;
use serde_json::Value;

use crate::record::{A1_IS_ILLEGAL, listed, name_file, pieces, reads, wthor};
use crate::record_pasted::{TIGER, facts, is_tiger, only};
use crate::rules::{DRAWN_GAME, position};
use crate::tool::run;

/// The samples in JSON have a second extension, which keeps the formatter off them.
fn sample(name: &str) -> String {
    let more = if name.ends_with(".json") { ".txt" } else { "" };
    format!("{}/tests/fixtures/reports/{name}{more}", env!("CARGO_MANIFEST_DIR"))
}

fn expected() -> serde_json::Map<String, Value> {
    let all: serde_json::Map<_, _> =
        serde_json::from_slice(&fs::read(sample("expected.json")).unwrap()).unwrap();
    assert_eq!(all.len(), 23);
    all
}

/// The comments on the start and on each move.
fn comments(Record { tree, .. }: &Record) -> Vec<&str> {
    let places = [tree.root()].into_iter().chain(tree.main_line().map(|(_, at)| at));
    places.map(|at| &*tree.notes(at).comment).collect()
}

#[track_caller]
fn check(text: &str, expected: &Value) {
    let text = unquoted(text);
    if expected["refuse"] == true {
        let faults: Vec<_> = read_text(&text).map(|read| read.unwrap_err().fault).collect();
        return assert_eq!(faults, [Fault::AntiReversi]);
    }
    let records: Vec<_> = read_text(&text).map(|read| read.expect(&text)).collect();
    let start = expected["start"].as_str().or(expected["board"].as_str()).unwrap_or("");
    let lines = expected["moves"].as_array().cloned().unwrap_or(vec![expected["moves"].clone()]);
    let game = |moves: &Value| format!("{start} {}", moves.as_str().unwrap_or("")).parse().unwrap();
    let games: Vec<Game> = lines.iter().map(game).collect();
    assert_eq!(records.iter().map(|it| it.tree.game()).collect::<Vec<_>>(), games, "{text}");
    let record = &records[0];
    for (key, tag) in [("black", "Black"), ("white", "White"), ("event", "Event")] {
        assert!(expected[key].as_str().is_none_or(|it| it == record.details.get(tag)), "{text}");
    }
    if let Some(result) = expected["result"].as_str() {
        assert_eq!(record.details.result, result.replace('*', ""));
    }
    for (number, comment) in expected["comments"].as_object().into_iter().flatten() {
        assert_eq!(comments(record)[number.parse::<usize>().unwrap()], comment, "{text}");
    }
    assert!(expected["keeps"].as_str().is_none_or(|it| comments(record).concat().contains(it)));
    assert_eq!(record.warnings.contains(&Warning::Mirrored), expected["warns"] == true);
}

#[test]
fn every_report_reads_however_it_was_saved_or_sent() {
    for (name, expected) in expected().iter().filter(|(name, _)| !name.ends_with(".wtb")) {
        let text = decode(&fs::read(sample(name)).unwrap()).text.replace('\r', "");
        let quoted: String = text.lines().map(|line| format!("> {line}\n")).collect();
        for variant in [
            text.clone(),
            text.trim_end().into(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n") + "\n  \n\n",
            format!("```\n{text}\n```\n"),
            format!("Hello,\n\nhere it is:\n\n{text}\n\nBest wishes, Tom"),
            format!("Tom wrote:\n{quoted}\nThanks!"),
        ] {
            check(&variant, expected);
        }
    }
}

#[test]
fn every_report_comes_through_the_tool() {
    for (name, expected) in expected() {
        let ran = run(&["convert", &sample(&name), "--to=pgn"], "");
        let warning = match &*name {
            "anti-in-event.sgf" => {
                ran.fails_with("anti-reversi");
                continue;
            }
            "latin-1.pgn" => {
                "warning: the text does not name its encoding, and was read as windows-1252"
            }
            "shift-jis.pgn" | "shift-jis-table.csv" => "was read as Shift_JIS",
            "swapped-colours.pgn" => {
                "warning: game 1, line 1: the game starts with the colours swapped"
            }
            "numbered-squares.json" => "counted from 0 for a1",
            "variation-goes-on.pgn" => "kept as a comment",
            _ => "",
        };
        assert!(ran.errors.contains(warning), "{name}: {}", ran.errors);
        assert_eq!(ran.errors.lines().count(), usize::from(!warning.is_empty()), "{name}");
        let mut expected = expected;
        expected["warns"] = false.into();
        check(&ran.success(), &expected);
    }
}

#[test]
fn an_encoding_is_guessed_only_where_none_is_named() {
    let told = |bytes: &[u8]| {
        let decoded = decode(bytes);
        (decoded.text.into_owned(), decoded.guessed, decoded.has_bad_bytes)
    };
    assert_eq!(told("\u{feff}Léa".as_bytes()), ("Léa".into(), None, false));
    assert_eq!(told(b"(CA[latin1]\xe9"), ("(CA[latin1]é".into(), None, false));
    assert_eq!(told(b"(CA[UTF-8]L\xe9a "), ("(CA[UTF-8]Léa ".into(), Some("windows-1252"), false));
    assert_eq!(told(b"\x1b$B9u\x1b(B"), ("黒".into(), Some("ISO-2022-JP"), false));
    // A file that is cut off inside a letter keeps its others.
    assert_eq!(told(&"青木 花".as_bytes()[..9]), ("青木 \u{fffd}".into(), None, true));
    assert!(run(&["show", "-"], b"\xef\xbb\xbfL\xe9a\nf5").errors.contains("some bytes"));
    assert!(!run(&["show", "-"], b"PK\x03\x04\0\xe9\xff").errors.contains("warning"));
}

#[test]
fn warnings_are_given_for_a_part_of_a_game_and_counted_past_a_hundred() {
    let ran = run(&["show", "-"], "c5e6f3a1").fails_with("move 4");
    assert!(ran.errors.contains("mirrored"));
    let ran = run(&["show", "-"], "c5e6f3\n\n".repeat(130));
    assert_eq!(ran.errors.matches("mirrored").count(), 100);
    assert!(ran.errors.ends_with("30 more warnings\n") && ran.succeeded);
    for text in ["c5e6", "(;GM[2];B[c5])", "moves,id\nc5e6,1", "c5 {first} e6"] {
        assert_eq!(only(text).warnings, [Warning::Mirrored], "{text}");
    }
}

#[test]
fn moves_after_the_last_are_never_the_games() {
    for (text, kept) in [
        ("1. f5 d6 (1... d6 2. c3 {Tiger} (2. c5) d3) 1-0", "2. c3 {Tiger} (2. c5) 2... d3"),
        ("1. f5 (1. f5 d6 2. c3) d6 *", "2. c3"),
        ("f5 d6! (d6 c3)", "2. c3"),
        ("(;GM[2];B[f5](;W[d6])(;W[d6];B[c3]))", "2. c3"),
        ("(;GM[2];B[f5];W[d6](;B[resign])(;B[c3]))", "2. c3"),
    ] {
        let record = only(text);
        assert_eq!((record.tree.game().to_string(), record.tree.move_count()), ("f5d6".into(), 2));
        assert_eq!(comments(&record)[2], kept);
        assert_eq!(record.warnings, [Warning::AfterEnd]);
    }
}

#[test]
fn anti_reversi_is_known_by_the_event() {
    for text in [
        "[Event \"Anti-Reversi Cup\"] f5",
        "Event: anti othello\nf5",
        "event,moves\nAntiOthello,f5d6",
    ] {
        assert_eq!(read_text(text).next().unwrap().unwrap_err().fault, Fault::AntiReversi);
    }
    assert_eq!(only("[Event \"Chianti Open, Antibes\"] f5").game.to_string(), "f5");
}

#[test]
fn a_resignation_gives_the_result_if_nothing_else_does() {
    assert_eq!(facts("(;GM[2];B[f5];W[resign])"), ["Termination=resignation|1-0"]);
    assert_eq!(facts("(;GM[2]RE[W+4];B[f5];W[d6];B[Resign])"), ["Termination=resignation|30-34"]);
}

#[test]
fn discs_mark_the_players() {
    for (text, expected) in [
        ("○森 太郎\n●青木 花\nf5d6", "White=森 太郎|Black=青木 花"),
        ("黒●青木\n白○森\nf5d6", "Black=青木|White=森"),
        ("●青木 vs ○森: f5d6", "Black=青木|White=森"),
        ("○森 30-34 ●青木\nf5d6", "White=森|Black=青木|34-30"),
        ("f5d6\n⚫ Ann Lee 34\n⚪ Bo 30", "Black=Ann Lee|White=Bo"),
        ("● Corners\n● Edges\nf5d6", ""),
    ] {
        assert_eq!(facts(text), [expected], "{text}");
    }
}

#[test]
fn a_move_may_say_whose_it_is() {
    for (black, white) in
        [("Black ", "White "), ("B ", "W "), ("X ", "O "), ("black: ", "white: "), ("黒", "白")]
    {
        let labelled = [black, white].into_iter().cycle().zip(pieces(TIGER, 2));
        let moves: Vec<_> = labelled.map(|(side, square)| format!("{side}{square}")).collect();
        is_tiger(&moves.join("\n"));
        is_tiger(&moves.join(" "));
    }
    is_tiger("f5 Black\nd6 White\nc3 Black\nd3 White\nc4 Black");
    reads(
        "1. Black F5\n2. Black D6",
        &["game 1, line 1: move 2, d6, is given to Black, but it is White's turn"],
    );
    assert_eq!(facts("Black: R2\nWhite: B\nf5d6"), ["Black=R2|White=B"]);
}

#[test]
fn a_list_of_openings_has_names_and_comments() {
    reads("f5d6c3 line=f5d6c3d3c4 // then f4\n// c5\nF3=f5f6", &[TIGER, "f5f6"]);
    assert_eq!(facts("F3さぎ=F5F4G3F6F3"), ["F3さぎ"]);
    reads("f5d6 {Perpendicular}\nf5f6 {Diagonal}\nf5f4 {Parallel}", &["f5d6", "f5f6", "f5f4"]);
}

#[test]
fn notes_need_no_tags_and_no_numbers() {
    for text in [
        "{a} f5 d6 {b} c3! (c5 {c} f4) d3 c4 {d}",
        "{a}\nf5 d6\n{b}\nc3!\n(c5 {c} f4)\nd3 c4\n{d}",
        "{a} f5d6 {b}\nc3! (c5 {c}\nf4) d3c4 {d}",
        "{a}\nf5 d6 {b}\n2. c3! (2. c5 {c} f4) d3\n3. c4 {d}",
    ] {
        let record = only(text);
        assert_eq!(comments(&record), ["a", "", "b", "", "", "d"], "{text}");
        let (_, third) = record.tree.main_line().nth(2).unwrap();
        assert_eq!(
            (record.tree.notes(third).mark, record.tree.move_count()),
            (Some(Mark::Good), 7)
        );
    }
    assert_eq!(comments(&only("f5 {not a1,\n\nnor b2} d6")), ["", "not a1,\n\nnor b2", ""]);
    reads("f5 d6 {oops\nc3", &["game 1, line 1: a comment is never closed"]);
    reads("f5 {a} d6 a1", &[&format!("game 1, line 1: {A1_IS_ILLEGAL}")]);
    is_tiger("{id: 1, game: 'f5d6c3d3c4'}");
    is_tiger("f5 {a} d6 $1 c3 d3 c4");

    let board = position("f5d6");
    let drawn = pieces(&board.cells(), 8).join("\n") + "\nBlack to move";
    for start in [format!("{board} "), format!("{board}\n"), format!("{drawn}\n")] {
        for moves in ["c3! {Right} (c5? {Wrong})", "1. c3! {Right} (1. c5? {Wrong})"] {
            let record = only(&format!("{start}{moves}"));
            assert_eq!(record.game.to_string(), format!("{board} c3"));
            assert_eq!((comments(&record), record.tree.move_count()), (vec!["", "Right"], 2));
        }
    }
}

#[test]
fn boards_come_in_more_dresses() {
    let cells = position(TIGER).cells();
    let hashes = cells.replace('X', "#");
    let json = |items: Vec<String>| format!(r#"{{"board":[{}],"turn":"O"}}"#, items.join(","));
    let quoted =
        |text: &str| pieces(text, 1).iter().map(|it| format!("\"{it}\"")).collect::<Vec<_>>();
    for text in [
        format!("{hashes} O"),
        format!("{cells} O # a comment"),
        format!("O (White) to move\n{}", pieces(&hashes, 8).join("\n")),
        json(quoted(&cells)),
        json(pieces(&cells, 8).iter().map(|row| format!("[{}]", quoted(row).join(","))).collect()),
        "[FEN \"8/8/2Pp4/2PPP3/3pPP2/3p4/8/8[] b - - 0 3\"]".into(),
    ] {
        is_tiger(&text);
    }
    assert_eq!(facts(&format!("{cells};w;Find a plan;")), ["Find a plan"]);
    let drawn = fs::read_to_string(sample("board-blank-empties.txt")).unwrap();
    assert_eq!(facts(&drawn), ["Black=Ada Reed|White=Bo Lind"]);
    // Without the letters in their places, nothing tells the columns apart.
    assert!(read_text(drawn.trim()).all(|read| read.is_err()));
    let contrary = format!("White (x) to play\n{}", pieces(&cells, 8).join("\n"));
    reads(&contrary, &["game 1, line 2: the board's 64 cells must be followed"]);
}

#[test]
fn squares_may_be_numbers() {
    for text in [
        "[[37, 43, 18, 19, 26]]",
        r#"{"actions":[37,43,18,19,26],"scores":[1,2,3]}"#,
        r#"{"moves":[{"move":37},{"move":43},{"move":18},{"move":19},{"move":26}]}"#,
        "id,moves\n1,37 43 18 19 26",
    ] {
        is_tiger(text);
        assert_eq!(only(text).warnings, [Warning::NumberedSquares]);
    }
    is_tiger(r#"{"1":"f5","2":"d6","3":"c3","10":"c4","4":"d3"}"#);
    reads("[19,18,17,9,37,16,0,2,64,20]", &["d3c3b3b2f5a3a1c1e3"]);
    reads("[37,43,18,99,26]", &["game 1, line 1: move 4, \"#99\""]);
    reads("[1, 2, 3]\nf5", &["f5"]);
    let text = r#"[{"m":"f5","comment":"a } b"},{"m":"d6","comment":false}]"#;
    assert_eq!(comments(&only(text)), ["", "a } b", ""]);
    assert_eq!(facts(r#"{"moves":"f5","comment":false}"#), [""]);
}

#[test]
fn a_pgn_file_that_is_cut_off_says_so_wherever_the_cut_is() {
    let turns = (1..).zip(pieces(DRAWN_GAME, 4)).map(|(n, turn)| format!("{n}. {turn}\n"));
    let game = format!("[Event \"E\"]\n[Result \"32-32\"]\n\n{}\n", turns.collect::<String>());
    let file = game.repeat(2);
    for end in game.len() + 1..file.trim_end().len() {
        let read: Vec<_> = read_text(&file[..end]).collect();
        assert!(matches!(read[..], [Ok(_), Err(_)]), "{}", &file[..end]);
    }
    let unfinished = "[Event \"E\"]\n[Result \"0-64\"]\n1. f5 d6";
    assert_eq!(only(unfinished).warnings, [Warning::MayBeCutOff]);
    let drawn = DRAWN_GAME.to_lowercase();
    reads(&format!("{game}{unfinished}"), &[&drawn, "game 2, line 35: the file seems to be cut"]);
    for whole in [format!("{unfinished} 0-64"), format!("{unfinished}\n\n")] {
        assert_eq!(only(&whole).warnings, []);
    }
    assert_eq!(listed(read_span(unfinished)), ["f5d6"]);
    assert_eq!(only(&unfinished.replace("0-64", "*")).warnings, [Warning::MayBeCutOff]);
    reads(
        &format!("{}\0\0\0", &file[..400]),
        &[&drawn, "game 2, line 35: ", "the file is damaged: its last 3 bytes"],
    );
}

#[test]
fn zeros_at_the_end_of_a_wthor_file_are_no_games_and_no_names() {
    let mut bytes = wthor(&[&[56], &[56, 64, 33], &[56], &[56]]);
    bytes[16 + 68 + 10..].fill(0);
    let expected = [
        "f5",
        "game 2: the file is cut off before the end of this game; the first 2 moves are good: f5d6",
        "the file is damaged: its last 194 bytes are zeros; get a new copy of it",
    ];
    let mut names = Names::default();
    assert_eq!(listed(read_wthor(&bytes, &names)), expected);

    let damaged = name_file(20, &[b"Al", b"", b""]);
    assert!(names.add(&name_file(20, &[b"Ann", b"Bo", b"Cy"])) && !names.add(&damaged));
    assert_eq!(read_wthor(&bytes, &names).next().unwrap().unwrap().details.get("White"), "Ann");
    assert!(listed(read_wthor(&damaged, &names))[0].contains("last 58 bytes are zeros"));
}
