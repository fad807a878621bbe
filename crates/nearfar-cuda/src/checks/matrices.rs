//! Matrices that between them reach every path of the product kernels.

use nearfar_core::{Result, Scalar, Threads, random};
use nearfar_sparse::Csr;

/// Named matrices. The largest have about `large` rows.
pub(super) fn awkward<T: Scalar>(large: usize) -> Result<Vec<(String, Csr<T>)>> {
    let mut all = Vec::new();
    let mut add =
        |name: &str, shape: (usize, usize), columns: &(dyn Fn(usize) -> Vec<usize> + Sync)| {
            let name = format!("{name} {} × {}", shape.0, shape.1);
            from_columns(shape, columns).map(|a| all.push((name, a)))
        };
    let scattered = |row: usize, count: usize, cols: usize| -> Vec<usize> {
        (0..count).map(|k| random::mix((row * 4099 + k) as u64) as usize % cols.max(1)).collect()
    };
    let band = |row: usize, offsets: &[isize]| -> Vec<usize> {
        offsets.iter().filter_map(|&offset| row.checked_add_signed(offset)).collect()
    };

    for shape @ (_, cols) in
        [(0, 0), (0, 6), (6, 0), (1, 1), (31, 31), (33, 33), (33, 300), (258, 30)]
    {
        add("ragged", shape, &|row| scattered(row, (row + 1) % 7, cols))?;
        add("band", shape, &|row| band(row, &[-2, 0, 1]))?;
    }
    add("zero", (36, 36), &|_| Vec::new())?;
    add("symmetric band", (large, large), &|row| band(row, &[-300, -1, 0, 1, 300]))?;
    add("band with strays", (1026, 1026), &|row| {
        [band(row, &[-1, 0, 1, 40]), scattered(row, usize::from(row % 9 == 0), 1026)].concat()
    })?;
    add("ragged", (large, large), &|row| scattered(row, row % 4, large))?;
    for mean in [6, 12, 24, 70] {
        add("full", (42, 600), &|row| scattered(row, mean - row % 3, 600))?;
    }
    add("one huge row", (96, 30_000), &|row| {
        scattered(row, if row == 33 { 40_000 } else { 2 }, 30_000)
    })?;
    add("skewed", (1200, 1200), &|row| {
        scattered(row, if row % 23 == 5 { 99 + row / 9 } else { row % 2 }, 1200)
    })?;
    // Some slices span more columns than 16 bits hold, even in blocks.
    add("wide", (198, 210_000), &|row| match row {
        ..96 => scattered(row, 3, 210_000),
        _ => band(row, &[200_000, 200_007]),
    })?;
    for side in [2, 3] {
        let rows = large.min(100_000) / 6 * 6;
        let columns = |row: usize| -> Vec<usize> {
            let blocks = scattered(row / side, 1 + row / side % 3, rows / side);
            let all = blocks.into_iter().flat_map(|block| block * side..(block + 1) * side);
            all.filter(|column| !(row + column).is_multiple_of(17)).collect()
        };
        add("blocks", (rows, rows), &columns)?;
    }
    Ok(all)
}

/// Columns outside the shape are dropped. Values are symmetric, so a symmetric pattern gives a
/// symmetric matrix.
fn from_columns<T: Scalar>(
    shape: (usize, usize),
    columns: &(dyn Fn(usize) -> Vec<usize> + Sync),
) -> Result<Csr<T>> {
    let inside = |row| columns(row).into_iter().filter(|&column| column < shape.1);
    Csr::from_rows(
        shape,
        Threads::default(),
        |row| inside(row).count(),
        |row, columns, values| {
            for (index, column) in inside(row).enumerate() {
                let value = random::uniform(row.min(column) as u64, row.max(column));
                (columns[index], values[index]) = (column as u32, T::from_real(value));
            }
        },
    )
}
