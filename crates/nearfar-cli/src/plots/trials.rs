//! The speed of each trial of `tune`, as a bar.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{COLOURS, INK, MUTED, TITLES_HEIGHT, Titles, figure, label, text};
use crate::units::rounded;

const ROW_HEIGHT: u32 = 26;
const AXIS_HEIGHT: u32 = 48;
const PLAIN: RGBColor = RGBColor(170, 185, 198);

/// One bar.
pub struct Speed {
    pub name: String,
    pub gflops: f64,
    pub bandwidth_share: Option<f64>,
}

/// `mark` gives the words for the trials that stand out, which also get a colour.
pub fn trials(
    trials: &[Speed],
    mark: impl Fn(usize) -> &'static str,
    titles: Titles,
) -> Result<String> {
    let names_width =
        7 * trials.iter().map(|trial| trial.name.chars().count()).max().unwrap_or(0) as u32;
    let top_speed = trials.iter().map(|trial| trial.gflops).fold(0.0, f64::max);
    let axis_end = if top_speed > 0.0 { 1.02 * top_speed } else { 1.0 };
    let height = TITLES_HEIGHT + ROW_HEIGHT * trials.len() as u32 + AXIS_HEIGHT + 12;

    figure((names_width + 780, height), &titles, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin_left(names_width + 16)
            .margin_right(280)
            .x_label_area_size(AXIS_HEIGHT)
            .build_cartesian_2d(0.0..axis_end, trials.len() as f64..0.0)?;
        chart
            .configure_mesh()
            .disable_mesh()
            .axis_style(MUTED)
            .label_style(label())
            .x_labels(8)
            .x_desc("GFLOP/s")
            .draw()?;
        let plot = chart.plotting_area();
        for (index, trial) in trials.iter().enumerate() {
            let (middle, mark) = (index as f64 + 0.5, mark(index));
            let colour = match mark {
                "" => PLAIN,
                _ if trial.gflops == top_speed => COLOURS[2],
                _ => COLOURS[0],
            };
            let corners = [(0.0, middle - 0.35), (trial.gflops, middle + 0.35)];
            plot.draw(&Rectangle::new(corners, colour.filled()))?;
            let name = Text::new(trial.name.clone(), (-8, 0), text(16, &INK, HPos::Right));
            plot.draw(&(EmptyElement::at((0.0, middle)) + name))?;
            let share =
                trial.bandwidth_share.map(|share| format!(", {:.0}% of bandwidth", 100.0 * share));
            let (speed, share) = (rounded(trial.gflops), share.unwrap_or_default());
            let separator = if mark.is_empty() { "" } else { ": " };
            let figures = format!("{speed}{share}{separator}{mark}");
            let figures = Text::new(figures, (8, 0), label());
            plot.draw(&(EmptyElement::at((trial.gflops, middle)) + figures))?;
        }
        Ok(String::new())
    })
}
