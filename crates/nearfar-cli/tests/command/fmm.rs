//! `nearfar fmm`.

use std::f64::consts::PI;

use serde_json::Value;

use crate::support::Folder;

#[test]
fn two_charges_from_each_kind_of_file() {
    let folder = Folder::new();
    folder.write("plain.csv", "0,0,0,1\n0,3,4,2\n");
    folder.write("named.csv", "id;Charge;x;y;z\r\n7;1;0;0;0\r\n8;2;0;3;4\r\n");
    folder.write("text.csv", "name,x,y,z,q,note\nNi,0,0,0,1,first one\nSi,0,3,4,2,n/a\n");
    folder.write("atoms.pqr", "REMARK two\nATOM 1 N ALA 1 0.0-100.0 0.0 1.0 1.5\nHETATM 2 C ALA B 1 0.0 -97.0 4.0 2.0 1.5\n");
    folder.write("units.txt", "q (e)\tx (nm)\ty (nm)\tz [nm]\n1\t0\t0\t0\n2\t0\t3\t4\n");
    folder.write("quoted.csv", "name,x,y,z,q\n\"Ni, 1\",0,0,0,1\n\"Si; \"\"2\"\"\",0,3,4,2\n");
    folder.write("units.csv", "Two ions\nq,x,y,z\ne,nm,nm,nm\n1,0,0,0\n2,0,3,4\n");
    folder.write("ruled.txt", "name q x y z\n------------\nNi 1 0 0 0\nSi 2 0 3 4\n");
    let names = "plain.csv named.csv text.csv atoms.pqr units.txt quoted.csv units.csv ruled.txt";
    for name in names.split(' ') {
        folder.run(0, &format!("fmm {name} --gradient -o u.csv --trace trace.json"));
        let text = folder.read("u.csv");
        let lines = Vec::from_iter(text.lines());
        assert_eq!(lines[0], "potential,gradient_x,gradient_y,gradient_z");
        for (found, exact) in lines[1].split(',').zip([0.4, 0.0, 0.048, 0.064]) {
            assert!(
                (4.0 * PI * found.parse::<f64>().unwrap() - exact).abs() < 1e-14,
                "{name}: {text}"
            );
        }
        let trace: Value = serde_json::from_str(&folder.read("trace.json")).unwrap();
        assert_eq!(trace["traceEvents"][1]["name"], "U");
    }
}

#[test]
fn bad_points_are_explained() {
    let folder = Folder::new();
    folder.write("bare.csv", "0,0,0\n1,1,1\n");
    folder.write("typo.csv", "0,0,0,1\n1,x,1,1\n");
    folder.write("words.txt", "net charge x y z\n1 0 0 0\n2 0 3 4\n");
    folder.write("short.pqr", "ATOM 1 N ALA 1 0.0 0.0 0.0 1.0\n");
    folder.write("gap.csv", "name,x,y,z,q\nNi,n/a,0,0,1\nSi,0,3,4,2\n");
    folder.write("total.csv", "name,x,y,z,q\nNi,0,0,0,1\nSi,0,3,4,2\nTotal,0,3,4,3\n");
    let cases = [
        ("bare.csv", "x, y, z, q"),
        ("typo.csv", "line 2"),
        ("short.pqr", "line 1"),
        ("gap.csv", "line 2"),
        ("total.csv", "line 4"),
        ("words.txt", "one word"),
    ];
    for (name, part) in cases {
        let message = folder.run(2, &format!("fmm {name}")).stderr;
        assert!(message.contains(part), "{message}");
    }
}

/// Runs if the public data is at hand.
#[test]
fn proteins_have_their_energies() {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    let data =
        std::path::PathBuf::from(std::env::var_os("NEARFAR_SHARED_DATA").unwrap_or(beside.into()));
    let table = std::fs::read_to_string(data.join("expected_particles.tsv")).unwrap_or_default();
    for row in table.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
        let output = Folder::new().command("fmm --json").arg(data.join(row[0])).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let (found, exact) =
            (4.0 * PI * report["energy"].as_f64().unwrap(), row[3].parse::<f64>().unwrap());
        assert!((found - exact).abs() <= 1e-6 * exact.abs(), "{}: {found}", row[0]);
    }
}

#[cfg(feature = "emulator")]
#[test]
fn every_device_gives_the_energy_and_shows_in_the_trace() {
    let folder = Folder::new();
    let row = |at: usize| format!("{},{},{},1\n", at % 15, at / 15 % 15, at / 225);
    folder.write("grid.csv", &String::from_iter((0..15 * 15 * 15).map(row)));
    let exact = folder.json("fmm grid.csv --tol 1e-12")["energy"].as_f64().unwrap();
    for (device, last) in [("emulator", 0), ("emulator:0,1", 1), ("cpu+emulator --policy eager", 0)]
    {
        let found =
            folder.json(&format!("fmm grid.csv --tol 1e-3 --trace t.json --device {device}"));
        assert!((found["energy"].as_f64().unwrap() / exact - 1.0).abs() < 1e-3, "{device}");
        assert!(found["kernel_launches"].as_u64() > Some(4), "{device}");
        let is_there =
            |row: &Value| row["processor"] == format!("emulator:{last}") && row["phase"] == "U";
        assert!(found["phases"].as_array().unwrap().iter().any(is_there), "{found}");
        let trace: Value = serde_json::from_str(&folder.read("t.json")).unwrap();
        let is_track = |event: &Value| event["args"]["name"] == format!("gpu {last} upload");
        assert!(trace["traceEvents"].as_array().unwrap().iter().any(is_track), "{device}");
    }
}
