//! Copying the values of a layer to single precision. Its indices stay as they are.

use nearfar_core::memory::{self, Aligned};
use nearfar_core::{Result, Scalar, Threads};

use super::{is_padding, padding, stored};

const TASK: usize = 1 << 14;

#[derive(Clone, Copy)]
pub(crate) struct Rounding {
    /// Multiplies each value first.
    pub factor: f64,
    pub threads: Threads,
}

impl Rounding {
    pub(super) fn one<T: Scalar>(self, value: T) -> T::Single {
        let rounded = value.scaled(self.factor).convert();
        if is_padding(value) { padding() } else { stored(rounded) }
    }

    fn copy<T: Scalar>(self, from: &[T], into: &mut [T::Single]) {
        self.threads.for_chunks(into, TASK, |start, into| {
            into.iter_mut().zip(&from[start..]).for_each(|(slot, &value)| *slot = self.one(value));
        });
    }

    pub(super) fn vec<T: Scalar>(self, values: &[T]) -> Result<Vec<T::Single>> {
        let mut rounded = memory::zeroed(values.len())?;
        self.copy(values, &mut rounded);
        Ok(rounded)
    }

    pub(super) fn aligned<T: Scalar>(self, values: &[T]) -> Result<Aligned<T::Single>> {
        let mut rounded = Aligned::zeroed(values.len())?;
        self.copy(values, &mut rounded);
        Ok(rounded)
    }
}
