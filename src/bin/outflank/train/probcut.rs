//! `outflank train probcut`: how far shallow values are from deep ones, beside what ProbCut assumes.

use std::collections::BTreeMap;

use anyhow::Result;
use outflank::analysis::{Analysis, Limits, MAX_DEPTH, Moves, probcut};
use outflank::eval::{DISC, PatternIndices, Weights};
use outflank::rules::Board;
use rayon::prelude::*;

use super::evaluation::games::labelled_game;
use super::{SelfPlay, stream};

/// The games need only give likely positions.
const QUICK: SelfPlay = SelfPlay { games: 1, depth: 2, exact: 4, seed: 0 };
const EMPTIES: [u32; 9] = [12, 14, 17, 20, 24, 30, 36, 42, 48];

fn value(board: Board, depth: u32) -> Result<f64> {
    let weights = Weights::built_in();
    Ok(match depth {
        0 => f64::from(weights.estimate(&PatternIndices::new(board))) / f64::from(DISC),
        _ => {
            Analysis::new(board, Limits::depth(depth), Moves::Best, weights)?.finish(1).moves[0]
                .margin
        }
    })
}

/// For each pair of depths that ProbCut compares on this board, the difference of their values.
fn differences(board: Board, play: &SelfPlay) -> Result<Vec<([u32; 3], f64)>> {
    let empties = board.empty().len() as u32;
    let midgame = (1..=play.depth.min(empties - 4)).map(|depth| (depth, depth));
    let (mut found, mut values) = (Vec::new(), BTreeMap::new());
    let mut value = |depth| match values.get(&depth) {
        Some(&known) => Ok(known),
        None => value(board, depth).inspect(|&found| _ = values.insert(depth, found)),
    };
    for (deep, limit) in
        midgame.chain((empties <= play.exact.into()).then_some((empties, MAX_DEPTH)))
    {
        let truth = value(limit)?;
        let mut shallow = vec![0, probcut::shallow_depth(deep, empties)];
        shallow.dedup();
        for shallow in shallow {
            found.push(([empties, deep, shallow], truth - value(shallow)?));
        }
    }
    Ok(found)
}

pub fn run(play: &SelfPlay) -> Result<()> {
    let game = |number| {
        let samples = labelled_game(&QUICK, &Weights::built_in(), &mut stream(play.seed, number))?;
        let boards = samples
            .iter()
            .map(|it| it.board)
            .filter(|it| EMPTIES.contains(&(it.empty().len() as u32)));
        boards.map(|board| differences(board, play)).collect::<Result<Vec<_>>>()
    };
    let games: Vec<_> = (0..play.games).into_par_iter().map(game).collect::<Result<_>>()?;
    let mut squares = BTreeMap::<_, Vec<f64>>::new();
    for (pair, difference) in games.into_iter().flatten().flatten() {
        squares.entry(pair).or_default().push(difference * difference);
    }
    println!("empties  deep  shallow  measured  assumed");
    for ([empties, deep, shallow], squares) in squares {
        let measured = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
        let assumed = probcut::deviation(deep, shallow, empties);
        println!("{empties:7} {deep:5} {shallow:8} {measured:9.2} {assumed:8.2}");
    }
    Ok(())
}
