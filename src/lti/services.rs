//! Calls to a platform: its keys, and requests under a service token.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use jsonwebtoken::DecodingKey;
use reqwest::header::{ACCEPT, HeaderMap, LINK};
use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Endpoints;
use super::calls::{Received, send, web_url};
use super::failure::CallError;
use super::keys::ToolKey;
use crate::locales::{Text, t};
use crate::outbound::Outbound;

const KEYS_LIFE: Duration = Duration::from_secs(3600);
/// Launches with an unknown key can't make us ask more often than this.
const KEYS_REFETCH: Duration = Duration::from_secs(2);
/// Calls that waited for a token in vain share its failure, instead of each asking in turn.
const TOKEN_REFETCH: Duration = Duration::from_secs(1);
const MAX_PAGES: usize = 200;
const MAX_LISTED: usize = 10_000;
const ASSERTION_TYPE: &str = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";

pub(super) type Result<T, E = CallError> = std::result::Result<T, E>;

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
    tokens: Cache<Result<String>>,
}

/// One platform's services.
pub struct Connection<'a> {
    pub services: &'a Services,
    pub platform: Endpoints,
    pub key: ToolKey,
    /// Such as `moodle` or `canvas`.
    pub product: String,
}

/// A list that comes in pages.
pub(super) struct Listing<'a> {
    pub url: &'a str,
    pub scope: &'a str,
    pub media_type: &'a str,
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
}

impl Connection<'_> {
    pub(super) fn request(&self, method: Method, url: &str) -> Result<RequestBuilder> {
        Ok(self.services.outbound.request(method, url)?)
    }

    /// Sends a request under a service token for `scope`.
    pub(super) async fn call(&self, scope: &str, request: RequestBuilder) -> Result<Received> {
        let platform = &self.platform;
        let name = format!("{} {} {scope}", platform.token_url, platform.client_id);
        let slot = self.services.tokens.slot(name);
        let mut cached = slot.lock().await;
        let token = match cached.take() {
            Some(token) if token.at > Instant::now() => token,
            _ => self.timed_token(scope).await,
        };
        let bearer = token.value.clone();
        *cached = Some(token);
        // Calls share a token, but needn't wait for each other.
        drop(cached);

        let result = send(request.bearer_auth(bearer?)).await;
        if let Err(error) = &result
            && matches!(error.status, Some(401 | 403))
        {
            *slot.lock().await = None;
        }
        result
    }

    async fn timed_token(&self, scope: &str) -> Timed<Result<String>> {
        let (value, life) = match self.new_token(scope).await {
            Ok((token, life)) => (Ok(token), life),
            Err(error) => (Err(no_token(error)), TOKEN_REFETCH),
        };
        let at = Instant::now() + life;
        Timed { at, value }
    }

    /// With how long to use it for.
    async fn new_token(&self, scope: &str) -> Result<(String, Duration)> {
        let platform = &self.platform;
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
        let assertion = self.key.sign(claims).map_err(CallError::quoting)?;
        let form = [
            ("grant_type", "client_credentials"),
            ("client_assertion_type", ASSERTION_TYPE),
            ("client_assertion", &assertion),
            ("scope", scope),
        ];
        let request = self.request(Method::POST, &platform.token_url)?;
        let reply: Value = send(request.form(&form)).await?.json()?;
        let life = Duration::from_secs(reply["expires_in"].as_u64().unwrap_or(120).min(3600) / 2);
        let token = reply["access_token"]
            .as_str()
            .ok_or_else(|| CallError::new(t!(lms_token_missing)))?;
        Ok((token.into(), life))
    }

    /// The items of every page.
    pub(super) async fn all<Page: DeserializeOwned, Item>(
        &self,
        listing: Listing<'_>,
        items_of: fn(Page) -> Vec<Item>,
    ) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        let mut url = listing.url.to_owned();
        for _ in 0..MAX_PAGES {
            let request = self.request(Method::GET, &url)?;
            let request = request.header(ACCEPT, listing.media_type);
            let page = self.call(listing.scope, request).await?;
            items.extend(items_of(page.json()?));
            if items.len() > MAX_LISTED {
                break;
            }
            match next_page(&page.headers) {
                Some(next) => url = on_same_server(listing.url, next)?,
                None => return Ok(items),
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
    t!(launch_no_keys, reason = error.reason)
}

/// The status is dropped, since it is no verdict on the request that needed the token.
fn no_token(error: CallError) -> CallError {
    if error.pause.is_some() {
        return error;
    }
    let reason = match error.status {
        Some(status @ 400..=403) => t!(lms_distrusts_us, status),
        _ => error.reason,
    };
    CallError {
        status: None,
        reason: t!(lms_no_service_token, reason),
        ..error
    }
}

/// A URL in a reply isn't signed, so it may not lead our token to another server.
pub(super) fn on_same_server(known: &str, url: &str) -> Result<String> {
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
