//! Self-play: the games that teach the patterns, and the match that tests them.

use fastrand::Rng;
use outflank::endgame::solve_shallow;
use outflank::eval::{DISC, Lookahead, PatternIndices, Weights};
use outflank::rules::{Board, Position, Square};

use super::samples::Sample;

/// How often a move is random. A search meets many positions that good play never would.
const STRAY_RATE: f32 = 0.08;
/// The share of a label that is passed back from the next position; the rest is its own search.
const HINDSIGHT: f32 = 0.8;
/// Positions nearer the end than this are always solved, so they are not worth learning.
const FEWEST_EMPTIES: usize = 4;

/// Alpha-beta on one set of weights.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub weights: &'a Weights,
    pub depth: u32,
    /// It plays perfectly from this many empty squares.
    pub exact: usize,
}

impl Player<'_> {
    /// The best square and its value in discs, unless the mover must pass.
    fn choose(self, board: Board) -> Option<(Square, f32)> {
        let at = PatternIndices::new(board);
        let solving = board.empty().len() <= self.exact;
        let unit = if solving { 1 } else { DISC };
        let mut lookahead = Lookahead::new(self.weights);
        let mut ranking = lookahead.rank(&at);
        let mut search = |square, alpha: i32, beta: i32| match solving {
            true => -solve_shallow(board.place(square), -beta, -alpha),
            false => -lookahead.value(&at.place(square), self.depth - 1, -beta, -alpha),
        };
        let (mut best, _) = ranking.next()?;
        let mut value = search(best, -65 * unit, 65 * unit);
        for (square, _) in ranking {
            let found = search(square, value, 65 * unit);
            if found > value {
                (best, value) = (square, found);
            }
        }
        Some((best, value as f32 / unit as f32))
    }
}

fn random_step(board: Board, rng: &mut Rng) -> Board {
    match board.legal().len() as u32 {
        0 => board.pass(),
        count => board.place(board.legal().select(rng.u32(..count))),
    }
}

fn random_opening(plies: u32, rng: &mut Rng) -> Board {
    (0..plies).fold(Position::OPENING.board, |board, _| random_step(board, rng))
}

/// The labelled positions of one game.
pub fn teaching_game(player: Player, rng: &mut Rng) -> Vec<Sample> {
    let mut board = random_opening(rng.u32(1..=12), rng);
    let mut samples = Vec::new();
    // For each sample, what the next one's label counts for: nothing if it tells nothing new.
    let mut links: Vec<f32> = Vec::new();
    while board.empty().len() >= FEWEST_EMPTIES && !board.is_over() {
        let Some((square, margin)) = player.choose(board) else {
            board = board.pass();
            if let Some(link) = links.last_mut() {
                *link = -*link;
            }
            continue;
        };
        samples.push(Sample { board, margin });
        let solved = board.empty().len() <= player.exact;
        let best = board.place(square);
        board = if rng.f32() < STRAY_RATE { random_step(board, rng) } else { best };
        links.push(if solved || board != best { 0.0 } else { -HINDSIGHT });
    }
    for later in (1..samples.len()).rev() {
        let (link, hindsight) = (links[later - 1], samples[later].margin);
        let margin = &mut samples[later - 1].margin;
        *margin = (1.0 - link.abs()) * *margin + link * hindsight;
    }
    samples
}

/// The first player's score, from 0 to 1, over one random opening played from both sides.
pub fn pair_of_games([first, second]: [Player; 2], rng: &mut Rng) -> f64 {
    let opening = random_opening(8, rng);
    let signs =
        margin(opening, [first, second]).signum() - margin(opening, [second, first]).signum();
    f64::from(signs + 2) / 4.0
}

fn margin(board: Board, [mover, waiter]: [Player; 2]) -> i32 {
    if board.empty().len() <= mover.exact || board.is_over() {
        return solve_shallow(board, -1, 1);
    }
    let next = mover.choose(board).map_or(board.pass(), |(square, _)| board.place(square));
    -margin(next, [waiter, mover])
}
