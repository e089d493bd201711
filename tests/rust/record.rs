//! Each format's cases, through the library.

use outflank::record::{Details, MAX_NESTING, Names, Records, is_wthor, read_text, read_wthor};
use outflank::rules::Position;

use crate::rules::{DRAWN_GAME, position};

/// Black must pass before e3.
const WITH_PASS: &str = "d3c3b3b2f5a3a1c1e3";
const GGF_START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
pub const A1_IS_ILLEGAL: &str = "move 3, a1, is illegal: it turns no discs for Black";

/// Each game's position text, or its problem.
pub fn listed(records: Records) -> Vec<String> {
    records.map(|read| read.map_or_else(|bad| bad.to_string(), |ok| ok.game.to_string())).collect()
}

fn read(text: &str) -> Vec<String> {
    listed(read_text(text))
}

/// Checks a file's items: a game in whole, and a problem by its start.
#[track_caller]
pub fn reads(text: &str, expected: &[&str]) {
    let found = read(text);
    let agree = |(found, expected): (&String, &&str)| {
        found == expected || expected.contains(": ") && found.starts_with(expected)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(agree), "{found:#?}");
}

fn details(text: &str) -> Details {
    read_text(text).next().unwrap().unwrap().details
}

pub fn pieces(text: &str, width: usize) -> Vec<&str> {
    text.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap()).collect()
}

#[test]
fn one_game_may_run_over_lines() {
    let game = DRAWN_GAME.to_lowercase();
    for width in [2, 4, 20] {
        for end in ["\n", "\r\n", "\r", "\n\n", ",\n"] {
            reads(&pieces(DRAWN_GAME, width).join(end), &[&game]);
        }
    }
    for step in [1, 2] {
        let turns = (1..).step_by(step).zip(pieces(DRAWN_GAME, 4));
        let text: String = turns.map(|(number, turn)| format!("{number}. {turn}\n")).collect();
        reads(&format!("{text}32-32\n{text}{text}"), &[&game, &game, &game]);
    }
    reads("1. f5 d6\n2. c3 *", &["f5d6c3"]);
    reads("f5 f6\ne6 f4\nc3", &["f5f6e6f4c3"]);
    reads("1. f5 f6\n2. e6 f4", &["f5f6e6f4"]);
    reads("１．Ｆ５　Ｄ６\n２．Ｃ３", &["f5d6c3"]);
    for pass in ["pa", "ps", "pass", "--", "@@@@"] {
        reads(&format!("d3c3b3b2f5a3a1c1\n{pass}\ne3"), &[WITH_PASS]);
    }
}

#[test]
fn a_file_may_hold_one_game_a_line() {
    reads("# mine\nf5d6\n\"F5F6\",,\nd3 % too\n\u{feff}c4", &["f5d6", "f5f6", "d3", "c4"]);
    reads("1. f5d6\n2. f5f6\n3. d3c3", &["f5d6", "f5f6", "d3c3"]);
    reads("f5f6\ne6f4\nf5d6", &["f5f6", "e6f4", "f5d6"]);
    reads("f5f6\n\ne6f4", &["f5f6", "e6f4"]);
    reads("f5f6\ne6f4", &["game 1, line 1: these lines could be one game or several"]);
    assert_eq!(details("e6f4e3f6g5d6e7f5c5 13-0").result, "13-0");
}

#[test]
fn a_bad_transcript_is_one_problem_and_hides_no_other_game() {
    reads("f5d6\r\nf5d6a1\r\nf5", &["f5d6", &format!("game 2, line 2: {A1_IS_ILLEGAL}"), "f5"]);
    reads("f5d6c3\nz9\na1b2\nd3", &["f5d6c3", "game 2, line 2: move 1", "game 3, line 3: ", "d3"]);
    for text in ["f5\nd6\na1\nc4\nf4", "1. f5 d6\n2. a1 d3\n3. c4", "f5 d6\na1 d3\nc4 f4\nc5\nb3"] {
        reads(&format!("{text}\n\nf5"), &[&format!("game 1, line 1: {A1_IS_ILLEGAL}"), "f5"]);
    }
    let slip = pieces(&DRAWN_GAME.replace("E7", "E9"), 4).join("\n");
    reads(&slip, &["game 1, line 1: move 20, \"e9\", is not a square"]);
    reads("34-30", &["game 1, line 1: there is no move"]);
    assert_eq!(read(" \n# nothing"), ["there are no games to read"]);
    assert!(read("PK\u{3}\u{4}\0\0")[0].starts_with("this is neither text nor"));
    assert!(!read("f5\u{1b}[2J")[0].contains('\u{1b}'));
}

#[test]
fn boards_may_be_drawn_and_followed_by_moves() {
    let start = position("f5d6c3");
    let (cells, board) = (start.cells(), format!("{start} "));
    let rows = pieces(&cells, 8);
    let spaced = |row: &str| pieces(row, 1).join(" ");
    let labelled = |(n, row): (u8, &&str)| format!("{n} | {} | {n}\n", spaced(row));
    let labelled: String = (1..).zip(&rows).map(labelled).collect();
    for text in [
        rows.join("\n") + "\nO",
        rows.join("\n\n").replace('X', "b").replace('O', "w").replace('-', ".") + " W",
        format!("{cells}\nO"),
        format!("  A B C D E F G H\n+---+\n{labelled}+---+\nWhite to move"),
    ] {
        reads(&format!("{text}\n{text}\nd3\nc4\n\nf5"), &[&board, &format!("{board}d3c4"), "f5"]);
    }
    reads(&format!("{start}; D3:+0; G5:-2;\n{start};"), &[&board, &board]);
    reads(&format!("{} O\n{start}", &cells[1..]), &["game 1, line 1: a board needs 64", &board]);
    let slip = rows.join("\n").replacen('X', "?", 1);
    reads(&format!("{slip}\nO\n{start}"), &["game 1, line 1: cell c3 of the board", &board]);
    reads(&format!("{}\n\nf5", rows.join("\n")), &["game 1, line 1: the board's 64 cells", "f5"]);
}

#[test]
fn pgn_has_tags_in_any_order_and_comments_among_its_moves() {
    let text = "[White \"Léa \\\"B\\\" \\\\\"]\n[Result \"1-0\"] [Black \"高梨 \"Y\"\"]\n\n\
                1. F5 {a1 (\n} 1... D6!? $2 (1... f6 (1... f4) 2. e6) ; a1\n2. C3 1-0\n\n\
                [Event \"Empty\"]\n[Event \"Next\"]1.d3 c3 *";
    reads(text, &["f5d6c3", "", "d3c3"]);
    let read = details(text);
    assert_eq!(
        [read.get("Black"), read.get("White"), &read.result],
        ["高梨 \"Y\"", "Léa \"B\" \\", "1-0"]
    );
    reads("1. f5 {good} d6 34-30 1. d3", &["f5d6", "d3"]);
    let start = position("f5");
    reads(&format!("[FEN \"{start}\"]\n1... d6"), &[&format!("{start} d6")]);
}

#[test]
fn a_bad_pgn_game_hides_no_other() {
    for (bad, cause) in [
        ("1. f5 d6 2. a1 d3", A1_IS_ILLEGAL),
        ("1. f5 {oops", "a comment is never closed"),
        ("1. f5 (1. d3", "a variation is never closed"),
        ("1. f5 ) d6", "move 2, \")\""),
        ("[Black \"Al\n1. f5", "a tag is never closed"),
        ("[FEN \"-------- X\"]", "a board needs 64 cells"),
        (&"(".repeat(MAX_NESTING + 1), "variations are nested more than 500 deep"),
    ] {
        let text = format!("[Event \"A\"]\nf5\n[Event \"B\"]\n{bad}\n[Event \"C\"]\nd3 {{}}");
        reads(&text, &["f5", &format!("game 2, line 3: {cause}"), "d3"]);
    }
}

pub fn coloured(moves: &str, separator: &str) -> String {
    let turns = ["B", "W"].iter().cycle().zip(moves.split(' '));
    turns.map(|(side, square)| format!("{separator}{side}[{square}]")).collect()
}

#[test]
fn ggf_has_counts_passes_komi_moves_and_other_sizes() {
    let game = |more: &str| format!("(;GM[Othello]PB[a]PW[b]TY[8]RE[+2.000]{GGF_START}{more};)");
    for pass in ["pass", "PA//1.0"] {
        let moves = coloured(&format!("d3/1.5/2 C3//1 b3 b2 f5 a3 a1 c1 {pass} e3"), "");
        reads(&format!("1 {}", game(&format!("KB[a1]KW[a1]{moves}"))), &[WITH_PASS]);
    }
    let small = "(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2];)";
    let text = format!("{small}\n2 {}{}", game("B[f5]"), game("B[f5]W[d6]B[a1]"));
    let illegal = format!("game 3, line 2: {A1_IS_ILLEGAL}");
    reads(&text, &["game 1, line 1: the board's size is 4x4", "f5", &illegal]);
    let start = position("f5");
    reads(&format!("(;GM[Othello]BO[8 {start}]W[d6];)"), &[&format!("{start} d6")]);
    assert_eq!(details(&game("")).result, "33-31");
}

#[test]
fn sgf_gives_its_main_line() {
    reads(
        "(;FF[4]GM[2]SZ[8]C[(;B[aa\\]];B[cd](;W[c3];B[D3](;W[ce])(;W[aa]))(;W[ec]))",
        &["c4c3d3c5"],
    );
    let before = coloured("dc cc bc bb fe ac aa ca", ";");
    for pass in ["", ";B[]", ";B[PA]", ";B[tt]"] {
        reads(&format!("(\n;GM[2]{before}{pass};W[ec])"), &[WITH_PASS]);
    }
    let start = position("f5");
    for set_up in ["AB[ed][de:fe]AW[dd]PL[W]", "AddBlack[e4][d5][e5][f5]\nAddWhite[d4]"] {
        reads(&format!("(;GM[2]{set_up};W[df])"), &[&format!("{start} d6")]);
    }
    reads("(;GM[2]AB[aa]PL[B])", &[&format!("X{} ", &Position::OPENING.to_string()[1..])]);
    let nested = |depth| format!("{}{}", "(;".repeat(depth), ")".repeat(depth));
    reads(&nested(MAX_NESTING), &[""]);
    reads(&nested(MAX_NESTING + 1), &["game 1, line 1: variations are nested more than 500"]);
}

#[test]
fn a_bad_sgf_game_hides_no_other() {
    for (bad, cause) in [
        ("GM[1];B[pd])", "it is not Reversi, but GM[1]"),
        ("SZ[10])", "the board's size is 10x10"),
        (";B[f5];B[d6])", "move 2, d6, is given to Black, but it is White's turn"),
        (";B[f5];W[])", "move 2, pass, is illegal"),
        (";B[f5];W[zz])", "move 2, \"zz\", is not a square"),
        (";B[f5] d6)", "\"d6)\" is not a property"),
        (";B[f5];AB[aa])", "the position is changed by hand after move 1"),
        ("AB[zz])", "\"AB[zz]\" cannot be read"),
        (";B[f5]", "the game is never closed"),
        (";B[f", "a [ bracket is never closed"),
    ] {
        reads(
            &format!("(;FF[4]{bad}\n(;GM[2];B[d3])"),
            &[&format!("game 1, line 1: {cause}"), "d3"],
        );
    }
    reads("(;B[f5])\n;W[d6])\n(;B[d3])", &["f5", "line 2: \";W[d6])\" is outside any game", "d3"]);
}

/// A file of 2025 whose games are all player 1's against player 0, in tournament 0.
pub fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 31];
    bytes.extend((games.len() as u32).to_le_bytes());
    bytes.extend([0, 0, 0xe9, 7, 8, 0, 24, 0]);
    for moves in games {
        bytes.extend([0, 0, 1, 0, 0, 0, 34, 32].iter().chain(*moves).chain(&[0; 60]).take(68));
    }
    bytes
}

pub fn name_file(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 31, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
    bytes.extend(names.iter().flat_map(|name| name.iter().chain(&[0; 26]).take(width)));
    bytes
}

#[test]
fn wthor_takes_names_from_its_name_files() {
    let (players, games) = (name_file(20, &[b"Ann", b"L\xe9a"]), wthor(&[&[56, 64]]));
    let mut names = Names::default();
    assert!(names.add(&players) && names.add(&name_file(26, &[b"Paris"])));
    assert!(is_wthor(&games) && !names.add(&games));
    let record = read_wthor(&games, &names).next().unwrap().unwrap();
    let tags = ["Black", "White", "Event", "Date"].map(|name| record.details.get(name));
    assert_eq!((tags, &*record.details.result), (["Léa", "Ann", "Paris", "2025"], "34-30"));
    assert_eq!(record.game.to_string(), "f5d6");
    assert!(listed(read_wthor(&players, &names))[0].contains("together with a .wtb file"));
}

#[test]
fn a_damaged_wthor_file_gives_what_it_can() {
    let mut bytes = wthor(&[&[56, 64, 11], &[56, 0, 33], &[59], &[56], &[56]]);
    bytes.pop();
    let expected = [
        &format!("game 1: {A1_IS_ILLEGAL}; the first 2 moves are good: f5d6"),
        "game 2: move 2 has the code 0, which is no square; the first move is good: f5",
        "game 3: move 1 has the code 59, which is no square",
        "f5",
        "the file is damaged: its header promises 356 bytes, but it has 355",
    ];
    assert_eq!(listed(read_wthor(&bytes, &Names::default())), expected);
    bytes[12] = 10;
    assert!(listed(read_wthor(&bytes, &Names::default()))[0].contains("size is 10x10"));
}
