//! Keys for a school's own back end.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::users::new_user;
use crate::locales::t;
use crate::model::{AccountKind, ApiKeyId, Id, Role, SchoolId, UserId, now};
use crate::secret::{self, sha256};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Cover, Credential, Decided, Error, List, OrNotFound, Paging, Result, Scope,
    name_in,
};
use crate::store::{self, Change, User};

pub const KEY_PREFIX: &str = "ak_";

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewApiKey {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    #[schema(min_items = 1)]
    scopes: Vec<Scope>,
    /// True covers every class and pupil of the school. By default a key has only the classes that
    /// it makes, or is as the key that it replaces.
    whole_school: Option<bool>,
    /// A key whose classes and webhooks this one shares. To rotate a key, name it here and then
    /// revoke it.
    replaces: Option<ApiKeyId>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ApiKey {
    id: ApiKeyId,
    name: String,
    /// More may be added.
    scopes: Vec<String>,
    /// Whether it covers every class of the school, or only those that it made.
    whole_school: bool,
    created_at: DateTime<Utc>,
    /// Send it as a bearer token. It is shown only when the key is made.
    pub key: Option<String>,
}

impl From<store::ApiKey> for ApiKey {
    fn from(key: store::ApiKey) -> Self {
        Self {
            id: key.id,
            name: key.name,
            scopes: serde_json::from_str(&key.scopes).unwrap_or_default(),
            whole_school: key.is_for_whole_school,
            created_at: key.created_at,
            key: None,
        }
    }
}

/// Adds a key to `change`, with its hash filled in. The reply holds the key itself.
pub(in crate::service) fn issuing(mut change: Change, mut key: store::ApiKey) -> Decided<ApiKey> {
    let secret = format!("{KEY_PREFIX}{}", secret::token());
    key.hash = sha256(secret.as_bytes());
    change.add_api_key(&key);
    let reply = ApiKey {
        key: Some(secret),
        ..key.into()
    };
    Decided { change, reply }
}

/// A key of one school that has no hash yet.
pub(in crate::service) fn new_key(
    owner: UserId,
    school_id: SchoolId,
    name: String,
    scopes: &[Scope],
) -> store::ApiKey {
    store::ApiKey {
        id: ApiKeyId::new(),
        school_id,
        district_id: None,
        user_id: owner,
        name,
        hash: Default::default(),
        scopes: serde_json::json!(BTreeSet::from_iter(scopes)).to_string(),
        is_for_whole_school: false,
        created_at: now(),
    }
}

/// Adds to `change` the account that a key acts as.
pub(in crate::service) fn add_key_account(
    change: &mut Change,
    school_id: Option<SchoolId>,
    name: &str,
) -> UserId {
    let owner = User {
        role: Role::Teacher,
        ..new_user(AccountKind::Service, school_id, Some(name.into()))
    };
    change.add_user(&owner);
    owner.id
}

fn scopes_of(key: &store::ApiKey) -> Result<Vec<Scope>> {
    match key.district_id {
        Some(_) => Ok(Scope::ALL.into()),
        None => serde_json::from_str(&key.scopes).map_err(Error::internal),
    }
}

impl Service {
    pub async fn authenticate_key(&self, key: &str) -> Result<Caller> {
        let found = self.store.api_key_hashed(sha256(key.as_bytes())).await?;
        let key = found.ok_or(Code::InvalidToken)?;
        let cover = match key.district_id {
            Some(id) => Cover::District(id),
            None if key.is_for_whole_school => Cover::School,
            None => Cover::OwnClasses,
        };
        let is_districts = key.district_id.is_some();
        Ok(Caller {
            user_id: key.user_id,
            kind: AccountKind::Service,
            role: if is_districts {
                Role::Admin
            } else {
                Role::Teacher
            },
            school_id: (!is_districts).then_some(key.school_id),
            credential: Credential::ApiKey {
                id: key.id,
                scopes: scopes_of(&key)?,
                cover,
            },
            expires_at: None,
            pass: None,
            locale: None,
        })
    }

    pub async fn adding_api_key(
        &self,
        caller: &Caller,
        form: &NewApiKey,
    ) -> Result<Decided<ApiKey>> {
        let school_id = caller.school()?;
        let name = name_in("name", &form.name)?;
        if form.scopes.is_empty() {
            return Err(Error::field("scopes", t!(no_scopes)));
        }
        let replaced = match form.replaces {
            Some(id) => {
                let found = self.api_key(caller, id).await?;
                Some(found.ok_or_else(|| Error::field("replaces", t!(no_such_key)))?)
            }
            None => None,
        };
        let mut change = caller.change();
        let owner = match &replaced {
            Some(replaced) => replaced.user_id,
            None => add_key_account(&mut change, Some(school_id), &name),
        };
        let as_replaced = replaced.is_some_and(|replaced| replaced.is_for_whole_school);
        let key = store::ApiKey {
            is_for_whole_school: form.whole_school.unwrap_or(as_replaced),
            ..new_key(owner, school_id, name, &form.scopes)
        };
        Ok(issuing(change, key))
    }

    pub async fn api_keys(&self, caller: &Caller, paging: &Paging) -> Result<List<ApiKey>> {
        let keys = self.store.api_keys(caller.school()?).await?;
        Ok(paging.slice(keys, |key| key.id)?.map(ApiKey::from))
    }

    async fn api_key(&self, caller: &Caller, id: ApiKeyId) -> Result<Option<store::ApiKey>> {
        let key = self.store.api_key(id).await?;
        Ok(key.filter(|key| Some(key.school_id) == caller.school_id))
    }

    pub async fn revoke_api_key(&self, caller: &Caller, id: ApiKeyId) -> Result<()> {
        self.settle(async || {
            let key = self.api_key(caller, id).await?.or_not_found()?;
            self.revoking(caller.change(), &key).await
        })
        .await
    }

    /// Its webhooks and parents' tokens stop too, unless a key that replaces it could have made
    /// them.
    pub(in crate::service) async fn revoking(
        &self,
        mut change: Change,
        key: &store::ApiKey,
    ) -> Result<Decided<()>> {
        change.revoke_api_key(key);
        let mut heirs_scopes = Vec::new();
        for other in self.store.api_keys(key.school_id).await? {
            if other.user_id == key.user_id && other.id != key.id {
                change.expect_api_key(other.id);
                heirs_scopes.extend(scopes_of(&other)?);
            }
        }
        if !heirs_scopes.contains(&Scope::Events) {
            change.disable_webhooks_of(key.user_id);
        }
        if !heirs_scopes.contains(&Scope::Results) {
            change.revoke_parent_tokens_made_by(key.user_id);
        }
        Ok(Decided { change, reply: () })
    }
}
