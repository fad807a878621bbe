//! The residual at each step, on a logarithmic scale.

use std::fmt::Write;

use anyhow::Result;
use nearfar::Column;
use nearfar_plots::WholeAxis;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{COLOURS, GRID, INK, MUTED, Titles, figure, hex, label, text, whole_label};

/// A longer history is drawn as the lowest and highest values of this many stretches.
const STRETCHES: usize = 500;
const MOST_CURVES: usize = 2 * COLOURS.len();

/// A curve for each right-hand side, a dot for its recomputed residual, and a line at `target`.
pub fn history(columns: &[Column], target: f64, mut titles: Titles) -> Result<String> {
    if columns.len() > MOST_CURVES {
        write!(titles.detail, "; the first {MOST_CURVES} are drawn")?;
    }
    let columns = &columns[..columns.len().min(MOST_CURVES)];
    let last_step = columns.iter().map(|column| column.iterations).max().unwrap_or(0);
    let steps = WholeAxis { start: 0.0, end: last_step.max(1) as f64 * 1.02 };
    let powers = powers_spanned(columns, target);
    // Zero lies on the bottom edge, and infinity on the top one.
    let power = |residual: f64| residual.log10().min(powers.end).max(powers.start);

    figure((860, 540), &titles, |area| {
        let (area, legend) = area.split_horizontally(area.dim_in_pixel().0 - 110);
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(48)
            .y_label_area_size(72)
            .build_cartesian_2d(steps, powers)?;
        chart
            .configure_mesh()
            .bold_line_style(GRID)
            .axis_style(MUTED)
            .label_style(label())
            .x_labels(8)
            .y_labels(12)
            .x_label_formatter(&whole_label)
            .y_label_formatter(&|&power| match power as i32 {
                _ if power == powers.start && has_zero(columns) => "0".to_owned(),
                0 => "1".to_owned(),
                power => format!("1e{power}"),
            })
            .x_desc("step")
            .y_desc("relative residual")
            .draw()?;

        let (across, down) = chart.plotting_area().get_pixel_range();
        let place = |step: usize, residual: f64| {
            let x = steps.place(step as f64, (across.start, across.end - 1));
            format!("{x:.1},{:.1}", powers.place(power(residual), (down.end - 1, down.start)))
        };
        let mut overlay = String::new();
        let mut keys = vec![("● recomputed".to_owned(), &INK)];
        if target > 0.0 && target.is_finite() {
            let level = [0.0, steps.end].map(|step| (step, power(target)));
            chart.draw_series([plotters::element::DashedPathElement::new(level, 7, 5, MUTED)])?;
            keys.push(("– – tolerance".to_owned(), &MUTED));
        }
        for (index, column) in columns.iter().enumerate() {
            let colour = &COLOURS[index % COLOURS.len()];
            let is_dashed = index >= COLOURS.len();
            let points = outline(&column.history).map(|step| place(step, column.history[step]));
            let (points, end) = (Vec::from_iter(points), place(column.iterations, column.residual));
            // A stroke of no length with round caps is a dot.
            writeln!(
                overlay,
                r#"<g fill="none" stroke="{}" stroke-linejoin="round"><polyline stroke-width="1.6" stroke-dasharray="{}" points="{}"/><path stroke-width="9" stroke-linecap="round" d="M{end}h0.01"/></g>"#,
                hex(*colour),
                if is_dashed { "6 3" } else { "none" },
                points.join(" "),
            )?;
            if columns.len() > 1 {
                keys.push((
                    format!("{} column {index}", if is_dashed { "– –" } else { "—" }),
                    colour,
                ));
            }
        }
        for (line, (key, colour)) in (0..).zip(keys) {
            legend.draw_text(&key, &text(16, colour, HPos::Left), (16, 10 + 22 * line))?;
        }
        Ok(overlay)
    })
}

/// The powers of ten from below the least positive value to above the largest.
fn powers_spanned(columns: &[Column], target: f64) -> WholeAxis {
    let powers =
        residuals(columns).chain([target]).map(f64::log10).filter(|power| power.is_finite());
    let (low, high) = powers.fold((0.0_f64, 0.0_f64), |(low, high), p| (low.min(p), high.max(p)));
    let padding = 0.03 * (high - low).max(1.0);
    // Zero needs a tick of its own, which a multiple of ten always has at these scales.
    let unit = if has_zero(columns) { 10.0 } else { 1.0 };
    WholeAxis { start: ((low - padding) / unit).floor() * unit, end: high + padding }
}

fn residuals(columns: &[Column]) -> impl Iterator<Item = f64> {
    columns.iter().flat_map(|column| column.history.iter().chain([&column.residual])).copied()
}

fn has_zero(columns: &[Column]) -> bool {
    residuals(columns).any(|residual| residual == 0.0)
}

/// The steps that keep the curve's shape, spikes included, in order.
fn outline(history: &[f64]) -> impl Iterator<Item = usize> {
    let stretch = history.len().div_ceil(STRETCHES).max(1);
    let by_value = |a: &usize, b: &usize| history[*a].total_cmp(&history[*b]);
    let mut steps: Vec<_> = nearfar::threads::ranges(history.len(), stretch)
        .flat_map(|steps| [steps.clone().min_by(by_value), steps.max_by(by_value)])
        .chain([(0..history.len()).next(), (0..history.len()).next_back()])
        .flatten()
        .collect();
    steps.sort_unstable();
    steps.dedup();
    steps.into_iter()
}
