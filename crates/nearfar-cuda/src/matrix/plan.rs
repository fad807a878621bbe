//! The planner for a GPU. A large product is bound by memory, so its rules count bytes.

use std::fmt;

use nearfar_core::{Error, Result, Scalar};
use nearfar_sparse::planning::{Sample, check_ell};
use nearfar_sparse::{Csr, CsrRef, Format, PlanOptions, Symmetry};

use super::diagonals::Diagonals;
use super::long_rows::LongRows;
use super::slices::{self, Slicing};
use super::{Builder, rows};
use crate::backend::Layers;
use crate::device::Stream;
use crate::kernels::Kernels;

/// Offsets have 32 bits, and a warp steps a little past the end of its row.
const MAX_ENTRIES: usize = u32::MAX as usize - 64;
/// The least fill of a diagonal that is stored whole, and of one whose mirror image is free.
const MIN_DIAGONAL_FILL: f64 = 0.75;
const MIN_MIRRORED_DIAGONAL_FILL: f64 = 0.5;
/// Slices are read in whole lines and need no sums across threads, so they may take this many
/// times the bytes of compressed rows.
const SLICES_ADVANTAGE: f64 = 1.25;
/// With fewer rows than this for each multiprocessor, one thread a row leaves the device idle.
const ROWS_TO_FILL: usize = 512;
/// Rows shorter than this have too little to share between threads.
const SHORTEST_SHARED_ROW: usize = 8;

/// What the planner chose for a GPU, and why. `Display` gives all of it as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GpuPlan {
    /// The name of the device.
    pub device: String,
    /// The format; never `Auto`.
    pub format: Format,
    /// The device memory that the matrix holds.
    pub bytes: usize,
    /// The bytes that one product must move: the matrix, x and y.
    pub bytes_per_product: usize,
    /// One sentence for each decision.
    pub reasons: Vec<String>,
}

impl GpuPlan {
    /// The plan in one line.
    pub fn summary(&self) -> String {
        format!("{} on {}", self.format, self.device)
    }
}

impl fmt::Display for GpuPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        self.reasons.iter().try_for_each(|reason| write!(f, "\n- {reason}"))
    }
}

struct Planner<'a> {
    options: &'a PlanOptions,
    builder: Builder<'a>,
    reasons: Vec<String>,
}

/// Plans and uploads a matrix. Returns its layers, those of the pieces of long rows, and the plan.
pub(super) fn lay_out<T: Scalar>(
    a: CsrRef<'_, T>,
    options: &PlanOptions,
    kernels: &'static Kernels,
    stream: &mut Stream,
) -> Result<(Layers, Option<Layers>, GpuPlan)> {
    if a.nnz() > MAX_ENTRIES {
        let message = format!("a GPU matrix has at most {MAX_ENTRIES} entries, not {}", a.nnz());
        return Err(Error::TooLarge(message));
    }
    let builder = Builder::new(a.shape(), kernels, stream, options.threads);
    let mut planner = Planner { options, builder, reasons: Vec::new() };
    let (diagonals, side) = planner.outline(a)?;

    let off_diagonals = planner.store_diagonals(a, &diagonals)?;
    let rest = off_diagonals.as_ref().map_or(a, Csr::view);
    let long_rows = match options.format {
        Format::Ell => LongRows(Vec::new()),
        _ => LongRows::of(rest),
    };
    let has_long_rows = !long_rows.0.is_empty();
    let short = has_long_rows.then(|| long_rows.remainder(rest, options.threads)).transpose()?;
    let mut format = options.format;
    if rest.nnz() > 0 || diagonals.offsets.is_empty() {
        format = planner.store_gathered(short.as_ref().map_or(rest, Csr::view), side)?;
    }
    let pieces = has_long_rows.then(|| long_rows.store(rest, &mut planner.builder)).transpose()?;

    let Planner { builder, mut reasons, .. } = planner;
    if let Some(pieces) = &pieces {
        let (rows, pieces) = (long_rows.0.len(), pieces.rows());
        reasons.push(format!("The longest rows ({rows}) are cut into {pieces} even pieces."));
    }
    let format = match options.format {
        Format::Auto if diagonals.offsets.len() > 1 || format == Format::Auto => Format::Dia,
        Format::Auto => format,
        named => named,
    };
    let bytes = builder.layers.bytes() + pieces.as_ref().map_or(0, Layers::bytes);
    let bytes_per_product = bytes + (a.rows() + a.cols()) * size_of::<T>();
    let device = builder.device().name.clone();
    Ok((builder.layers, pieces, GpuPlan { device, format, bytes, bytes_per_product, reasons }))
}

/// The bytes of `entries` entries in blocks of this side and fill, with 16-bit columns.
fn slice_bytes<T>(entries: f64, side: usize, fill: f64) -> f64 {
    entries / fill * (size_of::<T>() as f64 + 2.0 / (side * side) as f64)
}

impl Planner<'_> {
    /// The diagonals to store whole, and the side of the blocks for the other entries.
    fn outline<T: Scalar>(&mut self, a: CsrRef<'_, T>) -> Result<(Diagonals, usize)> {
        let (format, none) = (self.options.format, Diagonals::default());
        if format != Format::Auto {
            self.reasons.push(format!("{format} was asked for."));
        }
        Ok(match format {
            Format::Csr | Format::Sell | Format::Ell => (none, 1),
            Format::Msr => (Diagonals { offsets: vec![0], is_mirrored: false }, 1),
            Format::Dia => (self.best_diagonals(a).0, 1),
            Format::BlockSell => match best_blocks(a) {
                Some((side, _)) => (none, side),
                None => {
                    return Err(Error::Invalid(format!(
                        "block-sell needs both dimensions to be multiples of 2 or of 3, but the \
                         matrix is {} × {}; use the format sell or auto",
                        a.rows(),
                        a.cols()
                    )));
                }
            },
            Format::Auto => {
                let (diagonals, bytes) = self.best_diagonals(a);
                let plain = slice_bytes::<T>(a.nnz() as f64, 1, 1.0);
                match best_blocks(a) {
                    Some((side, in_blocks)) if in_blocks < bytes.min(plain) => (none, side),
                    _ => (if bytes < plain { diagonals } else { none }, 1),
                }
            }
            _ => {
                return Err(Error::Invalid(format!(
                    "the format {format} does not run on a GPU; use auto, csr, msr, ell, sell, \
                     block-sell or dia"
                )));
            }
        })
    }

    /// Diagonals that are worth storing whole, and the bytes of the matrix with them.
    fn best_diagonals<T: Scalar>(&self, a: CsrRef<'_, T>) -> (Diagonals, f64) {
        let (sample, options) = (Sample::new(a), self.options);
        let mut found = sample.diagonals(MIN_MIRRORED_DIAGONAL_FILL, true);
        let is_mirrored = options.half_storage != Some(false)
            && found.offsets.len() > 1
            && a.has_symmetry(Symmetry::Symmetric, options.threads);
        if !is_mirrored {
            found = sample.diagonals(MIN_DIAGONAL_FILL, false);
        }
        let diagonals = Diagonals { offsets: found.offsets, is_mirrored };
        let bytes = (diagonals.stored().len() * a.rows() * size_of::<T>()) as f64;
        (diagonals, bytes + slice_bytes::<T>(a.nnz() as f64 - found.entries, 1, 1.0))
    }

    /// Returns the entries off the diagonals, unless there are no diagonals.
    fn store_diagonals<T: Scalar>(
        &mut self,
        a: CsrRef<'_, T>,
        diagonals: &Diagonals,
    ) -> Result<Option<Csr<T>>> {
        if diagonals.offsets.is_empty() || a.nnz() == 0 {
            return Ok(None);
        }
        diagonals.store(a, &mut self.builder)?;
        let rest = diagonals.remainder(a, self.options.threads)?;
        let share = 100.0 * (a.nnz() - rest.nnz()) as f64 / a.nnz() as f64;
        let count = diagonals.offsets.len();
        self.reasons.push(format!(
            "Whole diagonals ({count}) hold {share:.0}% of the entries, with no indices."
        ));
        if diagonals.is_mirrored {
            self.reasons
                .push("The matrix is symmetric, so each pair of them is stored once.".into());
        }
        Ok(Some(rest))
    }

    /// Stores entries that need column indices, and returns their format.
    fn store_gathered<T: Scalar>(&mut self, a: CsrRef<'_, T>, side: usize) -> Result<Format> {
        let Some(slicing) = self.pick_slicing(a, side)? else {
            let lanes = rows::store(a.offsets(), a.columns(), a.values(), &mut self.builder)?;
            self.reasons.push(format!(
                "Compressed rows are read with {lanes} of a warp's threads on each."
            ));
            return Ok(Format::Csr);
        };
        let narrow = 100.0 * slicing.store(a, &mut self.builder)?;
        let blocks = if side > 1 { format!(" of {side} × {side} blocks") } else { String::new() };
        let sorted = if slicing.is_sorted { ", sorted by length," } else { "" };
        self.reasons.push(format!(
            "Rows{blocks}{sorted} go in slices of 32, and {narrow:.0}% of those have 16-bit columns."
        ));
        Ok(if side > 1 { Format::BlockSell } else { Format::Sell })
    }

    /// `None` stands for compressed rows.
    fn pick_slicing<T: Scalar>(&self, a: CsrRef<'_, T>, side: usize) -> Result<Option<Slicing>> {
        let format = self.options.format;
        if matches!(format, Format::Csr | Format::Msr) {
            return Ok(None);
        }
        if format == Format::Ell {
            let min_steps = (0..a.rows()).map(|row| a.row(row).0.len()).max().unwrap_or(0);
            check_ell(a, min_steps)?;
            return Ok(Some(Slicing { side, is_sorted: false, min_steps }));
        }
        let [unsorted, sorted] = slices::places(a, self.options.threads)
            .map(|places| slice_bytes::<T>(places as f64, 1, 1.0));
        let sorted = sorted + (a.rows() * size_of::<u16>()) as f64;
        let as_rows = (a.nnz() * (size_of::<T>() + 4) + a.rows() * 4) as f64;
        let is_too_padded = sorted.min(unsorted) > SLICES_ADVANTAGE * as_rows;
        let is_too_narrow = a.rows() / side < ROWS_TO_FILL * self.builder.device().multiprocessors
            && a.nnz() >= SHORTEST_SHARED_ROW * a.rows();
        let is_free = matches!(format, Format::Auto | Format::Dia);
        let slicing = Slicing { side, is_sorted: sorted < unsorted, min_steps: 0 };
        Ok(Some(slicing).filter(|_| !(is_free && (is_too_padded || is_too_narrow))))
    }
}

/// The side of the dense blocks that store the fewest bytes, and those bytes.
fn best_blocks<T: Scalar>(a: CsrRef<'_, T>) -> Option<(usize, f64)> {
    let fills = [2, 3].map(|side| (side, Sample::new(a).block_fill(side)));
    let fitting = fills.into_iter().filter(|&(_, fill)| fill > 0.0);
    let bytes = fitting.map(|(side, fill)| (side, slice_bytes::<T>(a.nnz() as f64, side, fill)));
    bytes.min_by(|a, b| a.1.total_cmp(&b.1))
}
