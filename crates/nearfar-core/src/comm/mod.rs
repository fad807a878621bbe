//! Ranks that work on one problem, and the messages between them.
//!
//! A [`Transport`] only moves messages from one rank to another: over MPI, or between threads. Sums
//! and gathers are built on that here, so they give the same bits on every rank and every transport,
//! and so that any wait can be cut short when a rank fails.

mod agreement;
mod collectives;
mod reduction;
mod seats;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use agreement::Trouble;
use bytemuck::Pod;
use reduction::{Reduction, Stage};

use crate::threads::cores_of_job;
use crate::{Result, Threads};

/// Looks for a message between looks for an alarm.
const SPINS: usize = 32;
/// A rank that has waited this long sleeps between looks.
const LONG_WAIT: Duration = Duration::from_millis(5);

/// A message. Words keep every kind of number aligned.
pub type Words = Vec<u64>;

/// Moves messages between ranks. Those with the same sender, receiver and tag keep their order.
pub trait Transport: Send + Sync {
    /// Starts to send, and returns at once.
    fn send(&self, to: usize, tag: u32, message: Words);

    /// Whether a message still needs the sender's attention.
    fn is_sending(&self, to: usize, tag: u32) -> bool;

    /// Lets the next message, of at most this many words, arrive while the rank does other work.
    fn expect(&self, from: usize, tag: u32, words: usize);

    /// The next message from a rank, or from any, if it has arrived.
    fn try_receive(&self, from: Option<usize>, tag: u32) -> Option<Words>;

    /// Offers the processor to others, after a wait of this length.
    fn pause(&self, waited: Duration) {
        match waited < LONG_WAIT {
            true => std::thread::yield_now(),
            false => std::thread::sleep(Duration::from_micros(50)),
        }
    }

    /// Whether several threads may call it.
    fn allows_threads(&self) -> bool {
        true
    }
}

/// A rank's number among all ranks, and among those that share its machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its number, from 0.
    pub rank: usize,
    /// The number of ranks.
    pub size: usize,
    /// Its number on its machine.
    pub node_rank: usize,
    /// The number of ranks there.
    pub node_size: usize,
}

/// What a rank has sent so far, apart from the messages of reductions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// Messages to single ranks.
    pub messages: u64,
    /// Their bytes.
    pub bytes: u64,
    /// Sums and gathers over all ranks.
    pub reductions: u64,
}

/// One rank's handle to a group of ranks. Clones are the same handle, for one thread at a time.
///
/// Unless its text says otherwise, a function that takes or holds a `Comm` must be called by every
/// rank, in the same order.
#[derive(Clone, Default)]
pub struct Comm(Option<Arc<Rank>>);

/// Kinds of message that may overtake each other. They are the transport's tags.
#[derive(Clone, Copy, PartialEq)]
enum Channel {
    Data,
    /// The one sum that may be under way beside other work.
    Sum,
    Agreement,
    Alarm,
}

const CHANNELS: u32 = Channel::Alarm as u32 + 1;

struct Rank {
    transport: Arc<dyn Transport>,
    place: Place,
    stages: Vec<Stage>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// How many calls of `together` are open.
    depth: usize,
    trouble: Option<Trouble>,
    sum: Option<Reduction>,
    wants_stop: bool,
    is_stop_agreed: bool,
    traffic: Traffic,
}

impl Comm {
    /// One rank alone, for which every call returns at once.
    pub const fn solo() -> Self {
        Self(None)
    }

    /// The rank at `place` on a transport that nothing else uses.
    pub fn new(transport: Arc<dyn Transport>, place: Place) -> Self {
        let (stages, state) = (Stage::schedule(place.rank, place.size), Mutex::default());
        Self((place.size > 1).then(|| Arc::new(Rank { transport, place, stages, state })))
    }

    /// Where this rank is.
    pub fn place(&self) -> Place {
        let alone = Place { rank: 0, size: 1, node_rank: 0, node_size: 1 };
        self.0.as_ref().map_or(alone, |rank| rank.place)
    }

    /// This rank's number, from 0.
    pub fn rank(&self) -> usize {
        self.place().rank
    }

    /// The number of ranks.
    pub fn size(&self) -> usize {
        self.place().size
    }

    /// Whether this is the only rank.
    #[inline]
    pub fn is_solo(&self) -> bool {
        self.0.is_none()
    }

    /// This rank's fair share of the processors that the job has on its machine. It asks no other rank.
    pub fn threads(&self) -> Threads {
        match self.place().node_size {
            1 => Threads::default(),
            sharers => Threads::default().at_most(cores_of_job() / sharers),
        }
    }

    /// What this rank has sent so far.
    pub fn traffic(&self) -> Traffic {
        self.0.as_ref().map(|rank| rank.state().traffic).unwrap_or_default()
    }

    /// Starts to send to one other rank.
    pub fn send<T: Pod>(&self, to: usize, values: &[T]) -> Result<()> {
        let (rank, message) = (self.among_others(), pack(values));
        let mut state = rank.state();
        state.check()?;
        state.traffic.messages += 1;
        state.traffic.bytes += size_of_val(values) as u64;
        rank.transport.send(to, Channel::Data as u32, message);
        Ok(())
    }

    /// Lets the next message from one rank, of `len` values, arrive during other work.
    pub fn expect<T: Pod>(&self, from: usize, len: usize) -> Result<()> {
        let rank = self.among_others();
        rank.state().check()?;
        rank.transport.expect(from, Channel::Data as u32, words_for(len * size_of::<T>()));
        Ok(())
    }

    /// Waits for the next message from one rank, and lends it to `read`.
    pub fn receive<T: Pod, R>(&self, from: usize, read: impl FnOnce(&[T]) -> R) -> Result<R> {
        let rank = self.among_others();
        let look = |_: &mut State| rank.transport.try_receive(Some(from), Channel::Data as u32);
        Ok(read(unpack(&rank.wait(true, look)?)))
    }

    /// Waits until the messages to one rank have left, since a long one moves only while both ends
    /// attend to it.
    pub fn finish_sending(&self, to: usize) -> Result<()> {
        let rank = self.among_others();
        rank.wait(true, |_| (!rank.transport.is_sending(to, Channel::Data as u32)).then_some(()))
    }

    fn among_others(&self) -> &Rank {
        self.0.as_ref().expect("a message needs another rank")
    }
}

impl fmt::Debug for Comm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Comm(rank {} of {})", self.rank(), self.size())
    }
}

impl Rank {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `look` until it finds something, or until an alarm comes if it `heeds_alarms`.
    fn wait<R>(
        &self,
        heeds_alarms: bool,
        mut look: impl FnMut(&mut State) -> Option<R>,
    ) -> Result<R> {
        let (mut state, mut started) = (self.state(), None);
        loop {
            if heeds_alarms {
                state.check()?;
            }
            for _ in 0..SPINS {
                if let Some(found) = look(&mut state) {
                    return Ok(found);
                }
                if let Some(sum) = state.sum.as_mut().filter(|_| heeds_alarms) {
                    sum.advance(self);
                }
                std::hint::spin_loop();
            }
            if heeds_alarms && self.transport.try_receive(None, Channel::Alarm as u32).is_some() {
                state.trouble = Some(Trouble::Heard);
            }
            self.transport.pause(started.get_or_insert_with(Instant::now).elapsed());
        }
    }
}

/// The last word of a message counts its bytes. So no message of data is empty, and an empty one
/// can mark the end of those that a failure left unread.
fn words_for(bytes: usize) -> usize {
    bytes.div_ceil(size_of::<u64>()) + 1
}

fn pack<T: Pod>(values: &[T]) -> Words {
    let bytes: &[u8] = bytemuck::cast_slice(values);
    let mut message = vec![0; words_for(bytes.len())];
    bytemuck::cast_slice_mut(&mut message)[..bytes.len()].copy_from_slice(bytes);
    *message.last_mut().expect("there is a word for the length") = bytes.len() as u64;
    message
}

fn unpack<T: Pod>(message: &[u64]) -> &[T] {
    let (&bytes, words) = message.split_last().expect("there is a word for the length");
    bytemuck::cast_slice(&bytemuck::cast_slice::<_, u8>(words)[..bytes as usize])
}
