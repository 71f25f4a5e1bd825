//! One client, or one slow row, holds up nobody else. These tests look at who is served and in what
//! order; the benchmark's `fairness` part times the same cases.

mod connections;
mod large;
mod signing_in;
mod writes;
