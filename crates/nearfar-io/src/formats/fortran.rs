//! Arrays of numbers in fixed-width fields, as a Fortran format such as `(1P,4E20.12)` lays them out.

use std::borrow::Cow;

use nearfar_core::memory;

use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::limits;
use crate::text::fields;
use crate::text::lines::Lines;

/// A format that repeats one kind of field along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    per_line: usize,
    /// With any blanks that an `X` puts before the field.
    width: usize,
    /// The `d` of `Ew.d`, and 0 for integers.
    decimals: usize,
    /// The `k` of `kP`.
    scale: i32,
}

/// The formats on a line: its outermost groups in parentheses.
pub fn groups(line: &[u8]) -> Vec<&[u8]> {
    let (mut groups, mut depth, mut start) = (Vec::new(), 0_usize, 0);
    for (at, byte) in line.iter().enumerate() {
        match (byte, depth) {
            (b'(', 0) => (start, depth) = (at, 1),
            (b'(', _) => depth += 1,
            (b')', 1) => {
                groups.push(&line[start..=at]);
                depth = 0;
            }
            (b')', 2..) => depth -= 1,
            _ => {}
        }
    }
    groups
}

impl Format {
    pub fn parse(text: &[u8]) -> Result<Self> {
        Self::try_parse(&String::from_utf8_lossy(text).to_uppercase().replace(' ', "")).ok_or_else(
            || invalid!("the Fortran format {} is not like (16I5) or (1P,4E20.12)", quoted(text)),
        )
    }

    fn try_parse(mut text: &str) -> Option<Self> {
        let (mut per_line, mut gap, mut scale) = (1_usize, 0, 0);
        loop {
            let (count, rest) = leading_number(text.trim_start_matches(','));
            let (letter, rest) = rest.split_at_checked(1)?;
            let repeats = usize::try_from(count.unwrap_or(1)).ok();
            match letter {
                "P" => scale = count?.into(),
                // Only inside a repeated group do the blanks belong to each field.
                "X" if per_line > 1 => gap = repeats?,
                "(" => per_line = per_line.checked_mul(repeats?)?,
                "I" | "E" | "D" | "F" | "G" => {
                    let (width, rest) = leading_number(rest.trim_start_matches(['S', 'N']));
                    let decimals = rest.strip_prefix('.').and_then(|rest| leading_number(rest).0);
                    let decimals =
                        decimals.filter(|_| letter != "I").unwrap_or(0).try_into().ok()?;
                    let (per_line, width) =
                        (per_line.checked_mul(repeats?)?, usize::try_from(width?).ok()?);
                    let format = Self { per_line, width: width + gap, decimals, scale };
                    return (per_line > 0 && width > 0).then_some(format);
                }
                _ => return None,
            }
            text = rest;
        }
    }

    /// Reads `count` fields that start on a new line.
    pub fn read<T>(
        self,
        name: &str,
        count: u64,
        lines: &mut Lines,
        job: &Job,
        parse: impl Fn(&[u8]) -> Result<T>,
    ) -> Result<Vec<T>> {
        let possible = count.min(job.most_bytes().unwrap_or(0)) as f64;
        memory::check_available(&format!("reading {name}"), possible * size_of::<T>() as f64)?;
        let (mut array, start) = (Vec::new(), lines.bytes);
        while (array.len() as u64) < count {
            let wanted = (count - array.len() as u64).min(self.per_line as u64) as usize;
            let outcome = match lines.take()? {
                Some(line) => {
                    let len = line.trim_ascii_end().len();
                    let parsed = self.parse_line(line, wanted, &parse, &mut array);
                    // Fields end flush right, so a short last line has lost digits.
                    parsed.and_then(|()| {
                        match lines.terminated || len >= wanted.saturating_mul(self.width) {
                            true => limits::check_idle_text(lines.bytes - start, array.len()),
                            false => Err(invalid!("the file ends inside a number")),
                        }
                    })
                }
                None => {
                    Err(invalid!("{count} are declared, but the file ends after {}", array.len()))
                }
            };
            outcome.map_err(|fault| lines.place(fault.within(name)))?;
            if lines.number.is_multiple_of(1 << 15) {
                job.report()?;
            }
        }
        Ok(array)
    }

    fn parse_line<T>(
        self,
        line: &[u8],
        wanted: usize,
        parse: impl Fn(&[u8]) -> Result<T>,
        array: &mut Vec<T>,
    ) -> Result<()> {
        let push = |field: &[u8]| parse(field).map(|value| array.push(value));
        // Some writers, SciPy among them, do not keep to their own widths. Blanks are the surer
        // guide whenever they give the right number of fields.
        let mut words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        match words.clone().count() {
            0 => return Ok(()),
            count if count == wanted => return words.try_for_each(push),
            _ => {}
        }
        let fields = line.trim_ascii_end().chunks(self.width).take(wanted);
        if fields.len() < wanted {
            let (width, line) = (self.width, quoted(line));
            return Err(invalid!("expected {wanted} fields of {width} characters in {line}"));
        }
        fields.map(<[u8]>::trim_ascii).try_for_each(push)
    }

    /// The value of a real field.
    pub fn real(self, field: &[u8]) -> Result<f64> {
        let mut field = Cow::Borrowed(field);
        // Old compilers left a blank for the exponent's plus sign.
        if let Some(at) = field.windows(2).position(|pair| matches!(pair, b"E " | b"D ")) {
            field.to_mut()[at + 1] = b'+';
        }
        let value = fields::real(&field)?;
        if value == 0.0 || !value.is_finite() {
            return Ok(value);
        }
        if self.decimals > 0 && !field.contains(&b'.') {
            return Err(invalid!(
                "{} has no decimal point, so Fortran would divide it by 10^{} and other readers \
                 would not; add the point",
                quoted(&field),
                self.decimals
            ));
        }
        // A scale factor applies only to fields without an exponent.
        let is_scaled =
            self.scale != 0 && field[1..].iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
        Ok(if is_scaled { value / 10_f64.powi(self.scale) } else { value })
    }
}

fn leading_number(text: &str) -> (Option<i16>, &str) {
    let len =
        text.find(|letter: char| !letter.is_ascii_digit() && letter != '-').unwrap_or(text.len());
    (text[..len].parse().ok(), &text[len..])
}
