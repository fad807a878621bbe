//! What a run returns, in the case's units.

/// A larger error of the mass balance would show in the pressures.
const DOUBTFUL_BALANCE: f64 = 1e-2;

/// The histories of a run, with an entry for each step, and its last fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Results {
    /// The end of each step.
    pub times: Vec<f64>,
    /// In the order of the case.
    pub wells: Vec<WellHistory>,
    /// In the order of the case.
    pub observations: Vec<Observation>,
    /// The mass balance at each time.
    pub balance: Vec<Balance>,
    /// The nodes of the mesh.
    pub points: Vec<[f64; 3]>,
    /// The nodes of each cell.
    pub tetrahedra: Vec<[u32; 4]>,
    /// At each node at the end.
    pub fracture_pressure: Vec<f64>,
    /// At each node at the end.
    pub matrix_pressure: Vec<f64>,
    /// What is allowed but may be a mistake, in sentences.
    pub warnings: Vec<String>,
    /// The sizes and the work.
    pub statistics: Statistics,
}

/// A well at each time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WellHistory {
    /// Its name.
    pub name: String,
    /// Its pressure at time 0.
    pub initial_pressure: f64,
    /// The pressure in the well.
    pub pressure: Vec<f64>,
    /// The rate at the surface, which is positive when it produces.
    pub rate: Vec<f64>,
}

/// A point at each time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Observation {
    /// Its name.
    pub name: String,
    /// The pressure in the fractures.
    pub fracture_pressure: Vec<f64>,
    /// The pressure in the matrix.
    pub matrix_pressure: Vec<f64>,
}

/// Volumes at the surface since time 0.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Balance {
    /// Out of the wells, less what went into them.
    pub produced: f64,
    /// In through the boundaries, less what went out.
    pub inflow: f64,
    /// The gain of the rock and of the wellbores.
    pub stored: f64,
    /// `stored` + `produced` − `inflow`, over all the volume that has moved.
    pub error: f64,
}

/// The size of a run's linear systems, and the work on them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Statistics {
    /// Two for each node, and one for each well.
    pub unknowns: usize,
    /// The stored entries of the matrix.
    pub nonzeros: usize,
    /// The unknowns of each rank, where each device counts as one.
    pub rows_per_rank: Vec<usize>,
    /// How often the matrix changed.
    pub setups: usize,
    /// The linear solves.
    pub solves: usize,
    /// Their iterations, all together.
    pub iterations: usize,
    /// The method of the last solve.
    pub method: &'static str,
    /// Its preconditioner.
    pub preconditioner: &'static str,
    /// The time of the solver's set-ups.
    pub setup_seconds: f64,
    /// The time of the solves, with their first guesses.
    pub solve_seconds: f64,
    /// The time of the whole run.
    pub seconds: f64,
}

impl Results {
    /// The largest [`Balance::error`] at any time, without its sign.
    pub fn balance_error(&self) -> f64 {
        self.balance.iter().map(|balance| balance.error.abs()).fold(0.0, f64::max)
    }

    /// Warns of histories that no reservoir could have.
    pub(crate) fn add_warnings(&mut self) {
        // Pressures that start at 0 are differences, and may be negative.
        for well in self.wells.iter().filter(|well| well.initial_pressure > 0.0) {
            if let Some(step) = well.pressure.iter().position(|&pressure| pressure < 0.0) {
                self.warnings.push(format!(
                    "The pressure in well {:?} is below 0 at time {:.3e}, so the rock cannot give its \
                     rate. Check the units, or give the rate a pressure_limit.",
                    well.name, self.times[step]
                ));
            }
        }
        let error = self.balance_error();
        if error > DOUBTFUL_BALANCE {
            self.warnings.push(format!(
                "The mass balance is off by {error:.1e} of the volume moved. Lower the solver's rtol."
            ));
        }
    }
}
