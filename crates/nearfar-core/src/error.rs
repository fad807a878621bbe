//! Why an input was refused.

/// A result whose error is nearfar's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an input was refused. Rows, columns and entries count from 0, and messages say so.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An argument or array that breaks its documented rules.
    #[error("{0}")]
    Invalid(String),

    /// A name that an option does not have.
    #[error("unknown {option} {name:?}; choose from {}", known.join(", "))]
    UnknownName {
        /// The option, such as `method`.
        option: &'static str,
        /// The name that was given.
        name: String,
        /// The names that the option has.
        known: Vec<&'static str>,
    },

    /// An array of the wrong length.
    #[error("{what} has {found} entries, but {expected} are needed")]
    Length {
        /// The array.
        what: &'static str,
        /// The length that it should have.
        expected: usize,
        /// The length that it has.
        found: usize,
    },

    /// A job past a stated limit, or past the memory that is free.
    #[error("{0}")]
    TooLarge(String),

    /// A NaN or an infinity where a solver needs a number.
    #[error("{entry} is {value} (counting from 0); a solve needs finite values")]
    NotFinite {
        /// The entry, such as `A[3, 4]` or `b[2]`.
        entry: String,
        /// Its value.
        value: String,
    },

    /// A preconditioner would divide by a diagonal entry that is zero or absent.
    #[error(
        "the diagonal entry of row {row} (counting from 0) is zero, absent or too small to divide \
         by; use the preconditioner auto, ilut or none"
    )]
    ZeroDiagonal {
        /// The first such row.
        row: usize,
    },

    /// An incomplete factorisation met a pivot that it cannot divide by.
    #[error(
        "the incomplete factorisation met a zero pivot in row {row} (counting from 0); use \
         another preconditioner"
    )]
    ZeroPivot {
        /// The row of the pivot.
        row: usize,
    },

    /// A matrix, or a block of it, has no inverse.
    #[error("{0}")]
    Singular(String),

    /// A method for symmetric (Hermitian) matrices was given another kind.
    #[error("{0}")]
    NotSymmetric(String),

    /// New values came on another pattern.
    #[error("the new matrix has another pattern ({0}); an update can only change values")]
    PatternChanged(String),

    /// A GPU is absent, cannot be used, or failed.
    #[error("{0}")]
    Device(String),

    /// A user's operator or preconditioner failed.
    #[error(transparent)]
    Operator(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// Checks that the array `what` has the length that it should.
    pub fn check_length(what: &'static str, expected: usize, found: usize) -> Result<()> {
        if expected == found {
            return Ok(());
        }
        Err(Self::Length { what, expected, found })
    }
}
