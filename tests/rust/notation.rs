use outflank::rules::{Game, MAX_TEXT_BYTES, Position, Side};
use proptest::prelude::*;

use crate::reference;
use crate::rules::{DRAWN_GAME, position};

fn error(text: &str) -> String {
    text.parse::<Game>().unwrap_err().to_string()
}

#[test]
fn transcripts_read_the_same_however_they_are_typed() {
    for text in [
        "F5D6C3",
        " f5, d6,\r\nc3\n",
        "1. F5 D6 2. C3",
        "1.f5 2.d6 3.c3",
        "1.f52.d63.c3",
        "1 f5 d6 3 c3",
        "f5d6c3 5-2",
        "f5; d6; c3",
        "\u{feff}Ｆ５\u{3000}ｄ６、Ｃ３",
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "f5d6c3", "{text}");
    }
    assert_eq!(position(" \n"), Position::OPENING);
}

#[test]
fn passes_may_be_written_or_left_out() {
    let expected = position("d3c3b3b2f5a3a1c1e3");
    let board = position("d3c3b3b2f5a3a1c1");
    for pass in ["pa", "PS", " pass ", "--", "@@@@", ""] {
        assert_eq!(position(&format!("d3c3b3b2f5a3a1c1{pass}e3")), expected);
        assert_eq!(position(&format!("{board} {pass}e3")), expected);
    }
    assert_eq!(position(&format!("{DRAWN_GAME} pa pa 32-32")), position(DRAWN_GAME));
}

#[test]
fn boards_take_each_alphabet_and_moves_after_them() {
    let start = position("f5d6c3");
    let text = start.to_string();
    let rows: Vec<_> = text.as_bytes().chunks(8).map(|row| str::from_utf8(row).unwrap()).collect();
    for text in [
        text.replace('X', "b").replace('O', "W").replace('-', "."),
        text.replace('X', "*").replace(' ', ""),
        rows.join("\r\n"),
        format!("{text}; D3:+0; G5:-2;"),
    ] {
        assert_eq!(position(&text), start, "{text}");
    }
    let black = position("f5d6c3d3c4f4c5b3c2e3d2c6").to_string().replace('X', "b");
    assert_eq!(position(&format!("{black}b4")), position("f5d6c3d3c4f4c5b3c2e3d2c6b4"));
}

#[test]
fn errors_name_the_move_and_the_cause() {
    assert_eq!(error("f5d6a1"), "move 3, a1, is illegal: it turns no discs for Black");
    assert_eq!(error("f5f5"), "move 2, f5, is illegal: the square is taken");
    assert_eq!(error("f5 pass"), "move 2, pass, is illegal: White has a move and may not pass");
    assert_eq!(error("e6f4e3f6g5d6e7f5c5a1"), "move 10, a1, is illegal: the game is already over");
    for word in ["z9", "d", "d9", "d66", "66", "日本"] {
        let expected = format!("move 2, \"{word}\", is not a square from a1 to h8");
        assert_eq!(error(&format!("f5 {word}")), expected);
    }
    assert!(error(&" ".repeat(MAX_TEXT_BYTES + 1)).contains("at most 16384 bytes"));
}

#[test]
fn errors_say_what_is_wrong_with_a_board() {
    let cells = Position::OPENING.cells();
    assert!(error(&cells).contains("followed by the side to move"));
    assert!(error(&format!("{} X", &cells[2..])).contains("has 63 in all"));
    assert!(error(&format!("-{cells} X")).contains("has 66 in all"));
    assert!(error(&format!("{} X", cells.replace('O', "?"))).contains("cell d4 of the board"));
}

proptest! {
    #![proptest_config(reference::seeded(1000))]

    #[test]
    fn games_read_back(board in reference::boards(), picks: Vec<usize>, black: bool) {
        let side = if black { Side::Black } else { Side::White };
        let mut game = Game::new(Position { board, side });
        for pick in picks {
            let moves: Vec<_> = game.position().after_forced_pass().board.moves().collect();
            if !moves.is_empty() {
                game.play(moves[pick % moves.len()]).unwrap();
            }
        }
        prop_assert_eq!(game.to_string().parse::<Game>(), Ok(game));
    }

    #[test]
    fn any_text_gives_a_game_or_a_short_error(text in "[-.xob*a-h0-9 ;:@ps５é日]{0,90}") {
        match text.parse::<Game>() {
            Ok(game) => prop_assert_eq!(game.history().count(), game.squares().len()),
            Err(error) => prop_assert!(error.to_string().len() < 100),
        }
    }
}
