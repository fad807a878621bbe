//! A complete factorisation of a matrix that ranks share. The first of them holds it.

use nearfar_core::{Backend, Cpu, Error, HostVector, Operator, Preconditioner, Result, Scalar};
use nearfar_direct::{Analysis, Direct};
use nearfar_dist::Migration;
use nearfar_sparse::{Csr, CsrRef};

use super::SetUp;

/// The most entries that one rank is given.
const MAX_ENTRIES: usize = 3_000_000;

/// Runs `work` on the whole matrix, in the numbering of the solve. Other ranks than the first get an
/// empty one.
pub(crate) fn with_whole<T: Scalar, R>(
    from: &SetUp<'_, T>,
    work: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
) -> Result<R> {
    let (problem, comm) = (from.problem, &from.settings.comm);
    if comm.is_solo() {
        return problem.with_entries(from.entries, work);
    }
    if problem.survey().is_some_and(|survey| survey.nnz > MAX_ENTRIES) {
        return Err(Error::TooLarge(format!(
            "a direct solve gathers the matrix on one rank, and so takes at most {MAX_ENTRIES} entries"
        )));
    }
    let gather = |rows: CsrRef<'_, T>| to_first_rank(from)?.rows(rows, problem.threads);
    let whole = problem.with_rows(comm, from.entries, gather)?;
    let none = Csr::without_rows(0);
    comm.together(|| work(if comm.rank() == 0 { whole.view() } else { none.view() }))
}

fn to_first_rank<T: Scalar>(from: &SetUp<'_, T>) -> Result<Migration> {
    Migration::new(&from.settings.comm, &vec![0; from.problem.dimension()])
}

pub(super) struct Gathered<T> {
    migration: Migration,
    factors: Direct,
    whole: Cpu<T>,
    vectors: [HostVector<T>; 2],
}

impl<T: Scalar> Gathered<T> {
    pub(super) fn new(cpu: &Cpu<T>, analysis: &Analysis, from: &SetUp<'_, T>) -> Result<Self> {
        let factors = with_whole(from, |a| Direct::new(a, analysis))?;
        let migration = to_first_rank(from)?;
        let whole = Cpu::new(migration.lengths()[1], cpu.threads(), cpu.isa());
        Ok(Self { migration, factors, vectors: [whole.vector()?, whole.vector()?], whole })
    }
}

impl<T: Scalar> Operator<Cpu<T>> for Gathered<T> {
    fn dimension(&self) -> usize {
        self.migration.lengths()[0]
    }

    fn apply(&self, cpu: &Cpu<T>, r: &HostVector<T>, z: &HostVector<T>) {
        let [whole_r, whole_z] = &self.vectors;
        let solved = self.migration.forward(&r.read(), 1).and_then(|r| {
            self.whole.upload(&r, whole_r);
            self.factors.apply(&self.whole, whole_r, whole_z);
            self.migration.back(&whole_z.read(), 1)
        });
        solved.map_or_else(|error| cpu.fail(error), |own| cpu.upload(&own, z));
    }
}

impl<T: Scalar> Preconditioner<Cpu<T>> for Gathered<T> {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}
