//! Products in each format, against a plain loop in `f64`.

use nearfar_core::backend::{ONE, dot};
use nearfar_core::{Backend, Error, Result, Scalar, Threads};
use nearfar_sparse::{CsrRef, Format, PlanOptions};

use super::{compare, filling_len, matrices, random_values, values_of, vector_of};
use crate::{Device, Gpu, GpuMatrix};

pub(super) fn check<T: Scalar>(device: &Device, format: Format) -> Result<()> {
    let gpu = Gpu::<T>::new(device, 0, Threads::default())?;
    for (name, a) in matrices::awkward::<T>(filling_len(device))? {
        let options = PlanOptions { format, ..PlanOptions::default() };
        match (GpuMatrix::new(device, &a, &options), format) {
            (Err(Error::TooLarge(_)), Format::Ell) if name.starts_with("one huge row") => {}
            (Err(Error::Invalid(_)), Format::BlockSell) if !a.shape().0.is_multiple_of(6) => {}
            (matrix, _) => check_matrix(&name, a.view(), &matrix?, &gpu.sibling(a.shape().0)?)?,
        }
    }
    Ok(())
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
    let tolerance = |row: usize| 8.0 * T::EPSILON * (a.row(row).0.len() + 1) as f64;
    // y should be `sign` A x + `kept` b.
    let expect = |form: &str, x: &[T], sign: f64, kept: f64| {
        let product = |row| {
            a.entries(row).map(|(column, value)| value.real() * x[column].real()).sum::<f64>()
        };
        let expected: Vec<_> =
            (0..a.rows()).map(|row| sign * product(row) + kept * host_b[row].real()).collect();
        compare(&format!("{form} for {name}"), &values_of(gpu, &y)?, &expected, tolerance)
            .map(|()| expected)
    };

    let yb = gpu.registers(1).at(0);
    matrix.product_then(gpu, ONE * &x, None, &y, &[dot(yb, &y, &b)]);
    let product = expect("A x", &host_x, 1.0, 0.0)?;
    let expected = product.iter().zip(&host_b).map(|(y, b)| y * b.real()).sum();
    let slack = (0..a.rows()).map(tolerance).sum::<f64>();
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
