//! Vectors of 64-bit words, so that each algorithm is written once for every instruction set.

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A vector. Shifts work on each word alone.
pub(super) trait Lanes:
    'static
    + Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const WORDS: usize;
    const ZERO: Self;

    fn from_words(word: impl FnMut(usize) -> u64) -> Self;
    fn word(self, index: usize) -> u64;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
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

/// Declares a vector of `$words` words from the instructions that work on it.
macro_rules! vector {
    (
        $name:ident($raw:ty; $words:literal), and $and:expr, or $or:expr, xor $xor:expr,
        shl $shl:expr, shr $shr:expr, any $any:expr
    ) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name($raw);

        vector!($name: BitAnd::bitand = $and);
        vector!($name: BitOr::bitor = $or);
        vector!($name: BitXor::bitxor = $xor);

        impl Not for $name {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u64::MAX)
            }
        }

        impl Lanes for $name {
            const WORDS: usize = $words;
            const ZERO: Self = Self(bytemuck::must_cast([0u64; $words]));

            #[inline(always)]
            fn from_words(word: impl FnMut(usize) -> u64) -> Self {
                Self(bytemuck::must_cast::<[u64; $words], _>(std::array::from_fn(word)))
            }
            #[inline(always)]
            fn word(self, index: usize) -> u64 {
                bytemuck::must_cast::<_, [u64; $words]>(self.0)[index]
            }
            #[inline(always)]
            fn shl(self, bits: u32) -> Self {
                Self(vector!($shl, (self.0, bits)))
            }
            #[inline(always)]
            fn shr(self, bits: u32) -> Self {
                Self(vector!($shr, (self.0, bits)))
            }
            #[inline(always)]
            fn any(self) -> bool {
                vector!($any, (self.0))
            }
        }
    };
    ($name:ident: $trait:ident::$method:ident = $operation:expr) => {
        impl $trait for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(vector!($operation, (self.0, other.0)))
            }
        }
    };
    ($operation:expr, ($($argument:expr),*)) => {{
        #[allow(unused_unsafe, clippy::redundant_closure_call)]
        // SAFETY: each vector is declared only when the whole build may use its instructions.
        unsafe { $operation($($argument),*) }
    }};
}

#[cfg(target_arch = "wasm32")]
vector!(
    Simd128(v128; 2), and v128_and, or v128_or, xor v128_xor,
    shl u64x2_shl, shr u64x2_shr, any v128_any_true
);

// Plain arrays will not do on x86-64: the compiler vectorises the loops around them instead, with
// gathers and scatters, which makes 512 lanes slower than 128.
#[cfg(target_arch = "x86_64")]
vector!(
    Simd128(__m128i; 2), and _mm_and_si128, or _mm_or_si128, xor _mm_xor_si128,
    shl |a, bits| _mm_sll_epi64(a, _mm_cvtsi32_si128(bits as i32)),
    shr |a, bits| _mm_srl_epi64(a, _mm_cvtsi32_si128(bits as i32)),
    any |a| _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) != 0xffff
);

#[cfg(target_feature = "avx2")]
vector!(
    Simd256(__m256i; 4), and _mm256_and_si256, or _mm256_or_si256, xor _mm256_xor_si256,
    shl |a, bits| _mm256_sll_epi64(a, _mm_cvtsi32_si128(bits as i32)),
    shr |a, bits| _mm256_srl_epi64(a, _mm_cvtsi32_si128(bits as i32)),
    any |a| _mm256_testz_si256(a, a) == 0
);

#[cfg(target_feature = "avx512f")]
vector!(
    Simd512(__m512i; 8), and _mm512_and_si512, or _mm512_or_si512, xor _mm512_xor_si512,
    shl |a, bits| _mm512_sll_epi64(a, _mm_cvtsi32_si128(bits as i32)),
    shr |a, bits| _mm512_srl_epi64(a, _mm_cvtsi32_si128(bits as i32)),
    any |a| _mm512_test_epi64_mask(a, a) != 0
);

#[cfg(not(any(target_arch = "wasm32", target_arch = "x86_64")))]
vector!(
    Simd128([u64; 2]; 2),
    and |[a, b]: [u64; 2], [c, d]: [u64; 2]| [a & c, b & d],
    or |[a, b]: [u64; 2], [c, d]: [u64; 2]| [a | c, b | d],
    xor |[a, b]: [u64; 2], [c, d]: [u64; 2]| [a ^ c, b ^ d],
    shl |[a, b]: [u64; 2], bits: u32| [a << bits, b << bits],
    shr |[a, b]: [u64; 2], bits: u32| [a >> bits, b >> bits],
    any |[a, b]: [u64; 2]| a | b != 0
);
