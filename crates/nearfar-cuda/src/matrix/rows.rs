//! Compressed rows, each shared by a group of threads.

use nearfar_core::{Result, Scalar};

use super::Builder;
use crate::abi::{BLOCK, WARP, header};
use crate::backend::Array;

/// Stores rows whose entries number under 2³², and returns the threads that share each.
pub(super) fn store<T: Scalar>(
    offsets: &[usize],
    columns: &[u32],
    values: &[T],
    builder: &mut Builder<'_>,
) -> Result<usize> {
    // About two entries a thread keep two loads in flight, and few threads idle.
    let mean = values.len() / (offsets.len() - 1).max(1);
    let lanes = mean.div_ceil(2).next_power_of_two().min(WARP as usize);
    builder.layers.kernel = &builder.kernels.rows;
    builder.set(header::LANE_BITS, lanes.ilog2() as usize);
    builder.cut_tiles(BLOCK as usize / lanes);
    builder
        .upload(Array::Index, &offsets.iter().map(|&offset| offset as u32).collect::<Vec<_>>())?;
    builder.upload(Array::RowColumns, columns)?;
    builder.upload(Array::Values, values)?;
    Ok(lanes)
}
