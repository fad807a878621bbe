//! Several devices on one solve: in one process, as ranks, and both at once.

use nearfar::models::Model;
use nearfar::{Csr, Device, Layout, Method, PreconditionerKind as Kind, TeamMatrix, Threads};

use crate::meshes::{checked, consistent, diffusion, noise};
use crate::sharing::checked_on_ranks;
use crate::support::{distance, using};

fn device(name: &str) -> Device {
    name.parse().unwrap()
}

#[test]
fn names_of_teams_go_both_ways() {
    for name in ["cuda:0,1", "cpu+cuda:0", "cpu+emulator:1,3"] {
        assert_eq!(device(name).to_string(), name);
    }
    assert_eq!(device("CUDA+cpu").members(), [Device::Cpu, Device::Cuda(0)]);
    assert!(
        ["cuda:0,0", "cuda:0,", "cpu+cpu", "cuda:0,64"]
            .iter()
            .all(|it| it.parse::<Device>().is_err())
    );
    let own =
        nearfar::Comm::run_on_threads(6, |comm| Device::named_for("emulator", &comm).unwrap());
    assert_eq!(own, [0, 1, 2, 3, 0, 1].map(Device::Emulator));
}

#[test]
fn every_method_takes_the_same_steps_on_a_mix_of_ranks() {
    let a = diffusion(8, 1.0, |cell, _| 2.0 + noise(cell));
    let a = crate::meshes::changed(&a, |i, j, value| if i == j { 1.6 * value } else { value });
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Direct) {
        // The last GPU has no rows, and one only does products.
        let mixed = checked_on_ranks(&a, &[1, 1, 1, 0], |rank, _| {
            let name = ["emulator:0", "cpu", "emulator:1", "emulator:2"][rank];
            using(method, Kind::Jacobi).device(device(name)).offload(rank == 2)
        });
        let alone = checked(using(method, Kind::Jacobi), &a).iterations;
        assert!(mixed.iterations <= alone + alone / 4, "{method}: {}, {alone}", mixed.iterations);
    }
}

#[test]
fn multigrid_runs_on_teams_within_ranks() {
    let a: Csr<f64> = Model::Poisson3d.generate(15, Threads::ONE).unwrap();
    let amg = |name| using(Method::Auto, Kind::Amg).device(device(name));
    let nested =
        checked_on_ranks(&a, &[1, 1], |rank, _| amg(["emulator:0,1", "cpu+emulator:2"][rank]));
    assert_eq!((nested.preconditioner, nested.rows_per_rank.len()), ("amg", 4));
    let team = checked(amg("emulator:0,1"), &a);
    assert!(team.rows_per_rank.iter().all(|&rows| rows > 1600));
    let alone = checked(amg("cpu"), &a).iterations;
    assert!(10 * nested.iterations.max(team.iterations) <= 13 * alone);
}

#[test]
fn a_team_multiplies_both_ways() {
    let a: Csr<f64> = Model::Convection3d.generate(7, Threads::ONE).unwrap();
    let matrix =
        TeamMatrix::new(a.view(), device("cpu+emulator:0,1"), &Default::default()).unwrap();
    let (x, mut y) = (consistent(&a), vec![f64::NAN; 343]);
    let transposed = a.view().transpose(Threads::ONE).unwrap();
    for (matrix, plain) in [(&matrix, &a), (matrix.transpose().unwrap(), &transposed)] {
        matrix.multiply_add_many(1.0, &x, 0.0, &mut y, 1, Layout::ColumnMajor).unwrap();
        assert!(distance(&y, &plain.view().multiply(&x).unwrap()) < 1e-14);
    }
}
