//! Prints the seconds of one job through the Rust interface. `bench/features.py` writes its input.
//!
//! The jobs are `product FOLDER DTYPE ORDER`, `solve FOLDER METHOD PRECONDITIONER`,
//! `fmm FOLDER KERNEL`, `read FILE` and `write FILE`.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use nearfar::fmm::KernelName;
use nearfar::{Complex32, Complex64, Fmm, Layout, Matrix, Scalar, Solver, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let seconds = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["product", folder, "float32", order] => product::<f32>(folder.as_ref(), order),
        ["product", folder, "float64", order] => product::<f64>(folder.as_ref(), order),
        ["product", folder, "complex64", order] => product::<Complex32>(folder.as_ref(), order),
        ["product", folder, "complex128", order] => product::<Complex64>(folder.as_ref(), order),
        ["solve", folder, method, preconditioner] => solve(folder.as_ref(), method, preconditioner),
        ["fmm", folder, "helmholtz"] => sum::<Complex64>(folder.as_ref(), KernelName::Helmholtz),
        ["fmm", folder, kernel] => sum::<f64>(folder.as_ref(), kernel.parse()?),
        [job @ ("read" | "write"), path] => file(path.as_ref(), job == "read"),
        _ => Err("unknown job; the top of time_job.rs lists them".into()),
    }?;
    println!("{seconds:e}");
    Ok(())
}

/// The fastest of the calls that fit in a tenth of a second, and of at least two.
fn fastest<R>(mut call: impl FnMut() -> Result<R>) -> Result<f64> {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 2 || start.elapsed() < Duration::from_millis(100) {
        let before = Instant::now();
        black_box(call()?);
        times.push(before.elapsed().as_secs_f64());
    }
    Ok(times.into_iter().fold(f64::INFINITY, f64::min))
}

/// The order is `C` or `F`, as in NumPy, or `T` for the transpose.
fn product<T: Scalar>(folder: &Path, order: &str) -> Result<f64> {
    let planned = Matrix::new(&io::read_matrix::<T>(folder.join("a.npz"))?)?;
    let a = if order == "T" { planned.transpose()? } else { &planned };
    let x = io::read_vectors::<T>(folder.join("x.npy"))?;
    let layout = if order == "C" { Layout::RowMajor } else { Layout::ColumnMajor };
    let mut y = x.values.clone();
    fastest(|| Ok(a.multiply_many(&x.values, &mut y, x.cols, layout)?))
}

fn solve(folder: &Path, method: &str, preconditioner: &str) -> Result<f64> {
    let a = io::read_matrix::<f64>(folder.join("a.npz"))?;
    let b = io::read_vectors::<f64>(folder.join("x.npy"))?.values;
    let (method, preconditioner) = (method.parse()?, preconditioner.parse()?);
    let builder = || Solver::builder().method(method).preconditioner(preconditioner);
    fastest(|| Ok(builder().solve(&a, &b, Default::default())?))
}

fn sum<T: Scalar>(folder: &Path, name: KernelName) -> Result<f64> {
    let coordinates = io::read_vectors::<f64>(folder.join("points.npy"))?.values;
    let charges = io::read_vectors::<T>(folder.join("x.npy"))?.values;
    let k = matches!(name, KernelName::Yukawa | KernelName::Helmholtz).then_some(1.0);
    fastest(|| {
        let fmm = Fmm::builder().kernel(name.with(k)?).build(coordinates.as_chunks().0, None)?;
        Ok(fmm.potential(&charges)?)
    })
}

/// A file whose name starts with `a.` holds a matrix, and any other holds vectors.
/// Each write makes a new file.
fn file(path: &Path, is_read: bool) -> Result<f64> {
    let mut count = 0;
    let mut new_path = || {
        count += 1;
        path.with_file_name(format!("rust-{count}"))
            .with_extension(path.extension().unwrap_or_default())
    };
    match (path.file_stem().is_some_and(|stem| stem == "a"), is_read) {
        (true, true) => fastest(|| Ok(io::read_matrix::<f64>(path)?)),
        (false, true) => fastest(|| Ok(io::read_stored_vectors(path, &Default::default())?)),
        (true, false) => {
            let a = io::read_matrix::<f64>(path)?;
            fastest(|| Ok(io::write_matrix(new_path(), &a)?))
        }
        (false, false) => {
            let x = io::read_vectors::<f64>(path)?;
            fastest(|| Ok(io::write_vectors(new_path(), &x)?))
        }
    }
}
