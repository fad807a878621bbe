//! The columns of a table that are wanted, by the names in its header. The others may hold anything.

use super::fields::{cells, fields, mark_of};

/// What a reader makes of the names in a line.
pub struct Wanted {
    /// In the order in which the reader gets them. There is one at least.
    pub columns: Vec<usize>,
    /// Whether these names make the line the header, even above a line of units or a rule.
    pub is_certain: bool,
}

pub type Choose = fn(names: &[&[u8]]) -> Option<Wanted>;

pub struct Selection {
    pub wanted: Wanted,
    /// What stands between the header's cells, unless blanks do. Cells may then be empty.
    pub separator: Option<u8>,
    /// The header's cells, up to the last that has a name.
    pub width: usize,
    /// The same with the empty ones at the end.
    padded_width: usize,
    starts_unnamed: bool,
}

impl Selection {
    pub fn of(header: &[u8], choose: Choose) -> Option<Self> {
        let with = |separator: Option<u8>| {
            let names = match separator {
                Some(separator) => Vec::from_iter(cells(header, separator)),
                None => Vec::from_iter(fields(header)),
            };
            let (width, padded_width) = (filled(&names), names.len());
            let starts_unnamed = names.first()?.is_empty();
            let wanted = choose(&names[..width])?;
            Some(Self { wanted, separator, width, padded_width, starts_unnamed })
        };
        // Tabs in a row are for alignment.
        let has_tabs =
            header.contains(&b'\t') && !header.trim_ascii().windows(2).any(|two| two == b"\t\t");
        with(mark_of(header).or(has_tabs.then_some(b'\t'))).or_else(|| with(None))
    }

    /// Replaces `row` with the cells of `line`, and tells whether they match the header's.
    pub fn split<'a>(&self, line: &'a [u8], row: &mut Vec<&'a [u8]>) -> bool {
        row.clear();
        if let Some(separator) = self.separator {
            row.extend(cells(line, separator));
            if row.len() == self.padded_width || (filled(row)..=row.len()).contains(&self.width) {
                return true;
            } else if self.starts_unnamed || separator != b'\t' && row.len() > 1 {
                return false;
            }
            // People who type a table do not keep to the header's separator.
            row.clear();
        }
        row.extend(fields(line));
        row.len() == self.width
    }

    /// The wanted cells of a row that matches the header.
    pub fn pick<'a>(&self, row: &[&'a [u8]]) -> impl Iterator<Item = &'a [u8]> + Clone {
        self.wanted.columns.iter().map(|&column| row[column])
    }
}

/// The number of cells, up to the last that is not empty.
fn filled(cells: &[&[u8]]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}
