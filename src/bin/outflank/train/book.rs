//! `outflank train book`: grows the opening book by drop-out expansion (Lincke, 2001).
//!
//! The next positions to join are those reached at the least cost, where a move costs a fixed amount
//! and the discs that it loses. So good lines grow long, and poor ones are answered briefly.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use outflank::analysis::{Analysis, Book, Limits, MoveValue, Moves};
use outflank::eval::Weights;
use outflank::rules::{Board, Move, Position, Square};
use rayon::prelude::*;

use super::{load, progress, save};
use crate::input;

/// People play a named line for more than its value, so only this share of its losses counts.
const NAMED_SHARE: f64 = 0.25;
/// A round adds one position for this many that are there, and then backs their values up.
const ROUND_SHARE: usize = 24;
/// A move this many discs behind the best in a shallow search is searched less deeply.
const POOR_DISCS: f64 = 5.0;
const POOR_PLIES: u32 = 6;

#[derive(clap::Args)]
pub struct Options {
    /// The book; a run carries on from what it finds there
    file: PathBuf,
    /// Stop once it holds this many positions
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
    positions: u32,
    /// Moves that the search of a new position looks ahead
    #[arg(long, default_value_t = 18, value_parser = value_parser!(u32).range(8..=30))]
    depth: u32,
    /// What each move costs, in tenths of a disc. More makes the book wider and less deep
    #[arg(long, default_value_t = 6)]
    move_cost: u8,
    /// A file of games or openings, each of which the book follows to its end
    #[arg(long)]
    through: Option<PathBuf>,
}

pub fn run(
    &Options { ref file, positions, depth, move_cost, ref through }: &Options,
) -> Result<()> {
    let named = through.as_deref().map(boards_in).transpose()?.unwrap_or_default();
    let mut book = match file.exists() {
        true => load(file, |bytes| Ok(Book::from_bytes(bytes)?))?,
        false => Book::default(),
    };
    let bar = progress("growing".into(), positions.into());
    while book.boards().len() < positions as usize {
        let known = book.boards().len();
        let mut boards = cheapest_outside(&book, &named, f64::from(move_cost) / 10.0);
        boards.truncate((positions as usize - known).min(2 + known / ROUND_SHARE));
        let values: Vec<_> =
            boards.par_iter().map(|&board| value_moves(board, depth)).collect::<Result<_>>()?;
        for (board, moves) in boards.into_iter().zip(values) {
            book.insert(board, depth, |square| margin_of(&moves, square));
        }
        let bytes = book.to_bytes();
        save(file, &bytes)?;
        book = Book::from_bytes(&bytes)?;
        bar.set_position(book.boards().len() as u64);
    }
    Ok(())
}

/// The canonical image of each position in a file's games.
fn boards_in(path: &Path) -> Result<HashSet<Board>> {
    let games: Result<Vec<_>, _> = input::games(path, |records| records.collect())?;
    let games = games.with_context(|| format!("cannot take lines from {}", input::name(path)))?;
    let positions = games.iter().flat_map(|it| it.game.history());
    Ok(positions.map(|(_, position)| position.board.canonical().0).collect())
}

fn margin_of(moves: &[MoveValue], square: Square) -> f64 {
    moves.iter().find(|it| it.chosen == Move::Place(square)).map_or(0.0, |it| it.margin)
}

fn value_moves(board: Board, depth: u32) -> Result<Vec<MoveValue>> {
    let search = |board, depth, moves| {
        anyhow::Ok(
            Analysis::new(board, Limits::depth(depth), moves, Weights::built_in())?.finish(1).moves,
        )
    };
    let mut moves = search(board, depth - POOR_PLIES, Moves::All)?;
    let poor = moves[0].margin - POOR_DISCS;
    for it in moves.iter_mut().filter(|it| it.margin > poor && !it.exact) {
        // Canonical, so that moves which are images of each other get one value.
        it.margin = -search(board.play(it.chosen).canonical().0, depth - 1, Moves::Best)?[0].margin;
    }
    Ok(moves)
}

/// The positions one move outside the book, the `named` ones and then the cheapest first.
fn cheapest_outside(book: &Book, named: &HashSet<Board>, move_cost: f64) -> Vec<Board> {
    let mut in_order_of_play: Vec<_> = book.boards().collect();
    in_order_of_play.sort_by_key(|board| std::cmp::Reverse(board.empty().len()));
    let mut costs = HashMap::from([(Position::OPENING.board.canonical().0, 0.0)]);
    for board in in_order_of_play {
        let (Some(cost), Some((_, moves))) = (costs.remove(&board), book.get(board)) else {
            continue;
        };
        for it in &moves {
            let next = board.play(it.chosen).canonical().0;
            let share = if named.contains(&next) { NAMED_SHARE } else { 1.0 };
            let known = costs.entry(next).or_insert(f64::MAX);
            *known = known.min(cost + move_cost + share * (moves[0].margin - it.margin));
        }
    }
    let mut boards: Vec<_> =
        costs.into_iter().filter(|(board, _)| !board.legal().is_empty()).collect();
    boards.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
    boards.sort_by_key(|(board, _)| !named.contains(board));
    boards.into_iter().map(|(board, _)| board).collect()
}
