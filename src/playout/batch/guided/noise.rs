//! [`Noise`](crate::playout::policy::Noise) with a vector for each bit, where a shift costs nothing.

use super::Lanes;
use crate::playout::policy::NOISE_SHIFTS;

/// Steps the generators of the games that are `playing`.
#[inline(never)]
pub fn advance<L: Lanes>(bits: &mut [L; 64], playing: L) {
    let [left, right, left_again] = NOISE_SHIFTS;
    for bit in (left..64).rev() {
        bits[bit] = bits[bit] ^ (bits[bit - left] & playing);
    }
    for bit in right..64 {
        bits[bit - right] = bits[bit - right] ^ (bits[bit] & playing);
    }
    for bit in (left_again..64).rev() {
        bits[bit] = bits[bit] ^ (bits[bit - left_again] & playing);
    }
}
