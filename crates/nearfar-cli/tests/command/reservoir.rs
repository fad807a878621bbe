//! `nearfar reservoir`.

use serde_json::json;

use crate::support::{Folder, assert_close, assert_members};

pub const CASE: &str = "units = 'metric'\r\ninitial_pressure = 200\r\nexchange = 1e-15\r\n\
    mesh.box = { size = [100, 100, 10], cells = [4, 4, 1] }\n\
    fluid = { viscosity = 1, compressibility = 1e-4 }\n\
    fractures = { permeability = 100, porosity = 0.01 }\n\
    matrix = { permeability = 0.01, porosity = 0.1 }\n\
    [[wells]]\nname = 'A<&>,1'\nradius = 0.1\npath = [[50, 50, 0], [50, 50, 10]]\n\
    schedule = [{ until = 2, rate = 10 }]\n";

#[test]
fn a_run_writes_tables_fields_and_plots() {
    let folder = Folder::new();
    folder.write("case.toml", &format!("\u{feff}{CASE}"));
    let report = folder.json("reservoir case.toml -o out/ --export-system a.npz");
    assert_members(&report, json!({ "converged": true, "unknowns": 101, "end_time": 2.0 }));
    let table = folder.read("out/wells.csv");
    let (_, last) = table.split_once("\n2.0,\"A<&>,1\",").expect(&table);
    let pressure = last.strip_suffix(",10.0\n").unwrap().parse().unwrap();
    assert_close(&[pressure], &[report["wells"][0]["pressure"].as_f64().unwrap()], 1e-9);
    assert!(table.starts_with("time,well,pressure,rate\n"));
    for name in ["wells.svg", "derivative.svg", "fields.pvd", "fields_0001.vtu"] {
        let text = folder.read(&format!("out/{name}"));
        let document = roxmltree::Document::parse(&text).unwrap();
        let has_name =
            document.descendants().any(|n| n.text().is_some_and(|t| t.contains("A<&>,1")));
        assert_eq!(has_name, name.ends_with("svg"), "{name}");
    }
    assert_members(&folder.json("solve a.npz a_b.npy"), json!({ "converged": true }));
}

#[test]
fn a_bad_case_and_a_failed_solve_have_their_own_status() {
    let folder = Folder::new();
    folder.write("bad.toml", &CASE.replace("radius", "raduis"));
    folder.assert_refused(
        "reservoir bad.toml -o out",
        "bad.toml: unknown key wells[\"A<&>,1\"].raduis",
    );
    assert!(!folder.path("out").exists());
    folder.write("hard.toml", &format!("{CASE}[solver]\nmax_iterations = 1"));
    assert!(folder.run(1, "reservoir hard.toml --preconditioner none").stderr.contains("at time"));
}

#[cfg(feature = "emulator")]
#[test]
fn each_device_counts_as_a_rank() {
    let folder = Folder::new();
    folder.write("case.toml", &format!("{CASE}[time]\nstep = 2"));
    let report = folder.json("reservoir case.toml --device emulator:0,1 --preconditioner jacobi");
    let rows: [usize; 2] = serde_json::from_value(report["rows_per_rank"].clone()).unwrap();
    assert!(rows[0] + rows[1] == 101 && !rows.contains(&0), "{rows:?}");
}
