//! A quantity that may vary in space: a number, a formula, or an array in a file.

use std::path::{Path, PathBuf};

use toml::Value;

use super::formula::Formula;
use super::keys::{Bound, Entry};
use crate::error::{Result, invalid};

const FIELD_FORMS: &str = "a number, a formula or, for an array, { file = \"name.npy\" }";

#[derive(Clone, Debug)]
pub struct Quantity {
    pub key: String,
    pub bound: Bound,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub enum Source {
    Formula(Formula),
    File { path: PathBuf, scale: f64, shape: Option<[usize; 3]> },
}

/// A number, or a formula that may depend on the time.
pub fn formula(entry: &Entry, bound: Bound) -> Result<Formula> {
    match entry.value {
        Value::String(text) => Formula::parse(text).map_err(|error| error.within(&entry.key)),
        _ => entry.number(bound).map(Formula::Number),
    }
}

impl Quantity {
    pub fn read(entry: &Entry, bound: Bound, folder: &Path) -> Result<Self> {
        let source = if entry.value.is_table() {
            let keys = entry.table("file scale shape")?;
            Source::File {
                path: folder.join(keys.get("file")?.text()?),
                scale: keys.number("scale", Bound::Any)?.unwrap_or(1.0),
                shape: keys.optional("shape", |shape| shape.three(|len| len.count(1, 1 << 20)))?,
            }
        } else if entry.value.is_array() {
            return Err(entry.wrong(FIELD_FORMS));
        } else {
            match formula(entry, bound)? {
                formula if formula.uses("t") => return Err(entry.wrong("constant in time")),
                formula => Source::Formula(formula),
            }
        };
        Ok(Self { key: entry.key.clone(), bound, source })
    }

    pub fn constant(&self) -> Option<f64> {
        match self.source {
            Source::Formula(Formula::Number(value)) => Some(value),
            _ => None,
        }
    }

    /// The six parts of a symmetric tensor, in the order of [`Tensor`](crate::geometry::Tensor).
    pub fn read_tensor(entry: &Entry, folder: &Path) -> Result<[Self; 6]> {
        const FORMS: &str = "one value, [xx, yy, zz], [xx, yy, zz, xy, xz, yz] or 3 rows of 3; \
            an array over the mesh is given as { file = \"name.npy\" }";
        let mut parts = entry.list().unwrap_or_else(|_| vec![entry.clone(); 3]);
        if parts.len() == 3 && parts[0].value.is_array() {
            let rows = entry.three(|row| row.three(|part| Ok(part.clone())))?;
            let places = [(0, 0), (1, 1), (2, 2), (0, 1), (0, 2), (1, 2)];
            let differs = |&&(i, j): &&(usize, usize)| {
                let [upper, lower] = [&rows[i][j], &rows[j][i]];
                match (upper.number(Bound::Any), lower.number(Bound::Any)) {
                    (Ok(upper), Ok(lower)) => (upper - lower).abs() > 1e-12 * upper.abs(),
                    _ => upper.value != lower.value,
                }
            };
            if let Some(&(i, j)) = places[3..].iter().find(differs) {
                let (upper, lower) = (&rows[i][j].key, &rows[j][i].key);
                return Err(invalid!("{upper} differs from {lower}, but a tensor is symmetric"));
            }
            parts = places.map(|(i, j)| rows[i][j].clone()).to_vec();
        }
        if parts.len() == 3 {
            parts.resize(6, Entry { key: entry.key.clone(), value: &Value::Float(0.0) });
        }
        let bounds = [[Bound::NotNegative; 3], [Bound::Any; 3]];
        let read = |(part, &bound)| Self::read(part, bound, folder);
        let tensor = parts.iter().zip(bounds.as_flattened().iter().cycle()).map(read);
        tensor.collect::<Result<Vec<_>>>()?.try_into().map_err(|_| entry.wrong(FORMS))
    }
}
