//! The audit log, as admins read it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};

use crate::model::{ActorKind, AssignmentId, AuditAction, AuditEntryId, ClassId, SchoolId, UserId};
use crate::service::Service;
use crate::service::core::{Caller, List, Paging, Result};
use crate::store::{self, AuditFilter};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AuditChoice {
    /// Such as `user.erased`.
    #[param(value_type = Option<String>)]
    action: Option<AuditAction>,
    /// Only what this member of staff or key account did, even if they have since been erased.
    actor_id: Option<UserId>,
    /// Only what was done to this user, even if they have since been erased.
    user_id: Option<UserId>,
}

/// Names are as they are now. What has been deleted has none.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct AuditEntry {
    id: AuditEntryId,
    /// Such as `card.made`, `user.renamed` or `allowance.changed`. More may be added.
    #[schema(value_type = String)]
    action: AuditAction,
    /// `staff`, `api_key`, or `operator` for someone at the command line.
    #[schema(value_type = String)]
    actor_kind: ActorKind,
    actor_id: Option<UserId>,
    actor_name: Option<String>,
    /// Absent for what concerns a whole district.
    school_id: Option<SchoolId>,
    /// To whom it was done.
    user_id: Option<UserId>,
    user_name: Option<String>,
    user_external_id: Option<String>,
    /// True if they have been erased. Only a search for their `user_id` then shows that id.
    user_erased: Option<bool>,
    class_id: Option<ClassId>,
    class_name: Option<String>,
    assignment_id: Option<AssignmentId>,
    assignment_title: Option<String>,
    /// Whatever else the action has to say, such as a new role or a key's name.
    #[schema(value_type = Option<Object>)]
    details: Option<serde_json::Value>,
    created_at: DateTime<Utc>,
}

impl AuditEntry {
    fn of(entry: store::AuditEntry, asked: &AuditFilter) -> Self {
        Self {
            id: entry.id,
            action: entry.action,
            actor_kind: entry.actor_kind,
            actor_id: entry.actor_id.or(asked.actor_id),
            actor_name: entry.actor_name,
            school_id: entry.school_id,
            user_id: entry.user_id.or(asked.user_id),
            user_name: entry.user_name,
            user_external_id: entry.user_external_id,
            user_erased: (entry.has_user && entry.user_id.is_none()).then_some(true),
            class_id: entry.class_id,
            class_name: entry.class_name,
            assignment_id: entry.assignment_id,
            assignment_title: entry.assignment_title,
            details: entry.details.and_then(|json| json.parse().ok()),
            created_at: entry.created_at,
        }
    }
}

impl Service {
    pub async fn audit_log(
        &self,
        caller: &Caller,
        choice: AuditChoice,
        paging: &Paging,
    ) -> Result<List<AuditEntry>> {
        let filter = AuditFilter {
            action: choice.action,
            actor_id: choice.actor_id,
            user_id: choice.user_id,
        };
        let entries = self
            .store
            .audit_log(caller.schools()?, &filter, &paging.page()?)
            .await?;
        let list = paging.list(entries, |entry| entry.id);
        Ok(list.map(|entry| AuditEntry::of(entry, &filter)))
    }
}
