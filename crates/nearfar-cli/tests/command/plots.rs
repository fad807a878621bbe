//! Plots are well-formed and small, whatever they show.

use crate::support::{Folder, TRIDIAGONAL};

/// The text of a plot, which must be valid XML with finite coordinates.
#[track_caller]
fn words(folder: &Folder) -> String {
    let svg = folder.read("p.svg");
    assert!(svg.len() < 100_000 && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    let document = roxmltree::Document::parse(&svg).unwrap();
    document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
}

#[test]
fn tiny_and_large_problems_can_be_drawn() {
    let folder = Folder::new();
    folder.write_matrix("none.mtx", "real", "0 0 0");
    folder.write_matrix("zero.mtx", "real", "3 3 0");
    folder.write_matrix("row.mtx", "real", "1 2000000 1\n1 2000000 1");
    for matrix in ["none.mtx", "zero.mtx", "row.mtx", "poisson1d:1", "poisson2d:300"] {
        folder.json(&format!("info {matrix} --plot p.svg"));
        assert!(words(&folder).contains(matrix));
    }
    let long = "poisson1d:40 --method richardson --max-iterations 50000";
    for system in ["none.mtx", "zero.mtx", "poisson1d:1 --rtol 0", "t.mtx --atol 1e300", long] {
        folder.json(&format!("solve {system} --plot p.svg"));
        assert!(words(&folder).contains("converged"));
    }
}

#[test]
fn the_pattern_has_each_entry_in_its_row_and_column() {
    let folder = Folder::new();
    folder.write_matrix("a.mtx", "real", "2 3 3\n1 2 1\n1 3 1\n2 1 1");
    folder.json("info a.mtx --plot p.svg");
    assert!(folder.read("p.svg").contains(r#"d="M1 0h2M0 1h1""#));
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_text() {
    let (folder, name) = (Folder::new(), "<b>&\"é\\\u{1}.mtx");
    folder.write(name, TRIDIAGONAL);
    for subcommand in ["info", "solve"] {
        assert_eq!(folder.json(&format!("{subcommand} {name} --plot p.svg"))["matrix"], name);
        assert!(words(&folder).contains("<b>&\"é\\\u{fffd}.mtx"));
    }
}
