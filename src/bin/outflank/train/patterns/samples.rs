//! Labelled positions, and the files that keep them between runs.

use anyhow::{Context, ensure};
use outflank::rules::Board;

const HEADER: &[u8] = b"outflank samples 1\n";
const RECORD_BYTES: usize = 20;

/// A board, and the mover's margin in discs as self-play judged it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub margin: f32,
}

pub fn encode(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = HEADER.to_vec();
    for Sample { board, margin } in samples {
        bytes.extend(board.own.to_le_bytes());
        bytes.extend(board.other.to_le_bytes());
        bytes.extend(margin.to_le_bytes());
    }
    bytes
}

pub fn decode(bytes: &[u8]) -> anyhow::Result<Vec<Sample>> {
    let body = bytes.strip_prefix(HEADER).context("it is not a file of samples in format 1")?;
    let (records, rest) = body.as_chunks::<RECORD_BYTES>();
    ensure!(rest.is_empty(), "it is cut short");
    let sample = |record: &[u8; RECORD_BYTES]| {
        let own = u64::from_le_bytes(record[..8].try_into()?);
        let other = u64::from_le_bytes(record[8..16].try_into()?);
        let margin = f32::from_le_bytes(record[16..].try_into()?);
        ensure!(own & other == 0 && margin.abs() < 65.0, "it is damaged");
        Ok(Sample { board: Board { own, other }, margin })
    };
    records.iter().map(sample).collect()
}
