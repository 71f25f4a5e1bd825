//! How each of a pupil's attempts stands, which of them counts, and the grade that it gives.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::games::Status;
use crate::model::{AssignmentId, Deadline, Grading, SessionId, Time};
use crate::service::play::marks::{Lateness, Marked, is_late};
use crate::store::Attempt;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    NotSet,
    Excused,
    NotStarted,
    Missing,
    Playing,
    Finished,
    Quit,
    Late,
    Unfinished,
}

/// One pupil's result in one assignment.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Grade {
    assignment_id: AssignmentId,
    attempts: u32,
    /// From 0 to 100, as it stands. Absent before the first attempt, and if the pupil is excused or
    /// not set this work.
    pub grade: Option<f64>,
    /// `not_started`, `missing` (never started, and past due), `playing`, `finished`, `quit`,
    /// `late` (not finished by the due time), `unfinished` (when the class was archived), `excused`
    /// or `not_set`. More may be added.
    #[schema(value_type = String)]
    pub status: Progress,
    #[serde(flatten)]
    lateness: Lateness,
    /// How long the attempt that counts took, once it is over.
    seconds: Option<i64>,
    /// An attempt that is still being played, and can still earn marks.
    open_session_id: Option<SessionId>,
    /// The pupil's own due time, if it isn't the class's.
    due_at: Option<DateTime<Utc>>,
    /// The attempts that they have beyond the class's, if any.
    extra_attempts: Option<u32>,
}

/// An assignment's rules as they apply to one pupil.
#[derive(Clone, Copy)]
pub struct Terms {
    pub assignment_id: AssignmentId,
    pub grading: Grading,
    pub deadline: Deadline,
    pub extra_attempts: u32,
    pub is_set: bool,
    pub is_excused: bool,
    /// Whether it fell due before they joined the class, or while they were out of it.
    pub fell_due_without_them: bool,
}

/// An attempt, judged on its pupil's terms.
pub struct Try {
    pub attempt: Attempt,
    pub marked: Marked,
    pub progress: Progress,
    /// When it ended or was cut off, after which its grade is final.
    pub over_at: Option<Time>,
}

impl Try {
    pub fn new(attempt: Attempt, marked: Marked, deadline: Deadline, now: Time) -> Self {
        let closes_at = deadline.closes_at();
        let played_until = attempt.finished_at.unwrap_or(now);
        let is_cut_off = is_late(played_until, closes_at);
        let progress = match attempt.status {
            _ if is_cut_off && deadline.was_archived_first() => Progress::Unfinished,
            _ if is_cut_off => Progress::Late,
            Status::Active => Progress::Playing,
            Status::Quit => Progress::Quit,
            _ => Progress::Finished,
        };
        Self {
            over_at: closes_at.filter(|_| is_cut_off).or(attempt.finished_at),
            attempt,
            marked,
            progress,
        }
    }

    pub fn seconds(&self) -> Option<i64> {
        let taken = self.over_at? - self.attempt.started_at;
        Some(taken.num_seconds().max(0))
    }
}

/// All that one pupil has done in one assignment.
pub struct Effort<'a> {
    pub terms: Terms,
    /// First attempt first.
    pub tries: &'a [Try],
    pub now: Time,
}

impl<'a> Effort<'a> {
    /// The attempt that gives the grade as it stands.
    pub fn counted(&self) -> Option<&'a Try> {
        self.choose(self.tries.iter())
    }

    /// The same, leaving out an attempt that is still being played.
    pub fn counted_for_good(&self) -> Option<&'a Try> {
        self.choose(self.tries.iter().filter(|one| one.over_at.is_some()))
    }

    pub fn open(&self) -> Option<&'a Try> {
        self.tries.iter().find(|one| one.over_at.is_none())
    }

    fn choose(&self, tries: impl DoubleEndedIterator<Item = &'a Try>) -> Option<&'a Try> {
        if self.terms.is_excused || !self.terms.is_set {
            return None;
        }
        // The due time may have been moved back to before an attempt began.
        let closes_at = self.terms.deadline.closes_at();
        let is_whole =
            |one: &&Try| one.over_at.is_some() && !is_late(one.attempt.started_at, closes_at);
        // Of equals, `max_by` gives the last.
        let mut newest_first = tries.rev();
        match self.terms.grading {
            Grading::Best => newest_first.max_by(|a, b| a.marked.grade.total_cmp(&b.marked.grade)),
            Grading::First => newest_first.next_back(),
            Grading::Latest => newest_first.max_by_key(|one| (is_whole(one), one.attempt.number)),
        }
    }

    /// The attempt that would give the grade if there were no due time.
    fn counted_if_extended(&self) -> Option<&'a Try> {
        self.counted()?;
        let newest_first = self.tries.iter().rev();
        let grade = |one: &Try| one.marked.whole_grade;
        let has_ended = |one: &Try| one.attempt.finished_at.is_some();
        match self.terms.grading {
            Grading::Best => newest_first.max_by(|a, b| grade(a).total_cmp(&grade(b))),
            Grading::First => self.tries.first(),
            Grading::Latest => newest_first.max_by_key(|one| (has_ended(one), one.attempt.number)),
        }
    }

    fn progress(&self) -> Progress {
        let terms = self.terms;
        match self.open().or(self.counted()) {
            _ if !terms.is_set => Progress::NotSet,
            _ if terms.is_excused => Progress::Excused,
            Some(one) => one.progress,
            None if terms.fell_due_without_them || terms.deadline.was_archived_first() => {
                Progress::NotStarted
            }
            None if is_late(self.now, terms.deadline.due_at()) => Progress::Missing,
            None => Progress::NotStarted,
        }
    }

    pub fn grade(&self) -> Grade {
        let Terms {
            assignment_id,
            deadline,
            extra_attempts,
            ..
        } = self.terms;
        let counted = self.counted();
        let if_extended = self.counted_if_extended();
        let due_at = deadline.due_at();
        Grade {
            assignment_id,
            attempts: self.tries.len() as u32,
            grade: counted.map(|one| one.marked.grade),
            status: self.progress(),
            lateness: if_extended
                .map(|one| one.marked.lateness())
                .unwrap_or_default(),
            seconds: counted.and_then(Try::seconds),
            open_session_id: self.open().map(|one| one.attempt.session_id),
            due_at: due_at.filter(|_| due_at != deadline.class_due_at),
            extra_attempts: Some(extra_attempts).filter(|extra| *extra > 0),
        }
    }
}
