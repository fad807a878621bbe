//! Meshes, arrays, and tables that grow.

use std::path::Path;

use nearfar_io::{FileError, GrowingTable, Mesh, ReadOptions, read_array, read_mesh, read_text};

use crate::mutation::mutate;
use crate::public_data::{assert_close, for_each_row};
use crate::support::{assert_refused, file, gzip, npy};

/// One tetrahedron in two groups, with sparse tags.
const GMSH_2: &str = "$MeshFormat\n2.2 0 8\n$EndMeshFormat\n\
    $PhysicalNames\n2\n2 7 \"the wall\"\n3 1 \"rock\"\n$EndPhysicalNames\n\
    $Nodes\n4\n1 0 0 0\n5 1 0 0\n3 0 1 0\n9000000000 0 0 1\n$EndNodes\n\
    $Elements\n4\n1 15 2 0 1 1\n2 2 2 7 1 1 5 3\n\
    3 4 2 1 1 1 5 3 9000000000\n4 4 2 2 1 1 5 3 9000000000\n$EndElements\n";
const GMSH_4: &str = "$MeshFormat\n4.1 0 8\n$EndMeshFormat\n\
    $PhysicalNames\n2\n2 7 \"the wall\"\n3 1 \"rock\"\n$EndPhysicalNames\n\
    $Entities\n0 0 1 1\n1 0 0 0 1 1 0 1 -7 0\n1 0 0 0 1 1 1 2 1 2 1 1\n$EndEntities\n\
    $Nodes\n2 4 1 4\n2 1 1 3\n1\n2\n3\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n3 1 0 1\n4\n0 0 1\n$EndNodes\n\
    $Elements\n2 2 2 3\n2 1 2 1\n2 1 2 3\n3 1 4 1\n3 1 2 3 4\n$EndElements\n";
const STL: &str = "solid a b\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n\
    vertex 0 1 0\nendloop\nendfacet\nFACET NORMAL nan nan nan\nOUTER LOOP\nVERTEX 1 0 0\n\
    VERTEX -0 0 0\nVERTEX 0 0 1\nENDLOOP\nENDFACET\nendsolid a b\n";
/// An arrowhead, whose first corner does not see all of it.
const OBJ: &str = "# a\nv 0 0 0\nv 1 1 0\nv 2 0 0 1\nv 1 3 0\nvt 0 0\nf 1/1 2//1 \\\n -2 -1\n";

fn mesh(bytes: impl AsRef<[u8]>) -> Result<Mesh, FileError> {
    read_mesh(file(bytes), &ReadOptions::default())
}

fn binary_stl(declared: u32) -> Vec<u8> {
    let corners = [0f32, 0., 1., 0., 0., 0., 1., 0., 0., 0., 1., 0.].map(f32::to_le_bytes);
    [b"solid", &[b' '; 75][..], &declared.to_le_bytes(), corners.as_flattened(), &[0; 2]].concat()
}

fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|k| a[k] * b[k]).sum()
}

/// The volume of the tetrahedra or else inside the triangles, and the area of the triangles.
fn measures(mesh: &Mesh) -> (f64, f64) {
    let point = |index: u32| mesh.points[index as usize];
    let edge = |from, to| [0, 1, 2].map(|k| point(to)[k] - point(from)[k]);
    let normal = |a, b, c| cross(edge(a, b), edge(a, c));
    let triangles = || mesh.triangles.iter().map(|&[a, b, c]| (point(a), normal(a, b, c)));
    let solid = |&[a, b, c, d]: &[u32; 4]| dot(normal(a, b, c), edge(a, d)).abs();
    let volume: f64 = match mesh.tetrahedra.is_empty() {
        true => triangles().map(|(corner, normal)| dot(corner, normal)).sum(),
        false => mesh.tetrahedra.iter().map(solid).sum(),
    };
    (volume / 6.0, triangles().map(|(_, normal)| dot(normal, normal).sqrt() / 2.0).sum())
}

fn check_public_mesh(folder: &Path, row: &[&str]) {
    let read = |name: &str| read_mesh(folder.join(name), &ReadOptions::default());
    let name = row[0];
    if row[3].contains("wedge") {
        return assert_refused(read(name), None, "99 wedges");
    } else if row[1].starts_with("msh 4 ") {
        return assert_refused(read(name), Some(2), "format 4.0");
    }
    let mesh = read(name).unwrap();
    if row[2].is_empty() {
        let twin = read(&name.replace("ascii", "binary")).unwrap();
        return assert_eq!((mesh.tetrahedra, mesh.groups), (twin.tetrahedra, twin.groups));
    }
    let listed = |shape| {
        let entry = row[3].split(' ').find(|entry| entry.starts_with(shape));
        entry.map_or("0", |entry| entry.split_once(':').unwrap().1)
    };
    let counts = [mesh.points.len(), mesh.triangles.len(), mesh.tetrahedra.len()];
    assert_eq!(counts.map(|n| n.to_string()), [row[2], listed("tri"), listed("tet")], "{name}");
    for group in &mesh.groups {
        let is_listed = |column: &str, word: &str| column.split(' ').any(|known| known == word);
        assert!(is_listed(row[4], &group.tag.to_string()), "{name}: {}", group.tag);
        assert!(group.name.iter().all(|word| is_listed(row[5], word)), "{name}");
    }
    assert_eq!(mesh.groups.is_empty(), row[4].is_empty(), "{name}");
    let (volume, area) = measures(&mesh);
    assert_close(name, volume, row[6]);
    assert_close(name, area, if row[7].is_empty() { "0" } else { row[7] });
}

#[test]
fn every_public_mesh_gives_its_listed_figures_or_refusal() {
    for_each_row("expected_meshes.tsv", check_public_mesh);
}

#[test]
fn both_gmsh_versions_give_one_mesh_however_it_is_saved() {
    let clean = mesh(GMSH_2).unwrap();
    assert_eq!((&clean.triangles, &clean.tetrahedra), (&vec![[0, 1, 2]], &vec![[0, 1, 2, 3]]));
    let groups = clean.groups.iter().map(|g| (g.dimension, g.tag, g.name.as_deref(), &g.members));
    let first = &vec![0];
    let expected =
        [(2, 7, Some("the wall"), first), (3, 1, Some("rock"), first), (3, 2, None, first)];
    assert_eq!(Vec::from_iter(groups), expected);
    for text in [GMSH_2, GMSH_4] {
        let saved = format!("\u{feff}a title\n{}", text.replace('\n', " \r\n\r\n"));
        assert_eq!(mesh(gzip(saved)).unwrap(), clean);
    }
}

#[test]
fn surfaces_are_read_from_stl_and_obj() {
    assert_eq!(mesh(STL).unwrap().triangles, [[0, 1, 2], [1, 0, 3]]);
    assert_eq!(measures(&mesh(binary_stl(1)).unwrap()), (0.0, 0.5));
    assert_eq!(measures(&mesh(OBJ).unwrap()), (0.0, 2.0));
}

#[test]
fn bad_meshes_are_refused_with_the_cause() {
    assert_refused(mesh(GMSH_2.replace("1 5 3\n", "1 5 4\n")), Some(19), "unknown node 4");
    assert_refused(mesh(GMSH_2.replace("5 1 0 0", "5 nan 0 0")), Some(12), "node 5");
    assert_refused(mesh(GMSH_2.replace("Nodes\n4", "Nodes\n999999999999")), Some(15), "$EndNodes");
    assert_refused(mesh(GMSH_2.replace("2 2 2 7 1", "2 3 2 7 1 1")), None, "1 quadrangles");
    assert_refused(mesh(STL.replace("endsolid a b\n", "")), Some(16), "ends before endsolid");
    assert_refused(mesh(binary_stl(u32::MAX)), None, "but holds 1");
    assert_refused(mesh(OBJ.replace("-1", "5")), Some(8), "from 1 to 4");
    assert_refused(mesh("x,y\n1,2\n"), None, "not a Gmsh, STL or OBJ file");
}

#[test]
fn damaged_meshes_are_valid_or_refused() {
    let samples = [GMSH_2, GMSH_4, STL, OBJ].map(|text| text.as_bytes().to_vec());
    for sample in samples.into_iter().chain([binary_stl(1)]) {
        for mesh in (0..400).filter_map(|seed| mesh(mutate(&sample, seed)).ok()) {
            let corners =
                mesh.triangles.as_flattened().iter().chain(mesh.tetrahedra.as_flattened());
            assert!(corners.max().is_some_and(|&last| (last as usize) < mesh.points.len()));
        }
    }
}

#[test]
fn arrays_come_in_c_order() {
    let read = |bytes: &[u8]| read_array(file(bytes), &ReadOptions::default()).unwrap();
    let array = read(&npy("|u1", "True", "2, 1, 3", &[0, 3, 1, 4, 2, 5]));
    assert_eq!((array.shape, &array.values), (vec![2, 1, 3], &vec![0., 1., 2., 3., 4., 5.]));
    assert_eq!(read(b"PERMX\r\n0 1 2\r\n3 4 5\r\n").values, array.values);
}

#[test]
fn names_stay_text_in_a_growing_table() {
    let path = file("old");
    let mut table = GrowingTable::create(path.path(), "t,name,p").unwrap();
    table.push(0.5, Some("=a,\"b\""), &[1e-9]);
    assert_eq!(read_text(&path).unwrap(), "t,name,p\n");
    table.flush().unwrap();
    assert_eq!(read_text(&path).unwrap(), "t,name,p\n0.5,\"'=a,\"\"b\"\"\",1e-9\n");
}

#[test]
fn the_embedded_entities_of_gmsh_4_2_are_passed_over() {
    let newer = GMSH_4.replace("4.1 0 8", "4.2 0 8").replace("-7 0\n", "-7 0 0\n");
    let newer = newer.replace("1 1\n$EndEntities", "1 1 2 0 10 2 7\n$EndEntities");
    assert_eq!(mesh(newer).unwrap(), mesh(GMSH_4).unwrap());
}
