//! Threads as ranks. Each rank of a parent group seats one or more threads, and all the seats form a
//! new group. Messages within a process go by mailbox, and the others by the parent's transport.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use super::{CHANNELS, Channel, Comm, LONG_WAIT, Place, Transport, Words};
use crate::threads::cores;
use crate::{Error, Result};

/// With so many, the tag of a pair of seats stays below 32,767, which is all that MPI promises.
const MAX_SEATS: usize = 80;

#[derive(Default)]
struct Mailbox {
    /// By sender and tag.
    letters: HashMap<(usize, u32), VecDeque<Words>>,
    sleeper: Option<Thread>,
}

struct Table {
    parent: Option<Arc<dyn Transport>>,
    /// The first seat of each parent rank, and then the number of seats.
    firsts: Vec<usize>,
    own_first: usize,
    mailboxes: Vec<Mutex<Mailbox>>,
}

struct Seat {
    table: Arc<Table>,
    rank: usize,
}

impl Comm {
    /// Runs `work` on `size` ranks that are threads of this process, and returns their results.
    pub fn run_on_threads<R: Send>(size: usize, work: impl Fn(Self) -> R + Sync) -> Vec<R> {
        let seats = Self::solo().seats(size).expect("one process seats any number");
        thread::scope(|scope| {
            let ranks = Vec::from_iter(seats.into_iter().map(|seat| scope.spawn(|| work(seat))));
            let join = |rank: thread::ScopedJoinHandle<'_, R>| {
                rank.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            ranks.into_iter().map(join).collect()
        })
    }

    /// The handles of this rank's `count` seats, each for a thread of its own. Seats are numbered in
    /// order of their ranks. No rank may use this group while its seats use theirs.
    pub fn seats(&self, count: usize) -> Result<Vec<Self>> {
        let counts = self.all_gather(count)?;
        if counts.iter().all(|&count| count == 1) {
            return Ok(vec![self.clone()]);
        }
        let parent = self.0.as_ref().map(|rank| Arc::clone(&rank.transport));
        if let Some(parent) = &parent
            && (count > MAX_SEATS || count > 1 && !parent.allows_threads())
        {
            return Err(Error::Invalid(format!(
                "a rank can drive several devices only if MPI was started with \
                 MPI_THREAD_SERIALIZED or more, and at most {MAX_SEATS}"
            )));
        }
        let ends = counts.iter().scan(0, |end, count| Some(*end + count).inspect(|&to| *end = to));
        let firsts = Vec::from_iter([0].into_iter().chain(ends));
        let (own_first, size, outer) = (firsts[self.rank()], firsts[self.size()], self.place());
        let mailboxes = (0..count).map(|_| Mutex::default()).collect();
        let table = Arc::new(Table { parent, firsts, own_first, mailboxes });
        let seat = |index: usize| {
            let (rank, node_rank) = (own_first + index, outer.node_rank * count + index);
            let place = Place { rank, size, node_rank, node_size: outer.node_size * count };
            Self::new(Arc::new(Seat { table: Arc::clone(&table), rank }), place)
        };
        Ok((0..count).map(seat).collect())
    }
}

impl Seat {
    /// The mailbox of a seat, if it is in this process.
    fn mailbox(&self, rank: usize) -> Option<MutexGuard<'_, Mailbox>> {
        let mailbox = self.table.mailboxes.get(rank.checked_sub(self.table.own_first)?)?;
        Some(mailbox.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The parent rank of a seat, and the seat's place there.
    fn home(&self, rank: usize) -> (usize, usize) {
        let parent = self.table.firsts.partition_point(|&first| first <= rank) - 1;
        (parent, rank - self.table.firsts[parent])
    }

    fn parent(&self) -> &dyn Transport {
        self.table.parent.as_deref().expect("a seat in another process has a parent")
    }

    /// The parent's tag for a message between two seats.
    fn outer_tag(&self, from: usize, to: usize, tag: u32) -> u32 {
        let pair = self.home(sender(from, tag)).1 * MAX_SEATS + self.home(to).1;
        (1 + pair as u32) * CHANNELS + tag
    }
}

/// Alarms are taken from any sender, so they all count as the first seat's.
fn sender(from: usize, tag: u32) -> usize {
    if tag == Channel::Alarm as u32 { 0 } else { from }
}

impl Transport for Seat {
    fn send(&self, to: usize, tag: u32, message: Words) {
        let Some(mut mailbox) = self.mailbox(to) else {
            return self.parent().send(
                self.home(to).0,
                self.outer_tag(self.rank, to, tag),
                message,
            );
        };
        mailbox.letters.entry((sender(self.rank, tag), tag)).or_default().push_back(message);
        mailbox.sleeper.take().inspect(Thread::unpark);
    }

    fn is_sending(&self, to: usize, tag: u32) -> bool {
        self.mailbox(to).is_none()
            && self.parent().is_sending(self.home(to).0, self.outer_tag(self.rank, to, tag))
    }

    fn expect(&self, from: usize, tag: u32, words: usize) {
        if self.mailbox(from).is_none() {
            self.parent().expect(self.home(from).0, self.outer_tag(from, self.rank, tag), words);
        }
    }

    fn try_receive(&self, from: Option<usize>, tag: u32) -> Option<Words> {
        let key = (from.unwrap_or(0), tag);
        let letter = self.mailbox(self.rank)?.letters.get_mut(&key).and_then(VecDeque::pop_front);
        letter.or_else(|| {
            let is_outside = from.is_none_or(|from| self.mailbox(from).is_none());
            let parent = self.table.parent.as_ref().filter(|_| is_outside)?;
            let from = from.map(|from| self.home(from).0);
            parent.try_receive(from, self.outer_tag(key.0, self.rank, tag))
        })
    }

    fn pause(&self, waited: Duration) {
        if let Some(parent) = &self.table.parent {
            return parent.pause(waited);
        }
        if waited < LONG_WAIT && self.table.mailboxes.len() <= cores() {
            return thread::yield_now();
        }
        // The first call only asks to be woken, so the caller looks once more before it sleeps.
        let mut mailbox = self.mailbox(self.rank).expect("a seat has a mailbox");
        let before = mailbox.sleeper.replace(thread::current());
        drop(mailbox);
        if before.is_some_and(|sleeper| sleeper.id() == thread::current().id()) {
            thread::park_timeout(Duration::from_millis(100));
        }
    }
}
