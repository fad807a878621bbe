//! Curves in panels, one above another, on linear or logarithmic axes.

use std::fmt::Write;
use std::ops::Range;

use anyhow::Result;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::prelude::*;

use crate::{Area, COLOURS, GRID, MUTED, TITLES_HEIGHT, Titles, WholeAxis};
use crate::{figure, hex, label, printable};

const WIDTH: u32 = 900;
const LEGEND_WIDTH: u32 = 190;
const KEY_HEIGHT: i32 = 20;

/// An axis's title, and whether it is logarithmic.
pub struct Scale {
    /// The quantity and its unit.
    pub title: String,
    /// Values that are not positive are then left out.
    pub is_logarithmic: bool,
}

/// One line.
pub struct Curve {
    /// Its entry in the legend, which may be a user's text.
    pub name: String,
    /// Which of the colours it has; they repeat.
    pub colour: usize,
    /// Whether it is dashed.
    pub is_dashed: bool,
    /// x and y.
    pub points: Vec<[f64; 2]>,
}

/// Curves on one vertical axis.
pub struct Panel {
    /// The vertical axis.
    pub scale: Scale,
    /// The legend lists as many as fit.
    pub curves: Vec<Curve>,
}

/// Draws panels that share the horizontal axis `across`.
pub fn panels(titles: &Titles, across: &Scale, panels: &[Panel]) -> Result<String> {
    let height = if panels.len() == 1 { 480 } else { 320 * panels.len() as u32 };
    let x = Axis::spanning(across, panels.iter().flat_map(|panel| panel.values(0)), 0.0);
    figure((WIDTH, TITLES_HEIGHT + height), titles, |page| {
        let areas = page.split_evenly((panels.len(), 1));
        areas.iter().zip(panels).map(|(area, panel)| panel.draw(area, x, across)).collect()
    })
}

impl Panel {
    fn values(&self, axis: usize) -> impl Iterator<Item = f64> {
        self.curves.iter().flat_map(move |curve| curve.points.iter().map(move |point| point[axis]))
    }

    fn draw(&self, area: &Area, x: Axis, across: &Scale) -> Result<String> {
        let y = Axis::spanning(&self.scale, self.values(1), 0.04);
        let (area, legend) = area.split_horizontally(area.dim_in_pixel().0 - LEGEND_WIDTH);
        let mut chart = ChartBuilder::on(&area)
            .margin_top(8)
            .x_label_area_size(48)
            .y_label_area_size(92)
            .build_cartesian_2d(x, y)?;
        chart
            .configure_mesh()
            .bold_line_style(GRID)
            .axis_style(MUTED)
            .label_style(label())
            .x_labels(if x.is_logarithmic { 12 } else { 8 })
            .y_labels(8)
            .x_label_formatter(&|&tick| x.tick_label(tick))
            .y_label_formatter(&|&tick| y.tick_label(tick))
            .x_desc(&across.title)
            .y_desc(&self.scale.title)
            .draw()?;

        let (wide, high) = chart.plotting_area().get_pixel_range();
        let place = |point: &[f64; 2]| {
            let left = x.ticks.place(x.position(point[0])?, (wide.start, wide.end - 1));
            let top = y.ticks.place(y.position(point[1])?, (high.end - 1, high.start));
            Some(format!("{left:.1},{top:.1}"))
        };
        let (mut overlay, (left, top)) = (String::new(), legend.get_base_pixel());
        for (line, curve) in (1..).zip(&self.curves) {
            let mut points = Vec::from_iter(curve.points.iter().filter_map(place));
            points.dedup();
            let (mut path, down) = (String::new(), KEY_HEIGHT * line);
            if !points.is_empty() {
                path = format!("M{}", points.join(" "));
            }
            if top + down <= high.end {
                legend.draw_text(&printable(&curve.name, 24), &label(), (42, down))?;
                write!(path, "M{},{}h24", left + 12, top + down)?;
            }
            writeln!(
                overlay,
                r#"<path fill="none" stroke="{}" stroke-width="1.8" stroke-linejoin="round" stroke-dasharray="{}" d="{path}"/>"#,
                hex(COLOURS[curve.colour % COLOURS.len()]),
                if curve.is_dashed { "6 3" } else { "none" },
            )?;
        }
        Ok(overlay)
    }
}

/// Its ticks are whole multiples of `unit`, or whole powers of ten.
#[derive(Clone, Copy)]
struct Axis {
    ticks: WholeAxis,
    unit: f64,
    is_logarithmic: bool,
}

impl Axis {
    fn spanning(scale: &Scale, values: impl Iterator<Item = f64>, padding: f64) -> Self {
        let ticks = WholeAxis { start: 0.0, end: 1.0 };
        let mut axis = Self { ticks, unit: 1.0, is_logarithmic: scale.is_logarithmic };
        let span = values.filter_map(|value| axis.position(value)).map(|value| (value, value));
        let (low, high) = span.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
        if axis.is_logarithmic {
            axis.ticks = WholeAxis { start: low.floor(), end: high.ceil().max(low.floor() + 1.0) };
            return axis;
        }
        // A level line, or one that only rounding moves, lies in the middle.
        let size = low.abs().max(high.abs());
        let margin = match high - low {
            _ if size == 0.0 => 1.0,
            span if span <= 1e-7 * size => 0.1 * size,
            span => padding * span,
        };
        let (low, high) = (low - margin, high + margin);
        axis.unit = 10f64.powf((high - low).log10().floor() - 2.0);
        axis.ticks = WholeAxis { start: low / axis.unit, end: high / axis.unit };
        axis
    }

    fn position(&self, value: f64) -> Option<f64> {
        Some(if self.is_logarithmic { value.log10() } else { value / self.unit })
            .filter(|position| position.is_finite())
    }

    fn tick_label(&self, tick: f64) -> String {
        let value = if self.is_logarithmic { 10f64.powf(tick) } else { tick * self.unit };
        let value: f64 = format!("{value:.11e}").parse().unwrap_or(value);
        let is_plain = value == 0.0 || (1e-3..1e5).contains(&value.abs());
        if is_plain { (value + 0.0).to_string() } else { format!("{value:e}") }
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, pixels: (i32, i32)) -> i32 {
        self.ticks.map(value, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        self.ticks.key_points(hint)
    }

    fn range(&self) -> Range<f64> {
        self.ticks.range()
    }
}
