//! `nearfar capacitance`, on shapes whose capacitance is known.

use std::f64::consts::{PI, TAU};
use std::fmt::Write;

use crate::support::Folder;

type Triangle = [[f64; 3]; 3];

const CUBE: f64 = 0.66068;

/// The image of the unit square under `place`, on a grid of `m` by `n` cells.
fn sheet(m: usize, n: usize, place: impl Fn(f64, f64) -> [f64; 3]) -> Vec<Triangle> {
    let cell = |at: usize| {
        let corner = |i, j| place((at / n + i) as f64 / m as f64, (at % n + j) as f64 / n as f64);
        [[corner(0, 0), corner(1, 0), corner(1, 1)], [corner(0, 0), corner(1, 1), corner(0, 1)]]
    };
    (0..m * n).flat_map(cell).collect()
}

fn cube(m: usize, n: usize) -> Vec<Triangle> {
    let face = |face: usize| {
        sheet(m, n, |u, v| [0, 1, 2].map(|axis| [u, v, (face / 3) as f64][(axis + face) % 3]))
    };
    (0..6).flat_map(face).collect()
}

/// An OBJ file in which no two triangles share a point.
fn write(folder: &Folder, triangles: &[Triangle]) {
    let mut text = String::new();
    for triangle in triangles {
        triangle.iter().for_each(|[x, y, z]| writeln!(text, "v {x:e} {y:e} {z:e}").unwrap());
        text += "f -3 -2 -1\n";
    }
    folder.write("a.obj", &text);
}

#[track_caller]
fn assert_gives(triangles: &[Triangle], options: &str, exact: f64, tolerance: f64) {
    let folder = Folder::new();
    write(&folder, triangles);
    let found = folder.json(format!("capacitance a.obj {options}").trim_end())["capacitance"]
        .as_f64()
        .unwrap();
    assert!((found / exact - 1.0).abs() < tolerance, "{found}, not {exact}");
}

#[test]
fn twelve_triangles_are_refined_by_default() {
    assert_gives(&cube(1, 1), "", CUBE, 0.001);
}

#[test]
fn a_sphere_with_slivers_and_empty_triangles_at_its_poles() {
    let sphere = sheet(30, 60, |u, v| {
        let ((ring, z), (sin, cos)) = ((PI * u).sin_cos(), (TAU * v).sin_cos());
        [ring * cos, ring * sin, z].map(|x| 3.0 * x)
    });
    assert_gives(&sphere, "--panels 0", 3.0, 0.005);
}

#[test]
fn slivers_that_span_the_body() {
    assert_gives(&cube(1, 400), "--panels 500", CUBE, 0.005);
}

#[test]
fn any_size_place_and_tilt() {
    let tilted = |[x, y, z]: [f64; 3]| [0.6 * x + 0.8 * y, 0.8 * x - 0.6 * y, z];
    for (unit, shift) in [(1e-150, 0.0), (1e150, 0.0), (1.0, 1e8)] {
        let place = |corner| tilted(corner).map(|x| unit * x + shift);
        let moved = Vec::from_iter(cube(1, 1).iter().map(|triangle| triangle.map(place)));
        assert_gives(&moved, "--panels 500", unit * CUBE, 0.005);
    }
}

#[test]
fn repeated_overlapping_and_empty_triangles_change_nothing() {
    let empty = vec![[[0.0; 3]; 3], [[0.0; 3], [1.0; 3], [2.0; 3]]];
    assert_gives(
        &[cube(1, 1), cube(1, 1), cube(3, 3), empty].concat(),
        "--panels 1500",
        CUBE,
        0.005,
    );
}

#[test]
fn an_open_surface_is_a_sheet() {
    let disc = sheet(1, 100, |r, v| [r * (TAU * v).cos(), r * (TAU * v).sin(), 0.0]);
    assert_gives(&disc, "--panels 1500", 2.0 / PI, 0.01);
}

#[test]
fn tetrahedra_count_by_their_boundary() {
    let folder = Folder::new();
    let nodes = (0..8).map(|i| format!("{} {} {} {}\n", i + 1, i & 1, i >> 1 & 1, i >> 2));
    let paths = ["2 4", "2 6", "3 4", "3 7", "5 6", "5 7"].iter().zip(1..);
    let elements = paths.map(|(path, number)| format!("{number} 4 0 1 {path} 8\n"));
    let (nodes, elements) = (String::from_iter(nodes), String::from_iter(elements));
    let head = "$MeshFormat\n2.2 0 8\n$EndMeshFormat\n";
    folder.write(
        "a.msh",
        &format!("{head}$Nodes\n8\n{nodes}$EndNodes\n$Elements\n6\n{elements}$EndElements\n"),
    );
    let found = folder.json("capacitance a.msh --panels 500");
    assert_eq!(found["triangles"], 12);
    assert!((found["capacitance"].as_f64().unwrap() / CUBE - 1.0).abs() < 0.005);
}

#[test]
#[cfg(feature = "emulator")]
fn a_device_runs_the_fmm() {
    let folder = Folder::new();
    write(&folder, &cube(1, 1));
    let found = folder.json("capacitance a.obj --panels 100 --device emulator");
    assert!(found["kernel_launches"].as_u64().unwrap() > 0);
    assert!((found["capacitance"].as_f64().unwrap() / CUBE - 1.0).abs() < 0.01);
}

#[test]
fn refusals() {
    let folder = Folder::new();
    write(&folder, &[[[0.0; 3], [1.0; 3], [2.0; 3]]]);
    folder.assert_refused("capacitance a.obj", "a.obj: the mesh has no triangle with an area");
    write(&folder, &cube(1, 1));
    folder.assert_refused("capacitance a.obj --panels 1000000000000", "panels");
    folder.assert_refused("capacitance absent.stl", "absent.stl");
}
