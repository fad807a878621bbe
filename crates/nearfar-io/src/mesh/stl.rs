//! STL: a list of triangles, each with its own copy of its corners. The stored normals are ignored.

use super::Mesh;
use crate::error::{Result, invalid, quoted};
use crate::input::{Input, Job, fill};
use crate::text::words::Words;

const HEADER_BYTES: usize = 80;
/// A normal, three corners and two spare bytes.
const TRIANGLE_BYTES: usize = 50;

pub fn read_binary(mut input: Input, job: &Job) -> Result<Mesh> {
    const NOT_A_MESH: &str = "this is not a Gmsh or OBJ file, and as a binary STL file";
    let mut header = [0; HEADER_BYTES + 4];
    if fill(&mut input, &mut header)? < header.len() {
        return Err(invalid!("{NOT_A_MESH} it ends inside its header"));
    }
    let count = u32::from_le_bytes(*header.last_chunk().expect("the count is in the header"));
    let mut mesh = Mesh::default();
    for found in 0..count {
        let mut record = [0; TRIANGLE_BYTES];
        if fill(&mut input, &mut record)? < TRIANGLE_BYTES {
            return Err(invalid!("{NOT_A_MESH} it declares {count} triangles, but holds {found}"));
        }
        let numbers = record.as_chunks::<4>().0;
        let corner = |corner| [0, 1, 2].map(|axis| f32::from_le_bytes(numbers[3 * corner + axis]));
        add_triangle(&mut mesh, [1, 2, 3].map(|index: usize| corner(index).map(f64::from)))
            .map_err(|fault| fault.within(&format!("triangle {} of the binary STL", found + 1)))?;
        if found.is_multiple_of(1 << 16) {
            job.report()?;
        }
    }
    if input.peek(TRIANGLE_BYTES)?.len() == TRIANGLE_BYTES {
        return Err(invalid!("{NOT_A_MESH} it holds more than the {count} triangles it declares"));
    }
    input.verify(job)?;
    mesh.merge_equal_points();
    Ok(mesh)
}

pub fn read_text(mut words: Words) -> Result<Mesh> {
    let mut mesh = read_solids(&mut words).map_err(|fault| words.place(fault))?;
    mesh.merge_equal_points();
    Ok(mesh)
}

fn read_solids(words: &mut Words) -> Result<Mesh> {
    let (mut mesh, mut is_open) = (Mesh::default(), false);
    loop {
        match &words.take()?.to_ascii_lowercase()[..] {
            b"" if is_open => return Err(invalid!("the file ends before endsolid")),
            b"" => return Ok(mesh),
            b"facet" => {
                add_triangle(&mut mesh, read_facet(words)?)?;
                continue;
            }
            b"solid" => is_open = true,
            b"endsolid" | b"end" => is_open = false,
            b"color" | [b'#', ..] => {}
            other if is_open || !mesh.triangles.is_empty() => {
                return Err(invalid!("found {} where facet or endsolid should be", quoted(other)));
            }
            // A title.
            _ => {}
        }
        words.rest_of_line()?;
    }
}

fn read_facet(words: &mut Words) -> Result<[[f64; 3]; 3]> {
    // Writers spell the normal of a flat triangle in many ways, or leave it out.
    for _ in 0..5 {
        if words.required("outer loop")?.eq_ignore_ascii_case(b"outer") {
            break;
        }
    }
    words.expect("loop")?;
    let mut corners = [[0.0; 3]; 3];
    for corner in &mut corners {
        words.expect("vertex")?;
        for coordinate in corner {
            *coordinate = words.real("a coordinate")?;
        }
    }
    words.expect("endloop")?;
    words.expect("endfacet")?;
    Ok(corners)
}

fn add_triangle(mesh: &mut Mesh, [a, b, c]: [[f64; 3]; 3]) -> Result<()> {
    let triangle = [mesh.add_point(a)?, mesh.add_point(b)?, mesh.add_point(c)?];
    mesh.triangles.push(triangle);
    Ok(())
}
