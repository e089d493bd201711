//! Scores one move at a time, from tables that sum eight weights at a look.

use std::array;
use std::sync::LazyLock;

use super::{CLASSES, FEATURES, PHASES, WEIGHTS, Weights, class};
use crate::rules::Square;

type Table = [[i16; 256]; FEATURES.div_ceil(8)];

/// The scores of one phase.
pub struct Scores(Vec<Table>);

impl Scores {
    /// The playouts' scores for each phase, from the endgame back.
    pub fn of_playouts() -> &'static [Self; PHASES] {
        static ALL: LazyLock<[Scores; PHASES]> =
            LazyLock::new(|| WEIGHTS.each_ref().map(Scores::new));
        &ALL
    }

    fn new(classes: &[Weights; CLASSES]) -> Self {
        let table = |weights: &Weights| {
            let mut table: Table = array::from_fn(|_| [0; 256]);
            table[0][0] = weights.base;
            for (feature, weight) in weights.features.iter().enumerate() {
                let (sums, bit) = (&mut table[feature / 8], 1 << (feature % 8));
                for lower in 0..bit {
                    sums[bit + lower] = sums[lower] + weight;
                }
            }
            table
        };
        Self(classes.iter().map(table).collect())
    }

    /// The score of a move, whose `features` have a bit each. It is above zero.
    #[inline(always)]
    pub fn of(&self, square: Square, features: u32) -> u32 {
        let bytes = self.0[class(square)].iter().zip(features.to_le_bytes());
        bytes.map(|(sums, byte)| sums[usize::from(byte)]).sum::<i16>() as u32
    }
}
