//! The analysis engine's network, and its file.

use super::file::{FileError, Format};
use super::network::Network;

/// A network that estimates a board's final margin.
pub type Weights = Network<2, 160>;

/// The contents are the parameters in 16 bits, little-endian, in the order that the network takes them.
const FORMAT: Format = Format { name: "weights", number: 2 };
/// One, in the units of a stored parameter.
const STORED_ONE: f32 = 1024.0;

/// The weights file that the project ships. A page fetches it instead.
#[cfg(not(target_arch = "wasm32"))]
pub const BUILT_IN: &[u8] = include_bytes!("../../www/engine/weights.bin");

/// The parameters in a weights file.
pub fn decode(bytes: &[u8]) -> Result<Vec<f32>, FileError> {
    let (stored, []) = FORMAT.open(bytes)?.as_chunks() else {
        return Err(FileError::Damaged(FORMAT.name));
    };
    Ok(stored.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / STORED_ONE).collect())
}

/// The weights file for these parameters.
pub fn encode(parameters: &[f32]) -> Vec<u8> {
    let stored = parameters.iter().flat_map(|it| ((it * STORED_ONE).round() as i16).to_le_bytes());
    FORMAT.seal(&stored.collect::<Vec<_>>())
}

impl Weights {
    /// Checks a weights file, and fills the tables from it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        Self::new(&decode(bytes)?).ok_or(FileError::Damaged(FORMAT.name))
    }

    /// The weights that the project ships.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};
        static WEIGHTS: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Arc::new(Weights::from_bytes(BUILT_IN).expect("the shipped weights are whole"))
        });
        WEIGHTS.clone()
    }
}
