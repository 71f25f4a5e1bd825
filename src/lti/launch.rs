//! Checks a launch's `id_token`, and answers a deep linking request.

use std::collections::HashMap;

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, Validation};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Endpoints;
use super::keys::ToolKey;
use super::outbound::web_url;
use super::person::{MAX_ID, Person};
use super::services::Services;
use crate::locales::{Phrase, Text, t};

const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim/";
const DEEP_LINK_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-dl/claim/";
const GRADES_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
const MEMBERS_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice";
/// An LMS's clock may run this far ahead of ours.
const MOST_SECONDS_AHEAD: f64 = 300.0;

pub enum Message {
    Link {
        id: String,
        title: Option<String>,
        custom: HashMap<String, String>,
    },
    DeepLinking(DeepLinking),
}

#[derive(Serialize, Deserialize)]
pub struct DeepLinking {
    pub deep_link_return_url: String,
    data: Option<Value>,
}

pub struct Claims {
    pub person: Person,
    pub deployment_id: String,
    pub message: Message,
    pub context_id: Option<String>,
    pub context_title: Option<String>,
    /// Such as `moodle` or `canvas`.
    pub product: String,
    pub line_item_url: Option<String>,
    pub line_items_url: Option<String>,
    pub members_url: Option<String>,
}

impl Services {
    /// The error says which check failed.
    pub async fn verify(
        &self,
        platform: &Endpoints,
        id_token: &str,
        nonce: &str,
    ) -> Result<Claims, Text> {
        let header = jsonwebtoken::decode_header(id_token)
            .ok()
            .filter(|header| header.alg == Algorithm::RS256);
        let key = self
            .platform_key(
                &platform.jwks_url,
                header.ok_or(t!(launch_wrong_algorithm))?.kid.as_deref(),
            )
            .await?;
        let mut validation = Validation::new(Algorithm::RS256);
        validation.set_issuer(&[&platform.issuer]);
        validation.set_audience(&[&platform.client_id]);
        validation.set_required_spec_claims(&["exp", "iss", "aud"]);
        let decoded =
            jsonwebtoken::decode::<Value>(id_token, &key, &validation).map_err(|error| match error
                .kind()
            {
                ErrorKind::ExpiredSignature => t!(launch_expired).into(),
                ErrorKind::InvalidIssuer => t!(launch_wrong_issuer).into(),
                ErrorKind::InvalidAudience => t!(launch_wrong_audience).into(),
                ErrorKind::MissingRequiredClaim(name) => t!(launch_missing_claim, name),
                _ => t!(launch_wrong_signature).into(),
            });
        read(decoded?.claims, &platform.client_id, nonce).map_err(Into::into)
    }
}

fn read(mut all: Value, client_id: &str, nonce: &str) -> Result<Claims, Phrase> {
    all["roles"] = all[format!("{CLAIM}roles")].clone();
    let claim = |name: &str| &all[format!("{CLAIM}{name}")];
    let text = |value: &Value| {
        if value.is_number() {
            Some(value.to_string())
        } else {
            value
                .as_str()
                .filter(|text| !text.is_empty())
                .map(String::from)
        }
    };
    let id = |value: &Value| text(value).filter(|id| id.len() <= MAX_ID);
    let url = |value: &Value| text(value).filter(|url| web_url(url).is_ok());
    let several_audiences = all["aud"]
        .as_array()
        .is_some_and(|audiences| audiences.len() > 1);
    if (several_audiences || !all["azp"].is_null()) && all["azp"] != client_id {
        return Err(t!(launch_wrong_audience));
    } else if all["iat"]
        .as_f64()
        .is_none_or(|issued| issued > chrono::Utc::now().timestamp() as f64 + MOST_SECONDS_AHEAD)
    {
        return Err(t!(launch_bad_time));
    } else if all["nonce"] != nonce {
        return Err(t!(launch_wrong_nonce));
    } else if claim("version") != "1.3.0" {
        return Err(t!(launch_wrong_version));
    }
    let message = match claim("message_type").as_str() {
        Some("LtiResourceLinkRequest") => Message::Link {
            id: id(&claim("resource_link")["id"]).ok_or(t!(launch_no_link))?,
            title: text(&claim("resource_link")["title"]),
            custom: claim("custom")
                .as_object()
                .into_iter()
                .flatten()
                .filter_map(|(name, value)| Some((name.clone(), text(value)?)))
                .collect(),
        },
        Some("LtiDeepLinkingRequest") => {
            let settings =
                DeepLinking::deserialize(&all[format!("{DEEP_LINK_CLAIM}deep_linking_settings")])
                    .ok();
            Message::DeepLinking(
                settings
                    .filter(|settings| web_url(&settings.deep_link_return_url).is_ok())
                    .ok_or(t!(launch_no_return_url))?,
            )
        }
        _ => return Err(t!(launch_wrong_type)),
    };
    let grades = &all[GRADES_CLAIM];
    Ok(Claims {
        person: Person::deserialize(&all)
            .ok()
            .filter(Person::is_active)
            .ok_or(t!(launch_no_user))?,
        deployment_id: id(claim("deployment_id")).ok_or(t!(launch_no_deployment))?,
        message,
        context_id: id(&claim("context")["id"]),
        context_title: text(&claim("context")["title"])
            .or_else(|| text(&claim("context")["label"])),
        product: text(&claim("tool_platform")["product_family_code"])
            .unwrap_or_default()
            .to_lowercase()
            .chars()
            .take(50)
            .collect(),
        line_item_url: url(&grades["lineitem"]),
        line_items_url: url(&grades["lineitems"]),
        members_url: url(&all[MEMBERS_CLAIM]["context_memberships_url"]),
    })
}

impl DeepLinking {
    /// The JWT that gives the LMS one graded link.
    pub fn response(
        &self,
        key: &ToolKey,
        platform: &Endpoints,
        deployment_id: &str,
        url: &str,
        title: &str,
        custom: Map<String, Value>,
    ) -> jsonwebtoken::errors::Result<String> {
        let line_item =
            json!({ "scoreMaximum": 100, "label": title, "resourceId": uuid::Uuid::new_v4() });
        let mut claims = json!({
            "iss": platform.client_id,
            "aud": platform.issuer,
            "nonce": crate::secret::token(),
            format!("{CLAIM}message_type"): "LtiDeepLinkingResponse",
            format!("{CLAIM}version"): "1.3.0",
            format!("{CLAIM}deployment_id"): deployment_id,
            format!("{DEEP_LINK_CLAIM}content_items"): [{
                "type": "ltiResourceLink",
                "title": title,
                "url": url,
                "custom": custom,
                "lineItem": line_item,
            }],
        });
        if let Some(data) = &self.data {
            claims[format!("{DEEP_LINK_CLAIM}data")] = data.clone();
        }
        key.sign(claims)
    }
}
