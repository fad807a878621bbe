//! Tables of charged points, as people save them.

use nearfar_io::{FileError, Particles, ReadOptions, read_particles};

use crate::support::{assert_refused, file};

const POINTS: [[f64; 3]; 2] = [[0.5, 1.0, 2.0], [3.0, 4.0, 5.0]];

fn particles(text: &str) -> Result<Particles, FileError> {
    read_particles(file(text), &ReadOptions::default())
}

#[test]
fn other_columns_may_be_unnamed_or_blank() {
    let wide = format!("{0}x,y,z,q\n{0}0.5,1,2,6\n{0}3,4,5,7\n", "tag,".repeat(70));
    let texts = [
        ",x,y,z,q\n0,0.5,1,2,6\n1,3,4,5,7\n",
        "\"\",\"q\",\"z\",\"y\",\"x\"\n\"Ni\",6,2,1,0.5\n\"Si\",7,5,4,3\n",
        ",,x,y,z,q\nA,0,0.5,1,2,6\nA,1,3,4,5,7\n",
        ",a,b,c,d\n0,0.5,1,2,6\n1,3,4,5,7\n",
        ",a,b,c,charge\n0,0.5,1,2,6\n1,3,4,5,7\n",
        "name,x,y,z,q,note\n,0.5,1,2,6,one; two\nSi,3,4,5,7,\n",
        "name,z,y,x,q\n,2,1,0.5,6\n,5,4,3,7\n",
        "x,y,kind,z,q,,\n0.5,1,,2,6,,a remark\n3,4,ion,5,7\n",
        "atom name,x,y,z,q\n-,nm,nm,nm,e\nNi,0.5,1,2,6\n,,,,\nSi,3,4,5,7\n",
        "x, y, z, q\n0.5 1 2 6\n3 4 5 7\n",
        "x,y,z,q\n0.5,1,2,6\n3,4,5,7",
        "net charge,x,y,z\n6,0.5,1,2\n7,3,4,5\n",
        "# q,x,y,z\n6,0.5,1,2\n7,3,4,5\n",
        "# Run 3\n#id,z,y,x,q\n# in nm\n\n0,2,1,0.5,6\n1,5,4,3,7\n",
        "# z,y,x\n0.5,1,2,6\n3,4,5,7\n",
        "# q,z,y,x\nx,y,z,q\n0.5,1,2,6\n3,4,5,7\n",
        &wide,
    ];
    for (text, separator) in texts.iter().flat_map(|text| [",", ";", "\t"].map(|it| (text, it))) {
        let text = text.replace("; ", if separator == "," { "; " } else { " " });
        let found = particles(&text.replace(',', separator)).expect(&text);
        assert_eq!(found.points, POINTS, "{text} with {separator:?}");
        assert_eq!(found.charges.into_scalar::<f64>().unwrap().values, [6.0, 7.0], "{text}");
    }
}

#[test]
fn an_index_is_never_taken_for_a_coordinate() {
    for text in [",x,y,z\n0,0.5,1,2\n1,3,4,5\n", "id,x,y,z,q,note\n0,0.5,1,2,6,\n1,3,4,5,7,\n"] {
        assert_eq!(particles(text).unwrap().points, POINTS, "{text}");
    }
    assert_refused(particles("x y z\n1 0.5 1 2\n2 3 4 5\n"), Some(1), "3 names");
}

#[test]
fn tabs_may_only_align() {
    for text in
        ["x\t\ty\tz\tq\n0.5\t1\t\t2\t6\n3\t4\t5\t7\n", "x\ty\tz\tq\n\t0.5\t1\t2\t6\n3 4\t\t5 7\n"]
    {
        assert_eq!(particles(text).unwrap().points, POINTS, "{text}");
    }
}

#[test]
fn a_gap_in_a_needed_column_is_refused() {
    let cases = [
        (",x,y,z,q\n0,0.5,1,2,6\n1,3,4,5\n", 3, "calls for 5 fields"),
        (",x,y,z,q\n0,0.5,1,2,6\n1,3,4,5,\n", 3, "a value is missing"),
        ("name\tx\ty\tz\tq\nNi\t\t1\t2\t6\n", 2, "a value is missing"),
        ("name,x,y,z,q\nNi,NA,NA,NA,NA\nSi,3,4,5,7\n", 2, "\"NA\" is not a number"),
        ("name,x,y,z,q\nNi,1,2,6\nSi,3,4,5,7\n", 2, "\"Ni\" is not a number"),
        ("x,y,z,q\n0.5,1,2,6\n3,5,4,5,7\n", 3, "calls for 4 fields"),
    ];
    for (text, line, words) in cases {
        assert_refused(particles(text), Some(line), words);
    }
}
