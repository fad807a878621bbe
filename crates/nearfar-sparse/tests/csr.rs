//! Assembly and validation of compressed rows, against a map from positions to sums.

use std::collections::BTreeMap;

use nearfar_core::Threads;
use nearfar_core::random::{mix, uniform};
use nearfar_sparse::{Csr, CsrRef};
use proptest::collection::vec;
use proptest::prelude::*;

type Shape = (usize, usize);
type Entry = (u32, u32, f64);

fn entries_of(matrix: &Csr<f64>) -> Vec<Entry> {
    let row = |i| matrix.view().entries(i).map(move |(j, value)| (i as u32, j as u32, value));
    (0..matrix.shape().0).flat_map(row).collect()
}

/// Sums in the order given, so that a match to the last bit shows that assembly does too.
fn summed(entries: &[Entry]) -> Vec<Entry> {
    let mut sums = BTreeMap::new();
    for &(row, column, value) in entries {
        *sums.entry((row, column)).or_insert(0.0) += value;
    }
    sums.into_iter().map(|((row, column), sum)| (row, column, sum)).collect()
}

/// The entries in a stable order by `key`, and the offsets of the keys below `count`.
fn grouped(entries: &[Entry], count: usize, key: fn(&Entry) -> u32) -> (Vec<usize>, Vec<Entry>) {
    let mut sorted = entries.to_vec();
    sorted.sort_by_key(key);
    let start = |index| sorted.partition_point(|entry| (key(entry) as usize) < index);
    ((0..=count).map(start).collect(), sorted)
}

fn arrays(entries: &[Entry]) -> (Vec<u32>, Vec<u32>, Vec<f64>) {
    entries.iter().copied().collect()
}

fn assert_every_route_agrees(shape: Shape, entries: &[Entry], threads: Threads) {
    let (row_offsets, by_row) = grouped(entries, shape.0, |entry| entry.0);
    let (column_offsets, by_column) = grouped(entries, shape.1, |entry| entry.1);
    let (by_row, by_column) = (arrays(&by_row), arrays(&by_column));
    let mut built = vec![
        Csr::from_arrays(shape, &row_offsets, &by_row.1, &by_row.2),
        Csr::from_csc_arrays(shape, &column_offsets, &by_column.0, &by_column.2),
    ];
    for (rows, columns, values) in [arrays(entries), by_row, by_column] {
        built.push(Csr::from_triplets(shape, &rows, &columns, &values));
        built.push(Csr::from_triplet_parts(shape, rows, columns, values, threads));
    }
    let expected = summed(entries);
    for (route, matrix) in built.into_iter().map(Result::unwrap).enumerate() {
        assert!(matrix.shape() == shape && entries_of(&matrix) == expected, "route {route}");
    }
}

/// Few rows give repeats, and many give several buckets and empty rows.
fn matrices() -> impl Strategy<Value = (Shape, Vec<Entry>)> {
    (prop_oneof![1..6_u32, 1000..5000_u32], 1..9_u32).prop_flat_map(|(rows, cols)| {
        let entries = vec((0..rows, 0..cols, -1.0..1.0), 0..80);
        (Just((rows as usize, cols as usize)), entries)
    })
}

proptest! {
    #[test]
    fn entries_in_any_order_are_summed((shape, entries) in matrices()) {
        assert_every_route_agrees(shape, &entries, Threads::ONE);
    }

    #[test]
    fn an_entry_outside_the_matrix_is_refused(
        (shape, mut entries) in matrices(),
        (in_rows, sorted, beyond) in (any::<bool>(), any::<bool>(), prop_oneof![0..3_u32, Just(1 << 31)]),
    ) {
        let (rows, cols) = (shape.0 as u32, shape.1 as u32);
        let stray = if in_rows { (rows + beyond, 0, 1.0) } else { (0, cols + beyond, 1.0) };
        entries.insert(entries.len() / 2, stray);
        if sorted {
            entries.sort_by_key(|entry| entry.0);
        }
        let (rows, columns, values) = arrays(&entries);
        prop_assert!(Csr::from_triplets(shape, &rows, &columns, &values).is_err());
        prop_assert!(Csr::from_triplet_parts(shape, rows, columns, values, Threads::ONE).is_err());
    }

    #[test]
    fn arrays_are_taken_exactly_when_they_are_valid(
        inner_offsets in vec(0..6_usize, 0..4),
        (first, extra) in prop_oneof![8 => Just((0, 0)), 1 => (0..2_usize, 0..2_usize)],
        columns in vec(0..7_u32, 0..6),
    ) {
        let offsets = [&[first], &inner_offsets[..], &[columns.len() + extra]].concat();
        let (shape, values) = ((offsets.len() - 1, 6), vec![1.0; columns.len()]);
        let valid = (first, extra) == (0, 0) && offsets.is_sorted() && !columns.contains(&6);
        let rises = |span: &[usize]| columns[span[0]..span[1]].is_sorted_by(|a, b| a < b);
        let borrowed = CsrRef::try_new(shape, &offsets, &columns, &values, Threads::ONE);
        let expected = valid.then(|| offsets.windows(2).all(rises));
        prop_assert_eq!(borrowed.ok().map(|view| view.is_some()), expected);
        prop_assert_eq!(Csr::from_arrays(shape, &offsets, &columns, &values).is_ok(), valid);
    }
}

#[test]
fn many_batches_and_buckets_give_the_same_bits_on_any_threads() {
    // The second has more rows than the usual number of buckets can hold.
    for (rows, count, threads) in [(40_000, 150_000, 3), (17_000_000, 40_000, 2)] {
        let entry = |at: usize| {
            let bits = mix(at as u64);
            ((bits % rows) as u32, (bits >> 62) as u32, uniform(1, at))
        };
        let entries: Vec<_> = (0..count).map(entry).collect();
        assert_every_route_agrees((rows as usize, 4), &entries, Threads::new(threads).unwrap());
    }
}

#[test]
fn wide_and_negative_indices_are_never_wrapped() {
    for index in [-1, 1 << 32, (1 << 32) + 1, i64::MIN] {
        assert!(Csr::from_triplets((2, 2), &[0], &[index], &[1.0]).is_err());
        assert!(Csr::from_triplets((2, 2), &[index], &[0], &[1.0]).is_err());
    }
    assert!(Csr::from_triplets((1, 4_294_967_298), &[0], &[4_294_967_297_u64], &[1.0]).is_err());
}

/// A matrix of small whole numbers, so that sums are exact, in whole groups of columns.
fn whole_numbers(shape: Shape, group: usize, seed: u64) -> Csr<f64> {
    let random = |i: usize, j: usize| mix(seed ^ mix((1000 * i + j) as u64));
    let places = (0..shape.0).flat_map(|i| (0..shape.1).map(move |j| (i, j)));
    let (rows, columns): (Vec<_>, Vec<_>) =
        places.filter(|&(i, j)| random(i, j / group) % 4 == 0).unzip();
    let values: Vec<_> =
        rows.iter().zip(&columns).map(|(&i, &j)| (random(j, i) % 7) as f64 - 3.0).collect();
    Csr::from_triplets(shape, &rows, &columns, &values).unwrap()
}

/// Pᵀ A P, term by term.
fn triple_product(a: &Csr<f64>, p: &Csr<f64>) -> Vec<Entry> {
    let mut terms = Vec::new();
    for (k, l, middle) in entries_of(a) {
        for (i, left) in p.view().entries(k as usize) {
            terms.extend(
                p.view()
                    .entries(l as usize)
                    .map(|(j, right)| (i as u32, j as u32, left * middle * right)),
            );
        }
    }
    summed(&terms)
}

#[test]
fn triple_products_match_their_terms() {
    let threads = Threads::default();
    for (seed, group) in (0..28).map(|seed| (seed, seed as usize % 7 + 1)) {
        let (fine, coarse) = (3 + seed as usize, group * (1 + seed as usize % 13));
        let (a, p) =
            (whole_numbers((fine, fine), 1, seed), whole_numbers((fine, coarse), group, !seed));
        let transposed = p.view().transpose(threads).unwrap();
        let found = a.view().galerkin(p.view(), transposed.view(), group, threads).unwrap();
        assert_eq!(entries_of(&found), triple_product(&a, &p));

        // Targets far apart share their low bits. Every fifth unknown has none.
        let target = |i| if i % 5 == 4 { u32::MAX } else { (mix(seed + i) % 4 * 2048) as u32 };
        let targets: Vec<u32> = (0..fine as u64).map(target).collect();
        let (rows, columns): (Vec<u32>, Vec<u32>) =
            (0..).zip(&targets).filter(|pair| *pair.1 != u32::MAX).unzip();
        let p = Csr::from_triplets((fine, 7000), &rows, &columns, &vec![1.0; rows.len()]).unwrap();
        let members = p.view().transpose(threads).unwrap().view().map(|one| one as f32);
        let mut merged = a.view().merge(members.view(), &targets, threads).unwrap();
        assert_eq!(entries_of(&merged), triple_product(&a, &p));
        let squares = a.view().map(|value| value * value);
        squares.view().merge_into(members.view(), &targets, &mut merged, threads);
        assert_eq!(entries_of(&merged), triple_product(&squares, &p));
    }
}
