//! Reads query strings. A misspelt parameter is named, not ignored.

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::school_choice::SCHOOL_PARAMETER;
use crate::service::core::fields::plain_words;
use crate::service::core::{Error, Paging, Result};

/// Like `Body`, it is read in the handler, after the caller is known.
pub struct Query(String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

#[derive(Deserialize)]
struct PageChoice {
    limit: Option<usize>,
    cursor: Option<String>,
}

/// A list's own parameters, and which page of it.
pub struct Paged<T> {
    pub choice: T,
    pub paging: Paging,
}

impl FromRequest for Query {
    type Error = Error;
    type Future = std::future::Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        std::future::ready(Ok(Self(request.query_string().into())))
    }
}

impl Query {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.read_some(|_| true)
    }

    pub fn paging(&self) -> Result<Paging> {
        self.paged::<Nothing>().map(|paged| paged.paging)
    }

    /// For a list whose pages are longer than usual unless a `limit` is given.
    pub fn paging_by(&self, usual_limit: usize) -> Result<Paging> {
        let PageChoice { limit, .. } = self.read()?;
        let paging = self.paging()?;
        Ok(Paging {
            limit: limit.unwrap_or(usual_limit),
            ..paging
        })
    }

    pub fn paged<T: DeserializeOwned>(&self) -> Result<Paged<T>> {
        let PageChoice { limit, cursor } = self.read()?;
        Ok(Paged {
            choice: self.read_some(|name| !matches!(name, "limit" | "cursor"))?,
            paging: Paging {
                limit: Paging::limit(limit)?,
                cursor,
            },
        })
    }

    /// A parameter with no value, as Postman and forms send, counts as absent. An empty
    /// `external_id` finds nothing, though, rather than everyone. The school is read with the
    /// caller.
    fn read_some<T: DeserializeOwned>(&self, wanted: impl Fn(&str) -> bool) -> Result<T> {
        let pairs = self.0.split('&').filter(|pair| {
            pair.split_once('=').is_some_and(|(name, value)| {
                wanted(name)
                    && name != SCHOOL_PARAMETER
                    && (!value.is_empty() || name == "external_id")
            })
        });
        let query = pairs.collect::<Vec<_>>().join("&");
        let decoded = url::form_urlencoded::parse(query.as_bytes());
        let deserializer = serde_urlencoded::Deserializer::new(decoded);
        serde_path_to_error::deserialize(deserializer).map_err(name_the_parameter)
    }
}

fn name_the_parameter(error: serde_path_to_error::Error<serde_urlencoded::de::Error>) -> Error {
    let message = error.inner().to_string();
    let name = match error.path().iter().next() {
        Some(name) => name.to_string(),
        // A missing parameter has no path, but serde quotes its name.
        None => message.split('`').nth(1).unwrap_or_default().into(),
    };
    Error::parameter(&name, plain_words(&message))
}
