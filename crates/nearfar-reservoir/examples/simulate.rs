//! Runs a case file: `simulate case.toml [results] [system.mtx]`.

use std::path::PathBuf;

use nearfar_reservoir::{Case, Options, simulate};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let case = Case::read(paths.next().ok_or("name a case file")?)?;
    let options =
        Options { output: paths.next(), export_system: paths.next(), ..Options::default() };
    let results = simulate(&case, &options)?;
    for well in &results.wells {
        println!("{}: pressure {:?}, rate {:?}", well.name, well.pressure.last(), well.rate.last());
    }
    println!("{} steps, {:?}", results.times.len(), results.statistics);
    Ok(())
}
