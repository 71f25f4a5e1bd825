//! The one path that plays every game: load, apply, and save if nobody else got there first.

use futures_util::future::join_all;
use serde::Serialize;

use super::telling::{announce_end, announce_mastery, grade_is_told_at, tell_of_grade};
use super::view::Session;
use crate::games::kit::Turn;
use crate::games::{Action, Context, Learner, Outcome, Play, Start};
use crate::locales::t;
use crate::maths::Evidence;
use crate::maths::skills::fact;
use crate::model::{AccountKind, SessionId, Time, UserId, now};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Created, Decided, Error, OrNotFound, Result, Retry, until_settled,
};
use crate::store::{Change, SessionRecord};

pub const MAX_OPEN_SESSIONS: u32 = 100;
const MAX_SEED: usize = 200;

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Played {
        #[serde(flatten)]
        outcome: Box<Outcome>,
        session: Session,
    },
    Bare(Session),
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    ToShow,
    ToPlay,
}

impl Service {
    pub async fn start(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        start: Start,
        seed: Option<String>,
    ) -> Result<Created> {
        if let Some(seed) = &seed
            && !(1..=MAX_SEED).contains(&seed.chars().count())
        {
            let reason = t!(wrong_length, fewest = 1, most = MAX_SEED);
            return Err(Error::field("seed", reason));
        }
        let start = async || self.with_saved_questions(caller, start.clone()).await;
        self.start_with(caller, retry, seed, start).await
    }

    /// A game that is no attempt at an assignment.
    pub(in crate::service) async fn start_with(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        seed: Option<String>,
        start: impl AsyncFn() -> Result<Start>,
    ) -> Result<Created> {
        let _turn = self.turns.take(caller.user_id).await;
        self.once(caller, retry, async || {
            self.require_room(caller).await?;
            let mut record = self.deal(caller, start().await?, seed.clone()).await?;
            if !record.play.is_seeded() && caller.kind != AccountKind::Guest {
                record.class_ids = self.store.classes_watching(caller.user_id).await?;
            }
            let change = Change::of(|change| change.add_free_session(&record, MAX_OPEN_SESSIONS));
            let reply = Session::of(&record, record.play.standing().started_at);
            Ok(Decided { change, reply })
        })
        .await
    }

    /// A new game, not yet stored.
    pub(in crate::service) async fn deal(
        &self,
        caller: &Caller,
        start: Start,
        seed: Option<String>,
    ) -> Result<SessionRecord> {
        let traits = start.traits();
        let mut learner = if traits.teaches {
            self.store.learner(caller.user_id).await?
        } else {
            Learner::default()
        };
        let year = if traits.teaches && seed.is_none() {
            self.year_to_place(caller.user_id, &learner).await?
        } else {
            None
        };
        let deal = move || {
            let mut context = Context::new(now(), &mut rand::rng(), &mut learner);
            context.year = year;
            Play::start(start, seed.as_deref(), &mut context)
        };
        let play = if traits.slow_to_start {
            self.starts.run(caller.user_id, deal).await??
        } else {
            deal()?
        };
        Ok(SessionRecord::new(caller.user_id, play))
    }

    async fn require_room(&self, caller: &Caller) -> Result<()> {
        if self.store.count_free_sessions(caller.user_id).await? < MAX_OPEN_SESSIONS {
            return Ok(());
        }
        // Some may have run out of time.
        self.wake_sessions(caller.user_id).await?;
        let Some(id) = self.oldest_if_full(caller.user_id).await? else {
            return Ok(());
        };
        let detail = t!(too_many_open, most = MAX_OPEN_SESSIONS, id = id.to_string());
        let error = Code::TooManyOpenSessions.because(detail);
        Err(error.with(|details| details.session_id = Some(id)))
    }

    /// The player's oldest open game, if they may open no more. Assigned games don't count.
    async fn oldest_if_full(&self, user_id: UserId) -> Result<Option<SessionId>> {
        let mut open = self.store.open_sessions(user_id).await?;
        open.retain(|session| session.assignment_id.is_none());
        Ok((open.len() >= MAX_OPEN_SESSIONS as usize).then(|| open[0].id))
    }

    pub async fn act(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        id: SessionId,
        version: Option<i64>,
        action: Action,
    ) -> Result<Created> {
        let _turn = self.turns.take((caller.user_id, id)).await;
        self.once(caller, retry, async || {
            let mut record = self.read_session(caller, id, Purpose::ToPlay).await?;
            let now = now();
            require_launch(caller, &record, now)?;
            let from_version = record.play.standing().version;
            if version.is_some_and(|version| version != i64::from(from_version)) {
                let detail = t!(wrong_version, from_version);
                return Err(Code::VersionMismatch.because(detail));
            }
            let mut context = Context::new(now, &mut rand::rng(), &mut record.learner);
            let mut turn = record.play.take_turn(&action, &mut context)?;
            let evidence = context.evidence;
            // Their look-ups share a round trip.
            let ((), mut change) = tokio::try_join!(
                self.note_levels(record.user_id, &mut turn, evidence.is_some()),
                self.save(&record, from_version, now),
            )?;
            change.log_turn(&record, &turn, now);
            announce_mastery(&mut change, &record, &turn);
            if let (Some(entry), Turn::Answer(answer)) = (&record.entry, &turn) {
                change.count_in_race(entry, answer, now);
            }
            if let Some(closes_at) = grade_is_told_at(&record, now) {
                // This turn may commit after the grade was told, which must then be told again.
                change.wake_by(id, closes_at);
            }
            if let Some(attempt) = record.attempt
                && attempt.linked
                && record.play.standing().is_active()
            {
                change.queue_progress(attempt.assignment_id, record.user_id, now);
            }
            if let Some(evidence) = evidence {
                learn_from(&mut change, &record, &turn, &evidence, now);
            }
            let session = Session::of(&record, now);
            let reply = match turn {
                Turn::Quit {} | Turn::Next {} | Turn::RubOut { .. } => Reply::Bare(session),
                turn => Reply::Played {
                    outcome: Box::new(turn.into()),
                    session,
                },
            };
            Ok(Decided { change, reply })
        })
        .await
    }

    /// Says what an answer does to the child's level in its skill, if it `counts`.
    async fn note_levels(&self, user_id: UserId, turn: &mut Turn, counts: bool) -> Result<()> {
        match turn {
            Turn::Answer(answer) if counts => {
                let run = self.store.run_in(user_id, &answer.skill).await?;
                answer.levels = Some([run.level(), run.then(answer.correct).level()]);
            }
            Turn::Answer(answer) => answer.uncounted = answer.unaided.then_some(true),
            _ => {}
        }
        Ok(())
    }

    pub async fn session(&self, caller: &Caller, id: SessionId) -> Result<Session> {
        let record = self.own_session(caller, id).await?;
        Ok(Session::of(&record, now()))
    }

    pub(in crate::service) async fn own_session(
        &self,
        caller: &Caller,
        id: SessionId,
    ) -> Result<SessionRecord> {
        self.read_session(caller, id, Purpose::ToShow).await
    }

    /// The caller's session, in step with its clock and its race, or ended if its time is up.
    async fn read_session(
        &self,
        caller: &Caller,
        id: SessionId,
        purpose: Purpose,
    ) -> Result<SessionRecord> {
        until_settled(async || {
            let mut record = self.store.session(id).await?.or_not_found()?;
            if record.user_id != caller.user_id {
                return Err(Code::NotFound.into());
            }
            let now = now();
            // Saving a race's new question marks it as seen, so that waits until it is shown.
            let has_moved_on = record.follow_race(now)
                && (purpose == Purpose::ToShow || !record.play.standing().is_active());
            if has_moved_on || record.play.follow_clock(now) || record.play.expire(now) {
                let version = record.play.standing().version;
                let mut change = self.save(&record, version, now).await?;
                if let Some(deadline) = record.play.deadline() {
                    change.wake_by(id, deadline);
                }
                self.store.commit(change).await?;
            }
            Ok(record)
        })
        .await
    }

    /// Brings one player's sessions up to date, before something reads them all.
    pub(in crate::service) async fn wake_sessions(&self, user_id: UserId) -> Result<()> {
        let due = self.store.own_sessions_to_wake(user_id, now()).await?;
        self.wake_all(&due).await
    }

    /// Brings some of anyone's sessions up to date, and returns how many.
    pub(in crate::service) async fn wake_due_sessions(&self) -> Result<usize> {
        let due = self.store.sessions_to_wake(now()).await?;
        self.wake_all(&due).await?;
        Ok(due.len())
    }

    async fn wake_all(&self, due: &[SessionId]) -> Result<()> {
        let wake = |&id| until_settled(async move || self.wake(id).await);
        let woken = join_all(due.iter().map(wake)).await;
        woken.into_iter().collect()
    }

    /// Ends a game that ran out of time unattended or whose race is over, or tells of an attempt
    /// that has fallen due.
    async fn wake(&self, id: SessionId) -> Result<()> {
        let found = self.store.session(id).await?;
        let now = now();
        let is_due = |record: &SessionRecord| {
            record.play.standing().is_active() && record.wake_at.is_some_and(|at| at <= now)
        };
        let Some(mut record) = found.filter(is_due) else {
            return Ok(());
        };
        record.follow_race(now);
        record.play.expire(now);
        let version = record.play.standing().version;
        let mut change = self.save(&record, version, now).await?;
        if record.play.standing().is_active() {
            change.set_next_wake(&record, now);
            if let Some(attempt) = record.attempt
                && attempt.closes_at.is_some_and(|closes| closes <= now)
            {
                tell_of_grade(&mut change, attempt, record.user_id, now);
            }
        }
        Ok(self.store.commit(change).await?)
    }

    /// The new state, with everything that must change in step with it.
    async fn save(&self, record: &SessionRecord, from_version: u32, now: Time) -> Result<Change> {
        let mut change = Change::default();
        change.advance(record, from_version);
        if record.play.standing().is_active() {
            return Ok(change);
        }
        announce_end(&mut change, record);
        if let Some(attempt) = record.attempt {
            change.end_attempt(record);
            tell_of_grade(&mut change, attempt, record.user_id, now);
        }
        change.count_ended_game(record.into(), &record.play);
        self.enter_on_boards(&mut change, record).await?;
        Ok(change)
    }
}

/// Only the LMS knows whether its activity is still open to this pupil.
fn require_launch(caller: &Caller, record: &SessionRecord, now: Time) -> Result<()> {
    let activity_id = record.attempt.and_then(|attempt| attempt.activity_id);
    let is_launched = |id| caller.pass.is_some_and(|pass| pass.may_play(id, now));
    if record.play.standing().is_active() && !activity_id.is_none_or(is_launched) {
        return Err(Code::LaunchRequired.into());
    }
    Ok(())
}

/// Adds what an unaided answer showed to the child's ratings and to the running counts.
fn learn_from(
    change: &mut Change,
    record: &SessionRecord,
    turn: &Turn,
    evidence: &Evidence,
    now: Time,
) {
    change.save_learner(record.user_id, &record.learner);
    if let Turn::Answer(answer) = turn {
        let version = record.play.standing().version;
        change.count_answer(record.into(), answer, fact(&evidence.problem), version, now);
    }
}
