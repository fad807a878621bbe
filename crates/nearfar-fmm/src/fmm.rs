//! The public face of the method.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bytemuck::cast_slice_mut;
use nearfar_core::{Backend, Cpu, Error, HostVector, Operator, Result, Scalar, memory};
use nearfar_dist::{Cuts, check_alike};
use nearfar_tasks::{Progress, RunOptions, Trace};

use crate::arrangement::Arrangement;
use crate::builder::FmmBuilder;
use crate::checked::Workspace;
use crate::executor::Executor;
use crate::kernel::Form;
use crate::layout::{Layout, Numbers};
use crate::pairs::Shape;
use crate::plan::Plan;
use crate::ranks::Sharing;

/// The sums uᵢ = Σⱼ G(xᵢ − yⱼ) qⱼ over fixed points, for any number of charge vectors.
///
/// Pairs at distance zero are left out. Calls from several threads take turns.
pub struct Fmm {
    pub(crate) options: FmmBuilder,
    pub(crate) layout: Layout,
    pub(crate) plan: Plan,
    pub(crate) sharing: Option<Sharing>,
    workspace: Mutex<Workspace>,
}

/// What an evaluation computes besides the potential of the charges, and who watches it.
#[derive(Default)]
pub struct Request<'a, T> {
    /// A dipole d for each source, which adds d·∇G with the gradient taken at the source.
    pub dipoles: Option<&'a [[T; 3]]>,
    /// Whether to compute the gradient too.
    pub gradient: bool,
    /// A callback that follows the work and can cancel it.
    pub progress: Option<Progress<'a>>,
    /// Where to note when each task and each transfer ran.
    pub trace: Option<&'a mut Trace>,
}

/// The result of an evaluation.
#[derive(Clone, Debug)]
pub struct Field<T> {
    /// One value for each target, or three for a tensor kernel.
    pub potential: Vec<T>,
    /// The derivatives by x, y and z of each value of the potential, if they were asked for.
    pub gradient: Vec<[T; 3]>,
    /// The potential's relative error, as measured at a sample of the targets. 0 for a direct sum.
    pub sampled_error: f64,
    /// The accuracy of the operators, which is `tol` unless the sample asked for more. `None` for
    /// a direct sum.
    pub accuracy: Option<f64>,
}

impl Fmm {
    /// The Laplace kernel at the default tolerance, with the sources as targets.
    pub fn new<P: Scalar>(sources: &[[P; 3]]) -> Result<Self> {
        Self::builder().build(sources, None)
    }

    /// Every option at its default.
    pub fn builder() -> FmmBuilder {
        FmmBuilder::default()
    }

    pub(crate) fn from_parts(
        options: FmmBuilder,
        (layout, plan, sharing): Arrangement,
        executor: Executor,
    ) -> Self {
        Self { options, layout, plan, sharing, workspace: Mutex::new(Workspace::new(executor)) }
    }

    /// Takes new points. It keeps the options, the operators and the buffers.
    pub fn update<P: Scalar>(
        &mut self,
        sources: &[[P; 3]],
        targets: Option<&[[P; 3]]>,
    ) -> Result<()> {
        let arrange =
            || self.options.arrange(sources, targets, self.plan.purpose.is_for_devices, false);
        (self.layout, self.plan, self.sharing) = self.options.comm.together(arrange)?;
        self.lock().forget_tree();
        Ok(())
    }

    /// The numbers of targets and of sources, or of those that this rank gave.
    pub fn shape(&self) -> (usize, usize) {
        let own = (self.layout.targets().len(), self.layout.sources().len());
        self.sharing.as_ref().map_or(own, Sharing::shape)
    }

    /// The sources that each rank has come to own.
    pub fn sources_per_rank(&self) -> Vec<usize> {
        self.sharing.as_ref().map_or_else(|| vec![self.shape().1], |it| it.sources_per_rank.clone())
    }

    /// What the kernel's values are.
    pub fn form(&self) -> Form {
        self.options.kernel.form
    }

    /// The values in one charge or potential: 3 for a tensor kernel, and otherwise 1.
    pub fn values_per_point(&self) -> usize {
        if self.form() == Form::Tensor { 3 } else { 1 }
    }

    /// The numbers of levels and of boxes in this rank's tree. Both are 0 if there are too few points
    /// for a far field.
    pub fn tree_size(&self) -> (usize, usize) {
        (self.plan.tree.levels.len(), self.plan.tree.nodes.len())
    }

    /// The potential at the targets. Charges are complex if and only if the kernel is.
    pub fn potential<T: Scalar>(&self, charges: &[T]) -> Result<Vec<T>> {
        let request = Request { dipoles: None, gradient: false, progress: None, trace: None };
        Ok(self.evaluate(charges, request)?.potential)
    }

    /// The potential at the targets, and whatever else is requested.
    pub fn evaluate<T: Scalar>(&self, charges: &[T], request: Request<'_, T>) -> Result<Field<T>> {
        self.options.comm.together(|| {
            self.check(charges, &request)?;
            let Request { dipoles, gradient, progress, trace } = request;
            let mut run = RunOptions { progress, trace };
            match &self.sharing {
                Some(sharing) => self.evaluate_among(sharing, charges, dipoles, gradient, run),
                None => self
                    .evaluate_here(charges, dipoles, gradient, &mut run)
                    .map(|it| it.expect("one rank has all the sources")),
            }
        })
    }

    fn check<T: Scalar>(&self, charges: &[T], request: &Request<'_, T>) -> Result<()> {
        let (form, (_, sources), each) = (self.form(), self.shape(), self.values_per_point());
        let is_single = T::EPSILON > f64::EPSILON;
        if T::IS_COMPLEX != (form == Form::Complex) {
            let kind = if T::IS_COMPLEX { "real" } else { "complex" };
            return Err(Error::Invalid(format!(
                "this kernel takes {kind} charges, not {}",
                T::NAME
            )));
        } else if is_single && self.options.tol < 1e-7 {
            return Err(Error::Invalid(format!(
                "f32 cannot hold a result to tol = {:e}; use f64 charges",
                self.options.tol
            )));
        } else if request.dipoles.is_some() && form != Form::Real {
            return Err(Error::Invalid(
                "only real scalar kernels, such as laplace, take dipoles".into(),
            ));
        }
        Error::check_length("the array of charges", each * sources, charges.len())?;
        Error::check_length(
            "the array of dipoles",
            sources,
            request.dipoles.map_or(sources, <[_]>::len),
        )?;
        let alike = [
            ("the type of the charges", size_of::<T>()),
            ("whether there are dipoles", request.dipoles.is_some().into()),
            ("whether there is a gradient", request.gradient.into()),
        ];
        check_alike(&self.options.comm, &alike)
    }

    fn evaluate_among<T: Scalar>(
        &self,
        sharing: &Sharing,
        charges: &[T],
        dipoles: Option<&[[T; 3]]>,
        gradient: bool,
        mut run: RunOptions<'_>,
    ) -> Result<Field<T>> {
        let (FmmBuilder { comm, threads, .. }, each) = (&self.options, self.values_per_point());
        // A bad number is named before it moves.
        let given = Cuts::of(comm, self.shape().1)?.range(comm.rank());
        Numbers::new(charges).largest(
            "charge",
            given.clone(),
            self.form().components(),
            *threads,
        )?;
        if let Some(dipoles) = dipoles {
            Numbers::new(dipoles.as_flattened()).largest("dipole", given, 3, *threads)?;
        }
        let own_charges = sharing.bring(charges, each)?;
        let own_dipoles = dipoles.map(|dipoles| sharing.bring(dipoles, 1)).transpose()?;
        let Some(field) =
            self.evaluate_here(&own_charges, own_dipoles.as_deref(), gradient, &mut run)?
        else {
            let clouds = sharing.given_points(&self.layout)?;
            let direct = self.options.clone().build_as(
                &clouds[0],
                clouds.get(1).map(Vec::as_slice),
                true,
            )?;
            let RunOptions { progress, trace } = run;
            return direct.evaluate(charges, Request { dipoles, gradient, progress, trace });
        };
        let potential = sharing.give_back(&field.potential, each)?;
        let gradient =
            if gradient { sharing.give_back(&field.gradient, each)? } else { Vec::new() };
        Ok(Field { potential, gradient, ..field })
    }

    /// For the points of the layout. `None` asks for a direct sum over all ranks' sources.
    fn evaluate_here<T: Scalar>(
        &self,
        charges: &[T],
        dipoles: Option<&[[T; 3]]>,
        gradient: bool,
        run: &mut RunOptions<'_>,
    ) -> Result<Option<Field<T>>> {
        let (targets, each) = (self.layout.targets().len(), self.values_per_point());
        let is_single = T::EPSILON > f64::EPSILON;
        let shape = Shape { form: self.form(), dipoles: dipoles.is_some(), gradient };
        let dipoles = dipoles.map(|dipoles| Numbers::new(dipoles.as_flattened()));
        let mut workspace = self.lock();
        let outcome = workspace.evaluate(self, shape, Numbers::new(charges), dipoles, run)?;
        let Some(outcome) = outcome else { return Ok(None) };

        let mut potential = memory::zeroed::<T>(each * targets)?;
        let mut gradient =
            memory::zeroed::<[T; 3]>(if shape.gradient { each * targets } else { 0 })?;
        // A complex gradient has the two parts of each derivative together.
        let planes = workspace.planes(shape);
        for (planes, result) in
            planes.into_iter().zip([&mut potential[..], gradient.as_flattened_mut()])
        {
            let (layout, factor) = (&self.layout, outcome.factor);
            let is_finite = match is_single {
                true => layout.unload::<f32>(planes, factor, cast_slice_mut(result)),
                false => layout.unload::<f64>(planes, factor, cast_slice_mut(result)),
            };
            if !is_finite {
                return Err(Error::Invalid(format!(
                    "the result is not finite in {}: charges are too large, or points too close",
                    T::NAME
                )));
            }
        }
        Ok(Some(Field {
            potential,
            gradient,
            sampled_error: outcome.sampled_error,
            accuracy: outcome.accuracy,
        }))
    }

    fn lock(&self) -> MutexGuard<'_, Workspace> {
        self.workspace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The map from charges to potentials. It needs as many targets as sources, and is linear only to
/// within `tol`, so a solve's `rtol` should be larger.
impl<T: Scalar> Operator<Cpu<T>> for Fmm {
    fn dimension(&self) -> usize {
        self.values_per_point() * self.shape().1
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        let (targets, sources) = self.shape();
        let is_square = Error::check_length("the array of targets", sources, targets);
        match is_square.and_then(|()| self.potential(&x.read())) {
            Ok(potential) => y.write().copy_from_slice(&potential),
            Err(error) => cpu.fail(error),
        }
    }
}
