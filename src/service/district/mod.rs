//! Districts: their keys, their schools, and importing them whole. It may import any group.

pub mod imports;
pub mod keys;
pub mod placing;
pub mod schools;
