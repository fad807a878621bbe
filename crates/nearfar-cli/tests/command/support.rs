//! A folder to run the command in, and small inputs.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The tridiagonal (−1, 2, −1). It takes (1, 2, 3, 4) to (0, 0, 0, 5).
pub const TRIDIAGONAL: &str = "%%MatrixMarket matrix coordinate real symmetric\n4 4 7\n\
    1 1 2\n2 1 -1\n2 2 2\n3 2 -1\n3 3 2\n4 3 -1\n4 4 2\n";

pub struct Folder(TempDir);

pub struct Run {
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    /// It starts with [`TRIDIAGONAL`] in `t.mtx`, and its right-hand side in `b.txt`.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("t.mtx", TRIDIAGONAL);
        folder.write("b.txt", "0\n0\n0\n5\n");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// `body` is the size line and the entries of a general Matrix Market file.
    pub fn write_matrix(&self, name: &str, field: &str, body: &str) {
        self.write(name, &format!("%%MatrixMarket matrix coordinate {field} general\n{body}\n"));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The numbers of a Matrix Market file after its size line.
    pub fn numbers(&self, name: &str) -> Vec<f64> {
        let text = self.read(name);
        let lines = text.lines().filter(|line| !line.starts_with('%')).skip(1);
        lines.flat_map(str::split_whitespace).map(|field| field.parse().unwrap()).collect()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|e| e.unwrap().file_name().display().to_string()));
        names.sort();
        names
    }

    /// The command with these arguments, which are separated by single spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nearfar"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command
    }

    #[track_caller]
    pub fn run(&self, status: i32, arguments: &str) -> Run {
        Run::of(self.command(arguments), status)
    }

    /// The JSON of a run that succeeds, with nothing on standard error.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(0, &format!("{arguments} --json"));
        assert_eq!(run.stderr, "");
        run.json()
    }

    #[track_caller]
    pub fn assert_refused(&self, arguments: &str, complaint: &str) {
        let run = self.run(2, arguments);
        assert!(run.stderr.contains(complaint), "{arguments}: {}", run.stderr);
        assert_eq!(run.stdout, "");
    }
}

impl Run {
    #[track_caller]
    pub fn of(mut command: Command, status: i32) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        assert_eq!(output.status.code(), Some(status), "{command:?}\n{stdout}{stderr}");
        Self { stdout, stderr }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    let is_close = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(is_close && found.len() == expected.len(), "{found:?} is not {expected:?}");
}

/// Checks the members that `expected` has.
#[track_caller]
pub fn assert_members(found: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "{key} in {found}");
    }
}
