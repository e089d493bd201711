//! `outflank train probcut`: fits ProbCut's margins to how far shallow values are from deep ones.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use itertools::iproduct;
use outflank::analysis::probcut::{self, Deviations};
use outflank::analysis::{Analysis, Limits, MAX_DEPTH, Moves};
use outflank::eval::{DISC, PatternIndices, Weights};
use outflank::rules::Board;
use rayon::prelude::*;

use super::evaluation::games::labelled_game;
use super::{SelfPlay, save, stream};

/// The games need only give likely positions.
const QUICK: SelfPlay = SelfPlay { games: 1, depth: 2, exact: 4, seed: 0 };
const EMPTIES: [u32; 9] = [12, 14, 17, 20, 24, 30, 36, 42, 48];

#[derive(clap::Args)]
pub struct Options {
    /// Where the fit is written
    file: PathBuf,
    #[command(flatten)]
    play: SelfPlay,
}

/// For some empty squares, deep and shallow depths: the mean squared difference of the values.
type Measured = BTreeMap<[u32; 3], f32>;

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

pub fn run(Options { file, play }: &Options) -> Result<()> {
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
    let mean = |squares: Vec<f64>| (squares.iter().sum::<f64>() / squares.len() as f64) as f32;
    let measured: Measured = squares.into_iter().map(|(pair, it)| (pair, mean(it))).collect();
    let fitted = fit(&measured);
    println!("empties  deep  shallow  measured  fitted");
    for (&[empties, deep, shallow], square) in &measured {
        let (measured, fitted) = (square.sqrt(), fitted.of(deep, shallow, empties));
        println!("{empties:7} {deep:5} {shallow:8} {measured:9.2} {fitted:7.2}");
    }
    save(file, format!("{fitted:?}\n").as_bytes())
}

/// The whole numbers that make the measurements likeliest, if the differences are normal.
fn fit(measured: &Measured) -> Deviations {
    let scaled = |(extra_empties, extra_plies): (u8, u8)| {
        let (extra_empties, extra_plies) = (extra_empties.into(), extra_plies.into());
        let unit = Deviations { scale: 1.0, extra_empties, extra_plies };
        let ratios = measured.iter().map(|(&[empties, deep, shallow], square)| {
            square / unit.of(deep, shallow, empties).powi(2)
        });
        let (count, logs) = (measured.len() as f32, ratios.clone().map(f32::ln).sum::<f32>());
        let mean = ratios.sum::<f32>() / count;
        (mean.ln() - logs / count, Deviations { scale: mean.sqrt().round(), ..unit })
    };
    let fits = iproduct!(0..100, 0..20).map(scaled);
    fits.min_by(|a, b| a.0.total_cmp(&b.0)).expect("some are tried").1
}
