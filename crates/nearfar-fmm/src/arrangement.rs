//! From points to a plan: the checks, the choice of a tree or none, and the shares of ranks.

use std::borrow::Cow;

use nearfar_core::{Error, Result, Scalar, memory};
use nearfar_dist::check_alike;

use crate::FmmBuilder;
use crate::accuracy::leaf_size;
use crate::budget::pairs_saved;
use crate::layout::{Layout, Numbers};
use crate::plan::{Plan, Purpose};
use crate::ranks::Sharing;
use crate::tree::{Bounds, Essential, Top, Tree};

/// The most wavelengths of an oscillating kernel across the longest side of the points' box.
pub const MAX_WAVELENGTHS: f64 = 5.0;

/// A rank's points in order, its work, and its ties to any other ranks.
pub(crate) type Arrangement = (Layout, Plan, Option<Sharing>);

impl FmmBuilder {
    pub(crate) fn arrange<P: Scalar>(
        &self,
        sources: &[[P; 3]],
        targets: Option<&[[P; 3]]>,
        is_for_devices: bool,
        is_direct: bool,
    ) -> Result<Arrangement> {
        let purpose = Purpose { is_for_devices, has_own_targets: targets.is_some() };
        self.arrange_wide(
            &widened(sources)?,
            targets.map(widened).transpose()?.as_deref(),
            purpose,
            is_direct,
        )
    }

    fn arrange_wide(
        &self,
        sources: &[[f64; 3]],
        targets: Option<&[[f64; 3]]>,
        mut purpose: Purpose,
        is_direct: bool,
    ) -> Result<Arrangement> {
        let Self { kernel, tol, threads, comm, .. } = self;
        kernel.check()?;
        let alike = [
            ("kernel", kernel.form as usize),
            ("kernel", kernel.degree.is_some().into()),
            ("k", kernel.k().to_bits() as usize),
            ("tol", tol.to_bits() as usize),
            ("expected_evaluations", self.expected_evaluations),
            ("whether there are targets", targets.is_some().into()),
        ];
        check_alike(comm, &alike)?;
        if !(1e-13..=0.1).contains(tol) {
            return Err(Error::Invalid(format!("tol must be from 1e-13 to 0.1, not {tol:e}")));
        }
        let clouds = Vec::from_iter([sources].into_iter().chain(targets));
        let (n, m) = (sources.len(), targets.unwrap_or(sources).len());
        if u32::try_from(n.max(m)).is_err() {
            return Err(Error::TooLarge(format!(
                "{} points are more than the limit of 2³² − 1",
                n.max(m)
            )));
        }
        memory::check_available("the tree", 40.0 * (n + m) as f64)?;
        let bounds = Bounds::new(comm, &clouds, *threads)?;
        let wavelengths = kernel.wavenumber * bounds.extent() / std::f64::consts::TAU;
        if wavelengths > MAX_WAVELENGTHS || wavelengths.is_nan() {
            return Err(Error::Invalid(format!(
                "the points span {wavelengths:.2} wavelengths, but this method is for low frequencies: at most {MAX_WAVELENGTHS}"
            )));
        }

        let (leaf_size, [n, m]) = (leaf_size(*tol, kernel.form), [comm.total(n)?, comm.total(m)?]);
        // A larger root has larger boxes, which must stay within the range of wavelengths too.
        let (least_leaf, may_enlarge) =
            (leaf_size / 8f64.sqrt(), wavelengths <= MAX_WAVELENGTHS / 2.0);
        let (mut sharing, mut moved) = (None, Vec::new());
        let (plan, orders) = if is_direct || pairs_saved(self, [n, m]) <= 0.0 {
            let mut lengths = Vec::from_iter(clouds.iter().map(|points| points.len()));
            if !comm.is_solo() {
                let (shared, own) = match n > m.max(comm.size()) {
                    true => Sharing::by_sources(comm, sources, clouds[clouds.len() - 1])?,
                    false => Sharing::by_targets(comm, &clouds)?,
                };
                (lengths, purpose.has_own_targets) = (own.iter().map(Vec::len).collect(), true);
                (sharing, moved) = (Some(shared), own);
            }
            let plan =
                Plan::direct(lengths[0], lengths[lengths.len() - 1], bounds.extent(), purpose);
            (plan, lengths.into_iter().map(|len| (0..len as u32).collect()).collect())
        } else if comm.is_solo() {
            let (tree, orders) = Tree::new(&clouds, &bounds, least_leaf, may_enlarge, *threads)?;
            (Plan::new(tree, None, leaf_size, purpose, *threads), orders)
        } else {
            let top = Top::new(comm, &clouds, &bounds, least_leaf, may_enlarge, *threads)?;
            let (shared, Essential { tree, orders, swap, .. }, own) =
                Sharing::by_cells(comm, &clouds, top, least_leaf, *threads)?;
            (sharing, moved) = (Some(shared), own);
            (Plan::new(tree, Some(swap), leaf_size, purpose, *threads), orders)
        };
        let clouds =
            if comm.is_solo() { clouds } else { moved.iter().map(Vec::as_slice).collect() };
        Ok((
            Layout::new(comm, &clouds, orders, &plan.own, bounds.extent(), *threads)?,
            plan,
            sharing,
        ))
    }
}

fn widened<P: Scalar>(points: &[[P; 3]]) -> Result<Cow<'_, [[f64; 3]]>> {
    if P::IS_COMPLEX {
        return Err(Error::Invalid("coordinates must be real".into()));
    }
    Ok(match Numbers::new(points.as_flattened()) {
        Numbers::Double(values) => Cow::Borrowed(values.as_chunks().0),
        Numbers::Single(values) => {
            values.as_chunks::<3>().0.iter().map(|point| point.map(f64::from)).collect()
        }
    })
}
