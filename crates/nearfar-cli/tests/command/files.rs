//! `generate`, `convert`, and where output goes.

use crate::support::{Folder, TRIDIAGONAL};

#[test]
fn a_model_survives_every_type_of_file() {
    let folder = Folder::new();
    for name in ["a.mtx", "a.mtx.gz", "a.npz", "a.petsc"] {
        folder.json(&format!("generate poisson1d --size 2 -o {name}"));
        folder.json(&format!("convert {name} copy.mtx"));
        let entries = [[1.0, 1.0, 2.0], [1.0, 2.0, -1.0], [2.0, 1.0, -1.0], [2.0, 2.0, 2.0]];
        assert_eq!(folder.numbers("copy.mtx"), entries.as_flattened(), "{name}");
    }
}

#[test]
fn output_paths_are_checked_before_the_input_is_read() {
    let folder = Folder::new();
    for (arguments, complaint) in [
        ("solve absent.mtx -o nowhere/x.mtx", "nowhere"),
        ("solve absent.mtx -o x.xlsx", ".npy"),
        ("solve absent.mtx --plot h.png", ".svg"),
        ("spmv absent.mtx -o .", "folder"),
        ("info absent.mtx --plot nowhere/p.svg", "nowhere"),
        ("tune absent.mtx --plot t.mtx", ".svg"),
        ("generate poisson3d --size 0 -o a.xlsx", ".npz"),
        ("convert absent.mtx a.xlsx", ".npz"),
        ("solve t.mtx -o ./t.mtx", "replace the matrix"),
    ] {
        folder.assert_refused(arguments, complaint);
    }
    assert_eq!(folder.names(), ["b.txt", "t.mtx"]);
    assert_eq!(folder.read("t.mtx"), TRIDIAGONAL);
}

#[test]
#[cfg(unix)]
fn data_on_standard_output_is_not_mixed_with_the_report() {
    let folder = Folder::new();
    let run = folder.run(0, "spmv t.mtx -o /dev/stdout");
    folder.write("y.mtx", &run.stdout);
    assert_eq!(folder.numbers("y.mtx"), [1.0, 0.0, 0.0, 1.0]);
    assert!(run.stderr.contains("GFLOP/s"));
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_does_not_change_the_exit_status() {
    let folder = Folder::new();
    for (arguments, status) in [
        ("info t.mtx", 0),
        ("generate poisson2d --size 100 -o /dev/stdout", 0),
        ("solve t.mtx --max-iterations 0", 1),
        ("solve absent.mtx", 2),
    ] {
        let writer = std::io::pipe().unwrap().1;
        let mut command = folder.command(arguments);
        let found = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(found.code(), Some(status), "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn a_process_killed_while_writing_leaves_the_old_file() {
    let folder = Folder::new();
    // Passing the limit on file sizes raises a fatal signal, at a point that needs no timing.
    let script = "ulimit -c 0; ulimit -f 8; exec \"$0\" generate poisson2d --size 100 -o t.mtx";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(folder.path("")).args(["-c", script, env!("CARGO_BIN_EXE_nearfar")]);
    assert!(!shell.output().unwrap().status.success());
    assert_eq!(folder.read("t.mtx"), TRIDIAGONAL);
    if cfg!(target_os = "linux") {
        assert_eq!(folder.names(), ["b.txt", "t.mtx"]);
    }
}
