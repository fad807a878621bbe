//! The command on real MPI ranks, against the same command in one process.

use serde_json::{Value, json};

use crate::support::*;

impl Folder {
    /// Runs on so many ranks, and checks the exit status. Further programs follow ` : `.
    #[track_caller]
    pub fn mpirun(&self, ranks: usize, status: i32, arguments: &str) -> Run {
        const FLAGS: &str = "--allow-run-as-root --oversubscribe --bind-to none --timeout 120 \
            --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo --mca odls_base_sigkill_timeout 0";
        let program = ["-n", &ranks.to_string(), env!("CARGO_BIN_EXE_nearfar")].map(String::from);
        let mut command = std::process::Command::new("mpirun");
        command.current_dir(self.path("")).args(FLAGS.split_whitespace());
        for (index, arguments) in arguments.split(" : ").enumerate() {
            command.args((index > 0).then_some(":")).args(&program).args(arguments.split(' '));
        }
        Run::of(command, status)
    }

    #[track_caller]
    pub fn json_on(&self, ranks: usize, arguments: &str) -> Value {
        self.mpirun(ranks, 0, &format!("--json {arguments}")).json()
    }
}

fn shares(report: &Value) -> Vec<u64> {
    report["rows_per_rank"].as_array().unwrap().iter().map(|rows| rows.as_u64().unwrap()).collect()
}

/// A symmetric file whose first rows are much longer than the others, with a right-hand side.
fn write_arrow(folder: &Folder, name: &str, line_end: &str) {
    let diagonal = (1..=600).map(|i| format!("{i} {i} {}", 700 + i));
    let arms = (1..=3).flat_map(|j| (4..=600).map(move |i| format!("{i} {j} -0.{i}")));
    let entries = Vec::from_iter(arms.chain(diagonal));
    let header = [
        "%%MatrixMarket matrix coordinate real symmetric".into(),
        format!("600 600 {}", entries.len()),
    ];
    folder.write(name, &[&header[..], &entries].concat().join(line_end));
    folder.write("v.txt", &String::from_iter((0..600).map(|i| format!("{} 1\n", i % 7))));
}

#[test]
fn products_match_for_every_kind_of_file_and_partition() {
    let folder = Folder::new();
    write_arrow(&folder, "a.mtx", "\r\n");
    folder.run(0, "convert a.mtx a.mtx.gz");
    folder.run(0, "convert a.mtx a.npz");
    folder.run(0, "spmv a.mtx v.txt -o one.mtx");
    let cases = [
        (1, "a.mtx v.txt"),
        (2, "a.mtx v.txt --format msr --partition rows"),
        (3, "a.mtx.gz v.txt --partition metis --transpose"),
        (4, "a.npz v.txt"),
    ];
    for (ranks, arguments) in cases {
        let report = folder.json_on(ranks, &format!("spmv {arguments} --repeat 2 -o y.mtx"));
        assert_close(&folder.numbers("y.mtx"), &folder.numbers("one.mtx"), 1e-9);
        assert_members(&report, json!({ "rows": 600, "nnz": 4182 }));
        assert!(ranks != 2 || shares(&report) == [300, 300]);
        assert!(ranks != 4 || shares(&report)[0] < 10);
    }
    let tuned = folder.json_on(2, "tune poisson2d:40 --time-each 0.001");
    assert_members(
        &tuned["trials"][1],
        json!({ "partition": "rows", "halo_entries": 80, "most_messages": 1 }),
    );
}

#[test]
fn every_method_matches_one_process() {
    let folder = Folder::new();
    folder.write("v.txt", &String::from_iter((0..1000).map(|i| format!("{}\n", i % 7))));
    folder.run(0, "solve poisson3d:10 v.txt --method direct -o one.mtx");
    let kinds = ["amg", "jacobi", "ilu", "least-squares", "block-jacobi"];
    for (index, method) in nearfar::Method::ALL.iter().enumerate() {
        let (ranks, kind) = (2 + index % 3, kinds[index % kinds.len()]);
        let arguments =
            format!("solve poisson3d:10 v.txt --method {method} --preconditioner {kind} -o x.mtx");
        assert_eq!(shares(&folder.json_on(ranks, &arguments)).len(), ranks);
        assert_close(&folder.numbers("x.mtx"), &folder.numbers("one.mtx"), 1e-4);
    }
}

#[test]
fn multigrid_keeps_its_steps_and_ranks_may_have_no_rows() {
    let folder = Folder::new();
    let steps = |report: Value| report["iterations"].as_f64().unwrap();
    let alone = steps(folder.json("solve poisson3d:30"));
    assert!(steps(folder.json_on(4, "solve poisson3d:30 --partition metis")) <= 1.3 * alone);
    folder.write_matrix("two.mtx", "real", "2 2 3\n1 1 2\n1 2 1\n2 2 4");
    let report = folder.json_on(4, "solve two.mtx --preconditioner amg -o x.mtx");
    assert!(shares(&report).contains(&0));
    assert_close(&folder.numbers("x.mtx"), &[1.0, 1.0], 1e-7);
}

#[cfg(feature = "emulator")]
#[test]
fn gpus_mix_with_cpu_ranks() {
    let folder = Folder::new();
    let job = |device| format!("solve poisson3d:12 -o x.mtx --device {device}");
    let programs = ["cpu", "emulator", "emulator --offload", "cpu+emulator:0,1"].map(job);
    let report = folder.json_on(1, &programs.join(" : "));
    assert!(shares(&report).len() == 6 && report["kernel_launches"].as_u64() > Some(0));
    assert_close(&folder.numbers("x.mtx"), &[1.0; 1728], 1e-6);
}

#[test]
fn sums_match_one_process() {
    let folder = Folder::new();
    let noise = |at| nearfar_core::random::uniform(3, at);
    let row =
        |i: usize| Vec::from_iter((0..4).map(|k| noise(4 * i + k).to_string())).join(",") + "\r\n";
    folder.write(
        "p.csv",
        &("\u{feff}x,y,z,q\r\n".to_owned() + &String::from_iter((0..6000).map(row))),
    );
    folder.run(0, "convert --vectors p.csv p.npy");
    folder.run(0, "convert --vectors p.csv p.csv.gz");
    let potential = |name| {
        Vec::from_iter(folder.read(name).lines().skip(1).map(|line| line.parse::<f64>().unwrap()))
    };
    folder.run(0, "fmm p.csv --tol 1e-9 -o one.csv");
    let mut cases = vec![(1, "p.csv"), (2, "p.csv"), (3, "p.npy"), (4, "p.csv.gz")];
    cases.extend(cfg!(feature = "emulator").then_some((2, "p.csv --device cpu+emulator")));
    for (ranks, arguments) in cases {
        let shares = shares(&folder.json_on(ranks, &format!("fmm {arguments} -o u.csv")));
        assert!(shares.len() == ranks && shares.iter().all(|&share| share > 1000), "{shares:?}");
        assert_close(&potential("u.csv"), &potential("one.csv"), 5e-5);
    }
}

#[test]
fn a_fault_on_one_rank_is_told_once() {
    let folder = Folder::new();
    write_arrow(&folder, "a.mtx", "\n");
    let text = folder.read("a.mtx");
    folder.write("word.mtx", &text.replace("599 599 1299", "599 599 x"));
    folder.write("nan.mtx", &text.replace("599 599 1299", "599 599 nan"));
    let cases = [
        (2, "solve word.mtx", "word.mtx, line 2392"),
        (2, "solve nan.mtx --partition metis", "A[598, 598] is NaN"),
        (2, "solve a.mtx : solve a.mtx --device cuda:99", "error: "),
        (2, "solve a.mtx -o x.mtx : solve a.mtx", "--output differs between ranks 0 and 2"),
        (2, "solve a.mtx : solve a.mtx v.txt", "the argument b differs"),
        (2, "solve a.mtx --method guess", "guess"),
        (1, "solve poisson2d:40 --max-iterations 2", "not converged"),
    ];
    for (status, arguments, complaint) in cases {
        let stderr = folder.mpirun(2, status, arguments).stderr;
        assert!(stderr.contains(complaint) && stderr.matches("error: ").count() == 1, "{stderr}");
    }
}
