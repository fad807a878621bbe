//! The wells' histories, and the log-log plot of a well test.

use std::io;
use std::ops::Range;

use nearfar_plots::{Curve, Panel, Scale, Titles, panels};

use crate::{Results, Units, WellHistory};

/// A run of steps at one rate is a flow period if it has this many.
const LEAST_STEPS: usize = 8;
/// The derivative is taken over at least this much of the logarithm of time on each side.
const SMOOTHING: f64 = 0.08;
/// Steps that are closer than this factor of the elapsed time would only cost time to draw.
const LEAST_RATIO: f64 = 1.01;

fn scale(quantity: &str, unit: &str, is_logarithmic: bool) -> Scale {
    Scale { title: format!("{quantity} ({unit})"), is_logarithmic }
}

pub fn histories(results: &Results, units: &Units) -> io::Result<String> {
    let panel = |scale, values: fn(&WellHistory) -> &[f64]| {
        let curve = |(colour, well): (usize, &WellHistory)| Curve {
            name: well.name.clone(),
            colour,
            is_dashed: colour / nearfar_plots::COLOURS.len() % 2 == 1,
            points: results
                .times
                .iter()
                .zip(values(well))
                .map(|(&time, &value)| [time, value])
                .collect(),
        };
        Panel { scale, curves: results.wells.iter().enumerate().map(curve).collect() }
    };
    let titles =
        Titles { main: "Well histories".into(), detail: "A positive rate produces".into() };
    let both = [
        panel(scale("pressure", units.pressure, false), |well| &well.pressure),
        panel(scale("rate", units.rate, false), |well| &well.rate),
    ];
    panels(&titles, &scale("time", units.time, false), &both).map_err(io::Error::other)
}

/// For each well, its first flow period and its last shut-in.
pub fn derivatives(results: &Results, units: &Units) -> io::Result<String> {
    let mut curves = Vec::new();
    for well in &results.wells {
        let mut end = 0;
        let runs = well.rate.chunk_by(|a, b| a == b).map(|run| {
            end += run.len();
            end - run.len()..end
        });
        let is_period = |steps: &Range<usize>| {
            steps.len() >= LEAST_STEPS && (steps.start > 0 || well.rate[0] != 0.0)
        };
        let (shut, flowing): (Vec<_>, Vec<_>) =
            runs.filter(is_period).partition(|steps| well.rate[steps.start] == 0.0);
        for steps in flowing.first().into_iter().chain(shut.last()) {
            let kind = match (well.rate[steps.start], well.rate[steps.start.max(1) - 1]) {
                (0.0, ..0.0) => "fall-off",
                (0.0, _) => "build-up",
                (..0.0, _) => "injection",
                _ => "drawdown",
            };
            let (colour, [change, derivative]) =
                (curves.len() / 2, bourdet(&results.times, well, steps.clone()));
            curves.push(Curve {
                name: format!("{} {kind}", well.name),
                colour,
                is_dashed: true,
                points: change,
            });
            curves.push(Curve {
                name: "its derivative".into(),
                colour,
                is_dashed: false,
                points: derivative,
            });
        }
    }
    let detail = match curves.is_empty() {
        true => "No well has a period of constant rate",
        false => "The change since the period began, and its derivative in superposition time",
    };
    let titles = Titles { main: "Pressure derivative".into(), detail: detail.into() };
    let panel = Panel { scale: scale("pressure change", units.pressure, true), curves };
    panels(&titles, &scale("elapsed time", units.time, true), &[panel]).map_err(io::Error::other)
}

/// The change of pressure over some steps at one rate, and Bourdet's derivative of it.
fn bourdet(times: &[f64], well: &WellHistory, steps: Range<usize>) -> [Vec<[f64; 2]>; 2] {
    let before =
        |values: &[f64], step: usize, first| step.checked_sub(1).map_or(first, |last| values[last]);
    let jump =
        |step: usize| (before(times, step, 0.0), well.rate[step] - before(&well.rate, step, 0.0));
    let jumps = Vec::from_iter((0..=steps.start).map(jump).filter(|&(_, size)| size != 0.0));
    let ((start, size), level) =
        (jump(steps.start), before(&well.pressure, steps.start, well.initial_pressure));
    let mut steps = Vec::from_iter(steps);
    steps.dedup_by(|later, kept| times[*later] - start < LEAST_RATIO * (times[*kept] - start));
    let point =
        |&step: &usize| [times[step] - start, size.signum() * (level - well.pressure[step])];
    let change = Vec::from_iter(steps.iter().map(point));
    let superposed =
        |step: usize| jumps.iter().map(|(at, each)| each / size * (times[step] - at).ln()).sum();
    let superposed: Vec<f64> = steps.into_iter().map(superposed).collect();

    let derivative = (0..change.len()).filter_map(|at| {
        let is_apart = |&other: &usize| (change[other][0] / change[at][0]).ln().abs() >= SMOOTHING;
        let sides = [(0..at).rev().find(is_apart)?, (at..change.len()).find(is_apart)?];
        let widths = sides.map(|side| superposed[side] - superposed[at]);
        let slopes = [0, 1].map(|i| (change[sides[i]][1] - change[at][1]) / widths[i]);
        Some([
            change[at][0],
            (slopes[0] * widths[1] - slopes[1] * widths[0]) / (widths[1] - widths[0]),
        ])
    });
    // Once the pressure has settled the derivative is only rounding, which would stretch the axis.
    let floor = 1e-4 * change.iter().map(|point| point[1]).fold(0.0, f64::max);
    let least = floor.min(change[0][1] / 100.0);
    let derivative = derivative.filter(|point| point[1] > least).collect();
    [change, derivative]
}
