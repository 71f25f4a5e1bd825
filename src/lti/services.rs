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

type Result<T> = std::result::Result<T, CallError>;

/// Values with a time. Each has its own lock, so a class that launches at once causes one fetch.
struct Cache<T>(Mutex<HashMap<String, Slot<T>>>);

struct Timed<T> {
    at: Instant,
    value: T,
}

type Slot<T> = Arc<tokio::sync::Mutex<Option<Timed<T>>>>;

impl<T> Cache<T> {
    fn slot(&self, key: String) -> Slot<T> {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(key)
            .or_default()
            .clone()
    }
}

pub struct Services {
    pub outbound: Outbound,
    /// By JWKS URL, with when they were fetched.
    keys: Cache<std::result::Result<Vec<Value>, Text>>,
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
    ) -> std::result::Result<DecodingKey, Text> {
        let find = |keys: &Vec<Value>| {
            let key = keys
                .iter()
                .find(|key| kid.map_or(keys.len() == 1, |kid| key["kid"] == kid))?;
            DecodingKey::from_rsa_components(
                key["n"].as_str()?.trim_end_matches('='),
                key["e"].as_str()?,
            )
            .ok()
        };
        let slot = self.keys.slot(url.into());
        let mut cached = slot.lock().await;
        let is_fresh = |Timed { at, value: keys }: &Timed<std::result::Result<_, _>>| {
            at.elapsed()
                < if keys.as_ref().ok().and_then(find).is_some() {
                    KEYS_LIFE
                } else {
                    KEYS_REFETCH
                }
        };
        let Timed { value: keys, .. } = match cached.take().filter(is_fresh) {
            Some(fresh) => cached.insert(fresh),
            None => {
                let fetched = async {
                    send(self.outbound.request(Method::GET, url)?)
                        .await?
                        .json::<Value>()
                }
                .await;
                let keys = fetched.map(|set| set["keys"].as_array().cloned().unwrap_or_default());
                // The reply's own words stay out: this goes on a page that anyone can reach.
                let why = |error: CallError| {
                    error
                        .status
                        .map_or(error.reason, |status| t!(lms_answered, status))
                };
                let value = keys.map_err(|error| t!(launch_no_keys, reason = why(error)));
                cached.insert(Timed {
                    at: Instant::now(),
                    value,
                })
            }
        };
        find(keys.as_ref().map_err(Text::clone)?).ok_or_else(|| t!(launch_unknown_key).into())
    }

    /// Sends a request under a service token for `scope`.
    async fn call(
        &self,
        platform: &Endpoints,
        key: &ToolKey,
        scope: &str,
        request: RequestBuilder,
    ) -> Result<Received> {
        let slot = self.tokens.slot(format!(
            "{} {} {scope}",
            platform.token_url, platform.client_id
        ));
        let token = {
            let mut cached = slot.lock().await;
            match cached.take().filter(|token| token.at > Instant::now()) {
                Some(fresh) => cached.insert(fresh),
                None => cached.insert(self.new_token(platform, key, scope).await.map_err(
                    |error| CallError::new(t!(lms_no_service_token, reason = error.reason)),
                )?),
            }
            .value
            .clone()
        };
        let result = send(request.bearer_auth(token)).await;
        if result
            .as_ref()
            .is_err_and(|error| matches!(error.status, Some(401 | 403)))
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
        let form = [
            ("grant_type", "client_credentials"),
            (
                "client_assertion_type",
                "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            ),
            (
                "client_assertion",
                &key.sign(claims).map_err(CallError::quoting)?,
            ),
            ("scope", scope),
        ];
        let reply: Value = send(
            self.outbound
                .request(Method::POST, &platform.token_url)?
                .form(&form),
        )
        .await?
        .json()?;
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
            .header(CONTENT_TYPE, "application/vnd.ims.lis.v1.score+json");
        self.call(platform, key, SCORE_SCOPE, request.body(body.to_string()))
            .await
            .map(drop)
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
        let existing: Vec<Value> = self
            .call(platform, key, LINE_ITEM_SCOPE, request)
            .await?
            .json()?;
        let item = match existing
            .into_iter()
            .find(|item| item["resourceLinkId"] == link_id)
        {
            Some(item) => item,
            None => {
                let body =
                    json!({ "label": label, "scoreMaximum": 100, "resourceLinkId": link_id })
                        .to_string();
                let request = self
                    .outbound
                    .request(Method::POST, container)?
                    .header(CONTENT_TYPE, "application/vnd.ims.lis.v2.lineitem+json");
                self.call(platform, key, LINE_ITEM_SCOPE, request.body(body))
                    .await?
                    .json()?
            }
        };
        on_same_server(container, item["id"].as_str().unwrap_or_default())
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
            let request = self.outbound.request(Method::GET, &url)?.header(
                ACCEPT,
                "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
            );
            let page = self.call(platform, key, MEMBERS_SCOPE, request).await?;
            members.extend(page.json::<Page>()?.members);
            match next_page(&page.headers) {
                _ if members.len() > 10_000 => break,
                Some(next) => url = on_same_server(first_page, next)?,
                None => return Ok(members),
            }
        }
        Err(CallError::new(t!(lms_too_many_members)))
    }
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
