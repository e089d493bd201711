//! A move's score, by a circuit of adders that is built from the weights at compile time.
//!
//! A feature is wired into each binary column in which its weight has a one, so a weight of zero
//! costs nothing. A negative weight is wired from the feature's complement: `-w·f = w·!f - w`.

use super::Lanes;
use crate::playout::batch::count::full_add;
use crate::playout::policy::{CLASSES, FEATURES, NOISE_BITS, PHASES, SCORE_BITS, WEIGHTS, Weights};

/// A score in every game, lowest bit first.
pub type Score<L> = [L; SCORE_BITS];

/// Adds a square's weights to the noise that is in the score's low bits.
type Scorer<L> = fn(&[L; FEATURES], &mut Score<L>);

/// The numbers of the wires: constants, then inputs, and then each adder's sum and carry.
const ZERO: usize = 0;
const ONE: usize = 1;
const NOISE: usize = 2;
const PLAIN: usize = NOISE + NOISE_BITS;
const COMPLEMENTS: usize = PLAIN + FEATURES;
const SUMS: usize = COMPLEMENTS + FEATURES;
const MOST_ADDERS: usize = 64;

struct Circuit {
    /// Each adder's three inputs. Those left over add zeros, and the compiler drops them.
    adders: [[usize; 3]; MOST_ADDERS],
    outputs: [usize; SCORE_BITS],
}

/// The wires of one column that are still to be added, oldest first, which keeps chains short.
struct Column {
    wires: [usize; 2 * MOST_ADDERS],
    first: usize,
    end: usize,
}

impl Column {
    const EMPTY: Self = Self { wires: [ZERO; _], first: 0, end: 0 };

    const fn push_if(&mut self, wanted: bool, wire: usize) {
        if wanted {
            self.wires[self.end] = wire;
            self.end += 1;
        }
    }

    const fn pop(&mut self) -> usize {
        if self.first == self.end {
            return ZERO;
        }
        self.first += 1;
        self.wires[self.first - 1]
    }
}

impl Circuit {
    const fn new(weights: &Weights) -> Self {
        let mut circuit = Self { adders: [[ZERO; 3]; _], outputs: [ZERO; _] };
        let (mut column, mut bit, mut used) = (Column::EMPTY, 0, 0);
        while bit < SCORE_BITS {
            column.push_if(bit < NOISE_BITS, NOISE + bit);
            let mut feature = 0;
            while feature < FEATURES {
                let weight = weights.features[feature];
                let inputs = if weight < 0 { COMPLEMENTS } else { PLAIN };
                column.push_if(weight.abs() >> bit & 1 == 1, inputs + feature);
                feature += 1;
            }
            column.push_if(weights.lowest() >> bit & 1 == 1, ONE);
            let mut next = Column::EMPTY;
            while column.end - column.first > 1 {
                circuit.adders[used] = [column.pop(), column.pop(), column.pop()];
                column.push_if(true, SUMS + 2 * used);
                next.push_if(true, SUMS + 2 * used + 1);
                used += 1;
            }
            circuit.outputs[bit] = column.pop();
            (column, bit) = (next, bit + 1);
        }
        circuit
    }
}

fn score<L: Lanes, const PHASE: usize, const CLASS: usize>(
    features: &[L; FEATURES],
    score: &mut Score<L>,
) {
    let circuit = const { &Circuit::new(&WEIGHTS[PHASE][CLASS]) };
    let mut wires = [L::ZERO; SUMS + 2 * MOST_ADDERS];
    wires[ONE] = !L::ZERO;
    wires[NOISE..PLAIN].copy_from_slice(&score[..NOISE_BITS]);
    for feature in 0..FEATURES {
        wires[PLAIN + feature] = features[feature];
        wires[COMPLEMENTS + feature] = !features[feature];
    }
    // A loop this long would not be unrolled, and then the wires would stay in memory.
    macro_rules! adders {
        ($($eighth:literal)*) => {$(
            for adder in (0..8).map(|place| 8 * $eighth + place) {
                let [a, b, c] = circuit.adders[adder];
                (wires[SUMS + 2 * adder], wires[SUMS + 2 * adder + 1]) =
                    full_add(wires[a], wires[b], wires[c]);
            }
        )*};
    }
    adders!(0 1 2 3 4 5 6 7);
    for bit in 0..SCORE_BITS {
        score[bit] = wires[circuit.outputs[bit]];
    }
}

pub fn scorers<L: Lanes>() -> &'static [[Scorer<L>; CLASSES]; PHASES] {
    macro_rules! classes {
        ($phase:literal: $($class:literal)*) => { [$(score::<L, $phase, $class>),*] };
    }
    macro_rules! phases {
        ($($phase:literal)*) => { [$(classes!($phase: 0 1 2 3 4 5 6 7 8)),*] };
    }
    const { &phases!(0 1 2) }
}
