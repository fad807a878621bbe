//! `solve`.

use nearfar::{Method, PreconditionerKind};
use serde_json::json;

use crate::support::{Folder, assert_close, assert_members};

const X: [f64; 4] = [1.0, 2.0, 3.0, 4.0];

/// ‖1 − A x‖ / ‖1‖ for the 5-point Laplacian, straight from the stencil.
fn poisson_residual(x: &[f64], side: usize) -> f64 {
    let at = |i: usize, j: usize| if i < side && j < side { x[i * side + j] } else { 0.0 };
    let squares = (0..side * side).map(|point| {
        let (i, j) = (point / side, point % side);
        let around =
            at(i.wrapping_sub(1), j) + at(i + 1, j) + at(i, j.wrapping_sub(1)) + at(i, j + 1);
        (1.0 - (4.0 * at(i, j) - around)).powi(2)
    });
    squares.sum::<f64>().sqrt() / side as f64
}

#[test]
fn a_small_system_gives_its_answer_and_the_promised_keys() {
    let folder = Folder::new();
    let report = folder.json("solve t.mtx b.txt -o x.mtx");
    assert_close(&folder.numbers("x.mtx"), &X, 1e-7);
    assert_members(&report, json!({"converged": true, "rows_per_rank": [4], "kernel_launches": 0}));
    for key in ["iterations", "residual", "setup_seconds", "solve_seconds"] {
        assert!(report[key].is_number(), "{key}");
    }
    assert!(report["method"] != "auto" && report["preconditioner"].is_string());
    assert!(folder.run(0, "solve t.mtx b.txt").stdout.contains("(1, 2, 3, 4)"));
}

#[test]
fn every_method_and_preconditioner_reports_the_true_residual() {
    let folder = Folder::new();
    folder.write("ones.txt", &"1\n".repeat(64));
    let methods = Method::ALL.iter().map(|method| ("method", method.name()));
    let kinds = PreconditionerKind::ALL.iter().map(|kind| ("preconditioner", kind.name()));
    for (option, name) in methods.chain(kinds) {
        let report = folder
            .json(&format!("solve poisson2d:8 ones.txt -o x.mtx --rtol 1e-6 --{option} {name}"));
        let residual = poisson_residual(&folder.numbers("x.mtx"), 8);
        assert!(residual <= 1e-6, "{name}: {residual}");
        assert_close(&[report["residual"].as_f64().unwrap()], &[residual], 1e-13);
        assert!(name == "auto" || report[option] == name, "{report}");
    }
}

#[test]
fn multigrid_gives_the_same_bits_in_two_processes() {
    let folder = Folder::new();
    let [first, second] = ["x.mtx", "y.mtx"].map(|name| {
        assert_eq!(folder.json(&format!("solve poisson3d:35 -o {name}"))["preconditioner"], "amg");
        folder.read(name)
    });
    assert!(first == second);
}

#[test]
fn options_reach_the_solver() {
    let folder = Folder::new();
    let steps = |options: &str| {
        folder.json(&format!("solve poisson2d:40 {options}"))["iterations"].as_u64().unwrap()
    };
    let gmres = "--method gmres --preconditioner none";
    assert!(steps(&format!("{gmres} --restart 3")) > steps(&format!("{gmres} --restart 100")));
    let polynomial = "--preconditioner least_squares";
    assert!(
        steps(&format!("{polynomial} --degree 1")) > steps(&format!("{polynomial} --degree 8"))
    );
    assert!(steps("--rtol 1e-12") > steps("--rtol 1e-2 --format csr --threads 3 --device cpu"));
    assert_eq!(steps("--atol 100"), 0);
    let ilut = "--preconditioner ilut --drop-tolerance";
    assert!(steps(&format!("{ilut} 0.2")) > steps(&format!("{ilut} 1e-4")));
    let blocks = "--preconditioner block-jacobi --block-size";
    assert!(steps(&format!("{blocks} 1")) > steps(&format!("{blocks} 10")));
    folder.write("rough.txt", &"1\n0\n".repeat(800));
    assert!(
        steps("--preconditioner amg --near-nullspace rough.txt") > steps("--preconditioner amg")
    );

    folder.write("x0.txt", "1 2 3 4\n");
    assert_eq!(folder.json("solve t.mtx b.txt --x0 x0.txt")["iterations"], 0);
    let single = folder.json("solve t.mtx b.txt --precision f32 -o x.mtx");
    assert_members(&single, json!({"scalar": "f32", "rtol": 1e-5}));
    assert_close(&folder.numbers("x.mtx"), &X, 1e-3);
}

#[test]
fn without_b_it_takes_the_files_own_or_the_row_sums_and_says_which() {
    let folder = Folder::new();
    assert_eq!(folder.json("solve t.mtx -o x.mtx")["rhs"], "row-sums");
    assert_close(&folder.numbers("x.mtx"), &[1.0; 4], 1e-7);
    assert!(folder.run(0, "solve t.mtx").stdout.contains("A·1"));

    // A PETSc file is its objects, one after another.
    folder.json("convert t.mtx a.petsc");
    folder.json("convert --vectors b.txt b.petsc");
    let parts = ["a.petsc", "b.petsc"].map(|name| std::fs::read(folder.path(name)).unwrap());
    std::fs::write(folder.path("both.petsc"), parts.concat()).unwrap();
    assert_eq!(folder.json("solve both.petsc -o x.mtx")["rhs"], "matrix-file");
    assert_close(&folder.numbers("x.mtx"), &X, 1e-7);
    folder.write("other.txt", "5\n0\n0\n0\n");
    assert_eq!(folder.json("solve both.petsc other.txt -o x.mtx")["rhs"], "argument");
    assert_close(&folder.numbers("x.mtx"), &[4.0, 3.0, 2.0, 1.0], 1e-7);
}

#[test]
fn one_complex_input_makes_the_solve_complex() {
    let folder = Folder::new();
    folder.write("complex.txt", "0\n0\n0\n5+10j\n");
    assert_eq!(folder.json("solve t.mtx complex.txt -o x.mtx")["scalar"], "complex f64");
    assert_close(&folder.numbers("x.mtx"), X.map(|x| [x, 2.0 * x]).as_flattened(), 1e-6);

    folder.write_matrix("i.mtx", "complex", "1 1 1\n1 1 0 2");
    folder.write("four.txt", "4\n");
    folder.json("solve i.mtx four.txt -o x.mtx --precision f32");
    assert_close(&folder.numbers("x.mtx"), &[0.0, -2.0], 1e-4);
}

#[test]
fn each_right_hand_side_gets_its_solution() {
    let folder = Folder::new();
    folder.write("two.csv", "0,1.0\n0,0\n0,0\n5,1\n");
    assert_eq!(folder.json("solve t.mtx two.csv -o x.mtx")["columns"].as_array().unwrap().len(), 2);
    assert_close(&folder.numbers("x.mtx"), &[X, [1.0; 4]].concat(), 1e-7);
    folder.assert_refused("solve t.mtx two.csv --x0 b.txt", "but b has 2");
}

#[test]
fn a_failed_solve_exits_1_and_still_gives_everything() {
    let folder = Folder::new();
    folder.write("ones.txt", &"1\n".repeat(400));
    let run = folder.run(
        1,
        "solve poisson2d:20 ones.txt --method cg --max-iterations 3 -o x.mtx --plot h.svg --json",
    );
    let report = run.json();
    assert_members(
        &report,
        json!({"converged": false, "reason": "max-iterations", "iterations": 3}),
    );
    assert!(run.stderr.contains("not converged") && run.stderr.contains("best iterate"));
    let residual = poisson_residual(&folder.numbers("x.mtx"), 20);
    assert_close(&[report["residual"].as_f64().unwrap()], &[residual], 1e-12);
    assert!(folder.read("h.svg").contains("not converged"));
}

#[test]
fn bad_input_exits_2_with_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    folder.write_matrix("cut.mtx", "real", "2 2 3\n1 1 1\n2 2 1");
    folder.write_matrix("wide.mtx", "real", "1 2 1\n1 1 1");
    folder.write_matrix("nan.mtx", "real", "1 1 1\n1 1 nan");
    folder.write("square.txt", "1 2\n3 4\n");
    let names = folder.names();
    for (arguments, complaint) in [
        ("absent.mtx", "absent.mtx"),
        ("cut.mtx", "cut.mtx, line"),
        ("wide.mtx", "square"),
        ("nan.mtx", "A[0, 0]"),
        ("t.mtx square.txt", "square.txt: b is 2 × 2"),
        ("t.mtx --method newton", "bicgstab"),
        ("t.mtx --device abacus", "cpu"),
        ("t.mtx --threads 0", "threads"),
        ("t.mtx --rtol -1e-3", "rtol must be"),
        ("t.mtx --atol nan", "atol must be"),
        ("convection3d:3 --method cg", "symmetric"),
        ("poisson3d", "poisson3d:100"),
        ("poisson3d:0", "at least 1"),
        ("poisson3d:99999", "limit"),
        ("poison:3", "poisson2d"),
    ] {
        folder.assert_refused(&format!("solve {arguments} -o x.mtx --json"), complaint);
    }
    assert_eq!(folder.names(), names);
}
