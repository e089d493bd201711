//! Fills a shape's table: for each way that the shape can be filled, a row of bytes.
//!
//! A file holds a perceptron for each shape, not its table. That is a tenth of the size or less, and
//! gives a sound row to an arrangement that training never met.

use std::array;

use bytemuck::must_cast;
use wide::{f32x8, i8x32, i32x8};

/// The lanes of a row come in blocks of so many, and so do a perceptron's units. One block's sums
/// fill the registers.
pub const BLOCK: usize = 32;
/// A lane's value when it is fully active.
pub const ONE: i8 = 64;

/// What one arrangement of a shape adds to a view's sum.
pub type Row<const BLOCKS: usize> = [i8x32; BLOCKS];

/// Rounds a block of lanes to bytes.
#[inline(always)]
fn bytes(lanes: &[f32]) -> i8x32 {
    // Truncating a positive number rounds down.
    let whole = load(lanes).map(|lanes| {
        let shifted = lanes * f32::from(ONE) + 128.5;
        shifted.fast_max(f32x8::splat(1.0)).fast_min(f32x8::splat(255.0)).trunc_int()
    });
    i8x32::new(must_cast::<[i32x8; 4], [i32; BLOCK]>(whole).map(|lane| (lane ^ 128) as i8))
}

/// Rounds a row to bytes.
pub fn row<const BLOCKS: usize>(lanes: &[f32]) -> Row<BLOCKS> {
    array::from_fn(|block| bytes(&lanes[block * BLOCK..]))
}

/// How many parameters a shape of so many squares has.
pub(super) const fn parameters(squares: usize, hidden: usize, width: usize) -> usize {
    hidden * (3 * squares + 1 + hidden + width)
}

/// The rows of a shape, in the order of their indices. Both hidden layers have `HIDDEN` units.
pub(super) fn table<const BLOCKS: usize, const HIDDEN: usize>(
    squares: usize,
    parameters: &[f32],
) -> impl Iterator<Item = Row<BLOCKS>> {
    let (inputs, rest) = parameters.split_at(3 * squares * HIDDEN);
    let (biases, rest) = rest.split_at(HIDDEN);
    let (second, third) = rest.split_at(HIDDEN * HIDDEN);
    (0..3usize.pow(squares as u32)).map(move |index| {
        let content = |square: usize| (3 * square + index / 3usize.pow(square as u32) % 3, 1.0);
        let contents: [_; 10] = array::from_fn(content);
        let mut sums = [0.0; HIDDEN];
        layer(&contents[..squares], inputs, &mut sums);
        let (units, count) = active(&sums);
        sums.copy_from_slice(biases);
        layer(&units[..count], second, &mut sums);
        let (units, count) = active(&sums);
        let mut lanes = [[0.0; BLOCK]; BLOCKS];
        layer(&units[..count], third, lanes.as_flattened_mut());
        row(lanes.as_flattened())
    })
}

/// The units above zero, with their numbers, and how many there are. ReLU drops the others.
#[inline(always)]
fn active<const HIDDEN: usize>(sums: &[f32; HIDDEN]) -> ([(usize, f32); HIDDEN], usize) {
    let (mut units, mut count) = ([(0, 0.0); HIDDEN], 0);
    for (unit, &sum) in sums.iter().enumerate() {
        units[count] = (unit, sum);
        count += usize::from(sum > 0.0);
    }
    (units, count)
}

/// Adds the weighted inputs to `outputs`. Each sum is taken in one order, and never fused, so every
/// machine makes the same table.
#[inline(always)]
fn layer(inputs: &[(usize, f32)], weights: &[f32], outputs: &mut [f32]) {
    for start in (0..outputs.len()).step_by(BLOCK) {
        let mut sums = load(&outputs[start..]);
        for &(unit, value) in inputs {
            let ([a, b, c, d], value) =
                (load(&weights[unit * outputs.len() + start..]), f32x8::splat(value));
            sums = [
                sums[0] + a * value,
                sums[1] + b * value,
                sums[2] + c * value,
                sums[3] + d * value,
            ];
        }
        outputs[start..][..BLOCK].copy_from_slice(bytemuck::cast_slice(&sums));
    }
}

#[inline(always)]
fn load(floats: &[f32]) -> [f32x8; BLOCK / 8] {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&floats[..BLOCK]))
}
