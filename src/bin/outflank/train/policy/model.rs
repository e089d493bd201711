//! Weights in floating point, and gradient descent on them.

use std::fmt::Write;

use anyhow::ensure;
use outflank::playout::policy::{CLASSES, FEATURES, PHASES, Weights, class, for_each_move, phase};
use outflank::rules::{Board, Square, Squares};

/// The features, and then one that every move has.
pub const TERMS: usize = FEATURES + 1;
const ROWS: usize = PHASES * CLASSES;
const HEADER: &[u8] = b"outflank policy 1\n";

/// A legal move, as the weights see it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub square: Square,
    row: u8,
    terms: u32,
}

impl Choice {
    /// Lists the moves of `board` in `choices`, in no set order.
    pub fn list(board: Board, choices: &mut Vec<Self>) {
        let first_row = phase(board.empty().len() as u32) * CLASSES;
        choices.clear();
        for_each_move(board, board.legal(), Board::flips, |square, _, features| {
            let row = (first_row + class(square)) as u8;
            choices.push(Self { square, row, terms: features | 1 << FEATURES });
        });
    }

    fn terms(self) -> impl Iterator<Item = usize> {
        Squares(self.terms.into()).map(Square::index)
    }
}

/// A number for each phase, kind of square and term: weights, or a gradient.
#[derive(Clone, Copy)]
pub struct Model(pub [[f32; TERMS]; ROWS]);

impl Model {
    pub const ZERO: Self = Self([[0.0; TERMS]; ROWS]);

    pub fn score(&self, choice: Choice) -> f32 {
        choice.terms().map(|term| self.0[usize::from(choice.row)][term]).sum()
    }

    /// The same scores as [`score`](Self::score), from tables that sum eight terms at a look.
    pub fn scorer(&self) -> impl Fn(Choice) -> f32 + Sync + use<> {
        let table = |weights: &[f32]| {
            let mut sums = [0.0; 256];
            for (bit, weight) in weights.iter().enumerate() {
                (0..1 << bit).for_each(|lower| sums[(1 << bit) + lower] = sums[lower] + weight);
            }
            sums
        };
        let tables: Vec<Vec<_>> =
            self.0.iter().map(|row| row.chunks(8).map(table).collect()).collect();
        move |choice| {
            let bytes = tables[usize::from(choice.row)].iter().zip(choice.terms.to_le_bytes());
            bytes.map(|(sums, byte)| sums[usize::from(byte)]).sum()
        }
    }

    pub fn add(&mut self, choice: Choice, amount: f32) {
        for (term, weight) in self.0[usize::from(choice.row)].iter_mut().enumerate() {
            *weight += if choice.terms >> term & 1 == 1 { amount } else { 0.0 };
        }
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0.as_flattened_mut().iter_mut()
    }

    pub fn encode(&self) -> Vec<u8> {
        let numbers = self.0.as_flattened().iter().flat_map(|number| number.to_le_bytes());
        HEADER.iter().copied().chain(numbers).collect()
    }

    pub fn decode(bytes: &[u8]) -> anyhow::Result<Self> {
        let body = bytes.strip_prefix(HEADER).unwrap_or_default();
        ensure!(body.len() == size_of::<Self>(), "it is not a whole policy in format 1");
        let mut model = Self::ZERO;
        for (number, &bytes) in model.numbers().zip(body.as_chunks().0) {
            *number = f32::from_le_bytes(bytes);
            ensure!(number.abs() < 1000.0, "it is damaged");
        }
        Ok(model)
    }

    /// The weights, rounded, as src/playout/policy includes them.
    pub fn source(&self) -> String {
        let whole = |row: &[f32; TERMS]| {
            let [features @ .., base] = row.map(|weight| weight.round() as i16);
            Weights { base, features }
        };
        let mut text = String::from(
            "// Written by `outflank train policy`: a block for each phase, a row for each kind of\n\
             // square, and in it the base and a weight for each feature.\n[\n",
        );
        for phase in self.0.chunks(CLASSES) {
            let rows: Vec<Weights> = phase.iter().map(whole).collect();
            // Only differences count, so scores may start at 1.
            let lift = 1 - rows.iter().fold(i16::MAX, |lowest, row| lowest.min(row.lowest()));
            text += "    [\n";
            for Weights { base, features } in rows {
                let features = features.map(|weight| format!("{weight:3}")).join(",");
                _ = writeln!(text, "        row({}, [{features}]),", base + lift);
            }
            text += "    ],\n";
        }
        text + "]\n"
    }
}

/// Gradient descent by RMSProp.
pub struct RmsProp {
    pub model: Model,
    mean_squares: Model,
    steps: f32,
    /// The terms before this one no longer change.
    pub fixed: usize,
}

impl RmsProp {
    pub fn new(model: Model) -> Self {
        Self { model, mean_squares: Model::ZERO, steps: 0.0, fixed: 0 }
    }

    /// Gradients well below 1 take smaller steps, so that rare terms do not wander.
    pub fn step(&mut self, mut gradient: Model, rate: f32) {
        self.steps += 1.0;
        let numbers = self.model.numbers().zip(self.mean_squares.numbers()).zip(gradient.numbers());
        for (place, ((weight, mean_square), &mut slope)) in numbers.enumerate() {
            *mean_square += (slope * slope - *mean_square) / self.steps.min(50.0);
            if place % TERMS >= self.fixed {
                *weight -= rate * slope / (mean_square.sqrt() + 0.5);
            }
        }
    }
}
