//! Classes.

use crate::model::{ClassId, SchoolId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, TableRow, record, sql};

record! {
    pub struct Class in "classes" {
        pub id: ClassId,
        pub school_id: SchoolId,
        pub name: String,
        pub year: Option<u32>,
        pub class_code: String,
        pub join_code: Option<String>,
        pub join_code_expires_at: Option<Time>,
        /// Rises with each change that depends on who is already a member.
        pub revision: i64,
        pub archived_at: Option<Time>,
        pub created_at: Time,
    }
}

const IS_ARCHIVED: &str = "AND (archived_at IS NOT NULL) = ?";

impl Store {
    pub async fn class(&self, id: ClassId) -> Result<Option<Class>> {
        self.db.one(Class::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn class_with_code(&self, class_code: &str) -> Result<Option<Class>> {
        let query = Class::select(sql!("WHERE class_code = ?", class_code));
        self.db.one(query).await
    }

    pub async fn class_to_join(&self, join_code: &str, now: Time) -> Result<Option<Class>> {
        let query = Class::select(sql!(
            "WHERE join_code = ? AND join_code_expires_at > ? AND archived_at IS NULL",
            join_code,
            now
        ));
        self.db.one(query).await
    }

    pub async fn classes_of_school(
        &self,
        school_id: SchoolId,
        is_archived: Option<bool>,
        page: &Page<ClassId>,
    ) -> Result<Vec<Class>> {
        let query = Class::select(sql!("WHERE school_id = ?", school_id));
        let query = query.narrowed(IS_ARCHIVED, is_archived);
        let query = query.page("AND id > ?", "ORDER BY id", page);
        self.db.all(query).await
    }

    pub async fn classes_of_teacher(
        &self,
        school_id: SchoolId,
        teacher_id: UserId,
        is_archived: Option<bool>,
        page: &Page<ClassId>,
    ) -> Result<Vec<Class>> {
        let query = Class::select(sql!(
            "WHERE school_id = ? \
               AND id IN (SELECT class_id FROM members WHERE role = 'teacher' AND user_id = ?)",
            school_id,
            teacher_id
        ));
        let query = query.narrowed(IS_ARCHIVED, is_archived);
        let query = query.page("AND id > ?", "ORDER BY id", page);
        self.db.all(query).await
    }

    /// That of the class that they joined last, among those that give one.
    pub async fn school_year_of(&self, user_id: UserId) -> Result<Option<u32>> {
        let query = sql!(
            "SELECT c.year FROM members m JOIN classes c ON c.id = m.class_id \
             WHERE m.user_id = ? AND m.role = 'pupil' AND c.archived_at IS NULL \
               AND c.year IS NOT NULL \
             ORDER BY m.joined_at DESC LIMIT 1",
            user_id
        );
        self.db.value(query).await
    }

    pub async fn classes(&self, ids: &[ClassId]) -> Result<Vec<Class>> {
        let query = Class::select(sql!("WHERE id IN"));
        self.db.all_among(query, ids).await
    }
}

impl Change {
    pub fn add_class(&mut self, class: &Class) {
        self.run(class.insert());
    }

    /// Saves it, provided that nothing else has revised it since it was read.
    pub fn revise_class(&mut self, class: &Class) {
        self.require(sql!(
            "UPDATE classes SET name = ?, year = ?, join_code = ?, join_code_expires_at = ?, \
               archived_at = ?, revision = revision + 1 \
             WHERE id = ? AND revision = ?",
            &class.name,
            class.year,
            class.join_code.as_ref(),
            class.join_code_expires_at,
            class.archived_at,
            class.id,
            class.revision
        ));
    }

    /// Pupils keep their accounts and their own history.
    pub fn delete_class(&mut self, id: ClassId) {
        let members = sql!("(SELECT user_id FROM members WHERE class_id = ?)", id);
        self.forget_class_counts(id, members);
        self.run(sql!(
            "UPDATE sessions SET assignment_id = NULL \
             WHERE id IN ( \
               SELECT t.session_id FROM attempts t \
               JOIN assignments a ON a.id = t.assignment_id \
               WHERE a.class_id = ? \
             )",
            id
        ));
        self.run(sql!("DELETE FROM classes WHERE id = ?", id));
    }
}
