//! Wavefront OBJ: its vertices and faces. Textures, normals, groups and materials are ignored.

use super::Mesh;
use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::limits;
use crate::text::fields;
use crate::text::lines::Lines;

/// How many corners of a polygon are tried as the tip of a fan of triangles.
const MOST_TIPS: usize = 64;

pub fn read(mut lines: Lines, job: &Job) -> Result<Mesh> {
    let (mut mesh, mut statement) = (Mesh::default(), Vec::new());
    while let Some(line) = lines.take()? {
        let line = line.split(|&byte| byte == b'#').next().unwrap_or_default().trim_ascii_end();
        statement.extend_from_slice(line);
        if line.ends_with(b"\\") {
            statement.pop();
            statement.push(b' ');
        } else {
            read_statement(&statement, &mut mesh).map_err(|fault| lines.place(fault))?;
            statement.clear();
        }
        if lines.number.is_multiple_of(1 << 16) {
            limits::check_idle_text(lines.bytes, 3 * (mesh.points.len() + mesh.triangles.len()))?;
            job.report()?;
        }
    }
    read_statement(&statement, &mut mesh).map_err(|fault| lines.place(fault))?;
    if mesh.points.is_empty() {
        return Err(invalid!("this is not a Gmsh, STL or OBJ file"));
    }
    Ok(mesh)
}

fn read_statement(statement: &[u8], mesh: &mut Mesh) -> Result<()> {
    let mut words = statement.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    match words.next().unwrap_or_default() {
        b"v" | b"V" => {
            let mut coordinate = || fields::real(words.next().unwrap_or_default());
            mesh.add_point([coordinate()?, coordinate()?, coordinate()?]).map(drop)
        }
        b"f" | b"F" => {
            let corners = words.map(|word| corner(word, mesh.points.len()));
            add_polygon(mesh, &corners.collect::<Result<Vec<_>>>()?)
        }
        b"surf" => Err(invalid!("free-form surfaces are not supported; export a polygon mesh")),
        // Passing over a damaged vertex would shift all later ones.
        word @ [b'v' | b'f', next, ..] if !next.is_ascii_alphabetic() => {
            Err(invalid!("{} is not a keyword{}", quoted(word), fields::advice(word)))
        }
        _ => Ok(()),
    }
}

/// Reads `7`, `7/2/3` or `-1`, which is the last of the `defined` vertices.
fn corner(word: &[u8], defined: usize) -> Result<u32> {
    let vertex = word.split(|&byte| byte == b'/').next().unwrap_or_default();
    match vertex.strip_prefix(b"-") {
        Some(back) => Ok(defined as u32 - fields::index(back, "count backwards", defined)? - 1),
        None => fields::index(vertex, "vertex", defined),
    }
}

/// Cuts a polygon into a fan, from a corner that sees all of it.
fn add_polygon(mesh: &mut Mesh, corners: &[u32]) -> Result<()> {
    let count = corners.len();
    if count < 3 {
        return Err(invalid!("a face has {count} vertices, but needs 3"));
    }
    let fan = |tip| (1..count - 1).map(move |i| [0, i, i + 1].map(|k| corners[(tip + k) % count]));
    let normal = |triangle: [u32; 3]| {
        let [a, b, c] = triangle.map(|corner| mesh.points[corner as usize]);
        let part = |i: usize, j: usize| (b[i] - a[i]) * (c[j] - a[j]);
        [(1, 2), (2, 0), (0, 1)].map(|(i, j)| part(i, j) - part(j, i))
    };
    let whole = fan(0).map(normal).fold([0.0; 3], |sum, n| [0, 1, 2].map(|k| sum[k] + n[k]));
    let along_whole = |n: [f64; 3]| (0..3).map(|k| n[k] * whole[k]).sum::<f64>();
    let find_tip = |least: f64| {
        let sees_all = |&tip: &usize| fan(tip).all(|part| along_whole(normal(part)) >= least);
        (0..count.min(MOST_TIPS)).find(sees_all)
    };
    // A fan with no flat triangle is better, where corners are in line.
    let noise = 1e-12 * along_whole(whole);
    let tip = find_tip(noise).or_else(|| find_tip(-noise)).ok_or_else(|| {
        invalid!("this face of {count} vertices is far from convex; export the mesh as triangles")
    })?;
    mesh.triangles.extend(fan(tip));
    Ok(())
}
