//! The streams of an emulated machine, and the running of their work.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::time::Instant;

use nearfar_core::{Error, Result, random};

use super::memory::Memory;
use crate::abi::BLOCK;
use crate::device::driver::{Resource, Wait, with_arguments};
use crate::device::{Command, Kernel, Program};

/// Handles start above the numbers that CUDA gives to its default streams.
const FIRST_HANDLE: u64 = 3;

unsafe extern "C" {
    /// In `threads.h`.
    fn nearfar_emulate(
        name: *const c_char,
        arguments: *mut *mut c_void,
        count: usize,
        blocks: c_uint,
        threads: c_uint,
        seed: c_uint,
    ) -> c_int;
}

pub(super) struct Machine {
    pub devices: Vec<DeviceState>,
    pub pinned: Memory,
    pub launches_before_failure: Option<usize>,
    pub kernels_run: BTreeSet<&'static str>,
    streams: BTreeMap<u64, StreamState>,
    future_events: BTreeSet<u64>,
    /// When each timed event happened, if it has.
    times: BTreeMap<u64, Option<Instant>>,
    next_handle: u64,
    random: u64,
}

pub(super) struct DeviceState {
    pub memory: Memory,
    fault: Option<String>,
}

struct StreamState {
    device: usize,
    queue: VecDeque<Work>,
}

#[derive(Clone, Copy)]
enum Side {
    Host,
    Device,
}

/// A [`Command`] that borrows nothing.
enum Work {
    Copy { from: (Side, u64), to: (Side, u64), bytes: usize },
    Zero { to: u64, bytes: usize },
    Launch { kernel: &'static Kernel, blocks: u32, addresses: Vec<u64>, program: Box<Program> },
    After(u64),
    Record(u64),
}

impl Machine {
    pub fn new(seed: u64) -> Self {
        Self {
            devices: Vec::new(),
            pinned: Memory::new("the pinned host".into(), usize::MAX),
            launches_before_failure: None,
            kernels_run: BTreeSet::new(),
            streams: BTreeMap::new(),
            future_events: BTreeSet::new(),
            times: BTreeMap::new(),
            next_handle: FIRST_HANDLE,
            random: seed,
        }
    }

    /// Returns the new device's number and name.
    pub fn add_device(&mut self, bytes: usize) -> (usize, String) {
        let ordinal = self.devices.len();
        let name = format!("emulator:{ordinal}");
        self.devices.push(DeviceState { memory: Memory::new(name.clone(), bytes), fault: None });
        (ordinal, name)
    }

    pub fn add_stream(&mut self, device: usize) -> u64 {
        let handle = self.new_handle();
        self.streams.insert(handle, StreamState { device, queue: VecDeque::new() });
        handle
    }

    pub fn record(&mut self, stream: u64, is_timed: bool) -> u64 {
        let event = self.new_handle();
        self.times.extend(is_timed.then_some((event, None)));
        self.future_events.insert(event);
        self.stream(stream).queue.push_back(Work::Record(event));
        event
    }

    pub fn submit(&mut self, stream: u64, command: Command<'_>) {
        let copy = |from, to, bytes| Work::Copy { from, to, bytes };
        let (host, device) = (Side::Host, Side::Device);
        self.stream(stream).queue.push_back(match command {
            Command::ToDevice { from, to, bytes } => copy((host, from), (device, to), bytes),
            Command::ToHost { from, to, bytes } => copy((device, from), (host, to), bytes),
            Command::Copy { from, to, bytes } => copy((device, from), (device, to), bytes),
            Command::Zero { to, bytes } => Work::Zero { to, bytes },
            Command::After(event) => Work::After(event.handle),
            Command::Launch { kernel, blocks, addresses, program } => Work::Launch {
                kernel,
                blocks,
                addresses: addresses.into(),
                program: (*program).into(),
            },
        });
    }

    /// Runs work from any streams, and stops as soon as the wait is over.
    pub fn wait(&mut self, device: usize, what: Wait) -> Result<()> {
        while self.is_ahead(device, what) {
            let is_ready = |stream: &StreamState| match stream.queue.front() {
                Some(Work::After(event)) => !self.future_events.contains(event),
                front => front.is_some(),
            };
            let ready = self.streams.iter().filter(|(_, stream)| is_ready(stream));
            // The oldest work is always ready, as an event is recorded before it is awaited.
            let ready: Vec<u64> = ready.map(|(&handle, _)| handle).collect();
            let choice = self.next_random() as usize % ready.len();
            self.run_next(ready[choice]);
        }
        self.health(device)
    }

    /// Most calls run the work up to the event. The others find the device not done yet.
    pub fn has_happened(&mut self, device: usize, event: u64) -> Result<bool> {
        if !self.next_random().is_multiple_of(4) {
            self.wait(device, Wait::Event(event))?;
        }
        self.health(device).map(|()| !self.future_events.contains(&event))
    }

    pub fn seconds_between(&self, events: [u64; 2]) -> Result<f64> {
        match events.map(|event| self.times.get(&event).copied().flatten()) {
            [Some(start), Some(end)] => Ok((end - start).as_secs_f64()),
            _ => Err(Error::Device("an event is not timed, or has not happened".into())),
        }
    }

    fn health(&self, device: usize) -> Result<()> {
        let DeviceState { memory, fault } = &self.devices[device];
        fault
            .as_ref()
            .map_or(Ok(()), |fault| Err(Error::Device(format!("{} failed: {fault}", memory.name))))
    }

    pub fn release(&mut self, device: usize, resource: Resource) {
        match resource {
            Resource::Memory(address) => self.devices[device].memory.free(address),
            Resource::Pinned(address) => self.pinned.free(address),
            Resource::Stream(stream) => _ = self.streams.remove(&stream),
            Resource::Event(event) => _ = self.times.remove(&event),
        }
    }

    fn is_ahead(&self, device: usize, what: Wait) -> bool {
        let is_busy = |stream: &StreamState| !stream.queue.is_empty();
        match what {
            Wait::Event(event) => self.future_events.contains(&event),
            Wait::Stream(stream) => self.streams.get(&stream).is_some_and(is_busy),
            Wait::Device => self.streams.values().any(|s| s.device == device && is_busy(s)),
        }
    }

    fn run_next(&mut self, stream: u64) {
        let stream = self.stream(stream);
        let (device, work) = (stream.device, stream.queue.pop_front().expect("a ready stream"));
        if let Work::Record(event) = work {
            self.future_events.remove(&event);
            self.times.entry(event).and_modify(|time| *time = Some(Instant::now()));
        } else if self.devices[device].fault.is_none() {
            self.devices[device].fault = self.run(device, work).err();
        }
    }

    fn run(&mut self, device: usize, work: Work) -> Result<(), String> {
        let check = |(side, address), bytes| match side {
            Side::Host => self.pinned.check(address, bytes),
            Side::Device => self.devices[device].memory.check(address, bytes),
        };
        match work {
            Work::Copy { from, to, bytes } => {
                check(from, bytes).and(check(to, bytes))?;
                // SAFETY: both ranges are within allocations, which are only handled by address.
                unsafe { std::ptr::copy(from.1 as *const u8, to.1 as *mut u8, bytes) };
            }
            Work::Zero { to, bytes } => {
                check((Side::Device, to), bytes)?;
                // SAFETY: the range is within an allocation, which is only handled by address.
                unsafe { std::ptr::write_bytes(to as *mut u8, 0, bytes) };
            }
            Work::Launch { kernel, blocks, addresses, program } => {
                let mut used = addresses.iter().filter(|&&address| address != 0);
                used.try_for_each(|&address| check((Side::Device, address), 1))?;
                let launched = self.launch(kernel, blocks, &addresses, &program);
                launched.map_err(|fault| format!("in {}, {fault}", kernel.name))?;
            }
            Work::After(_) | Work::Record(_) => {}
        }
        Ok(())
    }

    fn launch(
        &mut self,
        kernel: &'static Kernel,
        blocks: u32,
        addresses: &[u64],
        program: &Program,
    ) -> Result<(), &'static str> {
        match self.launches_before_failure.take() {
            _ if blocks == 0 => return Err("the grid is empty"),
            Some(0) => return Err("a planned failure struck"),
            later => self.launches_before_failure = later.map(|launches| launches - 1),
        }
        self.kernels_run.insert(kernel.name);
        let name = CString::new(kernel.name).expect("a name holds no NUL");
        let seed = self.next_random() as c_uint;
        // SAFETY: whoever submitted the launch vouched for its arguments.
        let outcome = with_arguments(addresses, program, |arguments| unsafe {
            let count = arguments.len();
            nearfar_emulate(name.as_ptr(), arguments.as_mut_ptr(), count, blocks, BLOCK, seed)
        });
        match outcome {
            0 => Ok(()),
            1 => Err("which is not among the generated kernels"),
            2 => Err("the number of arguments is wrong"),
            3 => Err("only part of a warp reached a shuffle or a barrier"),
            _ => Err("only part of a block reached a barrier"),
        }
    }

    fn stream(&mut self, handle: u64) -> &mut StreamState {
        self.streams.get_mut(&handle).expect("a stream that exists")
    }

    fn new_handle(&mut self) -> u64 {
        self.next_handle += 1;
        self.next_handle - 1
    }

    fn next_random(&mut self) -> u64 {
        self.random = random::mix(self.random);
        self.random
    }
}
