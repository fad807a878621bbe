//! The lines of words above a table, and the doubts about where its numbers start.

use super::fields::{self, fields, is_idle};
use super::lines::Lines;
use super::selection::{Choose, Selection};
use crate::error::{Result, invalid, quoted};
use crate::limits;

/// More lines of words than this are not a title: the file is something else.
const MAX_HEADINGS: usize = 100;

#[derive(Default)]
struct Heading {
    text: Vec<u8>,
    line: u64,
}

/// What the lines above the first row say.
pub struct Headings {
    /// The columns to read, unless all are.
    pub selection: Option<Selection>,
    /// Whether the last of those lines is two names around a comma.
    pub names_a_pair: bool,
}

impl Headings {
    /// Takes the lines above the first row, which stays next.
    pub fn take(lines: &mut Lines, choose: Choose) -> Result<Self> {
        let (mut last, mut header) = (Heading::default(), None::<(Selection, u64)>);
        let mut in_comment = None;
        for _ in 0..MAX_HEADINGS {
            let mut is_passed_over = |line: &[u8]| {
                let is_idle = is_idle(line);
                if is_idle && let Some(names) = names_in_comment(line, choose) {
                    in_comment = Some(names);
                }
                is_idle
            };
            let selection = header.as_ref().map(|(selection, _)| selection);
            let Some(line) =
                lines.skip_while(&mut is_passed_over)?.filter(|line| !is_row(line, selection))
            else {
                break;
            };
            last = Heading { text: with_units_joined(line), line: lines.number + 1 };
            let certain = Selection::of(&last.text, choose).filter(|it| it.wanted.is_certain);
            header = certain.map(|selection| (selection, last.line)).or(header);
            lines.take()?;
            limits::check_idle_text(lines.bytes, 0)?;
        }
        let first = lines.peek()?.filter(|line| is_row(line, header.as_ref().map(|it| &it.0)));
        let first = first.ok_or_else(|| invalid!("no line near the top starts with a number"))?;
        let (cols, fits) = (fields(first).count(), |it: &Selection| it.split(first, &mut vec![]));
        let selection = match header {
            Some((selection, _)) if fits(&selection) => Some(selection),
            header => {
                if let Some((selection, line)) = header {
                    check_is_title(&selection, cols).map_err(|fault| fault.on_line(line))?;
                }
                let selection = Selection::of(&last.text, choose).filter(fits);
                let names = selection.as_ref().map_or(cols, |_| fields(&last.text).count());
                check_not_a_row(&last.text, names)
                    .and_then(|()| check_row_labels(&last.text, names))
                    .map_err(|fault| fault.on_line(last.line))?;
                selection.or(in_comment.filter(fits))
            }
        };
        let names_a_pair = fields(&last.text).count() == 2 && last.text.contains(&b',');
        Ok(Self { selection, names_a_pair })
    }
}

/// The columns that a comment names. NumPy's `savetxt` writes its header as one.
fn names_in_comment(line: &[u8], choose: Choose) -> Option<Selection> {
    let text = with_units_joined(line.trim_ascii_start().get(1..)?.trim_ascii());
    Selection::of(&text, choose).filter(|it| it.wanted.is_certain)
}

/// Turns "x (nm)" into "x(nm)", which is one name also where tabs or blanks separate them.
fn with_units_joined(line: &[u8]) -> Vec<u8> {
    let is_before_unit = |at: usize| match line[at..] {
        [b' ', b'(' | b'[', first, ..] => first.is_ascii_alphabetic() || !first.is_ascii(),
        _ => false,
    };
    (0..line.len()).filter(|&at| !is_before_unit(at)).map(|at| line[at]).collect()
}

/// A row starts with a number, but under a header it may start with a name. A damaged row counts
/// too, so that it gives an error and is not passed over as words.
fn is_row(line: &[u8], header: Option<&Selection>) -> bool {
    let mut row = Vec::new();
    fields(line).next().is_some_and(is_meant_as_number)
        || header.is_some_and(|header| match header.split(line, &mut row) {
            true => header.pick(&row).any(is_meant_as_number) || header.pick(&row).all(is_missing),
            false => fields(line).filter(|field| fields::complex(field).is_ok()).count() >= 3,
        })
}

/// Mistyped numbers count too.
fn is_meant_as_number(field: &[u8]) -> bool {
    let first = String::from_utf8_lossy(field).chars().find(|letter| letter.is_alphanumeric());
    first.is_some_and(char::is_numeric) || fields::complex(field).is_ok()
}

fn is_missing(field: &[u8]) -> bool {
    const WORDS: [&[u8]; 8] = [b"", b"-", b"?", b"na", b"n/a", b"null", b"none", b"missing"];
    field.starts_with(b"#") || WORDS.iter().any(|word| field.eq_ignore_ascii_case(word))
}

/// Names that do not match the columns are a title, unless they say that the order is not the usual
/// one or leave room for a column of labels.
fn check_is_title(header: &Selection, cols: usize) -> Result<()> {
    let (wanted, names) = (&header.wanted.columns, header.width);
    if !wanted.is_sorted() || wanted.len() < cols {
        return Err(invalid!(
            "the {names} names of this header do not match the first row; give each column a name \
             of one word, or start a title with \"# \""
        ));
    }
    Ok(())
}

/// Refuses a header that may be a damaged first row.
fn check_not_a_row(header: &[u8], cols: usize) -> Result<()> {
    let is_full = fields(header).count() == cols;
    let is_value = |name: &[u8]| {
        is_meant_as_number(name) && (is_full || name.contains(&b'.')) || is_missing(name) && is_full
    };
    if fields(header).any(is_value) {
        return Err(invalid!(
            "{} could be a header or a row with a bad value; correct it, or start it with \"# \"",
            quoted(header)
        ));
    }
    Ok(())
}

fn check_row_labels(header: &[u8], cols: usize) -> Result<()> {
    if fields(header).count() + 1 == cols && matches!(header, [b',' | b';' | b'\t', ..]) {
        return Err(invalid!(
            "the first column has no name, so it looks like row labels; save the values alone"
        ));
    }
    Ok(())
}
