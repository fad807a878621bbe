//! `info`, `spmv`, `tune` and the help.

use nearfar::{Format, Method};
use serde_json::json;

use crate::support::{Folder, assert_members};

/// [1 0 2; 0 3 4].
const WIDE: &str = "2 3 4\n1 1 1\n1 3 2\n2 2 3\n2 3 4";

#[test]
fn info_counts_what_is_there() {
    let folder = Folder::new();
    let report = folder.json("info poisson2d:10");
    assert_members(&report, json!({"rows": 100, "nnz": 460, "symmetry": "symmetric"}));
    assert_members(&report, json!({"shortest_row": 3, "longest_row": 5, "lower_bandwidth": 10}));
    assert!(report["plan"]["reasons"][0].is_string());

    folder.write_matrix("odd.mtx", "real", "3 4 3\n1 1 0\n1 4 inf\n2 2 1");
    let report = folder.json("info odd.mtx --format csr");
    assert_members(&report, json!({"cols": 4, "upper_bandwidth": 3, "symmetry": "general"}));
    assert_members(&report, json!({"empty_rows": 1, "stored_zeros": 1, "not_finite": 1}));
    assert_members(&report, json!({"zero_diagonals": 2}));
    assert_eq!(report["plan"]["format"], "csr");
}

#[test]
fn spmv_multiplies_by_the_matrix_or_its_transpose() {
    let folder = Folder::new();
    folder.write_matrix("a.mtx", "real", WIDE);
    folder.write("x.txt", "1 0\n10 0\n100 -1\n");
    for (arguments, expected) in [
        ("a.mtx", &[3.0, 7.0][..]),
        ("a.mtx --transpose", &[1.0, 3.0, 6.0]),
        ("a.mtx x.txt --format csc", &[201.0, 430.0, -2.0, -4.0]),
        ("t.mtx b.txt --precision f32", &[0.0, 0.0, -5.0, 10.0]),
    ] {
        let report = folder.json(&format!("spmv {arguments} -o y.mtx --repeat 2"));
        assert_eq!(folder.numbers("y.mtx"), expected, "{arguments}");
        assert!(report["seconds"].is_number() && report["repeat"] == 2);
    }
    folder.assert_refused("spmv a.mtx x.txt --transpose", "length 2");
}

#[test]
fn tune_marks_the_fastest_and_accounts_for_every_format() {
    let folder = Folder::new();
    let report = folder.json("tune poisson2d:30 --time-each 0 --threads 1 --plot bars.svg");
    let [trials, refused] = ["trials", "refused"].map(|key| report[key].as_array().unwrap());
    let seconds = |trial: &serde_json::Value| trial["seconds"].as_f64().unwrap();
    let fastest = &trials[report["fastest"].as_u64().unwrap() as usize];
    assert!(trials.iter().all(|trial| seconds(trial) >= seconds(fastest)));
    for format in &Format::ALL[1..] {
        let mut seen = trials.iter().map(|trial| &trial["plan"]).chain(refused);
        assert!(seen.any(|entry| entry["format"] == format.name()), "{format}");
    }
    let svg = folder.read("bars.svg");
    roxmltree::Document::parse(&svg).unwrap();
    assert!(svg.contains("planned") && svg.contains("fastest"));
}

#[test]
fn help_lists_the_librarys_names() {
    let folder = Folder::new();
    let help = folder.run(0, "solve --help").stdout;
    assert!(Method::ALL.iter().all(|method| help.contains(method.name())));
    for subcommand in ["info", "spmv", "tune", "generate", "convert"] {
        assert!(folder.run(0, &format!("{subcommand} --help")).stdout.contains("--json"));
    }
    folder.assert_refused("factorise t.mtx", "Usage");
}
