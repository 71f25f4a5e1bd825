//! Reads a whole school for an import to compare with, and adds to it many rows at a time.

use crate::model::{ClassId, EventKind, MemberRole, SchoolId, Schools, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, TableRow, record, sql};
use crate::store::identity::accounts::User;
use crate::store::identity::api_keys::ApiKey;
use crate::store::identity::identities::{Identity, IdentityKind};
use crate::store::school::classes::{Class, ClassFilter};
use crate::store::school::members::Membership;
use crate::store::trail::about::About;

/// Reading more at once would hold up the writer, which shares the thread.
const USERS_AT_ONCE: i64 = 1000;
const CLASSES_AT_ONCE: usize = 64;

record! {
    pub struct Keeping in "kept_by_class" {
        pub user_id: UserId,
        pub class_id: ClassId,
    }
}

#[derive(Default)]
pub struct WholeSchool {
    pub users: Vec<User>,
    pub identities: Vec<Identity>,
    pub classes: Vec<Class>,
    pub members: Vec<Membership>,
    pub keeping: Vec<Keeping>,
    pub keys: Vec<ApiKey>,
}

impl Store {
    /// Classes are read before their members, so a class's revision guards what is read of them.
    pub async fn whole_school(&self, id: SchoolId) -> Result<WholeSchool> {
        let one = Schools::One(id);
        let any = ClassFilter::default();
        let mut school = WholeSchool {
            classes: self.classes_of_schools(one, &any, &Page::ALL).await?,
            keys: self.api_keys(id).await?,
            ..WholeSchool::default()
        };
        let class_ids: Vec<ClassId> = school.classes.iter().map(|class| class.id).collect();
        for some in class_ids.chunks(CLASSES_AT_ONCE) {
            let members = Membership::select(sql!("WHERE class_id IN"));
            school
                .members
                .extend(self.db.all_among(members, some).await?);
            let keeping = Keeping::select(sql!("WHERE class_id IN"));
            school
                .keeping
                .extend(self.db.all_among(keeping, some).await?);
        }
        loop {
            let page = Page {
                limit: USERS_AT_ONCE,
                cursor: school.users.last().map(|user| user.id),
            };
            let users = self.school_users(one, None, None, &page).await?;
            if users.is_empty() {
                return Ok(school);
            }
            let ids: Vec<UserId> = users.iter().map(|user| user.id).collect();
            school.identities.extend(self.identities(&ids).await?);
            school.users.extend(users);
        }
    }
}

impl Change {
    /// No step of the same change may need the account.
    pub fn add_imported_user(&mut self, user: User, school_id: SchoolId, external_id: &str) {
        self.put(Identity {
            realm_id: school_id.into(),
            kind: IdentityKind::external(user.role),
            external_id: external_id.into(),
            user_id: user.id,
        });
        self.put(user);
    }

    pub fn set_imported_as(&mut self, user_id: UserId, external_id: &str, hash: &str) {
        self.require(sql!(
            "UPDATE users SET external_id = ?, imported_as = ? WHERE id = ?",
            external_id,
            hash,
            user_id
        ));
    }

    /// For one who has never been in the class.
    pub fn add_imported_member(
        &mut self,
        class_id: ClassId,
        user_id: UserId,
        role: MemberRole,
        now: Time,
    ) {
        self.put(Membership {
            class_id,
            user_id,
            role,
            extra_puzzle_seconds: 0,
            list_number: None,
            joined_at: now,
            left_at: None,
            returned_at: None,
            is_imported: true,
        });
        let kind = match role {
            MemberRole::Teacher => EventKind::TeacherAdded,
            _ => EventKind::PupilAdded,
        };
        self.announce(kind, About::class(class_id).of(user_id));
    }

    /// From a class that was given it by mistake.
    pub fn take_class_id(&mut self, class: &Class) {
        let without = Class {
            external_id: None,
            ..class.clone()
        };
        self.update_class(class, &without);
    }

    pub fn mark_member_as_imported(&mut self, class_id: ClassId, user_id: UserId) {
        self.require(sql!(
            "UPDATE members SET is_imported = 1 WHERE class_id = ? AND user_id = ?",
            class_id,
            user_id
        ));
    }

    /// For an account that nobody keeps.
    pub fn keep_imported_pupil(&mut self, user_id: UserId, class_id: ClassId) {
        self.put(Keeping { user_id, class_id });
    }
}
