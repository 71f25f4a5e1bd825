//! Calls to a platform: its keys, service tokens, grades and members.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use chrono::{DateTime, SecondsFormat, Utc};
use jsonwebtoken::DecodingKey;
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, LINK};
use reqwest::{Method, RequestBuilder};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Endpoints;
use super::keys::ToolKey;
use super::outbound::{CallError, Outbound, Received, send, web_url};
use super::person::Person;
use crate::locales::{Text, t};

pub const SCORE_SCOPE: &str = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
pub const LINE_ITEM_SCOPE: &str = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem";
pub const MEMBERS_SCOPE: &str =
    "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
const KEYS_LIFE: Duration = Duration::from_secs(3600);
/// Launches with an unknown key can't make us ask more often than this.
const KEYS_REFETCH: Duration = Duration::from_secs(2);
const MAX_PAGES: usize = 200;
const MAX_MEMBERS: usize = 10_000;
const ASSERTION_TYPE: &str = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";
const MEMBERS_TYPE: &str = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";

type Result<T, E = CallError> = std::result::Result<T, E>;

/// Values with a time. Each has its own lock, so a class that launches at once causes one fetch.
struct Cache<T>(Mutex<HashMap<String, Slot<T>>>);

struct Timed<T> {
    at: Instant,
    value: T,
}

type Slot<T> = Arc<tokio::sync::Mutex<Option<Timed<T>>>>;

impl<T> Cache<T> {
    fn slot(&self, key: String) -> Slot<T> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        slots.entry(key).or_default().clone()
    }
}

pub struct Services {
    pub outbound: Outbound,
    /// By JWKS URL, with when they were fetched.
    keys: Cache<Result<Vec<Value>, Text>>,
    /// By platform and scope, with when they expire.
    tokens: Cache<String>,
}

pub struct Score<'a> {
    pub user_id: &'a str,
    pub percent: f64,
    /// When it is being sent. It must be in a later second than the last one's.
    pub timestamp: DateTime<Utc>,
    pub submitted_at: DateTime<Utc>,
    pub to_canvas: bool,
}

impl Services {
    pub fn new(outbound: Outbound) -> Self {
        Self {
            outbound,
            keys: Cache(Mutex::default()),
            tokens: Cache(Mutex::default()),
        }
    }

    pub(super) async fn platform_key(
        &self,
        url: &str,
        kid: Option<&str>,
    ) -> Result<DecodingKey, Text> {
        let slot = self.keys.slot(url.into());
        let mut cached = slot.lock().await;
        if let Some(Timed { at, value: keys }) = &*cached {
            let found = find_key(keys, kid);
            let life = if found.is_ok() {
                KEYS_LIFE
            } else {
                KEYS_REFETCH
            };
            if at.elapsed() < life {
                return found;
            }
        }
        *cached = None;
        let keys = self.fetch_keys(url).await.map_err(no_keys);
        let found = find_key(&keys, kid);
        *cached = Some(Timed {
            at: Instant::now(),
            value: keys,
        });
        found
    }

    async fn fetch_keys(&self, url: &str) -> Result<Vec<Value>> {
        let request = self.outbound.request(Method::GET, url)?;
        let set: Value = send(request).await?.json()?;
        Ok(set["keys"].as_array().cloned().unwrap_or_default())
    }

    /// Sends a request under a service token for `scope`.
    async fn call(
        &self,
        platform: &Endpoints,
        key: &ToolKey,
        scope: &str,
        request: RequestBuilder,
    ) -> Result<Received> {
        let name = format!("{} {} {scope}", platform.token_url, platform.client_id);
        let slot = self.tokens.slot(name);
        let mut cached = slot.lock().await;
        let token = match cached.take() {
            Some(token) if token.at > Instant::now() => token,
            _ => self
                .new_token(platform, key, scope)
                .await
                .map_err(no_token)?,
        };
        let request = request.bearer_auth(&token.value);
        *cached = Some(token);
        // Calls share a token, but needn't wait for each other.
        drop(cached);

        let result = send(request).await;
        if let Err(error) = &result
            && matches!(error.status, Some(401 | 403))
        {
            *slot.lock().await = None;
        }
        result
    }

    async fn new_token(
        &self,
        platform: &Endpoints,
        key: &ToolKey,
        scope: &str,
    ) -> Result<Timed<String>> {
        let audience = platform
            .token_audience
            .as_deref()
            .unwrap_or(platform.token_url.trim_end_matches('/'));
        let claims = json!({
            "iss": platform.client_id,
            "sub": platform.client_id,
            "aud": audience,
            "jti": uuid::Uuid::new_v4(),
        });
        let assertion = key.sign(claims).map_err(CallError::quoting)?;
        let form = [
            ("grant_type", "client_credentials"),
            ("client_assertion_type", ASSERTION_TYPE),
            ("client_assertion", &assertion),
            ("scope", scope),
        ];
        let request = self.outbound.request(Method::POST, &platform.token_url)?;
        let reply: Value = send(request.form(&form)).await?.json()?;
        let life = Duration::from_secs(reply["expires_in"].as_u64().unwrap_or(120).min(3600) / 2);
        let token = reply["access_token"]
            .as_str()
            .ok_or_else(|| CallError::new(t!(lms_token_missing)))?;
        Ok(Timed {
            at: Instant::now() + life,
            value: token.into(),
        })
    }

    pub async fn post_score(
        &self,
        platform: &Endpoints,
        key: &ToolKey,
        line_item_url: &str,
        score: Score<'_>,
    ) -> Result<()> {
        let mut url = web_url(line_item_url)?;
        url.set_path(&format!("{}/scores", url.path().trim_end_matches('/')));
        let time = |time: DateTime<Utc>| time.to_rfc3339_opts(SecondsFormat::Millis, false);
        let mut body = json!({
            "userId": score.user_id,
            "scoreGiven": score.percent,
            "scoreMaximum": 100,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "timestamp": time(score.timestamp),
        });
        // Without this Canvas shows a delayed score as late. Others refuse fields that they don't
        // know.
        if score.to_canvas {
            body["https://canvas.instructure.com/lti/submission"] =
                json!({ "submitted_at": time(score.submitted_at) });
            body["submission"] = json!({ "submittedAt": time(score.submitted_at) });
        }
        let request = self
            .outbound
            .request(Method::POST, url.as_str())?
            .header(CONTENT_TYPE, "application/vnd.ims.lis.v1.score+json")
            .body(body.to_string());
        self.call(platform, key, SCORE_SCOPE, request).await?;
        Ok(())
    }

    /// The URL of a link's gradebook column, which is made if there is none.
    pub async fn line_item(
        &self,
        platform: &Endpoints,
        key: &ToolKey,
        container: &str,
        link_id: &str,
        label: &str,
    ) -> Result<String> {
        let mut search = web_url(container)?;
        search
            .query_pairs_mut()
            .append_pair("resource_link_id", link_id);
        let request = self
            .outbound
            .request(Method::GET, search.as_str())?
            .header(ACCEPT, "application/vnd.ims.lis.v2.lineitemcontainer+json");
        let reply = self.call(platform, key, LINE_ITEM_SCOPE, request).await?;
        let existing: Vec<Value> = reply.json()?;
        let url_of =
            |item: &Value| on_same_server(container, item["id"].as_str().unwrap_or_default());
        if let Some(item) = existing
            .iter()
            .find(|item| item["resourceLinkId"] == link_id)
        {
            return url_of(item);
        }

        let body = json!({ "label": label, "scoreMaximum": 100, "resourceLinkId": link_id });
        let request = self
            .outbound
            .request(Method::POST, container)?
            .header(CONTENT_TYPE, "application/vnd.ims.lis.v2.lineitem+json")
            .body(body.to_string());
        let reply = self.call(platform, key, LINE_ITEM_SCOPE, request).await?;
        url_of(&reply.json()?)
    }

    pub async fn members(
        &self,
        platform: &Endpoints,
        key: &ToolKey,
        first_page: &str,
    ) -> Result<Vec<Person>> {
        #[derive(Deserialize)]
        struct Page {
            members: Vec<Person>,
        }
        let mut members = Vec::new();
        let mut url = first_page.to_owned();
        for _ in 0..MAX_PAGES {
            let request = self
                .outbound
                .request(Method::GET, &url)?
                .header(ACCEPT, MEMBERS_TYPE);
            let page = self.call(platform, key, MEMBERS_SCOPE, request).await?;
            members.extend(page.json::<Page>()?.members);
            if members.len() > MAX_MEMBERS {
                break;
            }
            match next_page(&page.headers) {
                Some(next) => url = on_same_server(first_page, next)?,
                None => return Ok(members),
            }
        }
        Err(CallError::new(t!(lms_too_many_members)))
    }
}

/// A token that names no key may use a set's only one.
fn find_key(keys: &Result<Vec<Value>, Text>, kid: Option<&str>) -> Result<DecodingKey, Text> {
    let keys = keys.as_ref().map_err(Text::clone)?;
    let jwk = match kid {
        Some(kid) => keys.iter().find(|key| key["kid"] == kid),
        None if keys.len() == 1 => keys.first(),
        None => None,
    };
    jwk.and_then(rsa_key)
        .ok_or_else(|| t!(launch_unknown_key).into())
}

fn rsa_key(jwk: &Value) -> Option<DecodingKey> {
    let modulus = jwk["n"].as_str()?.trim_end_matches('=');
    let exponent = jwk["e"].as_str()?;
    DecodingKey::from_rsa_components(modulus, exponent).ok()
}

/// The reply's own words stay out: this goes on a page that anyone can reach.
fn no_keys(error: CallError) -> Text {
    let reason = match error.status {
        Some(status) => t!(lms_answered, status),
        None => error.reason,
    };
    t!(launch_no_keys, reason)
}

/// The status is dropped, since it is no verdict on the request that needed the token.
fn no_token(error: CallError) -> CallError {
    CallError::new(t!(lms_no_service_token, reason = error.reason))
}

/// A URL in a reply isn't signed, so it may not lead our token to another server.
fn on_same_server(known: &str, url: &str) -> Result<String> {
    if web_url(url)?.origin() == web_url(known)?.origin() {
        Ok(url.into())
    } else {
        Err(CallError::new(t!(lms_other_server)))
    }
}

/// One header may hold several links, and a URL may hold commas.
fn next_page(headers: &HeaderMap) -> Option<&str> {
    let links = headers
        .get_all(LINK)
        .iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split('<'));
    let is_next = |parameters: &str| {
        parameters
            .replace(['"', ' '], "")
            .split([';', ','])
            .any(|parameter| parameter.eq_ignore_ascii_case("rel=next"))
    };
    links
        .filter_map(|link| link.split_once('>'))
        .find(|(_, parameters)| is_next(parameters))
        .map(|(url, _)| url)
}
