//! What the planner picks, and the bytes that it saves.

use nearfar_core::random;
use nearfar_cuda::{GpuMatrix, GpuPlan};
use nearfar_sparse::models::Model;
use nearfar_sparse::{Csr, Format, PlanOptions};

use crate::{THREADS, device, pattern};

const ROWS: usize = 6000;

/// The automatic plan, and its bytes for each entry.
fn plan(a: &Csr<f64>) -> (GpuPlan, f64) {
    let plan = GpuMatrix::new(&device(), a, &PlanOptions::default()).unwrap().plan().clone();
    let per_entry = plan.bytes as f64 / a.nnz() as f64;
    (plan, per_entry)
}

fn scattered(row: usize, count: usize, cols: usize) -> Vec<usize> {
    (0..count).map(|k| random::mix((row << 20 | k) as u64) as usize % cols).collect()
}

#[test]
fn a_symmetric_stencil_stores_half_its_values_and_no_indices() {
    let (symmetric, bytes) = plan(&Model::Poisson3d.generate(20, THREADS).unwrap());
    assert!(symmetric.format == Format::Dia && bytes < 4.9, "{symmetric}: {bytes}");
    let (general, bytes) = plan(&Model::Convection3d.generate(20, THREADS).unwrap());
    assert!(general.format == Format::Dia && bytes < 8.5, "{general}: {bytes}");
}

#[test]
fn an_irregular_matrix_has_sixteen_bit_columns_and_little_padding() {
    let (plan, bytes) = plan(&pattern((ROWS, ROWS), |row| scattered(row, 10 + row % 11, ROWS)));
    assert!(plan.format == Format::Sell && bytes < 10.5, "{plan}: {bytes}");
}

#[test]
fn dense_blocks_share_an_index() {
    let blocks =
        |row: usize| scattered(row / 3, 9, ROWS / 3).into_iter().flat_map(|at| 3 * at..3 * at + 3);
    let (plan, bytes) = plan(&pattern((ROWS, ROWS), |row| blocks(row).collect()));
    assert!(plan.format == Format::BlockSell && bytes < 8.4, "{plan}: {bytes}");
}

#[test]
fn a_few_full_rows_share_threads_and_a_huge_one_is_cut_up() {
    let (few, _) = plan(&pattern((100, ROWS), |row| scattered(row, 100, ROWS)));
    assert!(few.to_string().contains("with 32 of a warp's threads"), "{few}");
    let arrow = |row| if row == 0 { (0..ROWS).collect() } else { scattered(row, 3, ROWS) };
    let (skewed, bytes) = plan(&pattern((ROWS, ROWS), arrow));
    assert!(skewed.to_string().contains("cut into 12 even pieces") && bytes < 11.0, "{skewed}");
}

#[test]
fn a_format_by_columns_is_refused() {
    let options = PlanOptions { format: Format::Csc, ..PlanOptions::default() };
    let refused = GpuMatrix::<f64>::new(&device(), &pattern((1, 1), |_| vec![0]), &options);
    assert!(refused.err().unwrap().to_string().contains("csc does not run on a GPU"));
}
