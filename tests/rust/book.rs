//! The symmetries, the shipped opening book, and the command that grows one.

use outflank::analysis::{Analysis, Book, Limits, Moves, Report};
use outflank::eval::file::Format;
use outflank::eval::{FileError, Weights};
use outflank::rules::{Board, Game, Move, Position, Symmetry};
use proptest::prelude::*;

use crate::reference::{boards, seeded};
use crate::tool::{run, scratch};

fn ask(transcript: &str, limits: Limits) -> Analysis {
    let board = transcript.parse::<Game>().unwrap().position().board;
    Analysis::new(board, limits, Moves::All, Weights::built_in())
        .unwrap()
        .with_book(Book::built_in(), None)
}

fn margin(report: &Report, square: &str) -> f64 {
    report.moves.iter().find(|it| it.chosen.to_string() == square).unwrap().margin
}

#[test]
fn a_seed_draws_lots_among_the_moves_within_a_disc_of_the_best() {
    let board = "f5".parse::<Game>().unwrap().position().board;
    let drawn = |seed| {
        let analysis = Analysis::new(board, Limits::depth(4), Moves::Best, Weights::built_in());
        let report = analysis.unwrap().with_book(Book::built_in(), Some(seed)).finish(1);
        assert_eq!([report.moves[0].chosen, report.line[0]], [report.best; 2]);
        report.best
    };
    let drawn: Vec<_> = (0..32).map(drawn).collect();
    let (_, moves) = Book::built_in().get(board).unwrap();
    for it in &moves {
        assert_eq!(drawn.contains(&it.chosen), it.margin >= moves[0].margin - 1.0);
    }
}

fn assert_backed_up(book: &Book) {
    for board in book.boards() {
        for found in book.get(board).unwrap().1 {
            if let Some((_, replies)) = book.get(board.play(found.chosen)) {
                assert_eq!(found.margin, -replies[0].margin);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn images_keep_the_rules_and_share_a_canonical_one(board in boards()) {
        for symmetry in Symmetry::all() {
            let image = board.image(symmetry);
            prop_assert_eq!(image.legal().0, symmetry.apply(board.legal().0));
            prop_assert_eq!(image.canonical().0, board.canonical().0);
        }
    }
}

#[test]
fn a_square_off_the_axes_has_eight_images() {
    let mut images: Vec<_> = Symmetry::all().map(|it| it.apply(1 << 1).trailing_zeros()).collect();
    images.sort();
    assert_eq!(images, [1, 6, 8, 15, 48, 55, 57, 62]);
}

#[test]
fn after_f5_it_agrees_with_the_best_play_known() {
    let report = ask("f5", Limits { ms: Some(1000.0), depth: None }).finish(1);
    assert!(report.book && report.nodes == 0 && report.line.len() > 6);
    assert!(margin(&report, "d6").abs() <= 1.5 && margin(&report, "f6").abs() <= 1.5, "{report:?}");
    assert!(margin(&report, "f4") <= -4.0, "{report:?}");
}

#[test]
fn each_image_of_a_position_gets_the_images_of_its_moves() {
    let book = Book::built_in();
    let after = |board: Board| {
        let moves = book.get(board).unwrap().1.into_iter();
        let mut found: Vec<_> = moves
            .map(|it| (board.play(it.chosen).canonical().0, (8.0 * it.margin) as i32))
            .collect();
        found.sort();
        found
    };
    for board in book.boards().step_by(23).chain([Position::OPENING.board]) {
        Symmetry::all().for_each(|symmetry| assert_eq!(after(board.image(symmetry)), after(board)));
    }
}

#[test]
fn its_values_are_backed_up_and_its_line_is_legal() {
    assert_backed_up(Book::built_in());
    let line: String =
        ask("", Limits::depth(8)).report().line.iter().map(Move::to_string).collect();
    assert!(line.len() > 20 && line.parse::<Game>().is_ok());
}

#[test]
fn it_leaves_a_position_to_a_search_that_would_see_further() {
    assert_eq!(
        (ask("f5", Limits::depth(8)).report().book, ask("f5", Limits::depth(8)).report().depth),
        (true, 8)
    );
    assert!(!ask("f5", Limits::depth(50)).is_over());
}

#[test]
fn a_book_grows_the_same_when_resumed() {
    let grow = |path: &str, positions| {
        run(&["train", "book", path, "--depth=8", "--positions", positions], "")
    };
    let (whole, resumed) = (scratch("whole.book"), scratch("resumed.book"));
    for (path, positions) in [(&whole, "20"), (&resumed, "2"), (&resumed, "20")] {
        grow(path, positions).success();
    }
    let bytes = std::fs::read(&whole).unwrap();
    assert!(bytes == std::fs::read(&resumed).unwrap());
    let book = Book::from_bytes(&bytes).unwrap();
    assert!(book.boards().len() == 20 && book.to_bytes() == bytes);
    assert_backed_up(&book);
    std::fs::write(&whole, &bytes[..100]).unwrap();
    grow(&whole, "30").fails_with("the book file is damaged");
    assert_eq!(std::fs::read(&whole).unwrap().len(), 100);
}

#[test]
fn a_book_follows_the_lines_that_it_is_given() {
    let (book, lines) = (scratch("lines.book"), scratch("lines.txt"));
    std::fs::write(&lines, "f5f4e3f6d3\n").unwrap();
    run(&["train", "book", &book, "--depth=8", "--positions=12", "--through", &lines], "")
        .success();
    let book = Book::from_bytes(&std::fs::read(&book).unwrap()).unwrap();
    assert!(book.get("f5f4e3f6d3".parse::<Game>().unwrap().position().board).is_some());
}

#[test]
fn the_shipped_book_holds_every_named_opening() {
    assert!(Book::built_in().boards().len() >= 30_000);
    for line in include_str!("../../www/model/opening-names.tsv").lines().skip(1) {
        let game: Game = line.split('\t').next().unwrap().parse().unwrap();
        assert!(Book::built_in().get(game.position().board).is_some(), "{line}");
    }
}

#[test]
fn a_margin_is_kept_to_a_quarter_of_a_disc_or_in_a_rout_to_a_whole_one() {
    for (given, kept) in [(0.3, 0.25), (-20.9, -21.0), (21.2, 21.0), (-40.6, -41.0), (64.0, 64.0)] {
        let mut book = Book::default();
        book.insert(Position::OPENING.board.canonical().0, 10, |_| given);
        let book = Book::from_bytes(&book.to_bytes()).unwrap();
        assert_eq!(book.get(Position::OPENING.board).unwrap().1[0].margin, kept);
    }
}

#[test]
fn entries_that_end_early_or_late_are_refused_though_the_checksum_is_true() {
    let read =
        |contents: &[u8]| Book::from_bytes(&Format { name: "book", number: 6 }.seal(contents));
    let whole = [10, 128, 12, 4, 8, 252, 128, 128, 128];
    let (depth, moves) = read(&whole).unwrap().get(Position::OPENING.board).unwrap();
    assert_eq!((depth, moves[3].margin), (13, -2.0));
    for contents in [&[], &whole[..4], &whole[..8], &[&whole[..], &[0]].concat(), &[128; 200]] {
        assert_eq!(read(contents).err(), Some(FileError::Damaged("book")));
    }
}

#[test]
#[ignore = "needs OUTFLANK_CORPUS"]
fn most_tournament_games_are_in_the_book_after_twelve_moves() {
    let corpus = std::env::var("OUTFLANK_CORPUS").unwrap();
    let text = std::fs::read_to_string(format!("{corpus}/records/WTH_2021.pgn")).unwrap();
    let games: Vec<_> =
        outflank::record::read_text(&text).map(|record| record.unwrap().game).collect();
    let is_in =
        |game: &&Game| Book::built_in().get(game.history().nth(11).unwrap().1.board).is_some();
    let count = games.iter().filter(is_in).count();
    println!("{count} of {} games", games.len());
    assert!(100 * count >= 55 * games.len());
}
