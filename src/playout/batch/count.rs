//! Arithmetic on a small number for each game, held as one vector for each binary digit.

use super::Lanes;
use crate::playout::rng::LaneRng;

const BITS: usize = 6;

/// A number below 64, lowest bit first. The compiler drops all work on bits that it knows are zero.
#[derive(Clone, Copy)]
pub struct Count<L>([L; BITS]);

/// A generator for each bit of a draw, so that none waits for another.
pub type Draws<L> = [LaneRng<L>; BITS];

/// The sum and the carry of three bits.
#[inline(always)]
pub fn full_add<L: Lanes>(a: L, b: L, c: L) -> (L, L) {
    let odd = a ^ b;
    (odd ^ c, (a & b) | (odd & c))
}

impl<L: Lanes> Count<L> {
    pub const ZERO: Self = Self([L::ZERO; BITS]);

    #[inline(always)]
    pub fn from_bits<const N: usize>(bits: [L; N]) -> Self {
        Self(std::array::from_fn(|bit| if bit < N { bits[bit] } else { L::ZERO }))
    }

    /// The same number in every game.
    #[inline(always)]
    pub fn splat(number: usize) -> Self {
        Self(std::array::from_fn(|bit| if number >> bit & 1 == 1 { !L::ZERO } else { L::ZERO }))
    }

    #[inline(always)]
    pub fn low_bits<const N: usize>(self) -> [L; N] {
        std::array::from_fn(|bit| self.0[bit])
    }

    /// How many of eight bits are set.
    #[inline(always)]
    pub fn of_eight(bits: [L; 8]) -> Self {
        let (ones, two_a) = full_add(bits[0], bits[1], bits[2]);
        let (ones, two_b) = full_add(ones, bits[3], bits[4]);
        let (ones, two_c) = full_add(ones, bits[5], bits[6]);
        let (twos, four) = full_add(two_a, two_b, two_c);
        Self::from_bits([ones, twos, four]).plus(Self::from_bits([bits[7]]))
    }

    #[inline(always)]
    pub fn plus(mut self, other: Self) -> Self {
        let mut carry = L::ZERO;
        for bit in 0..BITS {
            (self.0[bit], carry) = full_add(self.0[bit], other.0[bit], carry);
        }
        self
    }

    /// `one` in the games where `which` is set, and `zero` in the rest.
    #[inline(always)]
    pub fn pick(which: L, zero: Self, one: Self) -> Self {
        Self(std::array::from_fn(|bit| which.pick(zero.0[bit], one.0[bit])))
    }

    /// Subtracts `other` in the games where it fits, and returns those games. The caller promises
    /// that what is left has no more than `LEFT` bits.
    #[inline(always)]
    pub fn take<const LEFT: usize>(&mut self, other: Self) -> L {
        let mut borrow = L::ZERO;
        let mut changes = [L::ZERO; BITS];
        for bit in 0..BITS {
            changes[bit] = other.0[bit] ^ borrow;
            borrow = borrow ^ (changes[bit] & !(borrow ^ self.0[bit]));
        }
        let left: [L; LEFT] = std::array::from_fn(|bit| self.0[bit] ^ (changes[bit] & !borrow));
        *self = Self::from_bits(left);
        !borrow
    }

    /// Draws an exactly uniform number below each game's, and returns the games that have one.
    #[inline(never)]
    pub fn draw_below(&self, rng: &mut Draws<L>, drawn: &mut Self) -> L {
        let mut zero = !L::ZERO;
        let mut highest = self.0;
        for bit in 0..BITS {
            highest[bit] = self.0[bit] ^ zero;
            zero = zero & !self.0[bit];
        }
        // Each game draws only as many bits as it needs, so that most draws are accepted.
        let mut needed = [highest[BITS - 1] & !zero; BITS];
        for bit in (0..BITS - 1).rev() {
            needed[bit] = needed[bit + 1] | (highest[bit] & !zero);
        }
        *drawn = if !needed[3].any() {
            draw::<L, 3>(highest, needed, rng)
        } else if !needed[4].any() {
            draw::<L, 4>(highest, needed, rng)
        } else if !needed[5].any() {
            draw::<L, 5>(highest, needed, rng)
        } else {
            draw::<L, 6>(highest, needed, rng)
        };
        !zero
    }
}

/// Draws `N` bits, and again for the games whose number came out above `highest`, until none does.
#[inline(always)]
fn draw<L: Lanes, const N: usize>(
    highest: [L; BITS],
    needed: [L; BITS],
    rng: &mut Draws<L>,
) -> Count<L> {
    let mut drawn = [L::ZERO; N];
    let mut waiting = needed[0];
    loop {
        // No round's number depends on the last round, so the processor overlaps them.
        let number: [L; N] = std::array::from_fn(|bit| rng[bit].bits() & needed[bit]);
        let mut above = L::ZERO;
        for bit in 0..N {
            above = (number[bit] ^ highest[bit]).pick(above, number[bit]);
        }
        for bit in 0..N {
            drawn[bit] = drawn[bit] | (number[bit] & waiting & !above);
        }
        waiting = waiting & above;
        if !waiting.any() {
            return Count::from_bits(drawn);
        }
    }
}
