//! The planner: from a matrix's structure to a layout, a thread count and a schedule.
//!
//! It times nothing, so the same matrix on the same machine always gets the same plan.

mod choose;
mod panels;
mod sample;

use std::fmt;

pub use choose::check_ell;
pub(crate) use choose::{Choice, choose};
use nearfar_core::threads::Schedule;
use nearfar_core::{Isa, Threads, named_options};
pub use sample::{DiagonalSet, Sample};

use crate::Symmetry;

named_options! {
    /// How a [`Matrix`](crate::Matrix) is stored.
    #[derive(Default)]
    pub enum Format as "format" {
        /// Whatever the planner expects to be fastest.
        #[default]
        Auto = "auto",
        /// Compressed rows.
        Csr = "csr",
        /// Compressed columns.
        Csc = "csc",
        /// Compressed rows, with the main diagonal kept apart.
        Msr = "msr",
        /// Compressed columns, with the main diagonal kept apart.
        Msc = "msc",
        /// Rows padded to one length, eight at a time.
        Ell = "ell",
        /// SELL-C-σ: rows sorted by length, and padded only within each group of eight.
        Sell = "sell",
        /// SELL on dense blocks of 2 × 2 or 3 × 3.
        BlockSell = "block-sell",
        /// Whole diagonals with no indices, and SELL for any entries off them.
        Dia = "dia",
    }
}

/// What the planner may use. Every `None` leaves a choice to it.
#[derive(Clone, Copy, Debug)]
pub struct PlanOptions {
    /// The storage format.
    pub format: Format,
    /// The most threads. A small matrix gets fewer.
    pub threads: Threads,
    /// How threads share the rows.
    pub schedule: Option<Schedule>,
    /// The instruction set.
    pub isa: Isa,
    /// Whether to store half of a symmetric or Hermitian matrix, in the formats that can.
    pub half_storage: Option<bool>,
    /// The symmetry, if the caller has found it already. It is not checked, for new values either:
    /// with `Symmetric` or `Hermitian`, entries below the diagonal may be ignored.
    pub symmetry: Option<Symmetry>,
    /// Whether to renumber the unknowns of a square matrix for locality.
    pub reorder: Option<bool>,
    /// About how many products will follow, if few. The planner spends only what they repay.
    pub expected_products: Option<usize>,
}

impl Default for PlanOptions {
    fn default() -> Self {
        Self {
            format: Format::Auto,
            threads: Threads::default(),
            schedule: None,
            isa: Isa::best(),
            half_storage: None,
            symmetry: None,
            reorder: None,
            expected_products: None,
        }
    }
}

/// What the planner chose, and why. `Display` gives all of it as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The format; never `Auto`.
    pub format: Format,
    /// The threads of a product, and their schedule.
    pub threads: Threads,
    /// The instruction set.
    pub isa: Isa,
    /// The symmetry that lets half of the matrix stand for the whole, or `General`.
    pub symmetry: Symmetry,
    /// The side of the dense blocks, or 1.
    pub block: usize,
    /// The number of whole diagonals, mirror images included.
    pub diagonals: usize,
    /// Whether the unknowns are renumbered inside.
    pub is_reordered: bool,
    /// The memory that the matrix holds.
    pub bytes: usize,
    /// The bytes that one product must move if nothing stays in cache between products.
    pub bytes_per_product: usize,
    /// One sentence for each decision.
    pub reasons: Vec<String>,
}

impl Plan {
    /// The format and its variants in a few words, such as `block-sell 3×3, half, reordered`.
    pub fn layout(&self) -> String {
        let block = if self.block > 1 { format!(" {0}×{0}", self.block) } else { String::new() };
        let half = if self.symmetry == Symmetry::General { "" } else { ", half" };
        let reordered = if self.is_reordered { ", reordered" } else { "" };
        format!("{}{block}{half}{reordered}", self.format)
    }

    /// The plan in one line.
    pub fn summary(&self) -> String {
        let threads = match self.threads.count() {
            1 => "1 thread".to_owned(),
            count => format!("{count} threads ({})", self.threads.schedule()),
        };
        format!("{}; {} on {threads}", self.layout(), self.isa)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        self.reasons.iter().try_for_each(|reason| write!(f, "\n- {reason}"))
    }
}
