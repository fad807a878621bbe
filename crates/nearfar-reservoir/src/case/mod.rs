//! The case file, read and checked as far as is possible without the mesh.

mod depth;
mod formula;
mod keys;
mod mesh;
mod quantity;
mod units;
mod wells;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

pub(crate) use formula::Formula;
pub(crate) use keys::Bound;
use keys::{Entry, Keys};
pub(crate) use mesh::{MeshSpec, Outline};
use nearfar::{Method, PreconditionerKind};
pub(crate) use quantity::{Quantity, Source};
pub use units::Units;
pub(crate) use wells::{Bore, Control, WellSpec};

use crate::error::{Result, invalid};
use crate::geometry::Point;

/// Pairs of anything are in this order.
pub(crate) const CONTINUA: [&str; 2] = ["fractures", "matrix"];
const ROCK_KEYS: &str = "permeability porosity compressibility";
/// The most steps that a case may ask for by `time.step` or `time.max_step`.
const MOST_STEPS: f64 = 1e7;

/// A reservoir with its wells and what to do with them. `docs/reservoir.md` lists the keys.
#[derive(Clone, Debug)]
pub struct Case {
    /// How to solve the linear systems.
    pub solver: SolverSettings,
    pub(crate) units: Units,
    pub(crate) mesh: MeshSpec,
    pub(crate) viscosity: f64,
    pub(crate) fluid_compressibility: f64,
    pub(crate) volume_factor: f64,
    /// The whole reservoir, which has every required property, and then the regions.
    pub(crate) rocks: Vec<RockSpec>,
    pub(crate) initial_pressures: [Quantity; 2],
    pub(crate) wells: Vec<WellSpec>,
    pub(crate) boundaries: Vec<BoundarySpec>,
    pub(crate) observations: Vec<(String, Point)>,
    pub(crate) time: TimeSpec,
    pub(crate) snapshots: usize,
    /// Ranks compare it.
    pub(crate) digest: usize,
}

/// The `[solver]` of a case. The words are those of [`nearfar::SolverBuilder`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverSettings {
    /// The method.
    pub method: Method,
    /// The preconditioner.
    pub preconditioner: PreconditionerKind,
    /// A polynomial preconditioner's degree.
    pub degree: Option<usize>,
    /// The steps in a cycle of GMRES.
    pub restart: Option<usize>,
    /// The tolerance for the change of the pressures in a solve.
    pub rtol: f64,
    /// The most iterations of one solve.
    pub max_iterations: Option<usize>,
}

/// What a region sets. It leaves the rest as it was.
#[derive(Clone, Debug)]
pub(crate) struct RockSpec {
    pub key: String,
    pub extent: Extent,
    pub continua: [ContinuumSpec; 2],
    pub exchange: Option<Quantity>,
    /// Whether `exchange` is still to be multiplied by the matrix's permeability.
    pub is_shape_factor: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Extent {
    Everywhere,
    Group(String),
    Where(Formula),
}

#[derive(Clone, Debug)]
pub(crate) struct ContinuumSpec {
    pub permeability: Option<[Quantity; 6]>,
    pub porosity: Option<Quantity>,
    pub compressibility: Option<Quantity>,
}

#[derive(Clone, Debug)]
pub(crate) struct BoundarySpec {
    pub key: String,
    pub surface: String,
    /// Otherwise `value` is a pressure.
    pub is_flux: bool,
    pub value: Formula,
    pub continua: [bool; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct TimeSpec {
    pub end: f64,
    pub first_step: Option<f64>,
    pub max_step: Option<f64>,
    pub fixed_step: Option<f64>,
    pub steps_per_decade: usize,
    /// Steps end on these, and the fields are written there.
    pub report_times: Vec<f64>,
}

impl Case {
    /// Reads a case file. The paths in it are relative to its folder.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::parse(&nearfar::io::read_text(path)?, path.parent().unwrap_or(Path::new("")))
            .map_err(|error| error.within(&path.display().to_string()))
    }

    /// Reads a case from TOML text, whose paths are relative to `folder`.
    pub fn parse(text: &str, folder: impl AsRef<Path>) -> Result<Self> {
        const KEYS: &str = "units time_unit initial_pressure exchange shape_factor mesh fluid \
            fractures matrix regions wells boundaries observations time output solver";
        let folder = folder.as_ref();
        let table: toml::Table =
            text.parse().map_err(|e: toml::de::Error| invalid!("{}", e.to_string().trim()))?;
        let top = Keys::new(String::new(), &table, KEYS)?;
        let system = top.get("units").map_err(|_| {
            invalid!("the key units is missing; it is \"si\", \"metric\" or \"field\"")
        })?;
        let fluid = top.get("fluid")?.table("viscosity compressibility formation_volume_factor")?;
        let continuum = |name| top.get(name)?.table(&format!("{ROCK_KEYS} initial_pressure"));
        let continua = [continuum(CONTINUA[0])?, continuum(CONTINUA[1])?];
        for keys in &continua {
            keys.get("permeability").and(keys.get("porosity"))?;
        }
        top.get("shape_factor").or_else(|_| top.get("exchange"))?;
        let initial = |keys: &Keys| {
            let entry = keys.get("initial_pressure").or_else(|_| top.get("initial_pressure"))?;
            Quantity::read(&entry, Bound::Any, folder)
        };
        let mut rocks = vec![RockSpec::read(&top, &continua, Extent::Everywhere, folder)?];
        rocks.extend(top.each("regions", |entry| RockSpec::read_region(entry, folder))?);
        let wells = top.each("wells", WellSpec::read)?;
        let observations = top.each("observations", |entry| {
            let keys = entry.table("name point")?;
            Ok((keys.get("name")?.text()?.to_owned(), keys.get("point")?.point()?))
        })?;
        check_names("wells", wells.iter().map(|well| &well.name))?;
        check_names("observations", observations.iter().map(|(name, _)| name))?;
        let output = top.section("output", "times snapshots")?;
        let time = TimeSpec::read(&top, &output, &wells)?;
        let snapshots = output.optional("snapshots", |entry| entry.count(0, 100_000))?;
        let mut hasher = DefaultHasher::new();
        table.iter().for_each(|(key, value)| digest(key, value, &mut hasher));
        Ok(Self {
            digest: hasher.finish() as usize,
            solver: SolverSettings::read(&top)?,
            units: Units::new(system.named()?, top.optional("time_unit", Entry::named)?),
            mesh: MeshSpec::read(&top.get("mesh")?, folder)?,
            viscosity: fluid.get("viscosity")?.number(Bound::Positive)?,
            fluid_compressibility: fluid.get("compressibility")?.number(Bound::NotNegative)?,
            volume_factor: fluid.number("formation_volume_factor", Bound::Positive)?.unwrap_or(1.0),
            rocks,
            initial_pressures: [initial(&continua[0])?, initial(&continua[1])?],
            wells,
            boundaries: top.each("boundaries", BoundarySpec::read)?,
            observations,
            snapshots: snapshots.unwrap_or(if time.report_times.is_empty() { 10 } else { 0 }),
            time,
        })
    }

    /// The names of the case's units.
    pub fn units(&self) -> &Units {
        &self.units
    }

    /// Cubic lengths in the reservoir for each unit of volume at the surface.
    pub(crate) fn surface_volume(&self) -> f64 {
        self.units.volume * self.volume_factor
    }
}

/// It leaves out the names of files, since each rank may have a copy of its own.
fn digest(key: &str, value: &toml::Value, hasher: &mut DefaultHasher) {
    match value {
        toml::Value::Table(table) => {
            key.hash(hasher);
            table.iter().for_each(|(key, value)| digest(key, value, hasher));
        }
        toml::Value::Array(items) => items.iter().for_each(|item| digest(key, item, hasher)),
        _ if key == "file" => {}
        _ => format!("{key}{value:?}").hash(hasher),
    }
}

fn check_names<'a>(what: &str, mut names: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut seen = HashSet::new();
    match names.find(|&name| name.is_empty() || !seen.insert(name)) {
        Some(name) => Err(invalid!("{what} need names of their own, and {name:?} is not one")),
        None => Ok(()),
    }
}

impl RockSpec {
    fn read_region(entry: &Entry, folder: &Path) -> Result<Self> {
        let keys = entry.table("group where fractures matrix exchange shape_factor")?;
        let extent = match keys.one_of(&["group", "where"])? {
            ("group", group) => Extent::Group(group.group()?),
            (_, condition) => match quantity::formula(&condition, Bound::Any)? {
                formula if formula.uses("t") => return Err(condition.wrong("constant in time")),
                formula => Extent::Where(formula),
            },
        };
        let [fractures, matrix] = CONTINUA.map(|name| keys.section(name, ROCK_KEYS));
        Self::read(&keys, &[fractures?, matrix?], extent, folder)
    }

    fn read(keys: &Keys, continua: &[Keys; 2], extent: Extent, folder: &Path) -> Result<Self> {
        let quantity = |keys: &Keys, name, bound| {
            keys.optional(name, |entry| Quantity::read(entry, bound, folder))
        };
        let continuum = |keys: &Keys| -> Result<_> {
            Ok(ContinuumSpec {
                permeability: keys
                    .optional("permeability", |k| Quantity::read_tensor(k, folder))?,
                porosity: quantity(keys, "porosity", Bound::Fraction)?,
                compressibility: quantity(keys, "compressibility", Bound::NotNegative)?,
            })
        };
        let exchange = quantity(keys, "exchange", Bound::NotNegative)?;
        let shape_factor = quantity(keys, "shape_factor", Bound::NotNegative)?;
        if let (Some(exchange), Some(shape_factor)) = (&exchange, &shape_factor) {
            return Err(invalid!("give {} or {}, not both", exchange.key, shape_factor.key));
        }
        Ok(Self {
            key: keys.key.clone(),
            extent,
            continua: [continuum(&continua[0])?, continuum(&continua[1])?],
            is_shape_factor: shape_factor.is_some(),
            exchange: exchange.or(shape_factor),
        })
    }
}

impl BoundarySpec {
    fn read(entry: &Entry) -> Result<Self> {
        let keys = entry.table("surface pressure flux continuum")?;
        let (kind, value) = keys.one_of(&["pressure", "flux"])?;
        let only = keys.optional("continuum", |entry| match entry.text()? {
            name if CONTINUA.contains(&name) => Ok(CONTINUA.map(|known| known == name)),
            _ => Err(entry.wrong("\"fractures\" or \"matrix\"")),
        })?;
        Ok(Self {
            surface: keys.get("surface")?.group()?,
            is_flux: kind == "flux",
            value: quantity::formula(&value, Bound::Any)?,
            continua: only.unwrap_or([true; 2]),
            key: keys.key,
        })
    }
}

impl TimeSpec {
    fn read(top: &Keys, output: &Keys, wells: &[WellSpec]) -> Result<Self> {
        let keys = top.section("time", "end first_step max_step step steps_per_decade")?;
        let ends = wells.iter().flat_map(|well| &well.schedule).map(|&(end, _)| end);
        let end = keys.number("end", Bound::Positive)?.or(ends.reduce(f64::max));
        let end = end.ok_or_else(|| invalid!("a case with no wells needs time.end"))?;
        let step = |name| {
            keys.optional(name, |entry| match entry.number(Bound::Positive)? {
                step if step * MOST_STEPS >= end => Ok(step),
                _ => {
                    Err(entry.wrong(&format!("long enough for {MOST_STEPS} steps to end the run")))
                }
            })
        };
        let report_times =
            output.each("times", |entry| match entry.number(Bound::NotNegative)? {
                time if time <= end => Ok(time),
                _ => Err(entry.wrong(&format!("within the run, which ends at {end}"))),
            })?;
        let per_decade = keys.optional("steps_per_decade", |entry| entry.count(3, 1000))?;
        Ok(Self {
            end,
            first_step: keys.number("first_step", Bound::Positive)?,
            max_step: step("max_step")?,
            fixed_step: step("step")?,
            steps_per_decade: per_decade.unwrap_or(16),
            report_times,
        })
    }
}

impl SolverSettings {
    fn read(top: &Keys) -> Result<Self> {
        let keys =
            top.section("solver", "method preconditioner degree restart rtol max_iterations")?;
        let count = |name| keys.optional(name, |entry| entry.count(1, 1_000_000_000));
        let preconditioner = keys.optional("preconditioner", Entry::named)?;
        Ok(Self {
            method: keys.optional("method", Entry::named)?.unwrap_or(Method::Auto),
            preconditioner: preconditioner.unwrap_or(PreconditionerKind::Auto),
            degree: count("degree")?,
            restart: count("restart")?,
            rtol: keys.number("rtol", Bound::Fraction)?.unwrap_or(1e-8),
            max_iterations: count("max_iterations")?,
        })
    }
}
