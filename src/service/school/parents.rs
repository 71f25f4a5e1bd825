//! Tokens with which a parent can read one child's progress, and nothing else.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::reports::pupil::PupilProgress;
use crate::locales::t;
use crate::model::{AuditAction, ClassId, Id, MemberRole, ParentTokenId, UserId, now};
use crate::secret::{self, sha256};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Decided, Error, List, OrNotFound, Paging, Result, name_in,
};
use crate::service::play::mastery::Mastery;
use crate::store::{self, About};

pub const PARENT_PREFIX: &str = "pt_";
const MOST_FOR_A_CHILD: usize = 20;
const LONGEST_DAYS: u32 = 400;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewParentToken {
    /// To tell it from the child's others.
    #[schema(min_length = 1, max_length = 100)]
    label: Option<String>,
    /// How long it lasts. A year by default.
    #[schema(minimum = 1, maximum = 400)]
    days: Option<u32>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ParentToken {
    id: ParentTokenId,
    label: Option<String>,
    created_at: DateTime<Utc>,
    expires_at: DateTime<Utc>,
    /// Send it as a bearer token to `GET /v1/child/progress`. It is shown only when it is made.
    token: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ChildProgress {
    name: String,
    /// The classes that the child is in, the latest first.
    classes: Vec<ChildClass>,
    mastery: Mastery,
}

#[derive(Serialize, ToSchema)]
pub struct ChildClass {
    id: ClassId,
    name: String,
    archived: bool,
    #[serde(flatten)]
    progress: PupilProgress,
}

impl From<store::ParentToken> for ParentToken {
    fn from(stored: store::ParentToken) -> Self {
        Self {
            id: stored.id,
            label: stored.label,
            created_at: stored.created_at,
            expires_at: stored.expires_at,
            token: None,
        }
    }
}

fn about(token: &store::ParentToken) -> About {
    About::user(token.user_id).with(json!({ "id": token.id }))
}

impl Service {
    pub async fn adding_parent_token(
        &self,
        caller: &Caller,
        child_id: UserId,
        form: &NewParentToken,
    ) -> Result<Decided<ParentToken>> {
        let others = self.tokens_for(caller, child_id).await?;
        let days = form.days.unwrap_or(365);
        if !(1..=LONGEST_DAYS).contains(&days) {
            return Err(Error::field(
                "days",
                t!(out_of_bounds, low = 1, high = LONGEST_DAYS),
            ));
        }
        if others.len() >= MOST_FOR_A_CHILD {
            return Err(
                Code::LimitReached.because(t!(too_many_parent_tokens, most = MOST_FOR_A_CHILD))
            );
        }
        let secret = format!("{PARENT_PREFIX}{}", secret::token());
        let now = now();
        let token = store::ParentToken {
            id: ParentTokenId::new(),
            user_id: child_id,
            key_account_id: caller.key_account(),
            label: form
                .label
                .as_deref()
                .map(|label| name_in("label", label))
                .transpose()?,
            hash: sha256(secret.as_bytes()),
            created_at: now,
            expires_at: now + TimeDelta::days(days.into()),
        };
        let mut change = caller.change();
        change.add_parent_token(&token);
        change.audit(AuditAction::ParentTokenCreated, about(&token));
        let reply = ParentToken {
            token: Some(secret),
            ..token.into()
        };
        Ok(Decided { change, reply })
    }

    pub async fn parent_tokens(
        &self,
        caller: &Caller,
        child_id: UserId,
        paging: &Paging,
    ) -> Result<List<ParentToken>> {
        let tokens = self.tokens_for(caller, child_id).await?;
        Ok(paging
            .slice(tokens, |token| token.id)?
            .map(ParentToken::from))
    }

    pub async fn revoke_parent_token(
        &self,
        caller: &Caller,
        child_id: UserId,
        id: ParentTokenId,
    ) -> Result<()> {
        self.settle(async || {
            let tokens = self.tokens_for(caller, child_id).await?;
            let token = tokens.iter().find(|token| token.id == id).or_not_found()?;
            let mut change = caller.change();
            change.revoke_parent_token(id);
            change.audit(AuditAction::ParentTokenRevoked, about(token));
            Ok(Decided { change, reply: () })
        })
        .await
    }

    async fn tokens_for(
        &self,
        caller: &Caller,
        child_id: UserId,
    ) -> Result<Vec<store::ParentToken>> {
        self.kept_pupil(caller, child_id).await?;
        Ok(self.store.parent_tokens(child_id, now()).await?)
    }

    /// The child whom this token is for.
    pub async fn authenticate_parent(&self, token: &str) -> Result<UserId> {
        let found = self
            .store
            .parent_token(sha256(token.as_bytes()), now())
            .await?;
        let ended = || Code::InvalidToken.because(t!(parent_token_ended));
        Ok(found.ok_or_else(ended)?.user_id)
    }

    pub async fn child_progress(&self, child_id: UserId) -> Result<ChildProgress> {
        let _place = self.reports.place(child_id).await;
        let child = self.store.user(child_id).await?.ok_or(Code::InvalidToken)?;
        let class_ids = self
            .store
            .classes_with_role(child_id, MemberRole::Pupil)
            .await?;
        let mut attended = self.store.classes(&class_ids).await?;
        attended.sort_by_key(|class| std::cmp::Reverse(class.id));
        let mut classes = Vec::new();
        for class in attended {
            classes.push(ChildClass {
                id: class.id,
                archived: class.archived_at.is_some(),
                progress: self.progress_in(class.id, child_id).await?,
                name: class.name,
            });
        }
        Ok(ChildProgress {
            name: child.name,
            classes,
            mastery: self.mastery(child_id).await?,
        })
    }
}
