//! The V-cycle, written once for every backend.

use nearfar_core::backend::{Number, ONE, Op, add, multiply, set};
use nearfar_core::{Backend, Result};

use super::smoother::Smoother;
use crate::Stored;
use crate::system::vectors;

/// One grid of the hierarchy.
pub(super) struct Level<L: Backend> {
    pub workspace: Workspace<L>,
    pub treatment: Treatment<L>,
    /// To the next level, if there is one.
    pub transfer: Option<Transfer<L>>,
}

pub(super) struct Workspace<L: Backend> {
    pub backend: L,
    /// The level's right-hand side.
    b: L::Vector,
    /// Iterates take turns in these.
    iterates: [L::Vector; 2],
}

pub(super) enum Treatment<L: Backend> {
    Smoothed(Smoother<L>),
    /// Two factors of the inverse, applied in this order.
    Inverted([Stored<L>; 2]),
}

pub(super) struct Transfer<L: Backend> {
    pub restrict: Stored<L>,
    pub prolong: Stored<L>,
    /// The factor of the coarse correction.
    pub boost: f64,
}

/// Writes a level's right-hand side, and then runs a pass.
type Fill<'a, L> = &'a dyn Fn(&L, &<L as Backend>::Vector, &[Op<'_, <L as Backend>::Vector>]);

impl<L: Backend> Workspace<L> {
    pub fn new(backend: L) -> Result<Self> {
        Ok(Self { b: backend.vector()?, iterates: vectors(&backend)?, backend })
    }
}

/// Solves the first level's system roughly, and returns the vector that holds the answer.
pub(super) fn run<'a, L: Backend>(levels: &'a [Level<L>], fill_b: Fill<'_, L>) -> &'a L::Vector {
    let Level { workspace: Workspace { backend, b, iterates: [x, y] }, treatment, transfer } =
        &levels[0];
    let Smoother { a, steps, second_weight, .. } = match treatment {
        Treatment::Smoothed(smoother) => smoother,
        Treatment::Inverted([first, second]) => {
            fill_b(backend, b, &[]);
            first.apply(backend, b, y);
            second.apply(backend, y, x);
            return x;
        }
    };
    let sweep = |weight: Number, from, into| {
        let (residual, next) = ([ONE * b, -ONE * into], [ONE * from, weight * into]);
        let after = [set(into, &residual), multiply(into, steps, into), set(into, &next)];
        a.apply_then(backend, from, into, &after);
    };

    // The iterate starts from 0, so the first sweep needs no product.
    fill_b(backend, b, &[multiply(y, steps, b)]);
    sweep(*second_weight, y, x);
    if let Some(Transfer { restrict, prolong, boost }) = transfer {
        a.apply_then(backend, x, y, &[set(y, &[ONE * b, -ONE * y])]);
        let correction =
            run(&levels[1..], &|coarse, b, after| restrict.apply_then(coarse, y, b, after));
        prolong.apply_then(backend, correction, y, &[add(x, &[Number::constant(*boost) * y])]);
    }
    sweep(ONE, x, y);
    sweep(*second_weight, y, x);
    x
}
