//! What the text formats share. They work on bytes, so comments may be in any 8-bit encoding.

pub mod fields;
pub mod headings;
pub mod lines;
pub mod records;
pub mod selection;
pub mod table;
pub mod words;
