//! The wells of a case, and their schedules.

use super::keys::{Bound, Entry};
use crate::error::{Result, invalid};
use crate::geometry::{Point, path_length, simplified};

const MOST_PATH_POINTS: usize = 10_000;
/// In radii, how far a path may move to do with fewer points. Set-up costs time for each.
const STRAY: f64 = 0.2;
/// It makes a well 160,000 times as wide.
const LEAST_SKIN: f64 = -12.0;

#[derive(Clone, Debug)]
pub struct WellSpec {
    pub name: String,
    pub radius: f64,
    pub bore: Bore,
    pub skin: f64,
    /// Reservoir volume for each unit of pressure.
    pub storage: f64,
    /// Each period's end, in rising order, and its control. After the last the well is shut.
    pub schedule: Vec<(f64, Control)>,
}

#[derive(Clone, Debug)]
pub enum Bore {
    /// At least two points, and none twice in a row.
    Path(Vec<Point>),
    Surface(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// A positive rate produces. The limit is a producer's least pressure, or an injector's most.
    Rate {
        rate: f64,
        limit: Option<f64>,
    },
    Pressure(f64),
}

impl Control {
    pub const SHUT: Self = Self::Rate { rate: 0.0, limit: None };
}

impl WellSpec {
    pub fn read(entry: &Entry) -> Result<Self> {
        let name = entry.value.get("name").and_then(|name| name.as_str());
        let key = name.map_or(entry.key.clone(), |name| format!("wells[{name:?}]"));
        let keys = Entry { key, value: entry.value }
            .table("name radius path surface skin storage schedule")?;
        let radius = keys.get("radius")?.number(Bound::Positive)?;
        let bore = match keys.one_of(&["path", "surface"])? {
            ("path", path) => {
                let mut points = keys.each("path", Entry::point)?;
                points.dedup();
                if !(2..=MOST_PATH_POINTS).contains(&points.len()) {
                    return Err(path.wrong(&format!("2 to {MOST_PATH_POINTS} different points")));
                }
                let points = simplified(&points, STRAY * radius);
                if path_length(&points) < radius {
                    return Err(invalid!("{} is shorter than the radius of {radius}", path.key));
                }
                Bore::Path(points)
            }
            (_, surface) => Bore::Surface(surface.group()?),
        };
        let (periods, mut schedule) = (keys.get("schedule")?, Vec::new());
        for period in periods.list()? {
            let start = schedule.last().map_or(0.0, |&(end, _)| end);
            schedule.push(read_period(&period, start)?);
        }
        if schedule.is_empty() {
            return Err(periods.wrong("a list of at least one period"));
        }
        Ok(Self {
            name: keys.get("name")?.text()?.to_owned(),
            radius,
            bore,
            skin: keys.optional("skin", read_skin)?.unwrap_or(0.0),
            storage: keys.number("storage", Bound::NotNegative)?.unwrap_or(0.0),
            schedule,
        })
    }

    /// A negative skin widens the well.
    pub fn effective_radius(&self) -> f64 {
        self.radius * (-self.skin).max(0.0).exp()
    }

    /// The control just after `time`.
    pub fn control_after(&self, time: f64) -> Control {
        let index = self.schedule.partition_point(|&(end, _)| end <= time);
        self.schedule.get(index).map_or(Control::SHUT, |&(_, control)| control)
    }
}

fn read_skin(entry: &Entry) -> Result<f64> {
    match entry.number(Bound::Any)? {
        skin if skin >= LEAST_SKIN => Ok(skin),
        _ => Err(entry.wrong(&format!("{LEAST_SKIN} or more"))),
    }
}

fn read_period(entry: &Entry, start: f64) -> Result<(f64, Control)> {
    let keys = entry.table("until rate pressure_limit pressure shut")?;
    let until = keys.get("until")?;
    let end = until.number(Bound::Positive)?;
    if end <= start {
        return Err(until.wrong(&format!("later than the period's start at {start}")));
    }
    if keys.find("rate").and(keys.find("pressure")).is_some() {
        return Err(invalid!("{} has rate and pressure; a rate takes pressure_limit", keys.key));
    }
    let limit = keys.number("pressure_limit", Bound::Any)?;
    let control = match keys.one_of(&["rate", "pressure", "shut"])? {
        ("rate", rate) => match rate.number(Bound::Any)? {
            0.0 => Control::SHUT,
            rate => Control::Rate { rate, limit },
        },
        _ if limit.is_some() => return Err(invalid!("{}.pressure_limit needs a rate", keys.key)),
        ("pressure", pressure) => Control::Pressure(pressure.number(Bound::Any)?),
        (_, shut) if shut.value.as_bool() == Some(true) => Control::SHUT,
        (_, shut) => return Err(shut.wrong("true, or left out")),
    };
    Ok((end, control))
}
