//! The groups of squares whose contents are scored, and the indices of a board in their tables.

use std::array;

use crate::rules::{Board, Square, Squares};

/// Each shape in one orientation. A square is written in octal, as its row and its column.
pub const SHAPES: [&[u8]; 13] = [
    // In a corner: 3 by 3, 2 by 5, a triangle, and both edges.
    &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o22],
    &[0o00, 0o01, 0o02, 0o03, 0o04, 0o10, 0o11, 0o12, 0o13, 0o14],
    &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o03, 0o30],
    &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o03, 0o30, 0o04, 0o40],
    // An edge with the squares diagonal to its corners, and with the block behind its middle.
    &[0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o11, 0o16],
    &[0o00, 0o07, 0o02, 0o03, 0o04, 0o05, 0o12, 0o13, 0o14, 0o15],
    // The inner rows.
    &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17],
    &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27],
    &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37],
    // The diagonals.
    &[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77],
    &[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67],
    &[0o02, 0o13, 0o24, 0o35, 0o46, 0o57],
    &[0o03, 0o14, 0o25, 0o36, 0o47],
];

/// How many ways the shapes can be laid on the board.
const PLACEMENTS: usize = 54;
/// The placements, rounded up to whole 128-bit vectors.
type Lanes = [u16; PLACEMENTS.next_multiple_of(8)];

/// A side with this many moves or more shares one entry.
const MOBILITY_CAP: usize = 23;
const MOBILITY_ENTRIES: usize = 2 * (MOBILITY_CAP + 1);

/// All tables lie end to end: the shapes', each side's mobility, and the count of empty squares.
pub const ENTRIES: usize = LAYOUT.end + 2 * MOBILITY_ENTRIES + 65;
/// How many entries add up to a board's value.
pub const TERMS: usize = PLACEMENTS + 3;

/// Where one of the board's eight symmetries takes a square.
pub const fn reflect(square: u8, symmetry: u8) -> u8 {
    let square = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    square ^ [0, 0o07, 0o70, 0o77][symmetry as usize & 3]
}

struct Layout {
    /// What one disc on each square adds to each placement's index, a number in base 3.
    digits: [Lanes; 64],
    /// Where each placement's table starts.
    starts: [u32; PLACEMENTS],
    end: usize,
}

static LAYOUT: Layout = {
    let mut layout = Layout { digits: [[0; _]; 64], starts: [0; _], end: 0 };
    let mut covered = [0u64; PLACEMENTS + 1];
    let (mut placed, mut shape) = (0, 0);
    while shape < SHAPES.len() {
        let squares = SHAPES[shape];
        let mut symmetry = 0;
        while symmetry < 8 {
            let (mut digit, mut earlier) = (0, 0);
            covered[placed] = 0;
            while digit < squares.len() {
                covered[placed] |= 1 << reflect(squares[digit], symmetry);
                digit += 1;
            }
            while covered[earlier] != covered[placed] {
                earlier += 1;
            }
            if earlier == placed {
                while digit > 0 {
                    digit -= 1;
                    let square = reflect(squares[digit], symmetry) as usize;
                    layout.digits[square][placed] = 3u16.pow(digit as u32);
                }
                layout.starts[placed] = layout.end as u32;
                placed += 1;
            }
            symmetry += 1;
        }
        layout.end += 3usize.pow(squares.len() as u32);
        shape += 1;
    }
    assert!(placed == PLACEMENTS);
    layout
};

/// A board with its index in every table, which a move updates for less than a recount costs.
#[derive(Clone, Copy)]
pub struct PatternIndices {
    /// The discs.
    pub board: Board,
    /// The mover's legal squares.
    pub legal: Squares,
    /// The indices with the mover's discs as ones and its opponent's as twos.
    own_view: Lanes,
    other_view: Lanes,
}

#[inline(always)]
fn digit_sums(discs: u64) -> Lanes {
    Squares(discs).fold([0; _], |sums, square| {
        array::from_fn(|lane| sums[lane] + LAYOUT.digits[square.index()][lane])
    })
}

impl PatternIndices {
    /// Indexes `board` from nothing.
    pub fn new(board: Board) -> Self {
        let (own, other) = (digit_sums(board.own), digit_sums(board.other));
        Self {
            board,
            legal: board.legal(),
            own_view: array::from_fn(|lane| own[lane] + 2 * other[lane]),
            other_view: array::from_fn(|lane| other[lane] + 2 * own[lane]),
        }
    }

    /// As [`Board::place`].
    #[inline(always)]
    pub fn place(&self, square: Square) -> Self {
        let flips = self.board.flips(square);
        let board = self.board.with_flips(square, flips);
        let (turned, placed) = (digit_sums(flips), &LAYOUT.digits[square.index()]);
        Self {
            board,
            legal: board.legal(),
            own_view: array::from_fn(|at| self.other_view[at] + turned[at] + 2 * placed[at]),
            other_view: array::from_fn(|at| self.own_view[at] - turned[at] + placed[at]),
        }
    }

    /// As [`Board::pass`].
    pub fn pass(&self) -> Self {
        let board = self.board.pass();
        Self { board, legal: board.legal(), own_view: self.other_view, other_view: self.own_view }
    }

    /// Visits the [`TERMS`] entries that describe the board, each below [`ENTRIES`].
    #[inline(always)]
    pub fn for_each_entry(&self, mut visit: impl FnMut(usize)) {
        // Three short loops are unrolled, with their starts as constants, where one long one is not.
        self.visit_placements::<0>(&mut visit);
        self.visit_placements::<1>(&mut visit);
        self.visit_placements::<2>(&mut visit);
        // What a move in hand is worth depends on who will play last.
        let empties = self.board.empty().len();
        let mobility = |legal: Squares| 2 * legal.len().min(MOBILITY_CAP) + empties % 2;
        visit(LAYOUT.end + mobility(self.legal));
        visit(LAYOUT.end + MOBILITY_ENTRIES + mobility(self.board.pass().legal()));
        visit(LAYOUT.end + 2 * MOBILITY_ENTRIES + empties);
    }

    #[inline(always)]
    fn visit_placements<const THIRD: usize>(&self, visit: &mut impl FnMut(usize)) {
        for placement in THIRD * PLACEMENTS / 3..(THIRD + 1) * PLACEMENTS / 3 {
            visit(LAYOUT.starts[placement] as usize + usize::from(self.own_view[placement]));
        }
    }
}

/// For each entry, the number of the parameter that it holds. Mirror images share a parameter,
/// and parameters are numbered in order of first use.
pub fn parameter_numbers() -> Vec<u32> {
    let mut numbers: Vec<u32> = Vec::with_capacity(ENTRIES);
    let mut next = 0;
    for squares in SHAPES {
        let start = numbers.len();
        for mirror in mirrored_indices(squares) {
            let shared = numbers.get(start + mirror).copied();
            numbers.push(shared.unwrap_or(next));
            next += u32::from(shared.is_none());
        }
    }
    numbers.extend((next..).take(ENTRIES - LAYOUT.end));
    numbers
}

/// Each index of a shape as its mirror image reads; unchanged if the shape has no symmetry.
fn mirrored_indices(squares: &[u8]) -> Vec<usize> {
    let digit = |square, symmetry| squares.iter().position(|&it| it == reflect(square, symmetry));
    let is_mirror = |&symmetry: &u8| {
        squares.iter().all(|&square| digit(square, symmetry).is_some())
            && squares.iter().any(|&square| reflect(square, symmetry) != square)
    };
    let symmetry = (1..8).find(is_mirror).unwrap_or(0);
    let mut indices = vec![0];
    for power in squares.iter().filter_map(|&square| digit(square, symmetry)) {
        let lower = indices.len();
        for at in 0..2 * lower {
            indices.push(indices[at] + 3usize.pow(power as u32));
        }
    }
    indices
}
