//! Every kernel under the real NVRTC.

use nearfar_cuda::device::Kernel;
use nearfar_cuda::device::nvrtc::Compiler;

fn compile_all(architecture: i32) {
    let compiler = Compiler::load(i32::MAX, architecture).unwrap();
    for kernel in Kernel::all() {
        let image = compiler.compile(kernel, architecture).unwrap();
        assert!(image.starts_with(b"\x7fELF"), "{} is not machine code", kernel.name);
        assert!(image.windows(kernel.name.len()).any(|name| name == kernel.name.as_bytes()));
    }
}

#[test]
fn every_kernel_compiles_for_sm_80() {
    compile_all(80);
}

#[test]
fn every_kernel_compiles_for_sm_90() {
    compile_all(90);
}

#[test]
fn other_architectures_get_ptx_or_advice() {
    let (compiler, kernel) = (Compiler::load(i32::MAX, 990).unwrap(), Kernel::all()[0]);
    let for_a_future_gpu = compiler.compile(kernel, 990).unwrap();
    assert!(for_a_future_gpu.ends_with(&[0]));
    assert!(String::from_utf8_lossy(&for_a_future_gpu).contains(".entry store_words"));
    let refusal = |driver, architecture| Compiler::load(driver, architecture).err().unwrap();
    assert!(refusal(i32::MAX, 30).to_string().contains("no longer compiles for sm_30"));
    assert!(refusal(11, 90).to_string().contains("but the driver only runs code from 11"));

    let broken = Kernel { name: "broken", text: "__global__ void broken(" };
    let error = compiler.compile(&broken, 90).unwrap_err().to_string();
    assert!(error.contains("error: expected"), "{error}");
}
