//! LMS platforms, what their courses and links map to, and the tool's keys.

use crate::model::{
    AssignmentId, ClassId, DeploymentId, PlatformId, Reach, SchoolId, SigningKeyId, Time,
};
use crate::store::Store;
use crate::store::engine::{Change, Result, TableRow, record, sql};

record! {
    pub struct Platform in "lti_platforms" {
        pub id: PlatformId,
        pub school_id: SchoolId,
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
    pub struct Deployment in "lti_deployments" {
        pub id: DeploymentId,
        pub platform_id: PlatformId,
        pub school_id: SchoolId,
        pub deployment_id: String,
    }
}

record! {
    #[derive(PartialEq)]
    pub struct Course in "lti_courses" {
        pub deployment_id: DeploymentId,
        pub context_id: String,
        pub class_id: ClassId,
        pub product: String,
        pub members_url: Option<String>,
    }
}

record! {
    #[derive(PartialEq)]
    pub struct Link in "lti_links" {
        pub class_id: ClassId,
        pub link_id: String,
        pub assignment_id: AssignmentId,
        pub line_item_url: Option<String>,
        pub line_items_url: Option<String>,
    }
}

record! {
    pub struct SigningKey in "lti_keys" {
        pub id: SigningKeyId,
        pub generation: i64,
        pub private_key: String,
        pub created_at: Time,
    }
}

pub struct LinkedCourse {
    pub course: Course,
    pub platform: Platform,
}

impl Store {
    pub async fn platform(&self, id: PlatformId) -> Result<Option<Platform>> {
        let query = Platform::select(sql!("WHERE id = ?", id));
        self.db.one(query).await
    }

    pub async fn platforms(&self, reach: Reach) -> Result<Vec<Platform>> {
        let whose = match reach {
            Reach::School(school_id) => sql!("WHERE school_id = ?", school_id),
            Reach::EverySchool => sql!(""),
        };
        self.db.all(Platform::select(whose)).await
    }

    /// In every school, since a login names none.
    pub async fn platforms_of_issuer(&self, issuer: &str) -> Result<Vec<Platform>> {
        let query = Platform::select(sql!("WHERE issuer = ?", issuer));
        self.db.all(query).await
    }

    pub async fn deployments(&self, platform_id: PlatformId) -> Result<Vec<Deployment>> {
        let query = Deployment::select(sql!("WHERE platform_id = ? ORDER BY id", platform_id));
        self.db.all(query).await
    }

    pub async fn course(
        &self,
        deployment_id: DeploymentId,
        context_id: &str,
    ) -> Result<Option<Course>> {
        let query = Course::select(sql!(
            "WHERE deployment_id = ? AND context_id = ?",
            deployment_id,
            context_id
        ));
        self.db.one(query).await
    }

    pub async fn course_of_class(&self, class_id: ClassId) -> Result<Option<LinkedCourse>> {
        let course = Course::select(sql!("WHERE class_id = ?", class_id));
        let course = self.db.one(course).await?;
        let platform = Platform::select(sql!(
            "JOIN lti_deployments d ON d.platform_id = t.id \
             JOIN lti_courses c ON c.deployment_id = d.id \
             WHERE c.class_id = ?",
            class_id
        ));
        let platform = self.db.one(platform).await?;
        let both = course.zip(platform);
        Ok(both.map(|(course, platform)| LinkedCourse { course, platform }))
    }

    pub async fn link(&self, class_id: ClassId, link_id: &str) -> Result<Option<Link>> {
        let query = Link::select(sql!(
            "WHERE class_id = ? AND link_id = ?",
            class_id,
            link_id
        ));
        self.db.one(query).await
    }

    pub async fn link_of_assignment(&self, assignment_id: AssignmentId) -> Result<Option<Link>> {
        let query = Link::select(sql!("WHERE assignment_id = ?", assignment_id));
        self.db.one(query).await
    }

    /// Newest first.
    pub async fn signing_keys(&self) -> Result<Vec<SigningKey>> {
        let query = SigningKey::select(sql!("ORDER BY generation DESC"));
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_platform(&mut self, platform: &Platform) {
        self.run(platform.insert());
    }

    /// Its classes and users stay, but can no longer be reached from the LMS.
    pub fn delete_platform(&mut self, id: PlatformId) {
        self.run(sql!(
            "DELETE FROM lti_links \
             WHERE class_id IN ( \
               SELECT c.class_id FROM lti_courses c \
               JOIN lti_deployments d ON d.id = c.deployment_id \
               WHERE d.platform_id = ? \
             )",
            id
        ));
        self.run(sql!("DELETE FROM lti_platforms WHERE id = ?", id));
    }

    pub fn add_deployment(&mut self, deployment: &Deployment) {
        self.run(deployment.insert());
    }

    pub fn save_course(&mut self, course: &Course, is_new: bool) {
        let update = sql!(
            "UPDATE lti_courses SET product = ?, members_url = COALESCE(?, members_url) \
             WHERE class_id = ?",
            &course.product,
            course.members_url.as_ref(),
            course.class_id
        );
        self.run(if is_new { course.insert() } else { update });
    }

    /// `replaces` is the assignment that the link had when it was read. An absent URL leaves the
    /// stored one, which may be newer.
    pub fn save_link(&mut self, link: &Link, replaces: Option<AssignmentId>) {
        match replaces {
            Some(old) => self.require(sql!(
                "UPDATE lti_links SET assignment_id = ?, \
                   line_item_url = COALESCE(?, line_item_url), \
                   line_items_url = COALESCE(?, line_items_url) \
                 WHERE assignment_id = ?",
                link.assignment_id,
                link.line_item_url.as_ref(),
                link.line_items_url.as_ref(),
                old
            )),
            None => self.run(link.insert()),
        }
    }

    /// A column that a launch has named meanwhile stays.
    pub fn remember_column(&mut self, link: &Link, line_item_url: &str) {
        self.run(sql!(
            "UPDATE lti_links SET line_item_url = ? \
             WHERE class_id = ? AND link_id = ? AND line_item_url IS NULL",
            line_item_url,
            link.class_id,
            &link.link_id
        ));
    }

    /// Keeps only the key before it, which platforms may still be checking against.
    pub fn add_signing_key(&mut self, key: &SigningKey) {
        self.run(key.insert());
        self.run(sql!(
            "DELETE FROM lti_keys WHERE generation < ?",
            key.generation - 1
        ));
    }
}
