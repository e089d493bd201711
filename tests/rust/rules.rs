use outflank::rules::{Game, IllegalMove, Move, Position, Side, Square, Squares, perft};
use proptest::prelude::*;

use crate::reference;

pub const DRAWN_GAME: &str = "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6\
                              G1A2C2C7B8D8C8G8G6H6G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1";

pub fn position(text: &str) -> Position {
    text.parse::<Game>().unwrap().position()
}

fn names(squares: Squares) -> Vec<String> {
    squares.map(|square| square.to_string()).collect()
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<_> = (1..=10).map(|depth| perft(Position::OPENING.board, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284]);
}

#[test]
fn the_opening_has_white_on_d4_and_e5() {
    assert_eq!(names(Squares(Position::OPENING.board.other)), ["d4", "e5"]);
    assert_eq!(names(Position::OPENING.board.legal()), ["d3", "c4", "f5", "e6"]);
}

#[test]
fn a_side_with_no_move_passes_and_the_game_goes_on() {
    let stuck = position("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    assert_eq!(stuck.side, Side::Black);
    assert_eq!(stuck.board.moves().collect::<Vec<_>>(), [Move::Pass]);
    assert_eq!(names(stuck.after_forced_pass().board.legal()), ["c3", "g3", "b4"]);
}

#[test]
fn flips_stop_at_the_first_own_disc() {
    let before = position("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8");
    let g2 = Square::from_name('g', '2').unwrap();
    assert_eq!(names(Squares(before.board.flips(g2))), ["f3", "e4"]);
    assert_eq!(before.play(Move::Place(g2)).unwrap().score(), [15, 9]);
}

#[test]
fn empty_squares_go_to_the_winner() {
    let end = position("e6f4e3f6g5d6e7f5c5");
    assert_eq!(end.cells().matches('X').count(), 13);
    for end in [end, position(&end.to_string())] {
        assert_eq!(end.score(), [64, 0]);
        assert_eq!(end.play(Move::Pass), Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_draw_is_32_all_even_with_empty_squares() {
    assert_eq!(position(DRAWN_GAME).score(), [32, 32]);
    assert_eq!(Position::from_colours(1, 1 << 63, Side::White).score(), [32, 32]);
}

proptest! {
    #![proptest_config(reference::seeded(3000))]

    #[test]
    fn moves_and_flips_match_the_reference(board in reference::boards()) {
        let legal: Vec<_> = board.legal().map(Square::index).collect();
        prop_assert_eq!(legal, reference::legal(board));
        for square in board.empty() {
            prop_assert_eq!(board.flips(square), reference::flips(board, square.index()));
        }
    }

    #[test]
    fn select_agrees_with_iteration(board in reference::boards()) {
        for (rank, square) in Squares(board.own).enumerate() {
            prop_assert_eq!(Squares(board.own).select(rank as u32), square);
        }
    }
}
