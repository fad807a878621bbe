//! How a failure on one rank becomes the same error on all.
//!
//! Ranks meet when they enter and leave [`Comm::together`]. One that fails in between sends an
//! alarm, which ends the others' waits, so that they all come to the meeting. There they learn the
//! error, and throw away the messages that it left unread.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::reduction::Reduction;
use super::{Channel, Comm, Rank, State, Words, pack, unpack};
use crate::{Error, Result};

/// Why a rank may send and wait for nothing until it has left the current `together`.
pub(super) enum Trouble {
    Own(Report),
    /// It has taken one alarm.
    Heard,
    /// All ranks know of it already.
    Agreed(Report),
}

/// An error as a message: its kind, its row, and its text.
#[derive(Clone)]
pub(super) struct Report(Words);

/// The errors that a caller may tell apart, other than those that name a row.
const KINDS: [fn(String) -> Error; 8] = [
    Error::Invalid,
    Error::TooLarge,
    Error::Singular,
    Error::NotSymmetric,
    Error::PatternChanged,
    Error::Device,
    |_| Error::ZeroDiagonal { row: 0 },
    |_| Error::ZeroPivot { row: 0 },
];

impl Report {
    fn of(error: &Error) -> Self {
        let is_same = |make: &fn(String) -> Error| {
            std::mem::discriminant(&make(String::new())) == std::mem::discriminant(error)
        };
        let (row, text) = match error {
            Error::ZeroDiagonal { row } | Error::ZeroPivot { row } => (*row, String::new()),
            Error::PatternChanged(text) => (0, text.clone()),
            other => (0, other.to_string()),
        };
        let kind = KINDS.iter().position(is_same).unwrap_or(0);
        Self([vec![kind as u64, row as u64], pack(text.as_bytes())].concat())
    }

    fn to_error(&self) -> Error {
        let text = String::from_utf8_lossy(unpack(&self.0[2..]));
        let mut error = KINDS[self.0[0] as usize](text.into_owned());
        if let Error::ZeroDiagonal { row } | Error::ZeroPivot { row } = &mut error {
            *row = self.0[1] as usize;
        }
        error
    }
}

impl State {
    /// The error never leaves `together`, which puts the true one in its place.
    pub(super) fn check(&self) -> Result<()> {
        self.trouble.as_ref().map_or(Ok(()), |_| Err(Error::Invalid("a rank has failed".into())))
    }
}

impl Comm {
    /// Runs `work` on every rank. If it fails on any, it returns the same error on all, and no rank
    /// is left waiting. Calls may nest, and the ranks may carry on after an error.
    pub fn together<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let Some(rank) = &self.0 else { return work() };
        rank.enter()?;
        let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            let bug = Error::Invalid(format!("rank {} met a bug in nearfar", rank.place.rank));
            _ = rank.leave(Some(bug));
            resume_unwind(panic)
        });
        match outcome {
            Ok(result) => rank.leave(None).map(|()| result),
            Err(error) => Err(rank.leave(Some(error)).expect_err("a rank has failed")),
        }
    }

    /// Like [`together`](Self::together), but inside one it costs no message, and an error then
    /// ends that one.
    pub fn guard<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        match self.0.as_ref().is_some_and(|rank| rank.state().depth > 0) {
            true => work().inspect_err(|error| self.abandon(error)),
            false => self.together(work),
        }
    }

    /// Takes this rank out of the work until the current `together` ends with this error.
    pub fn abandon(&self, error: &Error) {
        if let Some(mut state) = self.0.as_ref().map(|rank| rank.state()).filter(|s| s.depth > 0) {
            state.trouble.get_or_insert_with(|| Trouble::Own(Report::of(error)));
        }
    }
}

impl Rank {
    fn enter(&self) -> Result<()> {
        self.state().check()?;
        let Some((_, report)) = self.meet(None) else {
            self.state().depth += 1;
            return Ok(());
        };
        // Another rank was leaving the enclosing `together`, so this one must leave that too.
        let error = report.to_error();
        self.state().trouble = Some(Trouble::Agreed(report));
        Err(error)
    }

    fn leave(&self, error: Option<Error>) -> Result<()> {
        let mut state = self.state();
        state.depth -= 1;
        let own = match &state.trouble {
            Some(Trouble::Agreed(report)) => {
                let error = report.to_error();
                state.trouble = None;
                return Err(error);
            }
            Some(Trouble::Own(report)) => Some(report.clone()),
            Some(Trouble::Heard) => None,
            None => error.as_ref().map(Report::of),
        };
        drop(state);
        match (self.meet(own), error) {
            (None, _) => Ok(()),
            // The original may hold more than its text, such as a Python exception.
            (Some((first, report)), Some(error))
                if first == self.place.rank && Report::of(&error).0 == report.0 =>
            {
                Err(error)
            }
            (Some((_, report)), _) => Err(report.to_error()),
        }
    }

    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.place.size).filter(|&other| other != self.place.rank)
    }

    /// Waits for all ranks, and returns the first that has failed with its report.
    fn meet(&self, own: Option<Report>) -> Option<(usize, Report)> {
        // The number of failures, the first rank with one, and its report.
        let mut verdict = vec![0, u64::MAX];
        if let Some(Report(words)) = &own {
            verdict = [&[1, self.place.rank as u64], &words[..]].concat();
            self.others().for_each(|to| self.transport.send(to, Channel::Alarm as u32, Vec::new()));
        }
        let mut meeting = Reduction::new(Channel::Agreement, verdict, |verdict, other| {
            let failures = verdict[0] + other[0];
            if other[1] < verdict[1] {
                *verdict = other.to_vec();
            }
            verdict[0] = failures;
        });
        _ = self.wait(false, |_| (meeting.advance(self) && meeting.has_left(self)).then_some(()));
        let &[failures @ (1..), first, ref report @ ..] = &meeting.value[..] else { return None };
        self.recover(failures as usize - usize::from(own.is_some()));
        Some((first as usize, Report(report.to_vec())))
    }

    /// Reads and drops the alarms of so many other ranks, and all messages sent before the meeting.
    fn recover(&self, alarms: usize) {
        let mut state = self.state();
        let heard = usize::from(matches!(state.trouble.take(), Some(Trouble::Heard)));
        (state.sum, state.wants_stop, state.is_stop_agreed) = (None, false, false);
        drop(state);
        for _ in heard..alarms {
            _ = self.wait(false, |_| self.transport.try_receive(None, Channel::Alarm as u32));
        }
        for tag in [Channel::Data as u32, Channel::Sum as u32] {
            self.others().for_each(|to| self.transport.send(to, tag, Vec::new()));
            for from in self.others() {
                let end_mark = |_: &mut State| {
                    self.transport.try_receive(Some(from), tag).filter(Vec::is_empty)
                };
                _ = self.wait(false, end_mark);
            }
            let has_left = |to| !self.transport.is_sending(to, tag);
            _ = self.wait(false, |_| self.others().all(has_left).then_some(()));
        }
    }
}
