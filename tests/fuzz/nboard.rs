//! Any bytes as NBoard's commands to `outflank nboard`.

#![no_main]
#![expect(dead_code, reason = "only a part of the tool is used")]

#[path = "../../src/bin/outflank/input.rs"]
mod input;
#[path = "../../src/bin/outflank/nboard/mod.rs"]
mod nboard;
#[path = "../../src/bin/outflank/threads.rs"]
mod threads;

use std::{iter, sync::mpsc};

use libfuzzer_sys::fuzz_target;
use outflank::rules::Move;

/// In place of the tool's own, whose searches may rightly take hours.
mod engine_player {
    use outflank::analysis::{Analysis, Book, Limits, Moves};
    use outflank::{eval::Weights, rules::Board};

    pub fn analysis(
        board: Board,
        limits: Limits,
        moves: Moves,
        _book: bool,
        seed: Option<u64>,
    ) -> anyhow::Result<Analysis> {
        limits.check().expect("no command makes limits that a search refuses");
        let analysis = Analysis::new(board, Limits::depth(1), moves, Weights::built_in())?;
        Ok(analysis.with_book(Book::built_in(), seed.map(|_| 0)))
    }
}

fuzz_target!(|bytes: &[u8]| {
    let mut rest = bytes;
    let lines: Vec<_> = iter::from_fn(|| input::line(&mut rest).ok().flatten()).collect();
    let ((sender, commands), mut output) = (mpsc::channel(), Vec::new());
    lines.iter().for_each(|line| sender.send(line.clone()).unwrap());
    drop(sender);
    nboard::serve(1, true, commands, &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    output.lines().for_each(check_answer);

    // NBoard waits for each pong, whatever went wrong before it.
    let obeyed = lines.iter().take_while(|line| *line != "quit");
    let pings = obeyed.filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["ping", number] => Some(number),
        _ => None,
    });
    assert!(output.lines().filter_map(|line| line.strip_prefix("pong ")).eq(pings), "{output}");
});

/// Each answer is one of the protocol's, and its moves and margins can be read.
fn check_answer(line: &str) {
    let is_margin = |text: &str| text.parse::<f64>().is_ok_and(|margin| margin.abs() <= 64.0);
    let is_move = |name: &[u8]| str::from_utf8(name).is_ok_and(|it| it.parse::<Move>().is_ok());
    let are_moves = |names: &str| !names.is_empty() && names.as_bytes().chunks(2).all(is_move);
    let is_readable = match line.split([' ', '/']).collect::<Vec<_>>()[..] {
        ["===", moves, margin, _] | ["book" | "search", moves, margin, "0", _] => {
            are_moves(moves) && is_margin(margin)
        }
        ["analysis", made, margin] => made.parse::<u8>().is_ok() && is_margin(margin),
        ["status" | "pong", ..] | ["set", "myname", _] | ["nodestats", _, _] | ["learned"] => true,
        _ => false,
    };
    assert!(is_readable && !line.contains('\r'), "{line}");
}
