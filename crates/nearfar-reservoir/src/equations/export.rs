//! The last linear system, as files.

use std::path::{Path, PathBuf};

use nearfar::{Csr, io};

use super::Equations;
use crate::error::Result;

/// Where the right-hand side goes when the matrix goes to `path`: `A.mtx.gz` gives `A_b.mtx.gz`.
fn right_hand_side_path(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unpacked = if name.to_lowercase().ends_with(".gz") { name.len() - 3 } else { name.len() };
    let (stem, extension) = name.split_at(name[..unpacked].rfind('.').unwrap_or(unpacked));
    let extension = match &*extension.to_lowercase() {
        ".npz" => ".npy",
        ".dat" => ".bin",
        _ => extension,
    };
    path.with_file_name(format!("{stem}_b{extension}"))
}

pub fn check_export_path(path: &Path) -> Result<()> {
    io::check_matrix_path(path)?;
    Ok(io::check_vectors_path(right_hand_side_path(path))?)
}

impl Equations<'_> {
    /// The first rank writes the rows of all.
    pub fn export(&self, path: &Path) -> Result<()> {
        let (pattern, comm) = (self.flow.view(), &self.layout.comm);
        let lengths = Vec::from_iter(pattern.offsets().windows(2).map(|ends| ends[1] - ends[0]));
        let (lengths, columns) = (comm.gather(&lengths)?, comm.gather(pattern.columns())?);
        let (values, b) = (comm.gather(&self.values)?, comm.gather(&self.b)?);
        if comm.rank() == 0 {
            let mut offsets = vec![0];
            lengths.iter().for_each(|length| offsets.push(offsets[offsets.len() - 1] + length));
            let a = Csr::from_parts((b.len(), b.len()), offsets, columns, values, self.threads)?;
            io::write_matrix(path, &a)?;
            io::write_vectors(right_hand_side_path(path), &b.into())?;
        }
        Ok(())
    }
}
