//! Systems of units.
//!
//! The simulator works in the case's own lengths, pressures and times. Only permeabilities,
//! viscosities and volumes of fluid need factors.

use nearfar_core::named_options;

named_options! {
    pub enum System as "units" {
        Si = "si",
        Metric = "metric",
        Field = "field",
    }
}

named_options! {
    pub enum TimeUnit as "time unit" {
        Second = "second",
        Minute = "minute",
        Hour = "hour",
        Day = "day",
    }
}

const DAY: f64 = 86_400.0;
const FOOT: f64 = 0.3048;
const PSI: f64 = 6_894.757_293_168;
const BARREL: f64 = 0.158_987_294_928;
const MILLIDARCY: f64 = 9.869_233e-16;

/// The names of a case's units.
#[derive(Clone, Debug, PartialEq)]
pub struct Units {
    /// Of time.
    pub time: &'static str,
    /// Of pressure.
    pub pressure: &'static str,
    /// Of a well's rate at the surface.
    pub rate: &'static str,
    /// A permeability's unit, in square lengths.
    pub(crate) permeability: f64,
    /// A viscosity's unit, in pressure times time.
    pub(crate) viscosity: f64,
    /// A fluid volume's unit, in cubic lengths.
    pub(crate) volume: f64,
    /// The time that rates are per, in the unit of time.
    pub(crate) rate_time: f64,
}

impl Units {
    pub(crate) fn new(system: System, time_unit: Option<TimeUnit>) -> Self {
        let usual = if system == System::Si { TimeUnit::Second } else { TimeUnit::Day };
        let name_and_seconds = |unit| match unit {
            TimeUnit::Second => ("s", 1.0),
            TimeUnit::Minute => ("min", 60.0),
            TimeUnit::Hour => ("h", 3600.0),
            TimeUnit::Day => ("days", DAY),
        };
        let (time, seconds) = name_and_seconds(time_unit.unwrap_or(usual));
        let (pressure, rate, [metres, pascals, permeability, viscosity, volume]) = match system {
            System::Si => ("Pa", "m³/s", [1.0; 5]),
            System::Metric => ("bar", "sm³/day", [1.0, 1e5, MILLIDARCY, 1e-3, 1.0]),
            System::Field => ("psi", "STB/day", [FOOT, PSI, MILLIDARCY, 1e-3, BARREL]),
        };
        Self {
            time,
            pressure,
            rate,
            permeability: permeability / metres.powi(2),
            viscosity: viscosity / (pascals * seconds),
            volume: volume / metres.powi(3),
            rate_time: name_and_seconds(usual).1 / seconds,
        }
    }
}
