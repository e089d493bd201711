//! Legal moves, line by line.
//!
//! A run of the opponent's discs is *anchored* if one of the mover's discs touches either end.
//! An empty square beside an anchored run is a legal move, and playing there turns the run.

use super::count::Count;
use super::{Games, Lanes, Planes};

/// The four axes, which index [`Moves::anchored`], and the step along each.
pub const ROW: usize = 0;
pub const COLUMN: usize = 1;
pub const DIAGONAL: usize = 2;
pub const ANTIDIAGONAL: usize = 3;
const STEPS: [usize; 4] = [1, 8, 9, 7];

pub struct Moves<L> {
    /// The discs in anchored runs along each axis. The two ends of a line are never written.
    pub anchored: [Planes<L>; 4],
    pub legal: Planes<L>,
    /// The number of legal moves in each row.
    pub in_row: [[L; 4]; 8],
}

impl<L: Lanes> Moves<L> {
    pub const NONE: Self =
        Self { anchored: [[L::ZERO; 64]; 4], legal: [L::ZERO; 64], in_row: [[L::ZERO; 4]; 8] };

    /// Until the rows come last, `legal` collects the squares beside runs, empty or not.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn find(&mut self, games: &Games<L>) {
        for column in 0..8 {
            let beside = self.line::<COLUMN, 8>(games, column);
            for row in 0..8 {
                self.legal[row * 8 + column] = beside[row];
            }
        }
        self.diagonals::<3>(games);
        self.diagonals::<4>(games);
        self.diagonals::<5>(games);
        self.diagonals::<6>(games);
        self.diagonals::<7>(games);
        self.diagonals::<8>(games);
        for row in 0..8 {
            let mut legal = self.line::<ROW, 8>(games, row * 8);
            for column in 0..8 {
                let square = row * 8 + column;
                let taken = games.own[square] | games.other[square];
                legal[column] = (legal[column] | self.legal[square]) & !taken;
                self.legal[square] = legal[column];
            }
            self.in_row[row] = Count::of_eight(legal).low_bits();
        }
    }

    /// The diagonals of one length: four of them, or two of the longest.
    #[inline(always)]
    fn diagonals<const LENGTH: usize>(&mut self, games: &Games<L>) {
        let inset = 8 - LENGTH;
        self.diagonal::<DIAGONAL, LENGTH>(games, inset);
        self.diagonal::<ANTIDIAGONAL, LENGTH>(games, 7 - inset);
        if inset > 0 {
            self.diagonal::<DIAGONAL, LENGTH>(games, 8 * inset);
            self.diagonal::<ANTIDIAGONAL, LENGTH>(games, 8 * inset + 7);
        }
    }

    #[inline(always)]
    fn diagonal<const AXIS: usize, const LENGTH: usize>(&mut self, games: &Games<L>, start: usize) {
        let beside = self.line::<AXIS, LENGTH>(games, start);
        for place in 0..LENGTH {
            let legal = &mut self.legal[start + place * STEPS[AXIS]];
            *legal = *legal | beside[place];
        }
    }

    /// Records the anchored runs of one line, and returns the squares beside them.
    #[inline(always)]
    fn line<const AXIS: usize, const LENGTH: usize>(
        &mut self,
        games: &Games<L>,
        start: usize,
    ) -> [L; LENGTH] {
        let square = |place| start + place * STEPS[AXIS];
        // The mover's discs, spread over the opponent's: first forwards, then back as well.
        let mut reach = [games.own[start]; LENGTH];
        for place in 1..LENGTH - 1 {
            let carried = games.other[square(place)] & reach[place - 1];
            reach[place] = games.own[square(place)] | carried;
        }
        reach[LENGTH - 1] = games.own[square(LENGTH - 1)];
        let mut beside = [L::ZERO; LENGTH];
        for from_end in 2..LENGTH {
            let place = LENGTH - from_end;
            let anchored = games.other[square(place)] & (reach[place - 1] | reach[place + 1]);
            reach[place] = reach[place] | anchored;
            self.anchored[AXIS][square(place)] = anchored;
            beside[place + 1] = beside[place + 1] | anchored;
            beside[place - 1] = anchored;
        }
        beside
    }
}
