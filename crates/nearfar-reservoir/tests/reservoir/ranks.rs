//! Several ranks, against one process.

use nearfar::{Comm, io};
use nearfar_reservoir::{Case, Options, simulate};

use crate::support::*;

#[test]
fn ranks_give_the_results_of_one_process() {
    let mesh = "box = { min = [-50, -50, 0], max = [50, 50, 10], cells = [14, 14, 3] }";
    let schedule = "{ until = 1e3, rate = 1e-3, pressure_limit = 1.94e7 }";
    let text = PLAIN
        .case(mesh, "path = [[-30, -20, 2], [30, 20, 8]]", schedule)
        .replace("rate = 1e-3", "rate = 5e-3")
        + "[time]\nfirst_step = 100\n[[boundaries]]\nsurface = 'xmin'\npressure = 2e7\n\
           [[boundaries]]\nsurface = 'top'\nflux = 1e-7";
    let (alone, folder) = (run(&text), tempfile::tempdir().unwrap());
    let shared = Comm::run_on_threads(3, |comm| {
        let (output, export_system) =
            (Some(folder.path().into()), Some(folder.path().join("a.npz")));
        let options = Options { comm, output, export_system, ..one_thread() };
        simulate(&Case::parse(&text, "").unwrap(), &options).unwrap()
    });
    for results in shared {
        assert!(results.balance_error() < 1e-6 && results.times == alone.times);
        assert!(results.statistics.rows_per_rank.iter().all(|&rows| rows > 400));
        assert_near(
            results.wells[0].rate[alone.times.len() - 1],
            alone.wells[0].rate[alone.times.len() - 1],
            1e-6,
        );
        let fields = results.matrix_pressure.iter().zip(&alone.matrix_pressure);
        fields.for_each(|(&found, &expected)| assert_near(found, expected, 1e-9));
    }
    let a = io::read_matrix::<f64>(folder.path().join("a.npz")).unwrap();
    assert!(
        a.nnz() == alone.statistics.nonzeros
            && a.view().transpose(Default::default()).unwrap() == a
    );
    assert_eq!(
        io::read_text(folder.path().join("wells.csv")).unwrap().lines().count(),
        1 + alone.times.len()
    );
}

#[test]
fn a_failure_of_the_first_rank_ends_all() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = PLAIN.case(
        "box = { size = [9, 9, 10], cells = [2, 2, 1] }",
        VERTICAL,
        "{ until = 1, rate = 1 }",
    );
    let messages = Comm::run_on_threads(2, |comm| {
        let options = Options { comm, output: Some(file.path().join("out")), ..one_thread() };
        simulate(&Case::parse(&text, "").unwrap(), &options).unwrap_err().to_string()
    });
    assert!(messages[0].contains("out: ") && messages[0] == messages[1], "{messages:?}");
}

#[test]
fn ranks_with_different_cases_are_refused() {
    let messages = Comm::run_on_threads(2, |comm| {
        let test = Test { skin: comm.rank() as f64, ..PLAIN };
        let case = Case::parse(&test.case(COARSE, VERTICAL, "{ until = 1, rate = 1 }"), "");
        simulate(&case.unwrap(), &Options { comm, ..one_thread() }).unwrap_err().to_string()
    });
    assert_eq!(messages, ["the case differs between ranks 0 and 1"; 2]);
}
