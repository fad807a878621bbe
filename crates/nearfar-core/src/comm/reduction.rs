//! Combining a value from every rank, in about log₄ of their number of steps.

use super::{Channel, Rank, Words};

/// Joins a later rank's value to those before it.
pub(super) type Combine = fn(&mut Words, &[u64]);

/// One round of messages. Ranks that take from the same list get the same bits.
pub(super) struct Stage {
    to: Vec<usize>,
    /// The ranks whose values make the next one, in order. It may include this rank.
    from: Vec<usize>,
}

impl Stage {
    /// Groups of four swap their values, then groups of those groups, and so on. The ranks past the
    /// largest power of two each have a deputy below it.
    pub(super) fn schedule(rank: usize, size: usize) -> Vec<Self> {
        let inner = 1 << size.ilog2();
        if rank >= inner {
            return vec![Self { to: vec![rank - inner], from: vec![rank - inner] }];
        }
        let outsider = Some(rank + inner).filter(|&outsider| outsider < size);
        let mut stages =
            Vec::from_iter(outsider.map(|other| Self { to: Vec::new(), from: vec![rank, other] }));
        let mut stride = 1;
        while stride < inner {
            let radix = (inner / stride).min(4);
            let first = rank - rank / stride % radix * stride;
            let from = Vec::from_iter((0..radix).map(|member| first + member * stride));
            stages.push(Self { to: from.iter().copied().filter(|&to| to != rank).collect(), from });
            stride *= radix;
        }
        stages.extend(outsider.map(|other| Self { to: vec![other], from: vec![rank] }));
        stages
    }
}

/// A reduction that is under way. Its values must not be empty.
pub(super) struct Reduction {
    channel: Channel,
    combine: Combine,
    pub(super) value: Words,
    stage: usize,
    has_sent: bool,
    /// How many of the stage's values have come, and what they make.
    taken: usize,
    partial: Words,
}

impl Reduction {
    pub(super) fn new(channel: Channel, value: Words, combine: Combine) -> Self {
        Self { channel, combine, value, stage: 0, has_sent: false, taken: 0, partial: Vec::new() }
    }

    /// Goes as far as it can without waiting, and returns whether the value is final.
    pub(super) fn advance(&mut self, rank: &Rank) -> bool {
        let (transport, tag) = (&rank.transport, self.channel as u32);
        while let Some(Stage { to, from }) = rank.stages.get(self.stage) {
            if !std::mem::replace(&mut self.has_sent, true) {
                to.iter().for_each(|&to| transport.send(to, tag, self.value.clone()));
            }
            for &from in &from[self.taken..] {
                let value = match from == rank.place.rank {
                    true => Some(std::mem::take(&mut self.value)),
                    false => transport.try_receive(Some(from), tag),
                };
                match value {
                    None => return false,
                    Some(value) if self.taken == 0 => self.partial = value,
                    Some(value) => (self.combine)(&mut self.partial, &value),
                }
                self.taken += 1;
            }
            self.value = std::mem::take(&mut self.partial);
            (self.stage, self.has_sent, self.taken) = (self.stage + 1, false, 0);
        }
        true
    }

    /// Whether this rank's messages have all left.
    pub(super) fn has_left(&self, rank: &Rank) -> bool {
        let mut receivers = rank.stages.iter().flat_map(|stage| &stage.to);
        !receivers.any(|&to| rank.transport.is_sending(to, self.channel as u32))
    }
}
