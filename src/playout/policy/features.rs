//! What the policy sees of a move, found one board at a time.

use std::sync::LazyLock;

use super::nearest_corner;
use crate::rules::{Board, CORNERS, EDGES, INNER_FILES, Square, Squares, X_SQUARES, run_ends};

/// A fact about a move. A number is given as its binary digits.
#[derive(Clone, Copy, Debug)]
pub enum Feature {
    /// The nearest corner is the mover's.
    OwnCorner,
    /// The nearest corner is the opponent's.
    OtherCorner,
    /// Its quadrant has an odd number of empty squares.
    OddQuadrant,
    /// The mover has at most [`FEW_MOVES`]. This and the next four hold for all its moves alike.
    FewMoves,
    /// The opponent would have at most as many.
    FewReplies,
    /// The mover has more moves than the opponent would.
    Ahead,
    /// It has more by over [`WIDE_LEAD`].
    FarAhead,
    /// It has fewer by over that.
    FarBehind,
    /// The opponent could also play here.
    Contested,
    /// No empty square touches it.
    Isolated,
    /// The empty squares that share a side with it, up to 3: the ones.
    EmptySides1,
    /// Their twos.
    EmptySides2,
    /// It turns discs along a diagonal.
    TurnsDiagonal,
    /// The turned discs that open a new square to the opponent, up to 3 an axis and 7 in all: the ones.
    Exposed1,
    /// Their twos.
    Exposed2,
    /// Their fours.
    Exposed4,
    /// It turns an X-square, diagonal to a corner, and leaves that corner empty.
    TurnsXSquare,
    /// On an edge or an X-square, the opponent can take the mover's run by playing in the corner.
    GivesCorner,
    /// On an edge, as are the rest: the mover's run along it ends in a corner of theirs.
    Stable,
    /// The run has the opponent's discs at both ends.
    Wedge,
    /// The run has the opponent's disc at one end, and an empty square at the other.
    Capturable,
    /// The run ends beside an empty corner.
    ReachesCorner,
    /// One empty square parts the run from another of the mover's discs.
    Gap,
    /// There is a gap at one end, and an empty corner at the other.
    GapAndCorner,
    /// One empty square parts the run from a disc of the opponent's.
    Facing,
    /// It turns discs along the edge.
    TurnsEdge,
    /// It is beside a disc of the mover's on the edge.
    Extends,
}

use Feature::*;

/// How many features there are.
pub const FEATURES: usize = Extends as usize + 1;

/// A side with so many moves, or fewer, is running out of them.
pub const FEW_MOVES: usize = 4;
/// A lead of more than so many moves is a wide one.
pub const WIDE_LEAD: usize = 3;

/// Each axis's step, and the squares that cannot wrap along it.
const AXES: [(u32, u64); 4] = [(1, INNER_FILES), (8, !0), (9, INNER_FILES), (7, INNER_FILES)];

/// The squares that a move's features are read from.
struct Surroundings {
    /// Its row, column, diagonal and antidiagonal.
    lines: [u64; 4],
    sides: u64,
    neighbours: u64,
    /// The X-squares whose corner it does not fill.
    x_squares: u64,
    /// On an edge or an X-square: the line to the corner, its step, and the corners that count.
    line: u64,
    step: u32,
    corners: u64,
    /// The features of that line which apply.
    line_features: u32,
}

impl Surroundings {
    fn new(square: i32) -> Self {
        let (row, column, corner) = (square / 8, square % 8, 1 << nearest_corner(square as usize));
        let all = |holds: &dyn Fn(i32, i32) -> bool| {
            let held = (0..64).filter(|other| holds(other / 8 - row, other % 8 - column));
            held.fold(0, |all, other| all | 1 << other)
        };
        let lines = [
            all(&|down, _| down == 0),
            all(&|_, right| right == 0),
            all(&|down, right| down == right),
            all(&|down, right| down == -right),
        ];
        let axis = [row % 7 == 0, column % 7 == 0, row == column].iter().position(|&it| it);
        let on_edge = EDGES >> square & 1 == 1;
        Self {
            lines,
            sides: all(&|down, right| down.abs() + right.abs() == 1),
            neighbours: all(&|down, right| down.abs().max(right.abs()) == 1),
            x_squares: if CORNERS >> square & 1 == 1 { 0 } else { X_SQUARES },
            line: lines[axis.unwrap_or(3)],
            step: AXES[axis.unwrap_or(3)].0,
            corners: if on_edge { CORNERS } else { corner },
            line_features: if on_edge { u32::MAX } else { bit(GivesCorner, true) },
        }
    }
}

static SURROUNDINGS: LazyLock<Vec<Surroundings>> =
    LazyLock::new(|| (0..64).map(Surroundings::new).collect());

#[inline(always)]
fn bit(feature: Feature, holds: bool) -> u32 {
    u32::from(holds) << feature as u32
}

/// Visits each of the `legal` moves, in no set order, with its flips and a bit for each feature.
#[inline(always)]
pub fn for_each_move(
    board: Board,
    legal: Squares,
    flips: impl Fn(Board, Square) -> u64,
    mut visit: impl FnMut(Square, u64, u32),
) {
    let surroundings: &[Surroundings; 64] = SURROUNDINGS.first_chunk().expect("there are 64");
    let empty = board.empty().0;
    let (quadrants, (contested, exposing)) = (quadrants(board), exposure(board));
    let mobility = mobility(legal.len(), Squares(contested & empty).len());
    let corners = empty & CORNERS;
    let risky = corners << 9 | corners << 7 | corners >> 7 | corners >> 9;
    for (squares, on_line) in [(!(EDGES | X_SQUARES), false), (EDGES | X_SQUARES, true)] {
        for square in Squares(legal.0 & squares) {
            let (flips, around) = (flips(board, square), &surroundings[square.index()]);
            let lines = &around.lines;
            let exposed = |axis: usize| (flips & lines[axis] & exposing[axis]).count_ones().min(3);
            let features = (quadrants >> (square.index() & 0o44)) as u32 & 7
                | mobility
                | ((contested >> square.index()) as u32 & 1) << Contested as u32
                | bit(Isolated, empty & around.neighbours == 0)
                | (empty & around.sides).count_ones().min(3) << EmptySides1 as u32
                | bit(TurnsDiagonal, flips & (lines[2] | lines[3]) != 0)
                | (exposed(0) + exposed(1) + exposed(2) + exposed(3)).min(7) << Exposed1 as u32
                | bit(TurnsXSquare, flips & risky & around.x_squares != 0);
            let more = if on_line { along_line(board, square, flips, around) } else { 0 };
            visit(square, flips, features | more);
        }
    }
}

/// The first three features, which a quadrant's squares share, at the place of its first square.
#[inline(always)]
fn quadrants(board: Board) -> u64 {
    let to_first = |corners: u64| {
        let top_and_bottom = (corners & 0x81) | (corners >> 24 & 0x81 << 32);
        (top_and_bottom | top_and_bottom >> 3) & FIRST_SQUARES
    };
    const FIRST_SQUARES: u64 = 0x11_0000_0011;
    to_first(board.own) << OwnCorner as u32
        | to_first(board.other) << OtherCorner as u32
        | board.empty().quadrant_parity() << OddQuadrant as u32
}

/// The features that compare the mover's number of moves with its opponent's.
#[inline(always)]
fn mobility(own: usize, other: usize) -> u32 {
    bit(FewMoves, own <= FEW_MOVES)
        | bit(FewReplies, other <= FEW_MOVES)
        | bit(Ahead, own > other)
        | bit(FarAhead, own > other + WIDE_LEAD)
        | bit(FarBehind, own + WIDE_LEAD < other)
}

/// The opponent's legal moves and, for a move along each axis, the discs whose turning would give
/// the opponent another.
#[inline(always)]
fn exposure(board: Board) -> (u64, [u64; 4]) {
    let Board { own, other } = board;
    let (mut ends, mut contested) = ([[0; 2]; 4], 0);
    for ([up, down], (step, inner)) in ends.iter_mut().zip(AXES) {
        *up = run_ends(other, own & inner, |discs, steps| discs << (step * steps));
        *down = run_ends(other, own & inner, |discs, steps| discs >> (step * steps));
        contested |= *up | *down;
    }
    let closed = board.empty().0 & !contested;
    let along = |axis: usize| {
        let ((step, inner), [up, down]) = (AXES[axis], ends[axis]);
        inner & ((up | other << step) & closed >> step | (down | other >> step) & closed << step)
    };
    let [a, b, c, d] = [along(0), along(1), along(2), along(3)];
    (contested, [b | c | d, a | c | d, a | b | d, a | b | c])
}

/// The features of the mover's run along an edge or, on an X-square, along the long diagonal.
#[inline(always)]
fn along_line(board: Board, square: Square, flips: u64, around: &Surroundings) -> u32 {
    let (Board { own, other }, empty) = (board, board.empty().0);
    let (&Surroundings { line, step, .. }, placed) = (around, square.bit());
    let stops = line & !(own | flips | placed);
    let (above, below) = (stops & placed.wrapping_neg(), stops & (placed - 1));
    let (above, below) =
        (above & above.wrapping_neg(), (1u64 << 63).wrapping_shr(below.leading_zeros()) & below);
    let ends = above | below;
    let beyond = ((above & empty) << step | (below & empty) >> step) & line;
    let (blocked, open) = (ends & other != 0, ends & empty != 0);
    let (corner, gap) = (ends & empty & around.corners != 0, beyond & own != 0);
    let features = bit(GivesCorner, blocked & corner)
        | bit(Stable, (above == 0) | (below == 0))
        | bit(Wedge, (ends & other).count_ones() == 2)
        | bit(Capturable, blocked & open)
        | bit(ReachesCorner, corner)
        | bit(Gap, gap)
        | bit(GapAndCorner, gap & corner)
        | bit(Facing, beyond & other != 0)
        | bit(TurnsEdge, flips & line != 0)
        | bit(Extends, (placed << step | placed >> step) & line & own != 0);
    features & around.line_features
}
