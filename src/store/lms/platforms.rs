//! LMS platforms, the classes that their courses map to, and the tool's keys.

use crate::model::{ClassId, DeploymentId, PlatformId, Reach, SchoolId, SigningKeyId, Time};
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
        /// As the LMS last gave it.
        pub title: Option<String>,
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

    /// Its classes and users stay, but can no longer be reached from the LMS. Their work no longer
    /// needs a launch.
    pub fn delete_platform(&mut self, id: PlatformId) {
        let its_classes = sql!(
            "WHERE class_id IN ( \
               SELECT c.class_id FROM lti_courses c \
               JOIN lti_deployments d ON d.id = c.deployment_id \
               WHERE d.platform_id = ? \
             )",
            id
        );
        self.run(sql!("DELETE FROM lti_links").then(its_classes.clone()));
        let free = sql!("UPDATE assignments SET activity_id = NULL, revision = revision + 1");
        self.run(free.then(its_classes));
        self.run(sql!("DELETE FROM lti_platforms WHERE id = ?", id));
    }

    pub fn add_deployment(&mut self, deployment: &Deployment) {
        self.run(deployment.insert());
    }

    pub fn add_course(&mut self, course: &Course) {
        self.run(course.insert());
    }

    pub fn update_course(&mut self, course: &Course) {
        self.run(sql!(
            "UPDATE lti_courses SET product = ?, members_url = COALESCE(?, members_url), \
               title = ? \
             WHERE class_id = ?",
            &course.product,
            course.members_url.as_ref(),
            course.title.as_ref(),
            course.class_id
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
