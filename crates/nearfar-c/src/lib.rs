//! The C interface. `header.sh` turns this crate's public items into `include/nearfar.h`.
//!
//! Every function that can fail runs inside [`status::guard`], and reads its pointers through
//! `pointers`, which refuses all that can be seen to be wrong.

// One rule holds for every function, and docs/c.md states it: a pointer is null, or valid for the
// length that its description gives.
#![allow(clippy::missing_safety_doc)]

mod entries;
mod fmm;
mod matrix;
mod numbers;
mod operators;
mod options;
mod pointers;
mod solver;
mod status;
