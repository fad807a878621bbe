//! A stream, with the registers and the stop flag that its sweeps share.
//!
//! The latest sweep is held back, so that the scalar work that follows can ride in the same launch.
//! Whatever else uses the stream must [`flush`](Queue::flush) first.

use std::sync::Arc;

use nearfar_core::backend::{Breakdown, Limits, Number, Scalars, Stop};
use nearfar_core::{Comm, Error, Result, Threads};

use super::formula::TEMPORARIES;
use super::program::{ARRAYS, Sweep};
use crate::abi::{MAX_OPS, PROGRAM_WORDS, REGISTER_BITS, flag, status};
use crate::device::{Buffer, Command, Device, Kernel, Stream};
use crate::kernels::STORE_WORDS;

/// A multiprocessor holds at most 2,048 threads.
const MAX_BLOCKS_PER_MULTIPROCESSOR: usize = 8;
const FIRST_REGISTERS: usize = 1024;
const WORD: usize = size_of::<u64>();

pub(super) struct Queue {
    stream: Stream,
    pub sweep: Sweep,
    /// The kernel of a sweep that has only scalar work.
    scalar_kernel: &'static Kernel,
    registers: Buffer,
    reserved_registers: usize,
    /// Registers that any one pass may use for itself.
    spare_registers: Vec<u32>,
    status: Buffer,
    pub block_sums: Buffer,
    finished_blocks: Buffer,
    piece_sums: Arc<Buffer>,
    /// The flag, as far as the host knows. Nothing is launched while it is up.
    stop: Option<Stop>,
    failure: Option<Error>,
    /// The breakdowns that the flag's values stand for.
    breakdowns: Vec<Breakdown>,
    fetched_steps: usize,
    unfetched_steps: usize,
    unpolled_norms: Vec<f64>,
    pub comm: Comm,
    /// Among other ranks, these take the place of the device's scalars and flag.
    pub host_scalars: Option<Scalars>,
}

impl Queue {
    pub fn new(
        comm: &Comm,
        device: &Device,
        threads: Threads,
        scalar_kernel: &'static Kernel,
    ) -> Result<Self> {
        let stream = Stream::new(device, threads)?;
        let mut queue = Self {
            sweep: Sweep::new(scalar_kernel),
            scalar_kernel,
            registers: stream.zeros(FIRST_REGISTERS * WORD)?,
            reserved_registers: 1 + TEMPORARIES,
            spare_registers: Vec::new(),
            status: stream.zeros((status::NORMS + status::RING) * WORD)?,
            block_sums: Buffer::new(device, MAX_OPS as usize * max_blocks(device) * WORD)?,
            finished_blocks: stream.zeros(size_of::<u32>())?,
            piece_sums: Arc::new(Buffer::new(device, 0)?),
            stream,
            stop: None,
            failure: None,
            breakdowns: Vec::new(),
            fetched_steps: 0,
            unfetched_steps: 0,
            unpolled_norms: Vec::new(),
            comm: comm.clone(),
            host_scalars: (!comm.is_solo()).then(|| Scalars::new(comm.clone())),
        };
        queue.store(&queue.registers, &[1.0])?;
        queue.watch(Limits::NONE);
        queue.take_failure()?;
        Ok(queue)
    }

    pub fn device(&self) -> &Device {
        self.stream.device()
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    /// Raises the flag if something went wrong, and keeps the error for the next wait.
    pub fn note(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.comm.abandon(&error);
            self.failure.get_or_insert(error);
            self.stop.get_or_insert(Stop::Failed);
        }
    }

    /// Raises the flag from the host, after the work that is queued.
    pub fn raise(&mut self, stop: Stop) {
        self.flush();
        self.stop.get_or_insert(stop);
    }

    pub fn take_failure(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Launches the sweep that is held back, and gives the stream for what is to follow it.
    pub fn flush(&mut self) -> &mut Stream {
        if !self.sweep.is_empty() && !self.is_stopped() {
            let launched = self.launch_sweep();
            self.note(launched);
        }
        self.sweep.clear(self.scalar_kernel);
        &mut self.stream
    }

    fn launch_sweep(&mut self) -> Result<()> {
        let [registers, status] = self.scalar_addresses()?;
        let Sweep { kernel, program, product, .. } = &self.sweep;
        let mut addresses = [0; 7 + ARRAYS];
        let (own, arrays) = addresses.split_at_mut(7);
        let (sums, count) = (self.block_sums.address(), self.finished_blocks.address());
        let x = product.as_ref().map_or(0, |(_, x)| x.address());
        let pieces = self.piece_sums.address();
        own.copy_from_slice(&[self.origin(), registers, status, sums, count, x, pieces]);
        if let Some((layers, _)) = product {
            for (address, array) in arrays.iter_mut().zip(&layers.arrays) {
                *address = array.as_ref().map_or(0, Buffer::address);
            }
        }
        let blocks = self.blocks_for(kernel, self.sweep.tiles())?;
        // SAFETY: the sweep keeps its buffers alive, and their lengths were checked as it was built.
        unsafe {
            self.stream.submit(Command::Launch { kernel, blocks, addresses: &addresses, program })
        }
    }

    /// As many blocks as run at once, less any that would not save a round of tiles.
    pub fn blocks_for(&self, kernel: &'static Kernel, tiles: usize) -> Result<u32> {
        let resident = self.device().resident_blocks(kernel)?.min(max_blocks(self.device()));
        let tiles = tiles.max(1);
        Ok(tiles.div_ceil(tiles.div_ceil(resident)) as u32)
    }

    /// The address from which programs count the places of vectors. Any that is aligned would do.
    pub fn origin(&self) -> u64 {
        self.status.address()
    }

    /// Launches a kernel other than a sweep, with a program that starts with `words`.
    ///
    /// # Safety
    /// See [`Stream::submit`].
    pub unsafe fn launch(
        &self,
        kernel: &'static Kernel,
        blocks: u32,
        addresses: &[u64],
        words: &[u64],
    ) -> Result<()> {
        debug_assert!(self.sweep.is_empty());
        let mut program = [0; PROGRAM_WORDS];
        program[..words.len()].copy_from_slice(words);
        // SAFETY: as above.
        unsafe {
            self.stream.submit(Command::Launch { kernel, blocks, addresses, program: &program })
        }
    }

    fn store(&self, buffer: &Buffer, values: &[f64]) -> Result<()> {
        assert!(size_of_val(values) <= buffer.bytes());
        let words = [&[values.len() as u64], bytemuck::cast_slice(values)].concat();
        // SAFETY: the kernel writes that many words, and they fit.
        unsafe { self.launch(&STORE_WORDS, 1, &[buffer.address()], &words) }
    }

    /// The first of `count` new registers. Their memory is found when they are first needed.
    pub fn reserve(&mut self, count: usize) -> usize {
        self.reserved_registers += count;
        self.reserved_registers - count
    }

    pub fn spare_register(&mut self, index: usize) -> u32 {
        while self.spare_registers.len() <= index {
            let register = self.reserve(1) as u32;
            self.spare_registers.push(register);
        }
        self.spare_registers[index]
    }

    /// A handle's register, which must be one that a kernel may touch.
    pub fn register_of(&self, number: Number) -> u32 {
        assert!((number.register as usize) < self.reserved_registers, "another backend's register");
        number.register
    }

    pub fn writable_register_of(&self, number: Number) -> u32 {
        assert!(number.register != 0 && number.factor == 1.0, "not a writable register");
        self.register_of(number)
    }

    /// The addresses of the registers, with room for all that are reserved, and of the status.
    pub fn scalar_addresses(&mut self) -> Result<[u64; 2]> {
        if self.reserved_registers > 1 << REGISTER_BITS {
            let message = "a GPU solve has at most 2^28 scalars; use a shorter restart";
            return Err(Error::TooLarge(message.into()));
        }
        if self.reserved_registers * WORD > self.registers.bytes() {
            let larger = self.stream.zeros(self.reserved_registers.next_power_of_two() * WORD)?;
            self.stream.copy(&self.registers, &larger)?;
            self.registers = larger;
        }
        Ok([self.registers.address(), self.status.address()])
    }

    /// New memory, which no sweep that is held back can know of, so that one stays held.
    pub fn zeros(&self, bytes: usize) -> Result<Buffer> {
        self.stream.zeros(bytes)
    }

    /// At least `bytes` for the sums of the pieces of long rows.
    pub fn piece_sums(&mut self, bytes: usize) -> Result<Arc<Buffer>> {
        if self.piece_sums.bytes() < bytes {
            self.flush();
            self.piece_sums = Arc::new(Buffer::new(self.device(), bytes)?);
        }
        Ok(Arc::clone(&self.piece_sums))
    }

    pub fn read(&mut self, number: Number) -> Result<f64> {
        Ok(self.read_registers(&[self.register_of(number)])?[0] * number.factor)
    }

    /// Waits if there are any, and copies them in one transfer.
    pub fn read_registers(&mut self, registers: &[u32]) -> Result<Vec<f64>> {
        let Some((&first, &last)) = registers.iter().min().zip(registers.iter().max()) else {
            return Ok(Vec::new());
        };
        self.flush();
        self.take_failure()?;
        self.scalar_addresses()?;
        let mut span = vec![0.0; (last - first) as usize + 1];
        self.stream.download(&self.registers, first as usize, &mut span)?;
        Ok(registers.iter().map(|register| span[(register - first) as usize]).collect())
    }

    /// Waits, and copies the start of `block_sums`.
    pub fn read_block_sums(&mut self, into: &mut [u64]) -> Result<()> {
        self.stream.download(&self.block_sums, 0, into)
    }

    pub fn watch(&mut self, Limits { target, ceiling, steps }: Limits) {
        self.flush();
        (self.stop, self.fetched_steps, self.unfetched_steps) = (None, 0, 0);
        self.unpolled_norms.clear();
        let mut start = [0.0; status::NORMS];
        start[status::TARGET] = target;
        start[status::CEILING] = ceiling;
        start[status::MAX_STEPS] = steps as f64;
        let stored = self.store(&self.status, &start);
        self.note(stored);
    }

    /// The value of the flag that stands for a breakdown.
    pub fn flag_for(&mut self, breakdown: Breakdown) -> u64 {
        let index = self.breakdowns.iter().position(|&known| known == breakdown);
        let index = index.unwrap_or_else(|| {
            self.breakdowns.push(breakdown);
            self.breakdowns.len() - 1
        });
        u64::from(flag::BREAKDOWN) + index as u64
    }

    /// Makes room in the ring for the norm of one more step.
    pub fn expect_step(&mut self) {
        if self.unfetched_steps == status::RING {
            self.fetch_status();
        }
        self.unfetched_steps += 1;
    }

    pub fn poll(&mut self, norms: &mut Vec<f64>) -> Result<Option<Stop>> {
        self.fetch_status();
        self.take_failure()?;
        norms.append(&mut self.unpolled_norms);
        Ok(self.stop)
    }

    fn fetch_status(&mut self) {
        let mut words = [0.0; status::NORMS + status::RING];
        self.flush();
        self.unfetched_steps = 0;
        if let Err(error) = self.stream.download(&self.status, 0, &mut words) {
            return self.note(Err(error));
        }
        let steps = self.fetched_steps..words[status::STEPS] as usize;
        self.fetched_steps = steps.end;
        self.unpolled_norms.extend(steps.map(|step| words[status::NORMS + step % status::RING]));
        self.stop = match words[status::STOP] as u32 {
            0 => self.stop,
            flag::CONVERGED => Some(Stop::Converged),
            flag::DIVERGED => Some(Stop::Diverged),
            flag::OUT_OF_STEPS => Some(Stop::OutOfSteps),
            other => Some(Stop::Breakdown(self.breakdowns[(other - flag::BREAKDOWN) as usize])),
        };
    }
}

impl Drop for Queue {
    /// The last sweep may write a vector that outlives its backend.
    fn drop(&mut self) {
        self.flush();
    }
}

fn max_blocks(device: &Device) -> usize {
    MAX_BLOCKS_PER_MULTIPROCESSOR * device.properties().multiprocessors
}
