//! Files that ranks share, which here are threads.

use nearfar_core::Comm;
use nearfar_io::{ReadOptions, read_some_particles};

use crate::support::file;

#[test]
fn every_point_goes_to_one_rank() {
    for top in ["", "\u{feff}", "x,y,z,q\n", "\u{feff}x,y,z,q\r\n"] {
        for (count, line_end) in [(1, ""), (2, "\r"), (7, "\r\n"), (50, "\n")] {
            let rows = String::from_iter((0..count).map(|i| format!("{i},0.5,2,1{line_end}")));
            let table = file(top.to_owned() + &rows);
            let expected = Vec::from_iter((0..count).map(|i| [f64::from(i), 0.5, 2.0]));
            for ranks in [2, 3, 9] {
                let shares = Comm::run_on_threads(ranks, |comm| {
                    let options = ReadOptions::default();
                    read_some_particles(&comm, table.path(), &options).unwrap().points
                });
                assert_eq!(shares.concat(), expected, "{top:?} on {ranks} ranks");
            }
        }
    }
}
