//! The barrier that no panic crosses. No call from C can cause one, so its module is compiled here.

#[expect(dead_code, reason = "the rest of the module serves the library")]
#[path = "../src/status.rs"]
mod status;

use std::ffi::CStr;

use status::{Status, guard, nearfar_last_error};

#[test]
fn a_panic_becomes_a_status_and_a_message() {
    type Body = fn() -> status::Result;
    let bodies: [(Body, &str); 3] = [
        (|| panic!("fixed words"), "fixed words"),
        (|| std::panic::panic_any("a\0b".to_owned()), "a\\0b"),
        (|| std::panic::panic_any(7), "a panic"),
    ];
    for (body, words) in bodies {
        assert!(matches!(guard(body), Status::NearfarBug));
        assert!(matches!(guard(|| Ok(())), Status::NearfarOk));
        // SAFETY: the message lasts until this thread's next failure.
        let message = unsafe { CStr::from_ptr(nearfar_last_error()) }.to_str().unwrap();
        assert_eq!(message, format!("a bug in nearfar; please report it: {words}"));
    }
}
