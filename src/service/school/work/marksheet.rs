//! Reads all that grades depend on. Every grade that is shown or sent comes from here.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::grades::{Effort, Terms, Try};
use crate::model::{AssignmentId, ClassId, Deadline, MemberRole, SessionId, Time, UserId, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::service::play::marks::{Marked, is_late};
use crate::store::{Allowance, Assignment, Attempt, Class, Membership, Whose};

/// How many games are read whole at once, which bounds memory.
pub const GAMES_AT_ONCE: usize = 128;

type Cell = (AssignmentId, UserId);

/// For some assignments, and either one pupil or all.
pub struct Marksheet {
    classes: HashMap<ClassId, Class>,
    members: HashMap<(ClassId, UserId), Membership>,
    assignees: HashSet<Cell>,
    allowances: HashMap<Cell, Allowance>,
    lms_due_times: HashMap<Cell, Option<Time>>,
    tries: HashMap<Cell, Vec<Try>>,
    now: Time,
}

impl Marksheet {
    pub fn effort(&self, assignment: &Assignment, user_id: UserId) -> Effort<'_> {
        let tries = self.tries.get(&(assignment.id, user_id));
        Effort {
            terms: self.terms(assignment, user_id),
            tries: tries.map_or(&[], Vec::as_slice),
            now: self.now,
        }
    }

    /// Absent only if it has just been deleted.
    pub fn class(&self, assignment: &Assignment) -> Option<&Class> {
        self.classes.get(&assignment.class_id)
    }

    /// Everyone whose place in a class it has read, even one who was taken out.
    pub fn member_ids(&self) -> impl Iterator<Item = UserId> {
        self.members.keys().map(|(_, user_id)| *user_id)
    }

    /// The pupils of the class for whom it is set, unless it is for everyone.
    pub fn assignees(&self, assignment: &Assignment) -> Option<Vec<UserId>> {
        if assignment.is_for_everyone {
            return None;
        }
        let is_chosen = |member: &&Membership| {
            member.role == MemberRole::Pupil
                && member.class_id == assignment.class_id
                && self.assignees.contains(&(assignment.id, member.user_id))
        };
        let chosen = self.members.values().filter(is_chosen);
        let in_order: BTreeSet<UserId> = chosen.map(|member| member.user_id).collect();
        Some(in_order.into_iter().collect())
    }

    fn terms(&self, assignment: &Assignment, user_id: UserId) -> Terms {
        let cell = (assignment.id, user_id);
        let allowance = self.allowances.get(&cell);
        let deadline = Deadline {
            class_due_at: assignment.due_at,
            lms_due_at: self.lms_due_times.get(&cell).copied(),
            own_due_at: allowance.and_then(|allowance| allowance.due_at),
            is_extension: allowance.is_some_and(|allowance| allowance.is_extension),
            archived_at: self.class(assignment).and_then(|class| class.archived_at),
        };
        let was_out = |member: &Membership| {
            let came_after = |due| member.joined_at > assignment.created_at.max(due);
            deadline
                .due_at()
                .is_some_and(|due| came_after(due) || member.was_away_at(due))
        };
        let member = self.members.get(&(assignment.class_id, user_id));
        Terms {
            assignment_id: assignment.id,
            grading: assignment.grading,
            deadline,
            extra_attempts: allowance.map_or(0, |allowance| allowance.extra_attempts),
            is_set: assignment.is_for_everyone || self.assignees.contains(&cell),
            is_excused: allowance.is_some_and(|allowance| allowance.is_excused),
            fell_due_without_them: member.is_some_and(was_out),
        }
    }
}

/// The grade of a game that ended in time, which needs no reading of its turns.
fn kept_grade(attempt: &Attempt, deadline: Deadline) -> Option<Marked> {
    let is_in_time = !is_late(attempt.finished_at?, deadline.closes_at());
    let grade = attempt.whole_grade().filter(|_| is_in_time);
    grade.map(Marked::in_time)
}

impl Service {
    /// Has each pupil's terms, but none of their attempts.
    pub(in crate::service) async fn blank_marksheet(
        &self,
        assignments: &[Assignment],
        whose: Whose,
    ) -> Result<Marksheet> {
        let rows = self.store.term_rows(assignments, whose).await?;
        let classes = rows.classes.into_iter();
        let members = rows.members.into_iter();
        let assignees = rows.assignees.into_iter();
        let allowances = rows.allowances.into_iter();
        let lms_due_times = rows.lms_due_times.into_iter();
        Ok(Marksheet {
            classes: classes.map(|class| (class.id, class)).collect(),
            members: members
                .map(|row| ((row.class_id, row.user_id), row))
                .collect(),
            assignees: assignees
                .map(|row| (row.assignment_id, row.user_id))
                .collect(),
            allowances: allowances
                .map(|row| ((row.assignment_id, row.user_id), row))
                .collect(),
            lms_due_times: lms_due_times
                .map(|row| ((row.assignment_id, row.user_id), row.due_at))
                .collect(),
            tries: HashMap::new(),
            now: now(),
        })
    }

    pub(in crate::service) async fn marksheet(
        &self,
        assignments: &[Assignment],
        whose: Whose,
    ) -> Result<Marksheet> {
        let mut sheet = self.blank_marksheet(assignments, whose).await?;
        let by_id: HashMap<_, _> = assignments.iter().map(|one| (one.id, one)).collect();
        let ids: Vec<AssignmentId> = assignments.iter().map(|one| one.id).collect();
        let mut attempts = self.store.attempts(&ids, whose).await?;
        attempts.sort_by_key(|attempt| attempt.number);
        let with_deadline = |attempt: Attempt| {
            let terms = sheet.terms(by_id[&attempt.assignment_id], attempt.user_id);
            (attempt, terms.deadline)
        };
        let attempts: Vec<(Attempt, Deadline)> = attempts.into_iter().map(with_deadline).collect();

        let closing_times: HashMap<SessionId, Option<Time>> = attempts
            .iter()
            .filter(|(attempt, deadline)| kept_grade(attempt, *deadline).is_none())
            .map(|(attempt, deadline)| (attempt.session_id, deadline.closes_at()))
            .collect();
        let to_read = Vec::from_iter(closing_times.keys().copied());
        let mut read = HashMap::new();
        for some in to_read.chunks(GAMES_AT_ONCE) {
            // Games first, so that no log lacks a turn that its game has taken.
            let plays = self.store.plays(some).await?;
            let logs = self.store.turns_of(some).await?;
            for (id, play) in plays {
                let log = logs.get(&id).map_or(&[][..], Vec::as_slice);
                read.insert(id, Marked::of(&play, log, closing_times[&id])?);
            }
        }

        for (attempt, deadline) in attempts {
            let marked = match read.get(&attempt.session_id) {
                Some(marked) => *marked,
                None => kept_grade(&attempt, deadline),
            };
            // It has none only if its pupil has just been erased.
            let Some(marked) = marked else { continue };
            let cell = (attempt.assignment_id, attempt.user_id);
            let judged = Try::new(attempt, marked, deadline, sheet.now);
            sheet.tries.entry(cell).or_default().push(judged);
        }
        Ok(sheet)
    }

    /// For one assignment.
    pub(in crate::service) async fn marksheet_of(
        &self,
        assignment: &Assignment,
        whose: Whose,
    ) -> Result<Marksheet> {
        self.marksheet(std::slice::from_ref(assignment), whose)
            .await
    }
}
