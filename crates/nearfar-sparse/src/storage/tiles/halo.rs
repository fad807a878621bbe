//! The scattered entries of x that a slab reads.
//!
//! One tight loop fetches them in rising order. That keeps many cache misses in flight, and
//! fetches each cache line once, however many rows use it.

use nearfar_core::simd::prefetch_far;

/// How many entries ahead x is asked for.
const PREFETCH: usize = 128;

/// Rising columns, in about 16 bits each.
#[derive(Default)]
pub(super) struct Halo {
    /// The high half that a run of columns shares, in place, and the length of the run.
    runs: Vec<(u32, u32)>,
    low_halves: Vec<u16>,
}

impl Halo {
    /// `uses` holds `column << 32 | slot` for each slot that reads a column outside the span.
    /// Calls `point(slot, position in the halo)` for each.
    pub fn build(uses: &mut [u64], mut point: impl FnMut(usize, usize)) -> Self {
        uses.sort_unstable();
        let (mut halo, mut last) = (Self::default(), None);
        for &one in &*uses {
            let column = (one >> 32) as u32;
            if last.replace(column) != Some(column) {
                match halo.runs.last_mut() {
                    Some((high, len)) if *high == column & !0xffff => *len += 1,
                    _ => halo.runs.push((column & !0xffff, 1)),
                }
                halo.low_halves.push(column as u16);
            }
            point(one as u32 as usize, halo.len() - 1);
        }
        halo.runs.shrink_to_fit();
        halo.low_halves.shrink_to_fit();
        halo
    }

    pub fn len(&self) -> usize {
        self.low_halves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.low_halves.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.runs) + size_of_val(&*self.low_halves)
    }

    fn runs(&self) -> impl Iterator<Item = (usize, &[u16])> {
        let mut rest = &self.low_halves[..];
        self.runs.iter().map(move |&(high, len)| {
            (high as usize, rest.split_off(..len as usize).expect("the runs cover the halo"))
        })
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.runs().flat_map(|(high, run)| run.iter().map(move |&low| high + usize::from(low)))
    }

    /// Copies the halo's entries of `x` to the front of `into`.
    pub fn gather<V: Copy>(&self, x: &[V], mut into: &mut [V]) {
        for (high, run) in self.runs() {
            let (x, into) = (&x[high..], into.split_off_mut(..run.len()).expect("room"));
            for (at, (slot, &low)) in into.iter_mut().zip(run).enumerate() {
                if let Some(&ahead) = run.get(at + PREFETCH) {
                    prefetch_far(x.as_ptr().wrapping_add(ahead.into()));
                }
                *slot = x[usize::from(low)];
            }
        }
    }
}
