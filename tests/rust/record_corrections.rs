//! A game with one wrong square is offered as it was meant.

use outflank::record::{Details, Format, Tree, corrections, write};
use outflank::rules::{Game, Move, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::record_properties::games;
use crate::reference::seeded;

fn plays_out(game: &Game, squares: &[Square]) -> bool {
    let mut again = Game::new(game.start());
    squares.iter().all(|&square| again.play(Move::Place(square)).is_ok())
}

/// Every change of one move that makes all of them legal, by trying all 64 squares at every move.
fn by_trial(game: &Game, squares: &[Square]) -> Vec<(usize, Square)> {
    let changes = (0..squares.len()).rev().flat_map(|ply| (0..64).map(move |index| (ply, index)));
    changes
        .filter_map(|(ply, index)| {
            let mut changed = squares.to_vec();
            changed[ply] = Square::new(index)?;
            plays_out(game, &changed).then_some((ply + 1, changed[ply]))
        })
        .collect()
}

fn offered(text: &str) -> Vec<(usize, Square)> {
    corrections(text).iter().map(|it| (it.number, it.square)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_offers_are_those_that_trial_finds(
        game in games(),
        ply: Index,
        wrong in 0..64u8,
        format in select(&[Format::Transcript, Format::Pgn, Format::Sgf][..]),
    ) {
        prop_assume!(game.squares().len() > 12);
        let (mut squares, ply) = (game.squares().to_vec(), 4 + ply.index(game.squares().len() - 4));
        let meant = std::mem::replace(&mut squares[ply], Square::new(wrong).unwrap());
        let text = write(&Tree::from(&game), &Details::default(), format).text;
        let at = text.rfind(meant.name()).unwrap();
        let text = [&text[..at], squares[ply].name(), &text[at + 2..]].concat();
        prop_assume!(!plays_out(&game, &squares));

        let (found, possible) = (offered(&text), by_trial(&game, &squares));
        prop_assert!(found.iter().all(|it| possible.contains(it)), "{text}");
        prop_assert!(found.contains(&(ply + 1, meant)) || found.len() == 8, "{text}");
        // The other formats also say whose move each is, which rules some changes out.
        if format == Format::Transcript {
            prop_assert_eq!(&found, &possible[..possible.len().min(8)]);
        }
    }
}

#[test]
fn notes_and_tags_stay_and_a_comment_is_not_changed() {
    let text = "[Black \"Ann\"] 1. F5 {not A1} D6 2. A1 D3 3. C4 F4 4. F6 F3 5. E6 E7 6. D7 B2 *";
    let [found] = &corrections(text)[..] else { panic!("{:?}", offered(text)) };
    assert_eq!((found.number, &*found.written, found.square.name()), (3, "a1", "c3"));
    let pgn = write(&found.record.tree, &found.record.details, Format::Pgn).text;
    assert!(pgn.contains("[Black \"Ann\"]") && pgn.contains("f5 {not A1} 1... d6 2. c3"), "{pgn}");
}

#[test]
fn a_word_that_is_no_square_wide_letters_and_a_mirrored_game_are_corrected_too() {
    let offers = |text, square| offered(text).iter().any(|it| (it.0, it.1.name()) == (5, square));
    assert!(offers("f5 d6 c3 d3 c9 f4 f6 f3 e6 e7", "c4"));
    assert!(offers("Ｆ５Ｄ６Ｃ３Ｄ３Ａ１Ｆ４Ｆ６Ｆ３Ｅ６Ｅ７", "c4"));
    assert!(offers("c5 e6 f3 e3 a1 c4 c6 c3 d6 d7", "f4"));
}

#[test]
fn nothing_is_offered_for_a_sound_game_two_faults_or_a_file_of_games() {
    for text in ["f5d6c3d3", "f5d6a1d3c4f4h8f3", "f5d6a1d3c4\n\nf5d6c3d3c4"] {
        assert_eq!(offered(text), [], "{text}");
    }
}
