//! Matrix and vector files: Matrix Market, Harwell-Boeing, Rutherford-Boeing, SciPy's `.npz`,
//! NumPy's `.npy`, PETSc binary and plain text, gzipped or not. Also meshes: Gmsh, STL and OBJ in,
//! and VTK out.
//!
//! Readers tell the format from the content, and writers from the extension.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("a.mtx.gz");
//! let a = nearfar_sparse::Csr::from_triplets((2, 2), &[0, 1], &[0, 1], &[4.0, 0.1])?;
//! nearfar_io::write_matrix(&path, &a)?;
//! assert_eq!(nearfar_io::read_matrix::<f64>(&path)?, a);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod array;
mod binary;
mod data;
mod destination;
mod draft;
mod error;
mod formats;
mod input;
mod limits;
mod mesh;
mod output;
mod particles;
mod read;
mod run_files;
mod shares;
mod stored;
mod stretch;
mod text;
mod write;

pub use array::{RealArray, read_array};
pub use data::{AnyCsr, AnyDense, Dense, DenseRef, Field, FileFormat, StoredVectors, SystemFile};
pub use destination::{check_output_path, is_standard_output, write_atomically};
pub use error::{Cause, FileError};
pub use mesh::{Mesh, PhysicalGroup, VtkGrid, read_mesh, write_vtk_series};
pub use particles::{Particles, read_particles, read_some_particles};
pub use read::{
    Progress, ReadOptions, read_any_vectors, read_matrix, read_stored_vectors, read_system,
    read_vectors,
};
pub use run_files::{GrowingTable, create_folder, read_text};
pub use shares::read_rows;
pub use write::{
    check_matrix_path, check_table_path, check_vectors_path, write_borrowed_vectors, write_matrix,
    write_table, write_vectors,
};
