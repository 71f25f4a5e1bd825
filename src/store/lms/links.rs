//! The assignment that each LMS link leads to, and the gradebook column that takes its grades.

use serde::{Deserialize, Serialize};

use crate::model::{AssignmentId, ClassId, Grading, Time};
use crate::store::Store;
use crate::store::engine::{
    Change, FromValue, Lookup, Result, Sql, TableRow, Value, record, sql, to_json,
};
use crate::store::school::assignments::Assignment;

record! {
    /// Work that was set here, and not through a link, has one only once it is given a column.
    pub struct Link in "lti_links" {
        pub class_id: ClassId,
        pub link_id: String,
        pub assignment_id: AssignmentId,
        /// Its column.
        pub line_item_url: Option<String>,
        /// Whether a launch named that column, which we would otherwise have made or found.
        pub is_column_named: bool,
        /// Whether the column may have grades from release 1 that no assignment of this link gives.
        /// A report of progress would clear them.
        pub may_hold_older_grades: bool,
        /// Where the course's columns are listed and made.
        pub line_items_url: Option<String>,
        /// As the latest launch gave them. Release 1 kept none.
        pub settings: Option<LinkSettings>,
    }
}

/// What a link says of its assignment, apart from the game.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkSettings {
    /// New each time that a teacher goes through the picker.
    pub pick_id: Option<String>,
    pub title: Option<String>,
    pub max_attempts: Option<u32>,
    pub grading: Option<Grading>,
    /// The one chosen in the picker.
    pub due_at: Option<Time>,
    /// The LMS's own, which comes first.
    pub lms_due_at: Option<Time>,
}

impl From<LinkSettings> for Value {
    fn from(settings: LinkSettings) -> Self {
        to_json(&settings).into()
    }
}

impl FromValue for LinkSettings {
    fn from_value(value: Value) -> Option<Self> {
        serde_json::from_str(&String::from_value(value)?).ok()
    }
}

static LINKS: Lookup = Lookup {
    query: "SELECT t.assignment_id, t.* FROM lti_links t WHERE",
    key: &["t.assignment_id"],
};

impl Store {
    pub async fn link(&self, class_id: ClassId, link_id: &str) -> Result<Option<Link>> {
        let query = Link::select(sql!(
            "WHERE class_id = ? AND link_id = ?",
            class_id,
            link_id
        ));
        self.db.one(query).await
    }

    pub async fn links(&self, class_id: ClassId) -> Result<Vec<Link>> {
        let query = Link::select(sql!("WHERE class_id = ? ORDER BY assignment_id", class_id));
        self.db.all(query).await
    }

    pub async fn assignments_with_columns(&self, class_id: ClassId) -> Result<Vec<AssignmentId>> {
        let query = sql!(
            "SELECT b.id FROM lti_links k \
             JOIN assignments a ON a.id = k.assignment_id \
             JOIN assignments b ON b.class_id = a.class_id \
               AND (b.id = a.id OR b.activity_id = a.activity_id) \
             WHERE k.class_id = ? AND k.line_item_url IS NOT NULL",
            class_id
        );
        self.db.column(query).await
    }

    /// The link that takes an assignment's grades: its own, or else that of its activity.
    pub async fn link_of(&self, assignment: &Assignment) -> Result<Option<Link>> {
        if assignment.activity_id.is_none() {
            let key = vec![assignment.id.into()];
            return Ok(self.loader.load(&LINKS, key).await?.into_iter().next());
        }
        let query = Link::select(sql!(
            "JOIN assignments a ON a.id = t.assignment_id \
             WHERE t.class_id = ? AND (a.id = ? OR a.activity_id = ?)",
            assignment.class_id,
            assignment.id,
            assignment.activity_id
        ));
        self.db.one(query).await
    }
}

impl Link {
    fn row(&self) -> Sql {
        sql!(
            "WHERE class_id = ? AND link_id = ?",
            self.class_id,
            &self.link_id
        )
    }
}

impl Change {
    pub fn add_link(&mut self, link: &Link) {
        self.run(link.insert());
    }

    /// Saves its assignment and settings. Revising that assignment is what guards them.
    pub fn update_link(&mut self, link: &Link) {
        let update = sql!(
            "UPDATE lti_links SET assignment_id = ?, settings = ?",
            link.assignment_id,
            link.settings.clone()
        );
        self.require(update.then(link.row()));
    }

    pub fn set_column_list(&mut self, link: &Link, line_items_url: Option<&str>) {
        let update = sql!("UPDATE lti_links SET line_items_url = ?", line_items_url);
        self.run(update.then(link.row()));
    }

    /// For the column that a launch names.
    pub fn name_column(&mut self, link: &Link, url: &str) {
        let update = sql!(
            "UPDATE lti_links SET line_item_url = ?, is_column_named = 1",
            url
        );
        self.run(update.then(link.row()));
    }

    /// For a column that we made or found, or none if the last has gone. One that a launch has
    /// named since `link` was read stays.
    pub fn remember_column(&mut self, link: &Link, url: Option<&str>) {
        let update = sql!(
            "UPDATE lti_links SET line_item_url = ?, is_column_named = 0",
            url
        );
        let as_read = link.line_item_url.as_deref().unwrap_or_default();
        let is_unchanged = sql!("AND COALESCE(line_item_url, '') = ?", as_read);
        self.run(update.then(link.row()).then(is_unchanged));
    }

    /// It is a conflict while another request, on any replica, may be making the link's column.
    pub fn claim_column(&mut self, link: &Link, now: Time, until: Time) {
        let claim = sql!("UPDATE lti_links SET making_column_until = ?", until);
        let is_free = sql!("AND making_column_until <= ?", now);
        self.require(claim.then(link.row()).then(is_free));
    }

    pub fn release_column(&mut self, link: &Link) {
        self.run(sql!("UPDATE lti_links SET making_column_until = 0").then(link.row()));
    }
}
