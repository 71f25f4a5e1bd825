//! Someone whom an LMS tells us about.

use serde::Deserialize;

pub const MAX_ID: usize = 1000;
const COURSE_ROLE: &str = "http://purl.imsglobal.org/vocab/lis/v2/membership#";

/// Someone in a launch or a course's member list. Only the id is certain to be there.
#[derive(Deserialize)]
pub struct Person {
    #[serde(alias = "sub")]
    pub user_id: String,
    pub name: Option<String>,
    pub given_name: Option<String>,
    pub family_name: Option<String>,
    roles: Option<Vec<String>>,
    status: Option<String>,
}

impl Person {
    /// An institution's or the system's Instructor is not this course's.
    pub fn teaches(&self) -> bool {
        self.has_course_role("Instructor")
    }

    pub fn has_course_role(&self, name: &str) -> bool {
        let mut roles = self.roles.iter().flatten();
        roles.any(|role| role.strip_prefix(COURSE_ROLE).unwrap_or(role) == name)
    }

    pub fn is_active(&self) -> bool {
        let has_id = (1..=MAX_ID).contains(&self.user_id.len());
        let status = self.status.as_deref();
        has_id && status.is_none_or(|status| status.eq_ignore_ascii_case("active"))
    }
}
