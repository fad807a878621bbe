//! Jobs that pass a limit of the process.

use std::process::Command;

use crate::reservoir::CASE;
use crate::support::{Folder, Run};

/// A run under these options of `ulimit`, which must end with status 2.
fn refused(folder: &Folder, limit: &str, arguments: &str) -> Run {
    let mut shell = Command::new("sh");
    // With its signal ignored, a limit on a file's size acts as a full disk.
    let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {arguments} --threads 1");
    shell.current_dir(folder.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_nearfar")]);
    Run::of(shell, 2)
}

#[test]
fn a_job_past_a_memory_cap_is_an_error() {
    let folder = Folder::new();
    folder.write("case.toml", &CASE.replace("[4, 4, 1]", "[100, 100, 100]"));
    folder.write("sheet.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    for arguments in [
        "solve poisson3d:200",
        "solve poisson3d:120 --method cg --preconditioner amg",
        "reservoir case.toml",
        "capacitance sheet.obj --panels 500000",
    ] {
        let complaint = refused(&folder, "-v 300000", arguments).stderr;
        assert!(complaint.starts_with("error: ") && complaint.contains("memory"), "{complaint}");
    }
}

#[test]
fn a_full_disk_leaves_whole_rows() {
    let folder = Folder::new();
    let boundary = "[[boundaries]]\nsurface = 'xmin'\npressure = 190\n";
    let rest = "[time]\nend = 1\n[output]\nsnapshots = 0\n";
    folder.write("case.toml", &[CASE.split("[[wells]]").next().unwrap(), boundary, rest].concat());
    assert!(refused(&folder, "-f 1", "reservoir case.toml -o out").stderr.contains("balance.csv"));
    let table = folder.read("out/balance.csv");
    assert!(table.ends_with('\n') && table.lines().count() > 2, "{table}");
}
