//! Until when one pupil's answers to an assignment count.

use super::time::Time;

#[derive(Clone, Copy, Default)]
pub struct Deadline {
    pub class_due_at: Option<Time>,
    /// What an LMS last gave this pupil in its place, which may be no due time at all.
    pub lms_due_at: Option<Option<Time>>,
    pub own_due_at: Option<Time>,
    /// Whether the pupil's own time was given as more time than the class had.
    pub is_extension: bool,
    pub archived_at: Option<Time>,
}

impl Deadline {
    /// Without what a teacher has allowed them here.
    pub fn usual_due_at(self) -> Option<Time> {
        self.lms_due_at.unwrap_or(self.class_due_at)
    }

    /// An extension never leaves a pupil with less time than their class.
    pub fn due_at(self) -> Option<Time> {
        match self.own_due_at {
            Some(own) if self.is_extension => self.usual_due_at().map(|due| due.max(own)),
            own => own.or(self.usual_due_at()),
        }
    }

    /// Whether the class was archived before this fell due.
    pub fn was_archived_first(self) -> bool {
        self.closes_at() != self.due_at()
    }

    /// Answers count if they come before this: the due time, or the archiving of the class.
    pub fn closes_at(self) -> Option<Time> {
        self.due_at().into_iter().chain(self.archived_at).min()
    }
}
