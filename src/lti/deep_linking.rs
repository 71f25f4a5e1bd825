//! Deep Linking: an LMS's request for content, and our reply.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::calls::web_url;
use super::keys::ToolKey;
use super::{CLAIM, Custom, Endpoints};
use crate::locales::{Phrase, t};

const DEEP_LINK_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-dl/claim/";
const LINK_TYPE: &str = "ltiResourceLink";

#[derive(Clone, Serialize, Deserialize)]
pub struct DeepLinking {
    pub deep_link_return_url: String,
    data: Option<Value>,
    /// The activity's name, as it stands in the LMS's form.
    pub title: Option<String>,
    /// Its description. Moodle blanks that unless the reply repeats it.
    text: Option<String>,
    #[serde(default)]
    accept_lineitem: Value,
}

/// The link that a teacher has chosen.
pub struct NewLink {
    pub url: String,
    pub title: String,
    pub custom: Custom,
    pub is_graded: bool,
    pub due_at: Option<DateTime<Utc>>,
}

impl DeepLinking {
    pub(super) fn read(claims: &Value) -> Result<Self, Phrase> {
        let settings = &claims[format!("{DEEP_LINK_CLAIM}deep_linking_settings")];
        let request = Self::deserialize(settings).ok();
        let request = request.filter(|request| web_url(&request.deep_link_return_url).is_ok());
        let accepted = settings["accept_types"].as_array();
        if accepted.is_some_and(|types| types.iter().all(|one| one != LINK_TYPE)) {
            return Err(t!(launch_takes_no_links));
        }
        request.ok_or(t!(launch_no_return_url))
    }

    /// An LMS that doesn't say may still take one. Some write the answer as a string.
    pub fn takes_column(&self) -> bool {
        self.accept_lineitem != false && self.accept_lineitem != "false"
    }

    /// The JWT that gives the LMS one link.
    pub fn response(
        &self,
        key: &ToolKey,
        platform: &Endpoints,
        deployment_id: &str,
        link: &NewLink,
    ) -> jsonwebtoken::errors::Result<String> {
        let mut claims = json!({
            "iss": platform.client_id,
            // Blackboard refuses a reply without it.
            "sub": platform.client_id,
            "aud": platform.issuer,
            "nonce": crate::secret::token(),
            format!("{CLAIM}message_type"): "LtiDeepLinkingResponse",
            format!("{CLAIM}version"): "1.3.0",
            format!("{CLAIM}deployment_id"): deployment_id,
            format!("{DEEP_LINK_CLAIM}content_items"): [self.content_item(link)],
        });
        if let Some(data) = &self.data {
            claims[format!("{DEEP_LINK_CLAIM}data")] = data.clone();
        }
        key.sign(claims)
    }

    fn content_item(&self, link: &NewLink) -> Value {
        let mut item = json!({
            "type": LINK_TYPE,
            "title": link.title,
            "url": link.url,
            "custom": link.custom,
        });
        if let Some(text) = self.text.as_ref().filter(|text| !text.is_empty()) {
            item["text"] = json!(text);
        }
        if link.is_graded && self.takes_column() {
            let resource_id = uuid::Uuid::new_v4();
            item["lineItem"] =
                json!({ "scoreMaximum": 100, "label": link.title, "resourceId": resource_id });
        }
        if let Some(due_at) = link.due_at {
            item["submission"] = json!({ "endDateTime": due_at });
        }
        item
    }
}
