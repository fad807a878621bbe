//! Vectors from tables of text and from matrix files.

use nearfar_core::Complex64;
use nearfar_io::Dense;

use crate::support::{assert_refused, market, vectors};

#[test]
fn one_vector_is_read_however_it_was_saved() {
    let texts = [
        "1.5\n-2\n0\n",
        "1.5 -2 0",
        "\u{feff}Load case 3\r\n\r\nb\r\n\"1.5\"\r\n-2\r\n\r\n0\r\n",
        "# made by savetxt\n  0.15D+01\n -2.0 # a remark\n 0\n",
        &market("array real general\n3 1\n1.5\n-2\n0\n"),
        &market("coordinate real general\n3 1 3\n2 1 -2\n1 1 1\n1 1 0.5\n"),
    ];
    for text in texts {
        assert_eq!(vectors::<f64>(text).unwrap(), vec![1.5, -2.0, 0.0].into(), "{text}");
    }
}

#[test]
fn each_column_is_a_vector() {
    let expected = Dense { rows: 2, cols: 2, values: vec![1.0, 3.0, 2.0, 4.0] };
    for text in
        ["1 2\n3 4\n", "a,b\n1,2\n3,4\n", "1.0,2\n3,4\n", "1, 2\n3, 4\n", "sep=;\n1;2;\n;;\n3;4;\n"]
    {
        assert_eq!(vectors::<f32>(text).unwrap(), expected, "{text}");
    }
}

#[test]
fn complex_values_are_read_as_numpy_and_matlab_write_them() {
    let expected = [(1e-3, -2e3), (0.0, 4.0), (5.0, 0.0)].map(|(re, im)| Complex64::new(re, im));
    assert_eq!(vectors::<Complex64>(" (1e-03-2e+03j)\n4i\n5\n").unwrap().values, expected);
    assert_eq!(vectors::<Complex64>("5\n4i\n").unwrap().values, [expected[2], expected[1]]);
}

#[test]
fn no_row_vanishes_and_no_doubt_is_settled_in_silence() {
    let cases = [
        ("1,5\n2\n-3,25\n", 1, "decimal comma"),
        ("1,5;2\n", 1, "decimal point"),
        (",b\n0,1.5\n1,2.5\n", 1, "row labels"),
        ("b\nNA\n2\n", 2, "a header or a row with a bad value"),
        ("b\nabout 1.5\n2\n", 2, "a header or a row with a bad value"),
        ("a,b\noops,1\n2,3\n", 2, "a header or a row with a bad value"),
        ("1.5,2\n#DIV/0!,3\n", 2, "\"#DIV/0!\" is not a number"),
        ("1.O\n2\n", 1, "\"1.O\" is not a number"),
        ("1\n5%\n", 2, "\"5%\" is not a number"),
        ("1,2,3\n4,,6\n", 2, "a value is missing"),
        ("1 2\n3\n", 2, "the first row calls for 2 fields"),
    ];
    for (text, line, words) in cases {
        assert_refused(vectors::<f64>(text), Some(line), words);
    }
    assert_refused(vectors::<f64>("b\n"), None, "starts with a number");
    assert_refused(vectors::<f32>("1 2\n3 1e39\n"), None, "row 1, column 1");
}

#[test]
fn a_long_table_keeps_its_order() {
    let text: String = (0..1_500_000).map(|row| format!("{row} -{row}\n")).collect();
    let table = vectors::<f64>(text).unwrap();
    assert!(table.column(0).iter().copied().eq((0..1_500_000).map(f64::from)));
    assert!(table.column(1).iter().copied().eq((0..1_500_000).map(|row| -f64::from(row))));
}
