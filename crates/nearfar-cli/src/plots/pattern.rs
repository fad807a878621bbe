//! Where a matrix's entries are, on a grid of cells whose number does not grow with the matrix.

use std::fmt::Write;

use anyhow::Result;
use nearfar::threads::ranges;
use nearfar::{CsrRef, Scalar, Threads};
use nearfar_plots::WholeAxis;
use plotters::prelude::*;

use super::{MARGIN, MUTED, TITLES_HEIGHT, Titles, figure, hex, label, whole_label};
use crate::units::count;

const MOST_CELLS: usize = 200;
const LONG_SIDE: u32 = 600;
/// The short side of a very oblong matrix is stretched to this.
const SHORT_SIDE: u32 = 100;
/// From the emptiest cell to the fullest. Even a single entry must show.
const SHADES: [RGBColor; 4] =
    [RGBColor(140, 190, 225), RGBColor(70, 145, 200), RGBColor(20, 95, 165), RGBColor(8, 48, 107)];

pub fn pattern<T: Scalar>(
    a: CsrRef<'_, T>,
    mut titles: Titles,
    threads: Threads,
) -> Result<String> {
    let (rows, cols) = (a.rows().max(1), a.cols().max(1));
    let side = |length: usize| {
        (f64::from(LONG_SIDE) * length as f64 / rows.max(cols) as f64).max(SHORT_SIDE.into()) as u32
    };
    let (height, width) = (side(rows), side(cols));
    let cell_side = |length: usize, pixels: u32| {
        length.div_ceil(MOST_CELLS * pixels as usize / LONG_SIDE as usize)
    };
    let cell = (cell_side(rows, height), cell_side(cols, width));
    if cell != (1, 1) {
        let (cell_rows, cell_cols) = (count(cell.0), count(cell.1));
        write!(titles.detail, "; cells of {cell_rows} × {cell_cols}, darker if fuller")?;
    }
    let counts = count_cells(a, cell, threads);

    let (left, top) = (24 + 8 * count(rows).len() as u32, 26);
    let page = (LONG_SIDE + left + 3 * MARGIN, height + top + TITLES_HEIGHT + MARGIN);
    figure(page, &titles, |area| {
        // An index is at the middle of its row or column.
        let across = WholeAxis { start: -0.5, end: cols as f64 - 0.5 };
        let down = WholeAxis { start: rows as f64 - 0.5, end: -0.5 };
        let area = area.clone().shrink((0, 0), (left + width + 1, top + height + 1));
        let mut chart = ChartBuilder::on(&area)
            .top_x_label_area_size(top)
            .y_label_area_size(left)
            .build_cartesian_2d(across, down)?;
        chart
            .configure_mesh()
            .disable_mesh()
            .axis_style(MUTED)
            .label_style(label())
            .x_labels(a.cols().min(width as usize / 90))
            .y_labels(a.rows().min(height as usize / 50))
            .x_label_formatter(&whole_label)
            .y_label_formatter(&whole_label)
            .draw()?;

        // The inner viewport counts in cells, and clips the last ones, which may be partial.
        let (x, y) = chart.plotting_area().get_base_pixel();
        let frame = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        let view = (cols as f64 / cell.1 as f64, rows as f64 / cell.0 as f64);
        Ok(format!(
            "<svg {frame} viewBox=\"0 -0.5 {} {}\" preserveAspectRatio=\"none\" \
             shape-rendering=\"crispEdges\">\n{}</svg>\n<rect {frame} fill=\"none\" stroke=\"{}\"/>\n",
            view.0,
            view.1,
            paths(&counts)?,
            hex(MUTED),
        ))
    })
}

/// The entries in each cell, a row of cells at a time.
fn count_cells<T: Scalar>(
    a: CsrRef<'_, T>,
    (cell_rows, cell_cols): (usize, usize),
    threads: Threads,
) -> Vec<Vec<usize>> {
    threads.map(ranges(a.rows(), cell_rows), |rows| {
        let mut counts = vec![0; a.cols().div_ceil(cell_cols)];
        for &column in &a.columns()[a.offsets()[rows.start]..a.offsets()[rows.end]] {
            counts[(column / cell_cols as u32) as usize] += 1;
        }
        counts
    })
}

/// One path for each shade, with a stroke for each run of cells.
fn paths(counts: &[Vec<usize>]) -> Result<String> {
    let fullest = counts.iter().flatten().copied().max().unwrap_or(0);
    // Each lighter shade holds up to a third as many entries as the one before.
    let shade = |count: usize| {
        let lighter = fullest.checked_div(count)?.ilog(3) as usize;
        Some((SHADES.len() - 1).saturating_sub(lighter))
    };
    let mut strokes = SHADES.map(|_| String::new());
    for (y, row) in counts.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|&a, &b| shade(a) == shade(b)) {
            if let Some(shade) = shade(run[0]) {
                write!(strokes[shade], "M{x} {y}h{}", run.len())?;
            }
            x += run.len();
        }
    }
    let used = SHADES.into_iter().zip(strokes).filter(|(_, strokes)| !strokes.is_empty());
    Ok(used.map(|(shade, d)| format!("<path stroke=\"{}\" d=\"{d}\"/>\n", hex(shade))).collect())
}
