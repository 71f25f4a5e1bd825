//! A district's key acts within one school at a time: the one that its request concerns.

use crate::model::{
    ApiKeyId, AssignmentId, ClassId, PlatformId, RaceId, SchoolId, Schools, UserId, WebhookId,
};
use crate::service::Service;
use crate::service::core::{Caller, Code, OrNotFound, Result};

/// The record that a request's path names.
#[derive(Clone, Copy)]
pub enum Subject {
    Class(ClassId),
    Assignment(AssignmentId),
    Race(RaceId),
    User(UserId),
    ApiKey(ApiKeyId),
    Platform(PlatformId),
    Webhook(WebhookId),
}

impl Service {
    /// Any caller may name a school, provided that it is theirs.
    pub async fn place(
        &self,
        caller: &mut Caller,
        subject: Option<Subject>,
        named: Option<SchoolId>,
    ) -> Result<()> {
        if let Some(district_id) = caller.district() {
            let school_id = match subject {
                Some(subject) => self.school_of(subject).await?,
                None => named,
            };
            if let Some(id) = school_id
                && !self.is_among(id, Schools::OfDistrict(district_id)).await?
            {
                return Err(Code::NotFound.into());
            }
            caller.school_id = school_id;
        }
        if named.is_some() && named != caller.school_id {
            return Err(Code::NotFound.into());
        }
        Ok(())
    }

    /// Only a district's own webhook has none.
    async fn school_of(&self, subject: Subject) -> Result<Option<SchoolId>> {
        let store = &self.store;
        let of_class = async |id| Result::Ok(store.class(id).await?.map(|class| class.school_id));
        let school_id = match subject {
            Subject::Class(id) => of_class(id).await?,
            Subject::Assignment(id) => {
                of_class(store.assignment(id).await?.or_not_found()?.class_id).await?
            }
            Subject::Race(id) => store.race(id).await?.map(|race| race.school_id),
            Subject::User(id) => store.user(id).await?.and_then(|user| user.school_id),
            Subject::ApiKey(id) => store.api_key(id).await?.map(|key| key.school_id),
            Subject::Platform(id) => store.platform(id).await?.map(|platform| platform.school_id),
            Subject::Webhook(id) => return Ok(store.webhook(id).await?.or_not_found()?.school_id),
        };
        school_id.or_not_found().map(Some)
    }
}
