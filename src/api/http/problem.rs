//! Errors as RFC 9457 problem documents.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::SessionId;
use crate::roster::Reading;
use crate::service::core::{Error, FieldError};
use crate::text;

/// What went wrong, and what to do about it.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`. Tell problems apart by `code`.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// A stable name, listed in this document's description. More may be added.
    code: String,
    detail: String,
    errors: Option<Vec<FieldError>>,
    /// Where an expression or dice notation is at fault, in characters from 0.
    position: Option<usize>,
    /// A session to resume.
    session_id: Option<SessionId>,
    /// How far a refused roster was read.
    reading: Option<Reading>,
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        if let Some(seconds) = self.retry_after {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if status == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        let problem = Problem {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or("Error"),
            status: status.as_u16(),
            code: text::word(self.code),
            detail: self.detail.to_string(),
            errors: Some(self.errors.clone()).filter(|errors| !errors.is_empty()),
            position: self.position,
            session_id: self.session_id,
            reading: self.reading.clone(),
        };
        response
            .content_type("application/problem+json")
            .json(problem)
    }
}
