//! How long tasks and transfers take, learned from those that have run.

use crate::Processor;

/// The weight that the past keeps at each new observation.
const MEMORY: f64 = 0.97;
/// Sizes that vary by less than this share cannot tell a fixed time from a rate.
const LEAST_SPREAD: f64 = 0.15;
/// The most of a typical time that may count as fixed.
const MAX_FIXED_SHARE: f64 = 0.95;
/// Shorter times are beyond the clock.
const SHORTEST: f64 = 1e-7;

/// A time as a function of a size.
#[derive(Clone, Copy)]
pub struct Line {
    pub fixed: f64,
    pub rate: f64,
}

/// A line through past observations, by least squares on relative errors. A stall of the machine
/// therefore counts for little.
#[derive(Clone, Copy)]
pub struct Fit {
    pub line: Line,
    /// The largest size seen, or `None` if the line is a guess.
    pub largest: Option<f64>,
    /// The weighted sums of 1, x, y, x² and x y.
    sums: [f64; 5],
}

impl Fit {
    fn guess(fixed: f64, rate: f64) -> Self {
        Self { line: Line { fixed, rate }, largest: None, sums: [0.0; 5] }
    }

    pub fn observe(&mut self, size: f64, seconds: f64) {
        let (x, y) = (size, seconds.max(SHORTEST));
        for (sum, term) in self.sums.iter_mut().zip([1.0, x, y, x * x, x * y]) {
            *sum = MEMORY * *sum + term / (y * y);
        }
        let [_, x, y, xx, xy] = self.sums.map(|sum| sum / self.sums[0]);
        let mut fixed = self.line.fixed;
        if xx - x * x > (LEAST_SPREAD * x).powi(2) {
            fixed = y - x * (xy - x * y) / (xx - x * x);
        }
        self.line.fixed = fixed.clamp(0.0, MAX_FIXED_SHARE * y);
        if x > 0.0 {
            self.line.rate = (y - self.line.fixed) / x;
        }
        self.largest = Some(self.largest.map_or(size, |largest| largest.max(size)));
    }
}

/// A fit for each kind of task on each worker, and for each way of each device's link.
#[derive(Default)]
pub struct Model {
    processors: Vec<Processor>,
    kinds: Vec<Kind>,
    /// From the device and to it, by bytes.
    pub links: Vec<[Fit; 2]>,
    pub observations: usize,
}

struct Kind {
    name: &'static str,
    by_worker: Vec<Fit>,
    /// Stands in for the workers that have not run this kind.
    by_processor: [Fit; 2],
}

impl Model {
    /// Starts afresh unless the workers are those that it knows.
    pub fn adopt(&mut self, processors: &[Processor]) {
        if self.processors != processors {
            let devices = processors.iter().filter(|&&kind| kind == Processor::Gpu).count();
            let links = vec![[Fit::guess(1e-5, 1e-10); 2]; devices];
            *self = Self { processors: processors.to_vec(), links, ..Self::default() };
        }
    }

    /// The number under which it knows the tasks of this name.
    pub fn number(&mut self, name: &'static str) -> usize {
        self.kinds.iter().position(|kind| kind.name == name).unwrap_or_else(|| {
            let by_processor = [Fit::guess(0.0, 1e-9), Fit::guess(2e-5, 1e-11)];
            let by_worker = self.processors.iter().map(|&on| by_processor[on as usize]).collect();
            self.kinds.push(Kind { name, by_worker, by_processor });
            self.kinds.len() - 1
        })
    }

    pub fn observe(&mut self, kind: usize, worker: usize, cost: f64, seconds: f64) {
        let kind = &mut self.kinds[kind];
        kind.by_worker[worker].observe(cost, seconds);
        kind.by_processor[self.processors[worker] as usize].observe(cost, seconds);
        self.observations += 1;
    }

    /// The largest cost that a worker has run at once, if it has run this kind.
    pub fn largest(&self, kind: usize, worker: usize) -> Option<f64> {
        self.kinds[kind].by_worker[worker].largest
    }

    /// Whether a worker's times for a kind are a mere guess. One CPU worker may speak for another.
    pub fn is_guess(&self, kind: usize, worker: usize) -> bool {
        match self.processors[worker] {
            Processor::Cpu => {
                self.kinds[kind].by_processor[Processor::Cpu as usize].largest.is_none()
            }
            Processor::Gpu => self.largest(kind, worker).is_none(),
        }
    }

    /// Seconds by cost.
    pub fn line(&self, kind: usize, worker: usize) -> Line {
        let Kind { by_worker, by_processor, .. } = &self.kinds[kind];
        match by_worker[worker].largest {
            Some(_) => by_worker[worker].line,
            None => by_processor[self.processors[worker] as usize].line,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_finds_both_terms_despite_a_stall_and_follows_a_change() {
        let mut fit = Fit::guess(0.0, 1.0);
        for rate in [1e-6, 3e-6] {
            for step in 0..400 {
                let size = f64::from(10 + step % 7 * 100);
                fit.observe(size, if step == 390 { 1.0 } else { 1e-4 + rate * size });
            }
            assert!((fit.line.fixed / 1e-4 - 1.0).abs() < 0.02);
            assert!((fit.line.rate / rate - 1.0).abs() < 0.02);
        }
    }
}
