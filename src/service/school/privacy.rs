//! Exporting and erasing everything about one person.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::Value;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::pupils::not_the_schools;
use crate::games::Outcome;
use crate::locales::t;
use crate::model::{AccountKind, AssignmentId, ClassId, MemberRole, Role, SessionId, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, OrNotFound, Result};
use crate::service::identity::passwords::account_key;
use crate::service::identity::profile::Profile;
use crate::service::play::dice::DiceRoll;
use crate::service::play::mastery::Mastery;
use crate::service::play::stats::Stats;
use crate::service::play::view::SessionSummary;
use crate::store::{Change, LoggedTurn, Page, SessionFilter, User};
use crate::{store, text};

/// Everything that is kept about one person, except password and token hashes.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Export {
    user: Profile,
    given_name: Option<String>,
    family_name: Option<String>,
    last_seen_at: DateTime<Utc>,
    identities: Vec<ExportedIdentity>,
    classes: Vec<ExportedClass>,
    attempts: Vec<ExportedAttempt>,
    stats: Stats,
    mastery: Mastery,
    sessions: Vec<ExportedSession>,
    rolls: Vec<DiceRoll>,
}

/// A name that another system has for them.
#[derive(Serialize, ToSchema)]
pub struct ExportedIdentity {
    kind: String,
    id: String,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedClass {
    id: ClassId,
    name: String,
    /// `teacher`, `pupil` or `pending`.
    role: String,
    extra_puzzle_seconds: u32,
    joined_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedAttempt {
    assignment_id: AssignmentId,
    session_id: SessionId,
    number: u32,
    grade: f64,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedSession {
    #[serde(flatten)]
    summary: SessionSummary,
    /// The game's own fields, as its player sees them.
    #[schema(value_type = Object)]
    view: Value,
    turns: Vec<ExportedTurn>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedTurn {
    kind: String,
    version: u32,
    created_at: DateTime<Utc>,
    #[schema(value_type = Object)]
    outcome: Value,
}

impl ExportedTurn {
    fn of(logged: &LoggedTurn) -> Result<Self> {
        let outcome = match Outcome::from(logged.turn()?) {
            // Only a hint's text is kept.
            Outcome::Hint(hint) => serde_json::json!({ "text": hint.text }),
            outcome => serde_json::json!(outcome),
        };
        Ok(Self {
            kind: text::word(logged.kind),
            version: logged.version,
            created_at: logged.created_at,
            outcome,
        })
    }
}

impl Service {
    pub async fn export_self(&self, caller: &Caller) -> Result<Export> {
        self.export(self.user(caller).await?).await
    }

    pub async fn export_user(&self, caller: &Caller, id: UserId) -> Result<Export> {
        self.export(self.account_in_care(caller, id).await?).await
    }

    pub async fn erase_self(&self, caller: &Caller) -> Result<()> {
        self.erase(&self.own_account(caller).await?).await
    }

    pub async fn erase_user(&self, caller: &Caller, id: UserId) -> Result<()> {
        self.erase(&self.account_in_care(caller, id).await?).await
    }

    /// For an admin, any account of the school. For a teacher, a pupil who is only theirs and whose
    /// account the school made.
    async fn account_in_care(&self, caller: &Caller, id: UserId) -> Result<User> {
        let user = self
            .store
            .user(id)
            .await?
            .filter(|user| user.kind != AccountKind::Service)
            .or_not_found()?;
        let taught = self
            .store
            .classes_with_role(caller.user_id, MemberRole::Teacher)
            .await?;
        let attended = self.store.classes_with_role(id, MemberRole::Pupil).await?;
        let (own, others): (Vec<ClassId>, Vec<ClassId>) = attended
            .into_iter()
            .partition(|class_id| taught.contains(class_id));
        let is_taught = !own.is_empty();
        match user.school_id == caller.school_id {
            true if caller.role == Role::Admin => Ok(user),
            true if is_taught && others.is_empty() && user.role == Role::Player => Ok(user),
            true if is_taught => Err(Code::Forbidden.because(t!(pupil_is_shared))),
            _ if is_taught => Err(not_the_schools()),
            _ => Err(Code::NotFound.into()),
        }
    }

    async fn erase(&self, user: &User) -> Result<()> {
        let mut change = Change::of(|change| change.erase_user(user.id));
        change.forget_login_failures(account_key(
            user.realm_id,
            user.username_key.unwrap_or_default(),
        ));
        Ok(self.store.commit(change).await?)
    }

    async fn export(&self, user: User) -> Result<Export> {
        let id = user.id;
        let store = &self.store;
        let stats = self.stats(id).await?;
        let mut sessions = Vec::new();
        let mut classes = Vec::new();
        for summary in store
            .sessions(id, &SessionFilter::default(), &Page::ALL)
            .await?
        {
            let view = serde_json::json!(
                store
                    .session(summary.id)
                    .await?
                    .or_not_found()?
                    .play
                    .view(now())
            );
            let turns = store.turns(summary.id, None, &Page::ALL).await?;
            let turns = turns.iter().map(ExportedTurn::of);
            sessions.push(ExportedSession {
                summary: summary.into(),
                view,
                turns: turns.collect::<Result<_>>()?,
            });
        }
        for store::Class {
            id: class_id, name, ..
        } in store.classes_of_member(id).await?
        {
            let member = store.member(class_id, id).await?.or_not_found()?;
            classes.push(ExportedClass {
                id: class_id,
                name,
                role: text::word(member.role),
                extra_puzzle_seconds: member.extra_puzzle_seconds,
                joined_at: member.joined_at,
            });
        }
        let identities = store
            .identities(id)
            .await?
            .into_iter()
            .map(|identity| ExportedIdentity {
                kind: text::word(identity.kind),
                id: identity.external_id,
            });
        let attempts = store
            .attempts_of_user(id)
            .await?
            .into_iter()
            .map(|attempt| ExportedAttempt {
                assignment_id: attempt.assignment_id,
                session_id: attempt.session_id,
                number: attempt.number,
                grade: attempt.percent(),
            });
        Ok(Export {
            given_name: user.given_name.clone(),
            family_name: user.family_name.clone(),
            last_seen_at: user.seen_at,
            user: user.into(),
            identities: identities.collect(),
            classes,
            attempts: attempts.collect(),
            stats,
            mastery: self.mastery(id).await?,
            sessions,
            rolls: store
                .rolls(id)
                .await?
                .into_iter()
                .map(DiceRoll::from)
                .collect(),
        })
    }
}
