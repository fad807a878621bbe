//! VTK's XML formats: `.vtu` for a grid of tetrahedra, and `.pvd` for a series of them in time.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytemuck::{Pod, cast_slice};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use nearfar_core::Threads;

use crate::error::invalid;
use crate::{FileError, write_atomically};

const TETRAHEDRON: u8 = 10;
/// Blocks are packed one by one, and so in parallel.
const BLOCK_BYTES: usize = 1 << 20;
const BYTE_ORDER: &str = if cfg!(target_endian = "big") { "BigEndian" } else { "LittleEndian" };

/// Tetrahedra with their own values, packed once for all the files of a series.
pub struct VtkGrid {
    points: usize,
    cells: usize,
    geometry: String,
    cell_data: String,
    threads: Threads,
}

impl VtkGrid {
    /// The corners of each tetrahedron should give it a positive volume.
    pub fn new(points: &[[f64; 3]], tetrahedra: &[[u32; 4]], threads: Threads) -> Self {
        let cells = tetrahedra.len();
        let ends = Vec::from_iter((1..=cells as i64).map(|cell| 4 * cell));
        let geometry = [
            "<Points>\n".to_owned(),
            data_array("Float64", r#"NumberOfComponents="3""#, points, threads),
            "</Points>\n<Cells>\n".to_owned(),
            data_array("Int32", &named("connectivity"), tetrahedra, threads),
            data_array("Int64", &named("offsets"), &ends, threads),
            data_array("UInt8", &named("types"), &vec![TETRAHEDRON; cells], threads),
            "</Cells>\n".to_owned(),
        ];
        let (geometry, cell_data) = (geometry.concat(), String::new());
        Self { points: points.len(), cells, geometry, cell_data, threads }
    }

    /// Adds a value for each tetrahedron to every file.
    ///
    /// # Panics
    /// Unless there is one value for each.
    pub fn add_cell_values(&mut self, name: &str, values: &[f32]) {
        assert_eq!(values.len(), self.cells, "{name} needs a value for each tetrahedron");
        self.cell_data += &data_array("Float32", &named(name), values, self.threads);
    }

    /// Writes a `.vtu` file with these named values at the points. It appears whole or not at all.
    pub fn write(
        &self,
        path: impl AsRef<Path>,
        point_values: &[(&str, &[f64])],
    ) -> Result<(), FileError> {
        let Self { points, cells, geometry, cell_data, threads } = self;
        if let Some((name, values)) = point_values.iter().find(|(_, all)| all.len() != *points) {
            let fault = invalid!("{name} has {} values for {points} points", values.len());
            return Err(fault.in_file(path.as_ref()));
        }
        write_atomically(path, |file| {
            writeln!(
                file,
                r#"<?xml version="1.0"?>
<VTKFile type="UnstructuredGrid" version="1.0" byte_order="{BYTE_ORDER}" header_type="UInt64" compressor="vtkZLibDataCompressor">
<UnstructuredGrid>
<Piece NumberOfPoints="{points}" NumberOfCells="{cells}">
{geometry}<CellData>
{cell_data}</CellData>
<PointData>"#
            )?;
            for (name, values) in point_values {
                file.write_all(data_array("Float64", &named(name), values, *threads).as_bytes())?;
            }
            writeln!(file, "</PointData>\n</Piece>\n</UnstructuredGrid>\n</VTKFile>")
        })
    }
}

/// Writes a `.pvd` file, which gives ParaView the time and the relative path of each `.vtu` file.
pub fn write_vtk_series(path: impl AsRef<Path>, files: &[(f64, String)]) -> Result<(), FileError> {
    write_atomically(path, |file| {
        writeln!(file, r#"<?xml version="1.0"?>"#)?;
        writeln!(file, r#"<VTKFile type="Collection" version="1.0"><Collection>"#)?;
        for (time, name) in files {
            writeln!(file, r#"<DataSet timestep="{time:?}" file="{}"/>"#, escaped(name))?;
        }
        writeln!(file, "</Collection></VTKFile>")
    })
}

fn named(name: &str) -> String {
    format!(r#"Name="{}""#, escaped(name))
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace(char::is_control, "\u{fffd}")
}

/// The sizes of the blocks and then the blocks, each of the two in base 64.
fn data_array<T: Pod>(kind: &str, attributes: &str, values: &[T], threads: Threads) -> String {
    let bytes: &[u8] = cast_slice(values);
    let blocks = threads.map(bytes.chunks(BLOCK_BYTES), |block| {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        let written = std::io::Write::write_all(&mut encoder, block);
        written.and_then(|()| encoder.finish()).expect("memory takes any bytes")
    });
    let last = bytes.chunks(BLOCK_BYTES).next_back().map_or(0, <[u8]>::len);
    let sizes = [blocks.len(), BLOCK_BYTES, last].into_iter().chain(blocks.iter().map(Vec::len));
    let sizes = Vec::from_iter(sizes.map(|size| size as u64));
    let mut text = format!(r#"<DataArray type="{kind}" {attributes} format="binary">"#);
    STANDARD.encode_string(cast_slice::<u64, u8>(&sizes), &mut text);
    STANDARD.encode_string(blocks.concat(), &mut text);
    text + "</DataArray>\n"
}
