//! The shapes of successful replies.

use std::io::{self, Read};

use actix_web::body::{MessageBody, SizedStream};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use futures_util::stream;
use serde::Serialize;

use super::Reply;
use crate::service::core::Created;
use crate::service::core::spool::Spooled;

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
    Ok(attachment(name, content_type).body(body.into()))
}

pub fn long_file(name: &str, content_type: &str, body: Spooled) -> Reply {
    Ok(attachment(name, content_type).body(in_pieces(body)))
}

pub fn long_json(body: Spooled) -> Reply {
    let mut response = HttpResponse::Ok();
    Ok(response
        .content_type(header::ContentType::json())
        .body(in_pieces(body)))
}

fn attachment(name: &str, content_type: &str) -> HttpResponseBuilder {
    let disposition = format!("attachment; filename=\"{name}\"");
    let mut response = HttpResponse::Ok();
    response
        .content_type(content_type)
        .insert_header((header::CONTENT_DISPOSITION, disposition));
    response
}

/// Each piece is read only when the client has room for it.
fn in_pieces(Spooled { file, length }: Spooled) -> impl MessageBody {
    const PIECE: u64 = 32 * 1024;
    let pieces = stream::try_unfold(file, async |mut file| {
        // A quick client would otherwise keep this thread to itself.
        tokio::task::yield_now().await;
        let mut piece = Vec::with_capacity(PIECE as usize);
        file.by_ref().take(PIECE).read_to_end(&mut piece)?;
        io::Result::Ok((!piece.is_empty()).then(|| (Bytes::from(piece), file)))
    });
    SizedStream::new(length, pieces)
}
