//! With the feature `emulator`, compiles the kernels' CUDA text for the host.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(sanitized)");
    #[cfg(feature = "emulator")]
    compile_for_host()?;
    Ok(())
}

#[cfg(feature = "emulator")]
fn compile_for_host() -> std::io::Result<()> {
    use std::{env, fs, path::PathBuf};

    println!("cargo::rerun-if-changed=generated");
    println!("cargo::rerun-if-changed=src/device/emulator/threads.h");
    println!("cargo::rerun-if-env-changed=NEARFAR_SANITIZE");
    let (mut kernels, mut table) = (String::new(), String::new());
    for file in fs::read_dir("generated")? {
        let path = file?.path();
        let name = path.file_stem().expect("a file's name").display();
        let lines: Vec<_> = fs::read_to_string(&path)?.lines().map(for_host).collect();
        kernels += &format!("namespace of_{name} {{\n{}\n}}\n", lines.join("\n"));
        table += &format!("emulator::entry<of_{name}::{name}>(\"{name}\"),\n");
    }
    let source = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo")).join("kernels.cpp");
    let table = format!("const std::vector<emulator::Entry> emulator::entries = {{\n{table}}};");
    fs::write(&source, format!("#include \"threads.h\"\n{kernels}{table}\n"))?;

    let mut build = cc::Build::new();
    build.cpp(true).std("c++17").opt_level(1).debug(false).warnings(false);
    build.flag("-fno-strict-aliasing").flag_if_supported("-fcf-protection=none");
    if env::var_os("NEARFAR_SANITIZE").is_some() {
        // The sanitizer cannot follow the switches between stacks, so it guards only the heap.
        build.flag("-fsanitize=address").flag("--param=asan-stack=0");
        println!("cargo::rustc-link-lib=asan");
        println!("cargo::rustc-cfg=sanitized");
    }
    build.include("src/device/emulator").file(source).compile("nearfar_emulated_kernels");
    Ok(())
}

/// Translates the one construct that a header cannot: `__shared__ … char name[bytes];`.
#[cfg(feature = "emulator")]
fn for_host(line: &str) -> String {
    let declared = line.strip_prefix("__shared__").and_then(|rest| rest.rsplit(' ').next());
    match declared.and_then(|declared| declared.strip_suffix("];")?.split_once('[')) {
        Some((name, bytes)) => format!("char* const {name} = emulator::shared_memory({bytes});"),
        None => line.to_owned(),
    }
}
