//! Cutting the rows into panels, and choosing how many threads share them.

use nearfar_core::Threads;
use nearfar_core::threads::{Schedule, cores};

use super::PlanOptions;
use crate::csr::{balanced_cuts, between};
use crate::storage::{MAX_PANEL_ROWS, PANEL_STEP};

/// The work that repays a thread, counted in entries that need a gather: about a microsecond.
const WORK_PER_THREAD: f64 = 6000.0;
/// With this many panels a thread, evening out a late thread gains more than moving a panel to
/// another cache loses.
const PANELS_FOR_DYNAMIC: usize = 8;

/// Panels with about equal entries and about `panel_rows` rows, and the threads for them.
///
/// The cuts depend on the machine and not on the `threads` option, unless that exceeds the cores,
/// so fewer threads give the same bits.
pub(super) fn cut(
    offsets: &[usize],
    work: f64,
    panel_rows: usize,
    options: &PlanOptions,
) -> (Vec<usize>, Threads) {
    let most = cores().max(options.threads.count());
    let useful = ((work / WORK_PER_THREAD) as usize).clamp(1, most);
    let count = (offsets.len() - 1).div_ceil(panel_rows).max(1).next_multiple_of(useful);
    let mut cuts = vec![0];
    for rows in between(&balanced_cuts(offsets, count, PANEL_STEP)) {
        let parts = rows.len().div_ceil(MAX_PANEL_ROWS - PANEL_STEP);
        let step = rows.len().div_ceil(parts).next_multiple_of(PANEL_STEP);
        cuts.extend(rows.clone().step_by(step).skip(1).chain([rows.end]));
    }
    let threads = options.threads.at_most(useful.min(cuts.len() - 1));
    let has_many = cuts.len() > PANELS_FOR_DYNAMIC * threads.count();
    let schedule = if has_many { Schedule::Dynamic } else { Schedule::Static };
    (cuts, threads.with_schedule(options.schedule.unwrap_or(schedule)))
}
