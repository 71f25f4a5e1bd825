//! Arithmus serves maths games over a REST/JSON API.
//!
//! As a library it offers the parts that need no server: the rules of the [`games`], the [`maths`]
//! behind them, and [`dice`] notation. Turn off the default `server` feature to build only those.

// The futures of a move nest almost as deep as the default allows.
#![recursion_limit = "256"]
#![cfg_attr(
    not(feature = "server"),
    allow(
        dead_code,
        unused_imports,
        reason = "the rules keep some items for the server"
    )
)]

pub mod dice;
pub mod games;
pub mod maths;

mod locales;
mod text;

#[cfg(feature = "server")]
mod api;
#[cfg(feature = "server")]
mod cli;
#[cfg(feature = "server")]
mod config;
#[cfg(feature = "server")]
mod lti;
#[cfg(feature = "server")]
mod model;
#[cfg(feature = "server")]
mod outbound;
#[cfg(feature = "server")]
mod roster;
#[cfg(feature = "server")]
mod secret;
#[cfg(feature = "server")]
mod service;
#[cfg(feature = "server")]
mod store;

#[cfg(feature = "server")]
pub use cli::run;
// The public functions take types of these crates, so a caller needs the very same versions.
pub use {chrono, rand, uuid};
