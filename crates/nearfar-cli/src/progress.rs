//! Progress bars on standard error. They show only on a terminal, and leave nothing behind.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::{ranks, units};

const POSITIONS: u64 = 1000;
const REDRAW: Duration = Duration::from_millis(100);

/// A spinner that becomes a bar once it is told a fraction. Dropping it clears it.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(activity: impl Into<String>) -> Self {
        let bar = ProgressBar::new_spinner()
            .with_style(style("{spinner} {prefix}  {wide_msg}"))
            .with_prefix(activity.into())
            .with_finish(ProgressFinish::AndClear);
        if !ranks::is_first() {
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        if !bar.is_hidden() {
            bar.enable_steady_tick(REDRAW);
        }
        Self(bar)
    }

    pub fn is_hidden(&self) -> bool {
        self.0.is_hidden()
    }

    pub fn show_detail(&self, detail: String) {
        self.0.set_message(detail);
    }

    pub fn show_fraction(&self, fraction: f64, detail: String) {
        if self.0.length().is_none() {
            self.0.set_style(style("{spinner} {prefix}  [{bar:25}] {wide_msg}"));
            self.0.set_length(POSITIONS);
        }
        self.0.set_position((fraction.clamp(0.0, 1.0) * POSITIONS as f64) as u64);
        self.show_detail(detail);
    }

    /// A pipe has the size 0.
    pub fn show_bytes(&self, bytes: u64, size: u64) {
        let (bytes, size) = (bytes as f64, size as f64);
        if size == 0.0 {
            return self.show_detail(units::bytes(bytes));
        }
        let detail = format!("{} of {}", units::bytes(bytes), units::bytes(size));
        self.show_fraction(bytes / size, detail);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid").progress_chars("=> ")
}
