//! Streams, events, and transfers through pinned memory.

use std::ops::Range;
use std::time::Duration;

use bytemuck::Pod;
use nearfar_core::threads::split;
use nearfar_core::{Result, Threads};

use super::driver::{Resource, Wait};
use super::{Buffer, Command, Device, Pinned};

/// The bytes of a host copy that repay a thread.
const COPY_TASK: usize = 1 << 18;

/// A point in a stream's work.
pub struct Event {
    device: Device,
    pub(super) handle: u64,
}

impl Event {
    /// Waits until the work before it is done.
    pub fn wait(&self) -> Result<()> {
        self.device.wait(Wait::Event(self.handle))
    }

    /// Whether that work is done. It does not wait.
    pub fn has_happened(&self) -> Result<bool> {
        self.device.driver().has_happened(self.handle)
    }

    /// The time since an earlier event on the same device. Both must be
    /// [timed](Stream::record_timed), and have happened.
    pub fn since(&self, earlier: &Self) -> Result<Duration> {
        assert!(earlier.device == self.device, "the event is on another device");
        let seconds = self.device.driver().seconds_between([earlier.handle, self.handle])?;
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or_default())
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: the handle is not used again.
        unsafe { self.device.driver().release(Resource::Event(self.handle)) };
    }
}

/// One of two pieces of pinned memory. The host works on one while the other is in transit.
#[derive(Default)]
struct Stage {
    memory: Option<Pinned>,
    in_transit: Option<Event>,
}

impl Stage {
    /// The first `bytes`, once the device is done with them.
    fn bytes(&mut self, device: &Device, bytes: usize) -> Result<&mut [u8]> {
        if let Some(event) = &self.in_transit {
            event.wait()?;
        }
        self.in_transit = None;
        self.memory.take_if(|memory| memory.bytes().len() < bytes);
        let memory = match &mut self.memory {
            Some(memory) => memory,
            empty => empty.insert(Pinned::new(device, bytes.next_power_of_two().max(4096))?),
        };
        Ok(&mut memory.bytes()[..bytes])
    }

    /// The same, cut into the lengths of some ranges.
    fn pieces(&mut self, device: &Device, ranges: &[Range<usize>]) -> Result<Vec<&mut [u8]>> {
        Ok(split(self.bytes(device, total(ranges))?, ranges.iter().map(Range::len)))
    }
}

/// Work that a device does in order, some time after it is submitted.
pub struct Stream {
    device: Device,
    handle: u64,
    threads: Threads,
    stages: [Stage; 2],
}

impl Stream {
    /// A stream that is ordered with no other. `threads` share the host's side of transfers.
    pub fn new(device: &Device, threads: Threads) -> Result<Self> {
        let handle = device.driver().stream()?;
        Ok(Self { device: device.clone(), handle, threads, stages: Default::default() })
    }

    /// Its device.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Its number, as `__cuda_array_interface__` gives it.
    pub fn handle(&self) -> u64 {
        self.handle
    }

    /// Queues a command.
    ///
    /// # Safety
    /// All that it touches must be within live [`Buffer`]s of this device or [`Pinned`] memory, a
    /// kernel must get the arguments that it declares, and the host must leave that pinned memory
    /// alone until the command is done.
    pub unsafe fn submit(&self, command: Command<'_>) -> Result<()> {
        self.device.count(&command);
        // SAFETY: as above.
        unsafe { self.device.driver().submit(self.handle, command) }
    }

    /// An event that happens when the work queued so far is done.
    pub fn record(&self) -> Result<Event> {
        self.event(false)
    }

    /// The same, with the time at which it happens.
    pub fn record_timed(&self) -> Result<Event> {
        self.event(true)
    }

    fn event(&self, is_timed: bool) -> Result<Event> {
        let handle = self.device.driver().record(self.handle, is_timed)?;
        Ok(Event { handle, device: self.device.clone() })
    }

    /// Waits for the work queued so far.
    pub fn synchronize(&self) -> Result<()> {
        self.device.wait(Wait::Stream(self.handle))
    }

    /// A new buffer, which is all zeros for later work in this stream.
    pub fn zeros(&self, bytes: usize) -> Result<Buffer> {
        let buffer = Buffer::new(&self.device, bytes)?;
        if bytes > 0 {
            // SAFETY: the range is the buffer.
            unsafe { self.submit(Command::Zero { to: buffer.address(), bytes })? };
        }
        Ok(buffer)
    }

    /// Queues a copy of all of `from` to the start of another buffer.
    pub fn copy(&self, from: &Buffer, to: &Buffer) -> Result<()> {
        let bytes = from.bytes();
        assert!(!from.overlaps(to));
        let (from, to) = (self.address_in(from, 0, bytes), self.address_in(to, 0, bytes));
        // SAFETY: both ranges were just checked.
        if bytes > 0 { unsafe { self.submit(Command::Copy { from, to, bytes }) } } else { Ok(()) }
    }

    /// A new buffer, which holds `values` for later work in this stream.
    pub fn buffer_of<T: Pod>(&mut self, values: &[T]) -> Result<Buffer> {
        let buffer = Buffer::new(&self.device, size_of_val(values))?;
        self.upload(values, &buffer)?;
        Ok(buffer)
    }

    /// Queues a copy of `values` to the start of a buffer. They may change as soon as it returns.
    pub fn upload<T: Pod>(&mut self, values: &[T], buffer: &Buffer) -> Result<()> {
        let mut to = self.address_in(buffer, 0, size_of_val(values));
        for part in bytemuck::cast_slice(values).chunks(self.device.properties().transfer_bytes) {
            self.stages.swap(0, 1);
            let bytes = part.len();
            let staged = self.stages[0].bytes(&self.device, bytes)?;
            copy_on_host(self.threads, part, staged);
            let from = staged.as_ptr() as u64;
            // SAFETY: both ranges were checked, and the stage is not touched before its event.
            unsafe { self.submit(Command::ToDevice { from, to, bytes })? };
            self.stages[0].in_transit = Some(self.record()?);
            to += bytes as u64;
        }
        Ok(())
    }

    /// Waits for the work queued so far, and copies a buffer's entries from number `first` on.
    pub fn download<T: Pod>(
        &mut self,
        buffer: &Buffer,
        first: usize,
        into: &mut [T],
    ) -> Result<()> {
        let mut from = self.address_in(buffer, first * size_of::<T>(), size_of_val(into));
        let mut arriving = None;
        let into: &mut [u8] = bytemuck::cast_slice_mut(into);
        for part in into.chunks_mut(self.device.properties().transfer_bytes) {
            let bytes = part.len();
            let to = self.stages[0].bytes(&self.device, bytes)?.as_mut_ptr() as u64;
            // SAFETY: both ranges were checked, and the stage is not touched before its event.
            unsafe { self.submit(Command::ToHost { from, to, bytes })? };
            self.stages[0].in_transit = Some(self.record()?);
            from += bytes as u64;
            self.stages.swap(0, 1);
            if let Some(earlier) = arriving.replace(part) {
                self.receive(0, earlier)?;
            }
        }
        match arriving {
            Some(last) => self.receive(1, last),
            None => self.synchronize(),
        }
    }

    /// Queues copies to some ranges of a buffer's bytes. `write` is given the number of each range,
    /// and pinned memory to put its contents in. Ranges that follow each other go in one copy.
    pub fn upload_ranges(
        &mut self,
        buffer: &Buffer,
        ranges: &[Range<usize>],
        write: impl Fn(usize, &mut [u8]) + Sync,
    ) -> Result<()> {
        for load in loads(ranges, self.device.properties().transfer_bytes) {
            self.stages.swap(0, 1);
            let pieces = self.stages[0].pieces(&self.device, &ranges[load.clone()])?;
            let threads = self.threads.at_most(total(&ranges[load.clone()]) / COPY_TASK);
            threads.map(load.clone().zip(pieces), |(number, piece)| write(number, piece));
            self.transfer(buffer, &ranges[load], |from, to, bytes| Command::ToDevice {
                from,
                to,
                bytes,
            })?;
        }
        Ok(())
    }

    /// The reverse. It returns when `read` has been given every range.
    pub fn download_ranges(
        &mut self,
        buffer: &Buffer,
        ranges: &[Range<usize>],
        read: impl Fn(usize, &[u8]) + Sync,
    ) -> Result<()> {
        let mut arriving = None;
        for load in loads(ranges, self.device.properties().transfer_bytes).map(Some).chain([None]) {
            if let Some(load) = load.clone() {
                self.stages[0].bytes(&self.device, total(&ranges[load.clone()]))?;
                self.transfer(buffer, &ranges[load], |to, from, bytes| Command::ToHost {
                    from,
                    to,
                    bytes,
                })?;
            }
            self.stages.swap(0, 1);
            if let Some(load) = std::mem::replace(&mut arriving, load) {
                let pieces = self.stages[0].pieces(&self.device, &ranges[load.clone()])?;
                let threads = self.threads.at_most(total(&ranges[load.clone()]) / COPY_TASK);
                threads.map(load.zip(pieces), |(number, piece)| read(number, piece));
            }
        }
        Ok(())
    }

    /// Queues the copies between the first stage and some ranges. `copy` takes the host's address,
    /// the device's and a length.
    fn transfer(
        &mut self,
        buffer: &Buffer,
        ranges: &[Range<usize>],
        copy: fn(u64, u64, usize) -> Command<'static>,
    ) -> Result<()> {
        let mut staged = self.stages[0].bytes(&self.device, total(ranges))?.as_mut_ptr() as u64;
        for run in joined(ranges) {
            let address = self.address_in(buffer, run.start, run.len());
            // SAFETY: both ranges were checked, and the stage is not touched before its event.
            unsafe { self.submit(copy(staged, address, run.len()))? };
            staged += run.len() as u64;
        }
        self.stages[0].in_transit = Some(self.record()?);
        Ok(())
    }

    /// Queues the filling of some ranges of a buffer's bytes with zeros.
    pub fn zero_ranges(&self, buffer: &Buffer, ranges: &[Range<usize>]) -> Result<()> {
        joined(ranges).try_for_each(|run| {
            let to = self.address_in(buffer, run.start, run.len());
            // SAFETY: the range was just checked.
            unsafe { self.submit(Command::Zero { to, bytes: run.len() }) }
        })
    }

    fn receive(&mut self, stage: usize, into: &mut [u8]) -> Result<()> {
        copy_on_host(self.threads, self.stages[stage].bytes(&self.device, into.len())?, into);
        Ok(())
    }

    fn address_in(&self, buffer: &Buffer, start: usize, bytes: usize) -> u64 {
        assert!(*buffer.device() == self.device, "the buffer is on another device");
        assert!(start <= buffer.bytes() && bytes <= buffer.bytes() - start);
        buffer.address() + start as u64
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // A device that has failed runs nothing more, and repeats its error at the next call.
        let _ = self.synchronize();
        // SAFETY: the stream is empty, and its handle is not used again.
        unsafe { self.device.driver().release(Resource::Stream(self.handle)) };
    }
}

fn copy_on_host(threads: Threads, from: &[u8], to: &mut [u8]) {
    threads.for_chunks(to, COPY_TASK, |start, to| to.copy_from_slice(&from[start..][..to.len()]));
}

fn total(ranges: &[Range<usize>]) -> usize {
    ranges.iter().map(Range::len).sum()
}

/// The ranges, with those that follow each other made one, and with none that is empty.
fn joined(ranges: &[Range<usize>]) -> impl Iterator<Item = Range<usize>> {
    let runs = ranges.chunk_by(|a, b| a.end == b.start);
    runs.map(|run| run[0].start..run[run.len() - 1].end).filter(|run| !run.is_empty())
}

/// The numbers of the ranges, in groups of at most `bytes`. A longer range is a group alone.
fn loads(ranges: &[Range<usize>], bytes: usize) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, mut sum) = (end, ranges.get(end)?.len());
        end += 1;
        while let Some(next) = ranges.get(end).filter(|next| sum + next.len() <= bytes) {
            (end, sum) = (end + 1, sum + next.len());
        }
        Some(start..end)
    })
}
