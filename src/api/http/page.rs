//! Replies for a browser.

use actix_web::HttpResponse;
use actix_web::http::header;
use maud::{DOCTYPE, Markup, html};

use crate::locales::{Locale, Text};

/// A whole page, in the reader's language.
pub fn document(title: impl Into<Text>, head: Markup, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(Locale::current().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title.into()) }
                (head)
            }
            body { (body) }
        }
    }
}

pub fn html(policy: &str, page: impl Into<String>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(header::ContentType::html())
        .insert_header((header::CONTENT_SECURITY_POLICY, policy))
        .insert_header((header::REFERRER_POLICY, "strict-origin"))
        .body(page.into())
}

pub fn redirect(to: &str) -> HttpResponse {
    HttpResponse::SeeOther()
        .insert_header((header::LOCATION, to))
        .finish()
}

pub fn asset(name: &str, body: impl Into<Vec<u8>>) -> HttpResponse {
    let content_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        _ => "text/javascript; charset=utf-8",
    };
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((header::CACHE_CONTROL, "max-age=300"))
        .body(body.into())
}
