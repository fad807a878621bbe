//! The planner's rules. Their thresholds come from `nearfar tune` on the matrices in `bench/`.

use std::cell::OnceCell;

use nearfar_core::threads::cores;
use nearfar_core::{Error, Result, Scalar, Threads};

use super::sample::{DiagonalSet, Sample};
use super::{Format, PlanOptions, panels};
use crate::csr::between;
use crate::ordering::order_by_cells;
use crate::storage::{LONG_ROW, MAX_PANEL_ROWS, Recipe, RemainderLayout, TileShape};
use crate::{Csr, CsrRef, Permutation, Symmetry};

/// Below this many entries, no layout beats a plain loop.
const MIN_ENTRIES: usize = 200;
/// The products that repay tiles, half storage and a new ordering.
const PRODUCTS_FOR_TILES: usize = 20;
const PRODUCTS_FOR_HALF: usize = 40;
const PRODUCTS_FOR_ORDERING: usize = 40;
/// The least fill of a diagonal that is stored whole, and of one whose mirror image is free.
const MIN_DIAGONAL_FILL: f64 = 0.57;
const MIN_MIRRORED_DIAGONAL_FILL: f64 = 0.5;
/// The least fill of dense blocks.
const MIN_BLOCK_FILL: f64 = 0.7;
/// The cache that a core can count on at each level, in bytes.
const FIRST_LEVEL: usize = 32 << 10;
const SECOND_LEVEL: f64 = 1e6;
const THIRD_LEVEL: f64 = 4e6;
/// An entry this close to the diagonal probably finds x in its panel's own span.
const NEAR: usize = 4096;
/// ELL is refused if it has more places than this for each entry, unless it is small anyway.
const MAX_ELL_PADDING: usize = 10;
const SMALL_ELL: usize = 1 << 20;

/// The planner's decisions for one matrix.
pub(crate) struct Choice<T> {
    pub format: Format,
    pub recipe: Recipe,
    pub threads: Threads,
    /// The new numbering, and the matrix in it.
    pub reordered: Option<(Permutation, Csr<T>)>,
    pub reasons: Vec<String>,
}

/// The decisions that hold in any numbering.
struct Outline {
    format: Format,
    diagonals: DiagonalSet,
    shape: TileShape,
}

struct Planner<'a, T> {
    a: CsrRef<'a, T>,
    options: &'a PlanOptions,
    has_long_rows: bool,
    symmetry: OnceCell<Symmetry>,
    reasons: Vec<String>,
}

pub(crate) fn choose<T: Scalar>(a: CsrRef<'_, T>, options: &PlanOptions) -> Result<Choice<T>> {
    let longest_row = between(a.offsets()).map(|row| row.len()).max().unwrap_or(0);
    if options.format == Format::Ell {
        check_ell(a, longest_row)?;
    }
    let known = options.symmetry.filter(|_| a.rows() == a.cols());
    let known = known.filter(|&kind| kind != Symmetry::SkewSymmetric);
    let (has_long_rows, symmetry) =
        (longest_row > LONG_ROW, known.map_or_else(OnceCell::new, OnceCell::from));
    let mut planner = Planner { a, options, has_long_rows, symmetry, reasons: Vec::new() };
    let outline = planner.outline()?;
    let Some(ordering) = planner.pick_ordering(&outline)? else {
        return Ok(planner.finish(outline));
    };
    let reordered = ordering.apply_to(a, options.threads)?;
    let choice = Planner { a: reordered.view(), ..planner }.finish(outline);
    Ok(Choice { reordered: Some((ordering, reordered)), ..choice })
}

/// Refuses a matrix that ELL would pad too much.
pub fn check_ell<T: Scalar>(a: CsrRef<'_, T>, longest_row: usize) -> Result<()> {
    let places = a.rows().saturating_mul(longest_row);
    if places <= SMALL_ELL.max(MAX_ELL_PADDING * a.nnz()) {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "ell would pad all {} rows to the longest, of {longest_row} entries: {} times the \
         matrix's {} entries, where the limit is {MAX_ELL_PADDING}; use the format sell or auto",
        a.rows(),
        places / a.nnz(),
        a.nnz()
    )))
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

impl<T: Scalar> Planner<'_, T> {
    fn sample(&self) -> Sample<'_, T> {
        Sample::new(self.a)
    }

    fn outline(&mut self) -> Result<Outline> {
        let (mut diagonals, mut shape) = (DiagonalSet::default(), TileShape::SELL);
        let mut format = self.options.format;
        match format {
            Format::Auto => (format, diagonals, shape.block) = self.pick_format(),
            Format::Msr | Format::Msc => diagonals.offsets.push(0),
            Format::Ell => shape.uniform = true,
            Format::BlockSell => shape.block = self.require_block()?,
            Format::Dia => diagonals = self.diagonals(),
            Format::Csr | Format::Csc | Format::Sell => {}
        }
        if self.options.format != Format::Auto {
            self.reasons.push(format!("{format} was asked for."));
        }
        Ok(Outline { format, diagonals, shape })
    }

    fn finish(mut self, Outline { format, diagonals, mut shape }: Outline) -> Choice<T> {
        let gathered = (self.a.nnz() as f64 - diagonals.entries) / shape.block as f64;
        let mut diagonal_symmetry = Symmetry::General;
        if diagonals.is_balanced && diagonals.offsets.len() > 1 {
            diagonal_symmetry = self.symmetry();
        }
        let may_mirror = matches!(format, Format::Sell | Format::BlockSell | Format::Dia)
            && (diagonals.is_balanced || diagonals.offsets.iter().all(|&offset| offset == 0));
        if may_mirror && self.should_mirror_tiles(gathered, shape.block) {
            shape.symmetry = self.symmetry();
        }

        if format == Format::Sell && shape.symmetry == Symmetry::General {
            shape.bands = self.pick_bands();
        }

        let remainder = match format {
            Format::Csr | Format::Msr => RemainderLayout::Rows,
            Format::Csc | Format::Msc => RemainderLayout::Columns,
            _ => RemainderLayout::Tiles(shape),
        };
        // Small panels keep a fused pass in cache, and large ones keep entries inside the panel.
        let panel_rows = match format {
            _ if shape.symmetry != Symmetry::General => MAX_PANEL_ROWS * 7 / 8,
            Format::Csr | Format::Msr | Format::Dia => 4096,
            _ => 16384,
        };
        let work = gathered + (self.a.rows() * (diagonals.offsets.len() + 2)) as f64 / 5.0;
        let (cuts, threads) = panels::cut(self.a.offsets(), work, panel_rows, self.options);
        if threads.count() < self.options.threads.count() {
            self.reasons.push("The product is too short to repay more threads.".to_owned());
        }
        let recipe = Recipe { cuts, diagonals: diagonals.offsets, diagonal_symmetry, remainder };
        if recipe.symmetry() != Symmetry::General {
            let kind = recipe.symmetry();
            self.reasons.push(format!("The matrix is {kind}, so most pairs are stored once."));
        }
        Choice { format, recipe, threads, reordered: None, reasons: self.reasons }
    }

    fn repays(&self, products: usize) -> bool {
        self.options.expected_products.is_none_or(|expected| expected >= products)
    }

    fn may_halve(&self) -> bool {
        self.options.half_storage.unwrap_or(self.repays(PRODUCTS_FOR_HALF))
    }

    /// Symmetric or Hermitian if it holds, and otherwise general.
    fn symmetry(&self) -> Symmetry {
        *self.symmetry.get_or_init(|| {
            let kinds =
                &[Symmetry::Symmetric, Symmetry::Hermitian][..1 + usize::from(T::IS_COMPLEX)];
            let holds = |&kind: &Symmetry| self.a.has_symmetry(kind, self.options.threads);
            kinds.iter().copied().find(holds).unwrap_or(Symmetry::General)
        })
    }

    fn diagonals(&self) -> DiagonalSet {
        if self.may_halve() {
            let balanced = self.sample().diagonals(MIN_MIRRORED_DIAGONAL_FILL, true);
            if self.holds_most(&balanced) && self.symmetry() != Symmetry::General {
                return balanced;
            }
        }
        self.sample().diagonals(MIN_DIAGONAL_FILL, false)
    }

    fn holds_most(&self, diagonals: &DiagonalSet) -> bool {
        2.0 * diagonals.entries > self.a.nnz() as f64
    }

    /// The block size that stores the fewest bytes, its fill, and those bytes.
    fn best_block(&self) -> Option<(usize, f64, f64)> {
        let measure = |block: usize| {
            let fill = self.sample().block_fill(block);
            let per_place = size_of::<T>() as f64 + 2.0 / (block * block) as f64;
            (block, fill, self.a.nnz() as f64 * per_place / fill)
        };
        let fitting = [2, 3].into_iter().map(measure).filter(|&(_, fill, _)| fill > 0.0);
        fitting.min_by(|a, b| a.2.total_cmp(&b.2)).filter(|_| !self.has_long_rows)
    }

    fn require_block(&self) -> Result<usize> {
        self.best_block().map(|(block, ..)| block).ok_or_else(|| {
            Error::Invalid(format!(
                "block-sell needs both dimensions to be multiples of 2 or of 3, and no row of over \
                 {LONG_ROW} entries, but the matrix is {} × {}{}; use the format sell or auto",
                self.a.rows(),
                self.a.cols(),
                if self.has_long_rows { " and has such a row" } else { "" }
            ))
        })
    }

    /// The format, its diagonals and its block size.
    fn pick_format(&mut self) -> (Format, DiagonalSet, usize) {
        let nnz = self.a.nnz() as f64;
        if self.a.nnz() < MIN_ENTRIES || !self.repays(PRODUCTS_FOR_TILES) {
            self.reasons.push(match self.options.expected_products {
                Some(count @ ..PRODUCTS_FOR_TILES) => {
                    format!("About {count} products would not repay a tuned format.")
                }
                _ => "The matrix is too small for SIMD to matter.".to_owned(),
            });
            return (Format::Csr, DiagonalSet::default(), 1);
        }
        let mut diagonals = self.diagonals();
        if !self.holds_most(&diagonals) {
            diagonals.keep_only_main(self.a.rows());
        }
        // A gather costs about as much time again as the bytes of its entry.
        let gathered = (nnz - diagonals.entries) * 2.0 * (size_of::<T>() + 2) as f64;
        let cost = gathered + (diagonals.offsets.len() * self.a.rows() * size_of::<T>()) as f64;
        if let Some((block, fill, bytes)) = self.best_block()
            && fill >= MIN_BLOCK_FILL
            && bytes * (1.0 + 1.0 / block as f64) < cost
        {
            let fill = percent(fill);
            self.reasons.push(format!(
                "Entries fill {fill} of {block} × {block} blocks, which need one 16-bit index each."
            ));
            return (Format::BlockSell, DiagonalSet::default(), block);
        }
        if self.holds_most(&diagonals) {
            let (count, share) = (diagonals.offsets.len(), percent(diagonals.entries / nnz));
            let plural = if count == 1 { "" } else { "s" };
            self.reasons.push(format!(
                "About {share} of the entries lie on {count} diagonal{plural}, with no indices."
            ));
            return (Format::Dia, diagonals, 1);
        }
        self.reasons.push(
            "The pattern is irregular, so rows of like length share SIMD lanes, with 16-bit indices."
                .to_owned(),
        );
        (Format::Sell, diagonals, 1)
    }

    fn pick_ordering(&mut self, outline: &Outline) -> Result<Option<Permutation>> {
        let (format, block) = (outline.format, outline.shape.block);
        let is_square = self.a.rows() == self.a.cols();
        let order = || order_by_cells(self.a, block, self.options.threads);
        if let Some(wanted) = self.options.reorder {
            return (wanted && is_square && format != Format::Dia).then(order).transpose();
        }
        // Copying x and y into another order must cost less than the cache misses that it saves.
        let is_candidate = is_square
            && self.options.format == Format::Auto
            && matches!(format, Format::Sell | Format::BlockSell)
            && self.repays(PRODUCTS_FOR_ORDERING)
            && (self.a.cols() * size_of::<T>()) as f64 > SECOND_LEVEL / 2.0
            && self.a.nnz() >= 6 * self.a.rows();
        let before = if is_candidate { self.sample().near_share(NEAR, None) } else { 1.0 };
        if before > 0.4 {
            return Ok(None);
        }
        let ordering = order()?;
        let after = self.sample().near_share(NEAR, Some(&ordering));
        let is_better = after > before + 0.35;
        let (before, after) = (percent(before), percent(after));
        self.reasons.push(match is_better {
            true => format!("Renumbering brings {after} of the entries near the diagonal, from {before}."),
            false => format!("Only {before} of the entries are near the diagonal, and renumbering would not help."),
        });
        Ok(is_better.then_some(ordering))
    }

    /// Bands pay where x is too large for the first-level cache and is read at random, as long as
    /// a row has several entries in each.
    fn pick_bands(&mut self) -> usize {
        let bands = (self.a.cols() * size_of::<T>()).div_ceil(FIRST_LEVEL);
        let pay = bands > 2
            && self.a.cols() <= MAX_PANEL_ROWS
            && self.a.nnz() >= 5 * bands * self.a.rows()
            && self.sample().miss_share(FIRST_LEVEL) > 0.3;
        if !pay {
            return 1;
        }
        self.reasons.push(format!(
            "x is read at random, so it is taken in {bands} bands that fit in cache."
        ));
        bands
    }

    /// Scattering mirror images takes longer than reading them from cache, but not from memory.
    fn should_mirror_tiles(&self, gathered: f64, block: usize) -> bool {
        if self.has_long_rows || !self.may_halve() {
            return false;
        }
        let bytes = gathered * (block * size_of::<T>()) as f64;
        let cache = if block == 1 { THIRD_LEVEL } else { SECOND_LEVEL };
        self.options.half_storage.is_some()
            || bytes > cache * cores() as f64 && self.sample().near_share(NEAR, None) > 0.5
    }
}
