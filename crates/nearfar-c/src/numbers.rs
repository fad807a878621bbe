//! The number types, as codes at run time.

use std::ffi::c_int;

/// `double`.
pub const NEARFAR_F64: c_int = 0;
/// `float`.
pub const NEARFAR_F32: c_int = 1;
/// `double _Complex`: a real and an imaginary part.
pub const NEARFAR_COMPLEX_F64: c_int = 2;
/// `float _Complex`.
pub const NEARFAR_COMPLEX_F32: c_int = 3;

/// Evaluates `$body`, a `Result`, with `$T` standing for the type that a code names.
macro_rules! with_number {
    ($code:expr, $T:ident => $body:expr) => {
        with_number!(
            $code, $T, $body;
            NEARFAR_F64 f64, NEARFAR_F32 f32,
            NEARFAR_COMPLEX_F64 nearfar::Complex64, NEARFAR_COMPLEX_F32 nearfar::Complex32
        )
    };
    ($code:expr, $T:ident, $body:expr; $($name:ident $number:ty),+) => {
        match $code {
            $($crate::numbers::$name => {
                type $T = $number;
                $body
            })+
            code => Err($crate::status::invalid(format!(
                "unknown number {code}; choose from {}",
                [$(stringify!($name)),+].join(", ")
            ))),
        }
    };
}
pub(crate) use with_number;
