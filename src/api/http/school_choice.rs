//! Which school a request concerns: that of the record in its path, or the one that it names.

use actix_web::HttpRequest;
use utoipa::IntoParams;

use crate::locales::t;
use crate::model::{Id, SchoolId};
use crate::service::core::{Error, Result};
use crate::service::district::placing::Subject;

pub const SCHOOL_PARAMETER: &str = "school_id";

/// Documents the parameter that `named_school` reads.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "only its schema is used")]
pub struct InSchool {
    /// For a district's key: the school to act in.
    school_id: Option<SchoolId>,
}

pub fn named_school(request: &HttpRequest) -> Result<Option<SchoolId>> {
    let mut pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
    let named = pairs.find(|(name, value)| name == SCHOOL_PARAMETER && !value.is_empty());
    let id = named.map(|(_, id)| id.parse()).transpose();
    id.map_err(|_| Error::parameter(SCHOOL_PARAMETER, t!(not_a_school_id)))
}

pub fn subject(request: &HttpRequest) -> Option<Subject> {
    let id = request.match_info().get("id")?.parse().ok()?;
    Some(match request.match_pattern()?.split('/').nth(2)? {
        "classes" => Subject::Class(Id::from_uuid(id)),
        "assignments" => Subject::Assignment(Id::from_uuid(id)),
        "races" => Subject::Race(Id::from_uuid(id)),
        "users" => Subject::User(Id::from_uuid(id)),
        "api-keys" => Subject::ApiKey(Id::from_uuid(id)),
        "lti" => Subject::Platform(Id::from_uuid(id)),
        "webhooks" => Subject::Webhook(Id::from_uuid(id)),
        _ => return None,
    })
}
