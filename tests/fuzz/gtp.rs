//! Any bytes as a controller's commands to `outflank gtp`.

#![no_main]
#![expect(dead_code, reason = "only a part of the tool is used")]

#[path = "../../src/bin/outflank/configuration.rs"]
mod configuration;
#[path = "../../src/bin/outflank/engine_player.rs"]
mod engine_player;
#[path = "../../src/bin/outflank/gtp.rs"]
mod gtp;
#[path = "../../src/bin/outflank/input.rs"]
mod input;

use libfuzzer_sys::fuzz_target;
use outflank::record::read_text;

const ERRORS: &str = "cannot score,cannot undo,illegal move,syntax error,unacceptable size,\
                      unknown command,unsupported game";

/// The id of the `showboard` that is sent after each line.
const PROBE: &str = "80517293461";

fuzz_target!(|bytes: &[u8]| {
    let probe = format!("\n{PROBE} showboard\n");
    let lines: Vec<_> = [&[][..]].into_iter().chain(bytes.split(|&byte| byte == b'\n')).collect();
    let commands = [&lines.join(probe.as_bytes()), probe.as_bytes()].concat();
    let (engine, mut output) = ("style=master,depth=1,book=false".parse().unwrap(), Vec::new());
    let served = gtp::serve(engine, &commands[..], &mut output);
    let output = String::from_utf8(output).unwrap();
    if served.is_ok() && output.matches(PROBE).count() <= lines.len() {
        check(&output);
    }
});

fn check(output: &str) {
    assert!(!output.contains(|letter: char| letter.is_control() && letter != '\n'), "{output}");
    let (mut board, mut last) = ("", None);
    for answer in output.strip_suffix("\n\n").unwrap().split("\n\n") {
        let (status, (id, text)) = (&answer[..1], answer[1..].split_once(' ').unwrap());
        assert!(id.bytes().all(|byte| byte.is_ascii_digit()), "{answer}");
        let is_standard = status == "?" && ERRORS.split(',').any(|error| error == text);
        assert!(status == "=" || is_standard, "{answer}");
        if id != PROBE {
            assert_eq!(last.replace(status), None, "two answers to one line: {output}");
        } else if text != board {
            assert!(board.is_empty() || last == Some("="), "a refusal moved: {output}");
            check_board(text);
            (board, last) = (text, None);
        } else {
            last = None;
        }
    }
}

/// What `showboard` draws reads back as the same discs.
fn check_board(diagram: &str) {
    let drawn: String = diagram.lines().skip(2).map(|row| &row[2..]).collect();
    let read = read_text(diagram).next().unwrap().expect(diagram);
    assert_eq!(read.game.start().cells(), drawn);
}
