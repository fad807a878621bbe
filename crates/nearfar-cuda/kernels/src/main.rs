//! nearfar's GPU kernels. Running this program rewrites their CUDA text in `../generated`, which is
//! checked in so that users never build CubeCL. With `--check` it only compares that text.

// A kernel's arrays are separate arguments, and CubeCL has no `is_multiple_of`.
#![allow(clippy::too_many_arguments, clippy::manual_is_multiple_of)]

#[allow(dead_code, reason = "the host uses the rest")]
#[path = "../../src/abi.rs"]
mod abi;
mod codegen;
mod common;
mod fmm;
mod pass;
mod product;
mod scalars;
mod sweep;
mod vectors;

use std::path::Path;
use std::{env, fs, io};

use cubecl_core::prelude::BufferCompilationArg;

use crate::common::Real;
use crate::fmm::laws::{Law, Shape};
use crate::sweep::Product;

const ARRAY: BufferCompilationArg = BufferCompilationArg { inplace: None };

/// The name and the text of a kernel, given its type and its arguments.
macro_rules! kernel {
    ($name:expr, $type:ty, $($argument:expr),+) => {{
        let (settings, device) = (codegen::settings(), codegen::device());
        let kernel = <$type>::new(settings, device, Default::default(), $($argument),+);
        ($name.to_string(), codegen::cuda_text(&$name, kernel))
    }};
}

/// The kernels on vectors of `F`. `Other` is the other precision.
fn kernels_for<F: Real, Other: Real>() -> Vec<(String, String)> {
    let named = |stem: &str| format!("{stem}_{}", std::any::type_name::<F>());
    let products = [
        ("pass", Product::None),
        ("diagonals", Product::Diagonals),
        ("rows", Product::Rows),
        ("slices1", Product::Slices(1)),
        ("slices2", Product::Slices(2)),
        ("slices3", Product::Slices(3)),
    ];
    #[rustfmt::skip]
    let mut kernels = Vec::from(products.map(|(stem, product)| kernel!(
        named(stem), sweep::sweep::Sweep<F>,
        ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY,
        ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, product
    )));
    kernels.extend([
        kernel!(named("fill_random"), vectors::fill_random::FillRandom<F>, ARRAY, ARRAY),
        kernel!(named("largest"), vectors::largest::Largest<F>, ARRAY, ARRAY, ARRAY),
        kernel!(named("convert"), vectors::convert::Convert<F, Other>, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY),
    ]);
    kernels
}

/// The FMM's kernels in the precision `F`.
#[rustfmt::skip]
fn fmm_kernels<F: Real>() -> Vec<(String, String)> {
    let named = |stem: &str| format!("fmm_{stem}_{}", std::any::type_name::<F>()).to_lowercase();
    let mut kernels = vec![kernel!(
        named("translate"), fmm::translate::translate::Translate<F>,
        ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, size_of::<F>()
    )];
    let variants = [("", false, false), ("_g", false, true), ("_d", true, false), ("_dg", true, true)];
    for law in [Law::Laplace, Law::Yukawa, Law::Helmholtz, Law::Stokes] {
        for (suffix, dipoles, gradient) in variants {
            let shape = Shape { law, dipoles, gradient };
            if !dipoles || shape.components() == 1 {
                kernels.push(kernel!(
                    named(&format!("{law:?}{suffix}")), fmm::pairs::pairs::Pairs<F>,
                    ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, ARRAY, shape, size_of::<F>()
                ));
            }
        }
    }
    kernels
}

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../generated");
    let mut kernels = vec![kernel!("store_words", vectors::store_words::StoreWords, ARRAY, ARRAY)];
    kernels.extend(kernels_for::<f32, f64>());
    kernels.extend(kernels_for::<f64, f32>());
    kernels.extend(fmm_kernels::<f32>());
    kernels.extend(fmm_kernels::<f64>());
    let only_checks = env::args().any(|argument| argument == "--check");
    for (name, text) in kernels {
        let path = folder.join(format!("{name}.cu"));
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if only_checks {
            return Err(io::Error::other(format!("{name}.cu is out of date; run without --check")));
        }
        fs::write(path, text)?;
    }
    Ok(())
}
