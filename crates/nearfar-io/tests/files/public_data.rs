//! Files that other people wrote, against figures from SciPy and from the formats' specifications.
//!
//! The files are not part of the project. They are looked for in `$NEARFAR_SHARED_DATA`, and else
//! in `../shared/data` beside the repository.

use std::io::Write;
use std::path::{Path, PathBuf};

use nearfar_core::Complex64;
use nearfar_io::{Cause, ReadOptions, read_system};

fn norm(values: &[Complex64]) -> f64 {
    values.iter().map(Complex64::norm_sqr).sum::<f64>().sqrt()
}

pub fn assert_close(name: &str, found: f64, expected: &str) {
    let expected: f64 = expected.parse().unwrap();
    assert!(
        (found - expected).abs() <= 1e-10 * expected.abs(),
        "{name}: {found} is not {expected}"
    );
}

/// Words that the message must have, for the start of each reason in the table.
const REFUSALS: [(&str, &str); 13] = [
    ("no %%MatrixMarket banner", "no banner"),
    ("unknown field", "unknown field"),
    ("unknown format", "unknown format"),
    ("unknown symmetry", "unknown symmetry"),
    ("a value is not a number", "is not a number"),
    ("negative size", "found \"-3 3 3\""),
    ("index out of range", "from 1"),
    ("3 entries declared, 4 present", "declares 3 entries, but there are 4"),
    ("no size line", "the matrix's size"),
    ("incomplete banner", "banner is incomplete"),
    ("file ends inside an entry", "2 whole entries of the 12 declared"),
    ("object \"vector\"", "object is \"vector\""),
    ("entry with too many fields", "calls for 3 fields"),
];

fn check_row(folder: &Path, row: &[&str]) {
    let name = row[0];
    let outcome = read_system(folder.join(name), &ReadOptions::default());
    if let Some(reason) = row[1].strip_prefix("reject: ") {
        let error = outcome.expect_err(name);
        let (_, words) =
            REFUSALS.iter().find(|(start, _)| reason.starts_with(start)).expect(reason);
        assert!(matches!(&error.cause, Cause::Content(text) if text.contains(words)), "{error}");
        assert!(error.line.is_some(), "{error}");
        return;
    }
    let system = outcome.unwrap();
    let matrix = system.matrix.into_scalar::<Complex64>().unwrap();
    let matrix = matrix.view();
    let zeros = matrix.values().iter().filter(|&&value| value == Complex64::ZERO).count();
    let counts = [matrix.rows(), matrix.cols(), matrix.nnz(), zeros].map(|count| count.to_string());
    assert_eq!(counts, [row[1], row[2], row[3], row[8]], "{name}");
    assert_eq!([system.field.name(), system.symmetry.name()], row[4..6], "{name}");
    assert_close(name, norm(matrix.values()), row[6]);
    let x: Vec<_> =
        (0..matrix.cols()).map(|j| Complex64::from(1.0 + (j % 7) as f64 / 7.0)).collect();
    assert_close(name, norm(&matrix.multiply(&x).unwrap()), row[7]);

    let rhs_norm =
        row[11].split_once("2-norm ").and_then(|(_, rest)| rest.split([',', ';']).next());
    assert_eq!(system.rhs.is_some(), rhs_norm.is_some(), "{name}");
    if let (Some(rhs), Some(expected)) = (system.rhs, rhs_norm) {
        assert_eq!(rhs.shape(), (matrix.rows(), 1), "{name}");
        assert_close(name, norm(&rhs.into_scalar().unwrap().values), expected);
    }
}

/// Calls `check` with the folder of public data and each row of one of its tables.
pub fn for_each_row(table: &str, check: fn(&Path, &[&str])) {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let folder = std::env::var_os("NEARFAR_SHARED_DATA").map_or_else(beside, PathBuf::from);
    if !folder.is_dir() {
        // The test harness would hide what `eprintln!` prints.
        let notice = format!("notice: {} is absent, so no public file was read", folder.display());
        return std::io::stderr().write_all((notice + "\n").as_bytes()).unwrap();
    }
    let table = std::fs::read_to_string(folder.join(table)).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows.iter().for_each(|row| check(&folder, row));
}

#[test]
fn every_public_file_gives_its_listed_figures_or_refusal() {
    for_each_row("expected.tsv", check_row);
}
