//! The learned tables, and the file that holds them.
//!
//! The file is the eight bytes `OUTFLANK`, a format version and an Adler-32 checksum of the rest
//! (each four bytes, little-endian), and then the parameters, a signed byte for each phase.

use super::patterns::{ENTRIES, PatternIndices, parameter_numbers};

/// One disc, in the units of an estimate.
pub const DISC: i32 = 128;
/// One disc, in the units of a parameter.
pub const PARAMETER_DISC: i32 = 8;
/// The counts of empty squares at which a parameter is stored. Between them it is interpolated.
const PHASES: [usize; 4] = [6, 18, 32, 50];
/// The whole, in the shares that [`phase_shares`] gives.
pub const WHOLE_SHARE: i32 = 256;

const MAGIC: &[u8; 8] = b"OUTFLANK";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = 16;
/// Room for any 16-bit index into the last table, which lets the compiler drop its bounds checks.
const PADDED_ENTRIES: usize = ENTRIES + (1 << 16);

/// What one arrangement of a shape is worth to the mover, in each phase of the game.
pub type Parameter = [i8; PHASES.len()];

static SHARES: [[i32; PHASES.len()]; 65] = {
    let mut shares = [[0; _]; 65];
    let (mut empties, mut phase) = (0, 0);
    while empties <= 64 {
        if phase + 2 < PHASES.len() && empties > PHASES[phase + 1] {
            phase += 1;
        }
        let span = PHASES[phase + 1] - PHASES[phase];
        let along = empties.saturating_sub(PHASES[phase]);
        let share =
            if along < span { WHOLE_SHARE * along as i32 / span as i32 } else { WHOLE_SHARE };
        shares[empties][phase] = WHOLE_SHARE - share;
        shares[empties][phase + 1] = share;
        empties += 1;
    }
    shares
};

/// How much each phase counts on a board with this many empty squares.
#[inline]
pub fn phase_shares(empties: usize) -> [i32; PHASES.len()] {
    SHARES[empties]
}

/// Why some bytes are not usable weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// The header is missing.
    #[error("this is not an Outflank weights file")]
    NotWeights,
    /// The file is for other patterns than this engine's.
    #[error("the weights are in format {0}, and this engine reads format {VERSION}")]
    Version(u32),
    /// The file is cut short, or has something added.
    #[error("the weights file has {found} bytes where {expected} are expected")]
    Length {
        /// The size of the file.
        found: usize,
        /// The size of a whole file.
        expected: usize,
    },
    /// The contents have changed since they were written.
    #[error("the weights file is damaged: its checksum does not match")]
    Checksum,
}

/// Pattern tables that estimate a board's final margin.
pub struct Weights {
    /// For each two neighbouring phases, every entry's values in them as 16-bit fields, so that
    /// one addition sums both. A search stays within one or two of these, which spares the cache.
    spans: [Box<[i32; PADDED_ENTRIES]>; PHASES.len() - 1],
}

impl Weights {
    /// Checks and unpacks a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let numbers = parameter_numbers();
        let parameters = checked_parameters(bytes, &numbers)?;
        let span = |phase: usize| {
            let mut entries = vec![0; PADDED_ENTRIES];
            for (entry, &number) in entries.iter_mut().zip(&numbers) {
                let values = parameters[number as usize].map(|byte| i32::from(byte as i8));
                *entry = values[phase] + (values[phase + 1] << 16);
            }
            entries.try_into().expect("it has the length that it was made with")
        };
        Ok(Self { spans: std::array::from_fn(span) })
    }

    /// The weights that the project ships. A page fetches the same file instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};
        static WEIGHTS: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../www/engine/weights.bin");
            Arc::new(Weights::from_bytes(bytes).expect("the shipped weights are whole"))
        });
        WEIGHTS.clone()
    }

    /// The mover's expected margin, in units of [`DISC`], without looking ahead.
    #[inline(always)]
    pub fn estimate(&self, indexed: &PatternIndices) -> i32 {
        let empties = indexed.board.empty().len();
        let phase = usize::from(empties > PHASES[1]) + usize::from(empties > PHASES[2]);
        let (entries, shares) = (&self.spans[phase], &SHARES[empties]);
        // Starting each field at its midpoint keeps it from borrowing from the next.
        let mut sums = 0x8000_8000_u32;
        indexed.for_each_entry(|entry| sums = sums.wrapping_add_signed(entries[entry]));
        let field = |shift: u32| i32::from((sums >> shift) as u16) - 0x8000;
        let blend = shares[phase] * field(0) + shares[phase + 1] * field(16);
        (blend / (WHOLE_SHARE * PARAMETER_DISC / DISC)).clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}

/// How many parameters the entries with these `numbers` hold.
pub fn parameter_count(numbers: &[u32]) -> usize {
    numbers.last().map_or(0, |&last| last as usize + 1)
}

fn checked_parameters<'a>(bytes: &'a [u8], numbers: &[u32]) -> Result<&'a [[u8; 4]], WeightsError> {
    let words = bytes.strip_prefix(MAGIC).map(|rest| rest.as_chunks().0);
    let Some([version, checksum, parameters @ ..]) = words else {
        return Err(WeightsError::NotWeights);
    };
    let version = u32::from_le_bytes(*version);
    let expected = HEADER_BYTES + parameter_count(numbers) * size_of::<Parameter>();
    if version != VERSION {
        Err(WeightsError::Version(version))
    } else if bytes.len() != expected {
        Err(WeightsError::Length { found: bytes.len(), expected })
    } else if adler2::adler32_slice(parameters.as_flattened()).to_le_bytes() != *checksum {
        Err(WeightsError::Checksum)
    } else {
        Ok(parameters)
    }
}

/// The parameters in a weights file.
pub fn decode(bytes: &[u8]) -> Result<Vec<Parameter>, WeightsError> {
    let parameters = checked_parameters(bytes, &parameter_numbers())?;
    Ok(parameters.iter().map(|phases| phases.map(|byte| byte as i8)).collect())
}

/// The weights file for these parameters.
pub fn encode(parameters: &[Parameter]) -> Vec<u8> {
    let body: Vec<u8> = parameters.as_flattened().iter().map(|&value| value as u8).collect();
    let checksum = adler2::adler32_slice(&body);
    [MAGIC, &VERSION.to_le_bytes()[..], &checksum.to_le_bytes(), &body].concat()
}
