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
        if !plain::may_be_table(lines.head()?) {
            return Err(invalid!("this is not a .npy array or a table of text"));
        }
        let table = plain::read(lines, &job, |_| None)?;
        check_real(table.field)?;
        RealArray { shape: vec![table.shape.0, table.shape.1], values: table.numbers }
    };
    job.report_end()?;
    Ok(array)
}

fn read_npy(mut input: Input, job: &Job) -> Result<RealArray> {
    let header = npy::Header::read(&mut input)?;
    check_real(header.number_type()?.0)?;
    let values = header.array("the array", &mut input, job)?.reals()?;
    input.verify(job)?;
    let shape = header.shape.iter().map(|&len| len as usize).collect();
    Ok(RealArray { shape, values: header.in_c_order(values)? })
}

fn check_real(field: Field) -> Result<()> {
    match field {
        Field::Complex => Err(invalid!("the values are complex, but must be real")),
        _ => Ok(()),
    }
}
