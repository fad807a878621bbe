//! A task's records for the kernels, as `nearfar_cuda::fmm::abi` lays them out.

use std::ops::Range;

use nearfar_core::threads::ranges;
use nearfar_cuda::fmm::abi::{frame, lists, points, row, run, step, tile};
use nearfar_tasks::Data;

use crate::pairs::Frame;

/// All that the kernels need to know of one task.
#[derive(Default)]
pub struct Lists {
    pub words: Vec<u32>,
    pub tiles: usize,
    pub rows: usize,
    /// The numbers of scratch that it needs.
    pub scratch: usize,
}

/// Some numbers, by their handle and their offset in its data.
pub type Place = (Data, usize);

/// Points in planes, and their charges or sums.
#[derive(Clone, Copy)]
pub struct Set {
    pub coordinates: Place,
    pub values: Place,
    pub stride: usize,
    pub count: usize,
}

/// Tiles take the runs, and rows the steps, that were written since the last of their kind.
#[derive(Default)]
pub struct Writer {
    /// Sorted.
    slots: Vec<(Data, u32)>,
    frames: Vec<f64>,
    tiles: Vec<u32>,
    runs: Vec<u32>,
    rows: Vec<u32>,
    steps: Vec<u32>,
    runs_taken: usize,
    steps_taken: usize,
    scratch: usize,
}

impl Writer {
    /// For a task with these uses.
    pub fn new(uses: &[Data]) -> Self {
        let mut slots = Vec::from_iter(uses.iter().copied().zip(0..));
        slots.sort_unstable();
        Self { slots, ..Self::default() }
    }

    fn slot(&self, data: Data) -> u32 {
        let found = self.slots.binary_search_by_key(&data, |slot| slot.0);
        self.slots[found.expect("the plan declares all that a task uses")].1
    }

    /// The offset of this many more numbers of scratch.
    pub fn scratch(&mut self, numbers: usize) -> usize {
        self.scratch += numbers;
        self.scratch - numbers
    }

    /// The number of a new frame.
    pub fn frame(&mut self, &Frame { origin, scale, gain }: &Frame, close_squared: f64) -> u32 {
        let mut record = [0.0; frame::LEN];
        record[..3].copy_from_slice(&origin);
        (record[frame::SCALE], record[frame::GAIN]) = (scale, gain);
        record[frame::CLOSE_SQUARED] = close_squared;
        self.frames.extend(record);
        (self.frames.len() / frame::LEN - 1) as u32
    }

    fn record(&self, set: &Set, part: Range<usize>) -> [u32; points::LEN] {
        let mut record = [0; points::LEN];
        for (at, (data, offset)) in
            [(points::COORDINATES, set.coordinates), (points::VALUES, set.values)]
        {
            (record[at], record[at + 1]) = (self.slot(data), (offset + part.start) as u32);
        }
        (record[points::STRIDE], record[points::COUNT]) = (set.stride as u32, part.len() as u32);
        record
    }

    pub fn run(&mut self, sources: &Set, frame: u32) {
        self.runs.extend(self.record(sources, 0..sources.count));
        self.runs.push(frame);
    }

    pub fn tiles(&mut self, targets: &Set) {
        let end = self.runs.len() / run::LEN;
        let start = std::mem::replace(&mut self.runs_taken, end);
        for part in ranges(if start < end { targets.count } else { 0 }, tile::TARGETS) {
            self.tiles.extend(self.record(targets, part));
            self.tiles.extend([start as u32, end as u32]);
        }
    }

    /// A move from a row of some data. Its reflection can be added to it.
    pub fn source(&self, data: Data, row: usize) -> u32 {
        let slot = self.slot(data);
        assert!(row >> (step::SLOT_SHIFT - step::ROW_SHIFT) == 0, "groups are short");
        assert!(slot < step::ABSENT >> step::SLOT_SHIFT, "a task has few neighbours");
        slot << step::SLOT_SHIFT | (row as u32) << step::ROW_SHIFT
    }

    pub fn steps(&mut self, route: usize, moves: &[u32]) {
        for moves in moves.chunks(step::MOVES) {
            self.steps.push(route as u32);
            self.steps.extend(moves.iter().chain(&[step::ABSENT; step::MOVES]).take(step::MOVES));
        }
    }

    pub fn row(&mut self, (data, offset): Place) {
        let end = self.steps.len() / step::LEN;
        let start = std::mem::replace(&mut self.steps_taken, end);
        if start < end {
            self.rows.extend([self.slot(data), offset as u32, start as u32, end as u32]);
        }
    }

    pub fn finish(self, operators: Data) -> Lists {
        let (tiles, rows) = (self.tiles.len() / tile::LEN, self.rows.len() / row::LEN);
        let sections = [
            (lists::TILES, &self.tiles),
            (lists::RUNS, &self.runs),
            (lists::ROWS, &self.rows),
            (lists::STEPS, &self.steps),
        ];
        let len = sections.iter().map(|section| section.1.len()).sum::<usize>();
        let mut words = Vec::with_capacity(lists::LEN + 2 * self.frames.len() + len);
        words.resize(lists::LEN, 0);
        words[lists::OPERATORS] = self.slot(operators);
        words.extend(bytemuck::cast_slice::<f64, u32>(&self.frames));
        for (at, section) in sections {
            words[at] = words.len() as u32;
            words.extend(section);
        }
        Lists { words, tiles, rows, scratch: self.scratch }
    }
}
