//! Random numbers: quick and repeatable, and no use for secrets.

use super::lanes::Lanes;

/// A seeded generator (SplitMix64).
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The same seed gives the same numbers on every machine.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A seed from the system.
    ///
    /// # Panics
    /// If the system has no source of randomness.
    pub fn fresh_seed() -> u64 {
        // Printing the error would add its formatting code to every download.
        getrandom::u64().unwrap_or_else(|_| panic!("the system gives no random numbers"))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        let mixed = self.high_bits();
        mixed ^ mixed >> 31
    }

    /// A word whose top half is random. Mixing the bottom half takes one more step.
    #[inline]
    fn high_bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
    }

    /// A generator whose numbers are independent of this one's.
    pub fn split(&mut self) -> Self {
        Self(self.bits())
    }

    /// An exactly uniform number below `bound`, which must not be zero (Lemire's method).
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let scaled = (self.high_bits() >> 32) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// Puts `items` in a uniformly random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// A generator in each word of a vector (xorshift64), since simd128 multiplies slowly.
#[derive(Clone, Copy)]
pub(super) struct LaneRng<L>(L);

impl<L: Lanes> LaneRng<L> {
    #[inline(always)]
    pub fn new(rng: &mut Rng) -> Self {
        Self(L::from_words(|_| rng.bits()))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> L {
        let bits = self.0;
        let mixed = bits ^ bits.shl(13);
        let mixed = mixed ^ mixed.shr(7);
        self.0 = mixed ^ mixed.shl(17);
        bits
    }
}
