//! Why a run did not finish.

use nearfar::io::FileError;
use nearfar::{NotConverged, Reason, SolveError};
use nearfar_core::backend::Breakdown;

/// A result whose error is the simulator's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a run did not finish. The steps before it are in the output folder.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The case is wrong, which the message names by key, well or element. Or a device or the
    /// memory is lacking.
    #[error(transparent)]
    Input(#[from] nearfar::Error),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A linear solve missed its tolerance.
    #[error("the linear solve at time {time:?} has {failure}{}", advice(.failure))]
    NotConverged {
        /// The time that the solve was for.
        time: f64,
        /// How it went.
        failure: Box<NotConverged<f64>>,
    },
    /// The progress callback asked to stop.
    #[error("the run was cancelled")]
    Cancelled,
}

/// No real rock makes the matrix singular, but values in the wrong units do.
fn advice(failure: &NotConverged<f64>) -> &'static str {
    match failure.reason {
        Reason::Rounding | Reason::Breakdown(Breakdown::Singular) => {
            "; check that the permeabilities and the exchange are in the case's units"
        }
        _ => "",
    }
}

impl Error {
    pub(crate) fn of_solve(error: SolveError<f64>, time: f64) -> Self {
        match error {
            SolveError::Input(error) => Self::Input(error),
            SolveError::NotConverged(failure) if failure.reason == Reason::Cancelled => {
                Self::Cancelled
            }
            SolveError::NotConverged(failure) => Self::NotConverged { time, failure },
        }
    }

    /// Starts a complaint about the input with what it is about.
    pub(crate) fn within(self, part: &str) -> Self {
        match self {
            Self::Input(nearfar::Error::Invalid(message)) => invalid!("{part}: {message}"),
            other => other,
        }
    }
}

/// A complaint about the input, with a formatted message.
macro_rules! invalid {
    ($($message:tt)+) => {
        $crate::Error::Input(nearfar::Error::Invalid(format!($($message)+)))
    };
}
pub(crate) use invalid;
