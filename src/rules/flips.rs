//! The discs that a move turns over, found without branches.

use super::Square;

/// From each square, the four rays towards higher squares and then the four towards lower ones.
static RAYS: [[u64; 8]; 64] = {
    const STEPS: [(i32, i32); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];
    let mut rays = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 8 {
        let (square, direction) = (entry / 8, entry % 8);
        let (down, right) = STEPS[direction % 4];
        let sign = if direction < 4 { 1 } else { -1 };
        let (mut row, mut column) = (square as i32 / 8, square as i32 % 8);
        loop {
            row += down * sign;
            column += right * sign;
            if row < 0 || row > 7 || column < 0 || column > 7 {
                break;
            }
            rays[square][direction] |= 1 << (row * 8 + column);
        }
        entry += 1;
    }
    rays
};

/// On each ray, the run of the opponent's discs turns if the square that stops it is the mover's.
#[inline(always)]
pub(super) fn flips(own: u64, other: u64, square: Square) -> u64 {
    let (rising, falling) = RAYS[square.index()].split_at(4);
    let mut flips = 0;
    for &ray in rising {
        let stops = ray & !other;
        let anchor = stops & stops.wrapping_neg() & own;
        flips |= anchor.saturating_sub(1) & ray;
    }
    for &ray in falling {
        // With no stop the shift wraps and names h8, above which nothing lies to turn.
        let anchor = (1u64 << 63).wrapping_shr((ray & !other).leading_zeros()) & own;
        flips |= (anchor.wrapping_neg() << 1) & ray;
    }
    flips
}
