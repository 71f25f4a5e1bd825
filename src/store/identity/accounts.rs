//! Users, their sign-ins and their refresh tokens.

use std::collections::BTreeSet;

use serde_json::json;

use crate::locales::Locale;
use crate::model::{
    AccountKind, ActivityId, ApiKeyId, AuditAction, EventKind, LaunchRole, LoginId, Pass, RealmId,
    Role, SchoolId, Time, UserId,
};
use crate::store::Store;
use crate::store::engine::{Change, LONGEST_LIST, Lookup, Result, Sql, TableRow, record, sql};
use crate::store::trail::about::About;

record! {
    #[derive(Debug)]
    pub struct User in "users" {
        pub id: UserId,
        pub kind: AccountKind,
        pub role: Role,
        pub school_id: Option<SchoolId>,
        pub realm_id: RealmId,
        pub username: Option<String>,
        pub username_key: Option<[u8; 32]>,
        pub password_hash: Option<String>,
        pub name: String,
        pub given_name: Option<String>,
        pub family_name: Option<String>,
        pub nickname: String,
        /// Their own choice.
        pub locale: Option<Locale>,
        /// Their id in the school's own system.
        pub external_id: Option<String>,
        /// A hash of the name that an import last gave them.
        pub imported_as: Option<String>,
        /// When an import last found them gone, unless they have come back.
        pub left_at: Option<Time>,
        pub created_at: Time,
        pub seen_at: Time,
    }
}

record! {
    /// One sign-in on one device, with what every request needs to know about its user.
    #[derive(Clone, Debug)]
    pub struct Login {
        pub id: LoginId,
        pub user_id: UserId,
        pub kind: AccountKind,
        pub role: Role,
        pub school_id: Option<SchoolId>,
        /// Their own choice, or else their launch's, or else that of their latest class.
        pub locale: Option<Locale>,
        activity_id: Option<ActivityId>,
        launched_as: Option<LaunchRole>,
        launched_at: Option<Time>,
        launched_in: Option<Locale>,
    }
}

impl Login {
    /// Present if it came from an LMS launch.
    pub fn pass(&self) -> Option<Pass> {
        Some(Pass {
            activity_id: self.activity_id?,
            role: self.launched_as?,
            launched_at: self.launched_at?,
            locale: self.launched_in,
        })
    }
}

static LOGINS: Lookup = Lookup {
    query: "\
        SELECT l.id, l.user_id, u.kind, u.role, u.school_id, l.activity_id, l.launched_as, \
          l.launched_at, l.locale launched_in, COALESCE(u.locale, l.locale, ( \
            SELECT c.locale FROM members m JOIN classes c ON c.id = m.class_id \
            WHERE m.user_id = u.id AND m.role = 'pupil' AND c.locale IS NOT NULL \
              AND c.archived_at IS NULL AND c.deleted_at IS NULL \
            ORDER BY m.joined_at DESC LIMIT 1)) locale \
        FROM logins l \
        JOIN users u ON u.id = l.user_id \
        WHERE",
    key: &["l.id"],
};

impl Store {
    pub async fn login(&self, id: LoginId) -> Result<Option<Login>> {
        Ok(self.loader.load(&LOGINS, vec![id.into()]).await?.pop())
    }

    /// Those of these sign-ins that have ended. Usually none has, and then no row is fetched.
    pub async fn ended_logins(&self, ids: &BTreeSet<LoginId>) -> Result<BTreeSet<LoginId>> {
        let mut ended = BTreeSet::new();
        for some in Vec::from_iter(ids.iter().copied()).chunks(LONGEST_LIST) {
            let rows = sql!("FROM logins WHERE id IN").then(Sql::list(some.iter().copied()));
            let count = sql!("SELECT COUNT(*)").then(rows.clone());
            if self.db.value(count).await? != Some(some.len() as i64) {
                let lasting: Vec<LoginId> = self.db.column(sql!("SELECT id").then(rows)).await?;
                ended.extend(some.iter().filter(|id| !lasting.contains(id)));
            }
        }
        Ok(ended)
    }

    /// The launches behind the user's present sign-ins, oldest first.
    pub async fn passes_of(&self, user_id: UserId) -> Result<Vec<Pass>> {
        let own = sql!("l.user_id = ? ORDER BY l.id", user_id);
        let query = Sql::new(LOGINS.query, vec![]).then(own);
        let logins: Vec<Login> = self.db.all(query).await?;
        Ok(logins.iter().filter_map(Login::pass).collect())
    }

    /// The locale of the user's latest sign-in, if anything but their browser decided it.
    pub async fn latest_locale(&self, user_id: UserId) -> Result<Option<Locale>> {
        let latest = sql!("l.user_id = ? ORDER BY l.id DESC LIMIT 1", user_id);
        let query = Sql::new(LOGINS.query, vec![]).then(latest);
        let login: Option<Login> = self.db.one(query).await?;
        Ok(login.and_then(|login| login.locale))
    }

    pub async fn user(&self, id: UserId) -> Result<Option<User>> {
        self.db.one(User::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn users(&self, ids: &[UserId]) -> Result<Vec<User>> {
        let query = User::select(sql!("WHERE id IN"));
        self.db.all_among(query, ids).await
    }

    pub async fn user_named(
        &self,
        realm_id: RealmId,
        username_key: [u8; 32],
    ) -> Result<Option<User>> {
        let query = User::select(sql!(
            "WHERE realm_id = ? AND username_key = ?",
            realm_id,
            username_key
        ));
        self.db.one(query).await
    }

    /// The sign-in that an unexpired refresh token belongs to.
    pub async fn login_of_refresh_token(&self, hash: [u8; 32], now: Time) -> Result<Option<Login>> {
        let query = sql!(
            "SELECT login_id FROM refresh_tokens WHERE hash = ? AND expires_at > ?",
            hash,
            now
        );
        match self.db.value(query).await? {
            Some(id) => self.login(id).await,
            None => Ok(None),
        }
    }
}

impl Change {
    pub fn add_user(&mut self, user: &User) {
        self.run(user.insert());
    }

    /// Also locks the user's row, so that changes which check a limit of theirs take turns.
    pub fn see_user(&mut self, id: UserId, now: Time) {
        self.require(sql!("UPDATE users SET seen_at = ? WHERE id = ?", now, id));
    }

    /// Guards against the user being erased meanwhile.
    pub fn expect_user(&mut self, id: UserId) {
        self.require(sql!(
            "UPDATE users SET guards = guards + 1 WHERE id = ?",
            id
        ));
    }

    /// Guards against the user being erased or given another role meanwhile.
    pub fn expect_role(&mut self, id: UserId, role: Role) {
        self.require(sql!(
            "UPDATE users SET guards = guards + 1 WHERE id = ? AND role = ?",
            id,
            role
        ));
    }

    pub fn register_guest(&mut self, user: &User) {
        self.require(sql!(
            "UPDATE users SET kind = ?, username = ?, username_key = ?, password_hash = ?, \
               name = ? \
             WHERE id = ? AND kind = ?",
            user.kind,
            user.username.as_ref(),
            user.username_key,
            user.password_hash.as_ref(),
            &user.name,
            user.id,
            AccountKind::Guest,
        ));
    }

    /// It is a conflict if they have been renamed since `old` was read.
    pub fn rename_user(&mut self, old: &User, new: &User) {
        self.require(sql!(
            "UPDATE users SET name = ?, given_name = ?, family_name = ? WHERE id = ? AND name = ?",
            &new.name,
            new.given_name.as_ref(),
            new.family_name.as_ref(),
            old.id,
            &old.name
        ));
        if old.name != new.name {
            self.note_about_user(old, EventKind::UserUpdated, AuditAction::UserRenamed);
        }
    }

    pub fn set_locale(&mut self, id: UserId, locale: Option<Locale>) {
        self.require(sql!("UPDATE users SET locale = ? WHERE id = ?", locale, id));
    }

    /// Signs them out, until `mark_as_returned`.
    pub fn mark_as_left(&mut self, user: &User, now: Time) {
        self.require(sql!(
            "UPDATE users SET left_at = ? WHERE id = ? AND left_at IS NULL",
            now,
            user.id
        ));
        self.end_logins(user.id);
        self.note_about_user(user, EventKind::UserLeft, AuditAction::UserLeft);
    }

    pub fn mark_as_returned(&mut self, user: &User) {
        self.require(sql!(
            "UPDATE users SET left_at = NULL WHERE id = ? AND left_at IS NOT NULL",
            user.id
        ));
        self.note_about_user(user, EventKind::UserReturned, AuditAction::UserReturned);
    }

    pub(super) fn note_about_user(&mut self, user: &User, kind: EventKind, action: AuditAction) {
        if let Some(school_id) = user.school_id {
            let role = json!({ "role": user.role });
            self.announce(kind, About::user(user.id).at(school_id).with(role));
            self.audit(action, About::user(user.id));
        }
    }

    pub fn set_role(&mut self, user_id: UserId, role: Role) {
        self.require(sql!(
            "UPDATE users SET role = ? WHERE id = ?",
            role,
            user_id
        ));
    }

    /// Signs the user out everywhere.
    pub fn set_password(&mut self, id: UserId, hash: &str) {
        self.require(sql!(
            "UPDATE users SET password_hash = ? WHERE id = ?",
            hash,
            id
        ));
        self.end_logins(id);
    }

    /// Guards against a password that changed while it was being checked.
    pub fn expect_password(&mut self, id: UserId, hash: &str) {
        self.require(sql!(
            "UPDATE users SET guards = guards + 1 WHERE id = ? AND password_hash = ?",
            id,
            hash
        ));
    }

    pub fn add_login(
        &mut self,
        id: LoginId,
        user_id: UserId,
        api_key_id: Option<ApiKeyId>,
        expires_at: Time,
    ) {
        self.run(sql!(
            "INSERT INTO logins (id, user_id, api_key_id, expires_at) VALUES (?, ?, ?, ?)",
            id,
            user_id,
            api_key_id,
            expires_at
        ));
    }

    pub fn give_pass(&mut self, id: LoginId, pass: Pass) {
        self.require(sql!(
            "UPDATE logins SET activity_id = ?, launched_as = ?, launched_at = ?, locale = ? \
             WHERE id = ?",
            pass.activity_id,
            pass.role,
            pass.launched_at,
            pass.locale,
            id
        ));
    }

    pub fn extend_login(&mut self, id: LoginId, expires_at: Time) {
        self.require(sql!(
            "UPDATE logins SET expires_at = ? WHERE id = ?",
            expires_at,
            id
        ));
    }

    pub fn add_refresh_token(&mut self, hash: [u8; 32], login_id: LoginId, expires_at: Time) {
        self.run(sql!(
            "INSERT INTO refresh_tokens (hash, login_id, expires_at) VALUES (?, ?, ?)",
            hash,
            login_id,
            expires_at
        ));
    }

    /// Brings the token's expiry forward, never back.
    pub fn retire_refresh_token(&mut self, hash: [u8; 32], at: Time) {
        self.run(sql!(
            "UPDATE refresh_tokens SET expires_at = ? WHERE hash = ? AND expires_at > ?",
            at,
            hash,
            at
        ));
    }

    pub fn end_login(&mut self, id: LoginId) {
        self.run(sql!("DELETE FROM logins WHERE id = ?", id));
    }

    pub fn end_logins(&mut self, user_id: UserId) {
        self.run(sql!("DELETE FROM logins WHERE user_id = ?", user_id));
    }
}
