//! Products in each format, against a plain loop in `f64`.

use nearfar_core::backend::{ONE, dot};
use nearfar_core::{Backend, Error, Result, Scalar, Threads};
use nearfar_sparse::{Csr, CsrRef, Format, PlanOptions};

use super::{compare, filling_len, matrices, random_values, values_of, vector_of};
use crate::{Device, Gpu, GpuMatrix};

pub(super) fn check<T: Scalar>(device: &Device, format: Format) -> Result<()> {
    let gpu = Gpu::<T>::new(device, 0, Threads::default())?;
    let options = PlanOptions { format, ..PlanOptions::default() };
    let plan = |a: &Csr<T>| GpuMatrix::new(device, a, &options);
    for_awkward_matrices(filling_len(device), format, plan, |name, a, matrix| {
        check_matrix(name, a, &matrix, &gpu.sibling(a.rows())?)
    })
}

/// Plans and checks matrices that between them reach every path of a product. The largest have
/// about `large` rows. Only those that do not suit the format may be refused.
pub fn for_awkward_matrices<T: Scalar, M>(
    large: usize,
    format: Format,
    plan: impl Fn(&Csr<T>) -> Result<M>,
    check: impl Fn(&str, CsrRef<'_, T>, M) -> Result<()>,
) -> Result<()> {
    for (name, a) in matrices::awkward::<T>(large)? {
        let has_huge_row = name.starts_with("one huge row");
        let has_blocks = a.shape().0.is_multiple_of(6) && !has_huge_row;
        match (plan(&a), format) {
            (Err(Error::TooLarge(_)), Format::Ell) if has_huge_row => {}
            (Err(Error::Invalid(_)), Format::BlockSell) if !has_blocks => {}
            (matrix, _) => check(&name, a.view(), matrix?)?,
        }
    }
    Ok(())
}

/// Compares `found` with what `finish` makes of each row's number and its entry of A x, and returns
/// the latter. Entries of A and x must be at most 1 in size.
pub fn compare_product<T: Scalar>(
    what: &str,
    found: &[f64],
    a: CsrRef<'_, T>,
    x: &[T],
    finish: impl Fn(usize, f64) -> f64,
) -> Result<Vec<f64>> {
    let product = |row| a.entries(row).map(|(column, value)| value.real() * x[column].real()).sum();
    let expected: Vec<_> = (0..a.rows()).map(|row| finish(row, product(row))).collect();
    compare(what, found, &expected, |row| tolerance(a, row)).map(|()| expected)
}

fn tolerance<T: Scalar>(a: CsrRef<'_, T>, row: usize) -> f64 {
    8.0 * T::EPSILON * (a.row(row).0.len() + 1) as f64
}

fn check_matrix<T: Scalar>(
    name: &str,
    a: CsrRef<'_, T>,
    matrix: &GpuMatrix<T>,
    gpu: &Gpu<T>,
) -> Result<()> {
    let (mut host_x, host_b) = (random_values::<T>(a.cols(), 1), random_values::<T>(a.rows(), 2));
    let of_columns = gpu.sibling::<T>(a.cols())?;
    let (x, b) = (vector_of(&of_columns, &host_x)?, vector_of(gpu, &host_b)?);
    let nan = T::from_real(f64::NAN);
    let y = vector_of(gpu, &vec![nan; a.rows()])?;
    // y should be `sign` A x + `kept` b.
    let expect = |form: &str, x: &[T], sign: f64, kept: f64| {
        let finish = |row: usize, product| sign * product + kept * host_b[row].real();
        compare_product(&format!("{form} for {name}"), &values_of(gpu, &y)?, a, x, finish)
    };

    let yb = gpu.registers(1).at(0);
    matrix.product_then(gpu, ONE * &x, None, &y, &[dot(yb, &y, &b)]);
    let product = expect("A x", &host_x, 1.0, 0.0)?;
    let expected = product.iter().zip(&host_b).map(|(y, b)| y * b.real()).sum();
    let slack = (0..a.rows()).map(|row| tolerance(a, row)).sum::<f64>();
    compare(&format!("(A x)·b for {name}"), &[gpu.read(yb)?.re], &[expected], |_| slack)?;

    matrix.residual(gpu, &b, &x, &y);
    expect("b − A x", &host_x, -1.0, 1.0)?;

    // A NaN must reach the rows that have an entry for it, and must not leak through padding.
    host_x.iter_mut().step_by(29).for_each(|value| *value = nan);
    of_columns.upload(&host_x, &x);
    gpu.upload(&host_b, &y);
    matrix.multiply_add(gpu, &x, &y);
    expect("b + A x with NaN in x", &host_x, 1.0, 1.0).map(drop)
}
