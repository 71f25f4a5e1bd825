//! Users, their sign-ins and their refresh tokens.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::store::{Change, Result, Store};
use crate::store::engine::change::Bulk;
use crate::store::engine::value::{Table, Time, record, sql, stored_as_word, values};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Teacher,
    Admin,
}

/// How an account came to be, which decides who controls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountKind {
    Guest,
    /// Has a username and password of its own: self-registered players, and staff.
    Registered,
    /// Made by a school, from a roster or through an API key.
    Pupil,
    /// Made by an LMS launch or roster sync.
    Lms,
    /// Owns the classes of an API key.
    Service,
}

stored_as_word!(Role, AccountKind);

record! {
    #[derive(Clone, Debug)]
    pub struct User in "users" {
        pub id: Uuid,
        pub kind: AccountKind,
        pub role: Role,
        pub school_id: Option<Uuid>,
        pub realm_id: Uuid,
        pub username: Option<String>,
        pub username_key: Option<[u8; 32]>,
        pub password_hash: Option<String>,
        pub name: String,
        pub given_name: Option<String>,
        pub family_name: Option<String>,
        pub nickname: String,
        pub created_at: Time,
        pub seen_at: Time,
    }
}

record! {
    /// One sign-in on one device, with what every request needs to know about its user.
    #[derive(Clone, Debug)]
    pub struct Login {
        pub id: Uuid,
        pub user_id: Uuid,
        pub kind: AccountKind,
        pub role: Role,
        pub school_id: Option<Uuid>,
    }
}

pub const LOGINS: &str =
    "SELECT l.id, u.id, u.kind, u.role, u.school_id FROM logins l JOIN users u ON u.id = l.user_id WHERE l.id";

static FAILURES: Bulk = Bulk {
    table: "login_failures",
    columns: &["account", "failures", "failed_at"],
    merge: Some("failures = failures + 1, failed_at = excluded.failed_at"),
};

impl Store {
    pub async fn login(&self, id: Uuid) -> Result<Option<Login>> {
        Ok(self.logins.load(id).await?.pop())
    }

    pub async fn user(&self, id: Uuid) -> Result<Option<User>> {
        self.db.one(sql!(User::select("WHERE id = ?"), id)).await
    }

    pub async fn user_named(&self, realm_id: Uuid, username_key: [u8; 32]) -> Result<Option<User>> {
        self.db.one(sql!(User::select("WHERE realm_id = ? AND username_key = ?"), realm_id, username_key)).await
    }

    /// The sign-in that an unexpired refresh token belongs to.
    pub async fn login_of_refresh_token(&self, hash: [u8; 32], now: Time) -> Result<Option<Login>> {
        match self
            .db
            .one(sql!("SELECT login_id FROM refresh_tokens WHERE hash = ? AND expires_at > ?", hash, now))
            .await?
        {
            Some((id,)) => self.login(id).await,
            None => Ok(None),
        }
    }

    /// How many wrong passwords in a row, and when the last was.
    pub async fn login_failures(&self, account: [u8; 32]) -> Result<Option<(u32, Time)>> {
        self.db.one(sql!("SELECT failures, failed_at FROM login_failures WHERE account = ?", account)).await
    }
}

impl Change {
    pub fn add_user(&mut self, user: &User) {
        self.run(user.insert());
    }

    /// Also locks the user's row, so that changes which check a limit of theirs take turns.
    pub fn see_user(&mut self, id: Uuid, now: Time) {
        self.require(sql!("UPDATE users SET seen_at = ? WHERE id = ?", now, id));
    }

    pub fn register_guest(&mut self, user: &User) {
        self.require(sql!(
            "UPDATE users SET kind = ?, username = ?, username_key = ?, password_hash = ?, name = ? WHERE id = ? AND kind = ?",
            user.kind,
            user.username.as_ref(),
            user.username_key,
            user.password_hash.as_ref(),
            &user.name,
            user.id,
            AccountKind::Guest,
        ));
    }

    pub fn rename_user(&mut self, user: &User) {
        let (given, family) = (user.given_name.as_ref(), user.family_name.as_ref());
        self.require(sql!(
            "UPDATE users SET name = ?, given_name = ?, family_name = ? WHERE id = ?",
            &user.name,
            given,
            family,
            user.id
        ));
    }

    /// Signs the user out everywhere.
    pub fn set_password(&mut self, id: Uuid, hash: &str) {
        self.require(sql!("UPDATE users SET password_hash = ? WHERE id = ?", hash, id));
        self.end_logins(id);
    }

    /// Guards against a password that changed while it was being checked.
    pub fn expect_password(&mut self, id: Uuid, hash: &str) {
        self.require(sql!(
            "UPDATE users SET password_hash = password_hash WHERE id = ? AND password_hash = ?",
            id,
            hash
        ));
    }

    pub fn add_login(&mut self, id: Uuid, user_id: Uuid, api_key_id: Option<Uuid>, expires_at: Time) {
        let text = "INSERT INTO logins (id, user_id, api_key_id, expires_at) VALUES (?, ?, ?, ?)";
        self.run(sql!(text, id, user_id, api_key_id, expires_at));
    }

    pub fn extend_login(&mut self, id: Uuid, expires_at: Time) {
        self.require(sql!("UPDATE logins SET expires_at = ? WHERE id = ?", expires_at, id));
    }

    pub fn add_refresh_token(&mut self, hash: [u8; 32], login_id: Uuid, expires_at: Time) {
        self.run(sql!(
            "INSERT INTO refresh_tokens (hash, login_id, expires_at) VALUES (?, ?, ?)",
            hash,
            login_id,
            expires_at
        ));
    }

    /// Brings the token's expiry forward, never back.
    pub fn retire_refresh_token(&mut self, hash: [u8; 32], at: Time) {
        self.run(sql!("UPDATE refresh_tokens SET expires_at = ? WHERE hash = ? AND expires_at > ?", at, hash, at));
    }

    pub fn end_login(&mut self, id: Uuid) {
        self.run(sql!("DELETE FROM logins WHERE id = ?", id));
    }

    pub fn end_logins(&mut self, user_id: Uuid) {
        self.run(sql!("DELETE FROM logins WHERE user_id = ?", user_id));
    }

    pub fn count_login_failure(&mut self, account: [u8; 32], now: Time) {
        self.put(&FAILURES, values![account, 1_i64, now]);
    }

    pub fn forget_login_failures(&mut self, account: [u8; 32]) {
        self.run(sql!("DELETE FROM login_failures WHERE account = ?", account));
    }

    /// Foreign keys take everything else of theirs with it.
    pub fn erase_user(&mut self, id: Uuid) {
        self.withdraw_from_boards(id);
        self.run(sql!("DELETE FROM users WHERE id = ?", id));
    }
}
