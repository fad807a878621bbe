//! Sums, gathers and exchanges among all ranks.

use bytemuck::Pod;

use super::reduction::{Combine, Reduction};
use super::{Channel, Comm, Words, pack, unpack};
use crate::{Error, Result};

impl Comm {
    /// Replaces each value by its sum over the ranks.
    pub fn sum(&self, values: &mut [f64]) -> Result<()> {
        if !values.is_empty() {
            let sums = self.reduce(bytemuck::cast_slice(values).to_vec(), add_reals)?;
            values.copy_from_slice(bytemuck::cast_slice(&sums));
        }
        Ok(())
    }

    /// The sum of a count over the ranks.
    pub fn total(&self, count: usize) -> Result<usize> {
        Ok(self.reduce(vec![count as u64], |sum, more| sum[0] += more[0])?[0] as usize)
    }

    /// Whether it holds on some rank.
    pub fn any(&self, condition: bool) -> Result<bool> {
        Ok(self.total(condition.into())? > 0)
    }

    /// The largest absolute value over the ranks; NaN if one is NaN.
    pub fn largest(&self, value: f64) -> Result<f64> {
        // The bits of absolute values sort as the values do, with NaN above infinity.
        let larger: Combine = |most, other| most[0] = most[0].max(other[0]);
        match self.is_solo() {
            true => Ok(value.abs()),
            false => Ok(f64::from_bits(self.reduce(vec![value.abs().to_bits()], larger)?[0])),
        }
    }

    /// Every rank's value, in order of rank.
    pub fn all_gather<T: Pod>(&self, value: T) -> Result<Vec<T>> {
        Ok(self.all_gather_lists(&[value])?.concat())
    }

    /// Every rank's list, in order of rank.
    pub fn all_gather_lists<T: Pod>(&self, values: &[T]) -> Result<Vec<Vec<T>>> {
        let list = pack(values);
        let record = [&[self.rank() as u64, list.len() as u64], &list[..]].concat();
        let records = self.reduce(record, |records, more| records.extend_from_slice(more))?;
        let (mut lists, mut records) = (vec![Vec::new(); self.size()], &records[..]);
        while let &[rank, len, ref rest @ ..] = records {
            let list;
            (list, records) = rest.split_at(len as usize);
            lists[rank as usize] = unpack(list).to_vec();
        }
        Ok(lists)
    }

    /// Gives list number r to rank r, and returns what each rank gave to this one. An empty list
    /// costs no message.
    pub fn exchange<T: Pod>(&self, mut lists: Vec<Vec<T>>) -> Result<Vec<Vec<T>>> {
        assert_eq!(lists.len(), self.size(), "there must be a list for each rank");
        let own = self.rank();
        let receivers =
            Vec::from_iter((0..lists.len()).filter(|&to| to != own && !lists[to].is_empty()));
        let everyone = self.all_gather_lists(&receivers)?;
        for &to in &receivers {
            self.send(to, &std::mem::take(&mut lists[to]))?;
        }
        for from in (0..lists.len()).filter(|&from| everyone[from].binary_search(&own).is_ok()) {
            lists[from] = self.receive(from, <[T]>::to_vec)?;
        }
        receivers.into_iter().try_for_each(|to| self.finish_sending(to))?;
        Ok(lists)
    }

    /// Gives all ranks' lists to rank 0, one after another. The others get an empty one.
    pub fn gather<T: Pod>(&self, values: &[T]) -> Result<Vec<T>> {
        let total = self.total(values.len())?;
        if self.rank() > 0 {
            // One rank sends at a time, so that rank 0 holds only one message.
            self.receive::<u8, _>(0, |_| ())?;
            self.send(0, values)?;
            return self.finish_sending(0).map(|()| Vec::new());
        }
        let mut all = Vec::with_capacity(total);
        all.extend_from_slice(values);
        for from in 1..self.size() {
            self.send::<u8>(from, &[])?;
            self.receive(from, |values| all.extend_from_slice(values))?;
        }
        Ok(all)
    }

    /// Asks all ranks to stop, by a flag that rides on the next dot product. Only one need ask.
    pub fn ask_to_stop(&self) {
        self.0.iter().for_each(|rank| rank.state().wants_stop = true);
    }

    /// Whether such a request has reached all ranks since the last call. It sends nothing.
    pub fn take_stop(&self) -> bool {
        self.0.as_ref().is_some_and(|rank| std::mem::take(&mut rank.state().is_stop_agreed))
    }

    /// Starts a sum that goes on during other work, until [`finish_sum`](Self::finish_sum).
    pub(crate) fn start_sum(&self, values: impl Iterator<Item = f64>) -> Result<()> {
        let rank = self.among_others();
        let mut state = rank.state();
        state.check()?;
        assert!(state.sum.is_none(), "one sum at a time");
        let flag = f64::from(std::mem::take(&mut state.wants_stop));
        let values = values.chain([flag]).map(f64::to_bits).collect();
        state.traffic.reductions += 1;
        state.sum.insert(Reduction::new(Channel::Sum, values, add_reals)).advance(rank);
        Ok(())
    }

    pub(crate) fn finish_sum(&self) -> Result<Vec<f64>> {
        let rank = self.among_others();
        let mut sums =
            rank.wait(true, |state| match state.sum.take_if(|sum| sum.advance(rank)) {
                Some(sum) => Some(Ok(bytemuck::cast_vec::<_, f64>(sum.value))),
                None if state.sum.is_some() => None,
                None => Some(Err(Error::Invalid("an earlier failure cut a sum short".into()))),
            })??;
        rank.state().is_stop_agreed |= sums.pop() != Some(0.0);
        Ok(sums)
    }

    fn reduce(&self, value: Words, combine: Combine) -> Result<Words> {
        let Some(rank) = &self.0 else { return Ok(value) };
        rank.state().traffic.reductions += 1;
        let mut reduction = Reduction::new(Channel::Data, value, combine);
        rank.wait(true, |_| (reduction.advance(rank) && reduction.has_left(rank)).then_some(()))?;
        Ok(reduction.value)
    }
}

fn add_reals(sums: &mut Words, more: &[u64]) {
    for (sum, &more) in sums.iter_mut().zip(more) {
        *sum = (f64::from_bits(*sum) + f64::from_bits(more)).to_bits();
    }
}
