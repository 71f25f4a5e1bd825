//! A district's imports. It may import any group.

pub mod imported;
pub mod imports;
