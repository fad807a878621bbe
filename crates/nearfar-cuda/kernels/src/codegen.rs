//! CubeCL as a compiler only: from a `#[cube]` function to CUDA text that needs no header.

use std::collections::HashMap;
use std::sync::Arc;

use cubecl_core::ir::{self, settings::Dim3};
use cubecl_core::{Compiler, prelude::*};
use cubecl_cpp::shared::{CompilationOptions, CppCompiler};
use cubecl_cpp::target::Cuda;

use crate::abi::{BLOCK, PROGRAM_WORDS, WARP};

pub fn settings() -> KernelSettings {
    KernelSettings::new(Dim3::new_1d(BLOCK), ExecutionMode::Unchecked, AddressType::U64)
}

/// Limits that every supported GPU meets, so that the text does not depend on the machine.
pub fn device() -> Arc<ir::DeviceProperties> {
    let hardware = ir::HardwareProperties {
        load_width: 128,
        vector_register_count: None,
        plane_size_min: WARP,
        plane_size_max: WARP,
        max_bindings: 1024,
        max_shared_memory_size: 48 << 10,
        max_cube_count: (i32::MAX as u32, 65535, 65535),
        max_units_per_cube: 1024,
        max_cube_dim: (1024, 1024, 64),
        num_streaming_multiprocessors: None,
        num_cpu_cores: None,
        last_level_cache_size: None,
        num_tensor_cores: None,
        min_tensor_cores_dim: None,
        max_vector_size: 4,
        cube_mma_reserved_shared_memory: 0,
    };
    let mut device = ir::DeviceProperties::new(
        Default::default(),
        ir::MemoryDeviceProperties::new(u64::MAX, 256),
        hardware,
        cubecl_core::profile::TimingMethod::System,
        Default::default(),
    );
    cubecl_cpp::register_supported_types(&mut device);
    device.features.plane.insert(ir::features::Plane::Ops);
    Arc::new(device)
}

/// The text of a kernel whose last argument is its program.
pub fn cuda_text(name: &str, kernel: impl CubeKernel) -> String {
    let mut options = CompilationOptions::default();
    options.supports_features.grid_constants = true;
    let compiled = CppCompiler::<Cuda>::default()
        .compile(kernel.define(), &options)
        .unwrap_or_else(|error| panic!("{name} does not compile: {error}"));
    let (types, kernel) = split(&compiled.source, "typedef struct CUtensorMap_st");
    let (signature, body) = split(split(kernel, "extern \"C\"").1, ") {\n");
    assert!(!body.contains("info_"), "{name} must take its lengths and scalars from its program");
    let body: Vec<_> = body.lines().map(|line| adapt(line, compiled.shared_memory_size)).collect();
    renumbered(&format!(
        "// Generated from ../kernels by `cargo run`. Do not edit.\n{}\n\
         struct Program {{ uint64_t words[{PROGRAM_WORDS}]; }};\n{}\n{}\n",
        types.trim_end(),
        opening(name, signature),
        body.join("\n")
    ))
}

/// Numbers the variables in order of appearance. CubeCL's own numbers differ from run to run.
fn renumbered(text: &str) -> String {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut numbers, mut result) = (HashMap::new(), String::new());
    for piece in text.split_inclusive(|c| !is_in_name(c)) {
        let (name, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_name(c)).len());
        if name.strip_prefix('v').is_some_and(|digits| digits.parse::<u32>().is_ok()) {
            let next = numbers.len();
            result += &format!("v{}{rest}", numbers.entry(name).or_insert(next));
        } else {
            result += piece;
        }
    }
    result
}

fn split<'a>(text: &'a str, at: &str) -> (&'a str, &'a str) {
    text.split_once(at).unwrap_or_else(|| panic!("CubeCL's output has no {at:?}"))
}

/// The signature, with the program passed by value in place of CubeCL's table of lengths.
fn opening(name: &str, signature: &str) -> String {
    let parameters: Vec<_> =
        signature.rsplit_once('(').expect("parameters").1.split(", ").collect();
    let [arrays @ .., program, _lengths] = &parameters[..] else { panic!("{name} has no program") };
    // Threads hand each other results through the arrays that they write, and `__restrict__` would
    // let the compiler carry a load across the barrier between them.
    let array = |array: &&str| match array.contains("const*") {
        true => format!("{array}, "),
        false => format!("{}, ", array.replace(" __restrict__", "")),
    };
    format!(
        "extern \"C\" __global__ void __launch_bounds__({BLOCK}) {name}({}\
         __grid_constant__ Program const program) {{\n{} = program.words;",
        arrays.iter().map(array).collect::<String>(),
        program.replace(" __restrict__", ""),
    )
}

fn adapt(line: &str, shared_bytes: usize) -> String {
    if let Some(declaration) = line.strip_prefix("extern __shared__") {
        return format!(
            "__shared__{}",
            declaration.replacen("[];", &format!("[{shared_bytes}];\n"), 1)
        );
    }
    // The emulator cannot run inline PTX.
    if let Some(operands) = line.strip_prefix("asm volatile(\"atom.relaxed.add.u32") {
        let names: Vec<_> = operands.split("\"(").skip(1).map(|rest| split(rest, ")").0).collect();
        return format!(
            "{} = atomicAdd(const_cast<uint32_t*>({}), {});",
            names[0], names[1], names[2]
        );
    }
    // After a divergent loop the active threads need not be the whole warp. Here whole warps
    // shuffle, which the emulator checks.
    line.replace("__activemask()", "0xffffffffu")
}
