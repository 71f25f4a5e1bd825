//! Classes and their members.

use crate::model::{AccountKind, ClassId, MemberRole, SchoolId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, Sql, TableRow, record, sql};

record! {
    pub struct Class in "classes" {
        pub id: ClassId,
        pub school_id: SchoolId,
        pub name: String,
        pub class_code: String,
        pub join_code: Option<String>,
        pub join_code_expires_at: Option<Time>,
        /// Rises with each change that depends on who is already a member.
        pub revision: i64,
        pub created_at: Time,
    }
}

record! {
    #[derive(Clone)]
    pub struct Member {
        pub user_id: UserId,
        pub role: MemberRole,
        pub extra_puzzle_seconds: u32,
pub list_number: Option<String>,
        pub joined_at: Time,
        pub kind: AccountKind,
        pub name: String,
        pub given_name: Option<String>,
        pub family_name: Option<String>,
        pub username: Option<String>,
        pub nickname: String,
    }
}

const MEMBERS: &str = "\
    SELECT m.user_id, m.role, m.extra_puzzle_seconds, m.list_number, m.joined_at, u.kind, \
      u.name, u.given_name, u.family_name, u.username, u.nickname \
    FROM members m \
    JOIN users u ON u.id = m.user_id \
    WHERE m.class_id = ?";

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
            "WHERE join_code = ? AND join_code_expires_at > ?",
            join_code,
            now
        ));
        self.db.one(query).await
    }

    pub async fn classes_of_school(
        &self,
        school_id: SchoolId,
        page: &Page<ClassId>,
    ) -> Result<Vec<Class>> {
        let query = Class::select(sql!("WHERE school_id = ?", school_id));
        let query = query.page("AND id > ?", "ORDER BY id", page);
        self.db.all(query).await
    }

    pub async fn classes_of_teacher(
        &self,
        school_id: SchoolId,
        teacher_id: UserId,
        page: &Page<ClassId>,
    ) -> Result<Vec<Class>> {
        let query = Class::select(sql!(
            "WHERE school_id = ? \
               AND id IN (SELECT class_id FROM members WHERE role = 'teacher' AND user_id = ?)",
            school_id,
            teacher_id
        ));
        let query = query.page("AND id > ?", "ORDER BY id", page);
        self.db.all(query).await
    }

    /// Each class that the user is in, in any role.
    pub async fn classes_of_member(&self, user_id: UserId) -> Result<Vec<Class>> {
        let query = Class::select(sql!(
            "JOIN members m ON m.class_id = t.id WHERE m.user_id = ?",
            user_id
        ));
        self.db.all(query).await
    }

    pub async fn classes_with_role(
        &self,
        user_id: UserId,
        role: MemberRole,
    ) -> Result<Vec<ClassId>> {
        let query = sql!(
            "SELECT class_id FROM members WHERE user_id = ? AND role = ?",
            user_id,
            role
        );
        self.db.column(query).await
    }

    /// Oldest account first.
    pub async fn members(&self, class_id: ClassId, role: MemberRole) -> Result<Vec<Member>> {
        let query = sql!(MEMBERS, class_id).then(sql!("AND m.role = ? ORDER BY m.user_id", role));
        self.db.all(query).await
    }

    pub async fn member(&self, class_id: ClassId, user_id: UserId) -> Result<Option<Member>> {
        let query = sql!(MEMBERS, class_id).then(sql!("AND m.user_id = ?", user_id));
        self.db.one(query).await
    }
}

impl Change {
    pub fn add_class(&mut self, class: &Class) {
        self.run(class.insert());
    }

    /// Saves its name and join code, provided that nothing else has revised it since it was read.
    pub fn revise_class(&mut self, class: &Class) {
        self.require(sql!(
            "UPDATE classes SET name = ?, join_code = ?, join_code_expires_at = ?, \
               revision = revision + 1 \
             WHERE id = ? AND revision = ?",
            &class.name,
            class.join_code.as_ref(),
            class.join_code_expires_at,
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

    pub fn add_member(&mut self, class_id: ClassId, user_id: UserId, role: MemberRole, now: Time) {
        self.run(sql!(
            "INSERT INTO members (class_id, user_id, role, extra_puzzle_seconds, joined_at) \
             VALUES (?, ?, ?, 0, ?)",
            class_id,
            user_id,
            role,
            now
        ));
    }

    pub fn update_member(&mut self, class_id: ClassId, member: &Member) {
        self.require(sql!(
            "UPDATE members SET role = ?, extra_puzzle_seconds = ?, joined_at = ? \
             WHERE class_id = ? AND user_id = ?",
            member.role,
            member.extra_puzzle_seconds,
            member.joined_at,
            class_id,
            member.user_id
        ));
    }

    pub fn number_member(&mut self, class_id: ClassId, user_id: UserId, list_number: &str) {
        self.require(sql!(
            "UPDATE members SET list_number = ? WHERE class_id = ? AND user_id = ?",
            list_number,
            class_id,
            user_id
        ));
    }

    pub fn remove_member(&mut self, class_id: ClassId, user_id: UserId) {
        self.forget_class_counts(class_id, sql!("(?)", user_id));
        self.run(sql!(
            "DELETE FROM members WHERE class_id = ? AND user_id = ?",
            class_id,
            user_id
        ));
    }

    /// `users` is a list or a query, in brackets.
    fn forget_class_counts(&mut self, class_id: ClassId, users: Sql) {
        let whose = sql!("WHERE scope_id = ? AND user_id IN", class_id).then(users);
        self.run(sql!("DELETE FROM tallies").then(whose.clone()));
        self.run(sql!("DELETE FROM totals").then(whose));
    }
}
