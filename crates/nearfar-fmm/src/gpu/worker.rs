//! The worker that drives one GPU. Copies have a stream of their own, so they overlap the kernels.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Instant;

use nearfar_core::{Error, Result, Threads};
use nearfar_cuda::Device;
use nearfar_cuda::device::{Buffer, Command, Event, Kernel, Program, Stream};
use nearfar_cuda::fmm::abi::{mode, program, table};
use nearfar_cuda::fmm::{FmmKernels, ITEMS_PER_BLOCK, Law};
use nearfar_tasks::{Batch, BatchTimes, DeviceWorker, MAX_BATCHES, Placed};

use super::Translated;
use crate::executor::Evaluation;
use crate::lanes::Float;
use crate::plan::{Content, Step};

/// The most of a device's free memory that the buffer takes. Tables and kernels need the rest.
const MEMORY_SHARE: f64 = 0.85;
/// A buffer has this much room for the gaps between its parts, and for a tree that grows.
const HEADROOM: f64 = 1.25;
/// A device that cannot give this much is full.
const LEAST_BYTES: usize = 1 << 16;

/// What a GPU keeps from one evaluation to the next.
pub struct Gpu {
    kernels: Stream,
    copies: Stream,
    buffer: Buffer,
    /// The bytes that the buffer was meant to have. It has fewer if the device is too small.
    wanted: usize,
    /// One for each batch in progress, the next to be used first.
    tables: VecDeque<Buffer>,
}

impl Gpu {
    pub fn new(device: &Device, threads: Threads) -> Result<Self> {
        let empty = || Buffer::new(device, 0);
        Ok(Self {
            kernels: Stream::new(device, threads)?,
            copies: Stream::new(device, threads)?,
            buffer: empty()?,
            wanted: 0,
            tables: (0..MAX_BATCHES).map(|_| empty()).collect::<Result<_>>()?,
        })
    }

    /// Whether the buffer is as good for this much data as a new one would be.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        bytes <= self.wanted
    }

    /// Replaces the buffer by one for this much data, or else by the largest that can be had.
    pub fn make_room_for(&mut self, bytes: usize) -> Result<()> {
        let (device, wanted) = (self.kernels.device(), (HEADROOM * bytes as f64) as usize);
        (self.buffer, self.wanted) = (Buffer::new(device, 0)?, 0);
        // Others may be using the device, so only an allocation shows what is free.
        let mut free = ((wanted as f64 / MEMORY_SHARE) as usize).min(device.properties().bytes);
        while let Err(error) = Buffer::new(device, free) {
            if !matches!(error, Error::TooLarge(_)) {
                return Err(error);
            } else if free < LEAST_BYTES {
                let name = &device.properties().name;
                let advice = "stop other programs on it, or use the device cpu";
                return Err(Error::TooLarge(format!("{name} is full; {advice}")));
            }
            free -= free / 4;
        }
        self.buffer = Buffer::new(device, (MEMORY_SHARE * free as f64) as usize)?;
        self.wanted = wanted;
        Ok(())
    }
}

/// A batch in progress.
struct Started {
    at: Instant,
    uploaded: Event,
    work: [Event; 2],
}

/// A launch that a task may need.
#[derive(Clone, Copy)]
enum Pass {
    /// Its tiles, in a mode.
    Pairs(u32),
    /// Its rows.
    Translate,
}

impl Pass {
    fn of(step: Step) -> &'static [Self] {
        match step {
            Step::U(_) => &[Self::Pairs(mode::NEAR)],
            Step::Upward(_) | Step::X(_) => &[Self::Pairs(mode::COLLECT), Self::Translate],
            Step::V(_) | Step::Downward(_) => &[Self::Translate],
            Step::W(_) | Step::Evaluate(_) => &[Self::Translate, Self::Pairs(mode::EMIT)],
            Step::Check(_) | Step::Swap => &[],
        }
    }
}

pub struct GpuWorker<'a, F> {
    gpu: &'a mut Gpu,
    work: &'a Evaluation<'a, F>,
    translated: &'a Translated,
    law: Law,
    /// One moment on both the device's clock and the host's.
    origin: (Event, Instant),
    started: VecDeque<Started>,
}

impl<'a, F: Float> GpuWorker<'a, F> {
    pub fn new(
        gpu: &'a mut Gpu,
        work: &'a Evaluation<F>,
        translated: &'a Translated,
    ) -> Result<Self> {
        // A run that was cancelled may have left work behind.
        gpu.copies.synchronize()?;
        let origin = gpu.kernels.record_timed()?;
        origin.wait()?;
        let (law, origin) = (work.particles.kernel.law()?, (origin, Instant::now()));
        Ok(Self { gpu, work, translated, law, origin, started: VecDeque::new() })
    }

    fn kernel(&self, pass: Pass) -> &'static Kernel {
        let (kernels, shape) = (FmmKernels::new(F::IS_SINGLE), self.work.particles.shape);
        let Pass::Pairs(how) = pass else { return &kernels.translate };
        // Surfaces have neither dipoles nor gradients.
        kernels.pairs(
            self.law,
            shape.dipoles && how != mode::EMIT,
            shape.gradient && how != mode::COLLECT,
        )
    }

    /// A batch's table, and its numbers of tiles and of rows.
    fn table(&self, batch: &Batch) -> (Vec<u64>, usize, usize) {
        let (tasks, records) = (&self.work.plan.tasks, batch.tasks.len() * table::LEN);
        let mut words = vec![0; records];
        words.extend(batch.addresses.iter().map(|&address| address as u64));
        let (mut tiles, mut rows, mut slots) = (0, 0, records);
        for (place, &task) in batch.tasks.iter().enumerate() {
            let (lists, uses) = (&self.translated.lists[task], tasks.graph.uses(task));
            (tiles, rows) = (tiles + lists.tiles, rows + lists.rows);
            let own = uses
                .iter()
                .rposition(|data| matches!(tasks.contents[data.index()], Content::Lists(_)));
            let address = words[slots + own.expect("a device's task has lists")];
            let record = &mut words[place * table::LEN..];
            (record[table::TILES_END], record[table::ROWS_END]) = (tiles as u64, rows as u64);
            (record[table::SLOTS], record[table::LISTS]) = (slots as u64, address);
            slots += uses.len();
        }
        (words, tiles, rows)
    }

    fn launch(&self, pass: Pass, tasks: usize, items: usize, table: &Buffer) -> Result<()> {
        let mut words: Program = [0; _];
        (words[program::TASKS], words[program::ITEMS]) = (tasks as u64, items as u64);
        words[program::DIPOLE_UNIT] = self.work.dipole_unit().to_bits();
        if let Law::Yukawa(k) | Law::Helmholtz(k) = self.law {
            words[program::K] = k.to_bits();
        }
        let mut addresses = vec![self.gpu.buffer.address(); 4];
        if let Pass::Pairs(how) = pass {
            words[program::MODE] = how.into();
            addresses.push(self.gpu.buffer.address());
        }
        addresses.push(table.address());
        let (kernel, blocks) = (self.kernel(pass), items.div_ceil(ITEMS_PER_BLOCK) as u32);
        let launch = Command::Launch { kernel, blocks, addresses: &addresses, program: &words };
        // SAFETY: these are the kernel's arguments. The lists stay within the parts of their slots,
        // and the scheduler keeps those in the buffer until the batch has ended.
        unsafe { self.gpu.kernels.submit(launch) }
    }

    fn time_of(&self, event: &Event) -> Result<Instant> {
        Ok(self.origin.1 + event.since(&self.origin.0)?)
    }
}

impl<F: Float> DeviceWorker for GpuWorker<'_, F> {
    fn capacity(&self) -> usize {
        self.gpu.buffer.bytes()
    }

    fn start(&mut self, batch: &Batch) -> Result<()> {
        let (work, translated, device) = (self.work, self.translated, self.gpu.kernels.device());
        let passes = Pass::of(*work.plan.tasks.graph.task(batch.tasks[0]));
        // This compiles a kernel at its first use, which must not count as the batch's time.
        passes.iter().try_for_each(|&pass| device.resident_blocks(self.kernel(pass)).map(drop))?;

        let (at, (words, tiles, rows)) = (Instant::now(), self.table(batch));
        if self.gpu.tables[0].bytes() < size_of_val(&words[..]) {
            self.gpu.tables[0] = Buffer::new(device, size_of_val(&words[..]).next_power_of_two())?;
        }
        let Gpu { kernels, copies, buffer, tables, .. } = &mut *self.gpu;
        copies.upload_ranges(buffer, &ranges(&batch.uploads), |number, to| {
            // SAFETY: the batch's tasks have started, so no other task writes their data.
            unsafe { work.pack(batch.uploads[number].data, translated, to) }
        })?;
        copies.upload(&words, &tables[0])?;
        let uploaded = copies.record_timed()?;
        // SAFETY: it touches no memory.
        unsafe { kernels.submit(Command::After(&uploaded))? };

        let began = kernels.record_timed()?;
        kernels.zero_ranges(buffer, &ranges(&batch.blanks))?;
        for &pass in passes {
            let items = if matches!(pass, Pass::Translate) { rows } else { tiles };
            if items > 0 {
                self.launch(pass, batch.tasks.len(), items, &self.gpu.tables[0])?;
            }
        }
        self.gpu.tables.rotate_left(1);
        let work = [began, self.gpu.kernels.record_timed()?];
        self.started.push_back(Started { at, uploaded, work });
        Ok(())
    }

    fn poll(&mut self) -> Result<Option<BatchTimes>> {
        let Some(Started { at, uploaded, work }) = self.started.front() else { return Ok(None) };
        if !work[1].has_happened()? {
            return Ok(None);
        }
        let (upload, began) = (*at..self.time_of(uploaded)?.max(*at), self.time_of(&work[0])?);
        let work = began..began + work[1].since(&work[0])?;
        self.started.pop_front();
        Ok(Some(BatchTimes { upload, work }))
    }

    fn fetch(&mut self, parts: &[Placed]) -> Result<()> {
        let work = self.work;
        self.gpu.copies.download_ranges(&self.gpu.buffer, &ranges(parts), |number, from| {
            // SAFETY: the host's copy is stale, so the scheduler starts no task on it.
            unsafe { work.unpack(parts[number].data, from) }
        })
    }
}

fn ranges(parts: &[Placed]) -> Vec<Range<usize>> {
    parts.iter().map(|part| part.address..part.address + part.bytes).collect()
}
