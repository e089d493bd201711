//! Vectors of 64-bit words, so that each algorithm is written once for every instruction set.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A vector. Shifts and addition work on each word alone.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const WORDS: usize;
    const ZERO: Self;

    fn from_words(word: impl FnMut(usize) -> u64) -> Self;
    fn word(self, index: usize) -> u64;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    fn add(self, other: Self) -> Self;
    /// Whether any bit is set.
    fn any(self) -> bool;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::from_words(|_| word)
    }

    /// Takes each bit from `one` where `self` has a one, and from `zero` elsewhere.
    #[inline(always)]
    fn pick(self, zero: Self, one: Self) -> Self {
        zero ^ (self & (zero ^ one))
    }
}

/// Implements the bitwise operators through the type's `zip`, which applies one to two vectors.
macro_rules! bitwise_operators {
    ([$($generics:tt)*] $type:ty, $and:expr, $or:expr, $xor:expr) => {
        bitwise_operators!([$($generics)*] $type: BitAnd::bitand = $and);
        bitwise_operators!([$($generics)*] $type: BitOr::bitor = $or);
        bitwise_operators!([$($generics)*] $type: BitXor::bitxor = $xor);
        impl<$($generics)*> Not for $type {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u64::MAX)
            }
        }
    };
    ([$($generics:tt)*] $type:ty: $trait:ident::$method:ident = $operation:expr) => {
        impl<$($generics)*> $trait for $type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operation)
            }
        }
    };
}

#[cfg(target_feature = "simd128")]
pub(super) use simd128::Simd128;
#[cfg(not(target_feature = "simd128"))]
pub(super) use words::{Simd128, Words};

#[cfg(target_feature = "simd128")]
mod simd128 {
    use std::arch::wasm32::*;

    use super::{BitAnd, BitOr, BitXor, Lanes, Not};

    #[derive(Clone, Copy)]
    pub struct Simd128(v128);

    impl Simd128 {
        #[inline(always)]
        fn zip(self, other: Self, operation: impl Fn(v128, v128) -> v128) -> Self {
            Self(operation(self.0, other.0))
        }
    }

    bitwise_operators!([] Simd128, |a, b| v128_and(a, b), |a, b| v128_or(a, b), |a, b| v128_xor(a, b));

    impl Lanes for Simd128 {
        const WORDS: usize = 2;
        const ZERO: Self = Self(u64x2(0, 0));

        #[inline(always)]
        fn from_words(mut word: impl FnMut(usize) -> u64) -> Self {
            Self(u64x2(word(0), word(1)))
        }
        #[inline(always)]
        fn word(self, index: usize) -> u64 {
            [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)][index]
        }
        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            Self(u64x2_shl(self.0, bits))
        }
        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self(u64x2_shr(self.0, bits))
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(u64x2_add(self.0, other.0))
        }
        #[inline(always)]
        fn any(self) -> bool {
            v128_any_true(self.0)
        }
    }
}

#[cfg(not(target_feature = "simd128"))]
mod words {
    use super::{BitAnd, BitOr, BitXor, Lanes, Not};

    /// Plain words, which the compiler packs into the vectors that it is allowed to use.
    #[derive(Clone, Copy)]
    pub struct Words<const N: usize>([u64; N]);

    pub type Simd128 = Words<2>;

    impl<const N: usize> Words<N> {
        #[inline(always)]
        fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
            Self::from_words(|index| operation(self.0[index], other.0[index]))
        }
    }

    bitwise_operators!([const N: usize] Words<N>, u64::bitand, u64::bitor, u64::bitxor);

    impl<const N: usize> Lanes for Words<N> {
        const WORDS: usize = N;
        const ZERO: Self = Self([0; N]);

        #[inline(always)]
        fn from_words(word: impl FnMut(usize) -> u64) -> Self {
            Self(std::array::from_fn(word))
        }
        #[inline(always)]
        fn word(self, index: usize) -> u64 {
            self.0[index]
        }
        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            Self::from_words(|index| self.0[index] << bits)
        }
        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self::from_words(|index| self.0[index] >> bits)
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            self.zip(other, u64::wrapping_add)
        }
        #[inline(always)]
        fn any(self) -> bool {
            self.0.iter().fold(0, |all, word| all | word) != 0
        }
    }
}
