//! PQR: a molecule's atoms, each on a line that ends in x, y, z, charge and radius.

use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::stored::{Layout, Stored};
use crate::text::fields;
use crate::text::lines::Lines;
use crate::{Field, limits};

/// The record's name, the serial number, and the names of the atom and its residue come first.
const LEAST_FIELDS: usize = 8;

pub fn is_atom(line: &[u8]) -> bool {
    let rest = [&b"ATOM"[..], b"HETATM"]
        .iter()
        .find_map(|name| line.trim_ascii_start().strip_prefix(*name));
    rest.and_then(|rest| rest.trim_ascii_start().first()).is_some_and(u8::is_ascii_digit)
}

/// Looser than [`is_atom`], so that a damaged line is read or refused, and never passed over.
fn names_an_atom(line: &[u8]) -> bool {
    let record = &line[line.iter().position(u8::is_ascii_uppercase).unwrap_or(0)..];
    !line.starts_with(b"#") && (record.starts_with(b"ATOM") || record.starts_with(b"HETATM"))
}

/// A table of x, y, z and charge.
pub fn read(mut lines: Lines, job: &Job) -> Result<Stored> {
    let (mut numbers, mut models) = (Vec::new(), 0);
    while let Some(line) = lines.take()? {
        models += usize::from(line.starts_with(b"MODEL"));
        let atom = names_an_atom(line).then(|| atom(line)).transpose();
        numbers.extend(atom.map_err(|fault| lines.place(fault))?.into_iter().flatten());
        if models > 1 {
            return Err(lines.place(invalid!("a second MODEL starts here; save one model alone")));
        }
        if lines.number.is_multiple_of(1 << 16) {
            limits::check_idle_text(lines.bytes, 2 * numbers.len())?;
            job.report()?;
        }
    }
    if numbers.is_empty() {
        return Err(invalid!("there is no ATOM or HETATM line"));
    }
    Ok(Stored::general((numbers.len() / 4, 4), Field::Real, Layout::ByRows, numbers))
}

fn atom(line: &[u8]) -> Result<[f64; 4]> {
    // In fixed columns a wide negative number runs into the one before it.
    let words = line.split(u8::is_ascii_whitespace);
    let words = Vec::from_iter(
        words.flat_map(|word| word.chunk_by(|a, b| !(a.is_ascii_digit() && *b == b'-'))),
    );
    let (Some(&[x, y, z, charge, radius]), true) =
        (words.last_chunk(), words.len() >= LEAST_FIELDS)
    else {
        return Err(invalid!("{} does not end in x, y, z, charge and radius", quoted(line)));
    };
    let numbers = [fields::real(x)?, fields::real(y)?, fields::real(z)?, fields::real(charge)?];
    // A residue's number has no point, so with a column missing it cannot pass for x.
    if !x.contains(&b'.') && y.contains(&b'.') {
        return Err(invalid!("{} lacks one of x, y, z, charge and radius", quoted(line)));
    }
    fields::real(radius).map(|_| numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_atom_is_not_passed_over() {
        let line = "ATOM\u{a0}2 CA ALA 1 0.5 8.5 16.5 0.25 1.9".as_bytes();
        assert!(names_an_atom(line) && !names_an_atom(b"REMARK ATOM 1"));
        assert_eq!(atom(line).unwrap(), [0.5, 8.5, 16.5, 0.25]);
    }
}
