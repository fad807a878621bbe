//! Every integration test of the simulator, in one binary so that builds stay short.

mod fields;
mod input;
mod ranks;
mod support;
mod wells;
