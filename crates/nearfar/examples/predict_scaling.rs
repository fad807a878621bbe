//! Predicts the time of a solve on many ranks. It runs the real solver on that many threads, counts
//! their messages, and prices those with a latency and a bandwidth.
//!
//! `cargo run --release --example predict_scaling -- SIDE RANKS...`

use nearfar::dist::Cuts;
use nearfar::models::Model;
use nearfar::{Comm, Method, Partition, PreconditionerKind as Kind, Solver, Threads};

const LATENCY: f64 = 2e-6;
const BYTES_PER_SECOND: f64 = 1e9;
const WAYS: [(Method, Kind); 3] =
    [(Method::Cg, Kind::Amg), (Method::Cg, Kind::Jacobi), (Method::PipelinedCg, Kind::Jacobi)];

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// One rank's part in a solve. All but the steps are for one step.
#[derive(Clone, Copy)]
struct Tally {
    steps: f64,
    seconds: f64,
    rows: f64,
    messages: f64,
    bytes: f64,
    sums: f64,
}

fn solve(comm: &Comm, side: usize) -> Result<Vec<Tally>, Failure> {
    let own = Cuts::even(side.pow(3), comm.size(), 1).range(comm.rank());
    let mut rows = Model::Poisson3d.generate_rows::<f64>(side, own, Threads::ONE)?;
    let shares = vec![1.0; comm.size()];
    if let Some(to) = Partition::Metis.migration(comm, rows.view(), &shares, None, Threads::ONE)? {
        rows = to.rows(rows.view(), Threads::ONE)?;
    }
    let tally = |(method, kind)| {
        let builder = Solver::builder().method(method).preconditioner(kind).threads(Threads::ONE);
        let mut solver = builder.comm(comm.clone()).build(&rows)?;
        // The steps of a method with Jacobi are all alike, so a few will do.
        let options = nearfar::SolveOptions::default().max_iterations(40);
        let before = comm.traffic();
        let solution = match solver.solve_with(&vec![1.0; rows.shape().0], options) {
            Err(nearfar::SolveError::NotConverged(stopped)) => stopped.solution,
            other => other?,
        };
        let (after, steps) = (comm.traffic(), solution.iterations as f64);
        Ok(Tally {
            steps,
            seconds: solution.solve_seconds / steps,
            rows: rows.shape().0 as f64,
            messages: (after.messages - before.messages) as f64 / steps,
            bytes: (after.bytes - before.bytes) as f64 / steps,
            sums: ((after.reductions - before.reductions) as f64 / steps).floor(),
        })
    };
    WAYS.into_iter().map(tally).collect()
}

fn main() -> Result<(), Failure> {
    let numbers =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<Vec<_>, _>>()?;
    let (&side, sizes) = numbers.split_first().ok_or("give a side, and numbers of ranks")?;
    let alone = solve(&Comm::solo(), side)?;
    println!(
        "| Ranks | Solver | Steps | Messages | kB | Sums | Compute, µs | Network, µs | Efficiency |"
    );
    for &size in sizes {
        let ranks = Comm::run_on_threads(size, |comm| solve(&comm, side));
        let ranks = ranks.into_iter().collect::<Result<Vec<_>, _>>()?;
        for (way, (method, kind)) in WAYS.into_iter().enumerate() {
            let most =
                |of: fn(&Tally) -> f64| ranks.iter().map(|it| of(&it[way])).fold(0.0, f64::max);
            let [steps, rows, sums] = [most(|it| it.steps), most(|it| it.rows), most(|it| it.sums)];
            let [messages, bytes] = [most(|it| it.messages), most(|it| it.bytes)];
            // A sum takes log₄ of the ranks in rounds of three messages each.
            let summing = sums * 3.0 * LATENCY * (size as f64).log(4.0).ceil();
            let (one, exchanging) = (alone[way], messages * LATENCY + bytes / BYTES_PER_SECOND);
            let network = exchanging + if method == Method::PipelinedCg { 0.0 } else { summing };
            let compute = one.seconds * rows / one.rows;
            let efficiency = one.steps * one.seconds / (size as f64 * steps * (compute + network));
            println!(
                "| {size} | {method}, {kind} | {steps} ({}) | {messages:.0} | {:.0} | {sums} | {:.0} | {:.0} | {:.0}% |",
                one.steps,
                bytes / 1e3,
                compute * 1e6,
                network * 1e6,
                100.0 * efficiency
            );
        }
    }
    Ok(())
}
