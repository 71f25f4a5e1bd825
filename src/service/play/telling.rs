//! What a school's own systems and its LMS are told of play.

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::marks::is_late;
use crate::games::kit::Turn;
use crate::maths::mastery::Level;
use crate::model::{EventKind, Time, UserId};
use crate::store::{About, AttemptRef, Change, SessionRecord};

/// No turn takes this long to commit.
const SLOWEST_TURN: TimeDelta = TimeDelta::minutes(2);

/// For an attempt that has ended or fallen due.
pub fn tell_of_grade(change: &mut Change, attempt: AttemptRef, user_id: UserId, now: Time) {
    change.check_grades(attempt.assignment_id, Some(user_id));
    if attempt.linked {
        change.queue_grade(attempt.assignment_id, user_id, now);
    }
}

/// When this game's grade is told if it hasn't ended. Unless an LMS is waiting for it, that matters
/// only once a turn could commit after it.
pub fn grade_is_told_at(record: &SessionRecord, now: Time) -> Option<Time> {
    let attempt = record.attempt?;
    let closes_at = attempt.closes_at.filter(|closes| *closes > now)?;
    let matters = attempt.linked || closes_at < now + SLOWEST_TURN;
    (matters && record.play.standing().is_active()).then_some(closes_at)
}

pub fn announce_end(change: &mut Change, record: &SessionRecord) {
    let standing = record.play.standing();
    let closes_at = record.attempt.and_then(|attempt| attempt.closes_at);
    let is_in_time = standing
        .finished_at
        .is_some_and(|at| !is_late(at, closes_at));
    let details = json!({
        "session_id": record.id,
        "game": record.play.game(),
        "status": standing.status,
        "score": standing.score,
        "grade": record.play.grade().filter(|_| is_in_time),
        "race_id": record.entry.as_ref().map(|entry| entry.race_id),
        "seeded": record.play.is_seeded().then_some(true),
    });
    announce_play(change, record, EventKind::SessionFinished, details);
}

pub fn announce_mastery(change: &mut Change, record: &SessionRecord, turn: &Turn) {
    if let Turn::Answer(answer) = turn
        && let Some([before, Level::Mastered]) = answer.levels
        && before != Level::Mastered
    {
        let details = json!({ "session_id": record.id, "skill": answer.skill });
        announce_play(change, record, EventKind::SkillMastered, details);
    }
}

fn announce_play(change: &mut Change, record: &SessionRecord, kind: EventKind, details: Value) {
    let mut about = About::user(record.user_id).with(details);
    if let Some(attempt) = record.attempt {
        about.class_id = Some(attempt.class_id);
        about.assignment_id = Some(attempt.assignment_id);
    }
    for &school_id in &record.school_ids {
        change.announce(kind, about.clone().at(school_id));
    }
}
