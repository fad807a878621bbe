//! A case to vary, and Warren and Root's solution of it.

use std::f64::consts::{LN_2, TAU};

use nearfar::Threads;
use nearfar_reservoir::{Case, Options, Result, Results, simulate};

pub const INITIAL: f64 = 2e7;
pub const RATE: f64 = 1e-3;
/// The drawdown of pD = 1 at that rate. tD is 100 t.
pub const DRAWDOWN: f64 = RATE * 1e-3 / (TAU * 1e-13 * 10.0);
/// Far coarser than the default, to be quick.
pub const COARSE: &str = "cylinder = { radius = 5000, thickness = 10 }\nrefinement = 0.4";
pub const VERTICAL: &str = "path = [[0, 0, 0], [0, 0, 10]]";

/// The dimensionless figures of a well test.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub omega: f64,
    pub lambda: f64,
    pub skin: f64,
    pub storage: f64,
}

pub const PLAIN: Test = Test { omega: 0.1, lambda: 1e-6, skin: 0.0, storage: 0.0 };

impl Test {
    pub fn case(self, mesh: &str, bore: &str, schedule: &str) -> String {
        let Self { omega, lambda, skin, storage } = self;
        let (exchange, storage) = (lambda * 1e-11, storage * TAU * 1e-11);
        let (fractures, matrix) = (0.1 * omega, 0.1 * (1.0 - omega));
        format!(
            "units = 'si'\ninitial_pressure = 2e7\nexchange = {exchange:e}\n\
             fluid = {{ viscosity = 1e-3, compressibility = 1e-9 }}\n\
             fractures = {{ permeability = 1e-13, porosity = {fractures} }}\n\
             matrix = {{ permeability = 1e-19, porosity = {matrix} }}\n\
             [mesh]\n{mesh}\n\
             [[wells]]\nname = 'P1'\nradius = 0.1\n{bore}\nskin = {skin}\nstorage = {storage:e}\n\
             schedule = [{schedule}]\n"
        )
    }

    /// The Laplace transform of the drawdown under an impulse at the sandface.
    fn impedance(self, s: f64) -> f64 {
        let Self { omega, lambda, skin, .. } = self;
        let f = (omega * (1.0 - omega) * s + lambda) / ((1.0 - omega) * s + lambda);
        let u = (s * f).sqrt() * (-skin).max(0.0).exp();
        scaled_bessel_k(0.0, u) / (u * scaled_bessel_k(1.0, u)) + skin.max(0.0)
    }

    /// pD at a time in seconds.
    pub fn drawdown(self, time: f64) -> f64 {
        stehfest(100.0 * time, |s| (s / self.impedance(s) + self.storage * s * s).recip())
    }

    /// qD under a constant pressure.
    pub fn rate(self, time: f64) -> f64 {
        stehfest(100.0 * time, |s| (s * self.impedance(s)).recip())
    }
}

/// eˣ Kₙ(x) = ∫ exp(−x (cosh t − 1)) cosh nt dt, for which the trapezoidal rule is exact to rounding.
fn scaled_bessel_k(order: f64, x: f64) -> f64 {
    let step = 0.2 / x.sqrt().max(1.0);
    let term = |t: f64| (-2.0 * x * (t / 2.0).sinh().powi(2)).exp() * (order * t).cosh();
    step * (0.5 + (1..150).map(|index| term(step * f64::from(index))).sum::<f64>())
}

fn stehfest(time: f64, transform: impl Fn(f64) -> f64) -> f64 {
    const HALF: i32 = 6;
    let factorial = |n: i32| (1..=n).map(f64::from).product::<f64>();
    let term = |i: i32| {
        let part = |k: i32| {
            let below: f64 = [HALF - k, k, k - 1, i - k, 2 * k - i].map(factorial).iter().product();
            f64::from(k).powi(HALF) * factorial(2 * k) / below
        };
        let weight = (-1f64).powi(HALF + i) * ((i + 1) / 2..=i.min(HALF)).map(part).sum::<f64>();
        weight * transform(f64::from(i) * LN_2 / time)
    };
    (1..=2 * HALF).map(term).sum::<f64>() * LN_2 / time
}

/// The tests run side by side.
pub fn one_thread<'a>() -> Options<'a> {
    Options { threads: Some(Threads::ONE), ..Options::default() }
}

pub fn try_run(text: &str) -> Result<Results> {
    simulate(&Case::parse(text, "")?, &one_thread())
}

#[track_caller]
pub fn run(text: &str) -> Results {
    let results = try_run(text).unwrap();
    assert!(results.balance_error() < 1e-6, "the balance is off by {}", results.balance_error());
    results
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found - expected).abs() <= share * expected.abs(), "{found} is not {expected}");
}

/// Checks the first well's pD at every step.
#[track_caller]
pub fn assert_drawdown(results: &Results, share: f64, exact: impl Fn(f64) -> f64) {
    for (&time, pressure) in results.times.iter().zip(&results.wells[0].pressure) {
        let ratio = (INITIAL - pressure) / DRAWDOWN / exact(time);
        assert!((ratio - 1.0).abs() <= share, "at {time} the drawdown is {ratio} times the exact");
    }
}

/// A run's mesh as a Gmsh file, with the faces that are within `radius` of the z axis as `wall`.
pub fn gmsh_text(results: &Results, radius: f64) -> String {
    let is_near = |node: &u32| {
        let [x, y, _] = results.points[*node as usize];
        x.hypot(y) <= radius
    };
    let mut elements = Vec::new();
    for cell in &results.tetrahedra {
        let [a, b, c, d] = cell.map(|node| node + 1);
        elements.push(format!("4 2 2 1 {b} {a} {c} {d}"));
        if let [a, b, c] = Vec::from_iter(cell.iter().copied().filter(is_near))[..] {
            elements.push(format!("2 2 1 1 {} {} {}", a + 1, b + 1, c + 1));
        }
    }
    let numbered = |lines: Vec<String>| {
        let count = format!("{}\n", lines.len());
        (1..).zip(lines).fold(count, |text, (number, line)| text + &format!("{number} {line}\n"))
    };
    let nodes = results.points.iter().map(|[x, y, z]| format!("{x} {y} {z}")).collect();
    format!(
        "$MeshFormat\n2.2 0 8\n$EndMeshFormat\n$PhysicalNames\n2\n2 1 \"wall\"\n3 2 \"rock\"\n\
         $EndPhysicalNames\n$Nodes\n{}$EndNodes\n$Elements\n{}$EndElements\n",
        numbered(nodes),
        numbered(elements)
    )
}
