//! What an event or an audit entry concerns.

use crate::model::{AssignmentId, ClassId, SchoolId, UserId};

#[derive(Clone, Default)]
pub struct About {
    /// Needed by an event that has no class.
    pub school_id: Option<SchoolId>,
    pub user_id: Option<UserId>,
    pub class_id: Option<ClassId>,
    pub assignment_id: Option<AssignmentId>,
    /// A JSON object. It outlives an erasure in the audit log, so it must name nobody.
    pub details: Option<String>,
}

impl About {
    pub fn user(user_id: UserId) -> Self {
        Self::default().of(user_id)
    }

    pub fn class(class_id: ClassId) -> Self {
        Self {
            class_id: Some(class_id),
            ..Self::default()
        }
    }

    pub fn assignment(class_id: ClassId, assignment_id: AssignmentId) -> Self {
        Self {
            assignment_id: Some(assignment_id),
            ..Self::class(class_id)
        }
    }

    pub fn of(self, user_id: UserId) -> Self {
        Self {
            user_id: Some(user_id),
            ..self
        }
    }

    pub fn at(self, school_id: SchoolId) -> Self {
        Self {
            school_id: Some(school_id),
            ..self
        }
    }

    /// Absent values are left out.
    pub fn with(self, mut details: serde_json::Value) -> Self {
        if let Some(fields) = details.as_object_mut() {
            fields.retain(|_, value| !value.is_null());
        }
        Self {
            details: Some(details.to_string()),
            ..self
        }
    }
}
