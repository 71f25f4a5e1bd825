//! Who is in each class.

use crate::locales::Locale;
use crate::model::{AccountKind, AuditAction, ClassId, EventKind, MemberRole, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Result, TableRow, record, sql};
use crate::store::trail::about::About;

record! {
    /// A member of one class, with their account.
    #[derive(Clone)]
    pub struct Member {
        pub user_id: UserId,
        pub role: MemberRole,
        pub extra_puzzle_seconds: u32,
        pub list_number: Option<String>,
        pub joined_at: Time,
        pub left_at: Option<Time>,
        pub returned_at: Option<Time>,
        pub kind: AccountKind,
        pub name: String,
        pub given_name: Option<String>,
        pub family_name: Option<String>,
        pub username: Option<String>,
        pub nickname: String,
        pub locale: Option<Locale>,
        pub external_id: Option<String>,
        pub has_password: bool,
        pub account_created_at: Time,
    }
}

record! {
    pub struct Membership in "members" {
        pub class_id: ClassId,
        pub user_id: UserId,
        pub role: MemberRole,
        pub extra_puzzle_seconds: u32,
        pub list_number: Option<String>,
        pub joined_at: Time,
        pub left_at: Option<Time>,
        pub returned_at: Option<Time>,
        /// Whether an import lists them, and so may take them out.
        pub is_imported: bool,
    }
}

impl Member {
    /// A pupil has joined when they are first let in, and returns each time after that.
    pub fn in_role(&self, role: MemberRole, now: Time) -> Self {
        let mut member = Self {
            role,
            ..self.clone()
        };
        match (self.left_at, self.role) {
            _ if role == MemberRole::Removed => {}
            (Some(_), MemberRole::Pending | MemberRole::Removed) => member.returned_at = Some(now),
            (None, MemberRole::Pending) => member.joined_at = now,
            _ => {}
        }
        member
    }
}

impl Membership {
    /// Only the latest absence is known.
    pub fn was_away_at(&self, time: Time) -> bool {
        let had_left = self.left_at.is_some_and(|left| left <= time);
        had_left && self.returned_at.is_none_or(|returned| time < returned)
    }
}

const MEMBERS: &str = "\
    SELECT m.class_id, m.user_id, m.role, m.extra_puzzle_seconds, m.list_number, m.joined_at, \
      m.left_at, m.returned_at, u.kind, u.name, u.given_name, u.family_name, u.username, \
      u.nickname, u.locale, u.external_id, u.password_hash IS NOT NULL has_password, \
      u.created_at account_created_at \
    FROM members m \
    JOIN users u ON u.id = m.user_id \
    WHERE";

static ONE_MEMBER: Lookup = Lookup {
    query: MEMBERS,
    key: &["m.class_id", "m.user_id"],
};

impl Store {
    /// Oldest account first.
    pub async fn members(&self, class_id: ClassId, role: MemberRole) -> Result<Vec<Member>> {
        let which = sql!(
            "m.class_id = ? AND m.role = ? ORDER BY m.user_id",
            class_id,
            role
        );
        self.db.all(sql!(MEMBERS).then(which)).await
    }

    /// In any role, even that of one who was removed.
    pub async fn member(&self, class_id: ClassId, user_id: UserId) -> Result<Option<Member>> {
        let key = vec![class_id.into(), user_id.into()];
        Ok(self.loader.load(&ONE_MEMBER, key).await?.pop())
    }

    pub async fn memberships_of_user(&self, user_id: UserId) -> Result<Vec<Membership>> {
        let query = Membership::select(sql!("WHERE user_id = ? ORDER BY class_id", user_id));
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

    /// The classes that may see a game which this pupil starts now.
    pub async fn classes_watching(&self, user_id: UserId) -> Result<Vec<ClassId>> {
        let query = sql!(
            "SELECT m.class_id FROM members m \
             JOIN classes c ON c.id = m.class_id \
             WHERE m.user_id = ? AND m.role = 'pupil' AND c.archived_at IS NULL",
            user_id
        );
        self.db.column(query).await
    }
}

impl Change {
    /// For one who is not in the class. If they were removed, they come back with all that it had
    /// of theirs.
    pub fn add_member(&mut self, class_id: ClassId, user_id: UserId, role: MemberRole, now: Time) {
        let this_member = sql!("WHERE class_id = ? AND user_id = ?", class_id, user_id);
        let put_back = sql!("UPDATE members SET role = ?, returned_at = ?", role, now);
        let put_back = put_back.then(this_member.clone());
        self.run(put_back.then(sql!("AND role = 'removed'")));
        let insert = sql!(
            "INSERT INTO members (class_id, user_id, role, extra_puzzle_seconds, joined_at) \
             SELECT ?, ?, ?, 0, ? FROM (SELECT 1) one \
             WHERE NOT EXISTS (SELECT 1 FROM members",
            class_id,
            user_id,
            role,
            now
        );
        self.run(insert.then(this_member).then(sql!(")")));
        self.note_move(class_id, user_id, None, Some(role));
    }

    /// It is a conflict if their role has changed since `member` was read.
    pub fn change_role(&mut self, class_id: ClassId, member: &Member, to: MemberRole, now: Time) {
        let changed = member.in_role(to, now);
        self.require(sql!(
            "UPDATE members SET role = ?, joined_at = ?, returned_at = ? \
             WHERE class_id = ? AND user_id = ? AND role = ?",
            to,
            changed.joined_at,
            changed.returned_at,
            class_id,
            member.user_id,
            member.role
        ));
        self.note_move(class_id, member.user_id, Some(member.role), Some(to));
    }

    /// Tells of someone becoming, or ceasing to be, a pupil or a teacher of the class.
    fn note_move(
        &mut self,
        class_id: ClassId,
        user_id: UserId,
        from: Option<MemberRole>,
        to: Option<MemberRole>,
    ) {
        if from == to {
            return;
        }
        let mut note = |kind, action| {
            self.announce(kind, About::class(class_id).of(user_id));
            self.audit(action, About::class(class_id).of(user_id));
        };
        match from {
            Some(MemberRole::Pupil) => note(EventKind::PupilRemoved, AuditAction::PupilRemoved),
            Some(MemberRole::Teacher) => {
                note(EventKind::TeacherRemoved, AuditAction::TeacherRemoved)
            }
            _ => {}
        }
        match to {
            Some(MemberRole::Pupil) => note(EventKind::PupilAdded, AuditAction::PupilAdded),
            Some(MemberRole::Teacher) => note(EventKind::TeacherAdded, AuditAction::TeacherAdded),
            _ => {}
        }
    }

    pub fn set_extra_puzzle_seconds(&mut self, class_id: ClassId, user_id: UserId, seconds: u32) {
        self.require(sql!(
            "UPDATE members SET extra_puzzle_seconds = ? WHERE class_id = ? AND user_id = ?",
            seconds,
            class_id,
            user_id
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

    /// Their work is hidden, not deleted. Their list number is freed for another pupil.
    pub fn remove_pupil(&mut self, class_id: ClassId, user_id: UserId, now: Time) {
        self.require(sql!(
            "UPDATE members SET role = 'removed', list_number = NULL, left_at = ?, \
               returned_at = NULL, is_imported = 0 \
             WHERE class_id = ? AND user_id = ? AND role = 'pupil'",
            now,
            class_id,
            user_id
        ));
        self.note_move(class_id, user_id, Some(MemberRole::Pupil), None);
    }

    /// The class loses its view of their games for good.
    pub fn delete_member(&mut self, class_id: ClassId, user_id: UserId, role: MemberRole) {
        self.uncount_pupil(class_id, user_id);
        self.require(sql!(
            "DELETE FROM members WHERE class_id = ? AND user_id = ? AND role = ?",
            class_id,
            user_id,
            role
        ));
        self.note_move(class_id, user_id, Some(role), None);
    }

    /// Clears the class's counts for one pupil, so that they can be made again.
    pub fn uncount_pupil(&mut self, class_id: ClassId, user_id: UserId) {
        self.forget_class_counts(class_id, user_id);
        self.run(sql!(
            "DELETE FROM mistakes WHERE class_id = ? AND user_id = ?",
            class_id,
            user_id
        ));
    }

    pub(super) fn forget_class_counts(&mut self, class_id: ClassId, user_id: UserId) {
        let whose = sql!("WHERE scope_id = ? AND user_id = ?", class_id, user_id);
        self.run(sql!("DELETE FROM tallies").then(whose.clone()));
        self.run(sql!("DELETE FROM totals").then(whose));
    }
}
