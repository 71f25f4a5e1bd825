//! Joins an LMS to classes, assignments and accounts. The protocol itself is in `crate::lti`.
//! It may import any group but `district` and `events`.

mod columns;
mod courses;
pub mod deliveries;
mod dispatch;
mod due_times;
pub mod fresh_start;
mod keys;
pub mod launch;
mod links;
mod members;
pub mod offers;
mod parameters;
mod passback;
mod people;
pub mod picker;
pub mod platforms;
mod versions;
mod worksheets;

pub use members::RosterSync;

use super::Service;
use super::core::{Code, Error, Result};
use crate::locales::{Locale, Text};
use crate::lti::{CallError, Connection, Endpoints};
use crate::store::{LinkedCourse, Platform};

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
        let cause = Some(Locale::DEFAULT.scope(|| error.reason.to_string()));
        let error = Code::LmsUnavailable.because(error.in_full());
        error.with(|details| details.cause = cause)
    }
}

fn refused(reason: impl Into<Text>) -> Error {
    Code::LaunchRefused.because(reason)
}

impl Service {
    async fn connect(&self, linked: &LinkedCourse) -> Result<Connection<'_>> {
        Ok(Connection {
            services: &self.lms,
            platform: Endpoints::from(&linked.platform),
            key: self.tool_key().await?,
            product: linked.course.product.clone(),
        })
    }
}
