//! Schools, and the districts that they may belong to.

use super::accounts::User;
use super::identities::known_as;
use crate::model::{AccountKind, DistrictId, Id, Role, SchoolId, Schools, Time, UserId, now};
use crate::secret::sha256;
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, Sql, StoreError, TableRow, record, sql};
use crate::text;

record! {
    pub struct District in "districts" {
        pub id: DistrictId,
        pub name: String,
        pub name_key: [u8; 32],
        pub created_at: Time,
    }
}

impl District {
    pub fn new(name: String) -> Self {
        Self {
            id: DistrictId::new(),
            name_key: sha256(text::key(&name).as_bytes()),
            name,
            created_at: now(),
        }
    }
}

record! {
    pub struct School in "schools" {
        pub id: SchoolId,
        pub name: String,
        pub name_key: [u8; 32],
        pub district_id: Option<DistrictId>,
        pub external_id: Option<String>,
        pub created_at: Time,
    }
}

impl School {
    pub fn new(id: SchoolId, name: String) -> Self {
        Self {
            id,
            name_key: sha256(text::key(&name).as_bytes()),
            name,
            district_id: None,
            external_id: None,
            created_at: now(),
        }
    }

    /// Its name may be another school's too, as it is told apart by its ids.
    pub fn of_district(district_id: DistrictId, name: String, external_id: Option<String>) -> Self {
        let id = SchoolId::new();
        Self {
            name_key: sha256(id.uuid().as_bytes()),
            district_id: Some(district_id),
            external_id,
            ..Self::new(id, name)
        }
    }
}

impl Store {
    pub async fn ensure_default_school(&self) -> Result<()> {
        let query = School::select(sql!("WHERE id = ?", SchoolId::DEFAULT));
        if self.db.one::<School>(query).await?.is_some() {
            return Ok(());
        }
        let school = School::new(SchoolId::DEFAULT, "Default".into());
        let change = Change::of(|change| change.add_school(&school));
        match self.commit(change).await {
            Err(StoreError::Conflict) => Ok(()),
            result => result,
        }
    }

    pub async fn schools(&self) -> Result<Vec<School>> {
        self.db.all(School::select(sql!("ORDER BY id"))).await
    }

    pub async fn school(&self, id: SchoolId) -> Result<Option<School>> {
        self.db.one(School::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn schools_of_district(&self, id: DistrictId) -> Result<Vec<School>> {
        let query = School::select(sql!("WHERE district_id = ? ORDER BY id", id));
        self.db.all(query).await
    }

    pub async fn districts(&self) -> Result<Vec<District>> {
        self.db.all(District::select(sql!("ORDER BY id"))).await
    }

    pub async fn school_users(
        &self,
        schools: Schools,
        role: Option<Role>,
        external_id: Option<&str>,
        page: &Page<UserId>,
    ) -> Result<Vec<User>> {
        let query = User::select(sql!("WHERE kind <> ? AND school_id", AccountKind::Service))
            .then(Sql::among(schools))
            .narrowed("AND role = ?", role)
            .then(known_as(schools, external_id))
            .page("AND id > ?", "ORDER BY id", page);
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_district(&mut self, district: &District) {
        self.run(district.insert());
    }

    pub fn add_school(&mut self, school: &School) {
        self.run(school.insert());
    }

    pub fn update_school(&mut self, school: &School) {
        self.require(sql!(
            "UPDATE schools SET name = ?, district_id = ?, external_id = ? WHERE id = ?",
            &school.name,
            school.district_id,
            school.external_id.as_ref(),
            school.id
        ));
    }

    /// Its API keys go with it. It is a conflict if it has a class or anyone's account.
    pub fn delete_empty_school(&mut self, id: SchoolId) {
        self.require(sql!(
            "UPDATE schools SET name = name WHERE id = ? \
               AND NOT EXISTS (SELECT 1 FROM classes WHERE school_id = ?) \
               AND NOT EXISTS (SELECT 1 FROM users WHERE school_id = ? AND kind <> 'service')",
            id,
            id,
            id
        ));
        self.run(sql!("DELETE FROM schools WHERE id = ?", id));
    }
}
