//! `nearfar tune` for several ranks or devices: it times each partition.

use anyhow::Result;
use nearfar::{Csr, DistributedMatrix, Partition, Scalar, Sharing};
use serde_json::json;

use crate::plots::Speed;
use crate::report::{Report, profile_object};
use crate::units::{bytes, count, gflops, rounded, seconds};

/// Times the product under every partition, each for about `time_each` seconds.
pub fn tune<T: Scalar>(
    report: &mut Report,
    rows: &Csr<T>,
    mut sharing: Sharing,
    time_each: f64,
) -> Result<Vec<Speed>> {
    let nnz = sharing.comm.total(rows.nnz())?;
    let is_square = sharing.comm.total(rows.shape().0)? == rows.shape().1;
    let header =
        ["GFLOP/s", "imbalance", "halo", "messages", "pack", "exchange", "compute", "partition"];
    let (mut table, mut trials, mut speeds) =
        (vec![header.map(String::from)], Vec::new(), Vec::new());
    for partition in [Partition::Nonzeros, Partition::Rows, Partition::Metis, Partition::Speed] {
        if partition == Partition::Metis && !is_square {
            continue;
        }
        sharing.partition = partition;
        let mut matrix = DistributedMatrix::new(rows, &sharing)?;
        let x = vec![T::one(); matrix.columns().len()];
        let repeat = (time_each / matrix.profile(&x, 2)?.seconds).clamp(1.0, 1e5);
        let profile = matrix.profile(&x, repeat as usize)?;
        let gflops = gflops::<T>(nnz, profile.seconds);
        table.push([
            rounded(gflops),
            format!("{:.2}", profile.imbalance),
            bytes((profile.halo_entries * size_of::<T>()) as f64),
            count(profile.most_messages),
            seconds(profile.pack_seconds),
            seconds(profile.exchange_seconds),
            seconds(profile.compute_seconds),
            partition.to_string(),
        ]);
        let mut trial = profile_object::<T>(&profile);
        (trial["partition"], trial["gflops"]) = (json!(partition.name()), json!(gflops));
        trials.push(trial);
        speeds.push(Speed { name: partition.to_string(), gflops, bandwidth_share: None });
    }
    report.line("ranks", count(trials[0]["rows_per_rank"].as_array().map_or(0, Vec::len)));
    report.table(&table, 7);
    report.prose(
        "",
        "Imbalance is the most entries on a rank over the mean. The halo is what all ranks send in a \
         product, and messages the most that one sends. Times are the slowest rank's.",
    );
    // The default partition's figures also stand at the top.
    report.keys(trials[0].clone());
    report.keys(json!({ "device": sharing.device.to_string(), "planned": 0, "trials": trials }));
    Ok(speeds)
}
