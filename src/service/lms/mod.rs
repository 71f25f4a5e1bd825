//! Joins an LMS to classes, assignments and accounts. The protocol itself is in `crate::lti`.
//! It may import any group.

mod keys;
pub mod launch;
mod links;
mod members;
pub mod passback;
pub mod picker;
pub mod platforms;

pub use members::RosterSync;

use super::core::{Code, Error};
use crate::locales::Text;
use crate::lti::{CallError, Endpoints};
use crate::store::Platform;

impl From<&Platform> for Endpoints {
    fn from(platform: &Platform) -> Self {
        Self {
            issuer: platform.issuer.clone(),
            client_id: platform.client_id.clone(),
            auth_url: platform.auth_url.clone(),
            token_url: platform.token_url.clone(),
            jwks_url: platform.jwks_url.clone(),
            token_audience: platform.token_audience.clone(),
        }
    }
}

impl From<CallError> for Error {
    fn from(error: CallError) -> Self {
        Code::LmsUnavailable.because(error.reason)
    }
}

fn refused(reason: impl Into<Text>) -> Error {
    Code::LaunchRefused.because(reason)
}
