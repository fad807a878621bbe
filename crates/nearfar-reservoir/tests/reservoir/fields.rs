//! Flow without wells: modes, boundaries, tensors, regions and arrays.

use std::f64::consts::PI;

use crate::support::{assert_near, run};

/// With these figures, mobility is the permeability and storage is the porosity.
const UNIT_FLUID: &str = "units = 'si'\nfluid = { viscosity = 1, compressibility = 1 }\n";

/// The root mean square error of both fields for a cosine mode on so many cells along each axis.
fn cosine_error(cells: usize) -> f64 {
    let results = run(&format!(
        "{UNIT_FLUID}exchange = 3\ninitial_pressure = 0\n\
         mesh.box = {{ size = [1, 1, 2], cells = [{cells}, {cells}, {cells}] }}\n\
         fractures = {{ permeability = [0.1, 1, 0.4], porosity = 0.2, initial_pressure = 'cos(pi*x) * cos(pi*z/2)' }}\n\
         matrix = {{ permeability = [0.02, 1, 0.08], porosity = 0.5 }}\n\
         time = {{ end = 0.2, step = 0.01 }}"
    ));
    // The amplitudes follow a′ = M a from (1, 0).
    let [[a, b], [c, d]] =
        [[-(0.2 * PI * PI + 3.0) / 0.2, 15.0], [6.0, -(0.04 * PI * PI + 3.0) / 0.5]];
    let root = ((a - d) * (a - d) / 4.0 + b * c).sqrt();
    let (mean, sinh) = (((a + d) / 2.0 * 0.2).exp(), (0.2 * root).sinh() / root);
    let amplitudes = [mean * ((0.2 * root).cosh() + (a - d) / 2.0 * sinh), mean * c * sinh];
    let fields = [&results.fracture_pressure, &results.matrix_pressure];
    let errors = fields.into_iter().zip(amplitudes).flat_map(|(field, amplitude)| {
        let exact = move |[x, _, z]: &[f64; 3]| amplitude * (PI * x).cos() * (PI * z / 2.0).cos();
        field.iter().zip(&results.points).map(move |(found, point)| (found - exact(point)).powi(2))
    });
    (errors.sum::<f64>() / (2 * results.points.len()) as f64).sqrt()
}

#[test]
fn a_cosine_mode_converges_at_second_order() {
    let [coarse, fine] = [6, 12].map(cosine_error);
    assert!(fine < 1e-3 && (coarse / fine).log2() > 1.9, "{coarse}, {fine}");
}

#[test]
fn a_full_tensor_carries_a_linear_field_that_rises_in_time() {
    // p = x + 2y − z has the Darcy flux −K∇p = (−3.5, −4, 1), and nothing is stored.
    let sides = [("xmax", -3.5), ("ymin", 4.0), ("ymax", -4.0), ("bottom", -1.0), ("top", 1.0)];
    let fluxes = sides.map(|(side, flux)| format!("{{ surface = '{side}', flux = '{flux} * t' }}"));
    let results = run(&format!(
        "{UNIT_FLUID}exchange = 0\ninitial_pressure = 0\nmesh.box = {{ size = [1, 2, 3], cells = [3, 2, 2] }}\n\
         fractures = {{ permeability = [[2, 1, 0.5], [1, 1.5, 0], [0.5, 0, 1.5]], porosity = 0 }}\n\
         matrix = {{ permeability = 0, porosity = 0 }}\ntime.end = 2\n\
         boundaries = [{}, {{ surface = 'xmin', pressure = '(2*y - z) * t' }}]\n\
         observations = [{{ name = 'a', point = [0.9, 1.3, 0.4] }}]",
        fluxes.join(", ")
    ));
    for (time, &found) in results.times.iter().zip(&results.observations[0].fracture_pressure) {
        assert_near(found, 3.1 * time, 1e-6);
    }
}

#[test]
fn regions_and_arrays_give_layers_in_series() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "2\n2\n8\n8\n").unwrap();
    let array = format!("{{ file = {:?}, scale = 0.5 }}", file.path());
    let region = "regions = [{ where = 'z > 2', fractures.permeability = 4 }]";
    for (permeability, regions) in [(&*array, ""), ("1", region), ("'1 + 3 * (z > 2)'", "")] {
        let results = run(&format!(
            "{UNIT_FLUID}exchange = 1\ninitial_pressure = 0\n{regions}\n\
             mesh.box = {{ size = [1, 1, 4], cells = [1, 1, 4] }}\ntime.end = 200\n\
             fractures = {{ permeability = {permeability}, porosity = 0.1 }}\n\
             matrix = {{ permeability = 0, porosity = 0.1 }}\n\
             boundaries = [{{ surface = 'bottom', pressure = 0 }}, {{ surface = 'top', flux = -2 }}]"
        ));
        for (&found, [_, _, z]) in results.matrix_pressure.iter().zip(&results.points) {
            assert_near(found, 2.0 * z.min(2.0) + 0.5 * (z - 2.0).max(0.0), 1e-6);
        }
    }
}

#[test]
fn the_steps_find_a_sudden_change_of_a_boundary() {
    let results = run(&format!(
        "{UNIT_FLUID}exchange = 0\ninitial_pressure = 0\nmesh.box = {{ size = [1, 1, 1], cells = [40, 1, 1] }}\n\
         fractures = {{ permeability = 0.5, porosity = 0.5 }}\nmatrix = {{ permeability = 0, porosity = 0 }}\n\
         boundaries = [{{ surface = 'xmin', pressure = 't > 97.3' }}]\ntime.end = 100\n\
         observations = [{{ name = 'far', point = [1, 0.5, 0.5] }}]"
    ));
    let history = results.times.iter().zip(&results.observations[0].fracture_pressure);
    let late = Vec::from_iter(history.filter(|(time, _)| **time > 97.8));
    assert!(late.len() > 5);
    for (time, &found) in late {
        assert_near(found, 1.0 - 4.0 / PI * (-PI * PI / 4.0 * (time - 97.3)).exp(), 0.01);
    }
}
