//! Events as they are written, each in the transaction of its effect. They have no place in the
//! feed yet, because replicas commit in no fixed order.

use super::about::About;
use crate::model::{AssignmentId, ClassId, EventId, EventKind, Id, SchoolId, Time, UserId, now};
use crate::store::Store;
use crate::store::engine::{Change, Result, Sql, TableRow, record, sql};

record! {
    struct Written in "new_events" {
        id: EventId,
        kind: EventKind,
        school_id: Option<SchoolId>,
        user_id: Option<UserId>,
        class_id: Option<ClassId>,
        assignment_id: Option<AssignmentId>,
        details: Option<String>,
        created_at: Time,
    }
}

impl Written {
    fn new(kind: EventKind, about: About) -> Self {
        Self {
            id: EventId::new(),
            kind,
            school_id: about.school_id,
            user_id: about.user_id,
            class_id: about.class_id,
            assignment_id: about.assignment_id,
            details: about.details,
            created_at: now(),
        }
    }
}

record! {
    pub struct NewEvent {
        pub id: EventId,
        pub kind: EventKind,
        /// Absent for a grade that is to be checked.
        pub school_id: Option<SchoolId>,
        pub user_id: Option<UserId>,
        pub user_external_id: Option<String>,
        pub class_id: Option<ClassId>,
        pub class_external_id: Option<String>,
        pub assignment_id: Option<AssignmentId>,
        pub assignment_external_id: Option<String>,
        pub details: Option<String>,
        pub created_at: Time,
    }
}

impl Store {
    /// Oldest first.
    pub async fn new_events(&self, limit: i64) -> Result<Vec<NewEvent>> {
        let query = sql!(
            "SELECT e.id, e.kind, COALESCE(e.school_id, c.school_id) school_id, e.user_id, \
               u.external_id user_external_id, e.class_id, \
               COALESCE(c.external_id, e.class_external_id) class_external_id, e.assignment_id, \
               COALESCE(a.external_id, e.assignment_external_id) assignment_external_id, \
               e.details, e.created_at \
             FROM new_events e \
             LEFT JOIN users u ON u.id = e.user_id \
             LEFT JOIN classes c ON c.id = e.class_id \
             LEFT JOIN assignments a ON a.id = e.assignment_id \
             ORDER BY e.id LIMIT ?",
            limit
        );
        self.db.all(query).await
    }
}

impl Change {
    pub fn announce(&mut self, kind: EventKind, about: About) {
        self.put(Written::new(kind, about));
    }

    /// For when one pupil's grade, or anyone's, may have changed. Only those that have are
    /// announced.
    pub fn check_grades(&mut self, assignment_id: AssignmentId, user_id: Option<UserId>) {
        let about = About {
            assignment_id: Some(assignment_id),
            user_id,
            ..About::default()
        };
        self.announce(EventKind::GradeChanged, about);
    }

    /// For a class or assignment that is about to be deleted. This event, and any others of the
    /// class that are waiting, take with them what could no longer be looked up.
    pub(in crate::store) fn announce_deletion(&mut self, kind: EventKind, about: About) {
        let class_id = about.class_id;
        self.run(Written::new(kind, about).insert());
        if let Some(class_id) = class_id {
            self.detach_events(class_id);
        }
    }

    pub(in crate::store) fn detach_events(&mut self, class_id: ClassId) {
        self.run(sql!(
            "UPDATE new_events SET \
               school_id = (SELECT school_id FROM classes WHERE id = ?), \
               class_external_id = COALESCE( \
                 (SELECT external_id FROM classes WHERE id = ?), class_external_id \
               ), \
               assignment_external_id = COALESCE(assignment_external_id, ( \
                 SELECT a.external_id FROM assignments a WHERE a.id = new_events.assignment_id \
               )) \
             WHERE class_id = ?",
            class_id,
            class_id,
            class_id
        ));
    }

    /// It is a conflict if any has gone since it was read.
    pub fn take_new_events(&mut self, events: &[NewEvent]) {
        let ids = Sql::list(events.iter().map(|event| event.id));
        self.require_rows(
            events.len(),
            sql!("DELETE FROM new_events WHERE id IN").then(ids),
        );
    }
}
