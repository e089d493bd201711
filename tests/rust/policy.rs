//! Guided playouts: the scalar kernel against plain statements, and the others against it.

use std::collections::HashSet;

use outflank::playout::policy::Feature::*;
use outflank::playout::policy::{NOISE_BITS, WEIGHTS, class, for_each_move, phase};
use outflank::playout::{Kernel, Rng, Style, WIDTHS};
use outflank::rules::{Board, Position, Square};
use proptest::prelude::*;

use crate::endgame::random_board;
use crate::reference;

type Point = (i32, i32);
const AXES: [Point; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// `X` for the mover, `O` for the opponent, `-` for an empty square and `#` off the board.
fn cell(board: Board, (row, column): Point) -> char {
    if !(0..8).contains(&row) || !(0..8).contains(&column) {
        return '#';
    }
    let at = |discs: u64| (discs >> (8 * row + column) & 1) as usize;
    ['-', 'X', 'O'][at(board.own) + 2 * at(board.other)]
}

fn step((row, column): Point, (down, right): Point, steps: i32) -> Point {
    (row + down * steps, column + right * steps)
}

/// The first square from `start` that is not the mover's.
fn past_own(board: Board, start: Point, way: Point) -> Point {
    (1..).map(|steps| step(start, way, steps)).find(|&at| cell(board, at) != 'X').unwrap()
}

/// The features of a move, square by square, as their descriptions give them.
fn features(board: Board, index: usize) -> u32 {
    let point = |index: usize| (index as i32 / 8, index as i32 % 8);
    let (at, flips) = (point(index), reference::flips(board, index));
    let after = Board { own: board.own | flips | 1 << index, other: board.other & !flips };
    let both = |(down, right): Point| [(down, right), (-down, -right)];
    let is_corner = |(row, column): Point| [0, 7].contains(&row) && [0, 7].contains(&column);
    let corner_of = |(row, column): Point| (row / 4 * 7, column / 4 * 7);
    let is_x = |(row, column): Point| [1, 6].contains(&row) && [1, 6].contains(&column);
    let contested: Vec<_> = reference::legal(board.pass()).into_iter().map(point).collect();
    let turned: Vec<_> = (0..64).filter(|index| flips >> index & 1 == 1).map(point).collect();
    let along = |(down, right): Point| {
        let on_line = move |it: &Point| (it.0 - at.0) * right == (it.1 - at.1) * down;
        turned.iter().copied().filter(on_line)
    };
    let empties = |axes: &[Point]| {
        let ways = axes.iter().flat_map(|&axis| both(axis));
        ways.filter(|&way| cell(board, step(at, way, 1)) == '-').count() as u32
    };
    let opens = |disc: Point, way: Point| {
        let square = step(disc, way, -1);
        cell(board, square) == '-'
            && !contested.contains(&square)
            && cell(board, past_own(board, disc, way)) == 'O'
    };
    let exposed = AXES.map(|axis| {
        let others = || AXES.into_iter().filter(move |&other| other != axis).flat_map(both);
        along(axis).filter(|&disc| others().any(|way| opens(disc, way))).count().min(3) as u32
    });
    let quadrant = (0..64).map(point).filter(|&it| corner_of(it) == corner_of(at));
    let (moves, replies) = (reference::legal(board).len(), contested.len());
    let mut facts = vec![
        (OwnCorner, cell(board, corner_of(at)) == 'X'),
        (OtherCorner, cell(board, corner_of(at)) == 'O'),
        (OddQuadrant, quadrant.filter(|&it| cell(board, it) == '-').count() % 2 == 1),
        (FewMoves, moves <= 4),
        (FewReplies, replies <= 4),
        (Ahead, moves > replies),
        (FarAhead, moves > replies + 3),
        (FarBehind, moves + 3 < replies),
        (Contested, contested.contains(&at)),
        (Isolated, empties(&AXES) == 0),
        (TurnsDiagonal, along(AXES[2]).chain(along(AXES[3])).count() > 0),
        (TurnsXSquare, turned.iter().any(|&it| is_x(it) && cell(after, corner_of(it)) == '-')),
    ];
    if is_x(at) {
        let corner = corner_of(at);
        let end = past_own(after, at, (at.0 - corner.0, at.1 - corner.1));
        facts.push((GivesCorner, cell(board, corner) == '-' && cell(after, end) == 'O'));
    } else if [0, 7].contains(&at.0) != [0, 7].contains(&at.1) {
        let axis = AXES[usize::from([0, 7].contains(&at.1))];
        let ends = both(axis).map(|way| {
            let end = past_own(after, at, way);
            let empty_corner = is_corner(end) && cell(after, end) == '-';
            let next = if empty_corner { 'C' } else { cell(after, step(end, way, 1)) };
            format!("{}{next}", cell(after, end))
        });
        let pair =
            |a, b| [0, 1].iter().any(|&i| ends[i].starts_with(a) && ends[1 - i].starts_with(b));
        facts.extend([
            (GivesCorner, pair("O", "-C")),
            (Stable, pair("#", "")),
            (Wedge, pair("O", "O")),
            (Capturable, pair("O", "-")),
            (ReachesCorner, pair("-C", "")),
            (Gap, pair("-X", "")),
            (GapAndCorner, pair("-X", "-C")),
            (Facing, pair("-O", "")),
            (TurnsEdge, along(axis).count() > 0),
            (Extends, both(axis).iter().any(|&way| cell(board, step(at, way, 1)) == 'X')),
        ]);
    }
    facts.into_iter().map(|(feature, holds)| u32::from(holds) << feature as u32).sum::<u32>()
        | empties(&AXES[..2]).min(3) << EmptySides1 as u32
        | exposed.iter().sum::<u32>().min(7) << Exposed1 as u32
}

fn score(board: Board, square: Square) -> i16 {
    let weights = WEIGHTS[phase(board.empty().len() as u32)][class(square)];
    let bits = features(board, square.index());
    let present = weights.features.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    weights.base + present.map(|(_, weight)| weight).sum::<i16>()
}

fn played(kernel: Kernel, starts: &[Board], plies: u32, seed: u64) -> Vec<Board> {
    let mut boards = starts.to_vec();
    kernel.play(Style::Guided, &mut boards, plies, &mut Rng::new(seed));
    boards
}

/// Boards from games, and arrangements that no game reaches.
fn boards() -> impl Strategy<Value = Board> {
    let from_games =
        (0..=60u32, any::<u64>()).prop_map(|(empties, seed)| random_board(empties, seed));
    prop_oneof![from_games, reference::boards()]
}

#[test]
fn playouts_vary() {
    let ends = played(Kernel::Batch, &[Position::OPENING.board; 1000], u32::MAX, 1);
    assert!(ends.into_iter().collect::<HashSet<_>>().len() > 990);
}

#[test]
fn the_policy_beats_random_moves() {
    let mut boards = [Position::OPENING.board; 500];
    let mut rng = Rng::new(1);
    for style in [Style::Guided, Style::Classic].repeat(40) {
        Kernel::Batch.play(style, &mut boards, 1, &mut rng);
        boards = boards.map(Board::pass);
    }
    let wins = boards.iter().filter(|board| board.final_margin() > 0).count();
    assert!(wins > 470, "{wins} of 500");
}

proptest! {
    #![proptest_config(reference::seeded(1000))]

    #[test]
    fn features_are_as_described(board in boards()) {
        let mut found = Vec::new();
        for_each_move(board, board.legal(), Board::flips, |square, _, bits| found.push((square, bits)));
        found.sort();
        let plain: Vec<_> = board.legal().map(|it| (it, features(board, it.index()))).collect();
        prop_assert_eq!(found, plain);
    }

    #[test]
    fn the_best_move_is_played_and_none_that_noise_cannot_lift_to_it(board in boards(), seed: u64) {
        let scores: Vec<_> = board.legal().map(|it| (board.place(it).pass(), score(board, it))).collect();
        let best = scores.iter().map(|&(_, score)| score).max().unwrap_or(0);
        let chosen = played(Kernel::Scalar, &[board; 300], 1, seed);
        for (after, score) in scores {
            prop_assert!(best - score < 1 << NOISE_BITS || !chosen.contains(&after));
            prop_assert!(score < best || chosen.contains(&after));
        }
    }
}

proptest! {
    #![proptest_config(reference::seeded(2))]

    #[test]
    fn every_kernel_and_width_plays_the_scalar_games_move_by_move(
        starts in prop::collection::vec(boards(), 512),
        seed: u64,
    ) {
        for plies in (0..70).chain([u32::MAX]) {
            let scalar = played(Kernel::Scalar, &starts, plies, seed);
            prop_assert_eq!(&played(Kernel::Paired, &starts[..50], plies, seed), &scalar[..50]);
            for &width in WIDTHS.iter().chain(&[1, 21, 77]) {
                prop_assert_eq!(&played(Kernel::Batch, &starts[..width], plies, seed), &scalar[..width]);
            }
        }
    }
}
