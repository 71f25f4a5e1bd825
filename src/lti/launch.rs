//! Checks a launch's `id_token`, and reads its claims.

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, Validation};
use serde::Deserialize;
use serde_json::Value;

use super::calls::web_url;
use super::deep_linking::DeepLinking;
use super::grades::LINE_ITEM_SCOPE;
use super::person::{MAX_ID, Person};
use super::services::Services;
use super::{CLAIM, Custom, Endpoints};
use crate::locales::{Locale, Phrase, Text, t};

const GRADES_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
const MEMBERS_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice";
/// An LMS's clock may run this far ahead of ours.
const MOST_SECONDS_AHEAD: f64 = 300.0;

pub enum Message {
    Link(ResourceLink),
    DeepLinking(DeepLinking),
}

/// The activity that was opened.
pub struct ResourceLink {
    pub id: String,
    pub title: Option<String>,
}

pub struct Claims {
    pub person: Person,
    pub deployment_id: String,
    pub message: Message,
    /// The link's custom parameters, and the tool's.
    pub custom: Custom,
    pub context_id: Option<String>,
    pub context_title: Option<String>,
    /// Such as `moodle` or `canvas`.
    pub product: String,
    /// The user's language in the LMS, if we have it.
    pub locale: Option<Locale>,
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
        let header = match jsonwebtoken::decode_header(id_token) {
            Ok(header) if header.alg == Algorithm::RS256 => header,
            _ => return Err(t!(launch_wrong_algorithm).into()),
        };
        let kid = header.kid.as_deref();
        let key = self.platform_key(&platform.jwks_url, kid).await?;
        let mut validation = Validation::new(Algorithm::RS256);
        validation.set_issuer(&[&platform.issuer]);
        validation.set_audience(&[&platform.client_id]);
        validation.set_required_spec_claims(&["exp", "iss", "aud"]);
        let token = jsonwebtoken::decode::<Value>(id_token, &key, &validation).map_err(explain)?;
        check(&token.claims, &platform.client_id, nonce)?;
        Ok(read(token.claims)?)
    }
}

fn explain(error: jsonwebtoken::errors::Error) -> Text {
    match error.kind() {
        ErrorKind::ExpiredSignature => t!(launch_expired).into(),
        ErrorKind::InvalidIssuer => t!(launch_wrong_issuer).into(),
        ErrorKind::InvalidAudience => t!(launch_wrong_audience).into(),
        ErrorKind::MissingRequiredClaim(name) => t!(launch_missing_claim, name),
        _ => t!(launch_wrong_signature).into(),
    }
}

/// The checks that LTI adds to those of any JWT.
fn check(all: &Value, client_id: &str, nonce: &str) -> Result<(), Phrase> {
    let audiences = all["aud"].as_array().map_or(1, Vec::len);
    if (audiences > 1 || !all["azp"].is_null()) && all["azp"] != client_id {
        return Err(t!(launch_wrong_audience));
    }
    let latest = chrono::Utc::now().timestamp() as f64 + MOST_SECONDS_AHEAD;
    if all["iat"].as_f64().is_none_or(|issued| issued > latest) {
        return Err(t!(launch_bad_time));
    }
    if all["nonce"] != nonce {
        return Err(t!(launch_wrong_nonce));
    }
    if claim(all, "version") != "1.3.0" {
        return Err(t!(launch_wrong_version));
    }
    Ok(())
}

fn read(mut all: Value) -> Result<Claims, Phrase> {
    // `Person` looks for roles under the name that a member list gives them.
    all["roles"] = claim(&all, "roles").clone();
    let message = read_message(&all)?;
    let person = Person::deserialize(&all).ok().filter(Person::is_active);
    let context = claim(&all, "context");
    let product = text(&claim(&all, "tool_platform")["product_family_code"]).unwrap_or_default();
    let presented = text(&claim(&all, "launch_presentation")["locale"]);
    let locale = presented.or_else(|| text(&all["locale"]));
    let grades = &all[GRADES_CLAIM];
    let scopes = grades["scope"].as_array();
    let may_manage_columns = scopes.is_none_or(|all| all.contains(&LINE_ITEM_SCOPE.into()));
    let parameters = claim(&all, "custom").as_object().into_iter().flatten();
    let custom = parameters.filter_map(|(name, value)| Some((name.clone(), text(value)?)));
    Ok(Claims {
        person: person.ok_or(t!(launch_no_user))?,
        deployment_id: id(claim(&all, "deployment_id")).ok_or(t!(launch_no_deployment))?,
        message,
        custom: custom.collect(),
        context_id: id(&context["id"]),
        context_title: text(&context["title"]).or_else(|| text(&context["label"])),
        product: product.to_lowercase().chars().take(50).collect(),
        locale: locale.and_then(|tag| Locale::nearest_for_reader(&tag)),
        line_item_url: url(&grades["lineitem"]),
        line_items_url: url(&grades["lineitems"]).filter(|_| may_manage_columns),
        members_url: url(&all[MEMBERS_CLAIM]["context_memberships_url"]),
    })
}

fn read_message(all: &Value) -> Result<Message, Phrase> {
    match claim(all, "message_type").as_str() {
        Some("LtiResourceLinkRequest") => {
            let link = claim(all, "resource_link");
            Ok(Message::Link(ResourceLink {
                id: id(&link["id"]).ok_or(t!(launch_no_link))?,
                title: text(&link["title"]),
            }))
        }
        Some("LtiDeepLinkingRequest") => DeepLinking::read(all).map(Message::DeepLinking),
        _ => Err(t!(launch_wrong_type)),
    }
}

fn claim<'a>(all: &'a Value, name: &str) -> &'a Value {
    &all[format!("{CLAIM}{name}")]
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        _ => None,
    }
}

fn id(value: &Value) -> Option<String> {
    text(value).filter(|id| id.len() <= MAX_ID)
}

fn url(value: &Value) -> Option<String> {
    text(value).filter(|url| web_url(url).is_ok())
}
