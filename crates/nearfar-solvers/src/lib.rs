//! Iterative solvers, each written once for every [`Backend`](nearfar_core::Backend).
//!
//! A [`System`] joins an operator to a preconditioner. A [`Method`](methods::Method) holds one
//! recurrence and nothing else. The [`Driver`] runs a method on a system, and owns all that methods
//! share: scaling, restarts, the history, and the check of the true residual.

pub mod amg;
mod driver;
mod joined;
pub mod methods;
pub mod preconditioners;
mod scaling;
mod spectrum;
mod stored;
mod survey;
mod system;

pub use driver::{Driver, Goal, Observer, Progress, Reason, Viewer};
pub use joined::Joined;
pub use scaling::Scaling;
pub use stored::{MatrixBackend, Stored, StoredOperator};
pub use survey::Survey;
pub use system::System;
