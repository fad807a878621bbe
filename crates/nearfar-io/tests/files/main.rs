//! Every integration test of the file layer, in one binary so that builds stay short.

mod public_data;
