//! Fills a shape's table: for each way that the shape can be filled, a row of 64 bytes.
//!
//! The file holds a perceptron for each shape, not its table. That is a tenth of the size, and gives
//! a sound row to an arrangement that training never met.

use wide::{f32x8, i8x64};

/// The lanes of a row.
pub const WIDTH: usize = 64;
/// A lane's value when it is fully active.
pub const ONE: i8 = 64;
/// The units in each of the perceptron's two hidden layers.
pub const HIDDEN: usize = 96;
/// So many outputs are summed at once, which is as many as the registers hold.
const BLOCK: usize = 32;

/// Rounds a row to bytes.
pub(super) fn row(lanes: &[f32]) -> i8x64 {
    // Truncating a positive number rounds down, and is quick where `round` is a call.
    let byte = |lane: f32| ((lane * f32::from(ONE) + 128.5).clamp(1.0, 255.0) as u8 ^ 128) as i8;
    i8x64::new(std::array::from_fn(|at| byte(lanes[at])))
}

/// How many parameters a shape of so many squares has.
pub(super) const fn parameters(squares: usize) -> usize {
    HIDDEN * (3 * squares + 1 + HIDDEN + WIDTH)
}

/// The rows of a shape, in the order of their indices.
pub(super) fn table(squares: usize, parameters: &[f32]) -> impl Iterator<Item = i8x64> {
    let (inputs, rest) = parameters.split_at(3 * squares * HIDDEN);
    let (biases, rest) = rest.split_at(HIDDEN);
    let (second, third) = rest.split_at(HIDDEN * HIDDEN);
    (0..3usize.pow(squares as u32)).map(move |index| {
        let content = |square: usize| (3 * square + index / 3usize.pow(square as u32) % 3, 1.0);
        let contents: [_; 10] = std::array::from_fn(content);
        let first: [f32; HIDDEN] = layer(&contents[..squares], inputs, &[0.0; HIDDEN]);
        let (units, count) = active(&first);
        let (units, count) = active(&layer(&units[..count], second, biases));
        row(&layer::<WIDTH>(&units[..count], third, &[0.0; WIDTH]))
    })
}

/// The units above zero, with their numbers, and how many there are. ReLU drops the others.
#[inline(always)]
fn active(sums: &[f32; HIDDEN]) -> ([(usize, f32); HIDDEN], usize) {
    let (mut units, mut count) = ([(0, 0.0); HIDDEN], 0);
    for (unit, &sum) in sums.iter().enumerate() {
        units[count] = (unit, sum);
        count += usize::from(sum > 0.0);
    }
    (units, count)
}

/// Each sum is taken in one order, and never fused, so every machine makes the same table.
#[inline(always)]
fn layer<const OUTPUTS: usize>(
    inputs: &[(usize, f32)],
    weights: &[f32],
    biases: &[f32],
) -> [f32; OUTPUTS] {
    let load = |floats: &[f32]| -> [f32x8; BLOCK / 8] {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&floats[..BLOCK]))
    };
    let mut outputs = [0.0; OUTPUTS];
    for start in (0..OUTPUTS).step_by(BLOCK) {
        let mut sums = load(&biases[start..]);
        for &(unit, value) in inputs {
            let ([a, b, c, d], value) =
                (load(&weights[unit * OUTPUTS + start..]), f32x8::splat(value));
            sums = [
                sums[0] + a * value,
                sums[1] + b * value,
                sums[2] + c * value,
                sums[3] + d * value,
            ];
        }
        outputs[start..][..BLOCK].copy_from_slice(bytemuck::cast_slice(&sums));
    }
    outputs
}
