//! Finding the panels that are too near a point to count as point charges.

use nearfar::threads::ranges;
use nearfar::{Result, Threads};
use nearfar_core::memory;

use crate::cancel::Cancel;
use crate::geometry::{Bounds, Point, dot, minus};
use crate::panels::Panel;

/// A panel is near within this many of its radii.
const REACH: f64 = 3.0;
const LEAF: usize = 8;
/// An entry of the correction, which is held twice while it is planned.
const BYTES_PER_PAIR: f64 = 24.0;

/// Panels in the order of a binary tree, each of whose nodes halves a range of them.
pub struct Neighbours {
    panels: Vec<Panel>,
    /// All that the panels of each node reach. The root is 1, and the children of i are 2i and 2i + 1.
    reaches: Vec<Bounds>,
}

impl Neighbours {
    /// It leaves out panels that lie on larger ones, such as where two solids touch. They would make
    /// the system singular.
    pub fn new(panels: Vec<Panel>, threads: Threads, cancel: Cancel) -> Result<Self> {
        let tree = Self::of_all(panels);
        tree.check_memory()?;
        let hidden = threads.map(ranges(tree.panels.len(), 4096), |range| {
            Vec::from_iter(range.map(|index| !cancel.is_asked() && tree.is_hidden(index)))
        });
        cancel.check()?;
        let hidden = hidden.concat();
        if !hidden.contains(&true) {
            return Ok(tree);
        }
        let shown = tree.panels.into_iter().zip(hidden).filter(|(_, is_hidden)| !is_hidden);
        Ok(Self::of_all(shown.map(|(panel, _)| panel).collect()))
    }

    pub fn panels(&self) -> &[Panel] {
        &self.panels
    }

    /// Calls `visit` with each panel that is near `x`, and its index, in rising order.
    pub fn for_each_near(&self, x: Point, visit: &mut impl FnMut(usize, &Panel)) {
        self.descend(1, 0, self.panels.len(), x, visit);
    }

    fn of_all(mut panels: Vec<Panel>) -> Self {
        let mut reaches =
            vec![Bounds::default(); 2 * panels.len().div_ceil(LEAF).next_power_of_two()];
        arrange(&mut panels, 1, &mut reaches);
        Self { panels, reaches }
    }

    /// Where many sheets lie close together, each panel is near to many. A sample shows that early.
    fn check_memory(&self) -> Result<()> {
        let (stride, mut pairs) = (self.panels.len() / 256 + 1, 0);
        for panel in self.panels.iter().step_by(stride) {
            self.for_each_near(panel.point, &mut |_, _| pairs += stride);
        }
        let what = format!("the correction for about {pairs} pairs of near panels");
        memory::check_available(&what, BYTES_PER_PAIR * pairs as f64)
    }

    fn is_hidden(&self, index: usize) -> bool {
        let (own, mut is_hidden) = (&self.panels[index], false);
        self.for_each_near(own.point, &mut |at, other| {
            is_hidden |= (other.area, at) > (own.area, index) && other.covers(own.point);
        });
        is_hidden
    }

    fn descend(
        &self,
        node: usize,
        start: usize,
        end: usize,
        x: Point,
        visit: &mut impl FnMut(usize, &Panel),
    ) {
        if !self.reaches[node].contains(x) {
            return;
        }
        if end - start > LEAF {
            let middle = start + (end - start) / 2;
            self.descend(2 * node, start, middle, x, visit);
            return self.descend(2 * node + 1, middle, end, x, visit);
        }
        for (panel, index) in self.panels[start..end].iter().zip(start..) {
            let gap = minus(x, panel.point);
            if dot(gap, gap) < (REACH * panel.radius).powi(2) {
                visit(index, panel);
            }
        }
    }
}

fn arrange(panels: &mut [Panel], node: usize, reaches: &mut [Bounds]) {
    reaches[node] = if panels.len() <= LEAF {
        let ends =
            |panel: &Panel| [-REACH, REACH].map(|by| panel.point.map(|x| x + by * panel.radius));
        Bounds::around(panels.iter().flat_map(ends))
    } else {
        let axis = Bounds::around(panels.iter().map(|panel| panel.point)).longest_axis();
        let middle = panels.len() / 2;
        panels.select_nth_unstable_by(middle, |a, b| a.point[axis].total_cmp(&b.point[axis]));
        arrange(&mut panels[..middle], 2 * node, reaches);
        arrange(&mut panels[middle..], 2 * node + 1, reaches);
        Bounds::around(reaches[2 * node..][..2].iter().flat_map(|child| [child.low, child.high]))
    };
}
