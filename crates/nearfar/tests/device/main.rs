//! The public API on emulated GPUs, checked against answers that the solvers had no part in.

mod hard_inputs;
mod interface;
#[allow(dead_code, reason = "the tests on the CPU use the rest")]
#[path = "../solve/meshes.rs"]
mod meshes;
#[path = "../solve/sharing.rs"]
mod sharing;
#[allow(dead_code, reason = "the tests on the CPU use the rest")]
#[path = "../solve/support.rs"]
mod support;
mod teams;

use nearfar::{Device, Method, PreconditionerKind as Kind, Scalar, SolverBuilder};

const GPU: Device = Device::Emulator(0);

fn on_gpu<T: Scalar>(method: Method, kind: Kind) -> SolverBuilder<T> {
    support::using(method, kind).device(GPU)
}

/// Every method with every preconditioner that keeps its vectors on a GPU, `auto` included.
fn resident_pairs() -> impl Iterator<Item = (Method, Kind)> {
    support::all_pairs().filter(|&(method, kind)| method != Method::Direct && !kind.needs_host())
}
