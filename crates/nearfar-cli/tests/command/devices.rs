//! `--device` and `--offload`.

use serde_json::json;

use crate::support::*;

#[test]
fn an_absent_gpu_is_an_error_before_any_file_is_read() {
    let folder = Folder::new();
    for command in
        ["solve absent.mtx", "spmv absent.mtx", "tune absent.mtx", "fmm absent.csv", "selftest"]
    {
        let run = folder.run(2, &format!("{command} --device cuda:99"));
        assert!(["NVIDIA driver", "no cuda:99"].iter().any(|cause| run.stderr.contains(cause)));
    }
    folder.assert_refused("spmv t.mtx --offload", "offload needs a GPU");
    assert_members(&folder.json("solve t.mtx"), json!({ "device": "cpu", "kernel_launches": 0 }));
}

/// Runs the self-test, and returns its kernel launches.
fn assert_selftest_passes(options: &str) -> u64 {
    let found = Folder::new().json(&format!("selftest {options}"));
    let column = |table: &str, key| {
        Vec::from_iter(found[table].as_array().unwrap().iter().map(|row| row[key].clone()))
    };
    assert_eq!(found["passed"], true);
    assert!(column("checks", "error").iter().all(|error| error.is_null()));
    for name in ["f64 vector passes", "f32 ell kernels", "f32 cg", "f64 tfqmr", "f32 fmm stokes"] {
        assert!(column("checks", "name").contains(&json!(name)), "{name}");
    }
    assert!(column("products", "bandwidth_share").iter().all(|share| share.as_f64() > Some(0.0)));
    assert!(column("methods", "method").contains(&json!("cg")));
    assert!(found["fmm"]["seconds"].as_f64() > Some(0.0));
    found["kernel_launches"].as_u64().unwrap()
}

#[test]
fn the_selftest_passes_on_the_cpu() {
    assert_eq!(assert_selftest_passes("--size 12 --threads 2"), 0);
}

#[cfg(not(feature = "emulator"))]
#[test]
fn a_plain_build_has_no_emulator() {
    Folder::new().assert_refused("solve t.mtx --device emulator", "choose from cpu, cuda");
}

#[cfg(feature = "emulator")]
mod emulated {
    use super::*;

    #[test]
    fn solves_run_resident_and_offloaded() {
        let folder = Folder::new();
        for (options, preconditioner) in
            [("", "jacobi"), (" --offload --preconditioner ilu", "ilu")]
        {
            let found =
                folder.json(&format!("solve t.mtx b.txt -o x.mtx --device emulator{options}"));
            assert_members(
                &found,
                json!({ "device": "emulator:0", "preconditioner": preconditioner }),
            );
            assert!(found["kernel_launches"].as_u64() >= found["iterations"].as_u64());
            assert_close(&folder.numbers("x.mtx"), &[1.0, 2.0, 3.0, 4.0], 1e-7);
        }
        folder.assert_refused("solve t.mtx --device emulator --preconditioner ilu", "use offload");
    }

    #[test]
    fn products_run_resident_and_offloaded() {
        let folder = Folder::new();
        folder.write_matrix("wide.mtx", "real", "2 3 3\n1 1 1\n1 3 2\n2 2 3");
        folder.write("x.txt", "1 4\n2 5\n3 6\n");
        for options in ["--precision f32", "--offload"] {
            let found = folder.json(&format!(
                "spmv wide.mtx x.txt -o y.mtx --repeat 3 --device emulator:1 {options}"
            ));
            assert!(found["kernel_launches"].as_u64() >= Some(8));
            assert_eq!(folder.numbers("y.mtx"), [7.0, 6.0, 16.0, 15.0]);
        }
    }

    #[test]
    fn the_selftest_passes() {
        assert!(assert_selftest_passes("--device emulator") > 0);
    }

    #[test]
    fn tune_times_the_formats_of_the_device() {
        let found =
            Folder::new().json("tune poisson2d:5 --device emulator --time-each 0 --plot t.svg");
        let trials = found["trials"].as_array().unwrap();
        let formats = Vec::from_iter(trials.iter().map(|trial| &trial["plan"]["format"]));
        assert_eq!(json!(formats[1..]), json!(["csr", "msr", "ell", "sell", "dia"]));
        assert_eq!(found["refused"][0]["format"], "block-sell");
    }
}

#[cfg(not(feature = "mpi"))]
#[test]
fn copies_that_cannot_reach_each_other_do_not_run() {
    let folder = Folder::new();
    let copy = |rank, status| {
        let mut command = folder.command("solve t.mtx");
        command.env("PMI_SIZE", "2").env("PMI_RANK", rank);
        Run::of(command, status)
    };
    assert!(
        copy("0", 2)
            .stderr
            .contains("mpirun started 2 copies of nearfar, but this build has no MPI")
    );
    assert_eq!(copy("1", 0).stdout, "");
}
