//! The one path that plays every game: load, apply, and save if nobody else got there first.

use std::cell::Cell;

use serde::Serialize;
use uuid::Uuid;

use crate::games::{Action, AnswerOutcome, Context, Learner, Outcome, Play, Start, View};
use crate::maths::learner::Evidence;
use crate::maths::skills::{Skill, fact};
use crate::service::{Caller, Code, Created, Error, Result, Retry, Service, until_settled};
use crate::service::core::error::OrNotFound;
use crate::store::{AccountKind, Change, MemberRole, SessionRecord, SessionSummary, TallyKind, Time, TurnKind, now};

pub const MAX_OPEN_SESSIONS: u32 = 100;
const MAX_SEED: usize = 200;

/// A session as its player sees it.
#[derive(Serialize)]
pub struct Session {
    #[serde(flatten)]
    pub summary: SessionSummary,
    #[serde(flatten)]
    pub view: View,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Played {
        #[serde(flatten)]
        outcome: Box<Outcome>,
        session: Session,
    },
    Quit(Session),
}

impl Session {
    pub(in crate::service) fn of(record: &SessionRecord, now: Time) -> Self {
        Self { summary: record.summary(), view: record.play.view(now) }
    }
}

impl Service {
    pub async fn start(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        start: Start,
        seed: Option<String>,
    ) -> Result<Created> {
        if seed.as_ref().is_some_and(|seed| seed.is_empty() || seed.chars().count() > MAX_SEED) {
            return Err(Error::field("seed", "It must have from 1 to 200 characters."));
        }
        let tried = Cell::new(false);
        self.once(caller, retry, async || {
            // The store guards the limit, so it is looked into only after a conflict.
            if tried.replace(true) {
                self.require_room(caller).await?;
            }
            let mut record = self.deal(caller, start.clone(), seed.clone()).await?;
            if !record.play.is_seeded() && caller.kind != AccountKind::Guest {
                record.class_ids = self.store.classes_with_role(caller.user_id, MemberRole::Pupil).await?;
            }
            let change = Change::of(|change| change.add_free_session(&record, MAX_OPEN_SESSIONS));
            Ok((change, Session::of(&record, record.play.standing().started_at)))
        })
        .await
    }

    /// A new game, not yet stored.
    pub(in crate::service) async fn deal(&self, caller: &Caller, start: Start, seed: Option<String>) -> Result<SessionRecord> {
        let mut learner = if start.teaches() { self.store.learner(caller.user_id).await? } else { Learner::default() };
        let is_slow = matches!(start, Start::Puzzle(_));
        let deal =
            move || Play::start(start, seed.as_deref(), &mut Context::new(now(), &mut rand::rng(), &mut learner));
        let play = if is_slow { self.boards.run(deal).await?? } else { deal()? };
        Ok(SessionRecord {
            id: Uuid::now_v7(),
            user_id: caller.user_id,
            play,
            learner: Learner::default(),
            class_ids: vec![],
            attempt: None,
        })
    }

    async fn require_room(&self, caller: &Caller) -> Result<()> {
        let oldest_if_full = async || -> Result<Option<Uuid>> {
            let mut open = self.store.open_sessions(caller.user_id).await?;
            open.retain(|session| session.assignment_id.is_none());
            Ok((open.len() >= MAX_OPEN_SESSIONS as usize).then(|| open[0].id))
        };
        if oldest_if_full().await?.is_some() {
            self.wake_sessions(Some(caller.user_id)).await?;
            if let Some(id) = oldest_if_full().await? {
                let detail =
                    format!("You have {MAX_OPEN_SESSIONS} games open. Finish or quit one first, such as {id}.");
                return Err(Code::TooManyOpenSessions.because(detail).with(|details| details.session_id = Some(id)));
            }
        }
        Ok(())
    }

    pub async fn act(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        id: Uuid,
        version: Option<i64>,
        action: Action,
    ) -> Result<Created> {
        self.once(caller, retry, async || {
            let mut record = self.own_session(caller, id).await?;
            let (now, from_version) = (now(), record.play.standing().version);
            if version.is_some_and(|version| version != i64::from(from_version)) {
                let detail = format!(
                    "The session is at version {from_version}, so nothing was done. Fetch it, then decide again."
                );
                return Err(Code::VersionMismatch.because(detail));
            }
            let mut context = Context::new(now, &mut rand::rng(), &mut record.learner);
            let outcome = record.play.apply(&action, &mut context)?;
            let evidence = context.evidence;
            let mut change = self.save(&record, from_version, now).await?;
            log(&mut change, &record, &outcome, evidence, now);
            let session = Session::of(&record, now);
            Ok((
                change,
                if matches!(action, Action::Quit) {
                    Reply::Quit(session)
                } else {
                    Reply::Played { outcome: Box::new(outcome), session }
                },
            ))
        })
        .await
    }

    pub async fn session(&self, caller: &Caller, id: Uuid) -> Result<Session> {
        Ok(Session::of(&self.own_session(caller, id).await?, now()))
    }

    /// The caller's session, ended first if its time is up.
    pub(in crate::service) async fn own_session(&self, caller: &Caller, id: Uuid) -> Result<SessionRecord> {
        until_settled(async || {
            let mut record =
                self.store.session(id).await?.filter(|record| record.user_id == caller.user_id).or_not_found()?;
            let now = now();
            if record.play.expire(now) {
                self.store.commit(self.save(&record, record.play.standing().version, now).await?).await?;
            }
            Ok(record)
        })
        .await
    }

    /// Ends puzzles that ran out of time unattended, and settles attempts that have fallen due.
    pub(in crate::service) async fn wake_sessions(&self, user_id: Option<Uuid>) -> Result<usize> {
        let due = self.store.sessions_to_wake(user_id, now()).await?;
        let wake = async |id| {
            let Some(mut record) = self.store.session(id).await?.filter(|record| record.play.standing().is_active())
            else {
                return Ok(());
            };
            let now = now();
            record.play.expire(now);
            let mut change = self.save(&record, record.play.standing().version, now).await?;
            change.set_wake(id, record.wake_at(now));
            Ok(self.store.commit(change).await?)
        };
        let woken =
            futures_util::future::join_all(due.iter().map(|&(id,)| until_settled(async move || wake(id).await))).await;
        woken.into_iter().collect::<Result<()>>().map(|()| due.len())
    }

    /// The new state, with everything that must change in step with it.
    async fn save(&self, record: &SessionRecord, from_version: u32, now: Time) -> Result<Change> {
        let mut change = Change::default();
        change.advance(record, from_version);
        change.grade_attempt(record, now);
        if !record.play.standing().is_active() {
            change.count_ended_game(record);
            self.enter_on_boards(&mut change, record).await?;
        }
        Ok(change)
    }
}

fn log(change: &mut Change, record: &SessionRecord, outcome: &Outcome, evidence: Option<Evidence>, now: Time) {
    match outcome {
        // The working is long, and can be had again from the expression.
        Outcome::Answer(answer) => {
            change.log_turn(record, TurnKind::Answer, now, &AnswerOutcome { steps: None, ..answer.clone() })
        }
        Outcome::Move(_) => change.log_turn(record, TurnKind::Move, now, outcome),
        Outcome::Roll(_) => change.log_turn(record, TurnKind::Roll, now, outcome),
        Outcome::Hint(hint) => change.log_turn(record, TurnKind::Hint, now, &serde_json::json!({ "text": hint.text })),
        Outcome::Quit {} => change.log_turn(record, TurnKind::Quit, now, outcome),
    }
    let Some(Evidence { problem, correct, millis, .. }) = evidence else { return };
    change.save_learner(record.user_id, &record.learner);
    change.tally(record, TallyKind::Skill, Skill::of(&problem).code(), correct, millis, now);
    if let Some(fact) = fact(&problem) {
        change.tally(record, TallyKind::Fact, &fact, correct, millis, now);
    }
    if let Outcome::Answer(AnswerOutcome { mistake: Some(mistake), .. }) = outcome {
        change.note_mistake(record, &mistake.code);
    }
}
