//! Gradient descent in which each weight has a pace of its own: Kingma and Ba's Adam.

use engine::Dice;
use rand::RngExt;

pub struct Adam {
    pub weights: Vec<f32>,
    /// A batch adds its own here.
    pub gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: i32,
}

const KEPT_OF_MEAN: f32 = 0.9;
const KEPT_OF_SQUARE: f32 = 0.999;

impl Adam {
    pub fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self { weights, gradient: zeros.clone(), mean: zeros.clone(), square: zeros, steps: 0 }
    }

    /// With `count` weights, none further than `largest` from 0.
    pub fn random(count: usize, largest: f32, dice: &mut Dice) -> Self {
        Self::new((0..count).map(|_| dice.random_range(-largest..largest)).collect())
    }

    /// Uses up the gradient. Each weight also shrinks by `decay` times the `rate`.
    pub fn step(&mut self, rate: f32, decay: f32) {
        self.steps = self.steps.saturating_add(1);
        let pace =
            rate * (1.0 - KEPT_OF_SQUARE.powi(self.steps)).sqrt() / (1.0 - KEPT_OF_MEAN.powi(self.steps));
        for (((weight, gradient), mean), square) in
            self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.mean).zip(&mut self.square)
        {
            // The tiny terms keep both clear of subnormal numbers, which are slow.
            *mean = KEPT_OF_MEAN * *mean + (1.0 - KEPT_OF_MEAN) * *gradient + 1e-20;
            *square = KEPT_OF_SQUARE * *square + (1.0 - KEPT_OF_SQUARE) * *gradient * *gradient + 1e-12;
            *weight -= pace * *mean / square.sqrt() + rate * decay * *weight;
            *gradient = 0.0;
        }
    }
}

/// The squared error of the value that `sum` stands for, and the gradient of half of that.
pub fn value_error(sum: f32, target: f32) -> (f32, f32) {
    let error = engine::weights::squash(sum) - target;
    let spread = 1.0 + sum * sum;
    (error * error, error / (spread * spread.sqrt()))
}
