//! Districts and their keys, which only an operator makes.

use crate::locales::t;
use crate::model::{Actor, ApiKeyId, AuditAction, DistrictId, SchoolId};
use crate::service::Service;
use crate::service::core::{Code, Decided, OrNotFound, Result, Scope, name_in};
use crate::service::identity::api_keys::{ApiKey, add_key_account, issuing, new_key};
use crate::store::{self, Change, District};
use crate::text;

use super::schools::about;

/// A district's keys all act as one account, so a new one has the webhooks of the old.
fn adding_key(
    mut change: Change,
    district: &District,
    others: &[store::ApiKey],
) -> Decided<ApiKey> {
    let owner = match others.first() {
        Some(other) => other.user_id,
        None => add_key_account(&mut change, None, &district.name),
    };
    let key = store::ApiKey {
        district_id: Some(district.id),
        is_for_whole_school: true,
        ..new_key(owner, SchoolId::NONE, district.name.clone(), &Scope::ALL)
    };
    issuing(change, key)
}

impl Service {
    pub async fn districts(&self) -> Result<Vec<District>> {
        Ok(self.store.districts().await?)
    }

    /// Takes a name or an id.
    async fn find_district(&self, name: &str) -> Result<Option<District>> {
        let is_it =
            |one: &District| text::key(&one.name) == text::key(name) || name.parse() == Ok(one.id);
        Ok(self.districts().await?.into_iter().find(is_it))
    }

    async fn district_named(&self, name: &str) -> Result<District> {
        let found = self.find_district(name).await?;
        found.ok_or_else(|| Code::NotFound.because(t!(no_such_district)))
    }

    /// Returns its first key.
    pub async fn add_district(&self, name: &str) -> Result<ApiKey> {
        self.settle(async || {
            if self.find_district(name).await?.is_some() {
                return Err(Code::NameTaken.because(t!(district_exists)));
            }
            let district = District::new(name_in("name", name)?);
            let mut change = Change::by(Actor::operator(district.id));
            change.add_district(&district);
            Ok(adding_key(change, &district, &[]))
        })
        .await
    }

    pub async fn add_district_key(&self, name: &str) -> Result<ApiKey> {
        self.settle(async || {
            let district = self.district_named(name).await?;
            let others = self.district_keys(district.id).await?;
            Ok(adding_key(
                Change::by(Actor::operator(district.id)),
                &district,
                &others,
            ))
        })
        .await
    }

    /// Oldest first.
    pub async fn district_keys(&self, id: DistrictId) -> Result<Vec<store::ApiKey>> {
        let mut keys = self.store.api_keys(SchoolId::NONE).await?;
        keys.retain(|key| key.district_id == Some(id));
        Ok(keys)
    }

    pub async fn revoke_district_key(&self, id: ApiKeyId) -> Result<()> {
        self.settle(async || {
            let unknown = || Code::NotFound.because(t!(no_such_district_key));
            let key = self.store.api_key(id).await?.ok_or_else(unknown)?;
            let operator = Actor::operator(key.district_id.ok_or_else(unknown)?);
            self.revoking(Change::by(operator), &key).await
        })
        .await
    }

    /// Gives the district's key a school that was made without it.
    pub async fn adopt_school(&self, district: &str, school: &str) -> Result<()> {
        let district = self.district_named(district).await?;
        let id = self.school_named(Some(school)).await?;
        let mut school = self.store.school(id).await?.or_not_found()?;
        if *school.district_id.get_or_insert(district.id) != district.id {
            return Err(Code::NotApplicable.because(t!(school_has_a_district)));
        }
        let mut change = Change::by(Actor::operator(id));
        change.update_school(&school);
        change.audit(AuditAction::SchoolUpdated, about(&school));
        Ok(self.store.commit(change).await?)
    }
}
