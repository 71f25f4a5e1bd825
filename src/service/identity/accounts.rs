//! Guests, registering, signing in, and a user's own profile.

use std::hash::Hash;

use serde::Deserialize;
use utoipa::ToSchema;

use super::guessing::{Device, Guess, account_key, account_key_of};
use super::profile::Profile;
use super::pupil_accounts::Sought;
use super::tokens::Tokens;
use super::users::{new_user, username_key};
use super::words;
use crate::locales::{Locale, t};
use crate::model::{AccountKind, Address, RealmId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Created, Decided, Error, Result, Retry, fields, name_in};
use crate::store::{Change, User};
use crate::text;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Registration {
    /// From 3 to 64 letters, digits and `. _ - @ +`. Letter case is ignored.
    pub username: String,
    #[schema(min_length = 8, max_length = 256)]
    pub password: String,
    #[schema(min_length = 1, max_length = 100)]
    pub name: Option<String>,
    /// Turns the guest whose token is sent into this account, with all their games.
    pub keep_history: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    pub username: String,
    /// For a pupil, the secret words from their card.
    pub password: String,
    /// Only for a pupil with a sign-in card.
    pub class_code: Option<String>,
    /// Random text that this device keeps and sends each time, such as a UUID. Once it has signed
    /// in to an account, nobody else's wrong guesses can make it wait.
    #[schema(min_length = 16, max_length = 255)]
    pub device_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    pub current_password: String,
    #[schema(min_length = 8, max_length = 256)]
    pub new_password: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UserUpdate {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// One of `GET /v1/locales`. It wins over any other. An empty string takes the choice away.
    locale: Option<String>,
}

fn optional_name(typed: Option<&str>) -> Result<Option<String>> {
    typed.map(|typed| name_in("name", typed)).transpose()
}

/// The new account under the guest's id. A name they chose stays, unless another is given.
fn upgraded(guest: User, account: User, name_is_given: bool) -> Result<User> {
    if guest.kind != AccountKind::Guest {
        return Err(Error::field("keep_history", t!(only_guest_history)));
    }
    let keeps_name = !name_is_given && guest.name != guest.nickname;
    Ok(User {
        id: guest.id,
        name: if keeps_name { guest.name } else { account.name },
        nickname: guest.nickname,
        locale: guest.locale,
        created_at: guest.created_at,
        ..account
    })
}

impl Service {
    pub async fn guest(&self, retry: Option<Retry>, name: Option<&str>) -> Result<Created> {
        self.make_account_once(retry, async || {
            let user = new_user(AccountKind::Guest, None, optional_name(name)?);
            let change = Change::of(|change| change.add_user(&user));
            self.signing_in(user, None, change)
        })
        .await
    }

    /// `identify` finds the caller, if they ask to keep their history. It is left until needed,
    /// because a retry comes with a guest's token that the first try ended.
    pub async fn register(
        &self,
        retry: Option<Retry>,
        form: Registration,
        address: Address,
        identify: impl AsyncFn() -> Result<Caller>,
    ) -> Result<Created> {
        self.make_account_once(retry, async || {
            let guest = match form.keep_history {
                Some(true) => Some(identify().await?),
                _ => None,
            };
            let account = self
                .new_account(
                    address,
                    &form.username,
                    &form.password,
                    form.name.as_deref(),
                )
                .await?;
            let mut change = Change::default();
            let Some(guest) = guest else {
                change.add_user(&account);
                return self.signing_in(account, None, change);
            };
            let user = upgraded(self.user(&guest).await?, account, form.name.is_some())?;
            change.register_guest(&user);
            // The guest's tokens may still be on a shared computer.
            change.end_logins(user.id);
            self.signing_in(user, None, change)
        })
        .await
    }

    pub(in crate::service) async fn new_account(
        &self,
        party: impl Hash,
        username: &str,
        password: &str,
        name: Option<&str>,
    ) -> Result<User> {
        let username = text::tidy(username);
        if !text::is_username(&username) {
            return Err(Error::field("username", t!(bad_username)));
        }
        let name = optional_name(name)?.unwrap_or_else(|| username.clone());
        let mut user = new_user(AccountKind::Registered, None, Some(name));
        user.username_key = Some(username_key(&username));
        user.username = Some(username);
        user.password_hash = Some(self.hashing.hash(party, "password", password).await?);
        self.require_free_username(&user).await?;
        Ok(user)
    }

    pub(in crate::service) async fn require_free_username(&self, user: &User) -> Result<()> {
        let key = user.username_key.unwrap_or_default();
        if self.store.user_named(user.realm_id, key).await?.is_some() {
            return Err(Code::NameTaken.because(t!(username_taken)).at("username"));
        }
        Ok(())
    }

    pub async fn log_in(&self, form: Credentials, address: Address) -> Result<Tokens> {
        let device_id = form.device_id.as_deref();
        if device_id.is_some_and(|id| !(16..=255).contains(&id.chars().count())) {
            let reason = t!(wrong_length, fewest = 16, most = 255);
            return Err(Error::field("device_id", reason));
        }
        let key = username_key(&form.username);
        let class_code = form.class_code.filter(|code| !code.trim().is_empty());
        let sought = match &class_code {
            Some(code) => self.pupil_in_class(code, key).await?,
            None => Sought {
                realm_id: RealmId::EVERYWHERE,
                class_id: None,
                user: self.store.user_named(RealmId::EVERYWHERE, key).await?,
            },
        };
        let password = if class_code.is_some() {
            words::as_issued(&form.password)
        } else {
            form.password
        };
        let guess = Guess {
            account: account_key(sought.realm_id, key),
            user: sought.user.as_ref(),
            class_id: sought.class_id,
            password: &password,
            address,
            device: device_id.map_or(Device::Unnamed, Device::Named),
        };
        let (Some(change), Some(user)) = (self.check_password(guess).await?, sought.user) else {
            return Err(Code::InvalidCredentials.into());
        };
        self.require_present(&user).await?;
        self.sign_in(user, None, change).await
    }

    /// Signs the user out everywhere, and in again here.
    pub async fn change_password(
        &self,
        caller: &Caller,
        form: PasswordChange,
        address: Address,
    ) -> Result<Tokens> {
        let user = self.user(caller).await?;
        if user.kind != AccountKind::Registered || user.password_hash.is_none() {
            return Err(Code::Forbidden.because(t!(no_own_password)));
        }
        let guess = Guess {
            account: account_key_of(&user),
            user: Some(&user),
            class_id: None,
            password: &form.current_password,
            address,
            device: Device::SignedIn,
        };
        let Some(mut change) = self.check_password(guess).await? else {
            return Err(Error::from(Code::WrongPassword).at("current_password"));
        };
        self.replace_password(&mut change, &user, "new_password", &form.new_password)
            .await?;
        self.sign_in(user, None, change).await
    }

    pub(in crate::service) async fn replace_password(
        &self,
        change: &mut Change,
        user: &User,
        field: &str,
        password: &str,
    ) -> Result<()> {
        let hash = self.hashing.hash(user.school_id, field, password).await?;
        change.set_password(user.id, &hash);
        change.forget_login_failures(account_key_of(user));
        Ok(())
    }

    pub(in crate::service) async fn user(&self, caller: &Caller) -> Result<User> {
        let user = self.store.user(caller.user_id).await?;
        user.ok_or_else(|| Code::InvalidToken.into())
    }

    pub async fn profile(&self, caller: &Caller) -> Result<Profile> {
        let mut profile = Profile::from(self.user(caller).await?);
        profile.role = caller.role;
        Ok(profile)
    }

    pub async fn update_self(&self, caller: &Caller, form: &UserUpdate) -> Result<Profile> {
        self.settle(async || {
            let old = match form {
                UserUpdate {
                    name: None,
                    locale: Some(_),
                } => self.user(caller).await?,
                _ => self.own_account(caller).await?,
            };
            let new = User {
                name: optional_name(form.name.as_deref())?.unwrap_or_else(|| old.name.clone()),
                locale: fields::locale(form.locale.as_deref(), old.locale)?,
                role: caller.role,
                ..old.clone()
            };
            let mut change = caller.change();
            change.rename_user(&old, &new);
            if new.locale != old.locale {
                change.set_locale(new.id, new.locale);
            }
            new.locale.unwrap_or_else(Locale::current).adopt();
            let reply = new.into();
            Ok(Decided { change, reply })
        })
        .await
    }

    /// The caller's account, unless their school looks after it.
    pub(in crate::service) async fn own_account(&self, caller: &Caller) -> Result<User> {
        match caller.kind {
            AccountKind::Guest | AccountKind::Registered => self.user(caller).await,
            _ => Err(Code::Forbidden.because(t!(school_keeps_account))),
        }
    }
}
