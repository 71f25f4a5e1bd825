//! A district's schools.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{AuditAction, DistrictId, SchoolId, Schools};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Decided, List, OrNotFound, Paging, Result, external_ids, name_in,
};
use crate::store::{self, About, ClassFilter, Page};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSchool {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    /// Its id in the district's own system, which no other of its schools may have.
    #[schema(min_length = 1, max_length = 200)]
    external_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SchoolUpdate {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// An empty string takes it away.
    #[schema(max_length = 200)]
    external_id: Option<String>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct School {
    id: SchoolId,
    name: String,
    external_id: Option<String>,
    created_at: DateTime<Utc>,
}

impl From<store::School> for School {
    fn from(school: store::School) -> Self {
        Self {
            id: school.id,
            name: school.name,
            external_id: school.external_id,
            created_at: school.created_at,
        }
    }
}

pub(super) fn about(school: &store::School) -> About {
    About::default().with(json!({ "id": school.id, "name": school.name }))
}

pub(super) fn district_of(caller: &Caller) -> Result<DistrictId> {
    caller
        .district()
        .ok_or_else(|| Code::Forbidden.because(t!(only_district_keys)))
}

impl Service {
    pub async fn adding_school(
        &self,
        caller: &Caller,
        form: &NewSchool,
    ) -> Result<Decided<School>> {
        let school = store::School::of_district(
            district_of(caller)?,
            name_in("name", &form.name)?,
            external_ids::optional(&form.external_id)?,
        );
        self.require_free_school_id(caller, &school).await?;
        let mut change = caller.change();
        change.add_school(&school);
        change.audit(AuditAction::SchoolCreated, about(&school));
        let reply = school.into();
        Ok(Decided { change, reply })
    }

    async fn require_free_school_id(&self, caller: &Caller, school: &store::School) -> Result<()> {
        let Some(id) = &school.external_id else {
            return Ok(());
        };
        let holders = self.schools_of(caller, Some(id)).await?;
        external_ids::require_free(school.id, holders.iter().map(|holder| holder.id))
    }

    async fn schools_of(
        &self,
        caller: &Caller,
        external_id: Option<&str>,
    ) -> Result<Vec<store::School>> {
        let mut schools = self.store.schools_of_district(district_of(caller)?).await?;
        schools
            .retain(|school| external_id.is_none() || school.external_id.as_deref() == external_id);
        Ok(schools)
    }

    pub async fn district_schools(
        &self,
        caller: &Caller,
        external_id: Option<&str>,
        paging: &Paging,
    ) -> Result<List<School>> {
        let schools = self.schools_of(caller, external_id).await?;
        Ok(paging.slice(schools, |school| school.id)?.map(School::from))
    }

    async fn own_school(&self, caller: &Caller, id: SchoolId) -> Result<store::School> {
        let district_id = Some(district_of(caller)?);
        let school = self.store.school(id).await?;
        school
            .filter(|school| school.district_id == district_id)
            .or_not_found()
    }

    pub async fn district_school(&self, caller: &Caller, id: SchoolId) -> Result<School> {
        self.own_school(caller, id).await.map(School::from)
    }

    pub async fn update_school(
        &self,
        caller: &Caller,
        id: SchoolId,
        form: SchoolUpdate,
    ) -> Result<School> {
        self.settle(async || {
            let mut school = self.own_school(caller, id).await?;
            if let Some(name) = &form.name {
                school.name = name_in("name", name)?;
            }
            school.external_id = external_ids::updated(&school.external_id, &form.external_id)?;
            self.require_free_school_id(caller, &school).await?;
            let mut change = caller.change();
            change.update_school(&school);
            change.audit(AuditAction::SchoolUpdated, about(&school));
            let reply = school.into();
            Ok(Decided { change, reply })
        })
        .await
    }

    pub async fn delete_school(&self, caller: &Caller, id: SchoolId) -> Result<()> {
        self.settle(async || {
            let school = self.own_school(caller, id).await?;
            let (store, one) = (&self.store, Schools::One(id));
            let is_in_use = id == SchoolId::DEFAULT
                || !store
                    .school_users(one, None, None, &Page::FIRST)
                    .await?
                    .is_empty()
                || !store
                    .classes_of_schools(one, &ClassFilter::default(), &Page::FIRST)
                    .await?
                    .is_empty();
            if is_in_use {
                return Err(Code::NotApplicable.because(t!(school_is_in_use)));
            }
            let mut change = caller.change();
            change.delete_empty_school(id);
            change.audit(AuditAction::SchoolDeleted, about(&school));
            Ok(Decided { change, reply: () })
        })
        .await
    }
}
