//! Every integration test of the file layer, in one binary so that builds stay short.

mod binary_formats;
mod harwell_boeing;
mod limits;
mod matrix_market;
mod meshes;
mod mutation;
mod particles;
mod public_data;
mod ranks;
mod support;
mod vectors;
mod writing;
