//! `outflank train book`: grows the opening book by drop-out expansion (Lincke, 2001).
//!
//! The next positions to join are those reached at the least cost, where a move costs a fixed amount
//! and the discs that it loses. So good lines grow long, and poor ones are answered briefly.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use outflank::analysis::{Analysis, Book, Limits, MoveValue, Moves};
use outflank::eval::Weights;
use outflank::rules::{Board, Move, Position, Square};
use rayon::prelude::*;

use super::{load, progress, save};

/// In discs.
const MOVE_COST: f64 = 0.6;
/// A round adds one position for this many that are there, and then backs their values up.
const ROUND_SHARE: usize = 24;
/// A move this many discs behind the best in a shallow search is searched less deeply.
const POOR_DISCS: f64 = 8.0;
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
}

pub fn run(&Options { ref file, positions, depth }: &Options) -> Result<()> {
    let mut book = match file.exists() {
        true => load(file, |bytes| Ok(Book::from_bytes(bytes)?))?,
        false => Book::default(),
    };
    let bar = progress("growing".into(), positions.into());
    while book.boards().len() < positions as usize {
        let known = book.boards().len();
        let mut boards = cheapest_outside(&book);
        boards.truncate((positions as usize - known).min(2 + known / ROUND_SHARE));
        let values: Vec<_> =
            boards.par_iter().map(|&board| value_moves(board, depth)).collect::<Result<_>>()?;
        for (board, moves) in boards.into_iter().zip(values) {
            book.insert(board, depth, |square| margin_of(&moves, square));
        }
        back_up(&mut book, depth);
        save(file, &book.to_bytes())?;
        bar.set_position(book.boards().len() as u64);
    }
    Ok(())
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

/// The book's positions, each before all that it leads to.
fn in_order_of_play(book: &Book) -> Vec<Board> {
    let mut boards: Vec<_> = book.boards().collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.empty().len()));
    boards
}

fn back_up(book: &mut Book, search_depth: u32) {
    for board in in_order_of_play(book).into_iter().rev() {
        let (_, mut moves) = book.get(board).expect("it is in the book");
        for it in &mut moves {
            it.margin = book
                .get(board.play(it.chosen))
                .map_or(it.margin, |(_, replies)| -replies[0].margin);
        }
        let best =
            moves.iter().max_by(|a, b| a.margin.total_cmp(&b.margin)).expect("it has a move");
        let depth = book.get(board.play(best.chosen)).map_or(search_depth, |(depth, _)| depth + 1);
        book.insert(board, depth, |square| margin_of(&moves, square));
    }
}

/// The positions one move outside the book, the cheapest first.
fn cheapest_outside(book: &Book) -> Vec<Board> {
    let mut costs = HashMap::from([(Position::OPENING.board.canonical().0, 0.0)]);
    for board in in_order_of_play(book) {
        let (Some(cost), Some((_, moves))) = (costs.remove(&board), book.get(board)) else {
            continue;
        };
        for it in &moves {
            let known = costs.entry(board.play(it.chosen).canonical().0).or_insert(f64::MAX);
            *known = known.min(cost + MOVE_COST + moves[0].margin - it.margin);
        }
    }
    let mut boards: Vec<_> =
        costs.into_iter().filter(|(board, _)| !board.legal().is_empty()).collect();
    boards.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
    boards.into_iter().map(|(board, _)| board).collect()
}
