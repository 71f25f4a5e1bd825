//! Assignment and Grade Services: gradebook columns, and the scores that go in them.

use chrono::{DateTime, SecondsFormat, Utc};
use reqwest::Method;
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use serde_json::{Value, json};

use super::CANVAS;
use super::calls::web_url;
use super::failure::CallError;
use super::services::{Connection, Listing, Result, on_same_server};
use crate::locales::{Text, t};
use crate::secret::short_hash;

pub const SCORE_SCOPE: &str = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
pub const LINE_ITEM_SCOPE: &str = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem";
const COLUMN_TYPE: &str = "application/vnd.ims.lis.v2.lineitem+json";
const CANVAS_SUBMISSION: &str = "https://canvas.instructure.com/lti/submission";

pub struct Score<'a> {
    pub user_id: &'a str,
    /// When it is being sent. It must be in a later second than the last one's.
    pub timestamp: DateTime<Utc>,
    pub report: Report,
}

/// Any but a grade clears what the pupil has in the column.
pub enum Report {
    Grade {
        percent: f64,
        submitted_at: DateTime<Utc>,
    },
    /// Moodle shows only the comment.
    Progress {
        comment: Text,
    },
    NoGrade,
}

/// How a column of our own is found and made.
pub struct Column<'a> {
    /// Where the course's columns are listed.
    pub list_url: &'a str,
    pub link_id: &'a str,
    /// False if the LMS has no link of that id, as for work that was set outside it.
    pub is_lms_link: bool,
}

pub struct FoundColumn {
    pub url: String,
    /// Whether we made it, and not the LMS.
    pub is_ours: bool,
}

impl Column<'_> {
    /// Blackboard drops the link's id from a column that a tool makes, but keeps this.
    fn resource_id(&self) -> String {
        format!("arithmus-{}", short_hash(self.link_id))
    }

    fn url_of(&self, item: &Value) -> Result<String> {
        on_same_server(self.list_url, item["id"].as_str().unwrap_or_default())
    }
}

fn zoned(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Millis, false)
}

impl Score<'_> {
    /// Canvas's fields go only to Canvas, since others refuse fields that they don't know.
    fn body(&self, to_canvas: bool) -> Value {
        let (activity, grading) = match self.report {
            Report::Grade { .. } => ("Completed", "FullyGraded"),
            Report::Progress { .. } => ("InProgress", "NotReady"),
            Report::NoGrade => ("Initialized", "NotReady"),
        };
        let mut body = json!({
            "userId": self.user_id,
            "scoreMaximum": 100,
            "activityProgress": activity,
            "gradingProgress": grading,
            "timestamp": zoned(self.timestamp),
        });
        match &self.report {
            Report::Grade {
                percent,
                submitted_at,
            } => {
                body["scoreGiven"] = json!(percent);
                // Without this Canvas shows a delayed score as late.
                if to_canvas {
                    body[CANVAS_SUBMISSION] = json!({ "submitted_at": zoned(*submitted_at) });
                    body["submission"] = json!({ "submittedAt": zoned(*submitted_at) });
                }
            }
            // Canvas would count an attempt, drop a teacher's mark and keep every comment.
            Report::Progress { .. } if to_canvas => {
                body[CANVAS_SUBMISSION] =
                    json!({ "new_submission": false, "preserve_score": true });
            }
            Report::Progress { comment } => body["comment"] = json!(comment.to_string()),
            Report::NoGrade if to_canvas => {
                body[CANVAS_SUBMISSION] = json!({ "new_submission": false });
            }
            Report::NoGrade => {}
        }
        body
    }
}

/// Moodle says no more than the status, so the likely causes are named here.
fn about_score(error: CallError) -> CallError {
    let is_about_time = |words: &String| words.to_lowercase().contains("timestamp");
    if error.status == Some(409) || error.quote.as_ref().is_some_and(is_about_time) {
        return CallError::new(t!(lms_has_later_score));
    }
    let reason = match error.status {
        Some(status @ (400 | 412 | 422)) => t!(lms_refuses_score, status),
        Some(404 | 410) => t!(lms_column_gone).into(),
        Some(500) => t!(lms_cannot_save_score).into(),
        _ => return error,
    };
    CallError { reason, ..error }
}

impl Connection<'_> {
    pub async fn post_score(&self, column_url: &str, score: &Score<'_>) -> Result<()> {
        let mut url = web_url(column_url)?;
        url.set_path(&format!("{}/scores", url.path().trim_end_matches('/')));
        let request = self
            .request(Method::POST, url.as_str())?
            .header(CONTENT_TYPE, "application/vnd.ims.lis.v1.score+json")
            .body(score.body(self.product == CANVAS).to_string());
        self.call(SCORE_SCOPE, request).await.map_err(about_score)?;
        Ok(())
    }

    pub async fn column_exists(&self, url: &str) -> Result<bool> {
        let request = self.request(Method::GET, url)?.header(ACCEPT, COLUMN_TYPE);
        match self.call(LINE_ITEM_SCOPE, request).await {
            Err(error) if error.is_gone() => Ok(false),
            reply => reply.map(|_| true),
        }
    }

    /// Each column that the link has. Platforms disagree about filters, so we read all.
    pub async fn find_columns(&self, column: &Column<'_>) -> Result<Vec<FoundColumn>> {
        let listing = Listing {
            url: column.list_url,
            scope: LINE_ITEM_SCOPE,
            media_type: "application/vnd.ims.lis.v2.lineitemcontainer+json",
        };
        let items = self.all(listing, |page: Vec<Value>| page).await?;
        let resource_id = column.resource_id();
        let is_its = |item: &&Value| {
            item["resourceLinkId"] == column.link_id || item["resourceId"] == resource_id
        };
        let found = |item: &Value| {
            Ok(FoundColumn {
                url: column.url_of(item)?,
                is_ours: item["resourceId"] == resource_id,
            })
        };
        items.iter().filter(is_its).map(found).collect()
    }

    /// Returns its URL.
    pub async fn make_column(&self, column: &Column<'_>, label: &str) -> Result<String> {
        let mut body =
            json!({ "label": label, "scoreMaximum": 100, "resourceId": column.resource_id() });
        // Canvas takes a link's id only if the link is an assignment, which has a column already.
        if column.is_lms_link && self.product != CANVAS {
            body["resourceLinkId"] = json!(column.link_id);
        }
        let request = self
            .request(Method::POST, column.list_url)?
            .header(CONTENT_TYPE, COLUMN_TYPE)
            .body(body.to_string());
        column.url_of(&self.call(LINE_ITEM_SCOPE, request).await?.json()?)
    }
}
