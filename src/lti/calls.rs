//! Calls to an LMS, whose replies are limited in size.

use reqwest::RequestBuilder;
use reqwest::header::HeaderMap;
use serde::de::DeserializeOwned;
use url::Url;

use super::failure::CallError;
use crate::locales::t;
use crate::outbound::{self, Failure};

const SIZE_LIMIT: usize = 2 * 1024 * 1024;

pub struct Received {
    pub headers: HeaderMap,
    body: Vec<u8>,
}

impl Received {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, CallError> {
        serde_json::from_slice(&self.body).map_err(|_| CallError::new(t!(lms_reply_not_json)))
    }
}

pub fn web_url(text: &str) -> Result<Url, CallError> {
    Ok(outbound::web_url(text)?)
}

pub async fn send(request: RequestBuilder) -> Result<Received, CallError> {
    let mut response = request.send().await.map_err(Failure::from)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(Failure::from)? {
        body.extend_from_slice(&chunk);
        if body.len() > SIZE_LIMIT {
            return Err(CallError::new(t!(lms_reply_too_large)));
        }
    }
    let status = response.status();
    let headers = response.headers().clone();
    if !status.is_success() {
        return Err(CallError::refusal(status.as_u16(), &headers, &body));
    }
    Ok(Received { headers, body })
}
