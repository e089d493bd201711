//! Comments, marks, variations and tags, through `outflank convert`.

use outflank::record::{MAX_MOVES, Tree, read_text};
use outflank::rules::Position;

use crate::record::wthor;
use crate::tool::{Ran, run, scratch};

const PGN: &str = r#"[Event "Open"]
[Black "高梨 \"Y\""]
[White "Léa"]
[Opening "Tiger"]
[Site "?"]
[Date "????.??.??"]
[Time "??:??:??"]
[BlackElo "0"]
[WhiteElo "0"]
[Result "0-64"]

{Before.}
1. f5! {Usual &#125;:-)} 1... d6 $14 (1... f6?! 2. e6 (2. c4)) (1... f4??) 2. c3 {[%clk 0:05] One
and two} 0-64
"#;

const SGF: &str = r#"(;FF[4]GM[2]CA[UTF-8]SZ[8]RE[W+64]EV[Open]PB[高梨 "Y"]PW[Léa]XT[Opening:Tiger]AB[e4][d5]AW[d4][e5]PL[B]C[Before.]
;B[f5]TE[1]C[Usual }:-)]
(;W[d6]XT[nag:14];B[c3]XT[clk:0:05]C[One
and two])
(;W[f6]DO[]
(;B[e6])
(;B[c4]))
(;W[f4]BM[2]))
"#;

fn convert(text: impl AsRef<[u8]>, format: &str) -> Ran {
    run(&["convert", "-", "--to", format], text)
}

/// The text's games as PGN, without their tags.
fn moves(text: &str) -> String {
    let pgn = convert(text, "pgn").success();
    let lines = pgn.lines().filter(|line| !line.is_empty() && !line.starts_with('['));
    lines.collect::<Vec<_>>().join("|")
}

#[test]
fn pgn_and_sgf_turn_into_each_other() {
    for (from, format, to) in [(PGN, "sgf", SGF), (SGF, "pgn", PGN), (PGN, "pgn", PGN)] {
        for text in [from.into(), from.replace('\n', "\r\n")] {
            let ran = convert(text, format);
            assert_eq!(ran.errors, "");
            assert_eq!(ran.success(), to);
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let warned = |ran: &Ran| {
        let parts = ["variations", "comments", "marks", "tags", "result"];
        parts.map(|part| ran.errors.contains(&format!("cannot hold the {part} of 2 games")))
    };
    let ggf = convert(PGN.repeat(2), "ggf");
    assert_eq!(warned(&ggf), [true, true, true, true, false]);
    assert!(ggf.success().contains("PC[Open]DT[?]PB[高梨 \"Y\"]PW[Léa]RE[-64.000]TY[8]BO[8 "));
    let transcript = convert(PGN.repeat(2), "transcript");
    assert_eq!(warned(&transcript), [true; 5]);
    assert_eq!(transcript.success(), "f5d6c3\nf5d6c3\n");
    assert_eq!(convert("f5d6", "ggf").errors, "");
    convert("f5", "doc").fails_with("possible values: pgn, sgf, ggf, transcript");
}

#[test]
fn notes_are_kept_wherever_a_file_puts_them() {
    for (text, expected) in [
        ("{a} [Event \"E\"] {b} 1. {c} f5 ; d\nd6 * {e}\n{f}", "{a|b|c}|1. f5 {d} 1... d6 {e|f} *"),
        ("[Event \"E\"] f5 *\n{a}\n[Event \"F\"] d3", "1. f5 *|{a}|1. d3 *"),
        ("1. f5 ({a} 1. d3 {b} 34-30) ({c})", "{c}|1. f5 (1. d3 {a|b|34-30}) *"),
        (
            "1. f5 $1 d6!? $2 $140 2. c3!!!",
            "1. f5! d6!? {[%nag 2] [%nag 140]} 2. c3 {[%nag !!!]} *",
        ),
        ("1. f5 (1. f5 f6) d6 (1... d6 {a} c5) c3", "1. f5 d6 {a} (1... f6) 2. c3 (2. c5) *"),
        (
            "(;GM[2];C[a];C[b]B[f5];C[c](;C[d];W[d6])(;W[f6]))",
            "{a}|1. f5 {b|c} 1... d6 {d} (1... f6) *",
        ),
        (
            "(;GM[2];B[f5]LB[c3:A][c4:B]C[so\\\r\nft \\] C:\\x])",
            "1. f5 {[%LB c3:A] [%LB c4:B] soft ] C:\\x} *",
        ),
        ("(;GM[Othello]B[f5//0.1]W[d6/-2.5];)", "1. f5 {[%emt 0.1]} 1... d6 {[%eval -2.5]} *"),
    ] {
        assert_eq!(moves(text), expected);
    }
}

#[test]
fn ggf_keeps_its_own_properties_through_pgn() {
    let ggf = "(;GM[Othello]PC[GGS]DT[1]PB[a]PW[b]RE[-64.00:t]TY[s8r20]RB[1720]TI[15:00//02:00]\
               BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]\
               B[f5//0.1]W[d6/-2.5];)\n";
    let back = convert(convert(ggf, "pgn").success(), "ggf");
    assert_eq!((&*back.errors, &*back.output), ("", ggf));
}

#[test]
fn a_bad_variation_is_reported_and_costs_only_its_own_end() {
    for text in [
        "1. f5 d6 (1... f6 2. a1 {lost} e6 (2... f4)) (1... f4) 2. c3",
        "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[a1]C[lost];W[e6])(;W[f4]))",
    ] {
        let cause = "game 1, line 1: a variation is cut short: move 3, a1, is illegal";
        let ran = convert(text, "pgn").fails_with(cause);
        assert!(ran.output.ends_with("1. f5 d6 (1... f6) (1... f4) 2. c3 *\n"), "{}", ran.output);
        run(&["show", "-"], text).success();
    }
    assert_eq!(convert("f5\nf5a1\nd3", "transcript").fails_with("game 2").output, "f5\nd3\n");
}

#[test]
fn variations_past_the_limit_are_reported() {
    let mut tree = Tree::new(Position::OPENING);
    let mut places = std::collections::VecDeque::from([tree.root()]);
    while tree.move_count() < MAX_MOVES + 100 {
        let at = places.pop_front().unwrap();
        places.extend(at.position.board.legal().map(|square| tree.play(at, square).unwrap()));
    }
    let text = outflank::record::write(&tree, &Default::default(), outflank::record::Format::Pgn);
    let record = read_text(&text.text).next().unwrap().unwrap();
    assert_eq!(record.game, tree.game());
    assert!(record.problem().unwrap().to_string().contains("at most 100000 moves"));
}

#[test]
fn wthor_takes_its_names_from_beside_the_file() {
    let (games, players) = (scratch("games.wtb"), scratch("WTHOR.JOU"));
    std::fs::write(&games, wthor(&[&[56]])).unwrap();
    std::fs::write(players, crate::record::name_file(20, &[b"Ann", b"Bo"])).unwrap();
    let ran = run(&["convert", &games, "--to=pgn"], "");
    assert_eq!(ran.errors.matches("names are missing; put WTHOR.").count(), 1);
    assert!(ran.errors.contains("WTHOR.TRN"));
    let pgn = ran.success();
    assert!(pgn.contains("[Black \"Bo\"]\n[White \"Ann\"]\n"), "{pgn}");
    assert!(pgn.contains("[Result \"34-30\"]"), "{pgn}");
}
