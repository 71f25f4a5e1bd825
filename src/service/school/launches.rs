//! One-time links by which a school's own system opens the client for a user, already signed in.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{ApiKeyId, AssignmentId, MemberRole, Role, Schools, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, OrNotFound, Result, external_ids};
use crate::service::identity::sign_on::{key_for, unknown_id};
use crate::service::identity::tokens::Tokens;
use crate::store::{Assignment, Change, Ticket, User, Whose};

/// Give `external_id` or `user_id`. No account is ever made.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLaunchLink {
    /// The user's id in the school's own system.
    #[schema(min_length = 1, max_length = 200)]
    external_id: Option<String>,
    /// With `external_id`: `player` (the default) for a pupil, or `teacher` for any of the staff.
    role: Option<Role>,
    /// A pupil whose account the key keeps.
    user_id: Option<UserId>,
    /// The page keeps to this work, and a teacher sees its results. By default it opens at home.
    assignment_id: Option<AssignmentId>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct LaunchLink {
    /// Open it in a frame or a window. Absent if the server has no `/play`.
    url: Option<String>,
    /// For a client of your own, which redeems it.
    code: String,
    user_id: UserId,
    expires_at: DateTime<Utc>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RedeemedLaunchLink {
    #[serde(flatten)]
    tokens: Tokens,
    assignment_id: Option<AssignmentId>,
}

#[derive(Serialize, Deserialize)]
struct Promise {
    user_id: UserId,
    assignment_id: Option<AssignmentId>,
    key_id: ApiKeyId,
}

impl Ticket for Promise {
    const KIND: &str = "launch_link";
    const MINUTES: i64 = 5;
}

impl Service {
    pub async fn making_launch_link(
        &self,
        caller: &Caller,
        form: &NewLaunchLink,
    ) -> Result<Decided<LaunchLink>> {
        let mut schools = caller.schools()?;
        let assignment = match form.assignment_id {
            Some(id) => Some(self.assignment_to_launch(&mut schools, id).await?),
            None => None,
        };
        let user = self.user_to_launch(caller, schools, form).await?;
        if let Some(assignment) = &assignment {
            self.require_part_in(assignment, &user).await?;
        }
        let promise = Promise {
            user_id: user.id,
            assignment_id: form.assignment_id,
            key_id: key_for(caller, user.role)?,
        };
        let now = now();
        let mut change = Change::default();
        let code = change.issue_ticket(&promise, Some(user.id), now);
        // A fragment reaches no server's log.
        let url = format!("{}/play#link={code}", self.config.base_url());
        let reply = LaunchLink {
            url: self.config.play.then_some(url),
            code,
            user_id: user.id,
            expires_at: now + TimeDelta::minutes(Promise::MINUTES),
        };
        Ok(Decided { change, reply })
    }

    /// Narrows `schools` to the assignment's own.
    async fn assignment_to_launch(
        &self,
        schools: &mut Schools,
        id: AssignmentId,
    ) -> Result<Assignment> {
        let unknown = || {
            Code::NotFound
                .because(t!(no_such_assignment))
                .at("assignment_id")
        };
        let assignment = self.store.assignment(id).await?.ok_or_else(unknown)?;
        let class = self
            .store
            .class(assignment.class_id)
            .await?
            .or_not_found()?;
        if !self.is_among(class.school_id, *schools).await? {
            return Err(unknown());
        }
        if assignment.activity_id.is_some() {
            return Err(Code::NotApplicable.because(t!(launched_by_its_lms)));
        }
        *schools = Schools::One(class.school_id);
        Ok(assignment)
    }

    async fn user_to_launch(
        &self,
        caller: &Caller,
        schools: Schools,
        form: &NewLaunchLink,
    ) -> Result<User> {
        match (&form.external_id, form.user_id) {
            (Some(id), None) => {
                key_for(caller, form.role.unwrap_or(Role::Player))?;
                let id = external_ids::checked(id)?;
                let user = self.known_user(caller, schools, form.role, &id).await?;
                user.ok_or_else(unknown_id)
            }
            (None, Some(id)) => {
                let user = self.kept_pupil(caller, id).await?;
                self.require_present(&user).await?;
                Ok(user)
            }
            _ => {
                let reason = t!(give_one_of, this = "external_id", that = "user_id");
                Err(Error::field("external_id", reason))
            }
        }
    }

    /// It must be set for them, or be theirs to teach.
    async fn require_part_in(&self, assignment: &Assignment, user: &User) -> Result<()> {
        let member = self.store.member(assignment.class_id, user.id).await?;
        let has_part = match member.map(|member| member.role) {
            Some(MemberRole::Teacher) => true,
            Some(MemberRole::Pupil) => {
                let only = std::slice::from_ref(assignment);
                let sheet = self.blank_marksheet(only, Whose::Only(user.id)).await?;
                sheet.effort(assignment, user.id).terms.is_set
            }
            _ => user.role == Role::Admin,
        };
        if !has_part {
            return Err(Code::NotApplicable.because(t!(work_is_not_theirs)));
        }
        Ok(())
    }

    pub async fn redeem_launch_link(&self, code: &str) -> Result<RedeemedLaunchLink> {
        self.settle(async || {
            let used = || Code::InvalidToken.because(t!(launch_link_used));
            let promise: Promise = self.store.ticket(code, now()).await?.ok_or_else(used)?;
            let key = self.store.api_key(promise.key_id).await?.ok_or_else(used)?;
            let user = self.store.user(promise.user_id).await?.ok_or_else(used)?;
            self.require_present(&user).await?;
            let change = Change::of(|change| change.use_ticket(code));
            let signed_in = self.signing_in(user, Some(key.id), change)?;
            Ok(signed_in.map(|tokens| RedeemedLaunchLink {
                tokens,
                assignment_id: promise.assignment_id,
            }))
        })
        .await
    }
}
