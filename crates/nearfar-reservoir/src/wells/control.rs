//! What a well is held to, as its schedule and its pressure limit decide.

use crate::case::Control;

/// A rate may pass its bounds by this share, so that rounding switches no well.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Rate(f64),
    Pressure(f64),
}

impl Control {
    /// The target that a period starts with.
    pub fn target(self) -> Target {
        match self {
            Self::Rate { rate, .. } => Target::Rate(rate),
            Self::Pressure(pressure) => Target::Pressure(pressure),
        }
    }

    /// The target to hold, given what the last one led to. A well falls back from its rate to its
    /// limit, and from there to being shut if it would flow backwards.
    pub fn revised(self, last: Target, pressure: f64, flow: f64) -> Target {
        let Self::Rate { rate, limit: Some(limit) } = self else { return last };
        let margin = rate.signum() * (pressure - limit);
        match last {
            Target::Rate(0.0) if margin > 0.0 => Target::Pressure(limit),
            Target::Rate(held) if held != 0.0 && margin < 0.0 => Target::Pressure(limit),
            Target::Pressure(_) if flow / rate > 1.0 + SLACK => Target::Rate(rate),
            Target::Pressure(_) if flow / rate < -SLACK => Target::Rate(0.0),
            _ => last,
        }
    }
}
