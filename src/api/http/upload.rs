//! Reads an uploaded file, which is either the whole body or one field of a form.

use std::convert::Infallible;

use actix_web::http::header;
use actix_web::web::{Bytes, Payload};
use actix_web::{HttpMessage, HttpRequest};
use futures_util::stream;
use utoipa::ToSchema;

use super::body;
use crate::locales::t;
use crate::service::core::{Code, Error, Result, Retry};

/// Room for a form's boundaries and headings.
const FORM_BYTES: usize = 4096;

#[derive(ToSchema)]
#[expect(dead_code, reason = "only its schema is used")]
pub struct FileForm {
    #[schema(value_type = String, format = Binary)]
    file: Vec<u8>,
}

pub fn is_form(request: &HttpRequest) -> bool {
    request.content_type().starts_with("multipart/")
}

pub async fn file(request: &HttpRequest, payload: Payload, limit: usize) -> Result<Bytes> {
    if !is_form(request) {
        return Ok(body::bytes(request, payload, limit).await?.into());
    }
    let form = body::bytes(request, payload, limit + FORM_BYTES).await?;
    let unreadable = |_| Code::BadRequest.because(t!(form_unreadable));
    let label = request.headers().get(header::CONTENT_TYPE);
    let label = label.and_then(|label| label.to_str().ok());
    let boundary = multer::parse_boundary(label.unwrap_or_default()).map_err(unreadable)?;
    let mut fields = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(form)]), boundary);
    let mut file = None;
    while let Some(field) = fields.next_field().await.map_err(unreadable)? {
        // An option such as `dry_run` must not be passed over.
        if field.name() != Some("file") || file.is_some() {
            let name = String::from_iter(field.name().unwrap_or_default().chars().take(100));
            return Err(Error::field(&name, t!(form_has_other_field)));
        }
        file = Some(field.bytes().await.map_err(unreadable)?);
    }
    file.ok_or_else(|| Error::field("file", t!(form_lacks_file)))
}

/// The idempotency key, if one was sent, tied to the request's options and to the file. A form's
/// boundary may differ from try to try.
pub fn retry(request: &HttpRequest, file: &[u8]) -> Result<Option<Retry>> {
    body::retry(request, || {
        [request.uri().to_string().as_bytes(), b" ", file].concat()
    })
}
