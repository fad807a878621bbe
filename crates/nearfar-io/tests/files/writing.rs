//! Output files: their bytes, exact round trips, and what is left after a failure.

use std::fs;
use std::io::{self, ErrorKind};

use nearfar_core::random::mix;
use nearfar_core::{Complex32, Complex64, Scalar};
use nearfar_io::{Cause, Dense, check_matrix_path, check_vectors_path, write_atomically};
use nearfar_io::{DenseRef, write_borrowed_vectors, write_table};
use nearfar_io::{read_matrix, read_vectors, write_matrix, write_vectors};
use nearfar_sparse::{Csr, Layout};
use tempfile::tempdir;

use crate::support::{PETSC_MATRIX, assert_refused, market, petsc};

/// Values of every size that the type has, after some that are hard to print.
fn values<T: Scalar>(count: usize) -> Vec<T> {
    let hard =
        [0.0, -0.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 5e-324, f64::MAX, 7.038531e-26];
    let random = |index: usize| match T::MAX_EXPONENT {
        ..200 => f32::from_bits(mix(index as u64) as u32).into(),
        _ => f64::from_bits(mix(index as u64)),
    };
    let part = |index: usize| hard.get(index).copied().unwrap_or_else(|| random(index));
    (0..count).map(|at| T::from_complex(Complex64::new(part(at), part(at ^ 1)))).collect()
}

#[track_caller]
fn assert_same_bits<T: Scalar>(found: &[T], expected: &[T], name: &str) {
    let bits = |value: &T| {
        let Complex64 { re, im } = value.to_complex();
        [re, im].map(|part| (!part.is_nan()).then_some(part.to_bits()))
    };
    assert!(found.iter().map(bits).eq(expected.iter().map(bits)), "{name} in {}", T::NAME);
}

fn assert_round_trips<T: Scalar>() {
    const COUNT: usize = 70_000;
    let folder = tempdir().unwrap();
    let (rows, columns): (Vec<_>, Vec<_>) = (0..COUNT).map(|at| (at / 7 * 2, at % 7 * 3)).unzip();
    let matrix = Csr::from_triplets((COUNT, 20), &rows, &columns, &values::<T>(COUNT)).unwrap();
    for name in ["a.mtx", "A.MTX.GZ", "a.npz", "a.petsc", "a.bin.gz"] {
        write_matrix(folder.path().join(name), &matrix).unwrap();
        let copy = read_matrix::<T>(folder.path().join(name)).unwrap();
        let (copy, matrix) = (copy.view(), matrix.view());
        assert!(copy.shape() == matrix.shape() && copy.offsets() == matrix.offsets(), "{name}");
        assert!(copy.columns() == matrix.columns(), "{name}");
        assert_same_bits(copy.values(), matrix.values(), name);
    }
    for (rows, cols) in [(9, 1), (COUNT / 2, 2)] {
        let vectors = Dense { rows, cols, values: values::<T>(rows * cols) };
        for name in ["x.mtx", "x.npy", "x.txt.gz", "x.csv", "x.tsv", "x.petsc"] {
            write_vectors(folder.path().join(name), &vectors).unwrap();
            let copy = read_vectors::<T>(folder.path().join(name)).unwrap();
            assert_eq!((copy.rows, copy.cols), (rows, cols), "{name}");
            assert_same_bits(&copy.values, &vectors.values, name);
        }
    }
}

#[test]
fn values_read_back_exactly_from_every_format() {
    assert_round_trips::<f32>();
    assert_round_trips::<f64>();
    assert_round_trips::<Complex32>();
    assert_round_trips::<Complex64>();
}

#[test]
fn vectors_are_written_from_rows_as_from_columns() {
    let folder = tempdir().unwrap();
    let values = &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0];
    let expected = Dense { rows: 3, cols: 2, values: vec![1.0, 3.0, 5.0, 2.0, 4.0, 6.0] };
    for name in ["x.mtx", "x.npy", "x.npy.gz", "x.csv", "x.petsc"] {
        let by_rows = DenseRef { rows: 3, cols: 2, layout: Layout::RowMajor, values };
        write_borrowed_vectors(folder.path().join(name), by_rows).unwrap();
        assert_eq!(read_vectors::<f64>(folder.path().join(name)).unwrap(), expected, "{name}");
    }
}

#[test]
fn the_names_of_a_table_stay_text() {
    let folder = tempdir().unwrap();
    let (path, names) = (folder.path().join("u.csv"), ["=a", "b, \"c\""].map(String::from));
    write_table(&path, &names, &Dense { rows: 1, cols: 2, values: vec![1.0, 2.0] }).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "'=a,\"b, \"\"c\"\"\"\n1.0,2.0\n");
}

#[test]
fn a_large_file_is_created_and_replaced_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out");
    for len in [3 << 20, 2 << 20, 5] {
        let bytes = vec![(len >> 20) as u8; len];
        write_atomically(&path, |writer| writer.write_all(&bytes)).unwrap();
        assert!(fs::read(&path).unwrap() == bytes);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_empty_matrix_reads_back() {
    let folder = tempdir().unwrap();
    let empty = Csr::<f64>::from_triplets((0, 3), &[0; 0], &[0; 0], &[]).unwrap();
    for name in ["a.mtx.gz", "a.npz", "a.petsc"] {
        write_matrix(folder.path().join(name), &empty).unwrap();
        assert_eq!(read_matrix::<f64>(folder.path().join(name)).unwrap(), empty);
    }
}

#[test]
fn the_bytes_are_those_of_the_format() {
    let folder = tempdir().unwrap();
    let matrix = Csr::from_triplets((2, 3), &[0, 1], &[2, 0], &[0.1, -2.0]).unwrap();
    let text = market("coordinate real general\n2 3 2\n1 3 0.1\n2 1 -2.0\n");
    let binary = petsc(&[PETSC_MATRIX, 2, 3, 2, 1, 1, 2, 0], &[0.1, -2.0]);
    for (name, bytes) in [("a.mtx", text.into_bytes()), ("a.petsc", binary)] {
        write_matrix(folder.path().join(name), &matrix).unwrap();
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
    }
    let (path, values) = (folder.path().join("x.csv"), vec![1.0, 2.0, 3.0, 4.5]);
    write_vectors(&path, &Dense { rows: 2, cols: 2, values }).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "1.0,3.0\n2.0,4.5\n");
}

#[test]
fn a_bad_output_path_is_refused_early_and_leaves_nothing() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    check_matrix_path(path("a.npz")).unwrap();
    check_vectors_path(path("x.npy")).unwrap();
    assert_refused(check_matrix_path(path("a.npy")), None, "must end in one of .mtx");
    assert_refused(check_matrix_path(path("a.npz.gz")), None, "drop the .gz");
    assert_refused(check_vectors_path(path("x")), None, ".csv");
    let short = Dense { rows: 2, cols: 2, values: vec![1.0] };
    assert_refused(write_vectors(path("x.mtx"), &short), None, "1 values");
    for (name, kind) in [("absent/x.mtx", ErrorKind::NotFound), ("x.mtx/", ErrorKind::IsADirectory)]
    {
        let cause = check_vectors_path(path(name)).unwrap_err().cause;
        assert!(matches!(&cause, Cause::Os(error) if error.kind() == kind), "{cause}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out");
    fs::write(&path, "old").unwrap();
    let outcome = write_atomically(&path, |writer| {
        writer.write_all(&[b'x'; 100_000])?;
        Err(io::Error::from(ErrorKind::StorageFull))
    });
    assert!(matches!(outcome.unwrap_err().cause, Cause::Os(_)));
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [link, target, ordinary] =
        ["link", "target", "ordinary"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("target", &link).unwrap();
    fs::write(&ordinary, "").unwrap();
    write_atomically(&link, |writer| writer.write_all(b"first")).unwrap();
    assert_eq!(mode(&target), mode(&ordinary));
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    write_atomically(&link, |writer| writer.write_all(b"second")).unwrap();
    assert_eq!((mode(&target), link.is_symlink()), (0o600, true));
    assert_eq!(fs::read_to_string(&target).unwrap(), "second");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_written_directly_as_matrix_market() {
    use std::os::fd::AsRawFd;

    let (reader, writer) = io::pipe().unwrap();
    write_vectors(format!("/dev/fd/{}", writer.as_raw_fd()), &vec![0.5].into()).unwrap();
    drop(writer);
    assert_eq!(io::read_to_string(reader).unwrap(), market("array real general\n1 1\n0.5\n"));
}
