//! Classes and their members.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::store::{AccountKind, Change, Page, Result, Store};
use crate::store::engine::value::{Table, Time, record, sql, stored_as_word};

record! {
    #[derive(Clone)]
    pub struct Class in "classes" {
        pub id: Uuid,
        pub school_id: Uuid,
        pub name: String,
        pub class_code: String,
        pub join_code: Option<String>,
        pub join_code_expires_at: Option<Time>,
        /// Rises with each change that depends on who is already a member.
        pub revision: i64,
        pub created_at: Time,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemberRole {
    Teacher,
    Pupil,
    /// Has asked to join.
    Pending,
}

stored_as_word!(MemberRole);

record! {
    #[derive(Clone)]
    pub struct Member {
        pub user_id: Uuid,
        pub role: MemberRole,
        pub extra_puzzle_seconds: u32,
        pub joined_at: Time,
        pub kind: AccountKind,
        pub school_id: Option<Uuid>,
        pub name: String,
        pub given_name: Option<String>,
        pub family_name: Option<String>,
        pub username: Option<String>,
        pub nickname: String,
    }
}

const MEMBERS: &str = "SELECT u.id, m.role, m.extra_puzzle_seconds, m.joined_at, u.kind, u.school_id, u.name, u.given_name, \
    u.family_name, u.username, u.nickname FROM members m JOIN users u ON u.id = m.user_id WHERE m.class_id = ?";

impl Store {
    pub async fn class(&self, id: Uuid) -> Result<Option<Class>> {
        self.db.one(sql!(Class::select("WHERE id = ?"), id)).await
    }

    pub async fn class_with_code(&self, class_code: &str) -> Result<Option<Class>> {
        self.db.one(sql!(Class::select("WHERE class_code = ?"), class_code)).await
    }

    pub async fn class_to_join(&self, join_code: &str, now: Time) -> Result<Option<Class>> {
        self.db.one(sql!(Class::select("WHERE join_code = ? AND join_code_expires_at > ?"), join_code, now)).await
    }

    /// A school's classes, or only those that one teacher teaches.
    pub async fn classes(&self, school_id: Uuid, teacher_id: Option<Uuid>, page: &Page<Uuid>) -> Result<Vec<Class>> {
        let query = sql!(Class::select("WHERE school_id = ?"), school_id)
            .and("AND id IN (SELECT class_id FROM members WHERE role = 'teacher' AND user_id = ?)", teacher_id);
        self.db.all(query.and("AND id > ?", page.cursor).and("ORDER BY id LIMIT ?", Some(page.limit))).await
    }

    /// The id and name of each class that the user is in.
    pub async fn class_names(&self, user_id: Uuid) -> Result<Vec<(Uuid, String)>> {
        self.db
            .all(sql!(
                "SELECT c.id, c.name FROM members m JOIN classes c ON c.id = m.class_id WHERE m.user_id = ?",
                user_id
            ))
            .await
    }

    pub async fn classes_with_role(&self, user_id: Uuid, role: MemberRole) -> Result<Vec<Uuid>> {
        let rows: Vec<(Uuid,)> =
            self.db.all(sql!("SELECT class_id FROM members WHERE user_id = ? AND role = ?", user_id, role)).await?;
        Ok(rows.into_iter().map(|(id,)| id).collect())
    }

    /// Oldest account first.
    pub async fn members(&self, class_id: Uuid, role: MemberRole) -> Result<Vec<Member>> {
        self.db.all(sql!(format!("{MEMBERS} AND m.role = ? ORDER BY m.user_id"), class_id, role)).await
    }

    pub async fn member(&self, class_id: Uuid, user_id: Uuid) -> Result<Option<Member>> {
        self.db.one(sql!(format!("{MEMBERS} AND m.user_id = ?"), class_id, user_id)).await
    }
}

impl Change {
    pub fn add_class(&mut self, class: &Class) {
        self.run(class.insert());
    }

    /// Saves its name and join code, provided that nothing else has revised it since it was read.
    pub fn revise_class(&mut self, class: &Class) {
        let text = "UPDATE classes SET name = ?, join_code = ?, join_code_expires_at = ?, revision = revision + 1 WHERE id = ? AND revision = ?";
        self.require(sql!(
            text,
            &class.name,
            class.join_code.as_ref(),
            class.join_code_expires_at,
            class.id,
            class.revision
        ));
    }

    /// Pupils keep their accounts and their own history.
    pub fn delete_class(&mut self, id: Uuid) {
        self.forget_class_counts(id, None);
        let attempts =
            "SELECT t.session_id FROM attempts t JOIN assignments a ON a.id = t.assignment_id WHERE a.class_id = ?";
        self.run(sql!(format!("UPDATE sessions SET assignment_id = NULL WHERE id IN ({attempts})"), id));
        self.run(sql!("DELETE FROM classes WHERE id = ?", id));
    }

    pub fn add_member(&mut self, class_id: Uuid, user_id: Uuid, role: MemberRole, now: Time) {
        let text =
            "INSERT INTO members (class_id, user_id, role, extra_puzzle_seconds, joined_at) VALUES (?, ?, ?, 0, ?)";
        self.run(sql!(text, class_id, user_id, role, now));
    }

    pub fn update_member(&mut self, class_id: Uuid, member: &Member) {
        let text =
            "UPDATE members SET role = ?, extra_puzzle_seconds = ?, joined_at = ? WHERE class_id = ? AND user_id = ?";
        self.require(sql!(text, member.role, member.extra_puzzle_seconds, member.joined_at, class_id, member.user_id));
    }

    pub fn remove_member(&mut self, class_id: Uuid, user_id: Uuid) {
        self.forget_class_counts(class_id, Some(user_id));
        self.run(sql!("DELETE FROM members WHERE class_id = ? AND user_id = ?", class_id, user_id));
    }

    fn forget_class_counts(&mut self, class_id: Uuid, user_id: Option<Uuid>) {
        for table in ["tallies", "totals"] {
            let text = format!(
                "DELETE FROM {table} WHERE scope_id = ? AND user_id IN (SELECT user_id FROM members WHERE class_id = ?)"
            );
            self.run(sql!(text, class_id, class_id).and("AND user_id = ?", user_id));
        }
    }
}
