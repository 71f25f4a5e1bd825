//! LMS platforms, what their courses and links map to, the tool's keys, and single-use tickets.

use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::secret::sha256;
use crate::store::{Change, Result, Role, Store};
use crate::store::engine::value::{Table, Time, from_json, record, sql, to_json};

record! {
    #[derive(Clone)]
    pub struct Platform in "lti_platforms" {
        pub id: Uuid,
        pub school_id: Uuid,
        pub name: String,
        pub issuer: String,
        pub client_id: String,
        pub auth_url: String,
        pub token_url: String,
        pub jwks_url: String,
        pub token_audience: Option<String>,
        pub client_url: Option<String>,
        pub created_at: Time,
    }
}

record! {
    #[derive(Clone)]
    pub struct Deployment in "lti_deployments" {
        pub id: Uuid,
        pub platform_id: Uuid,
        pub school_id: Uuid,
        pub deployment_id: String,
    }
}

record! {
    #[derive(Clone, PartialEq)]
    pub struct Course in "lti_courses" {
        pub deployment_id: Uuid,
        pub context_id: String,
        pub class_id: Uuid,
        pub product: String,
        pub members_url: Option<String>,
    }
}

record! {
    #[derive(Clone, PartialEq)]
    pub struct Link in "lti_links" {
        pub class_id: Uuid,
        pub link_id: String,
        pub assignment_id: Uuid,
        pub line_item_url: Option<String>,
        pub line_items_url: Option<String>,
    }
}

record! {
    #[derive(Clone)]
    pub struct SigningKey in "lti_keys" {
        pub id: Uuid,
        pub generation: i64,
        pub private_key: String,
        pub created_at: Time,
    }
}

/// What a single-use secret stands for.
pub trait Ticket: Serialize + DeserializeOwned {
    const KIND: &str;
    const MINUTES: i64;
}

impl Store {
    pub async fn platform(&self, id: Uuid) -> Result<Option<Platform>> {
        self.db.one(sql!(Platform::select("WHERE id = ?"), id)).await
    }

    pub async fn platforms(&self, school_id: Option<Uuid>, issuer: Option<&str>) -> Result<Vec<Platform>> {
        self.db
            .all(
                sql!(Platform::select("WHERE 1 = 1")).and("AND school_id = ?", school_id).and("AND issuer = ?", issuer),
            )
            .await
    }

    pub async fn deployments(&self, platform_id: Uuid) -> Result<Vec<Deployment>> {
        self.db.all(sql!(Deployment::select("WHERE platform_id = ? ORDER BY id"), platform_id)).await
    }

    pub async fn course(&self, deployment_id: Uuid, context_id: &str) -> Result<Option<Course>> {
        self.db.one(sql!(Course::select("WHERE deployment_id = ? AND context_id = ?"), deployment_id, context_id)).await
    }

    pub async fn course_of_class(&self, class_id: Uuid) -> Result<Option<(Course, Platform)>> {
        let platform = Platform::select(
            "JOIN lti_deployments d ON d.platform_id = t.id JOIN lti_courses c ON c.deployment_id = d.id WHERE c.class_id = ?",
        );
        let course = self.db.one(sql!(Course::select("WHERE class_id = ?"), class_id)).await?;
        Ok(course.zip(self.db.one(sql!(platform, class_id)).await?))
    }

    pub async fn link(&self, class_id: Uuid, link_id: &str) -> Result<Option<Link>> {
        self.db.one(sql!(Link::select("WHERE class_id = ? AND link_id = ?"), class_id, link_id)).await
    }

    pub async fn link_of_assignment(&self, assignment_id: Uuid) -> Result<Option<Link>> {
        self.db.one(sql!(Link::select("WHERE assignment_id = ?"), assignment_id)).await
    }

    /// Newest first.
    pub async fn signing_keys(&self) -> Result<Vec<SigningKey>> {
        self.db.all(sql!(SigningKey::select("ORDER BY generation DESC"))).await
    }

    pub async fn ticket<T: Ticket>(&self, secret: &str, now: Time) -> Result<Option<T>> {
        let query = sql!(
            "SELECT body FROM tickets WHERE hash = ? AND kind = ? AND expires_at > ?",
            sha256(secret.as_bytes()),
            T::KIND,
            now
        );
        self.db.one::<(String,)>(query).await?.map(|(body,)| from_json(&body)).transpose()
    }
}

impl Change {
    pub fn add_platform(&mut self, platform: &Platform) {
        self.run(platform.insert());
    }

    /// Its classes and users stay, but can no longer be reached from the LMS.
    pub fn delete_platform(&mut self, id: Uuid) {
        let classes = "SELECT c.class_id FROM lti_courses c JOIN lti_deployments d ON d.id = c.deployment_id WHERE d.platform_id = ?";
        self.run(sql!(format!("DELETE FROM lti_links WHERE class_id IN ({classes})"), id));
        self.run(sql!("DELETE FROM lti_platforms WHERE id = ?", id));
    }

    pub fn add_deployment(&mut self, deployment: &Deployment) {
        self.run(deployment.insert());
    }

    pub fn save_course(&mut self, course: &Course, is_new: bool) {
        let update = sql!(
            "UPDATE lti_courses SET product = ?, members_url = ? WHERE class_id = ?",
            &course.product,
            course.members_url.as_ref(),
            course.class_id
        );
        self.run(if is_new { course.insert() } else { update });
    }

    /// `replaces` is the assignment that the link had when it was read.
    pub fn save_link(&mut self, link: &Link, replaces: Option<Uuid>) {
        let text =
            "UPDATE lti_links SET assignment_id = ?, line_item_url = ?, line_items_url = ? WHERE assignment_id = ?";
        match replaces {
            Some(old) => self.require(sql!(
                text,
                link.assignment_id,
                link.line_item_url.as_ref(),
                link.line_items_url.as_ref(),
                old
            )),
            None => self.run(link.insert()),
        }
    }

    pub fn set_role(&mut self, user_id: Uuid, role: Role) {
        self.require(sql!("UPDATE users SET role = ? WHERE id = ?", role, user_id));
    }

    /// Keeps only the key before it, which platforms may still be checking against.
    pub fn add_signing_key(&mut self, key: &SigningKey) {
        self.run(key.insert());
        self.run(sql!("DELETE FROM lti_keys WHERE generation < ?", key.generation - 1));
    }

    /// Returns the secret.
    pub fn issue_ticket<T: Ticket>(&mut self, ticket: &T, user_id: Option<Uuid>, now: Time) -> String {
        let (secret, expires_at) = (crate::secret::token(), now + chrono::TimeDelta::minutes(T::MINUTES));
        let text = "INSERT INTO tickets (hash, kind, user_id, expires_at, body) VALUES (?, ?, ?, ?, ?)";
        self.run(sql!(text, sha256(secret.as_bytes()), T::KIND, user_id, expires_at, to_json(ticket)));
        secret
    }

    /// Fails if another request, on any replica, used it first.
    pub fn use_ticket(&mut self, secret: &str) {
        self.require(sql!("DELETE FROM tickets WHERE hash = ?", sha256(secret.as_bytes())));
    }
}
