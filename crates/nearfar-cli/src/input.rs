//! Matrices and vectors as the user named them, before their number type is known.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use nearfar::dist::{Cuts, alignment};
use nearfar::io::{self, AnyCsr, AnyDense, Dense, ReadOptions};
use nearfar::models::Model;
use nearfar::{Csr, Scalar, Threads};
use nearfar_core::memory;

use crate::progress::Bar;
use crate::ranks;
use crate::report::Report;
use crate::units::{count, counted};

#[derive(Args)]
pub struct MatrixArgument {
    /// A matrix file, or a model problem and its size, such as poisson3d:100
    #[arg(id = "matrix", value_name = "A")]
    pub path: PathBuf,
}

impl MatrixArgument {
    /// Among ranks, each gets some of the rows.
    pub fn read(&self, threads: Threads) -> Result<MatrixInput> {
        if let Some((model, size)) = parse_model(&self.path)? {
            return Ok(MatrixInput::model(model, size, threads));
        }
        let file = read_file(&self.path, threads, |options| {
            io::read_rows(&ranks::comm(), &self.path, options)
        })?;
        let name = self.path.display().to_string();
        let rhs = VectorsInput::on_first_rank(name.clone(), file.rhs)?;
        let header = format!("{}, {}, {}", file.format, file.field, file.symmetry);
        Ok(MatrixInput { name, header: Some(header), rhs, values: Values::Read(file.matrix) })
    }

    /// The name without its folders, for the title of a plot.
    pub fn short_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }
}

/// Reads `KIND:SIZE`. A file of that name comes first.
fn parse_model(path: &Path) -> Result<Option<(Model, usize)>> {
    let Some(text) = path.to_str().filter(|_| !path.exists()) else { return Ok(None) };
    let (kind, size) = text.split_once(':').unwrap_or((text, ""));
    match (kind.parse::<Model>(), size.parse()) {
        (Ok(model), Ok(size)) => Ok(Some((model, size))),
        (Ok(model), Err(_)) => bail!("{text}: give the size as a whole number, as in {model}:100"),
        (Err(unknown), Ok(_)) => bail!("{text}: no such file, and {unknown}"),
        (Err(_), Err(_)) => Ok(None),
    }
}

pub fn read_file<R, E: std::error::Error + Send + Sync + 'static>(
    path: &Path,
    threads: Threads,
    read: impl FnOnce(&ReadOptions) -> Result<R, E>,
) -> Result<R> {
    let bar = Bar::new(format!("reading {}", path.display()));
    let progress = |bytes, size| {
        bar.show_bytes(bytes, size);
        ControlFlow::Continue(())
    };
    Ok(read(&ReadOptions { threads, progress: Some(&progress) })?)
}

pub struct MatrixInput {
    name: String,
    /// A file's format, and the field and symmetry that it declares.
    pub header: Option<String>,
    /// The right-hand sides that a file carries.
    pub rhs: Option<VectorsInput>,
    values: Values,
}

enum Values {
    Read(AnyCsr),
    /// Generated only once the type is known, which saves a conversion.
    Model(Model, usize, Threads),
}

impl MatrixInput {
    pub fn model(model: Model, size: usize, threads: Threads) -> Self {
        let values = Values::Model(model, size, threads);
        Self { name: format!("{model}:{size}"), header: None, rhs: None, values }
    }

    pub fn is_complex(&self) -> bool {
        matches!(&self.values, Values::Read(matrix) if matrix.is_complex())
    }

    /// The matrix, and a report that opens with its name and size.
    pub fn into_scalar<T: Scalar>(self) -> Result<(Csr<T>, Report)> {
        let (name, comm) = (self.name, ranks::comm());
        let matrix = match self.values {
            Values::Read(matrix) => {
                let first = Cuts::of(&comm, matrix.shape().0)?.range(comm.rank()).start;
                matrix.into_scalar().with_context(|| match first {
                    0 => name.clone(),
                    _ => format!("{name}, among the rows from {first} on"),
                })?
            }
            Values::Model(model, size, threads) => {
                let _bar = Bar::new(format!("generating {name}"));
                let rows = model.unknowns(size)?;
                let cuts = Cuts::even(rows, comm.size(), alignment(rows, comm.size(), None));
                model.generate_rows(size, cuts.range(comm.rank()), threads)?
            }
        };
        let mut report = Report::default();
        report.line("matrix", &name);
        report.line("size", format!("{}, {}", size(&matrix)?, T::NAME));
        report.keys(serde_json::json!({
            "matrix": name,
            "rows": comm.total(matrix.shape().0)?,
            "cols": matrix.shape().1,
            "nnz": comm.total(matrix.nnz())?,
            "scalar": T::NAME,
        }));
        Ok((matrix, report))
    }
}

/// Such as `1,000 × 1,000, 2,998 entries`.
pub fn size<T: Scalar>(own: &Csr<T>) -> Result<String> {
    let (comm, cols) = (ranks::comm(), own.shape().1);
    let (rows, nnz) = (comm.total(own.shape().0)?, comm.total(own.nnz())?);
    Ok(format!("{} × {}, {}", count(rows), count(cols), counted(nnz, "entry", "entries")))
}

pub struct VectorsInput {
    pub name: String,
    shape: (usize, usize),
    is_complex: bool,
    /// Only the first rank has them.
    vectors: Option<AnyDense>,
}

impl VectorsInput {
    pub fn read(path: &Path, threads: Threads) -> Result<Self> {
        let read = || read_file(path, threads, |options| io::read_any_vectors(path, options));
        let vectors = ranks::is_first().then(read).transpose()?;
        Ok(Self::on_first_rank(path.display().to_string(), vectors)?.expect("they were read"))
    }

    /// The vectors that the first rank has, if it has any.
    fn on_first_rank(name: String, vectors: Option<AnyDense>) -> Result<Option<Self>> {
        let describe = |it: &AnyDense| [it.shape().0, it.shape().1, it.is_complex().into()];
        let described =
            ranks::comm().all_gather_lists(vectors.as_ref().map(describe).as_slice())?;
        Ok(described[0].first().map(|&[rows, cols, is_complex]| Self {
            name,
            shape: (rows, cols),
            is_complex: is_complex == 1,
            vectors,
        }))
    }

    pub fn read_optional(path: Option<&PathBuf>, threads: Threads) -> Result<Option<Self>> {
        path.map(|path| Self::read(path, threads)).transpose()
    }

    pub fn is_complex(&self) -> bool {
        self.is_complex
    }

    pub fn into_scalar<T: Scalar>(self) -> Result<Dense<T>> {
        match self.vectors {
            Some(vectors) => vectors.into_scalar().context(self.name),
            None => Ok(Dense { rows: 0, cols: self.shape.1, values: Vec::new() }),
        }
    }

    /// This rank's `own` entries of each vector, if those of all ranks make up its length. A single
    /// row counts as one vector.
    pub fn with_length<T: Scalar>(self, role: &str, own: usize) -> Result<Dense<T>> {
        let (name, (rows, cols), length) = (&self.name, self.shape, ranks::comm().total(own)?);
        if (rows, cols) == (1, length) && length > 0 {
            return ranks::scatter(self.into_scalar()?.values.into(), own);
        }
        ensure!(
            rows == length && cols > 0,
            "{name}: {role} is {rows} × {cols}, but this matrix needs columns of length {length}"
        );
        ranks::scatter(self.into_scalar()?, own)
    }
}

/// `cols` vectors with `value` in every entry, or an error if there is no memory for them.
pub fn filled<T: Scalar>(value: T, rows: usize, cols: usize) -> Result<Dense<T>> {
    let length = rows.saturating_mul(cols);
    memory::check_available("a dense vector", length as f64 * size_of::<T>() as f64)?;
    let mut values = memory::zeroed(length)?;
    values.fill(value);
    Ok(Dense { rows, cols, values })
}
