//! What tests and benchmarks share.

mod client;
pub mod database;
pub mod district;
pub mod flood;
pub mod helper;
pub mod history;
pub mod lms;
pub mod oracle;
mod player;
pub mod race;
pub mod relay;
pub mod school;
mod server;
pub mod spec;
pub mod steps;
mod table;
pub mod uploads;

pub use client::{Client, Reply, at_once};
pub use database::Database;
pub use player::{Fields, an_answer, right_answer, wrong_answer};
pub use serde_json::{Value, json};
pub use server::{Server, eventually};
pub use table::{Table, cases};
