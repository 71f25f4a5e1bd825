//! Names and Role Provisioning: who is in a course.

use serde::Deserialize;

use super::person::Person;
use super::services::{Connection, Listing, Result};

pub const MEMBERS_SCOPE: &str =
    "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";

#[derive(Deserialize)]
struct Page {
    members: Vec<Person>,
}

impl Connection<'_> {
    pub async fn members(&self, url: &str) -> Result<Vec<Person>> {
        let listing = Listing {
            url,
            scope: MEMBERS_SCOPE,
            media_type: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
        };
        self.all(listing, |page: Page| page.members).await
    }
}
