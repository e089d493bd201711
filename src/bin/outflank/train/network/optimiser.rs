//! A matrix of parameters, and the two ways in which it follows its gradient.

use ndarray::{Array2, azip};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.99;
const WEIGHT_DECAY: f32 = 0.02;

#[derive(Clone, Copy)]
pub enum Method {
    Adam,
    /// Muon (Jordan and others, 2024), which fits the perceptrons' layers in far fewer steps.
    Muon,
}

pub struct Parameters {
    pub values: Array2<f32>,
    method: Method,
    rate_share: f32,
    momentum: Array2<f32>,
    variance: Array2<f32>,
    steps: i32,
}

impl Parameters {
    pub fn new(values: Array2<f32>, method: Method, rate_share: f32) -> Self {
        let zeros = Array2::zeros(values.dim());
        Self { values, method, rate_share, momentum: zeros.clone(), variance: zeros, steps: 0 }
    }

    pub fn descend(&mut self, gradient: &Array2<f32>, rate: f32) {
        let rate = rate * self.rate_share;
        self.steps += 1;
        // A parameter that is never used would decay into subnormal numbers, which are slow.
        let flushed = |value: f32| if value.abs() < 1e-30 { 0.0 } else { value };
        self.momentum
            .zip_mut_with(gradient, |mean, new| *mean = flushed(new + MOMENTUM * (*mean - new)));
        match self.method {
            Method::Adam => {
                let [first, second] =
                    [MOMENTUM, VARIANCE_MOMENTUM].map(|it| 1.0 - it.powi(self.steps));
                azip!((value in &mut self.values, variance in &mut self.variance, mean in &self.momentum, new in gradient) {
                    *variance = flushed(new * new + VARIANCE_MOMENTUM * (*variance - new * new));
                    *value -= rate * mean / first / ((*variance / second).sqrt() + 1e-5);
                });
            }
            Method::Muon => {
                let ahead = &self.momentum * MOMENTUM + gradient * (1.0 - MOMENTUM);
                let size = 0.3 * (ahead.nrows().max(ahead.ncols()) as f32).sqrt();
                self.values *= 1.0 - rate * WEIGHT_DECAY;
                self.values.scaled_add(-rate * size, &orthogonalised(ahead));
            }
        }
    }
}

/// The matrix with its singular values brought near one, by Newton-Schulz iteration.
fn orthogonalised(mut matrix: Array2<f32>) -> Array2<f32> {
    if matrix.nrows() > matrix.ncols() {
        return orthogonalised(matrix.reversed_axes()).reversed_axes();
    }
    matrix /= matrix.pow2().sum().sqrt() + 1e-12;
    for _ in 0..4 {
        let square = matrix.dot(&matrix.t());
        matrix = &matrix * 3.4445 + (square.dot(&square) * 2.0315 - square * 4.775).dot(&matrix);
    }
    matrix
}
