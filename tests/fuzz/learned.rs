//! Any bytes as the book's file or the weights', and as the contents of one with a true checksum.

#![no_main]

use libfuzzer_sys::fuzz_target;
use outflank::analysis::{Analysis, Book, Limits, Moves};
use outflank::eval::file::Format;
use outflank::eval::{Weights, weights};
use outflank::rules::{Board, Position};

const HEADER: usize = 16;
const BOOK: Format = Format { name: "book", number: 6 };
const WEIGHTS: Format = Format { name: "weights", number: 2 };

fuzz_target!(
    // Under another format number every input would be refused at its header.
    init: assert!(Book::from_bytes(&BOOK.seal(&[0; 5])).is_ok() && weights::decode(&WEIGHTS.seal(&[])).is_ok()),
    |bytes: &[u8]| {
        check_book(bytes);
        check_weights(bytes);
        let contents = bytes.get(HEADER..).unwrap_or_default();
        check_book(&BOOK.seal(contents));
        let sealed = WEIGHTS.seal(contents);
        check_weights(&sealed);
        // Filling a network's tables is slow, so the checksum picks a few inputs to repeat to its size.
        if !contents.is_empty() && u16::from_le_bytes([sealed[14], sealed[15]]) % 4096 == 7 {
            let whole = contents.iter().copied().cycle().take(weights::BUILT_IN.len() - HEADER);
            check_weights(&WEIGHTS.seal(&whole.collect::<Vec<_>>()));
        }
    }
);

fn check_book(file: &[u8]) {
    let Ok(book) = Book::from_bytes(file) else { return };
    let again = Book::from_bytes(&book.to_bytes()).unwrap();
    assert!(again.boards().eq(book.boards()));
    // Writing links any move that leads into the book, which may change that move's value, once.
    assert_eq!(again.to_bytes(), book.to_bytes());
    assert!(book.boards().all(|board| book.get(board).is_some()));
    for board in book.boards().take(2) {
        let analysis = Analysis::new(board, Limits::depth(1), Moves::All, Weights::built_in());
        check_line(board, analysis.unwrap().with_book(&book, Some(board.own)));
    }
}

fn check_weights(file: &[u8]) {
    let Ok(parameters) = weights::decode(file) else { return };
    assert_eq!(weights::encode(&parameters), file);
    if let Ok(weights) = Weights::from_bytes(file) {
        let board = Position::OPENING.board;
        let mut analysis =
            Analysis::new(board, Limits::depth(4), Moves::All, weights.into()).unwrap();
        while !analysis.run(f64::INFINITY, 1, &|| 0.0) {}
        check_line(board, analysis);
    }
}

fn check_line(mut board: Board, analysis: Analysis) {
    let report = analysis.report();
    assert!(report.moves.iter().all(|it| it.margin.abs() <= 64.0), "{report:?}");
    for &chosen in &report.line {
        assert!(board.moves().any(|legal| legal == chosen), "{report:?}");
        board = board.play(chosen);
    }
}
