//! Wells, against Warren and Root's solution.

use std::f64::consts::PI;

use crate::support::*;

const DRAWDOWN_TEST: &str = "{ until = 1e6, rate = 1e-3 }";
const SHORT_TEST: &str = "{ until = 1e4, rate = 1e-3 }";

fn cells(across: usize, shift: f64) -> String {
    format!(
        "box = {{ origin = [-500, {}, 0], size = [1e3, 1e3, 10], cells = [{across}, {across}, 1] }}",
        shift - 500.0
    )
}

#[test]
fn the_reference_has_the_published_values() {
    let test = Test { skin: 2.0, storage: 100.0, ..PLAIN };
    for (time, value) in [(1.0, 0.909132), (1e2, 8.027723), (1e4, 9.403016), (1e6, 11.614868)] {
        assert_near(test.drawdown(time), value, 1e-4);
    }
}

#[test]
fn the_default_mesh_and_steps_follow_warren_and_root() {
    let mesh = "cylinder = { radius = 5000, thickness = 10 }";
    let results = run(&PLAIN.case(mesh, VERTICAL, DRAWDOWN_TEST));
    assert!(results.times[0] <= 0.01 && results.times.last() == Some(&1e6));
    assert_drawdown(&results, 0.003, |time| PLAIN.drawdown(time));
}

#[test]
fn skin_storage_and_a_build_up_superpose() {
    for test in [
        Test { omega: 0.01, lambda: 1e-4, skin: 5.0, storage: 1e3 },
        Test { omega: 0.3, lambda: 1e-7, skin: -3.0, storage: 10.0 },
    ] {
        let schedule = "{ until = 1e3, rate = 1e-3 }, { until = 3e3, shut = true }";
        let after = |time: f64| if time > 1e3 { test.drawdown(time - 1e3) } else { 0.0 };
        let results = run(&test.case(&COARSE.replace("0.4", "0.6"), VERTICAL, schedule));
        assert_drawdown(&results, 0.015, |time| test.drawdown(time) - after(time));
    }
}

#[test]
fn a_path_well_does_not_depend_on_the_cells() {
    for (across, shift) in [(9, 0.0), (20, 0.0), (25, 11.0)] {
        let results = run(&PLAIN.case(&cells(across, shift), VERTICAL, SHORT_TEST));
        assert_drawdown(&results, 0.01, |time| PLAIN.drawdown(time));
    }
}

#[test]
fn a_well_in_a_corner_has_a_quarter_of_the_rock() {
    let mesh = "box = { size = [500, 500, 10], cells = [12, 12, 1] }";
    let results = run(&PLAIN.case(mesh, VERTICAL, SHORT_TEST));
    assert_drawdown(&results, 0.015, |time| 4.0 * PLAIN.drawdown(time));
}

#[test]
fn a_horizontal_well_in_anisotropic_rock_has_its_elliptic_radius() {
    let mesh = "box = { min = [0, -500, -250], max = [10, 500, 250], cells = [2, 15, 15] }";
    let case = PLAIN.case(mesh, "path = [[0, 3, 7], [4, 3, 7], [10, 3, 7]]", SHORT_TEST);
    let case = case.replace("permeability = 1e-13", "permeability = [7e-13, 2e-13, 0.5e-13]");
    let area = ((2f64.sqrt() + 0.5f64.sqrt()) / 2.0).powi(2);
    let test = Test { lambda: PLAIN.lambda * area, ..PLAIN };
    assert_drawdown(&run(&case), 0.01, |time| test.drawdown(time / area));
}

#[test]
fn a_cavity_in_a_file_takes_either_sign_of_skin() {
    let built_in = run(&PLAIN.case(COARSE, VERTICAL, "{ until = 1, shut = true }"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, gmsh_text(&built_in, 0.104)).unwrap();
    let mesh = format!("file = {:?}", file.path());
    for skin in [3.0, -1.5] {
        let test = Test { skin, ..PLAIN };
        let case = test.case(&mesh, "surface = 'wall'", SHORT_TEST) + "[time]\nfirst_step = 1";
        assert_drawdown(&run(&case), 0.015, |time| test.drawdown(time));
    }
}

#[test]
fn a_given_pressure_gives_the_exact_decline() {
    let results = run(&PLAIN.case(&cells(21, 0.0), VERTICAL, "{ until = 1e4, pressure = 1.9e7 }"));
    for (&time, &rate) in results.times.iter().zip(&results.wells[0].rate) {
        assert_near(rate, RATE * 1e6 / DRAWDOWN * PLAIN.rate(time), 0.01);
    }
}

#[test]
fn a_well_holds_its_limit_and_never_flows_backwards() {
    let mesh = "cylinder = { radius = 50, thickness = 10 }\nrefinement = 0.25";
    let schedule = "{ until = 4e4, rate = 1e-3, pressure_limit = 1.7e7 }, \
                    { until = 5e4, rate = 1e-3, pressure_limit = 1.8e7 }";
    let results =
        run(&(Test { lambda: 1.0, ..PLAIN }.case(mesh, VERTICAL, schedule)
            + "[time]\nfirst_step = 10"));
    let well = &results.wells[0];
    // In pseudo-steady flow the well is ln(R/r) − 3/4 below the mean, which then decays.
    let (storage, drop) = (PI * 2500.0 * 10.0 * 1e-10, DRAWDOWN * (500f64.ln() - 0.75));
    let (limited_from, decay) = ((3e6 - drop) * storage / RATE, drop * storage / RATE);
    for ((&time, &rate), &pressure) in results.times.iter().zip(&well.rate).zip(&well.pressure) {
        match time {
            _ if time < 0.98 * limited_from => assert!(rate == RATE && pressure > 1.7e7),
            _ if time > 4e4 => assert_eq!(rate, 0.0),
            _ if time > 1.02 * limited_from => {
                assert_eq!(pressure, 1.7e7);
                assert_near(rate, RATE * ((limited_from - time) / decay).exp(), 0.03);
            }
            _ => assert!(rate <= 1.001 * RATE && pressure >= 1.7e7),
        }
    }
}

#[test]
fn field_and_metric_units_give_the_same_well() {
    // Of length, pressure, a volume at the surface, and time.
    for (units, [length, pressure, volume, time]) in [
        ("'metric'", [1.0, 1e5, 1.0, 86400.0]),
        ("'field'\ntime_unit = 'hour'", [0.3048, 6894.757, 0.1589873, 3600.0]),
    ] {
        let test = Test { skin: 2.0, storage: 100.0, ..PLAIN };
        let [side, height, radius] = [1e3, 10.0, 0.1].map(|metres: f64| metres / length);
        let (middle, rate) = (side / 2.0, RATE * 86400.0 / volume / 1.25);
        let results = run(&format!(
            "units = {units}\ninitial_pressure = {}\nexchange = 1e-17\n\
             mesh.box = {{ size = [{side}, {side}, {height}], cells = [11, 11, 1] }}\n\
             fluid = {{ viscosity = 1, compressibility = {}, formation_volume_factor = 1.25 }}\n\
             fractures = {{ permeability = 101.325, porosity = 0.01 }}\n\
             matrix = {{ permeability = 0, porosity = 0.09 }}\n\
             [[wells]]\nname = 'P'\nradius = {radius}\nskin = 2\nstorage = {}\n\
             path = [[{middle}, {middle}, 0], [{middle}, {middle}, {height}]]\n\
             schedule = [{{ until = {}, rate = {rate} }}]",
            INITIAL / pressure,
            1e-9 * pressure,
            2e-9 * PI * pressure / volume,
            1e4 / time,
        ));
        for (at, found) in results.times.iter().zip(&results.wells[0].pressure) {
            assert_near(INITIAL - found * pressure, DRAWDOWN * test.drawdown(at * time), 0.01);
        }
        assert_near(results.balance.last().unwrap().produced, rate * 1e4 / 86400.0, 1e-9);
    }
}

#[test]
fn two_wells_interfere_as_a_well_and_a_wall_do() {
    let coarse = "\nrefinement = 0.4";
    let schedule = "{ until = 1e6, rate = 1e-3 }";
    let steps = "[time]\nfirst_step = 1e3\n";
    let half = PLAIN.case(
        &format!("box = {{ min = [-30, -900, 0], max = [900, 900, 10] }}{coarse}"),
        VERTICAL,
        schedule,
    );
    let whole = half.replace("-30", "-960")
        + "[[wells]]\nname = 'P2'\nradius = 0.1\npath = [[-60, 0, 10], [-60, 0, 0]]\n"
        + &format!("schedule = [{schedule}]\n");
    let (half, whole) = (run(&(half + steps)), run(&(whole + steps)));
    let last = |pressures: &[f64]| INITIAL - pressures.last().unwrap();
    whole
        .wells
        .iter()
        .for_each(|well| assert_near(last(&well.pressure), last(&half.wells[0].pressure), 0.01));
}

/// A disc that reaches steady flow within its one step.
fn steady_disc(bore: &str) -> String {
    let mesh = "cylinder = { radius = 50, thickness = 10 }\nrefinement = 0.4";
    PLAIN.case(mesh, bore, "{ until = 1e9, rate = 1e-3 }")
        + "[time]\nstep = 1e9\n[[boundaries]]\nsurface = 'side'\npressure = 2e7\n"
}

#[test]
fn a_graded_mesh_follows_thin_beds() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1\n".repeat(19) + "21\n").unwrap();
    let array = format!("{{ file = {:?}, scale = 1e-13, shape = [20, 1, 1] }}", file.path());
    let region =
        "[[regions]]\nwhere = 'x < 99 and abs(z - 4) < 0.05'\nfractures.permeability = 101e-13";
    // Each bed doubles the mean permeability.
    for (permeability, regions) in [(&*array, ""), ("1e-13", region)] {
        let results = run(&(steady_disc(VERTICAL).replace("1e-13", permeability) + regions));
        assert_drawdown(&results, 0.005, |_| 500f64.ln() / 2.0);
    }
}

#[test]
fn a_path_that_is_nearly_through_is_a_cavity_with_its_wall_for_observations() {
    let points = "[[observations]]\nname = 'O'\npoint = [0, 0, 5]";
    let results = run(&(steady_disc("path = [[0, 0, -0.02], [0.01, 0, 9.98]]") + points));
    assert_eq!(results.points.len(), run(&steady_disc(VERTICAL)).points.len());
    let at_wall = INITIAL - results.observations[0].fracture_pressure[0];
    // Only the well itself has the resistance that this coarse mesh lacks.
    assert_near(at_wall, DRAWDOWN * 500f64.ln(), 0.05);
}

#[test]
fn a_dense_survey_gives_the_well_of_its_corners() {
    let bend = |count: i32| {
        let point = |at: i32| {
            let x = 200.0 * f64::from(at) / f64::from(count);
            [x, x.abs(), 5.0 + 0.005 * f64::from(at).sin()]
        };
        let path = format!("path = {:?}", Vec::from_iter((-count..=count).map(point)));
        run(&(PLAIN.case(&cells(9, 0.0), &path, SHORT_TEST) + "[time]\nstep = 1e4"))
    };
    let [corners, dense] = [1, 4000].map(|count| INITIAL - bend(count).wells[0].pressure[0]);
    assert_near(dense, corners, 1e-3);
}

#[test]
fn a_huge_exchange_gives_one_porosity_and_a_warning() {
    let test = Test { lambda: 1e10, ..PLAIN };
    let results = run(&test.case(&cells(9, 0.0), VERTICAL, SHORT_TEST));
    assert_drawdown(&results, 0.01, |time| test.drawdown(time));
    assert!(results.warnings[0].contains("act as one"));
}

#[test]
fn a_well_with_a_pressure_takes_all_the_flow_of_rigid_rock() {
    let case = PLAIN.case(&cells(9, 0.0), VERTICAL, SHORT_TEST).replace("= 1e-9", "= 0")
        + "[[wells]]\nname = 'I'\nradius = 0.1\npath = [[200, 0, 0], [200, 0, 10]]\n\
           schedule = [{ until = 1e4, pressure = 2e7 }]\n";
    run(&case).wells[1].rate.iter().for_each(|&rate| assert_near(rate, -RATE, 1e-6));
    let message = try_run(&(case + "[time]\nend = 2e4")).unwrap_err().to_string();
    assert!(message.contains("nothing can store fluid"));
}
