//! Between a board for each game and a vector for each square.

use super::{Board, Games, Lanes, Planes};

impl<L: Lanes> Games<L> {
    /// Spare lanes get an empty board, whose game is over.
    #[inline(always)]
    pub fn load(boards: &[Board]) -> Self {
        let mut games = Self { own: [L::ZERO; 64], other: [L::ZERO; 64] };
        for bit in 0..64 {
            let board = |word| boards.get(word * 64 + bit).copied().unwrap_or(Board::default());
            games.own[bit] = L::from_words(|word| board(word).own);
            games.other[bit] = L::from_words(|word| board(word).other);
        }
        games.transpose();
        games
    }

    #[inline(always)]
    pub fn store(&mut self, boards: &mut [Board], swap_sides: bool) {
        self.transpose();
        let (own, other) =
            if swap_sides { (&self.other, &self.own) } else { (&self.own, &self.other) };
        for bit in 0..64 {
            for word in 0..L::WORDS {
                if let Some(board) = boards.get_mut(word * 64 + bit) {
                    *board = Board { own: own[bit].word(word), other: other[bit].word(word) };
                }
            }
        }
    }

    /// Transposes the 64 by 64 matrices of bits, one in each word of the planes.
    #[inline(always)]
    fn transpose(&mut self) {
        for planes in [&mut self.own, &mut self.other] {
            swap_blocks::<L, 1>(planes);
            swap_blocks::<L, 8>(planes);
        }
    }
}

/// Three of a transposition's six rounds, on eight vectors at a time so that they stay in registers.
#[inline(always)]
fn swap_blocks<L: Lanes, const STRIDE: usize>(planes: &mut Planes<L>) {
    for group in 0..8 {
        let first = group * (8 / STRIDE);
        let mut rows: [L; 8] = std::array::from_fn(|row| planes[first + row * STRIDE]);
        for gap in [1, 2, 4] {
            let size = (gap * STRIDE) as u32;
            let low_halves = L::splat(u64::MAX / ((1 << size) + 1));
            for row in 0..8 {
                if row & gap == 0 {
                    let differ = (rows[row].shr(size) ^ rows[row | gap]) & low_halves;
                    rows[row] = rows[row] ^ differ.shl(size);
                    rows[row | gap] = rows[row | gap] ^ differ;
                }
            }
        }
        for row in 0..8 {
            planes[first + row * STRIDE] = rows[row];
        }
    }
}
