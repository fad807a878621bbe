//! Seeded damage to a sample of each format. `NEARFAR_MUTATIONS` sets the rounds for a longer run.

use nearfar_core::random::mix;
use nearfar_core::{Complex64, Threads};
use nearfar_io::{Cause, ReadOptions, read_any_vectors, read_system};
use nearfar_sparse::CsrRef;

use crate::binary_formats::{npz_files, petsc_system};
use crate::harwell_boeing::{ELEMENTAL, FULL, SPARSE_RHS};
use crate::matrix_market::CLEAN;
use crate::support::{PETSC_VECTOR, file, gzip, market, npy, petsc};

const PIECES: [&[u8]; 16] = [
    b"0",
    b"9",
    b"-1",
    b"\n",
    b"\r",
    b" ",
    b",",
    b"(",
    b"%",
    b"e",
    b"j",
    b"4294967297",
    b"18446744073709551615",
    b"\0\0\0\0",
    b"\xff\xff\xff\xff",
    b"\x7f\xff\xff\xff",
];

pub fn mutate(sample: &[u8], mut state: u64) -> Vec<u8> {
    let mut below = |limit: usize| {
        state = mix(state);
        state as usize % limit
    };
    let mut bytes = sample.to_vec();
    for _ in 0..=below(3) {
        let (at, piece) = (below(bytes.len() + 1), PIECES[below(PIECES.len())]);
        let up_to = |len: usize| at..bytes.len().min(at + len);
        match below(10) {
            0 => bytes.truncate(at),
            1..3 => drop(bytes.drain(up_to(below(9)))),
            3..5 => drop(bytes.splice(at..at, piece.iter().copied())),
            5..8 => drop(bytes.splice(up_to(piece.len()), piece.iter().copied())),
            _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << below(8)),
        }
    }
    bytes
}

/// Rebuilds an archive with one member damaged, since a checksum would hide it from the parser.
fn mutate_member(archive: &[u8], seed: u64) -> Vec<u8> {
    use std::io::{Cursor, Read, Write};

    let mut old = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let damaged = mix(seed) as usize % old.len();
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for index in 0..old.len() {
        let (mut member, mut bytes) = (old.by_index(index).unwrap(), Vec::new());
        member.read_to_end(&mut bytes).unwrap();
        new.start_file(str::from_utf8(member.name_raw()).unwrap(), stored).unwrap();
        new.write_all(&if index == damaged { mutate(&bytes, !seed) } else { bytes }).unwrap();
    }
    new.finish().unwrap().into_inner()
}

/// Returns whether the file was taken as a matrix.
fn assert_valid_or_refused(bytes: &[u8]) -> bool {
    let (path, options) = (file(bytes), ReadOptions { threads: Threads::ONE, progress: None });
    let matrix = read_system(&path, &options).map(|system| {
        let matrix = system.matrix.into_scalar::<Complex64>().unwrap();
        let (a, one) = (matrix.view(), Threads::ONE);
        assert!(
            CsrRef::try_new(a.shape(), a.offsets(), a.columns(), a.values(), one)
                .unwrap()
                .is_some()
        );
    });
    let vectors = read_any_vectors(&path, &options).map(drop);
    for error in [&matrix, &vectors].into_iter().filter_map(|outcome| outcome.as_ref().err()) {
        assert!(matches!(error.cause, Cause::Content(_) | Cause::TooLarge(_)), "{error:?}");
        assert!(error.cause.to_string().len() < 700, "{error}");
    }
    matrix.is_ok()
}

#[test]
fn damaged_files_give_a_valid_result_or_an_error() {
    let rounds = std::env::var("NEARFAR_MUTATIONS").map_or(300, |text| text.parse().unwrap());
    let texts = [
        CLEAN,
        FULL,
        SPARSE_RHS,
        ELEMENTAL,
        &market("coordinate complex hermitian\n3 3 3\n1 1 1 0\n2 1 2 1\n2 3 4 -1\n"),
        &market("array integer skew-symmetric\n3 3\n1\n2\n3\n"),
        "title\na,b\n1.5,(1+2j)\n\"3\",4e1 # note\n",
    ];
    let mut samples = texts.map(|text| text.as_bytes().to_vec()).to_vec();
    samples.extend([gzip(CLEAN), petsc_system(), petsc(&[PETSC_VECTOR, 1], &[1.0]).repeat(2)]);
    samples.push(npy("<c8", "False", "2, 2", &[1; 32]));
    samples.extend(npz_files());
    let mut taken = 0;
    for (index, sample) in (0..).zip(&samples) {
        for seed in (0..rounds).map(|round: u64| round << 8 | index) {
            let inside = sample.starts_with(b"PK") && seed >> 8 & 3 > 0;
            let bytes = if inside { mutate_member(sample, seed) } else { mutate(sample, seed) };
            let outcome = std::panic::catch_unwind(|| assert_valid_or_refused(&bytes));
            taken += u64::from(outcome.unwrap_or_else(|_| panic!("{}", bytes.escape_ascii())));
        }
    }
    assert!(0 < taken && taken < rounds * samples.len() as u64 / 2, "{taken} were taken");
}
