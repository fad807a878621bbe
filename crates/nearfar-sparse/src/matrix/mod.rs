//! A sparse matrix in the layout that the planner chose for it.

mod operator;
mod pattern;
mod product;
mod workspace;

use std::fmt;
use std::sync::OnceLock;

use nearfar_core::{Isa, Result, Scalar, Threads, memory};
pub use operator::Reordered;
use pattern::Pattern;
pub use product::{Layout, Scaling};
use workspace::Workspace;

use crate::plan::{Choice, choose};
use crate::storage::{Recipe, RemainderLayout, Rounding, Storage};
use crate::{Csr, CsrRef, Entries, Format, Permutation, Plan, PlanOptions, Symmetry};

/// The most memory that an automatic plan may take, as a multiple of CSR with 32-bit indices.
const MEMORY_LIMIT: f64 = 1.2;
/// Tables and padding that any matrix may have on top of that.
const MEMORY_ALLOWANCE: f64 = 4096.0;

/// A sparse matrix, planned for fast products. It keeps no copy of the arrays that it came from.
///
/// ```
/// # use nearfar_sparse::{Matrix, models::Model};
/// let a = Model::Poisson2d.generate::<f64>(100, Default::default())?;
/// let matrix = Matrix::new(&a)?;
/// let (x, mut y) = (vec![1.0; 10_000], vec![0.0; 10_000]);
/// matrix.multiply(&x, &mut y)?;
/// assert_eq!(y[..2], [2.0, 1.0]);
/// println!("{}", matrix.plan());
/// # Ok::<(), nearfar_core::Error>(())
/// ```
pub struct Matrix<T> {
    pattern: Pattern,
    options: PlanOptions,
    plan: Plan,
    recipe: Recipe,
    ordering: Option<Permutation>,
    storage: Storage<T>,
    /// Planned at the first transposed product.
    transposed: OnceLock<Box<Matrix<T>>>,
    workspace: Workspace<T>,
}

impl<T: Scalar> Matrix<T> {
    /// Plans `a` with the default options.
    pub fn new<'a>(a: impl Into<CsrRef<'a, T>>) -> Result<Self> {
        Self::plan_for(a.into(), &PlanOptions::default())
    }

    /// Plans `a` within the given options.
    pub fn with_options<'a>(a: impl Into<CsrRef<'a, T>>, options: &PlanOptions) -> Result<Self> {
        Self::plan_for(a.into(), options)
    }

    fn plan_for(a: CsrRef<'_, T>, options: &PlanOptions) -> Result<Self> {
        memory::check_available("planning a matrix", 4.0 * a.nnz() as f64)?;
        let pattern = Pattern::of(a, options.threads);
        let mut matrix = Self::build(a, pattern, options, choose(a, options)?)?;
        if options.format != Format::Auto || options.reorder == Some(true) {
            return Ok(matrix);
        }
        // Rarely, the sample misleads the planner, or rows are too short to carry any table.
        let csr_bytes = (a.nnz() * (size_of::<T>() + 4) + a.rows() * 4) as f64;
        for format in [Format::Sell, Format::Csr] {
            if matrix.plan.bytes as f64 > MEMORY_LIMIT * csr_bytes + MEMORY_ALLOWANCE {
                let mut choice = choose(a, &PlanOptions { format, ..*options })?;
                let layout = matrix.plan.layout();
                choice.reasons[0] =
                    format!("{layout} took over {MEMORY_LIMIT} times CSR's memory.");
                drop(matrix);
                matrix = Self::build(a, pattern, options, choice)?;
            }
        }
        Ok(matrix)
    }

    fn build(
        a: CsrRef<'_, T>,
        pattern: Pattern,
        options: &PlanOptions,
        choice: Choice<T>,
    ) -> Result<Self> {
        let Choice { format, recipe, threads, reordered, mut reasons } = choice;
        let source = reordered.as_ref().map_or(a, |(_, reordered)| reordered.view());
        let storage = Storage::build(
            source,
            &recipe,
            None,
            options.threads.with_schedule(threads.schedule()),
        )?;
        if let count @ 1.. = storage.long_rows() {
            reasons.push(format!("Threads share the pieces of {count} very long rows."));
        }
        let ordering = reordered.map(|(ordering, _)| ordering);
        let plan = Plan {
            format,
            threads,
            isa: options.isa,
            symmetry: Symmetry::General,
            block: match recipe.remainder {
                RemainderLayout::Tiles(shape) => shape.block,
                _ => 1,
            },
            diagonals: recipe.diagonals.len(),
            is_reordered: ordering.is_some(),
            bytes: 0,
            bytes_per_product: 0,
            reasons,
        };
        let (transposed, workspace) = Default::default();
        let options = *options;
        let mut matrix =
            Self { pattern, options, plan, recipe, ordering, storage, transposed, workspace };
        matrix.describe_storage();
        Ok(matrix)
    }

    /// Brings the plan's figures in line with the storage.
    fn describe_storage(&mut self) {
        let (x, y) = (self.pattern.shape.1 * size_of::<T>(), self.pattern.shape.0 * size_of::<T>());
        // A cache line is read before it is written.
        let (mut held, mut moved) = (0, x + 2 * y);
        if let Some(ordering) = &self.ordering {
            held += ordering.bytes() + x + y;
            moved += ordering.bytes() + 3 * (x + y);
        }
        self.plan.bytes = self.storage.bytes() + held;
        self.plan.bytes_per_product = self.storage.bytes() + moved;
        self.plan.symmetry = self.recipe.symmetry();
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        self.pattern.shape
    }

    /// The number of entries, without padding.
    pub fn nnz(&self) -> usize {
        self.pattern.nnz
    }

    /// What the planner chose, and why.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The numbering that the matrix is stored in, if it is not the user's.
    pub fn ordering(&self) -> Option<&Permutation> {
        self.ordering.as_ref()
    }

    /// Runs later products on these threads and instructions, in the same layout.
    pub fn run_on(&mut self, threads: Threads, isa: Isa) {
        (self.plan.threads, self.plan.isa) = (threads.at_most(self.storage.panels()), isa);
    }

    /// Takes new values on the same pattern, without planning again. After an error the matrix
    /// is as it was.
    pub fn update<'a>(&mut self, a: impl Into<CsrRef<'a, T>>) -> Result<()> {
        *self = self.with_values(a.into())?;
        Ok(())
    }

    /// A matrix with this plan and the values of `a`, which must have the same pattern.
    pub fn with_values(&self, a: CsrRef<'_, T>) -> Result<Self> {
        let threads = self.options.threads;
        self.pattern.check_same(Pattern::of(a, threads))?;
        let (mut recipe, mut plan) = (self.recipe.clone(), self.plan.clone());
        let reordered =
            self.ordering.as_ref().map(|order| order.apply_to(a, threads)).transpose()?;
        let source = reordered.as_ref().map_or(a, Csr::view);
        let mut like = Some(&self.storage);
        if self.options.symmetry.is_none() && !source.has_symmetry(recipe.symmetry(), threads) {
            plan.reasons.push("New values broke the symmetry, so both halves are stored.".into());
            (recipe, like) = (recipe.without_symmetry(), None);
        }
        let storage =
            Storage::build(source, &recipe, like, threads.with_schedule(plan.threads.schedule()))?;
        let transposed = match self.transposed.get() {
            Some(old) => Box::new(old.with_values(a.transpose(threads)?.view())?).into(),
            None => OnceLock::new(),
        };
        let (ordering, workspace) = (self.ordering.clone(), Workspace::default());
        let mut matrix = Self { plan, recipe, ordering, storage, transposed, workspace, ..*self };
        matrix.describe_storage();
        Ok(matrix)
    }

    /// `factor` times the matrix, rounded to single precision, with the same plan.
    pub fn to_single(&self, factor: f64) -> Result<Matrix<T::Single>> {
        let mut matrix = Matrix {
            pattern: self.pattern,
            options: self.options,
            plan: self.plan.clone(),
            recipe: self.recipe.clone(),
            ordering: self.ordering.clone(),
            storage: self.storage.to_single(Rounding { factor, threads: self.plan.threads })?,
            transposed: OnceLock::new(),
            workspace: Workspace::default(),
        };
        matrix.describe_storage();
        Ok(matrix)
    }

    /// A copy, with the same plan.
    pub fn try_clone(&self) -> Result<Self> {
        self.with_values(self.to_csr()?.view())
    }

    /// The same matrix in another format.
    pub fn convert(&self, format: Format) -> Result<Self> {
        Self::plan_for(self.to_csr()?.view(), &PlanOptions { format, ..self.options })
    }

    /// The matrix as compressed rows, entry for entry as it came, except that −0 becomes 0.
    pub fn to_csr(&self) -> Result<Csr<T>> {
        Csr::assemble(
            self.shape(),
            &StoredEntries { matrix: self, transposed: false },
            self.options.threads,
        )
    }

    /// Aᵀ, not conjugated. It is planned at the first call and then kept, which takes as much
    /// memory again, unless A is stored as symmetric.
    pub fn transpose(&self) -> Result<&Self> {
        if self.plan.symmetry == Symmetry::Symmetric {
            return Ok(self);
        }
        if let Some(planned) = self.transposed.get() {
            return Ok(planned);
        }
        let ((rows, cols), entries) =
            (self.shape(), StoredEntries { matrix: self, transposed: true });
        let transposed = Csr::assemble((cols, rows), &entries, self.options.threads)?;
        // A format that suits the rows, such as ELL, may not suit the columns.
        let options = PlanOptions { format: Format::Auto, ..self.options };
        let planned = Box::new(Self::plan_for(transposed.view(), &options)?);
        Ok(self.transposed.get_or_init(|| planned))
    }
}

impl<T: Scalar> fmt::Debug for Matrix<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((rows, cols), nnz) = (self.shape(), self.nnz());
        write!(f, "Matrix({rows} × {cols}, {nnz} entries of {}, {})", T::NAME, self.plan.summary())
    }
}

/// The entries of a matrix, or of its transpose, in the user's numbering.
struct StoredEntries<'a, T> {
    matrix: &'a Matrix<T>,
    transposed: bool,
}

impl<T: Scalar> Entries<T> for StoredEntries<'_, T> {
    fn batches(&self) -> usize {
        self.matrix.storage.panels()
    }

    fn visit(&self, panel: usize, mut emit: impl FnMut(u32, u32, T)) {
        let ordering = self.matrix.ordering();
        let user = |index| ordering.map_or(index, |ordering| ordering.old_index(index)) as u32;
        self.matrix.storage.visit(panel, |row, column, value| match self.transposed {
            true => emit(user(column), user(row), value),
            false => emit(user(row), user(column), value),
        });
    }
}
