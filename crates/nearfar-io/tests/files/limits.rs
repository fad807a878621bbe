//! Small files that ask for much memory or time.

use nearfar_io::{Cause, FileError};

use crate::binary_formats::petsc_system;
use crate::support::{assert_refused, gzip, market, npy, system, vectors};
use crate::{harwell_boeing, matrix_market};

#[track_caller]
fn assert_too_large<T>(outcome: Result<T, FileError>, words: &str) {
    let error = outcome.err().expect("the file should be refused");
    assert!(matches!(&error.cause, Cause::TooLarge(text) if text.contains(words)), "{error:?}");
}

/// A gzip file of `start` and then `mebibytes` of `filler`.
fn bomb(start: impl AsRef<[u8]>, filler: &[u8], mebibytes: usize) -> Vec<u8> {
    [gzip(start), gzip(filler.repeat((1 << 20) / filler.len())).repeat(mebibytes)].concat()
}

#[test]
fn dimensions_far_beyond_the_entries_are_refused() {
    let text = market("coordinate real general\n2000000000 2000000000 1\n1 1 1\n");
    assert_too_large(system(&text), "2000000000 rows but only 1 entries");
    assert_too_large(vectors::<f64>(&text), "as dense vectors");
    assert_too_large(system(market("array real general\n2000000000 0\n")), "2000000000 rows");
    assert_too_large(vectors::<f64>(npy("<f8", "True", "0, 2000000000", &[])), "rows or columns");
    let array = market("array real symmetric\n2000000000 2000000000\n1\n");
    assert_refused(system(array), Some(3), "the file ends after 1");
}

#[test]
fn a_huge_element_is_refused() {
    let variables = "    1".repeat(10_000);
    let text =
        format!("t\n3 1 1 0\npue 9 1 10000 0\n(2I6) (10000I5) (1F4.1)\n1 10001\n{variables}\n");
    assert_too_large(system(&text), "100000000 positions");
    assert_refused(system(text.replace("pue", "rue")), None, "too short");
}

#[test]
fn decompression_bombs_stop_at_a_limit() {
    let start = market("coordinate real general\n2 2 1\n");
    let comment = [&[b'%'; 63][..], b"\n"].concat();
    assert_too_large(system(bomb(&start, b"1", 4000)), "a line is longer");
    assert_too_large(system(bomb(&start, &comment, 4000)), "comments and blank space");
    assert_too_large(vectors::<f64>(bomb("", &comment, 4000)), "comments and blank space");
    assert_refused(system(bomb(&start, b"1 1 1.0\n", 4000)), Some(4), "there are at least");
    let lying = market("coordinate real general\n2 2 1000000000000\n");
    assert_refused(system(bomb(lying, b"1 1 1.0\n", 4000)), Some(2), "too short");
    assert_too_large(system(bomb(harwell_boeing::FULL, b" ", 4000)), "unpacks to more");
}

#[test]
fn gzip_that_is_cut_off_or_damaged_is_refused() {
    let padded = harwell_boeing::FULL.to_owned() + &"\n".repeat(100_000);
    for content in [matrix_market::CLEAN.as_bytes(), padded.as_bytes(), &petsc_system()] {
        let mut packed = gzip(content);
        for len in 2..packed.len() {
            let message = system(&packed[..len]).unwrap_err().to_string();
            assert!(message.contains("cut off"), "{message}");
        }
        let checksum = packed.len() - 8;
        packed[checksum] ^= 1;
        assert_refused(system(packed), None, "damaged");
    }
}
