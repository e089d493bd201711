//! What the policy sees of a move, found one board at a time.

use super::nearest_corner;
use crate::rules::{Board, INNER_FILES, Square, Squares, run_ends};

/// A fact about a move. A number is given as its binary digits.
#[derive(Clone, Copy, Debug)]
pub enum Feature {
    /// The nearest corner is the mover's.
    OwnCorner,
    /// The nearest corner is the opponent's.
    OtherCorner,
    /// Its quadrant has an odd number of empty squares.
    OddQuadrant,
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

const CORNERS: u64 = 0x8100_0000_0000_0081;
const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const EDGES: u64 = 0xff81_8181_8181_81ff ^ CORNERS;

/// The squares that a move's features are read from.
#[derive(Clone, Copy)]
struct Surroundings {
    /// Its row, column, diagonal and antidiagonal.
    lines: [u64; 4],
    sides: u64,
    neighbours: u64,
    quadrant: u64,
    corner: u64,
}

static SURROUNDINGS: std::sync::LazyLock<Vec<Surroundings>> = std::sync::LazyLock::new(|| {
    let surroundings = |square: i32| {
        let all = |holds: &dyn Fn(i32, i32) -> bool| {
            let held =
                (0..64).filter(|other| holds(other / 8 - square / 8, other % 8 - square % 8));
            held.fold(0, |all, other| all | 1 << other)
        };
        Surroundings {
            lines: [
                all(&|down, _| down == 0),
                all(&|_, right| right == 0),
                all(&|down, right| down == right),
                all(&|down, right| down == -right),
            ],
            sides: all(&|down, right| down.abs() + right.abs() == 1),
            neighbours: all(&|down, right| down.abs().max(right.abs()) == 1),
            quadrant: 0x0f0f_0f0f << (square & 0o44),
            corner: 1 << nearest_corner(square as usize),
        }
    };
    (0..64).map(surroundings).collect()
});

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
    let (contested, exposing) = exposure(board);
    let corners = empty & CORNERS;
    let risky = (corners << 9 | corners << 7 | corners >> 7 | corners >> 9) & X_SQUARES;
    let common = |square: Square, flips: u64| {
        let Surroundings { lines, sides, neighbours, quadrant, corner } =
            surroundings[square.index()];
        let exposed = |axis: usize| (flips & lines[axis] & exposing[axis]).count_ones().min(3);
        bit(OwnCorner, board.own & corner != 0)
            | bit(OtherCorner, board.other & corner != 0)
            | ((empty & quadrant).count_ones() % 2) << OddQuadrant as u32
            | bit(Contested, contested & square.bit() != 0)
            | bit(Isolated, empty & neighbours == 0)
            | (empty & sides).count_ones().min(3) << EmptySides1 as u32
            | bit(TurnsDiagonal, flips & (lines[2] | lines[3]) != 0)
            | (exposed(0) + exposed(1) + exposed(2) + exposed(3)).min(7) << Exposed1 as u32
            | bit(TurnsXSquare, (flips & risky != 0) & (corner != square.bit()))
    };
    for square in Squares(legal.0 & !(EDGES | X_SQUARES)) {
        let flips = flips(board, square);
        visit(square, flips, common(square, flips));
    }
    for square in Squares(legal.0 & (EDGES | X_SQUARES)) {
        let flips = flips(board, square);
        visit(square, flips, common(square, flips) | along_line(board, square, flips));
    }
}

/// The opponent's legal moves and, for a move along each axis, the discs whose turning would give
/// the opponent another.
#[inline(always)]
fn exposure(board: Board) -> (u64, [u64; 4]) {
    let Board { own, other } = board;
    let axes = [(1, INNER_FILES), (8, !0), (9, INNER_FILES), (7, INNER_FILES)];
    let ends = axes.map(
        #[inline(always)]
        |(step, inner)| {
            let up = run_ends(other, own & inner, |discs, steps| discs << (step * steps));
            [up, run_ends(other, own & inner, |discs, steps| discs >> (step * steps))]
        },
    );
    let contested = ends.iter().fold(0, |all, [up, down]| all | up | down);
    let closed = board.empty().0 & !contested;
    let [a, b, c, d] = std::array::from_fn(|axis| {
        let ((step, inner), [up, down]) = (axes[axis], ends[axis]);
        inner & ((up | other << step) & closed >> step | (down | other >> step) & closed << step)
    });
    (contested, [b | c | d, a | c | d, a | b | d, a | b | c])
}

/// The features of the mover's run along an edge or, on an X-square, along the long diagonal.
#[inline(always)]
fn along_line(board: Board, square: Square, flips: u64) -> u32 {
    const LINES: [(u64, u32); 64] = {
        const ROW: u64 = 0xff;
        const COLUMN: u64 = 0x0101_0101_0101_0101;
        let (mut lines, mut square) = ([(0, 0); 64], 0);
        while square < 64 {
            lines[square] = match (square / 8, square % 8) {
                (row @ (0 | 7), _) => (ROW << (8 * row), 1),
                (_, column @ (0 | 7)) => (COLUMN << column, 8),
                (1, 1) | (6, 6) => (0x8040_2010_0804_0201, 9),
                (1, 6) | (6, 1) => (0x0102_0408_1020_4080, 7),
                _ => (0, 0),
            };
            square += 1;
        }
        lines
    };
    let (Board { own, other }, empty) = (board, board.empty().0);
    let ((line, step), placed) = (LINES[square.index()], square.bit());
    let stops = line & !(own | flips | placed);
    let (above, below) = (stops & placed.wrapping_neg(), stops & (placed - 1));
    let (above, below) =
        (above & above.wrapping_neg(), (1u64 << 63).wrapping_shr(below.leading_zeros()) & below);
    let ends = above | below;
    let beyond = ((above & empty) << step | (below & empty) >> step) & line;
    let (blocked, open) = (ends & other != 0, ends & empty != 0);
    let (corner, gap) = (ends & empty & CORNERS != 0, beyond & own != 0);
    let on_edge = bit(Stable, (above == 0) | (below == 0))
        | bit(Wedge, (ends & other).count_ones() == 2)
        | bit(Capturable, blocked & open)
        | bit(ReachesCorner, corner)
        | bit(Gap, gap)
        | bit(GapAndCorner, gap & corner)
        | bit(Facing, beyond & other != 0)
        | bit(TurnsEdge, flips & line != 0)
        | bit(Extends, (placed << step | placed >> step) & line & own != 0);
    // From an X-square only the near corner counts.
    let corner_given = blocked & (ends & empty & 1 << nearest_corner(square.index()) != 0);
    match placed & EDGES {
        0 => bit(GivesCorner, corner_given),
        _ => bit(GivesCorner, blocked & corner) | on_edge,
    }
}
