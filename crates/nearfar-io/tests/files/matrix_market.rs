//! Matrix Market files: clean, as people save them, and broken.

use std::cell::RefCell;
use std::fmt::Write;
use std::ops::ControlFlow;

use nearfar_core::random::mix;
use nearfar_core::{Complex32, Complex64, Threads};
use nearfar_io::{AnyCsr, Cause, ReadOptions, read_matrix, read_system};

use crate::support::{assert_refused, file, gzip, market, rows, rows_of, system};

pub const CLEAN: &str =
    "%%MatrixMarket matrix coordinate real general\n% note\n2 3 3\n1 1 1.5e2\n2 1 -0.25\n2 3 7\n";

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let utf16 = "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16()).flat_map(u16::to_le_bytes);
    let texts = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\n  "),
        CLEAN.replace('\n', ",,\n,,\n").replace(' ', ","),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "; "),
        CLEAN.replace("1.5e2", "+0.15D+03"),
        CLEAN.replace("2 1 -0.25", "2.0e+00 1.0e+00 -.25 % a remark\n# another"),
        CLEAN.to_uppercase(),
        CLEAN.trim_end().to_owned(),
        format!("\u{feff}{CLEAN}\x1a"),
        format!("Stiffness matrix, run 3\n\n{CLEAN}"),
    ];
    let latin1 = [CLEAN.as_bytes(), b"% caf\xe9\n"].concat();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16.collect(), latin1]) {
        for bytes in [gzip(&bytes), bytes] {
            assert_eq!(rows::<f64>(bytes), [[150.0, 0.0, 0.0], [-0.25, 0.0, 7.0]]);
        }
    }
}

#[test]
fn one_triangle_under_general_is_read_as_written() {
    let text = market("coordinate real general\n2 2 3\n1 1 2\n2 1 -1\n2 2 2\n");
    assert_eq!(rows::<f64>(text), [[2.0, 0.0], [-1.0, 2.0]]);
}

#[test]
fn the_diagonal_is_not_mirrored() {
    for off_diagonal in ["2 1 1", "1 2 1"] {
        let text = format!("coordinate real symmetric\n2 2 3\n1 1 4\n{off_diagonal}\n2 2 3\n");
        assert_eq!(rows::<f64>(market(&text)), [[4.0, 1.0], [1.0, 3.0]]);
    }
}

#[test]
fn each_symmetry_mirrors_in_its_own_way() {
    let z = Complex64::new(1.0, 2.0);
    for (symmetry, mirrored) in [("symmetric", z), ("hermitian", z.conj()), ("skew-symmetric", -z)]
    {
        let dense = if symmetry == "skew-symmetric" { "1 2" } else { "0 0\n1 2\n0 0" };
        let coordinate = format!("coordinate complex {symmetry}\n2 2 1\n2 1 1 2\n");
        for text in [coordinate, format!("array complex {symmetry}\n2 2\n{dense}\n")] {
            let zero = Complex64::ZERO;
            assert_eq!(rows::<Complex64>(market(&text)), [[zero, mirrored], [z, zero]], "{text}");
        }
    }
}

#[test]
fn triangles_may_mix_but_not_overlap() {
    let mixed = market("coordinate pattern symmetric\n3 3 2\n2 1\n2 3\n");
    assert_eq!(rows::<f32>(mixed), [[0.0, 1.0, 0.0], [1.0, 0.0, 1.0], [0.0, 1.0, 0.0]]);
    let both = market("coordinate real symmetric\n2 2 3\n1 1 4\n2 1 1\n1 2 1\n");
    assert_refused(system(both), None, "both (2, 1) and (1, 2)");
}

#[test]
fn nan_infinity_and_zeros_are_kept() {
    let text = market("coordinate real general\n1 4 4\n1 1 NaN\n1 2 inf\n1 3 -Infinity\n1 4 0\n");
    let matrix = read_matrix::<f32>(file(text)).unwrap();
    assert_eq!(format!("{:?}", matrix.view().values()), "[NaN, inf, -inf, 0.0]");
}

#[test]
fn a_type_that_would_lose_values_is_refused() {
    let complex = file(market("coordinate complex general\n1 1 1\n1 1 1 2\n"));
    assert_refused(read_matrix::<f64>(&complex), None, "the values are complex");
    assert_eq!(
        read_matrix::<Complex32>(&complex).unwrap().view().values(),
        [Complex32::new(1.0, 2.0)]
    );
    let large = file(market("coordinate real general\n3 2 2\n1 1 1\n3 2 1e39\n"));
    assert_refused(read_matrix::<f32>(&large), None, "1e39 in row 2, column 1");
}

#[test]
fn indices_of_every_length_are_exact() {
    for column in
        (0..10).flat_map(|power| [10_usize.pow(power), 2_147_483_647 / 10_usize.pow(power)])
    {
        let text = format!("coordinate real general\n1 2147483647 1\n1 {column} 5.00000000\n");
        let matrix = read_matrix::<f64>(file(market(&text))).unwrap();
        assert_eq!(matrix.view().get(0, column - 1), Some(5.0));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    let cases = [
        ("2 2 3\n1 1 1\n2 2 1\n", 4, "declares 3 entries, but the file ends after 2"),
        ("2 2 3\n1 1 1\n2 2", 4, "after 1 whole entries of the 3 declared"),
        ("2 2 1\n1 1 1\n\n2 2 1\n2 1 1\n", 5, "declares 1 entries, but there are 3"),
        ("2 2 1000000000000\n1 1 1\n", 3, "declares 1000000000000 entries"),
        ("1 4294967298 1\n1 4294967298 1\n", 2, "the limit is 2147483647"),
        ("2 2 1\n1 4294967297 1.000000\n", 3, "the column is \"4294967297\""),
        ("2 2 1\n0 1 1.000000\n", 3, "counts from 1"),
        ("2 2 1\n1 1.50000000\n", 3, "3 fields, but \"1 1.50000000\" has 2"),
        ("2 2 1\n1 1 1 2\n", 3, "3 fields, but \"1 1 1 2\" has 4"),
        ("2 2 1\n1 1 1,5\n", 3, "decimal point"),
        ("2 2 1\n1 1 1.5x\n", 3, "\"1.5x\" is not a number"),
        ("2 2 1\n1 1 \u{2212}1\n", 3, "not ASCII"),
        ("2 2 1\n1 1 1.0000e999\n", 3, "too large for double precision"),
        ("2 2\n", 2, "rows, columns and entries"),
    ];
    for (body, line, words) in cases {
        assert_refused(
            system(market(&format!("coordinate real general\n{body}"))),
            Some(line),
            words,
        );
    }
    assert_refused(system(market("coordinate real symmetric\n2 3 0\n")), Some(2), "must be square");
    let skew = market("coordinate real skew-symmetric\n2 2 1\n2 2 1\n");
    assert_refused(system(skew), None, "(2, 2) is not 0");
    assert_refused(system("2 2 1\n1 1 1\n"), Some(1), "no banner");
    assert_refused(system(""), None, "empty");
    assert_refused(system([&[b'a'; 257][..], b"ustar"].concat()), None, "tar archive");
}

#[test]
fn a_missing_file_is_an_error_of_the_system() {
    let folder = tempfile::tempdir().unwrap();
    for path in [&folder.path().join("absent.mtx"), folder.path()] {
        let error = read_matrix::<f64>(path).unwrap_err();
        assert!(matches!(&error.cause, Cause::Os(cause) if cause.raw_os_error().is_some()));
        assert_eq!(error.path, path);
    }
}

const ENTRIES: u64 = 400_000;
const SIZE: usize = 300;

/// A file of several rounds of blocks, with repeats and blank lines, and its matrix.
fn long_file() -> (String, Vec<Vec<f64>>) {
    let mut text = market(&format!("coordinate real general\r\n{SIZE} {SIZE} {ENTRIES}\r\n"));
    let mut dense = vec![vec![0.0; SIZE]; SIZE];
    for entry in 0..ENTRIES {
        let [i, j, bits] = [0, 1, 2].map(|part| mix(3 * entry + part) as usize);
        let (i, j, value) = (i % SIZE, j % SIZE, bits as f64 / 7e18);
        dense[i][j] += value;
        write!(text, "{} {} {value}\r\n\r\n", i + 1, j + 1).unwrap();
    }
    (text, dense)
}

#[test]
fn a_long_file_gives_the_same_bits_and_lines_on_any_threads() {
    let (text, dense) = long_file();
    let (good, bad) = (file(&text), file(format!("{text}1 1 x\r\n")));
    for count in [1, 3] {
        let options = ReadOptions { threads: Threads::new(count).unwrap(), progress: None };
        let AnyCsr::Real(matrix) = read_system(&good, &options).unwrap().matrix else { panic!() };
        assert!(rows_of(&matrix) == dense);
        assert_refused(read_system(&bad, &options), Some(2 * ENTRIES + 3), "not a number");
    }
}

#[test]
fn progress_rises_to_the_size_and_can_cancel() {
    let text = long_file().0;
    let (path, size, seen) = (file(&text), text.len() as u64, RefCell::new(Vec::new()));
    let read_until = |stop: u64| {
        let progress = |done, total| {
            assert_eq!(total, size);
            seen.borrow_mut().push(done);
            if done > stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        read_system(&path, &ReadOptions { threads: Threads::ONE, progress: Some(&progress) })
    };
    read_until(size).unwrap();
    let all = seen.take();
    assert!(all.is_sorted() && all.len() > 3 && all.last() == Some(&size), "{all:?}");
    assert!(matches!(read_until(1).unwrap_err().cause, Cause::Cancelled));
    assert!(seen.take().last() < Some(&size));
}

#[cfg(unix)]
#[test]
fn a_pipe_reads_as_a_file_does() {
    use std::os::fd::AsRawFd;

    let (text, dense) = long_file();
    let (reader, mut writer) = std::io::pipe().unwrap();
    std::thread::spawn(move || std::io::Write::write_all(&mut writer, text.as_bytes()));
    let matrix = read_matrix::<f64>(format!("/dev/fd/{}", reader.as_raw_fd())).unwrap();
    assert!(rows_of(&matrix) == dense);
}
