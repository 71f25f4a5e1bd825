//! The LTI 1.3 Advantage protocol, from the tool's side. It stores nothing but caches.

mod calls;
mod deep_linking;
mod failure;
mod grades;
mod keys;
mod launch;
mod members;
mod person;
mod registration;
mod services;

use std::collections::HashMap;

pub use calls::web_url;
pub use deep_linking::{DeepLinking, NewLink};
pub use failure::CallError;
pub use grades::{Column, Report, Score};
pub use keys::ToolKey;
pub use launch::{Claims, Message, ResourceLink};
pub use person::Person;
pub use registration::register;
use serde::{Deserialize, Serialize};
pub use services::{Connection, Services};
use utoipa::ToSchema;

const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim/";
/// The product code of the one platform that needs fields of its own.
const CANVAS: &str = "canvas";

/// Custom parameters that ask an LMS for its own due time. One that has none, or doesn't know the
/// variable, sends it back as it is.
pub const DUE_TIME_PARAMETERS: [(&str, &str); 2] = [
    ("lms_due_at", "$ResourceLink.submission.endDateTime"),
    ("canvas_due_at", "$Canvas.assignment.dueAt.iso8601"),
];

/// Custom parameters, which are always text.
pub type Custom = HashMap<String, String>;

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
