//! Rows of floats as vectors.

use bytemuck::must_cast;
use wide::{f32x16, i8x16, i8x32, i16x16, i32x16, u64x8};

/// A row, or its gradient.
pub type Lanes<const BLOCKS: usize> = [[f32x16; 2]; BLOCKS];

pub const fn zeros<const BLOCKS: usize>() -> Lanes<BLOCKS> {
    [[f32x16::ZERO; 2]; BLOCKS]
}

/// Updates each vector of `row` from the one at its place in `other`.
#[inline(always)]
pub fn update<const BLOCKS: usize>(
    row: &mut Lanes<BLOCKS>,
    other: &Lanes<BLOCKS>,
    new: impl Fn(f32x16, f32x16) -> f32x16,
) {
    for (own, &other) in row.as_flattened_mut().iter_mut().zip(other.as_flattened()) {
        *own = new(*own, other);
    }
}

#[inline(always)]
pub fn add<const BLOCKS: usize>(sum: &mut Lanes<BLOCKS>, term: &Lanes<BLOCKS>) {
    update(sum, term, |sum, term| sum + term);
}

#[inline(always)]
pub fn widen(bytes: i8x32) -> [f32x16; 2] {
    let [low, high]: [i8x16; 2] = must_cast(bytes);
    let floats = |half| i32x16::from(i16x16::from(half)).round_float();
    [floats(low), floats(high)]
}

/// Swaps each lane with the neighbour by which it is multiplied.
#[inline(always)]
pub fn swap_pairs(lanes: f32x16) -> f32x16 {
    let pairs: u64x8 = must_cast(lanes);
    must_cast(pairs << 32 | pairs >> 32)
}
