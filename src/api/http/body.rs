//! Reads request bodies, with errors that point at the field at fault.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::error::PayloadError;
use actix_web::http::header;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use futures_util::{Stream, StreamExt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{IntoParams, PartialSchema};

use crate::locales::t;
use crate::service::core::fields::{explain, missing};
use crate::service::core::{Code, Error, Result, Retry};

pub const MAX_JSON: usize = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(20);

type Chunk = std::result::Result<Bytes, PayloadError>;

/// Documents the header that `Body::retry` reads.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "only its schema is used")]
pub struct Idempotent {
    /// Any text that is new for each action, such as a UUID. A retry under the same key gets the
    /// first reply again.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 255)]
    key: Option<String>,
}

/// The whole body, if it comes in time and within `limit` bytes.
pub async fn bytes(
    request: &HttpRequest,
    mut payload: impl Stream<Item = Chunk> + Unpin,
    limit: usize,
) -> Result<Vec<u8>> {
    let too_large = || Code::BodyTooLarge.because(t!(body_too_large, kib = limit / 1024));
    let declared = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if declared > Some(limit) {
        return Err(too_large());
    }
    let read = async {
        let mut body = Vec::new();
        while let Some(chunk) = payload.next().await {
            body.extend_from_slice(&chunk.map_err(|_| Code::BadRequest)?);
            if body.len() > limit {
                return Err(too_large());
            }
        }
        Ok(body)
    };
    tokio::time::timeout(PATIENCE, read)
        .await
        .map_err(|_| Code::RequestTimeout)?
}

/// A JSON object that is yet to be read as `T`. Reading waits for the handler, so that a caller who
/// may not be here hears that first. No body is an empty object.
pub struct Body<T> {
    request: HttpRequest,
    object: Result<Map<String, Value>>,
    target: std::marker::PhantomData<T>,
}

impl<T> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let request = request.clone();
        let payload = payload.take();
        Box::pin(async move {
            let object = bytes(&request, payload, MAX_JSON)
                .await
                .and_then(|bytes| object(&request, &bytes));
            Ok(Self {
                request,
                object,
                target: std::marker::PhantomData,
            })
        })
    }
}

fn object(request: &HttpRequest, bytes: &[u8]) -> Result<Map<String, Value>> {
    // `curl -d` labels its body as a form, and a browser's `fetch` as plain text.
    let label = request.content_type().to_ascii_lowercase();
    let is_json = label.ends_with("json")
        || matches!(
            &*label,
            "" | "application/x-www-form-urlencoded" | "text/plain"
        );
    let (encoding, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    match encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]) {
        Some(text) if text.trim().is_empty() => Ok(Map::new()),
        _ if !is_json => Err(Code::UnsupportedMediaType.into()),
        None => Err(Code::MalformedJson.because(t!(body_not_utf8))),
        Some(text) => match serde_json::from_str(&text) {
            Ok(Value::Object(object)) => Ok(object),
            Ok(Value::Null) => Ok(Map::new()),
            Ok(_) => Err(Code::InvalidField.because(t!(body_not_an_object))),
            Err(error) => {
                Err(Code::MalformedJson.because(t!(body_not_json, error = error.to_string())))
            }
        },
    }
}

impl<T> Body<T> {
    /// The idempotency key, if one was sent, tied to this path and body. Spacing and the order of
    /// fields don't matter.
    pub fn retry(&self) -> Result<Option<Retry>> {
        let (Some(key), Ok(object)) = (self.request.headers().get("idempotency-key"), &self.object)
        else {
            return Ok(None);
        };
        if !(1..=255).contains(&key.len()) {
            return Err(Error::parameter(
                "Idempotency-Key",
                t!(wrong_length, fewest = 1, most = 255),
            ));
        }
        let body =
            serde_json::to_string(&object.iter().collect::<std::collections::BTreeMap<_, _>>())
                .map_err(Error::internal)?;
        Ok(Some(Retry::new(
            key.as_bytes(),
            &format!("{} {body}", self.request.path()),
        )))
    }

    pub fn fields(self) -> Result<Map<String, Value>> {
        self.object
    }
}

impl<T: DeserializeOwned + PartialSchema> Body<T> {
    pub fn read(self) -> Result<T> {
        let object = Value::Object(self.object?);
        serde_path_to_error::deserialize(&object).map_err(|error| match T::schema() {
            // serde stops at the first field that is missing; the schema knows them all.
            RefOr::T(Schema::Object(schema))
                if error.inner().to_string().starts_with("missing field")
                    && error.path().iter().len() == 0 =>
            {
                missing(
                    schema
                        .required
                        .iter()
                        .filter(|name| object.get(name).is_none()),
                )
            }
            _ => explain(error.path(), error.inner()),
        })
    }
}

/// An answer is text, but a JSON number is taken as its digits.
pub fn text_or_number<'de, D: Deserializer<'de>, T: From<String>>(
    deserializer: D,
) -> std::result::Result<T, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => Ok(text.into()),
        Value::Number(number) => Ok(number.to_string().into()),
        _ => Err(serde::de::Error::custom("expected a string")),
    }
}
