//! An axis whose ticks are round whole numbers, as steps, rows and powers of ten need.

use std::ops::Range;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

/// It may run backwards.
#[derive(Clone, Copy)]
pub struct WholeAxis {
    /// The value at the left or the bottom.
    pub start: f64,
    /// The value at the other end.
    pub end: f64,
}

impl WholeAxis {
    /// The pixel of `value`, not rounded, when the axis spans these pixels.
    pub fn place(self, value: f64, (first, last): (i32, i32)) -> f64 {
        f64::from(first) + (value - self.start) / (self.end - self.start) * f64::from(last - first)
    }
}

impl Ranged for WholeAxis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, pixels: (i32, i32)) -> i32 {
        self.place(*value, pixels).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() || hint.max_num_points() == 0 {
            return Vec::new();
        }
        let (low, high) = (self.start.min(self.end), self.start.max(self.end));
        let least_step = (high - low) / hint.max_num_points() as f64;
        let mut steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|m| m * 10f64.powi(power)));
        let step = steps.find(|&step| step >= least_step).expect("the steps never end");
        let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
        multiples.map(|multiple| multiple as f64 * step).collect()
    }

    fn range(&self) -> Range<f64> {
        self.start..self.end
    }
}
