//! Reads request bodies, with errors that point at the field at fault.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::error::PayloadError;
use actix_web::http::header;
use actix_web::web::{Bytes, Data};
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use encoding_rs::{Encoding, UTF_8};
use futures_util::future::LocalBoxFuture;
use futures_util::{Stream, StreamExt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{IntoParams, PartialSchema};

use super::admission::Admission;
use super::school_choice::named_school;
use crate::locales::t;
use crate::model::Id;
use crate::service::core::fields::{explain, missing};
use crate::service::core::{Code, Error, Result, Retry};

pub const MAX_JSON: usize = 64 * 1024;
/// The most that someone who isn't staff can send.
pub const LARGEST_FORM: usize = 256 * 1024;
const PATIENCE: Duration = Duration::from_secs(20);

type Chunk = std::result::Result<Bytes, PayloadError>;

/// Documents the header that `Body::retry` reads.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "only its schema is used")]
pub struct Idempotent {
    /// Random text that is new for each action, such as a UUID. A retry under the same key gets the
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
    let admission: &Data<Admission> = request.app_data().expect("the app holds it");
    let _aside = admission.set_aside(request);
    let (arrival, turned_away) = match limit {
        ..=LARGEST_FORM => admission.forms.enter(),
        _ => admission.uploads.enter(),
    };
    let read = async {
        let mut body = Vec::new();
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|_| Code::BadRequest)?;
            arrival.grow(chunk.len());
            body.extend_from_slice(&chunk);
            if body.len() > limit {
                return Err(too_large());
            }
        }
        Ok(body)
    };
    tokio::select! {
        biased;
        body = read => body,
        _ = turned_away => Err(Code::Overloaded.into()),
        () = tokio::time::sleep(PATIENCE) => Err(Code::RequestTimeout.into()),
    }
}

/// A JSON object that is yet to be read as `T`. Reading waits for the handler, so that a caller who
/// may not be here hears that first. No body is an empty object.
pub struct Body<T> {
    request: HttpRequest,
    object: Result<Map<String, Value>>,
    target: PhantomData<T>,
}

impl<T> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let request = request.clone();
        let payload = payload.take();
        Box::pin(async move {
            let sent = bytes(&request, payload, MAX_JSON).await;
            let object = sent.and_then(|bytes| parse_object(&request, &bytes));
            Ok(Self {
                request,
                object,
                target: PhantomData,
            })
        })
    }
}

fn parse_object(request: &HttpRequest, bytes: &[u8]) -> Result<Map<String, Value>> {
    let text = decode(bytes);
    if text.as_ref().is_some_and(|text| text.trim().is_empty()) {
        return Ok(Map::new());
    }
    if !may_be_json(request) {
        return Err(Code::UnsupportedMediaType.into());
    }
    let Some(text) = text else {
        return Err(Code::MalformedJson.because(t!(body_not_utf8)));
    };
    match serde_json::from_str(&text) {
        Ok(Value::Object(object)) => Ok(object),
        Ok(Value::Null) => Ok(Map::new()),
        Ok(_) => Err(Code::InvalidField.because(t!(body_not_an_object))),
        Err(error) => {
            Err(Code::MalformedJson.because(t!(body_not_json, error = error.to_string())))
        }
    }
}

/// UTF-8, unless a byte order mark says otherwise.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
}

/// `curl -d` labels its body as a form, and a browser's `fetch` as plain text.
fn may_be_json(request: &HttpRequest) -> bool {
    const LOOSE_LABELS: [&str; 3] = ["", "application/x-www-form-urlencoded", "text/plain"];
    let label = request.content_type().to_ascii_lowercase();
    label.ends_with("json") || LOOSE_LABELS.contains(&label.as_str())
}

/// The idempotency key, if one was sent, tied to all that `asked` says of the request.
pub fn retry(request: &HttpRequest, asked: impl FnOnce() -> Vec<u8>) -> Result<Option<Retry>> {
    let Some(key) = request.headers().get("idempotency-key") else {
        return Ok(None);
    };
    if !(1..=255).contains(&key.len()) {
        let reason = t!(wrong_length, fewest = 1, most = 255);
        return Err(Error::parameter("Idempotency-Key", reason));
    }
    let mut asked = asked();
    asked.extend(
        named_school(request)?
            .iter()
            .flat_map(|id| id.uuid().into_bytes()),
    );
    Ok(Some(Retry::new(key.as_bytes(), &asked)))
}

pub fn retry_without_body(request: &HttpRequest) -> Result<Option<Retry>> {
    retry(request, || request.path().into())
}

impl<T> Body<T> {
    /// The idempotency key, if one was sent, tied to this path and body. Spacing and the order of
    /// fields don't matter.
    pub fn retry(&self) -> Result<Option<Retry>> {
        let Ok(object) = &self.object else {
            return Ok(None);
        };
        retry(&self.request, || {
            let sorted: BTreeMap<_, _> = object.iter().collect();
            let body = serde_json::to_string(&sorted).unwrap_or_default();
            format!("{} {body}", self.request.path()).into_bytes()
        })
    }

    pub fn fields(self) -> Result<Map<String, Value>> {
        self.object
    }
}

impl<T: DeserializeOwned + PartialSchema> Body<T> {
    pub fn keyed(self) -> Result<(Option<Retry>, T)> {
        Ok((self.retry()?, self.read()?))
    }

    pub fn read(self) -> Result<T> {
        let object = Value::Object(self.object?);
        let error = match serde_path_to_error::deserialize(&object) {
            Ok(form) => return Ok(form),
            Err(error) => error,
        };
        let is_at_top = error.path().iter().len() == 0;
        let lacks_field = error.inner().to_string().starts_with("missing field");
        // serde stops at the first field that is missing; the schema knows them all.
        if is_at_top
            && lacks_field
            && let RefOr::T(Schema::Object(schema)) = T::schema()
        {
            let required = schema.required.iter();
            return Err(missing(required.filter(|name| object.get(name).is_none())));
        }
        Err(explain(error.path(), error.inner()))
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
