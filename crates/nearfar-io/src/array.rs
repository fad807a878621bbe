//! Real arrays of any number of dimensions, such as a property on a grid.

use std::path::Path;

use crate::error::{Result, invalid};
use crate::formats::{npy, plain};
use crate::input::{Input, Job};
use crate::text::lines::Lines;
use crate::{Field, FileError, ReadOptions};

/// An array in C order: the last index runs fastest.
#[derive(Clone, Debug, PartialEq)]
pub struct RealArray {
    /// The length of each dimension. A table of text has its rows and its columns.
    pub shape: Vec<usize>,
    /// The values.
    pub values: Vec<f64>,
}

/// Reads a `.npy` array or a table of text, gzipped or not.
pub fn read_array(path: impl AsRef<Path>, options: &ReadOptions) -> Result<RealArray, FileError> {
    read(path.as_ref(), options).map_err(|fault| fault.in_file(path.as_ref()))
}

fn read(path: &Path, options: &ReadOptions) -> Result<RealArray> {
    let (job, mut input) = Job::open(path, options)?;
    let array = if input.peek(npy::MAGIC.len())? == npy::MAGIC {
        read_npy(input, &job)?
    } else {
        let mut lines = Lines::new(input);
        let head = lines.head()?;
        if head.contains(&0) || head.starts_with(b"%%MatrixMarket") {
            return Err(invalid!("this is not a .npy array or a table of text"));
        }
        let table =
            plain::read_with_header(lines, &job, |_| None)?.1.into_vectors(job.threads())?;
        let table = table.into_scalar::<f64>()?;
        from_fortran_order(vec![table.rows, table.cols], &table.values)
    };
    job.report_end()?;
    Ok(array)
}

fn read_npy(mut input: Input, job: &Job) -> Result<RealArray> {
    let header = npy::Header::read(&mut input)?;
    if header.number_type()?.0 == Field::Complex {
        return Err(invalid!("the values are complex, but must be real"));
    }
    let values = header.array("the array", &mut input, job)?.reals()?;
    input.verify(job)?;
    let shape = header.shape.iter().map(|&len| len as usize).collect();
    Ok(match header.fortran_order {
        true => from_fortran_order(shape, &values),
        false => RealArray { shape, values },
    })
}

fn from_fortran_order(shape: Vec<usize>, values: &[f64]) -> RealArray {
    let value = |index: usize| {
        let peel = |(rest, at): (usize, usize), len: &usize| (rest / len, at * len + rest % len);
        values[shape.iter().rfold((index, 0), peel).1]
    };
    RealArray { values: (0..values.len()).map(value).collect(), shape }
}
