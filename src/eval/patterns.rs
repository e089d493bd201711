//! The groups of squares whose contents are scored, and the indices of a board in their tables.

use bytemuck::must_cast;
use wide::u16x16;

use crate::rules::{Board, Square, Squares};

/// The board is read from each of its four sides, each view a quarter turn from the last.
pub const VIEWS: usize = 4;
/// The lines of `shapes.txt`, which the trainer reads too. Each lists a shape's squares in one view.
pub const SHAPES: usize = 11;

/// An index for each shape in each view, rounded up to whole vectors.
type Indices = [u16; (VIEWS * SHAPES).next_multiple_of(16)];
type Lanes = [u16x16; (VIEWS * SHAPES).div_ceil(16)];

struct Layout {
    /// What one disc on each square adds to each index, a number in base 3.
    digits: [Indices; 64],
    squares: [usize; SHAPES],
}

const PARSED: Layout = {
    let text = include_bytes!("shapes.txt");
    let mut layout = Layout { digits: [[0; _]; 64], squares: [0; _] };
    let (mut at, mut shape) = (0, 0);
    while at < text.len() {
        if text[at].is_ascii_lowercase() {
            let (mut column, mut row) =
                ((text[at] - b'a') as usize, (text[at + 1] - b'1') as usize);
            let mut view = 0;
            while view < VIEWS {
                layout.digits[8 * row + column][view * SHAPES + shape] =
                    3u16.pow(layout.squares[shape] as u32);
                (row, column, view) = (column, 7 - row, view + 1);
            }
            layout.squares[shape] += 1;
        }
        shape += (text[at] == b'\n') as usize;
        at += 1;
    }
    assert!(shape == SHAPES);
    layout
};

static DIGITS: [Lanes; 64] = must_cast(PARSED.digits);
/// How many squares each shape has.
pub const SQUARES: [usize; SHAPES] = PARSED.squares;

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

/// `indices` after `update` with the digits of each of the `discs`.
#[inline(always)]
fn with_each(mut indices: Lanes, discs: u64, update: impl Fn(u16x16, u16x16) -> u16x16) -> Lanes {
    for square in Squares(discs) {
        for (lanes, digits) in indices.iter_mut().zip(DIGITS[square.index()]) {
            *lanes = update(*lanes, digits);
        }
    }
    indices
}

impl PatternIndices {
    /// Indexes `board` from nothing.
    pub fn new(board: Board) -> Self {
        let view = |board: Board| {
            let ones = with_each([u16x16::ZERO; _], board.own, |sum, digit| sum + digit);
            with_each(ones, board.other, |sum, digit| sum + digit + digit)
        };
        Self { board, legal: board.legal(), own_view: view(board), other_view: view(board.pass()) }
    }

    /// As [`Board::place`].
    #[inline(always)]
    pub fn place(&self, square: Square) -> Self {
        self.with_flips(square, self.board.flips(square))
    }

    /// As [`Board::with_flips`].
    #[inline(always)]
    pub fn with_flips(&self, square: Square, flips: u64) -> Self {
        let board = self.board.with_flips(square, flips);
        let turned = with_each([u16x16::ZERO; _], flips, |sum, digit| sum + digit);
        let (mut own_view, mut other_view) = (self.other_view, self.own_view);
        for (at, placed) in DIGITS[square.index()].into_iter().enumerate() {
            own_view[at] += turned[at] + placed + placed;
            other_view[at] += placed - turned[at];
        }
        Self { board, legal: board.legal(), own_view, other_view }
    }

    /// As [`Board::pass`].
    pub fn pass(&self) -> Self {
        let board = self.board.pass();
        Self { board, legal: board.legal(), own_view: self.other_view, other_view: self.own_view }
    }

    /// What a shape holds in a view: its first square is the lowest digit.
    #[inline(always)]
    pub fn index(&self, view: usize, shape: usize) -> usize {
        bytemuck::must_cast_ref::<_, Indices>(&self.own_view)[view * SHAPES + shape].into()
    }
}
