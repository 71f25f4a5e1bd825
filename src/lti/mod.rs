//! The LTI 1.3 Advantage protocol, from the tool's side. It stores nothing but caches.

mod keys;
mod launch;
mod outbound;
mod person;
mod registration;
mod services;

pub use keys::ToolKey;
pub use launch::{Claims, DeepLinking, Message, ResourceLink};
pub use outbound::{CallError, Outbound, web_url};
pub use person::Person;
pub use registration::register;
use serde::{Deserialize, Serialize};
pub use services::{Score, Services};
use utoipa::ToSchema;

/// What an LMS tells a tool about itself.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema, clap::Args)]
#[schema(as = LtiEndpoints)]
pub struct Endpoints {
    /// The platform id.
    #[arg(long)]
    pub issuer: String,
    #[arg(long)]
    pub client_id: String,
    /// Where the browser is sent to sign in.
    #[arg(long)]
    pub auth_url: String,
    #[arg(long)]
    pub token_url: String,
    /// The public keyset.
    #[arg(long)]
    pub jwks_url: String,
    /// Only if it differs from the token URL, as in Brightspace.
    #[arg(long)]
    pub token_audience: Option<String>,
}
