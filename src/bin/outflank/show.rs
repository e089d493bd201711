//! `outflank show`: where each game in a file ends.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::report;

/// Prints a line for each game.
pub fn run(path: &Path) -> Result<()> {
    report::each_game(path, |record, output| {
        let position = record.game.position().after_forced_pass();
        let side = if position.board.is_over() { '-' } else { position.side.letter() };
        let [black, white] = position.score();
        writeln!(output, "{} {side} {black}-{white}", position.cells()).map(|()| None)
    })
}
