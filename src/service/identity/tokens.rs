//! Access tokens, which name a sign-in, and the refresh tokens that keep it alive.

use chrono::TimeDelta;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use jsonwebtoken::errors::ErrorKind;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::secret;
use crate::secret::sha256;
use crate::service::{Caller, Code, Error, Result, Service, until_settled};
use crate::store::{Change, Time, User, now};
use super::accounts::Profile;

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

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: Uuid,
    /// The sign-in. It is looked up on every request, so ending it takes effect at once on every replica.
    sid: Uuid,
    iat: i64,
    exp: i64,
}

pub struct Signer {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
}

impl Signer {
    pub fn new(secret: &str) -> jsonwebtoken::errors::Result<Self> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        Ok(Self {
            encoding: EncodingKey::from_secret(secret.as_bytes())?,
            decoding: DecodingKey::from_secret(secret.as_bytes())?,
            validation,
        })
    }
}

impl Service {
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let claims = match jsonwebtoken::decode::<Claims>(token, &self.signer.decoding, &self.signer.validation) {
            Ok(token) => token.claims,
            Err(error) if *error.kind() == ErrorKind::ExpiredSignature => return Err(Code::TokenExpired.into()),
            Err(_) => return Err(Code::InvalidToken.into()),
        };
        let login = self.store.login(claims.sid).await?.filter(|login| login.user_id == claims.sub);
        login.map(Caller::from).ok_or_else(|| Code::InvalidToken.into())
    }

    /// Commits `change` together with a new sign-in.
    pub(in crate::service) async fn sign_in(&self, user: User, api_key_id: Option<Uuid>, mut change: Change) -> Result<Tokens> {
        let (login_id, now) = (Uuid::now_v7(), now());
        change.see_user(user.id, now);
        change.add_login(login_id, user.id, api_key_id, now + REFRESH_LIFE);
        self.issue(user, login_id, change, now).await
    }

    pub async fn refresh(&self, refresh_token: &str) -> Result<Tokens> {
        let hash = sha256(refresh_token.as_bytes());
        until_settled(async || {
            let now = now();
            let login = self.store.login_of_refresh_token(hash, now).await?.ok_or(Code::InvalidToken)?;
            let user = self.store.user(login.user_id).await?.ok_or(Code::InvalidToken)?;
            let mut change = Change::default();
            change.see_user(user.id, now);
            change.extend_login(login.id, now + REFRESH_LIFE);
            change.retire_refresh_token(hash, now + GRACE);
            self.issue(user, login.id, change, now).await
        })
        .await
    }

    pub async fn log_out(&self, caller: &Caller, everywhere: bool) -> Result<()> {
        let change = Change::of(|change| {
            if everywhere { change.end_logins(caller.user_id) } else { change.end_login(caller.credential_id) }
        });
        Ok(self.store.commit(change).await?)
    }

    async fn issue(&self, user: User, login_id: Uuid, mut change: Change, now: Time) -> Result<Tokens> {
        let claims = Claims { sub: user.id, sid: login_id, iat: now.timestamp(), exp: (now + ACCESS_LIFE).timestamp() };
        let access_token =
            jsonwebtoken::encode(&Header::default(), &claims, &self.signer.encoding).map_err(Error::internal)?;
        let refresh_token = secret::token();
        change.add_refresh_token(sha256(refresh_token.as_bytes()), login_id, now + REFRESH_LIFE);
        self.store.commit(change).await?;
        Ok(Tokens {
            access_token,
            token_type: "Bearer",
            expires_in: ACCESS_LIFE.num_seconds(),
            refresh_token,
            user: user.into(),
        })
    }
}
