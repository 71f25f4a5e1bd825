//! The event feed, and the webhooks that are sent it. It may import any group but `district`.

pub mod deliveries;
pub mod feed;
mod sending;
mod signature;
pub mod webhooks;
