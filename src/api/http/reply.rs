//! The shapes of successful replies.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use serde::Serialize;

use super::Reply;
use crate::service::core::Created;

pub const TEXT: &str = "text/plain; charset=utf-8";
pub const CSV: &str = "text/csv; charset=utf-8";

pub fn ok(body: impl Serialize) -> Reply {
    Ok(HttpResponse::Ok().json(body))
}

/// Whatever makes something takes an idempotency key.
pub fn created(made: Created) -> Reply {
    once(StatusCode::CREATED, made)
}

pub fn no_content() -> Reply {
    Ok(HttpResponse::NoContent().finish())
}

/// The first reply to an idempotent request, or its replay.
pub fn once(status: StatusCode, Created { body, replayed }: Created) -> Reply {
    let response = HttpResponse::build(status)
        .content_type(header::ContentType::json())
        .body(body);
    Ok(marked_if_replayed(response, replayed))
}

pub fn marked_if_replayed(mut response: HttpResponse, replayed: bool) -> HttpResponse {
    if replayed {
        let name = HeaderName::from_static("idempotent-replayed");
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static("true"));
    }
    response
}

/// `name` must hold nothing that a user typed.
pub fn file(name: &str, content_type: &str, body: impl Into<Vec<u8>>) -> Reply {
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((header::CONTENT_DISPOSITION, disposition))
        .body(body.into()))
}
