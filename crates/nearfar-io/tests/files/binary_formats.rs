//! NumPy's, SciPy's and PETSc's files, built here byte by byte.

use nearfar_core::Complex64;
use nearfar_io::{AnyDense, Dense, ReadOptions, read_array, read_stored_vectors};
use nearfar_sparse::Layout;

use crate::support::{PETSC_MATRIX, PETSC_VECTOR, npy, npz, petsc};
use crate::support::{assert_refused, file, gzip, rows, system, vectors};

const MATRIX: [[f64; 4]; 2] = [[1.0, 2.0, 0.0, 0.0], [0.0, 3.0, 0.0, -4.0]];
const SHAPE: (&str, &str, &[i32]) = ("shape", "2,", &[2, 4]);
const DATA: (&str, &str, &[i32]) = ("data", "4,", &[1, 2, 3, -4]);

fn csr(offsets: &[i32], columns: &[i32]) -> Vec<u8> {
    npz("csr", &[SHAPE, DATA, ("indptr", "3,", offsets), ("indices", "4,", columns)])
}

pub fn npz_files() -> [Vec<u8>; 6] {
    let blocks = ("data", "3, 1, 2", &[1, 2, 0, 3, 0, -4][..]);
    let diagonals = ("data", "3, 4", &[1, 3, 9, 9, 9, 2, 0, 9, 9, 9, 0, -4][..]);
    [
        csr(&[0, 2, 4], &[0, 1, 1, 3]),
        npz(
            "csc",
            &[SHAPE, DATA, ("indptr", "5,", &[0, 1, 3, 3, 4]), ("indices", "4,", &[0, 0, 1, 1])],
        ),
        npz("coo", &[SHAPE, DATA, ("row", "4,", &[0, 0, 1, 1]), ("col", "4,", &[0, 1, 1, 3])]),
        npz("coo", &[SHAPE, DATA, ("coords", "2, 4", &[0, 0, 1, 1, 0, 1, 1, 3])]),
        npz("bsr", &[SHAPE, blocks, ("indptr", "3,", &[0, 1, 3]), ("indices", "3,", &[0, 0, 1])]),
        npz("dia", &[SHAPE, diagonals, ("offsets", "3,", &[0, 1, 2])]),
    ]
}

fn petsc_matrix(values: &[f64]) -> Vec<u8> {
    petsc(&[PETSC_MATRIX, 2, 4, 4, 2, 2, 0, 1, 1, 3], values)
}

pub fn petsc_system() -> Vec<u8> {
    [petsc_matrix(&[1.0, 2.0, 3.0, -4.0]), petsc(&[PETSC_VECTOR, 2], &[5.0, 6.0])].concat()
}

#[test]
fn every_layout_of_scipy_gives_the_same_matrix() {
    for bytes in npz_files() {
        assert_eq!(rows::<f64>(bytes), MATRIX);
    }
}

#[test]
fn a_bad_npz_file_is_refused_with_its_member() {
    let whole = csr(&[0, 2, 4], &[0, 1, 1, 3]);
    let lying = [SHAPE, ("data", "1000000000000,", &[1]), ("row", "1000000000000,", &[1])];
    let cases = [
        (csr(&[0, 2, 4], &[0, 1, 1, 4]), "indices.npy: number 3"),
        (csr(&[0, 2, 4], &[0, -1, 1, 3]), "indices.npy: number 1"),
        (csr(&[0, 5, 4], &[0, 1, 1, 3]), "indptr.npy must not fall"),
        (csr(&[0, 2, 4], &[0, 1, 1]), "4 numbers are declared, but only 3 follow"),
        (npz("csr", &[SHAPE, DATA]), "no indptr.npy"),
        (npz("lil", &[SHAPE, DATA]), "the format \"lil\""),
        (npz("coo", &lying), "1000000000000 are declared"),
        (whole[..whole.len() / 2].to_vec(), "cut off"),
    ];
    for (bytes, words) in cases {
        assert_refused(system(bytes), None, words);
    }
}

#[test]
fn npy_arrays_are_read_in_either_order_and_either_endianness() {
    let by_rows = npy(">i2", "False", "2, 2", &[0, 1, 0, 2, 1, 0, 255, 255]);
    let by_columns = [1.0_f32, 256.0, 2.0, -1.0].map(f32::to_le_bytes).concat();
    for bytes in [gzip(&by_rows), by_rows, npy("<f4", "True", "2, 2", &by_columns)] {
        let expected = Dense { rows: 2, cols: 2, values: vec![1.0, 256.0, 2.0, -1.0] };
        assert_eq!(vectors::<f64>(&bytes).unwrap(), expected);
        assert_eq!(rows::<f64>(bytes), [[1.0, 2.0], [256.0, -1.0]]);
    }
}

#[test]
fn a_long_npy_table_is_read_in_order_or_found_short() {
    let (rows, cols) = (400_001, 3);
    let values = Vec::from_iter((0..rows * cols).map(|at| at as f64));
    let data = Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes()));
    let bytes = npy("<f8", "False", &format!("{rows}, {cols}"), &data);
    let stored = read_stored_vectors(file(&bytes), &ReadOptions::default()).unwrap();
    assert_eq!((stored.shape(), stored.layout()), ((rows, cols), Layout::RowMajor));
    assert!(stored.into_values::<f64>().unwrap() == values);
    let by_columns = (0..cols).flat_map(|column| values[column..].iter().step_by(cols));
    assert!(vectors::<f64>(&bytes).unwrap().values.iter().eq(by_columns));
    assert_refused(vectors::<f64>(&bytes[..bytes.len() - 8]), None, "only 1200002 follow");
}

#[test]
fn an_array_comes_in_c_order() {
    let fortran = npy("|u1", "True", "2, 1, 3", &[0, 3, 1, 4, 2, 5]);
    for (bytes, shape) in [(&fortran[..], &[2, 1, 3][..]), (b"0 1 2\n3 4 5\n", &[2, 3])] {
        let array = read_array(file(bytes), &ReadOptions::default()).unwrap();
        assert_eq!((&array.shape[..], array.values), (shape, vec![0.0, 1.0, 2.0, 3.0, 4.0, 5.0]));
    }
}

#[test]
fn a_bad_npy_file_is_refused() {
    let cases = [
        (npy("|O", "False", "1,", &[0; 8]), "the NumPy type \"|O\""),
        (npy("<f8", "False", "1, 1, 1", &[0; 8]), "3 dimensions"),
        (npy("<f8", "False", "2000000000, 2000000000", &[0; 8]), "too short"),
        (b"\x93NUMPY\x02\x00\xff\xff\xff\xff".to_vec(), "header of 4294967295 bytes"),
    ];
    for (bytes, words) in cases {
        assert_refused(vectors::<f64>(bytes), None, words);
    }
}

#[test]
fn a_petsc_file_shows_its_value_type_by_its_length() {
    for bytes in [petsc_system(), gzip(petsc_system())] {
        assert_eq!(rows::<f64>(&bytes), MATRIX);
        assert_eq!(system(bytes).unwrap().rhs, Some(AnyDense::Real(vec![5.0, 6.0].into())));
    }
    let single = [1.0_f32, 2.0, 3.0, -4.0].map(f32::to_be_bytes).concat();
    assert_eq!(rows::<f64>([petsc_matrix(&[]), single].concat()), MATRIX);
    let complex = petsc_matrix(&[1.0, 9.0, 2.0, 0.0, 3.0, 0.0, -4.0, 0.0]);
    assert_eq!(rows::<Complex64>(complex)[0][0], Complex64::new(1.0, 9.0));
    assert_eq!(rows::<f64>(petsc(&[PETSC_MATRIX, 2, 4, -1], MATRIX.as_flattened())), MATRIX);
}

#[test]
fn a_bad_petsc_file_is_refused() {
    let cases = [
        (petsc_matrix(&[1.0, 2.0, 3.0]), "cut off"),
        (petsc_system()[..petsc_system().len() - 3].to_vec(), "a vector's values"),
        (petsc(&[PETSC_MATRIX, -2, 4, 4], &[]), "negative size"),
        (petsc(&[PETSC_MATRIX, 1, 1, 2, 1, 0, 0], &[1.0, 2.0]), "the row lengths cover"),
        (petsc(&[PETSC_MATRIX, 1, 1, i32::MAX, i32::MAX], &[]), "too short"),
    ];
    for (bytes, words) in cases {
        assert_refused(system(bytes), None, words);
    }
}
