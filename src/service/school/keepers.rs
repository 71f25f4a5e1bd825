//! Who keeps a pupil's account. Being enrolled in a class gives that class no power over it.

use std::collections::{BTreeSet, HashSet};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{AccountKind, ClassId, MemberRole, Role, SchoolId, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, List, OrNotFound, Paging, Result};
use crate::store::{ClassTeacher, Keeper, KeptFilter, Member, PupilsClass, User};
use crate::text;

/// Enough to tell one of the school's classes from another.
#[derive(Serialize, ToSchema)]
pub struct NamedClass {
    pub(super) id: ClassId,
    name: String,
    /// Their names.
    teachers: Vec<String>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize, ToSchema)]
pub struct NamedPupil {
    id: UserId,
    pub name: String,
    username: Option<String>,
}

impl From<&User> for NamedPupil {
    fn from(user: &User) -> Self {
        Self {
            id: user.id,
            name: user.name.clone(),
            username: user.username.clone(),
        }
    }
}

impl From<Member> for NamedPupil {
    fn from(member: Member) -> Self {
        Self {
            id: member.user_id,
            name: member.name,
            username: member.username,
        }
    }
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct KeptPupil {
    id: UserId,
    name: String,
    username: Option<String>,
    school_id: Option<SchoolId>,
    /// Their id in the school's own system.
    external_id: Option<String>,
    /// When a district's import found that they had left.
    left_at: Option<DateTime<Utc>>,
    /// `pupil` or `lms`. More may be added.
    kind: String,
    /// The class that keeps the account. Absent if that was deleted, or if an API key made the
    /// account outside a class.
    kept_by: Option<NamedClass>,
    /// Every class that the pupil is in.
    classes: Vec<NamedClass>,
}

/// The classes that some pupils are in, and those that keep their accounts.
pub(super) struct Whereabouts {
    keeping: Vec<PupilsClass>,
    attended: Vec<PupilsClass>,
    teachers: Vec<ClassTeacher>,
}

impl NamedClass {
    pub(super) fn new(id: ClassId, name: &str, teachers: &[ClassTeacher]) -> Self {
        let its_own = teachers.iter().filter(|teacher| teacher.class_id == id);
        Self {
            id,
            name: name.into(),
            teachers: its_own.map(|teacher| teacher.name.clone()).collect(),
        }
    }
}

impl Whereabouts {
    pub fn kept_by(&self, user_id: UserId) -> Option<NamedClass> {
        self.named(&self.keeping, user_id).pop()
    }

    pub fn classes(&self, user_id: UserId) -> Vec<NamedClass> {
        self.named(&self.attended, user_id)
    }

    fn named(&self, classes: &[PupilsClass], user_id: UserId) -> Vec<NamedClass> {
        let theirs = classes.iter().filter(|class| class.user_id == user_id);
        theirs
            .map(|class| NamedClass::new(class.class_id, &class.name, &self.teachers))
            .collect()
    }
}

pub(super) fn keeper(caller: &Caller) -> Result<Keeper> {
    if caller.covers_school() {
        return Ok(Keeper::Admin(caller.schools()?));
    }
    Ok(Keeper::Staff(caller.school()?, caller.user_id))
}

/// Why a teacher can't act on the account of one of their pupils.
pub(super) fn not_yours(kind: AccountKind) -> Error {
    Code::Forbidden.because(match kind {
        AccountKind::Pupil | AccountKind::Lms => t!(account_kept_by_others),
        _ => t!(not_the_schools_account),
    })
}

impl Service {
    /// Those of these accounts that the caller keeps.
    pub(super) async fn kept_among(
        &self,
        caller: &Caller,
        ids: &[UserId],
    ) -> Result<HashSet<UserId>> {
        let kept = self.store.kept_among(keeper(caller)?, ids).await?;
        Ok(kept.iter().map(|user| user.id).collect())
    }

    /// The account, if the caller keeps it. One that they don't even teach is not found.
    pub(super) async fn kept_pupil(&self, caller: &Caller, id: UserId) -> Result<User> {
        let store = &self.store;
        if let Some(user) = store.kept_among(keeper(caller)?, &[id]).await?.pop() {
            return Ok(user);
        }
        let user = store.user(id).await?.or_not_found()?;
        for class_id in store.classes_with_role(id, MemberRole::Pupil).await? {
            match self.taught_class(caller, class_id).await {
                Ok(_) => return Err(not_yours(user.kind)),
                Err(error) if error.code == Code::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Err(Code::NotFound.into())
    }

    /// For an admin, any account of the school. For a teacher or a key, one that they keep.
    pub(super) async fn account_in_care(&self, caller: &Caller, id: UserId) -> Result<User> {
        let user = self.store.user(id).await?.or_not_found()?;
        let is_the_schools =
            user.school_id == caller.school_id && user.kind != AccountKind::Service;
        if is_the_schools && caller.role == Role::Admin {
            return Ok(user);
        }
        self.kept_pupil(caller, id).await
    }

    pub(super) async fn whereabouts(&self, user_ids: &[UserId]) -> Result<Whereabouts> {
        let keeping = self.store.keeping_classes(user_ids).await?;
        let attended = self.store.attended_classes(user_ids).await?;
        let classes = keeping.iter().chain(&attended);
        let class_ids: BTreeSet<ClassId> = classes.map(|class| class.class_id).collect();
        let teachers = self.store.teachers_of(&Vec::from_iter(class_ids)).await?;
        Ok(Whereabouts {
            keeping,
            attended,
            teachers,
        })
    }

    pub async fn kept_pupils(
        &self,
        caller: &Caller,
        kept_by_class: Option<ClassId>,
        is_enrolled: Option<bool>,
        external_id: Option<String>,
        paging: &Paging,
    ) -> Result<List<KeptPupil>> {
        let filter = KeptFilter {
            external_id,
            kept_by_class,
            is_enrolled,
        };
        let page = paging.page()?;
        let store = &self.store;
        let users = store.kept_pupils(keeper(caller)?, &filter, &page).await?;
        let ids: Vec<UserId> = users.iter().map(|user| user.id).collect();
        let whereabouts = self.whereabouts(&ids).await?;
        let shown = |user: User| KeptPupil {
            id: user.id,
            name: user.name,
            username: user.username,
            school_id: user.school_id,
            external_id: user.external_id,
            left_at: user.left_at,
            kind: text::word(user.kind),
            kept_by: whereabouts.kept_by(user.id),
            classes: whereabouts.classes(user.id),
        };
        Ok(paging.list(users, |user| user.id).map(shown))
    }
}
