//! What the command says of a CUDA installation that it cannot use. A small library stands for the
//! driver.

use std::process::Command;

use crate::support::*;

/// The calls that come before a context is made. Attributes 75 and 76 are the architecture.
const DRIVER: &str = r#"
#include <stdlib.h>
#include <string.h>
static int setting(const char *name) { return atoi(getenv(name)); }
int cuDriverGetVersion(int *version) { *version = setting("VERSION"); return 0; }
int cuInit(unsigned flags) { return setting("INIT"); }
int cuDeviceGetCount(int *count) { *count = 1; return 0; }
int cuDeviceGet(int *device, int ordinal) { *device = ordinal; return 0; }
int cuDeviceGetName(char *name, int size, int device) { strncpy(name, "Mock", size); return 0; }
int cuDeviceGetAttribute(int *value, int which, int device) {
    *value = which == 75 ? setting("SM") / 10 : setting("SM") % 10;
    return 0;
}
"#;

#[test]
fn each_fault_of_an_installation_comes_with_its_cure() {
    let folder = Folder::new();
    folder.write("driver.c", DRIVER);
    let mut compiler = Command::new("cc");
    compiler.current_dir(folder.path("")).args([
        "-shared",
        "-fPIC",
        "driver.c",
        "-o",
        "libcuda.so",
    ]);
    assert!(compiler.status().unwrap().success());

    for (device, [version, init, architecture], complaint) in [
        ("cuda", [11080, 0, 90], "it supports CUDA 11.8, and 12.0 is needed; update it"),
        ("cuda", [13000, 100, 90], "it sees no GPU; check nvidia-smi"),
        ("cuda", [13000, 34, 90], "the toolkit's stub; take it off LD_LIBRARY_PATH"),
        ("cuda:1", [13000, 0, 90], "there is no cuda:1: GPUs count from 0, and the driver shows 1"),
        ("cuda", [13000, 0, 61], "cuda:0 (Mock) is sm_61, but sm_70 (Volta) or newer is needed"),
        ("cuda", [13000, 0, 90], "was not found; install the CUDA 13 toolkit or the Python"),
        (
            "cuda",
            [12040, 0, 90],
            "package nvidia-cuda-nvrtc-cu12, and if need be set NEARFAR_NVRTC",
        ),
    ] {
        let mut command = folder.command(&format!("solve t.mtx --device {device}"));
        command.envs(["LD_LIBRARY_PATH", "NEARFAR_NVRTC"].map(|name| (name, folder.path(""))));
        let settings = [("VERSION", version), ("INIT", init), ("SM", architecture)];
        let output = command.envs(settings.map(|(name, value)| (name, value.to_string()))).output();
        let output = output.unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && stderr.contains(complaint), "{stderr}");
    }
}
