//! Starting an assigned game, with the options that the teacher fixed.

use serde::Deserialize;
use serde_json::{Map, Value};
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::games;
use crate::games::{Context, Learner, Play, Start};
use crate::games::puzzle::{DEFAULT_SECONDS, MAX_SECONDS};
use crate::service::{Caller, Code, Created, Error, Result, Retry, Service};
use crate::service::core::error::OrNotFound;
use crate::service::core::fields;
use crate::service::play::sessions::Session;
use crate::store::{Attempt, AttemptRef, Change, MemberRole, now};

/// What only the pupil can say. Everything else is fixed by the assignment.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAttempt {
    /// Required for a quiz.
    #[schema(minimum = 8, maximum = 13)]
    age: Option<i64>,
    /// For a drill. By default they come from the pupil's name.
    initials: Option<String>,
}

fn start(game: &str, options: &str, name: &str, pupil: NewAttempt) -> Result<Start> {
    let mut options: Map<String, Value> = serde_json::from_str(options).map_err(Error::internal)?;
    match game {
        "quiz" => options
            .extend([("name".into(), name.into())].into_iter().chain(pupil.age.map(|age| ("age".into(), age.into())))),
        "drill" => options.extend([("initials".into(), pupil.initials.unwrap_or_else(|| first_letters(name)).into())]),
        _ => {}
    }
    fields::start(game, options)
}

fn first_letters(name: &str) -> String {
    let letters = name.graphemes(true).filter(|letter| crate::text::initials(&letter.repeat(3)).is_ok());
    let initials: String = letters.chain(["X"; 3]).take(3).collect();
    crate::text::initials(&initials).unwrap_or_else(|_| "XXX".into())
}

/// Starts the game for an imaginary pupil, so that a teacher hears of bad options before the class does. Returns its title.
pub(in crate::service) fn rehearse(game: &str, options: &str) -> Result<&'static str> {
    let in_options = |error: Error| {
        let under = |pointer: &mut String| pointer.insert_str(0, if pointer == "/game" { "" } else { "/options" });
        error.with(|details| details.errors.iter_mut().filter_map(|error| error.pointer.as_mut()).for_each(under))
    };
    let start = start(game, options, "Pupil", NewAttempt { age: Some(10), initials: None }).map_err(in_options)?;
    let play = Play::start(start, None, &mut Context::new(now(), &mut rand::rng(), &mut Learner::default()));
    if play.map_err(|refusal| in_options(refusal.into()))?.grade().is_none() {
        return Err(Error::field("game", "That game is all luck, so it has no grade."));
    }
    games::guides().iter().find(|guide| guide.game == game).map(|guide| guide.title).or_not_found()
}

impl Service {
    pub async fn start_attempt(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        id: Uuid,
        form: NewAttempt,
    ) -> Result<Created> {
        self.once(caller, retry, async || {
            let assignment = self.store.assignment(id).await?.or_not_found()?;
            let pupil = self.member(assignment.class_id, caller.user_id, MemberRole::Pupil).await?;
            if assignment.opens_at > Some(now()) {
                return Err(Code::AssignmentNotOpen.because("This assignment hasn't opened yet."));
            } else if assignment.due_at.is_some_and(|due| due <= now()) {
                return Err(Code::AssignmentNotOpen
                    .because("This assignment is past its due time. Your teacher can extend it."));
            }
            self.wake_sessions(Some(caller.user_id)).await?;
            let earlier = self.store.attempts(id, caller.user_id).await?;
            if let Some(open) = earlier.iter().find(|attempt| attempt.settled_at.is_none()) {
                return Err(
                    Error::from(Code::AttemptInProgress).with(|details| details.session_id = Some(open.session_id))
                );
            } else if earlier.len() >= assignment.max_attempts as usize {
                return Err(Code::NoAttemptsLeft.into());
            }

            let mut start = start(
                &assignment.game,
                &assignment.options,
                pupil.given_name.as_ref().unwrap_or(&pupil.name),
                form.clone(),
            )?;
            if let Start::Puzzle(puzzle) = &mut start {
                let seconds =
                    puzzle.time_limit_seconds.unwrap_or(DEFAULT_SECONDS) + i64::from(pupil.extra_puzzle_seconds);
                puzzle.time_limit_seconds = Some(seconds.min(MAX_SECONDS));
            }
            let mut record = self.deal(caller, start, None).await?;
            record.class_ids = vec![assignment.class_id];
            record.attempt =
                Some(AttemptRef { assignment_id: id, due_at: assignment.due_at, settled: false, linked: false });
            let (number, started_at) = (earlier.len() as u32 + 1, record.play.standing().started_at);
            let mut change = Change::of(|change| change.add_session(&record));
            change.add_attempt(&Attempt {
                assignment_id: id,
                user_id: caller.user_id,
                number,
                session_id: record.id,
                grade: 0,
                started_at,
                settled_at: None,
            });
            Ok((change, Session::of(&record, started_at)))
        })
        .await
    }
}
