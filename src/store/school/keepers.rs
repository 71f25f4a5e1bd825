//! Who keeps each pupil's account: one class, or else some of the staff, and always the admins.

use crate::model::{AuditAction, ClassId, SchoolId, Schools, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, Sql, TableRow, record, sql};
use crate::store::identity::accounts::User;
use crate::store::identity::identities::known_as;
use crate::store::trail::about::About;

/// Someone who may keep accounts.
#[derive(Clone, Copy)]
pub enum Keeper {
    /// An admin, or a key that covers these schools.
    Admin(Schools),
    /// A teacher, or the account of an API key.
    Staff(SchoolId, UserId),
}

/// Narrows a list of kept accounts.
#[derive(Default)]
pub struct KeptFilter {
    pub external_id: Option<String>,
    pub kept_by_class: Option<ClassId>,
    /// Whether the pupil is in any class.
    pub is_enrolled: Option<bool>,
}

record! {
    /// A class that a pupil is in, or that keeps their account.
    #[derive(Clone)]
    pub struct PupilsClass {
        pub user_id: UserId,
        pub class_id: ClassId,
        pub name: String,
    }
}

record! {
    pub struct ClassTeacher {
        pub class_id: ClassId,
        pub name: String,
    }
}

impl Keeper {
    fn schools(self) -> Schools {
        match self {
            Self::Admin(schools) => schools,
            Self::Staff(school_id, _) => Schools::One(school_id),
        }
    }

    /// Selects the accounts that they keep.
    fn accounts(self) -> Sql {
        let schools_pupils = User::select(sql!(
            "WHERE t.role = 'player' AND t.kind IN ('pupil', 'lms') AND t.school_id"
        ))
        .then(Sql::among(self.schools()));
        let Self::Staff(_, staff_id) = self else {
            return schools_pupils;
        };
        schools_pupils.then(sql!(
            "AND ( \
               EXISTS ( \
                 SELECT 1 FROM kept_by_class k \
                 JOIN members m ON m.class_id = k.class_id \
                 WHERE k.user_id = t.id AND m.user_id = ? AND m.role = 'teacher' \
               ) \
               OR EXISTS (SELECT 1 FROM kept_by_staff s WHERE s.user_id = t.id AND s.staff_id = ?) \
             )",
            staff_id,
            staff_id
        ))
    }
}

impl Store {
    /// Oldest account first.
    pub async fn kept_pupils(
        &self,
        keeper: Keeper,
        filter: &KeptFilter,
        page: &Page<UserId>,
    ) -> Result<Vec<User>> {
        let known = known_as(keeper.schools(), filter.external_id.as_deref());
        let mut query = keeper.accounts().then(known);
        if let Some(class_id) = filter.kept_by_class {
            query = query.then(sql!(
                "AND t.id IN (SELECT user_id FROM kept_by_class WHERE class_id = ?)",
                class_id
            ));
        }
        if let Some(is_enrolled) = filter.is_enrolled {
            query = query.then(sql!(
                "AND EXISTS ( \
                   SELECT 1 FROM members e WHERE e.user_id = t.id AND e.role <> 'removed' \
                 ) = ?",
                is_enrolled
            ));
        }
        let query = query.page("AND t.id > ?", "ORDER BY t.id", page);
        self.db.all(query).await
    }

    pub async fn kept_among(&self, keeper: Keeper, ids: &[UserId]) -> Result<Vec<User>> {
        let query = keeper.accounts().then(sql!("AND t.id IN"));
        self.db.all_among(query, ids).await
    }

    pub async fn keeping_classes(&self, user_ids: &[UserId]) -> Result<Vec<PupilsClass>> {
        let query = sql!(
            "SELECT k.user_id, k.class_id, c.name FROM kept_by_class k \
             JOIN classes c ON c.id = k.class_id \
             WHERE k.user_id IN"
        );
        self.db.all_among(query, user_ids).await
    }

    pub async fn keeping_staff(&self, user_id: UserId) -> Result<Vec<User>> {
        let query = User::select(sql!(
            "JOIN kept_by_staff k ON k.staff_id = t.id WHERE k.user_id = ?",
            user_id
        ));
        self.db.all(query).await
    }

    pub async fn attended_classes(&self, user_ids: &[UserId]) -> Result<Vec<PupilsClass>> {
        let query = sql!(
            "SELECT m.user_id, m.class_id, c.name FROM members m \
             JOIN classes c ON c.id = m.class_id \
             WHERE m.role = 'pupil' AND m.user_id IN"
        );
        self.db.all_among(query, user_ids).await
    }

    pub async fn teachers_of(&self, class_ids: &[ClassId]) -> Result<Vec<ClassTeacher>> {
        let query = sql!(
            "SELECT m.class_id, u.name FROM members m \
             JOIN users u ON u.id = m.user_id \
             WHERE m.role = 'teacher' AND m.class_id IN"
        );
        self.db.all_among(query, class_ids).await
    }
}

impl Change {
    /// For an account that no class keeps.
    pub fn keep_in_class(&mut self, user_id: UserId, class_id: ClassId) {
        self.run(sql!(
            "INSERT INTO kept_by_class (user_id, class_id) VALUES (?, ?)",
            user_id,
            class_id
        ));
    }

    /// For an account that no class keeps.
    pub fn keep_with_staff(&mut self, user_id: UserId, staff_id: UserId) {
        self.run(sql!(
            "INSERT INTO kept_by_staff (user_id, staff_id) VALUES (?, ?)",
            user_id,
            staff_id
        ));
    }

    /// It is a conflict unless `from` is still the class that keeps the account, or none does.
    pub fn hand_on(&mut self, user_id: UserId, from: Option<ClassId>, to: ClassId) {
        if from != Some(to) {
            self.audit(AuditAction::PupilHandedOn, About::class(to).of(user_id));
        }
        let Some(from) = from else {
            self.run(sql!("DELETE FROM kept_by_staff WHERE user_id = ?", user_id));
            return self.keep_in_class(user_id, to);
        };
        self.require(sql!(
            "UPDATE kept_by_class SET class_id = ? WHERE user_id = ? AND class_id = ?",
            to,
            user_id,
            from
        ));
    }

    /// For a class that is about to be deleted.
    pub fn leave_accounts_with_teachers(&mut self, class_id: ClassId) {
        self.run(sql!(
            "INSERT INTO kept_by_staff (user_id, staff_id) \
             SELECT k.user_id, m.user_id FROM kept_by_class k \
             JOIN members m ON m.class_id = k.class_id \
             WHERE k.class_id = ? AND m.role = 'teacher'",
            class_id
        ));
    }
}
