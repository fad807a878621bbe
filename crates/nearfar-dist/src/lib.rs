//! Sparse matrices whose rows are spread over ranks.
//!
//! Each rank holds a block of consecutive rows, as compressed rows with the whole matrix's column
//! numbers. This crate calls such a block the rank's *rows*. A column that another rank owns is a
//! *ghost*, and a [`Halo`] is the plan that fetches the ghosts' values.
//!
//! - For products, [`Border`] cuts the rows into a square local part and a remote one.
//! - For set-up, [`Frame`] shows them as one square matrix, on which serial code runs as it is.
//! - A [`Partition`] picks new owners for the rows, and a [`Migration`] moves them.

#![forbid(unsafe_code)]

mod alike;
mod border;
mod crossing;
mod cuts;
mod dealing;
mod frame;
mod halo;
mod migration;
mod partition;
mod routes;

pub use alike::check_alike;
pub use border::Border;
pub use crossing::{Crossing, Entry, FewRows, HostCrossing};
pub use cuts::Cuts;
pub use dealing::{Dealer, transpose};
pub use frame::Frame;
pub use halo::Halo;
pub use migration::Migration;
pub use partition::{Partition, agreed_block_size, alignment, metis_parts, owners_by_work};
pub use routes::Routes;
