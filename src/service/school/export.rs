//! Exporting everything about one person.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::Value;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::announcements::Event;
use super::parents::ParentToken;
use super::work::marksheet::GAMES_AT_ONCE;
use crate::games::Outcome;
use crate::model::{
    AccountKind, ActivityId, AssignmentId, AuditAction, ClassId, Pass, RaceId, SessionId, UserId,
    now,
};
use crate::service::Service;
use crate::service::core::spool::{JsonSpool, Spooled};
use crate::service::core::{Caller, Decided, OrNotFound, Result};
use crate::service::identity::profile::Profile;
use crate::service::play::dice::DiceRoll;
use crate::service::play::mastery::Mastery;
use crate::service::play::question_sets::QuestionSet;
use crate::service::play::stats::Stats;
use crate::service::play::view::SessionSummary;
use crate::store::{
    About, Allowance, Identity, KnownSource, LmsDueTime, LoggedTurn, Page, Race, Racer,
    SessionFilter, User, Whose,
};
use crate::text;

const TURNS_AT_ONCE: usize = 200;
/// One can be 100 KB.
const ROLLS_AT_ONCE: usize = 16;

/// What is kept about one person. It leaves out sign-ins and their secrets, counts of wrong
/// passwords, replies kept for retries, and figures that are worked out from the games in it.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Export {
    user: Profile,
    given_name: Option<String>,
    family_name: Option<String>,
    /// A hash of the name that a district's import last gave them.
    imported_name_hash: Option<String>,
    last_seen_at: DateTime<Utc>,
    identities: Vec<ExportedIdentity>,
    /// The LMS launches behind their present sign-ins.
    launches: Vec<ExportedLaunch>,
    /// The addresses and devices from which they have given their password.
    signed_in_from: Vec<ExportedSource>,
    classes: Vec<ExportedClass>,
    keepers: Vec<ExportedKeeper>,
    /// Assignments that were set for only some pupils, of whom this is one.
    named_in_assignments: Vec<AssignmentId>,
    allowances: Vec<ExportedAllowance>,
    /// The due times that an LMS last gave them.
    lms_due_times: Vec<ExportedDueTime>,
    attempts: Vec<ExportedAttempt>,
    /// The races that they joined. Their answers are in `sessions`.
    races: Vec<ExportedRacer>,
    hosted_races: Vec<ExportedRace>,
    stats: Stats,
    mastery: Mastery,
    sessions: Vec<ExportedSession>,
    rolls: Vec<DiceRoll>,
    question_sets: Vec<QuestionSet>,
    parent_tokens: Vec<ParentToken>,
    /// What their school's event feed holds about them.
    events: Vec<Event>,
    /// What the audit log holds that was done to them or by them.
    audit_log: Vec<ExportedAuditEntry>,
}

/// A name that another system has for them.
#[derive(Serialize, ToSchema)]
pub struct ExportedIdentity {
    kind: String,
    id: String,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedLaunch {
    activity_id: ActivityId,
    launched_as: String,
    launched_at: DateTime<Utc>,
    /// Their language in the LMS.
    #[serde(skip_serializing_if = "Option::is_none")]
    locale: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedSource {
    /// A keyed hash is all that is kept of it.
    hash: String,
    last_used_at: DateTime<Utc>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ExportedClass {
    id: ClassId,
    name: String,
    /// `teacher`, `pupil`, `pending`, `removed`, or `switched` for a teacher whom an LMS last
    /// launched as a learner.
    role: String,
    extra_puzzle_seconds: u32,
    list_number: Option<String>,
    joined_at: DateTime<Utc>,
    /// When they were last taken out.
    left_at: Option<DateTime<Utc>>,
    /// When they last came back, or asked to.
    returned_at: Option<DateTime<Utc>>,
}

/// Who keeps a pupil's account, besides the school's admins.
#[derive(Serialize, ToSchema)]
pub struct ExportedKeeper {
    /// `class`, `teacher` or `api_key`.
    kind: &'static str,
    name: String,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ExportedAllowance {
    assignment_id: AssignmentId,
    extra_attempts: u32,
    due_at: Option<DateTime<Utc>>,
    excused: bool,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ExportedDueTime {
    assignment_id: AssignmentId,
    due_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedAttempt {
    assignment_id: AssignmentId,
    session_id: SessionId,
    number: u32,
    grade: f64,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedRacer {
    race_id: RaceId,
    session_id: SessionId,
    nickname: String,
    removed: bool,
    joined_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedRace {
    id: RaceId,
    title: String,
    created_at: DateTime<Utc>,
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

/// It names nobody else.
#[derive(Serialize, ToSchema)]
pub struct ExportedAuditEntry {
    action: String,
    by_them: bool,
    created_at: DateTime<Utc>,
}

impl ExportedIdentity {
    fn of(identity: Identity) -> Self {
        Self {
            kind: text::word(identity.kind),
            id: identity.external_id,
        }
    }
}

impl ExportedLaunch {
    fn of(pass: Pass) -> Self {
        Self {
            activity_id: pass.activity_id,
            launched_as: text::word(pass.role),
            launched_at: pass.launched_at,
            locale: pass.locale.map(|locale| locale.tag()),
        }
    }
}

impl ExportedSource {
    fn of(known: &KnownSource) -> Self {
        Self {
            hash: const_hex::encode(known.source),
            last_used_at: known.used_at,
        }
    }
}

impl ExportedAllowance {
    fn of(allowance: Allowance) -> Self {
        Self {
            assignment_id: allowance.assignment_id,
            extra_attempts: allowance.extra_attempts,
            due_at: allowance.due_at,
            excused: allowance.is_excused,
        }
    }
}

impl ExportedDueTime {
    fn of(time: LmsDueTime) -> Self {
        Self {
            assignment_id: time.assignment_id,
            due_at: time.due_at,
        }
    }
}

impl ExportedRacer {
    fn of(racer: Racer) -> Self {
        Self {
            race_id: racer.race_id,
            session_id: racer.session_id,
            nickname: racer.nickname,
            removed: racer.is_removed,
            joined_at: racer.joined_at,
        }
    }
}

impl ExportedRace {
    fn of(race: Race) -> Self {
        Self {
            id: race.id,
            title: race.title,
            created_at: race.created_at,
        }
    }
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
    pub async fn export_self(&self, caller: &Caller) -> Result<Spooled> {
        let _place = self.own_exports.place(caller.user_id).await;
        let user = self.user(caller).await?;
        self.export(user).await
    }

    pub async fn export_user(&self, caller: &Caller, id: UserId) -> Result<Spooled> {
        let _place = self.reports.place(caller.user_id).await;
        let user = self
            .settle(async || {
                let reply = self.account_in_care(caller, id).await?;
                let mut change = caller.change();
                change.audit(AuditAction::UserExported, About::user(id));
                Ok(Decided { change, reply })
            })
            .await?;
        self.export(user).await
    }

    /// An [`Export`], as JSON.
    async fn export(&self, user: User) -> Result<Spooled> {
        let id = user.id;
        let mut json = JsonSpool::default();
        json.open(self.export_head(user).await?, &["sessions", "rolls"])?;
        self.export_sessions(id, &mut json).await?;
        self.export_rolls(id, &mut json).await?;
        json.finish()
    }

    /// All but the games and rolls, of which there may be any number.
    async fn export_head(&self, user: User) -> Result<Export> {
        let id = user.id;
        // This ends games whose time is up, so it comes before they are read.
        let stats = self.stats(id).await?;
        let classes = self.export_classes(id).await?;
        let keepers = self.export_keepers(id).await?;
        let identities = self.store.identities(&[id]).await?;
        let passes = self.store.passes_of(id).await?;
        let named_in_assignments = self.store.assignments_naming(id).await?;
        let allowances = self.store.allowances_of_user(id).await?;
        let due_times = self.store.lms_due_times_of_user(id).await?;
        let attempts = self.export_attempts(id).await?;
        let racers = self.store.racers_of_user(id).await?;
        let hosted = self.store.races_made_by(id).await?;
        let mastery = self.mastery(id).await?;
        let sources = self.store.known_sources(id).await?;
        let parent_tokens = self.store.parent_tokens(id, now()).await?;
        self.catch_up_with_events().await;
        let events = self.store.events_about(id).await?;
        Ok(Export {
            given_name: user.given_name.clone(),
            family_name: user.family_name.clone(),
            imported_name_hash: user.imported_as.clone(),
            last_seen_at: user.seen_at,
            user: user.into(),
            identities: identities.into_iter().map(ExportedIdentity::of).collect(),
            launches: passes.into_iter().map(ExportedLaunch::of).collect(),
            signed_in_from: sources.iter().map(ExportedSource::of).collect(),
            classes,
            keepers,
            named_in_assignments,
            allowances: allowances.into_iter().map(ExportedAllowance::of).collect(),
            lms_due_times: due_times.into_iter().map(ExportedDueTime::of).collect(),
            attempts,
            races: racers.into_iter().map(ExportedRacer::of).collect(),
            hosted_races: hosted.into_iter().map(ExportedRace::of).collect(),
            stats,
            mastery,
            sessions: vec![],
            rolls: vec![],
            question_sets: self.read_sets(id, &Page::ALL).await?,
            parent_tokens: parent_tokens.into_iter().map(ParentToken::from).collect(),
            events: events.iter().map(Event::of).collect::<Result<_>>()?,
            audit_log: self.export_audit_entries(id).await?,
        })
    }

    async fn export_audit_entries(&self, user_id: UserId) -> Result<Vec<ExportedAuditEntry>> {
        let entries = self.store.audit_entries_of(user_id).await?.into_iter();
        let exported = entries.map(|entry| ExportedAuditEntry {
            action: text::word(entry.action),
            by_them: entry.actor_id == Some(user_id),
            created_at: entry.created_at,
        });
        Ok(exported.collect())
    }

    async fn export_sessions(&self, user_id: UserId, json: &mut JsonSpool) -> Result<()> {
        let any = SessionFilter::default();
        let mut page = Page::first(GAMES_AT_ONCE);
        json.open_list("sessions")?;
        loop {
            let headings = self.store.sessions(user_id, &any, &page).await?;
            let Some(last) = headings.last() else {
                return json.close_list();
            };
            page.cursor = Some(last.id);
            let ids = Vec::from_iter(headings.iter().map(|heading| heading.id));
            let plays = self.store.plays(&ids).await?;
            let races = self.store.races_of_sessions(&ids).await?;
            for heading in headings {
                let id = heading.id;
                let session = ExportedSession {
                    summary: SessionSummary::of(heading, races.get(&id).copied()),
                    view: serde_json::json!(plays.get(&id).or_not_found()?.view(now())),
                    turns: vec![],
                };
                json.open(session, &["turns"])?;
                self.export_turns(id, json).await?;
                json.close()?;
            }
        }
    }

    async fn export_turns(&self, id: SessionId, json: &mut JsonSpool) -> Result<()> {
        let mut page = Page::first(TURNS_AT_ONCE);
        json.open_list("turns")?;
        loop {
            let turns = self.store.turns(id, None, &page).await?;
            for turn in &turns {
                json.push(ExportedTurn::of(turn)?)?;
                page.cursor = Some(turn.version);
            }
            if turns.len() < TURNS_AT_ONCE {
                return json.close_list();
            }
        }
    }

    async fn export_rolls(&self, user_id: UserId, json: &mut JsonSpool) -> Result<()> {
        let mut page = Page::first(ROLLS_AT_ONCE);
        json.open_list("rolls")?;
        loop {
            let rolls = self.store.rolls(user_id, &page).await?;
            let Some(last) = rolls.last() else {
                return json.close_list();
            };
            page.cursor = Some(last.id);
            for roll in rolls {
                json.push(DiceRoll::from(roll))?;
                // One roll can be 100 KB, and this thread also serves play.
                tokio::task::yield_now().await;
            }
        }
    }

    async fn export_attempts(&self, user_id: UserId) -> Result<Vec<ExportedAttempt>> {
        let assignments = self.store.attempted_assignments(user_id).await?;
        let sheet = self.marksheet(&assignments, Whose::Only(user_id)).await?;
        let mut attempts: Vec<ExportedAttempt> = assignments
            .iter()
            .flat_map(|assignment| sheet.effort(assignment, user_id).tries)
            .map(|one| ExportedAttempt {
                assignment_id: one.attempt.assignment_id,
                session_id: one.attempt.session_id,
                number: one.attempt.number,
                grade: one.marked.grade,
            })
            .collect();
        attempts.sort_by_key(|attempt| attempt.session_id);
        Ok(attempts)
    }

    async fn export_keepers(&self, user_id: UserId) -> Result<Vec<ExportedKeeper>> {
        let mut keepers = Vec::new();
        for class in self.store.keeping_classes(&[user_id]).await? {
            keepers.push(ExportedKeeper {
                kind: "class",
                name: class.name,
            });
        }
        for staff in self.store.keeping_staff(user_id).await? {
            let kind = match staff.kind {
                AccountKind::Service => "api_key",
                _ => "teacher",
            };
            keepers.push(ExportedKeeper {
                kind,
                name: staff.name,
            });
        }
        Ok(keepers)
    }

    async fn export_classes(&self, user_id: UserId) -> Result<Vec<ExportedClass>> {
        let mut classes = Vec::new();
        for member in self.store.memberships_of_user(user_id).await? {
            let class = self.store.class(member.class_id).await?.or_not_found()?;
            classes.push(ExportedClass {
                id: class.id,
                name: class.name,
                role: text::word(member.role),
                extra_puzzle_seconds: member.extra_puzzle_seconds,
                list_number: member.list_number,
                joined_at: member.joined_at,
                left_at: member.left_at,
                returned_at: member.returned_at,
            });
        }
        Ok(classes)
    }
}
