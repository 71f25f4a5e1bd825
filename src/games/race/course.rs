//! A race's way from its lobby to its end, by its host's commands and by its clock.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::gate::Gate;
use super::rules::{Pace, Rules};
use crate::locales::{Phrase, t};

/// Long enough to make a race on a Friday for the week after.
const LIFE: TimeDelta = TimeDelta::days(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Asking,
    /// At the host's pace: the question has closed, and the class is looking at its answers.
    Reviewing,
    Finished,
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Start,
    Pause,
    Resume,
    /// These two do nothing if they name a question that is no longer the current one.
    Close(Option<u32>),
    Next(Option<u32>),
    Finish,
}

/// What listeners are told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    #[serde(rename = "race.started")]
    Started,
    #[serde(rename = "race.paused")]
    Paused,
    #[serde(rename = "race.resumed")]
    Resumed,
    #[serde(rename = "race.updated")]
    Updated,
    #[serde(rename = "race.finished")]
    Finished,
    #[serde(rename = "question.opened")]
    QuestionOpened,
    #[serde(rename = "question.closed")]
    QuestionClosed,
    #[serde(rename = "racer.joined")]
    Joined,
    #[serde(rename = "racer.answered")]
    Answered,
    #[serde(rename = "racer.removed")]
    Removed,
    #[serde(rename = "racer.restored")]
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub rules: Rules,
    stage: Stage,
    /// At the host's pace: the current question, from 1.
    question: u32,
    /// The time that this stage had had before it was last paused.
    millis: i64,
    /// Time that this stage has been given besides what the rules allow.
    extra_millis: i64,
    /// Absent while the clock is stopped.
    running_since: Option<DateTime<Utc>>,
    /// When it ends, if nothing else has ended it.
    pub expires_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

impl Course {
    pub fn new(rules: Rules, now: DateTime<Utc>) -> Self {
        Self {
            rules,
            stage: Stage::Lobby,
            question: 0,
            millis: 0,
            extra_millis: 0,
            running_since: None,
            expires_at: now + LIFE,
            finished_at: None,
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Reviewing)
    }

    pub fn is_paused(&self) -> bool {
        self.is_under_way() && self.running_since.is_none()
    }

    /// The one that the class is on, in a race at the host's pace.
    pub fn question(&self) -> Option<u32> {
        (self.is_under_way() && self.rules.pace == Pace::Host).then_some(self.question)
    }

    /// How many questions have been put to the class so far.
    pub fn asked(&self) -> u32 {
        self.question
    }

    fn elapsed(&self, now: DateTime<Utc>) -> TimeDelta {
        let running = self.running_since.map(|since| now - since);
        TimeDelta::milliseconds(self.millis) + running.unwrap_or_default().max(TimeDelta::zero())
    }

    /// How long this stage may last.
    fn limit(&self) -> Option<TimeDelta> {
        let review = TimeDelta::seconds(self.rules.review_seconds.into());
        let extra = TimeDelta::milliseconds(self.extra_millis);
        match self.stage {
            Stage::Asking => self.rules.time_to_answer().map(|time| time + extra),
            Stage::Reviewing => self.rules.auto_advance.then_some(review),
            Stage::Lobby | Stage::Finished => None,
        }
    }

    pub fn time_left(&self, now: DateTime<Utc>) -> Option<TimeDelta> {
        Some((self.limit()? - self.elapsed(now)).max(TimeDelta::zero()))
    }

    fn runs_out_at(&self) -> Option<DateTime<Utc>> {
        Some(self.running_since? + self.limit()? - TimeDelta::milliseconds(self.millis))
    }

    /// When it will next move on by itself.
    pub fn due_at(&self) -> Option<DateTime<Utc>> {
        let soonest = self.runs_out_at().unwrap_or(self.expires_at);
        (self.stage != Stage::Finished).then(|| soonest.min(self.expires_at))
    }

    /// A timer that is turned on or shortened leaves time for one more question, so that hurrying a
    /// class along can't end its race.
    pub fn change_rules(&mut self, rules: Rules, now: DateTime<Utc>) {
        let had = self.time_left(now);
        self.rules = rules;
        let one_question = TimeDelta::seconds(rules.seconds_per_question.into());
        let least = had.map_or(one_question, |had| had.min(one_question));
        if let Some(limit) = self.limit().filter(|_| self.stage == Stage::Asking) {
            let lacking = least - (limit - self.elapsed(now));
            self.extra_millis += lacking.num_milliseconds().max(0);
        }
    }

    /// A racer's time, once they have given a right answer now.
    pub fn millis_after_right_answer(&self, earlier: i64, now: DateTime<Utc>) -> i64 {
        let on_the_clock = self.elapsed(now).num_milliseconds();
        match self.rules.pace {
            Pace::Own => on_the_clock,
            Pace::Host => earlier + on_the_clock,
        }
    }

    /// Whether a racer whose latest answer was to this question has nothing left to answer for now.
    pub fn is_done(&self, reached: u32) -> bool {
        self.question > 0 && reached >= self.question
    }

    /// Moves on if its time has come. It takes one step, whose clock starts now, so that no
    /// question goes by unseen during an outage.
    pub fn catch_up(&mut self, now: DateTime<Utc>, is_everyone_done: bool) -> Vec<Happening> {
        let is_due = self.due_at().is_some_and(|due| due <= now);
        let has_nothing_to_wait_for =
            self.rules.auto_advance && is_everyone_done && !self.is_paused();
        match self.stage {
            _ if is_due && self.expires_at <= now => self.finish(now),
            Stage::Asking if is_due || has_nothing_to_wait_for => match self.rules.pace {
                Pace::Own => self.finish(now),
                Pace::Host => self.close(now),
            },
            Stage::Reviewing if is_due => self.go_on(now),
            _ => vec![],
        }
    }

    /// A command that has been obeyed already does nothing. The error says why it can't be obeyed.
    pub fn obey(&mut self, command: Command, now: DateTime<Utc>) -> Result<Vec<Happening>, Phrase> {
        use Command::{Close, Finish, Next, Pause, Resume, Start};
        Ok(match (command, self.stage) {
            (Close(_) | Next(_), _) if self.rules.pace == Pace::Own => {
                return Err(t!(race_is_at_own_pace));
            }
            (Finish | Close(Some(_)) | Next(Some(_)), Stage::Finished) => vec![],
            (_, Stage::Finished) => return Err(t!(race_is_over)),
            (Finish, _) => self.finish(now),
            (Start, Stage::Lobby) => self.start(now),
            (_, Stage::Lobby) => return Err(t!(race_has_not_started)),
            (Pause, _) if !self.is_paused() => {
                self.millis = self.elapsed(now).num_milliseconds();
                self.running_since = None;
                vec![Happening::Paused]
            }
            (Resume, _) if self.is_paused() => {
                self.running_since = Some(now);
                vec![Happening::Resumed]
            }
            (Close(Some(named)) | Next(Some(named)), _) if named != self.question => vec![],
            (Close(_), Stage::Asking) => self.close(now),
            (Next(_), Stage::Asking) => [self.close(now), self.go_on(now)].concat(),
            (Next(_), Stage::Reviewing) => self.go_on(now),
            (Start | Pause | Resume | Close(_), _) => vec![],
        })
    }

    fn enter(&mut self, stage: Stage, now: DateTime<Utc>) {
        self.stage = stage;
        self.millis = 0;
        self.extra_millis = 0;
        self.running_since = Some(now);
    }

    fn start(&mut self, now: DateTime<Utc>) -> Vec<Happening> {
        match self.rules.pace {
            Pace::Host => [vec![Happening::Started], self.go_on(now)].concat(),
            Pace::Own => {
                self.question = self.rules.length;
                self.enter(Stage::Asking, now);
                vec![Happening::Started]
            }
        }
    }

    fn close(&mut self, now: DateTime<Utc>) -> Vec<Happening> {
        self.enter(Stage::Reviewing, now);
        vec![Happening::QuestionClosed]
    }

    fn go_on(&mut self, now: DateTime<Utc>) -> Vec<Happening> {
        if self.question == self.rules.length {
            return self.finish(now);
        }
        self.question += 1;
        self.enter(Stage::Asking, now);
        vec![Happening::QuestionOpened]
    }

    fn finish(&mut self, now: DateTime<Utc>) -> Vec<Happening> {
        self.stage = Stage::Finished;
        self.running_since = None;
        self.finished_at = Some(now);
        vec![Happening::Finished]
    }

    /// It shuts when time runs out, but ends a game only once the race has been saved as finished:
    /// until then its host may be adding time.
    pub fn gate(&self, now: DateTime<Utc>) -> Gate {
        let has_time = self.due_at().is_some_and(|due| now < due);
        let is_open = self.stage == Stage::Asking && !self.is_paused() && has_time;
        Gate {
            passed: match (self.rules.pace, self.stage) {
                (Pace::Own, _) => 0,
                (Pace::Host, Stage::Finished) => self.question,
                (Pace::Host, _) => self.question.saturating_sub(1),
            },
            shown: if is_open { self.question } else { 0 },
            why_shut: match self.stage {
                Stage::Lobby => t!(race_wait_for_start),
                _ if self.is_paused() => t!(race_wait_while_paused),
                _ if is_open => t!(race_wait_for_next),
                _ => t!(race_too_late),
            },
            clock_zero: (self.stage == Stage::Asking).then(|| now - self.elapsed(now)),
            ended_at: self.finished_at,
        }
    }
}
