//! The fields of a line and the numbers in them, in every spelling that has only one meaning.

use crate::error::{Fault, Result, invalid, quoted};

/// The fields of a line, less any comment and any empty fields at its ends.
///
/// A line has one kind of separator: semicolons, else bars, else commas, else blanks. So a decimal
/// comma among blanks or semicolons is an error and never an extra field. Text between a pair of
/// double quotes holds no separator.
pub fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let line = without_comment(line);
    let separator = mark_of(line);
    let separates = move |byte: &u8| separator.map_or(is_blank(byte), |mark| mark == *byte);
    let line = trim(line, |byte| is_blank(byte) || separates(byte));
    let keeps_empty = separator.is_some() && !line.is_empty();
    let mut is_bare = outside_quotes(line);
    let parts = line.split(move |byte| is_bare(byte) && separates(byte));
    parts.filter(move |field| keeps_empty || !field.is_empty()).map(unquoted)
}

/// The fields of a line whose separator is known, with the empty ones at its ends.
pub fn cells(line: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    let line = without_comment(line);
    let mut is_bare = outside_quotes(line);
    line.split(move |byte| is_bare(byte) && *byte == separator).map(unquoted)
}

/// What separates a line's fields, unless blanks do.
pub fn mark_of(line: &[u8]) -> Option<u8> {
    let line = without_comment(line);
    [b';', b'|', b','].into_iter().filter(|mark| line.contains(mark)).find(|mark| {
        let mut is_bare = outside_quotes(line);
        line.iter().any(|byte| is_bare(byte) && byte == mark)
    })
}

/// Takes a line's bytes in order, and tells whether each is outside its pairs of quotes.
fn outside_quotes(line: &[u8]) -> impl FnMut(&u8) -> bool + Clone + use<> {
    let has_pairs = memchr::memchr_iter(b'"', line).count().is_multiple_of(2);
    let mut is_quoted = false;
    move |byte| {
        is_quoted ^= has_pairs && *byte == b'"';
        !is_quoted
    }
}

fn unquoted(field: &[u8]) -> &[u8] {
    match trim(field, is_blank) {
        [b'"', inner @ .., b'"'] => trim(inner, is_blank),
        bare => bare,
    }
}

/// Whether a line is blank or a comment.
pub fn is_idle(line: &[u8]) -> bool {
    line.is_empty() || fields(line).next().is_none()
}

fn is_blank(byte: &u8) -> bool {
    const DOS_END_OF_FILE: u8 = 0x1a;
    byte.is_ascii_whitespace() || *byte == DOS_END_OF_FILE
}

fn trim(text: &[u8], unwanted: impl Fn(&u8) -> bool) -> &[u8] {
    let start = text.iter().position(|byte| !unwanted(byte)).unwrap_or(text.len());
    let end = text.iter().rposition(|byte| !unwanted(byte)).map_or(start, |last| last + 1);
    &text[start..end]
}

fn without_comment(line: &[u8]) -> &[u8] {
    let Some(mark) = memchr::memchr2(b'%', b'#', line) else { return line };
    let (before, comment) = line.split_at(mark);
    let word = comment.split(|byte| is_blank(byte) || b",;|".contains(byte)).next();
    let is_comment = match word {
        // A spreadsheet's #N/A, #DIV/0! or #NAME? is a missing value, which must not vanish.
        Some(b"#N/A" | [b'#', b'A'..=b'Z', .., b'!' | b'?']) => false,
        _ if before.iter().all(is_blank) => true,
        // "5%" and "5 %" are not 5.
        _ => before.last().is_some_and(is_blank) && comment.trim_ascii() != b"%",
    };
    if is_comment { before } else { line }
}

/// A real number, with C's or Fortran's exponent. NaN and infinity are kept.
pub fn real(field: &[u8]) -> Result<f64> {
    let value: f64 = match fast_float2::parse(field) {
        Ok(value) => value,
        Err(_) => fortran_real(field).ok_or_else(|| not_a_number(field))?,
    };
    if value.is_infinite() && field.iter().any(u8::is_ascii_digit) {
        return Err(invalid!("{} is too large for double precision", quoted(field)));
    }
    Ok(value)
}

/// Reads `1.5D+03`, and `1.5-103`, where a third digit has pushed out the letter.
fn fortran_real(field: &[u8]) -> Option<f64> {
    let (_, len) = fast_float2::parse_partial::<f64, _>(field).ok()?;
    let (mantissa, rest) = field.split_at(len);
    let exponent = match rest {
        [b'D' | b'd' | b'Q' | b'q', exponent @ ..] => exponent,
        [b'+' | b'-', _, _, _] if mantissa.contains(&b'.') => rest,
        _ => return None,
    };
    fast_float2::parse([mantissa, b"e", exponent].concat()).ok()
}

/// Whether a field is written like `1+2j`, `(1+2j)` or `2i`.
pub fn is_complex(field: &[u8]) -> bool {
    matches!(field, [.., b'i' | b'j'] | [b'(', .., b'i' | b'j', b')'])
}

/// The two parts of a complex or real number.
pub fn complex(field: &[u8]) -> Result<[f64; 2]> {
    let ([b'(', both @ .., b'i' | b'j', b')'] | [both @ .., b'i' | b'j']) = field else {
        return Ok([real(field)?, 0.0]);
    };
    let (_, len) = fast_float2::parse_partial::<f64, _>(both).map_err(|_| not_a_number(field))?;
    match both.split_at(len) {
        (imaginary, []) => Ok([0.0, real(imaginary)?]),
        (re, imaginary @ [b'+' | b'-', ..]) => Ok([real(re)?, real(imaginary)?]),
        _ => Err(not_a_number(field)),
    }
}

/// A count or an index. MATLAB and NumPy write these as `3.0e+00`, so that is taken too.
pub fn whole(field: &[u8]) -> Option<u64> {
    let digits = str::from_utf8(field).ok()?.parse().ok();
    digits.or_else(|| {
        let value = real(field).ok()?;
        (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
    })
}

/// An index that counts from 1 up to `limit`, as one that counts from 0.
pub fn index(field: &[u8], what: &str, limit: usize) -> Result<u32> {
    match whole(field) {
        Some(0) => Err(invalid!("the {what} is 0, but this format counts from 1")),
        Some(index) if index <= limit as u64 => Ok(index as u32 - 1),
        _ => Err(invalid!("the {what} is {}, but must be from 1 to {limit}", quoted(field))),
    }
}

/// Advice to add to a message about `text`, if the cause may be hard to see.
pub fn advice(text: &[u8]) -> &'static str {
    let digit_comma_digit = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    if !text.is_ascii() {
        "; it has a character that is not ASCII, such as a typographic minus or space"
    } else if text.windows(3).any(digit_comma_digit) {
        "; numbers take a decimal point, not a comma, and no thousands separators"
    } else {
        ""
    }
}

fn not_a_number(field: &[u8]) -> Fault {
    match field {
        [] => invalid!("a value is missing"),
        _ => invalid!("{} is not a number{}", quoted(field), advice(field)),
    }
}
