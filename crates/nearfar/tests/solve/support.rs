use nearfar::{
    Csr, Error, Method, NotConverged, PreconditionerKind, Scalar, Solution, SolveError,
    SolveOptions, Solver, SolverBuilder,
};

pub type Outcome<T> = Result<Solution<T>, SolveError<T>>;

/// The matrix with these entries, of which the zeros are not stored.
pub fn from_fn<T: Scalar>(n: usize, entry: impl Fn(usize, usize) -> T) -> Csr<T> {
    let stored = (0..n * n).map(|k| (k / n, k % n)).filter(|&(i, j)| !entry(i, j).is_zero());
    let (rows, columns): (Vec<_>, Vec<_>) = stored.clone().unzip();
    let values: Vec<_> = stored.map(|(i, j)| entry(i, j)).collect();
    Csr::from_triplets((n, n), &rows, &columns, &values).unwrap()
}

pub fn from_rows<const N: usize>(rows: [[f64; N]; N]) -> Csr<f64> {
    from_fn(N, |i, j| rows[i][j])
}

pub fn tridiagonal(n: usize, [below, diagonal, above]: [f64; 3]) -> Csr<f64> {
    from_fn(n, |i, j| match j as isize - i as isize {
        -1 => below,
        0 => diagonal,
        1 => above,
        _ => 0.0,
    })
}

pub fn using<T: Scalar>(method: Method, kind: PreconditionerKind) -> SolverBuilder<T> {
    Solver::builder().method(method).preconditioner(kind)
}

/// Every method with every preconditioner, `auto` included.
pub fn all_pairs() -> impl Iterator<Item = (Method, PreconditionerKind)> {
    let with = |&method| PreconditionerKind::ALL.iter().map(move |&kind| (method, kind));
    let is_needed =
        |&pair: &_| !matches!(pair, (Method::Direct, kind) if kind != PreconditionerKind::Auto);
    Method::ALL.iter().flat_map(with).filter(is_needed)
}

pub fn needs_symmetry((method, kind): (Method, PreconditionerKind)) -> bool {
    method.needs_symmetry() || kind == PreconditionerKind::Ic
}

pub fn needs_entries((method, kind): (Method, PreconditionerKind)) -> bool {
    use PreconditionerKind::{Amg, BlockJacobi};
    method == Method::Direct || kind.needs_host() || matches!(kind, Amg | BlockJacobi)
}

pub fn tight<'a>() -> SolveOptions<'a, f64> {
    SolveOptions::default().rtol(1e-10)
}

/// ‖x − y‖₂ / ‖y‖₂.
pub fn distance<T: Scalar>(x: &[T], y: &[T]) -> f64 {
    assert_eq!(x.len(), y.len());
    let gap = x.iter().zip(y).map(|(&x, &y)| (x - y).modulus()).fold(0.0, f64::hypot);
    gap / y.iter().map(|y| y.modulus()).fold(0.0, f64::hypot)
}

/// ‖b − A x‖₂ / ‖b‖₂ by the plain product.
pub fn residual<T: Scalar>(a: &Csr<T>, x: &[T], b: &[T]) -> f64 {
    distance(&a.view().multiply(x).unwrap(), b)
}

#[track_caller]
pub fn assert_solves(outcome: Outcome<f64>, expected: &[f64]) -> Solution<f64> {
    let solution = outcome.unwrap();
    assert!(distance(&solution.x, expected) < 1e-8, "{solution:?}");
    solution
}

#[track_caller]
pub fn failure<T: Scalar>(outcome: Outcome<T>) -> NotConverged<T> {
    let Err(SolveError::NotConverged(failure)) = outcome else { panic!("{outcome:?}") };
    assert!(failure.solution.x.iter().all(|x| x.is_finite()));
    assert_eq!(failure.solution.history.len(), failure.solution.iterations + 1);
    *failure
}

#[track_caller]
pub fn refusal<T: Scalar>(outcome: Outcome<T>) -> Error {
    let Err(SolveError::Input(error)) = outcome else { panic!("{outcome:?}") };
    error
}
