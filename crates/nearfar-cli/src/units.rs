//! Numbers as people read them.

use indicatif::HumanCount;
use nearfar::Scalar;
use nearfar::io::Dense;

/// With commas between the thousands.
pub fn count(number: usize) -> String {
    HumanCount(number as u64).to_string()
}

pub fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{} {}", count(number), if number == 1 { one } else { many })
}

/// Three significant digits, or all of the whole part.
pub fn rounded(value: f64) -> String {
    let decimals = [99.95, 9.995].iter().take_while(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}

pub fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, &["ns", "µs", "ms", "s"])
}

/// The speed of a product that passes over so many entries.
pub fn gflops<T: Scalar>(entries: usize, seconds: f64) -> f64 {
    entries as f64 * if T::IS_COMPLEX { 8.0 } else { 2.0 } / seconds / 1e9
}

pub fn bytes(bytes: f64) -> String {
    if bytes < 1e3 {
        return format!("{bytes} B");
    }
    scaled(bytes / 1e3, &["kB", "MB", "GB", "TB"])
}

/// In the first of `units`, each 1,000 times the one before, that needs at most three digits.
fn scaled(value: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if value >= 999.5 && !larger.is_empty() => scaled(value / 1e3, larger),
        _ => format!("{} {}", rounded(value), units[0]),
    }
}

/// The first few entries of the first vector, so that a small problem needs no output file.
pub fn preview<T: Scalar>(vectors: &Dense<T>) -> String {
    let shown = vectors.rows.min(if T::IS_COMPLEX { 3 } else { 6 });
    let entry = |value: &T| match value.to_complex() {
        z if !T::IS_COMPLEX => short(z.re),
        z => format!("{}{}{}i", short(z.re), if z.im < 0.0 { '-' } else { '+' }, short(z.im.abs())),
    };
    let mut entries: Vec<_> = vectors.values[..shown].iter().map(entry).collect();
    entries.extend((shown < vectors.rows).then(|| "…".to_owned()));
    let others = if vectors.cols > 1 { format!(", first of {}", vectors.cols) } else { "".into() };
    format!("({}){others}", entries.join(", "))
}

/// At most six significant digits, like C's `%g`.
pub fn short(value: f64) -> String {
    let value: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    let is_plain = value == 0.0 || (1e-4..1e6).contains(&value.abs());
    if is_plain { value.to_string() } else { format!("{value:e}") }
}
