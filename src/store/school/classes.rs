//! Classes.

use serde_json::json;

use crate::locales::Locale;
use crate::model::{AuditAction, ClassId, EventKind, SchoolId, Schools, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Page, Result, Sql, TableRow, record, sql};
use crate::store::trail::about::About;

record! {
    pub struct Class in "classes" {
        pub id: ClassId,
        pub school_id: SchoolId,
        pub name: String,
        pub year: Option<u32>,
        pub locale: Option<Locale>,
        pub external_id: Option<String>,
        /// A hash of the name that an import last gave it.
        pub imported_as: Option<String>,
        /// Whether an import archived it for being no longer listed.
        pub is_unlisted: bool,
        pub class_code: String,
        pub join_code: Option<String>,
        pub join_code_expires_at: Option<Time>,
        /// Rises with each change that depends on who is already a member.
        pub revision: i64,
        pub archived_at: Option<Time>,
        pub created_at: Time,
    }
}

/// Narrows a list of classes.
#[derive(Default)]
pub struct ClassFilter<'a> {
    pub is_archived: Option<bool>,
    pub external_id: Option<&'a str>,
}

impl ClassFilter<'_> {
    fn applied_to(&self, query: Sql, page: &Page<ClassId>) -> Sql {
        query
            .then(sql!("AND deleted_at IS NULL"))
            .narrowed("AND (archived_at IS NOT NULL) = ?", self.is_archived)
            .narrowed("AND external_id = ?", self.external_id)
            .page("AND id > ?", "ORDER BY id", page)
    }
}

record! {
    struct Year {
        year: u32,
        joined_at: Time,
    }
}

static YEARS: Lookup = Lookup {
    query: "\
        SELECT m.user_id, c.year, m.joined_at FROM members m JOIN classes c ON c.id = m.class_id \
        WHERE m.role = 'pupil' AND c.archived_at IS NULL AND c.year IS NOT NULL AND",
    key: &["m.user_id"],
};

impl Store {
    pub async fn class(&self, id: ClassId) -> Result<Option<Class>> {
        let query = Class::select(sql!("WHERE id = ? AND deleted_at IS NULL", id));
        self.db.one(query).await
    }

    pub async fn class_with_code(&self, class_code: &str) -> Result<Option<Class>> {
        let query = Class::select(sql!(
            "WHERE class_code = ? AND deleted_at IS NULL",
            class_code
        ));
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

    pub async fn classes_of_schools(
        &self,
        schools: Schools,
        filter: &ClassFilter<'_>,
        page: &Page<ClassId>,
    ) -> Result<Vec<Class>> {
        let query = Class::select(sql!("WHERE school_id")).then(Sql::among(schools));
        self.db.all(filter.applied_to(query, page)).await
    }

    pub async fn classes_of_teacher(
        &self,
        school_id: SchoolId,
        teacher_id: UserId,
        filter: &ClassFilter<'_>,
        page: &Page<ClassId>,
    ) -> Result<Vec<Class>> {
        let query = Class::select(sql!(
            "WHERE school_id = ? \
               AND id IN (SELECT class_id FROM members WHERE role = 'teacher' AND user_id = ?)",
            school_id,
            teacher_id
        ));
        self.db.all(filter.applied_to(query, page)).await
    }

    /// That of the class that they joined last, among those that give one.
    pub async fn school_year_of(&self, user_id: UserId) -> Result<Option<u32>> {
        let years: Vec<Year> = self.loader.load(&YEARS, vec![user_id.into()]).await?;
        let latest = years.into_iter().max_by_key(|one| one.joined_at);
        Ok(latest.map(|one| one.year))
    }

    pub async fn classes(&self, ids: &[ClassId]) -> Result<Vec<Class>> {
        let query = Class::select(sql!("WHERE deleted_at IS NULL AND id IN"));
        self.db.all_among(query, ids).await
    }
}

impl Change {
    pub fn add_class(&mut self, class: &Class) {
        self.run(class.insert());
        self.announce(EventKind::ClassCreated, About::class(class.id));
    }

    /// Saves it, provided that nothing else has revised it since it was read.
    pub fn revise_class(&mut self, class: &Class) {
        self.require(sql!(
            "UPDATE classes SET name = ?, year = ?, join_code = ?, join_code_expires_at = ?, \
               archived_at = ?, external_id = ?, imported_as = ?, is_unlisted = ?, \
               locale = ?, revision = revision + 1 \
             WHERE id = ? AND revision = ?",
            &class.name,
            class.year,
            class.join_code.as_ref(),
            class.join_code_expires_at,
            class.archived_at,
            class.external_id.as_ref(),
            class.imported_as.as_ref(),
            class.is_unlisted,
            class.locale,
            class.id,
            class.revision
        ));
    }

    /// Revises it, and tells of whatever differs from `old`.
    pub fn update_class(&mut self, old: &Class, new: &Class) {
        self.revise_class(new);
        let is_archived = new.archived_at.is_some();
        if is_archived != old.archived_at.is_some() {
            let action = if is_archived {
                AuditAction::ClassArchived
            } else {
                AuditAction::ClassRestored
            };
            self.audit(action, About::class(new.id));
        }
        let is_as_it_was = old.name == new.name
            && old.year == new.year
            && old.locale == new.locale
            && old.external_id == new.external_id
            && old.archived_at == new.archived_at;
        if !is_as_it_was {
            let about = About::class(new.id).with(json!({ "archived": is_archived }));
            self.announce(EventKind::ClassUpdated, about);
        }
    }
}
