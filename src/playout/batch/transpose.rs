//! Between a board for each game and a vector for each square.

use super::{Board, Cells, Lanes};

/// A 64 by 64 matrix of bits in each word of the vectors.
type Matrices<L> = [L; 64];

/// What the spare lanes get does not matter.
#[inline(never)]
pub fn load<L: Lanes>(cells: &mut Cells<L>, boards: &[Board]) {
    // Games from one board need no transposing.
    if let [first, rest @ ..] = boards
        && rest.iter().all(|board| board == first)
    {
        for square in 0..64 {
            let fill = |discs: u64| L::splat((discs >> square & 1).wrapping_neg());
            (cells[square].own, cells[square].other) = (fill(first.own), fill(first.other));
        }
        return;
    }
    let mut sides = [[L::ZERO; 64]; 2];
    for bit in 0..64 {
        let board = |word| boards.get(word * 64 + bit).copied().unwrap_or_default();
        sides[0][bit] = L::from_words(|word| board(word).own);
        sides[1][bit] = L::from_words(|word| board(word).other);
    }
    sides.iter_mut().for_each(transpose);
    for square in 0..64 {
        (cells[square].own, cells[square].other) = (sides[0][square], sides[1][square]);
    }
}

#[inline(never)]
pub fn store<L: Lanes>(cells: &Cells<L>, boards: &mut [Board]) {
    let mut sides = [[L::ZERO; 64]; 2];
    for square in 0..64 {
        (sides[0][square], sides[1][square]) = (cells[square].own, cells[square].other);
    }
    sides.iter_mut().for_each(transpose);
    for bit in 0..64 {
        for word in 0..L::WORDS {
            if let Some(board) = boards.get_mut(word * 64 + bit) {
                *board = Board { own: sides[0][bit].word(word), other: sides[1][bit].word(word) };
            }
        }
    }
}

/// A vector for each bit of the games' words.
pub fn slice<L: Lanes>(words: &[u64]) -> Matrices<L> {
    let mut matrices = [L::ZERO; 64];
    for bit in 0..64 {
        matrices[bit] = L::from_words(|word| words.get(word * 64 + bit).copied().unwrap_or(0));
    }
    transpose(&mut matrices);
    matrices
}

#[inline(never)]
fn transpose<L: Lanes>(matrices: &mut Matrices<L>) {
    swap_blocks::<L, 1>(matrices);
    swap_blocks::<L, 8>(matrices);
}

/// Three of a transposition's six rounds, on eight vectors at a time so that they stay in registers.
#[inline(always)]
fn swap_blocks<L: Lanes, const STRIDE: usize>(matrices: &mut Matrices<L>) {
    for group in 0..8 {
        let first = group * (8 / STRIDE);
        let mut rows: [L; 8] = std::array::from_fn(|row| matrices[first + row * STRIDE]);
        swap_rows(&mut rows, 1, STRIDE);
        swap_rows(&mut rows, 2, STRIDE);
        swap_rows(&mut rows, 4, STRIDE);
        for row in 0..8 {
            matrices[first + row * STRIDE] = rows[row];
        }
    }
}

#[inline(always)]
fn swap_rows<L: Lanes>(rows: &mut [L; 8], gap: usize, stride: usize) {
    let size = (gap * stride) as u32;
    let low_halves = L::splat(u64::MAX / ((1 << size) + 1));
    for pair in 0..4 {
        let row = pair + pair / gap * gap;
        let differ = (rows[row].shr(size) ^ rows[row + gap]) & low_halves;
        rows[row] = rows[row] ^ differ.shl(size);
        rows[row + gap] = rows[row + gap] ^ differ;
    }
}
