//! Keys for a school's own back end.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::tokens::Tokens;
use super::users::new_user;
use crate::locales::t;
use crate::model::{AccountKind, ApiKeyId, Id, Role, now};
use crate::roster::Name;
use crate::secret::{self, sha256};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Credential, Decided, Error, List, OrNotFound, Paging, Result, Scope, name_in,
    until_settled,
};
use crate::store::{self, Change, IdentityKind, User};

pub const KEY_PREFIX: &str = "ak_";

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewApiKey {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    #[schema(min_items = 1)]
    scopes: Vec<Scope>,
    /// A key whose classes this one shares. To rotate a key, name it here and then revoke it.
    replaces: Option<ApiKeyId>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ApiKey {
    id: ApiKeyId,
    name: String,
    /// More may be added.
    scopes: Vec<String>,
    created_at: DateTime<Utc>,
    /// Send it as a bearer token. It is shown only when the key is made.
    key: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExternalUser {
    /// The user's id in the school's own system. The ids in its rosters are the same ones.
    #[schema(min_length = 1, max_length = 200)]
    external_id: String,
    /// Used if the user is new.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

impl From<store::ApiKey> for ApiKey {
    fn from(key: store::ApiKey) -> Self {
        Self {
            id: key.id,
            name: key.name,
            scopes: serde_json::from_str(&key.scopes).unwrap_or_default(),
            created_at: key.created_at,
            key: None,
        }
    }
}

pub(in crate::service) fn external_id(typed: &str) -> Result<String> {
    let id = typed.trim();
    if !(1..=200).contains(&id.chars().count()) {
        let reason = t!(wrong_length, fewest = 1, most = 200);
        return Err(Error::field("external_id", reason));
    }
    Ok(id.into())
}

impl Service {
    pub async fn authenticate_key(&self, key: &str) -> Result<Caller> {
        let found = self.store.api_key_hashed(sha256(key.as_bytes())).await?;
        let key = found.ok_or(Code::InvalidToken)?;
        let scopes = serde_json::from_str(&key.scopes).map_err(Error::internal)?;
        Ok(Caller {
            user_id: key.user_id,
            kind: AccountKind::Service,
            role: Role::Teacher,
            school_id: Some(key.school_id),
            credential: Credential::ApiKey { id: key.id, scopes },
            pass: None,
        })
    }

    pub async fn adding_api_key(
        &self,
        caller: &Caller,
        form: &NewApiKey,
    ) -> Result<Decided<ApiKey>> {
        let school_id = caller.school()?;
        let name = name_in("name", &form.name)?;
        let mut change = Change::default();
        let scopes = BTreeSet::from_iter(&form.scopes);
        if scopes.is_empty() {
            return Err(Error::field("scopes", t!(no_scopes)));
        }
        let user_id = match form.replaces {
            Some(id) => {
                let Ok(replaced) = self.api_key(caller, id).await else {
                    return Err(Error::field("replaces", t!(no_such_key)));
                };
                replaced.user_id
            }
            None => {
                let owner = User {
                    role: Role::Teacher,
                    ..new_user(AccountKind::Service, Some(school_id), Some(name.clone()))
                };
                change.add_user(&owner);
                owner.id
            }
        };
        let secret = format!("{KEY_PREFIX}{}", secret::token());
        let scopes = serde_json::json!(scopes).to_string();
        let key = store::ApiKey {
            id: ApiKeyId::new(),
            school_id,
            user_id,
            name,
            hash: sha256(secret.as_bytes()),
            scopes,
            created_at: now(),
        };
        change.add_api_key(&key);
        let reply = ApiKey {
            key: Some(secret),
            ..key.into()
        };
        Ok(Decided { change, reply })
    }

    pub async fn api_keys(&self, caller: &Caller, paging: &Paging) -> Result<List<ApiKey>> {
        let keys = self.store.api_keys(caller.school()?).await?;
        Ok(paging.slice(keys, |key| key.id)?.map(ApiKey::from))
    }

    async fn api_key(&self, caller: &Caller, id: ApiKeyId) -> Result<store::ApiKey> {
        let keys = self.store.api_keys(caller.school()?).await?;
        keys.into_iter().find(|key| key.id == id).or_not_found()
    }

    pub async fn revoke_api_key(&self, caller: &Caller, id: ApiKeyId) -> Result<()> {
        self.api_key(caller, id).await?;
        let change = Change::of(|change| change.revoke_api_key(id));
        Ok(self.store.commit(change).await?)
    }

    pub async fn sign_in_external(&self, caller: &Caller, form: ExternalUser) -> Result<Tokens> {
        let Credential::ApiKey { id: key_id, .. } = caller.credential else {
            return Err(Code::Forbidden.into());
        };
        let school_id = caller.school()?;
        let id = external_id(&form.external_id)?;
        let name = form.name.as_deref().map(Name::split).transpose();
        let name = name.map_err(|reason| Error::field("name", reason))?;
        until_settled(async || {
            let mut change = Change::default();
            let known = self
                .store
                .user_known_as(school_id.into(), IdentityKind::External, &id)
                .await?;
            let user = match known {
                Some(user) => user,
                None => {
                    let user = self.new_pupil(school_id, name.as_ref(), None, &[]).await?;
                    change.add_user(&user);
                    change.keep_with_staff(user.id, caller.user_id);
                    change.add_identity(school_id.into(), IdentityKind::External, &id, user.id);
                    user
                }
            };
            self.sign_in(user, Some(key_id), change).await
        })
        .await
    }
}
