//! A race as its host or one of its racers sees it. Nothing here holds a real name.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::access::Viewer;
use super::review::Review;
use super::scene::{Question, Scene};
use crate::games::race::{LEADERS, Pace, Stage};
use crate::maths::Problem;
use crate::model::{ClassId, RaceId, RacerId, SessionId, Time};
use crate::store::{self, Racer};

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RaceSummary {
    id: RaceId,
    /// What racers type to join.
    code: String,
    title: String,
    /// What each racer's session is: `practice` or `worksheet`.
    game: String,
    /// Absent if anyone with the code may join.
    class_id: Option<ClassId>,
    pace: Pace,
    /// How many questions there are.
    length: u32,
    /// `lobby`, `running`, `reviewing` (a question has closed) or `finished`. More may be added.
    status: &'static str,
    paused: bool,
    locked: bool,
    created_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Race {
    #[serde(flatten)]
    summary: RaceSummary,
    timer: bool,
    seconds_per_question: u32,
    auto_advance: bool,
    review_seconds: u32,
    show_standings: bool,
    /// The number of its latest event. Follow on from this.
    last_event: u32,
    /// Until the race, the question or the review ends by itself. It stands still in a pause.
    seconds_left: Option<f64>,
    /// How many are racing.
    racers: u32,
    /// How many have answered the current question or, at their own pace, every question.
    racers_done: u32,
    /// How many answers they have given.
    answers: u32,
    /// At the host's pace: the question that the class is on, from 1.
    question_number: Option<u32>,
    /// That question, while it is open and the race isn't paused.
    question: Option<RaceQuestion>,
    /// That question, once it has closed.
    review: Option<Review>,
    /// Present if the class is pulling together.
    team: Option<RaceTeam>,
    /// Best first. The host gets every racer. A racer gets the top five, or none if
    /// `show_standings` is off.
    standings: Vec<RaceStanding>,
    /// For the host: those who were removed.
    removed: Option<Vec<RemovedRacer>>,
    /// Present if the caller is racing.
    you: Option<OwnRacing>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RaceQuestion {
    prompt: String,
    /// Absent for a question in words.
    expression: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct RaceTeam {
    /// Everyone's right answers.
    correct: u32,
    goal: u32,
}

#[derive(Serialize, ToSchema)]
pub struct RaceStanding {
    racer_id: RacerId,
    nickname: String,
    /// From 1. Equals share a place. With a timer, speed parts those with as many right answers.
    place: u32,
    correct: u32,
    answered: u32,
}

#[derive(Serialize, ToSchema)]
pub struct RemovedRacer {
    racer_id: RacerId,
    nickname: String,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct OwnRacing {
    racer_id: RacerId,
    session_id: SessionId,
    nickname: String,
    correct: u32,
    answered: u32,
    /// Only if it is fifth or better, they have a right answer, and `show_standings` is on.
    place: Option<u32>,
    /// Whether they are among `racers_done`.
    done: bool,
}

impl From<&store::Race> for RaceSummary {
    fn from(race: &store::Race) -> Self {
        let course = &race.course;
        Self {
            id: race.id,
            code: race.code.clone(),
            title: race.title.clone(),
            game: race.game.clone(),
            class_id: race.class_id,
            pace: course.rules.pace,
            length: course.rules.length,
            status: match course.stage() {
                Stage::Lobby => "lobby",
                Stage::Asking => "running",
                Stage::Reviewing => "reviewing",
                Stage::Finished => "finished",
            },
            paused: course.is_paused(),
            locked: race.is_locked,
            created_at: race.created_at,
            finished_at: course.finished_at,
        }
    }
}

impl RaceStanding {
    pub(super) fn of((racer, place): (&Racer, u32)) -> Self {
        Self {
            racer_id: racer.id,
            nickname: racer.nickname.clone(),
            place,
            correct: racer.correct,
            answered: racer.answered,
        }
    }
}

impl RaceQuestion {
    fn of(Question { asked, .. }: &Question) -> Self {
        let shown = asked.wording.is_none().then_some(&asked.problem);
        Self {
            prompt: asked.prompt(),
            expression: shown.map(Problem::expression),
        }
    }
}

impl Race {
    pub(super) fn of(scene: &Scene, viewer: Viewer, now: Time) -> Self {
        let course = &scene.race.course;
        let rules = &course.rules;
        let racing = scene.racing();
        let question = scene.question.as_deref();
        let review = |question: &Question| {
            let answers = question.answers.as_ref()?;
            Some(answers.review(question.number, &question.asked, racing.len()))
        };
        let standings_shown = match (viewer.is_host, rules.shows_standings) {
            (true, _) => racing.len(),
            (false, true) => LEADERS,
            (false, false) => 0,
        };
        let removed = |racer: &Racer| RemovedRacer {
            racer_id: racer.id,
            nickname: racer.nickname.clone(),
        };
        let own = |(racer, place): (&Racer, u32)| OwnRacing {
            racer_id: racer.id,
            session_id: racer.session_id,
            nickname: racer.nickname.clone(),
            correct: racer.correct,
            answered: racer.answered,
            place: (rules.shows_standings && racer.correct > 0 && place as usize <= LEADERS)
                .then_some(place),
            done: course.is_done(racer.reached),
        };
        let is_own = |(racer, _): &(&Racer, u32)| racer.user_id == viewer.user_id;
        let is_open = course.stage() == Stage::Asking && !course.is_paused();
        Self {
            summary: (&scene.race).into(),
            timer: rules.has_timer,
            seconds_per_question: rules.seconds_per_question,
            auto_advance: rules.auto_advance,
            review_seconds: rules.review_seconds,
            show_standings: rules.shows_standings,
            last_event: scene.race.last_event,
            seconds_left: (course.time_left(now)).map(|it| it.num_milliseconds() as f64 / 1000.0),
            racers: racing.len() as u32,
            racers_done: scene.done() as u32,
            answers: racing.iter().map(|racer| racer.answered).sum(),
            question_number: course.question(),
            question: question.filter(|_| is_open).map(RaceQuestion::of),
            review: question.and_then(review),
            team: rules.is_together.then(|| RaceTeam {
                correct: racing.iter().map(|racer| racer.correct).sum(),
                goal: rules.goal_for(racing.len() as u32),
            }),
            standings: Vec::from_iter(scene.placed().take(standings_shown).map(RaceStanding::of)),
            removed: (viewer.is_host).then(|| scene.removed().iter().map(removed).collect()),
            you: scene.placed().find(is_own).map(own),
        }
    }
}
