//! Games inside other text, as people paste them.

use std::fs;

use outflank::record::{MAX_JSON_DEPTH, Mark, Record, read_text, unquoted};
use outflank::rules::{Game, Position};
use proptest::prelude::*;
use proptest::sample::select;

use crate::record::{A1_IS_ILLEGAL, pieces, reads};
use crate::record_properties::games;
use crate::reference;
use crate::rules::{DRAWN_GAME, position};
use crate::tool::run;

pub const TIGER: &str = "f5d6c3d3c4";

#[track_caller]
pub fn only(text: &str) -> Record {
    let mut all: Vec<_> = read_text(&unquoted(text)).map(|read| read.expect(text)).collect();
    assert_eq!(all.len(), 1, "{text}");
    all.remove(0)
}

#[track_caller]
pub fn is_tiger(text: &str) {
    assert_eq!(only(text).game.position(), position(TIGER), "{text}");
}

/// Each game's tags, result and first comment.
pub fn facts(text: &str) -> Vec<String> {
    let described = |Record { details, tree, .. }: Record| {
        let tags = details.tags.iter().map(|(name, value)| format!("{name}={value}"));
        let rest = [details.result.clone(), tree.notes(tree.root()).comment.clone()];
        tags.chain(rest).filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("|")
    };
    read_text(text).map(|read| described(read.expect(text))).collect()
}

fn samples() -> Vec<String> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pasted"));
    let text = |file: fs::DirEntry| fs::read_to_string(file.path()).unwrap().replace('\r', "");
    let all: Vec<_> = folder.unwrap().map(|file| text(file.unwrap())).collect();
    assert_eq!(all.len(), 14);
    all
}

#[test]
fn every_sample_reads_however_it_was_saved_or_sent() {
    for text in samples() {
        let each_line = |edit: &dyn Fn(&str) -> String| text.lines().map(edit).collect::<String>();
        for variant in [
            text.clone(),
            text.trim().into(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n") + "\n  \n\n",
            format!("\u{feff}{text}"),
            format!("```\n{text}```\n"),
            format!("Hello,\n\nhere it is:\n\n{text}\nBest wishes, Tom\n-- \nSent from my phone"),
            format!("Tom wrote:\n{}\nThanks!", each_line(&|line| format!("> {line}\n"))),
        ] {
            is_tiger(&variant);
        }
    }
}

#[test]
fn the_tool_reads_every_sample_as_notepad_saves_it() {
    for text in samples() {
        let units = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let bytes: Vec<_> = units.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let board = run(&["convert", "-", "--to=board"], bytes).success();
        assert_eq!(board, format!("{}\n", position(TIGER)), "{text}");
    }
}

#[test]
fn words_may_stand_before_after_and_beside_the_moves() {
    for text in [
        "Here is my game f5d6c3d3c4 have fun",
        "The game went f5 d6 c3 d3 c4 and I lost the corner a1.",
        "Game #3: f5 d6 c3 d3 c4",
        "R2 f5d6c3d3c4",
        "A1 Cup: f5d6c3d3c4",
        "昨日の対局はｆ５ｄ６ｃ３ｄ３ｃ４でした。",
        "Bob, wow...\n----------\nf5d6c3d3c4\n-----Original Message-----\n********",
        "> my game: f5d6c\n> 3d3\n>> c4",
        "my game: f5d6c3\nd3c4 what do you think?",
        "1. f5 d6\nThe perpendicular.\n2. c3 d3\n\n3. c4",
        "f5d6c3d3c4\nc3d3 was the mistake",
        "f5d6c3d3c4\n2 mistakes, c3 and c4",
        "1. Is this any good?\nf5d6c3d3c4",
        "f5d6c3d3c4\nI think c4 was wrong, or was it d3? Should White play f4 or e3?",
        "I played the Tiger (f5 d6 c3 d3) again:\nf5d6c3d3c4\nsee https://example.com/a1b2c3",
        "My games\n[Event \"\"]\n1. f5 d6 2. c3 d3 3. c4 what now?\n\n3 games to go",
        "Look: (;GM[2];B[f5];W[d6];B[c3];W[d3];B[c\n4]) Sent from my phone",
    ] {
        is_tiger(text);
    }
    let mixed = "f5d6\n[Event \"A\"] d3 *\nGame 3: c4e3\n{\"moves\":\"e6\"}\nf5f6\n(;GM[2];B[f5])";
    reads(mixed, &["f5d6", "d3", "c4e3", "e6", "f5f6", "f5"]);
    reads("Tiger f5d6c3d3c4\nStephenson f5d6c3d3c4f4c5b3c2", &[TIGER, "f5d6c3d3c4f4c5b3c2"]);
    reads("[Event \"\"] d3c3b3b2f5a3a1c1\npass {forced} e3 {then}", &["d3c3b3b2f5a3a1c1e3"]);
}

#[test]
fn words_that_mention_squares_are_no_game() {
    for text in [
        "Never play b2 or g7 early.",
        "The first move can be d3, c4, f5, e6.",
        "Corners: a1, h1, a8, h8",
        "Best move: f5",
        "f5 is the usual first move",
        "After f5 d6 most people play c3.",
        "Print it on A4 and take the E6 north",
        "commit a1b2c3 is broken",
    ] {
        assert!(
            read_text(text).all(|read| read.unwrap_err().to_string().contains("only a mention"))
        );
        reads(&format!("{text}\n\n{TIGER}\n\n{text}"), &[TIGER]);
    }
}

#[test]
fn what_looks_like_a_move_is_never_skipped() {
    let loose = |moves| format!("\"{moves}\" is among other words");
    for (text, cause) in [
        ("my game: f5d6a1d3c4", A1_IS_ILLEGAL),
        ("f5-d6-a1-d3", A1_IS_ILLEGAL),
        ("Look!\nf5d6a1d3\nBye", A1_IS_ILLEGAL),
        ("my game: a1d6c3", "move 1, a1, is illegal"),
        ("my game: f5d6c9d3c4", "move 3, \"c9d3c4\""),
        ("Ann - Bo: f5 d6 c3 z9", "move 4, \"z9\""),
        ("f5 d6 oops c3", "move 3, \"oops\""),
        ("f5 d6 c3 zz", "move 4, \"zz\""),
        ("1. f5 d6\n2. cc", "move 3, \"cc\""),
        ("[Event \"\"] 1. f5 d6 2. c", "move 3, \"c\""),
        ("f5d6c3d", "move 4, \"d\""),
        ("f5 d6 (f6) c3", &loose("c3")),
        ("f5d6c3 and after that, I think, d3 was next", &loose("d3")),
        ("f5d6c3\nand then came d3 c4", &loose("d3 c4")),
        ("f5d6c3\na1c4 thanks", &loose("a1c4")),
        ("f5d6c3\nd3 was next", &loose("d3")),
        ("[Event \"\"]\n1. f5 d6\noops\n2. c3", "move 3, \"oops\""),
        ("[Event \"\"]\n1. f5 d6 and then c3", "move 3, \"and\""),
    ] {
        reads(
            text,
            &[&format!("game 1, line {}: {cause}", 1 + u8::from(text.starts_with("Look")))],
        );
    }
}

#[test]
fn any_marks_may_stand_between_moves() {
    for mark in ["-", " - ", " → ", "->", "/", ". ", "|", "・", "', '", "\t", "! "] {
        is_tiger(&pieces(TIGER, 2).join(mark));
    }
    is_tiger("黒f5 白d6 黒c3 白d3 黒c4");
    is_tiger("[Event \"\"] 1. f5 - d6 2. c3?!-d3 3. c4.");
    reads("+d3-c3+b3-b2+f5-a3+a1-c1-e3: -04 10\n+f5-d6: +00 10", &["d3c3b3b2f5a3a1c1e3", "f5d6"]);
    let marks = |text| {
        let tree = only(text).tree;
        tree.main_line().map(|(_, at)| tree.notes(at).mark).collect::<Vec<_>>()
    };
    assert_eq!(marks("f5-d6?!-c3!"), [None, Some(Mark::Dubious), Some(Mark::Good)]);
    assert_eq!(marks("What about f5d6c3?"), [None; 3]);
}

#[test]
fn names_and_dates_beside_the_moves_are_kept() {
    for (text, expected) in [
        ("one - two, 2026-03-14: f5d6", "Date=2026-03-14|Black=one|White=two"),
        ("f5d6 Ann Lee vs Jan de Graaf (34-30)", "Black=Ann Lee|White=Jan de Graaf|34-30"),
        ("Lee, Ann - Doe, Jo: f5d6", "Black=Lee, Ann|White=Doe, Jo"),
        ("[12:01] Tom: f5d6", "[12:01] Tom"),
        ("Black: Ann\nMoves: f5d6", "Black=Ann"),
        ("2026.03.14 f5d6", "Date=2026.03.14"),
        ("Paris: דוד 34-30 שרה: f5d6", "Black=דוד|White=שרה|34-30|Paris"),
        ("Ann v Bo\n14 March 2026\n\nf5d6", "Black=Ann|White=Bo|Date=14 March 2026"),
        ("Black: Ann, White: Bo\nf5d6", "Black=Ann|White=Bo"),
        ("黒：高梨\n白：末國\nf5d6", "Black=高梨|White=末國"),
        (
            "f5d6\nBlack: Ann\nYear: 2026\nBlack disks: 3\nNotes: fun",
            "Black=Ann|Date=2026|Black_disks=3|fun",
        ),
        ("From: Tom\nDate: 2026-01-01\n\nHi - look\nf5d6\nPS: we won 3-1", ""),
    ] {
        assert_eq!(facts(text), [expected], "{text}");
    }
    for text in [
        "f5d6\n\nBlack: A\n\nf5f6\n\nBlack: B",
        "Black: A\n\nf5d6\n\nBlack: B\n\nf5f6",
        "Black: A\nf5d6\nBlack: B\nf5f6",
        "f5d6\nBlack: A\nf5f6\nBlack: B",
        "f5d6\nBlack: A\n\nBlack: B\nf5f6",
    ] {
        assert_eq!(facts(text), ["Black=A", "Black=B"], "{text}");
    }
}

#[test]
fn a_table_reads_as_any_spreadsheet_saves_it() {
    let table = "Id,Black,White,Date,Game moves\na1b2c3,Ann,Bo,01/02/2024,f5d6c3d3c4\n";
    let quoted = table.lines().map(|row| format!("\"{}\"\r\n", row.replace(',', "\",\"")));
    for text in [
        table.replace(',', ";"),
        table.replace(',', "\t"),
        table.replace(',', ", ").replace('\n', ",\n"),
        table.replace(',', " | ").replacen('\n', "\n---|---|---|---|---\n", 1),
        quoted.collect(),
        format!("sep=,\nClub report,,,,\n,,,,\n{table}Total,1,,,\n,,,,\n{table}"),
    ] {
        let read = facts(&text);
        assert_eq!(read.len(), text.matches(TIGER).count());
        assert_eq!(read[0], "Black=Ann|White=Bo|Date=01/02/2024|Id=a1b2c3", "{text}");
    }
    assert_eq!(facts("moves,black\n\"f5, d6\",\"Lee, \"\"A\"\"\""), ["Black=Lee, \"A\""]);
    for text in
        ["1001,1,f5d6c3d3c4", "f5d6c3d3c4\t1\t1001", "No,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,"]
    {
        is_tiger(text);
    }
    is_tiger("opening moves,moves,length\nf5d6,f5d6c3d3c4,5");
    is_tiger(&format!("board,turn,moves\n{},X,c3d3c4", position("f5d6").cells()));
    reads(
        "id,moves,note\n1,f5d6a1,\n2,,\n3,n/a,\n4,f5,d6,c3\n5,d3,\n6,f5,\"oh\n7,f5,",
        &[
            &format!("game 1, line 2: {A1_IS_ILLEGAL}"),
            "game 2, line 3: there is no move",
            "game 3, line 4: move 1, \"n/a\"",
            "game 4, line 5: this row has 4 cells, but the header has 3",
            "d3",
            "game 6, line 7: a quotation mark is never closed",
        ],
    );
    reads(
        "my moves,best moves\nf5d6,f5f6",
        &["game 1, line 2: \"my moves\" and \"best moves\" both"],
    );
}

#[test]
fn json_has_games_at_any_depth() {
    for text in [
        r#"["f5","d6","c3","d3","c4"]"#,
        r#"{"data":{"games":[{"id":"a1b2c3","kifu":"F5D6C3D3C4"}]}}"#,
        r#"{"position":{"startPos":"f5d6","moves":[{"m":"c3"},{"m":"d3"},{"m":"c4"}]}}"#,
        r#"{"position":{"startPos":"f5d6c3d3c4","moves":[{"s":"LOSE:RESIGN"}]}}"#,
        &format!(r#"{{"board":"{}","moves":"{TIGER}"}}"#, position(TIGER).cells()),
    ] {
        is_tiger(text);
    }
    let quest = pieces("d3c3b3b2f5a3a1c1", 2).join("\"},{\"m\":\"");
    reads(
        &format!(r#"{{"moves":[{{"m":"{quest}"}},{{"m":"-"}},{{"m":"e3"}}]}}"#),
        &["d3c3b3b2f5a3a1c1e3"],
    );
    let players =
        r#"{"players":[{"name":"L\u00e9a"},{"name":"Bo"}],"date":947375357,"moves":"f5"}"#;
    assert_eq!(facts(players), ["Date=2000.01.08|Black=Léa|White=Bo|Time=23:49:17 UTC"]);
    for text in [r#"["f5d6","f5f6"]"#, r#"{"z":{"moves":"f5d6"},"a":{"moves":["f5","f6"]}}"#] {
        reads(text, &["f5d6", "f5f6"]);
    }
    reads(
        "{\"moves\":\"f5\"}\n{\"moves\":\"f5\n{\"moves\":[\"f5\",\"d6\",\"a1\"]}\n{\"moves\":\"d3\"}",
        &["f5", "line 2: this JSON is damaged", &format!("game 2, line 3: {A1_IS_ILLEGAL}"), "d3"],
    );
    let nested = |depth| format!("{}\"f5d6\"{}", "[".repeat(depth), "]".repeat(depth));
    reads(&nested(MAX_JSON_DEPTH), &["f5d6"]);
    reads(&nested(MAX_JSON_DEPTH + 1), &["line 1: this JSON is nested more than 16 deep"]);
}

#[test]
fn an_address_has_fields_too() {
    for text in [
        "https://example.com/view?id=a1b2c3&moves=F5D6C3D3C4",
        "see <https://example.com/game/f5d6c3d3c4>, and tell me",
        "www.example.com/#transcript=f5%20d6+c3%2Cd3c4",
        &format!("https://example.com/?board={}+X&moves=c3d3c4", position("f5d6").cells()),
    ] {
        is_tiger(text);
    }
    assert_eq!(facts("https://example.com/?kifu=f5d6&black=L%C3%A9a&token=7"), ["Black=Léa"]);
    reads("https://example.com/?moves=f5d6a1", &[&format!("game 1, line 1: {A1_IS_ILLEGAL}")]);
}

/// The cells a row to a line, each with its number before it.
fn drawn(cells: &[String], gap: &str) -> String {
    (1..).zip(cells.chunks(8)).map(|(n, row)| format!("{n}{gap}{}\n", row.join(gap))).collect()
}

#[test]
fn a_board_may_wear_any_dress() {
    let cells = position(TIGER).cells();
    let circles = cells.replace('X', "⚫").replace('O', "⚪").replace('-', "🟩");
    let single: Vec<_> = cells.chars().map(String::from).collect();
    let blank: Vec<_> = single.iter().map(|cell| cell.replace('-', "")).collect();
    let upside_down: Vec<_> = drawn(&single, " ").lines().rev().map(String::from).collect();
    let before = position("f5d6");
    for text in [
        format!("{circles} 白番"),
        format!("Try this: {cells} O."),
        format!("{cells} - White to move"),
        format!("White to play: {cells}"),
        format!("{}\nO", pieces(&cells, 20).join("\n")),
        format!("White to move\n\n{}", drawn(&single, " ")),
        format!(",a,b,c,d,e,f,g,h\n{}Turn: White", drawn(&blank, ",")),
        format!("{}O", drawn(&single, " | ").replace('\n', " |\n----------------------------\n")),
        format!("{}\nO to move", upside_down.join("\n")),
        format!("{before}; C3D3C4"),
        format!("{before}; G5:+0; c3 d3 c4"),
        format!("[8 {before}] c3-d3-c4"),
        "8/8/3P4/3Ppp2/3Pp3/8/8/8 b - - 0 1\nc3d3c4".into(),
    ] {
        is_tiger(&text);
    }
    assert_eq!(format!("{before};C3D3C4").parse::<Game>().unwrap().position(), position(TIGER));
    reads(&format!("{before};C3A1"), &["game 1, line 1: move 2, a1, is illegal"]);
    reads(
        &format!("{before} best is c3, I think"),
        &["game 1, line 1: \"c3\" is among other words"],
    );
    reads(&drawn(&single, " "), &["game 1, line 1: the board's 64 cells must be followed"]);
    for text in [drawn(&single[..56], " "), format!("--------\n{}", pieces(&cells, 8).join("\n"))] {
        reads(&format!("White to move\n{text}"), &["game 1, line 2: a drawn board needs 8 rows"]);
    }
}

/// A game's squares, with `number` in each that was played.
fn sheet(game: &Game, number: impl Fn(u32) -> String) -> Vec<String> {
    let mut cells: Vec<_> = game.start().cells().chars().map(String::from).collect();
    (1..).zip(game.squares()).for_each(|(n, square)| cells[square.index()] = number(n));
    cells
}

#[test]
fn a_score_sheet_numbers_its_squares() {
    let game: Game = DRAWN_GAME.parse().unwrap();
    let circled = |n| match n {
        1..=20 => char::from_u32(0x245f + n).unwrap().into(),
        21..=35 => char::from_u32(0x3251 + n - 21).unwrap().into(),
        36..=50 => char::from_u32(0x32b1 + n - 36).unwrap().into(),
        _ => n.to_string(),
    };
    let (digits, circles) = (sheet(&game, |n| n.to_string()), sheet(&game, circled));
    let bare = |cells: &[String], gap| cells.chunks(8).map(|row| row.join(gap) + "\n").collect();
    for text in
        [drawn(&digits, " "), drawn(&digits, "\t"), bare(&digits, " | "), bare(&circles, "")]
    {
        assert_eq!(only(&text).game, game, "{text}");
    }
    let later: Game = format!("{} c3d3c4", position("f5d6")).parse().unwrap();
    is_tiger(&(drawn(&sheet(&later, |n| (n + 2).to_string()), " ") + "Black to move"));
    let twice = drawn(&sheet(&game, |n| (n + u32::from(n == 41)).to_string()), " ");
    reads(
        &twice,
        &["game 1, line 1: the score sheet must have one square numbered 41; the first 40"],
    );
}

#[test]
fn a_repeated_tag_starts_a_game_only_where_one_would_start() {
    let dates = |second| format!("[Date \"2026\"]\n[Date \"{second}\"]\n[Black \"A\"]\nf5");
    assert_eq!(facts(&dates("0.0.0")), ["Date=2026|Black=A"]);
    assert_eq!(facts(&dates("2025")), ["Date=2026|Date_2=2025|Black=A"]);
    assert_eq!(
        facts("[Event \"E\"][Black \"?\"][Black \"A\"][Black \"A\"] f5"),
        ["Event=E|Black=A"]
    );
    reads("[Black \"A\"]\r\n\r\n[Black \"B\"]\r\nf5", &["", "f5"]);
    reads("[Black \"A\"][White \"B\"][Black \"C\"] f5", &["", "f5"]);
}

#[test]
fn anti_reversi_is_refused_by_name() {
    for text in
        ["(;GM[Othello]TY[8a]B[f5];)", "(;GM[Othello]B[f5]TY[s8ar20];)", "[Variant \"Anti\"] f5"]
    {
        let problem = read_text(text).next().unwrap().unwrap_err();
        assert!(
            problem.to_string().contains("anti-reversi") && problem.partial.is_none(),
            "{text}"
        );
    }
}

#[test]
fn a_game_with_the_colours_swapped_is_mirrored() {
    for text in [
        "c5e6f3e3f4",
        "c5 e6\nf3 e3\nf4",
        "[Event \"\"] c5 e6 f3 e3 f4",
        "(;GM[2];B[c5];W[e6];B[f3];W[e3];B[f4])",
    ] {
        assert_eq!(only(text).game.to_string(), TIGER);
    }
    reads("c5\nf5d6\nd6", &["f5", "f5d6", "game 3, line 3: move 1, d6, is illegal"]);
    reads("c5e6f3a1", &["game 1, line 1: move 4, a1, is illegal"]);
    reads("d6c3d3c4", &["game 1, line 1: move 1, d6, is illegal"]);
    reads(&format!("{} c5", Position::OPENING), &["game 1, line 1: move 1, c5, is illegal"]);
}

#[test]
fn a_game_that_goes_wrong_offers_its_good_moves() {
    let good = DRAWN_GAME[..80].to_lowercase();
    let moves = format!("{good}d4{}", &DRAWN_GAME[82..]);
    for text in [
        format!("Ann - Bo: {moves}"),
        format!("Black: Ann\n{}", pieces(&moves, 12).join("\n")),
        format!("[Black \"Ann\"]\n{moves}"),
        format!("black,moves\nAnn,{moves}"),
        format!("(;GM[2]PB[Ann]{})", crate::record::coloured(&pieces(&moves, 2).join(" "), ";")),
    ] {
        let [Err(problem)] = &read_text(&text).collect::<Vec<_>>()[..] else { panic!("{text}") };
        let said = format!(
            "move 41, d4, is illegal: the square is taken; the first 40 moves are good: {good}"
        );
        assert!(problem.to_string().ends_with(&said), "{problem}");
        let partial = problem.partial.as_ref().unwrap();
        assert_eq!(
            (partial.tree.game().to_string(), partial.details.get("Black")),
            (good.clone(), "Ann")
        );
    }
}

#[test]
fn ggf_dates_in_seconds_are_dates() {
    for (seconds, expected) in [
        ("947375357", "Date=2000.01.08|Time=23:49:17 UTC"),
        ("951868799", "Date=2000.02.29|Time=23:59:59 UTC"),
        ("4133980799", "Date=2100.12.31|Time=23:59:59 UTC"),
        ("20031215", "Date=20031215"),
    ] {
        assert_eq!(facts(&format!("(;GM[Othello]DT[{seconds}]B[f5];)")), [expected]);
    }
}

#[test]
fn sgf_names_its_own_encoding() {
    // In Shift_JIS these two letters end in the bytes of a backslash and of a closing bracket.
    let shift_jis: &[u8] = b"\x95\\\x95]";
    for (label, name, expected) in [
        ("Shift_JIS", shift_jis, "表評"),
        ("CP932", shift_jis, "表評"),
        ("ISO-8859-1", b"L\xe9a", "Léa"),
        ("Shift_JIS", "表評".as_bytes(), "表評"),
        ("unheard of", b"L\xe9a", "Léa"),
    ] {
        let file = [b"(;GM[2]PB[", name, b"]CA[", label.as_bytes(), b"];B[f5])"].concat();
        let pgn = run(&["convert", "-", "--to=pgn"], file).success();
        assert!(pgn.contains(&format!("[Black \"{expected}\"]")), "{pgn}");
    }
}

proptest! {
    #![proptest_config(reference::seeded(300))]

    #[test]
    fn a_mail_may_wrap_a_game_anywhere(
        game in games(),
        width in 9..80usize,
        mark in select(&["", " ", "-", ", "][..]),
    ) {
        prop_assume!(game.start() == Position::OPENING && game.squares().len() >= 20);
        let moves = pieces(&game.to_string(), 2).join(mark);
        let text = format!("Hi,\n\n> {}\n\nBye", pieces(&moves, width).join("\n> "));
        prop_assert_eq!(only(&text).game, game);
    }
}
