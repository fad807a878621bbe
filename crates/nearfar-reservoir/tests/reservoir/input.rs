//! Bad cases, and the files of a run.

use std::fs;
use std::ops::ControlFlow;

use nearfar::io;
use nearfar_reservoir::{Case, Error, Options, Progress, simulate};

use crate::support::*;

const SMALL: &str = "box = { min = [-50, -50, 0], max = [50, 50, 10], cells = [3, 3, 1] }";

fn small_case() -> String {
    PLAIN.case(SMALL, VERTICAL, "{ until = 100, rate = 1e-3 }")
}

#[test]
fn mistakes_are_named() {
    for (old, new, words) in [
        ("viscosity", "viscocity", "unknown key fluid.viscocity; the keys there are viscosity"),
        ("units = 'si'", "", "units is missing"),
        ("'si'", "'cgs'", "choose from si, metric, field"),
        ("porosity = 0.09", "porosity = 9.0", "matrix.porosity is 9.0"),
        ("1e-13", "-1e-13", "fractures.permeability is -1e-13"),
        ("1e-13", "[1, 1, 1, 2, 0, 0]", "fractures.permeability has a negative eigenvalue"),
        ("1e-13", "[[1, 0, 0], [1, 1, 0], [0, 0, 1]]", "a tensor is symmetric"),
        ("1e-13", "'sqrt(x)'", "fractures.permeability is NaN at"),
        ("1e-13", "'k0'", "\"k0\" is not x, y, z"),
        ("radius = 0.1", "radius = nan", "wells[\"P1\"].radius is NaN"),
        ("[0, 0, 10]]", "[0, 0, 20]]", "well \"P1\": 50% of it is outside the mesh"),
        ("[[0, 0, 0], [0, 0, 10]]", "[[99, 0, 0], [99, 0, 10]]", "well \"P1\": 100% of it"),
        ("[0, 0, 10]]", "[0, 0, 1e-6]]", "wells[\"P1\"].path is shorter than the radius"),
        ("pressure = 2e7", "pressure = [1, 2]", "for an array, { file"),
        ("skin = 0", "skin = -900", "wells[\"P1\"].skin"),
        (VERTICAL, "surface = 'hole'", "no surface \"hole\"; it has \"bottom\""),
        ("rate = 1e-3 }", "rate = 1 }, { until = 50, rate = 1 }", "schedule[2].until is 50"),
        ("rate = 1e-3", "rate = 1, pressure = 1", "a rate takes pressure_limit"),
        ("compressibility = 1e-9", "compressibility = 0", "nothing can store fluid"),
        ("[3, 3, 1]", "[9999, 9999, 9999]", "past the limit"),
        (
            "[mesh]",
            "observations = [{ name = 'O', point = [0, 0, 99] }]\n[mesh]",
            "observation \"O\"",
        ),
        ("[mesh]", "[mesh", "line 7"),
    ] {
        let message = try_run(&small_case().replace(old, new)).expect_err(new).to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_flat_element_is_named() {
    let (mut results, file) = (run(&small_case()), tempfile::NamedTempFile::new().unwrap());
    results.tetrahedra[6][3] = results.tetrahedra[6][0];
    fs::write(&file, gmsh_text(&results, 0.0)).unwrap();
    let case = small_case().replace(SMALL, &format!("file = {:?}", file.path()));
    assert!(try_run(&case).unwrap_err().to_string().contains("element 7 of the mesh"));
}

#[test]
fn a_cancelled_run_leaves_its_steps_and_plots() {
    let folder = tempfile::tempdir().unwrap();
    let stop = |at: Progress| {
        if at.steps < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let options =
        Options { output: Some(folder.path().into()), progress: Some(&stop), ..one_thread() };
    let outcome = simulate(&Case::parse(&small_case(), "").unwrap(), &options);
    assert!(matches!(outcome, Err(Error::Cancelled)));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("wells.csv").lines().count(), 21);
    assert!(
        read("fields.pvd").contains("fields_0000.vtu")
            && read("derivative.svg").contains("P1 drawdown")
    );
}

#[test]
fn a_second_run_leaves_nothing_of_the_first_unless_it_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options { output: Some(folder.path().into()), ..one_thread() };
    for snapshots in [3, 1] {
        let text = format!("{}[output]\nsnapshots = {snapshots}", small_case());
        simulate(&Case::parse(&text, "").unwrap(), &options).unwrap();
    }
    let mut refused = Case::parse(&small_case(), "").unwrap();
    refused.solver.rtol = -1.0;
    assert!(matches!(simulate(&refused, &options), Err(Error::Input(_))));
    assert!(fs::read_to_string(folder.path().join("fields.pvd")).unwrap().contains("0001.vtu"));
    let exists = |index| folder.path().join(format!("fields_000{index}.vtu")).exists();
    assert_eq!([0, 1, 2, 3].map(exists), [true, true, false, false]);
}

#[test]
fn impossible_histories_get_warnings() {
    assert!(run(&small_case()).warnings.is_empty());
    let results = run(&small_case().replace("rate = 1e-3", "rate = 1"));
    assert!(results.warnings[0].contains("well \"P1\" is below 0"));
    let loose = try_run(&format!("{}[solver]\nrtol = 1", small_case())).unwrap();
    assert!(loose.warnings.iter().any(|warning| warning.contains("mass balance")));
}

#[test]
fn the_exported_system_is_symmetric_and_every_solver_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options { export_system: Some(folder.path().join("a.mtx.gz")), ..one_thread() };
    let default = simulate(&Case::parse(&small_case(), "").unwrap(), &options).unwrap();
    let a = io::read_matrix::<f64>(folder.path().join("a.mtx.gz")).unwrap();
    assert_eq!(a.view().transpose(Default::default()).unwrap(), a);
    assert_eq!(io::read_vectors::<f64>(folder.path().join("a_b.mtx.gz")).unwrap().rows, 65);
    for solver in
        ["method = 'tfqmr'\npreconditioner = 'neumann'", "method = 'cg'\npreconditioner = 'ic'"]
    {
        let other = run(&format!("{}[solver]\n{solver}", small_case()));
        let last = |results: &nearfar_reservoir::Results| {
            INITIAL - results.wells[0].pressure.last().unwrap()
        };
        assert_near(last(&other), last(&default), 1e-6);
    }
}

#[test]
fn the_examples_are_valid_cases() {
    for name in ["well-test", "field", "spe10"] {
        Case::read(format!("{}/../../examples/reservoir/{name}.toml", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    }
}
