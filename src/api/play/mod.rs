//! Routes for games, dice and what surrounds them.

pub mod dice;
pub mod games;
pub mod sessions;
pub mod shapes;
