//! A fixed pattern of messages: at most one to each neighbour, and one from each.

use std::ops::Range;

use bytemuck::Pod;
use nearfar_core::{Comm, Result, Scalar, Threads, memory};
use nearfar_sparse::{Csr, CsrRef};

/// How many items go to each rank and come from each. They lie in order of rank in one array on
/// either side. A rank may be its own neighbour.
#[derive(Clone, Debug)]
pub struct Routes {
    comm: Comm,
    sends: Vec<(usize, usize)>,
    receives: Vec<(usize, usize)>,
}

/// Each neighbour, with its part of an array of `width` values an item.
fn spans(counts: &[(usize, usize)], width: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    counts.iter().scan(0, move |end, &(rank, count)| {
        let start = std::mem::replace(end, *end + count * width);
        Some((rank, start..*end))
    })
}

fn nonzero(counts: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
    counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect()
}

impl Routes {
    /// The routes on which this rank sends `counts[r]` items to rank r.
    pub fn sending(comm: &Comm, counts: &[usize]) -> Result<Self> {
        let told = counts.iter().map(|&count| Vec::from_iter((count > 0).then_some(count)));
        let heard = comm.exchange(told.collect())?;
        let receives = nonzero(heard.iter().map(|count| count.iter().sum()));
        Ok(Self { comm: comm.clone(), sends: nonzero(counts.iter().copied()), receives })
    }

    /// The ranks.
    pub fn comm(&self) -> &Comm {
        &self.comm
    }

    /// The way back.
    pub fn reversed(&self) -> Self {
        Self { comm: self.comm.clone(), sends: self.receives.clone(), receives: self.sends.clone() }
    }

    /// The number of ranks that this one sends to.
    pub fn neighbours(&self) -> usize {
        self.sends.len()
    }

    /// The number of items that this rank sends.
    pub fn sent(&self) -> usize {
        self.sends.iter().map(|send| send.1).sum()
    }

    /// The number of items that it receives.
    pub fn received(&self) -> usize {
        self.receives.iter().map(|receive| receive.1).sum()
    }

    /// Sends `width` values for each item. No other message may come before [`finish`](Self::finish).
    pub fn start<T: Pod>(&self, outgoing: &[T], width: usize) -> Result<()> {
        for (from, span) in self.to_others(&self.receives, width) {
            self.comm.expect::<T>(from, span.len())?;
        }
        self.to_others(&self.sends, width)
            .try_for_each(|(to, span)| self.comm.send(to, &outgoing[span]))
    }

    /// Waits for what the other ranks have sent.
    pub fn finish<T: Pod>(&self, incoming: &mut [T], width: usize) -> Result<()> {
        for (from, span) in self.to_others(&self.receives, width) {
            self.comm.receive(from, |values| incoming[span].copy_from_slice(values))?;
        }
        self.to_others(&self.sends, width).try_for_each(|(to, _)| self.comm.finish_sending(to))
    }

    fn to_others(
        &self,
        counts: &[(usize, usize)],
        width: usize,
    ) -> impl Iterator<Item = (usize, Range<usize>)> {
        spans(counts, width).filter(|&(rank, _)| rank != self.comm.rank())
    }

    /// Sends `width` values for each item, and returns those that came.
    pub fn carry<T: Pod>(&self, outgoing: &[T], width: usize) -> Result<Vec<T>> {
        let mut incoming = memory::zeroed(self.received() * width)?;
        self.start(outgoing, width)?;
        let own = |counts| spans(counts, width).find(|&(rank, _)| rank == self.comm.rank());
        if let Some(((_, from), (_, into))) = own(&self.sends).zip(own(&self.receives)) {
            incoming[into].copy_from_slice(&outgoing[from]);
        }
        self.finish(&mut incoming, width).map(|()| incoming)
    }

    /// The same for the `listed` items of an array.
    pub fn carry_listed<T: Pod>(
        &self,
        values: &[T],
        listed: &[u32],
        width: usize,
    ) -> Result<Vec<T>> {
        let mut picked = Vec::with_capacity(listed.len() * width);
        match width {
            1 => picked.extend(listed.iter().map(|&at| values[at as usize])),
            _ => {
                listed.iter().for_each(|&at| picked.extend(&values[at as usize * width..][..width]))
            }
        }
        self.carry(&picked, width)
    }

    /// Sends the `listed` rows of `a` as the items, and returns the rows that came. Their columns
    /// pass through `renumber`, into `0..cols`.
    pub(crate) fn carry_rows<T: Scalar>(
        &self,
        a: CsrRef<'_, T>,
        listed: &[u32],
        cols: usize,
        renumber: &dyn Fn(u32) -> u32,
        threads: Threads,
    ) -> Result<Csr<T>> {
        let rows = || listed.iter().map(|&row| a.row(row as usize));
        let sent_lengths = Vec::from_iter(rows().map(|row| row.0.len()));
        let lengths = self.carry(&sent_lengths, 1)?;
        let entries = |counts, lengths: &[usize]| {
            spans(counts, 1).map(|(rank, span)| (rank, lengths[span].iter().sum())).collect()
        };
        let of_entries = Self {
            comm: self.comm.clone(),
            sends: entries(&self.sends, &sent_lengths),
            receives: entries(&self.receives, &lengths),
        };
        let mut columns = Vec::with_capacity(of_entries.sent());
        rows().for_each(|row| columns.extend(row.0.iter().map(|&column| renumber(column))));
        columns = of_entries.carry(&columns, 1)?;
        let mut values = Vec::with_capacity(of_entries.sent());
        rows().for_each(|row| values.extend_from_slice(row.1));
        values = of_entries.carry(&values, 1)?;
        let ends = lengths.iter().scan(0, |end, len| Some(*end + len).inspect(|&to| *end = to));
        let offsets = [0].into_iter().chain(ends).collect();
        Csr::from_parts((lengths.len(), cols), offsets, columns, values, threads)
    }
}
