//! Someone whom an LMS tells us about, and what their roles make them.

use serde::Deserialize;

pub const MAX_ID: usize = 1000;
const COURSE_VOCABULARIES: [&str; 3] = [
    "http://purl.imsglobal.org/vocab/lis/v2/membership#",
    "http://purl.imsglobal.org/vocab/lis/v2/membership/",
    "urn:lti:role:ims/lis/",
];
const TEACHING: [&str; 5] = [
    "Instructor",
    "TeachingAssistant",
    "Instructor#TeachingAssistant",
    "Instructor#PrimaryInstructor",
    "Instructor#SecondaryInstructor",
];
/// In a course, an institution or the whole system.
const MAY_ADD_CONTENT: [&str; 4] = ["Administrator", "SysAdmin", "ContentDeveloper", "Manager"];
const OTHER_ADULTS: [&str; 5] = ["Mentor", "Observer", "Instructor", "Faculty", "Staff"];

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
        self.has_course_role(&TEACHING)
    }

    pub fn is_learner(&self) -> bool {
        self.has_course_role(&["Learner"])
    }

    /// Such as an observer, a designer or an admin. Someone whose roles say nothing that we know is
    /// not: taking a pupil for a visitor would lose their grade.
    pub fn is_visitor(&self) -> bool {
        let is_adult =
            self.has_role_anywhere(&MAY_ADD_CONTENT) || self.has_role_anywhere(&OTHER_ADULTS);
        self.is_test_user() || (is_adult && !self.teaches() && !self.is_learner())
    }

    pub fn may_add_content(&self) -> bool {
        self.teaches() || (self.has_role_anywhere(&MAY_ADD_CONTENT) && !self.is_test_user())
    }

    pub fn is_active(&self) -> bool {
        let has_id = (1..=MAX_ID).contains(&self.user_id.len());
        let status = self.status.as_deref();
        has_id && status.is_none_or(|status| status.eq_ignore_ascii_case("active"))
    }

    fn is_test_user(&self) -> bool {
        self.has_role_anywhere(&["TestUser"])
    }

    /// A role with no vocabulary is the course's.
    fn has_course_role(&self, names: &[&str]) -> bool {
        let is_named = |role: &String| {
            let mut vocabularies = COURSE_VOCABULARIES.iter();
            let short = vocabularies.find_map(|vocabulary| role.strip_prefix(vocabulary));
            names.contains(&short.unwrap_or(role))
        };
        !self.is_test_user() && self.roles.iter().flatten().any(is_named)
    }

    /// A sub-role, such as `Mentor#Advisor`, counts as its principal role too.
    fn has_role_anywhere(&self, names: &[&str]) -> bool {
        let roles = self.roles.iter().flatten();
        let mut words = roles.flat_map(|role| role.rsplit(['#', '/']).take(2));
        words.any(|word| names.contains(&word))
    }
}
