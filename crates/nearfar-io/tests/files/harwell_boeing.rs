//! Harwell-Boeing and Rutherford-Boeing files.

use nearfar_io::{AnyDense, Dense, FileFormat};

use crate::support::{assert_refused, rows, system};

/// [1.5 0; −2.5 300], with fields that touch, and a right-hand side with its exact solution.
pub const FULL: &str = "\
Title                                                                   KEY
             6             1             1             2             2
RUA                        2             2             3             0
(3I1)           (3I1)           (2D9.3)             (1P,2F6.1)
FNX                        1             0
134
122
0.150D+01-.250D+01
0.300D 03
  10.0  20.0
  30.0  40.0
";

/// The same matrix with two sparse right-hand sides.
pub const SPARSE_RHS: &str = "\
Title
 6 1 1 1 3
rua 2 2 3 0
(8i3) (8i3) (3(1x,e9.2)) (3es10.2e2)
M    2 2
  1  3  4
  1  2  2
  1.50e+00 -2.50e+00  3.00e+02
  1  2  3
  2  1
  7.00e+00  8.00e+00
";

/// Two symmetric elements, on the variables (1, 2) and (3, 2).
pub const ELEMENTAL: &str = "\
Title
 3 1 1 1
rse 3 2 4 6
(8I3) (8I3) (6F4.1)
  1  3  5
  1  2  3  2
 1.0 2.0 3.0 4.0 5.0 6.0
";

const MATRIX: [[f64; 2]; 2] = [[1.5, 0.0], [-2.5, 300.0]];

#[test]
fn fixed_fields_and_a_scale_factor_are_read_as_fortran_reads_them() {
    let blank_title = &FULL[FULL.find('\n').unwrap()..];
    for text in [FULL, &FULL.replace('\n', "\r\n\r\n"), blank_title, FULL.trim_end()] {
        assert_eq!(rows::<f64>(text), MATRIX);
        let system = system(text).unwrap();
        assert_eq!(system.format, FileFormat::HarwellBoeing);
        assert_eq!(system.rhs, Some(AnyDense::Real(vec![1.0, 2.0].into())));
    }
}

#[test]
fn sparse_right_hand_sides_are_filled_out() {
    assert_eq!(rows::<f64>(SPARSE_RHS), MATRIX);
    let rhs = Dense { rows: 2, cols: 2, values: vec![0.0, 7.0, 8.0, 0.0] };
    assert_eq!(system(SPARSE_RHS).unwrap().rhs, Some(AnyDense::Real(rhs)));
}

#[test]
fn elements_are_summed() {
    assert_eq!(rows::<f64>(ELEMENTAL), [[1.0, 2.0, 0.0], [2.0, 9.0, 5.0], [0.0, 5.0, 4.0]]);
    assert_eq!(system(ELEMENTAL).unwrap().format, FileFormat::RutherfordBoeing);
    let general = ELEMENTAL.replace("rse", "rue") + " 7.0 8.0\n";
    assert_eq!(rows::<f64>(general), [[1.0, 3.0, 0.0], [2.0, 12.0, 6.0], [0.0, 7.0, 5.0]]);
    let pattern = ELEMENTAL.replace("rse", "pse");
    assert_eq!(rows::<f64>(pattern), [[1.0, 1.0, 0.0], [1.0, 1.0, 1.0], [0.0, 1.0, 1.0]]);
}

#[test]
fn an_exponent_of_three_digits_may_lack_its_letter() {
    assert_eq!(rows::<f64>(FULL.replace("0.300D 03", "0.300-103"))[1][1], 0.3e-103);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    let cut_at = |text: &str| FULL[..FULL.find(text).unwrap()].to_owned();
    let cases = [
        (cut_at("0.300D"), 8, "the values: 3 are declared, but the file ends after 2"),
        (cut_at("D 03"), 9, "ends inside a number"),
        (FULL.replace("122", "123"), 7, "the row is \"3\""),
        (FULL.replace("134", "135"), 6, "cover entries 0 to 4, but there are 3"),
        (FULL.replace("134", "154"), 6, "must not fall"),
        (FULL.replace("2D9.3", "2A9"), 4, "the Fortran format"),
        (FULL.replace("0.300D 03", "      300"), 9, "no decimal point"),
        (FULL.replace("2             3 ", "2000000000 1000000000000 "), 8, "the column pointers"),
    ];
    for (text, line, words) in cases {
        assert_refused(system(text), Some(line), words);
    }
}
