//! Two bitboards, seen from the side to move.

use super::{Move, Square, Squares, flips::flips};

/// The files b to g. A run masked with them cannot wrap from one row to the next.
pub const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The four corners.
pub const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The squares on the four edges, without the corners.
pub const EDGES: u64 = 0x7e81_8181_8181_817e;

/// The diagonal neighbours of the corners.
pub const X_SQUARES: u64 = 0x0042_0000_0000_4200;

/// The discs on the board, without their colours. No square is in both bitboards.
///
/// Its moves are unchecked, for speed; [`Position`](super::Position) checks them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub own: u64,
    /// Its opponent's discs.
    pub other: u64,
}

impl Board {
    /// Both bitboards, little-endian, as files hold them.
    pub fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.own) | u128::from(self.other) << 64).to_le_bytes()
    }

    /// Takes a board off the front of a file's `bytes`, unless they are too few or make no board.
    pub fn take_from(bytes: &mut &[u8]) -> Option<Self> {
        let both = u128::from_le_bytes(bytes.split_off(..16)?.try_into().ok()?);
        let (own, other) = (both as u64, (both >> 64) as u64);
        (own & other == 0).then_some(Self { own, other })
    }

    /// The squares with no disc.
    #[inline]
    pub const fn empty(self) -> Squares {
        Squares(!(self.own | self.other))
    }

    /// The squares on which the mover may place a disc.
    #[inline(always)]
    pub fn legal(self) -> Squares {
        let Self { own, other } = self;
        let inner = other & INNER_FILES;
        // Towards h, a carry crosses a whole run in one addition.
        let ends = inner.wrapping_add(own << 1 & inner)
            | run_ends(own, inner, |discs, steps| discs >> steps)
            | run_ends(own, inner, |discs, steps| discs << (7 * steps))
            | run_ends(own, inner, |discs, steps| discs >> (7 * steps))
            | run_ends(own, other, |discs, steps| discs << (8 * steps))
            | run_ends(own, other, |discs, steps| discs >> (8 * steps))
            | run_ends(own, inner, |discs, steps| discs << (9 * steps))
            | run_ends(own, inner, |discs, steps| discs >> (9 * steps));
        Squares(ends & self.empty().0)
    }

    /// The discs that turn if the mover plays on the empty `square`; none if that is illegal.
    #[inline(always)]
    pub fn flips(self, square: Square) -> u64 {
        flips(self.own, self.other, square)
    }

    /// The board, seen by the opponent, after a disc on `square` has turned `flips`.
    #[inline(always)]
    pub const fn with_flips(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ square.bit() }
    }

    /// The board, seen by the opponent, after a legal move on `square`.
    #[inline(always)]
    pub fn place(self, square: Square) -> Self {
        self.with_flips(square, self.flips(square))
    }

    /// The same discs, seen by the opponent.
    #[inline]
    pub const fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The board, seen by the opponent, after a legal move.
    #[inline]
    pub fn play(self, chosen: Move) -> Self {
        match chosen {
            Move::Place(square) => self.place(square),
            Move::Pass => self.pass(),
        }
    }

    /// The legal moves: squares, or a lone pass, or nothing once the game is over.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let legal = self.legal();
        let must_pass = legal.is_empty() && !self.pass().legal().is_empty();
        legal.map(Move::Place).chain(must_pass.then_some(Move::Pass))
    }

    /// Whether neither side can move.
    #[inline]
    pub fn is_over(self) -> bool {
        self.legal().is_empty() && self.pass().legal().is_empty()
    }

    /// The mover's official margin if the game ends here: empty squares go to the winner.
    #[inline]
    pub const fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empty().0.count_ones() as i32
    }
}

/// The squares just past each run of `other` that starts beside `own`, in one direction.
#[inline(always)]
pub(crate) fn run_ends(own: u64, other: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = other & shift(other, 1);
    let mut run = other & shift(own, 1);
    run |= other & shift(run, 1);
    run |= pairs & shift(run, 2);
    run |= pairs & shift(run, 2);
    shift(run, 1)
}
