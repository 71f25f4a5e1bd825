//! Access tokens, which name a sign-in, and the refresh tokens that keep it alive.

use chrono::TimeDelta;
use serde::Serialize;
use utoipa::ToSchema;

use super::profile::Profile;
use super::signer::Claims;
use crate::model::{ApiKeyId, Id, LoginId, Pass, Time, now};
use crate::secret::{self, sha256};
use crate::service::Service;
use crate::service::core::{Budget, Caller, Code, Credential, Decided, Result};
use crate::store::{Change, User};

const ACCESS_LIFE: TimeDelta = TimeDelta::hours(1);
const REFRESH_LIFE: TimeDelta = TimeDelta::days(90);
/// How long a rotated refresh token still works, in case its reply was lost.
const GRACE: TimeDelta = TimeDelta::seconds(60);

#[derive(Serialize, ToSchema)]
pub struct Tokens {
    pub access_token: String,
    /// Always `Bearer`.
    pub token_type: &'static str,
    /// Seconds until the access token expires.
    pub expires_in: i64,
    pub refresh_token: String,
    pub user: Profile,
}

fn begin_login(change: &mut Change, user: &User, key: Option<ApiKeyId>, now: Time) -> LoginId {
    let login_id = LoginId::new();
    change.see_user(user.id, now);
    change.add_login(login_id, user.id, key, now + REFRESH_LIFE);
    login_id
}

impl Service {
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let claims = self.signer.check(token)?;
        match self.store.login(claims.login_id).await? {
            Some(login) if login.user_id == claims.user_id => Ok(Caller {
                expires_at: Time::from_timestamp_secs(claims.expires_at),
                ..login.into()
            }),
            _ => Err(Code::InvalidToken.into()),
        }
    }

    /// Commits `change` together with a new sign-in.
    pub(in crate::service) async fn sign_in(
        &self,
        user: User,
        api_key_id: Option<ApiKeyId>,
        change: Change,
    ) -> Result<Tokens> {
        let Decided { change, reply } = self.signing_in(user, api_key_id, change)?;
        self.store.commit(change).await?;
        Ok(reply)
    }

    /// Adds a new sign-in to `change`.
    pub(in crate::service) fn signing_in(
        &self,
        user: User,
        api_key_id: Option<ApiKeyId>,
        mut change: Change,
    ) -> Result<Decided<Tokens>> {
        let now = now();
        let login_id = begin_login(&mut change, &user, api_key_id, now);
        self.issue(user, login_id, change, now)
    }

    /// Adds to `change` a sign-in that comes from an LMS launch.
    pub(in crate::service) fn signing_in_by_launch(
        &self,
        mut user: User,
        pass: Pass,
        mut change: Change,
    ) -> Result<Decided<Tokens>> {
        let now = now();
        let login_id = begin_login(&mut change, &user, None, now);
        change.give_pass(login_id, pass);
        user.role = Pass::limit(Some(pass), user.role);
        self.issue(user, login_id, change, now)
    }

    pub async fn refresh(&self, refresh_token: &str) -> Result<Tokens> {
        let hash = sha256(refresh_token.as_bytes());
        self.settle(async || {
            let now = now();
            let login = self.store.login_of_refresh_token(hash, now).await?;
            let login = login.ok_or(Code::InvalidToken)?;
            self.spend(Budget::General, login.user_id)?;
            let user = self.store.user(login.user_id).await?;
            let mut user = user.ok_or(Code::InvalidToken)?;
            user.role = Pass::limit(login.pass(), user.role);
            let mut change = Change::default();
            change.see_user(user.id, now);
            change.extend_login(login.id, now + REFRESH_LIFE);
            change.retire_refresh_token(hash, now + GRACE);
            self.issue(user, login.id, change, now)
        })
        .await
    }

    pub async fn log_out(&self, caller: &Caller, everywhere: bool) -> Result<()> {
        let change = Change::of(|change| match caller.credential {
            Credential::Login(id) if !everywhere => change.end_login(id),
            _ => change.end_logins(caller.user_id),
        });
        Ok(self.store.commit(change).await?)
    }

    fn issue(
        &self,
        user: User,
        login_id: LoginId,
        mut change: Change,
        now: Time,
    ) -> Result<Decided<Tokens>> {
        let access_token = self.signer.sign(&Claims {
            user_id: user.id,
            login_id,
            issued_at: now.timestamp(),
            expires_at: (now + ACCESS_LIFE).timestamp(),
        })?;
        let refresh_token = secret::token();
        let hash = sha256(refresh_token.as_bytes());
        change.add_refresh_token(hash, login_id, now + REFRESH_LIFE);
        let reply = Tokens {
            access_token,
            token_type: "Bearer",
            expires_in: ACCESS_LIFE.num_seconds(),
            refresh_token,
            user: user.into(),
        };
        Ok(Decided { change, reply })
    }
}
