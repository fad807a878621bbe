//! Seeded sets of points.

use nearfar_core::random::uniform;

pub const NAMES: [&str; 5] = ["cube", "sphere", "plummer", "clusters", "curve"];

pub fn charges(count: usize, seed: u64) -> Vec<f64> {
    (0..count).map(|index| uniform(!seed, index)).collect()
}

pub fn cloud(name: &str, count: usize, seed: u64) -> Vec<[f64; 3]> {
    let point = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|axis| uniform(seed, 3 * index + axis));
        let ((sin, cos), ring) = ((std::f64::consts::PI * b).sin_cos(), (1.0 - a * a).sqrt());
        let direction = [ring * cos, ring * sin, a];
        match name {
            "cube" => [a, b, c],
            "sphere" => direction,
            "plummer" => {
                direction.map(|x| x / ((0.499925 * (1.0 - c)).powf(-2.0 / 3.0) - 1.0).sqrt())
            }
            "clusters" => {
                let radius = [3e-2, 1e-2, 3e-3, 1e-3, 3e-4][index % 5]
                    * (-6.0 * (0.5 - c / 2.0).ln()).sqrt();
                [0, 1, 2].map(|axis| uniform(77, 3 * (index % 5) + axis) + radius * direction[axis])
            }
            _ => {
                let t = std::f64::consts::TAU * (index as f64 + a / 4.0) / count as f64;
                [t.sin() + 2.0 * (2.0 * t).sin(), t.cos() - 2.0 * (2.0 * t).cos(), -(3.0 * t).sin()]
            }
        }
    };
    (0..count).map(point).collect()
}
