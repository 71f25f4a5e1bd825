//! What every request goes through: an id, a language, safe headers, a log line and metrics.

use std::time::{Duration, Instant};

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web;
use uuid::Uuid;

use super::language;
use super::metrics::Metrics;
use crate::service::core::Error;
use crate::text;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 7] = ["POST", "GET", "HEAD", "PUT", "PATCH", "DELETE", "OPTIONS"];

pub async fn observe(
    metrics: web::Data<Metrics>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let _in_flight = metrics.enter();
    let id = request_id(&request);
    let locale = language::asked_for(request.request());
    let replying = async move {
        let mut response = next.call(request).await?.map_into_boxed_body();
        language::declare(response.headers_mut());
        actix_web::Result::<_>::Ok(response)
    };
    let mut response = locale.throughout(replying).await?;
    add_headers(response.headers_mut(), HeaderValue::from_str(&id)?);
    record(&metrics, &id, &response, started.elapsed());
    Ok(response)
}

/// The caller's own id if it is safe to log and send back, or else a new one.
fn request_id(request: &ServiceRequest) -> String {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    if let Some(sent) = request.headers().get(&REQUEST_ID)
        && let Ok(id) = sent.to_str()
        && (1..=64).contains(&id.len())
        && id.bytes().all(is_safe)
    {
        return id.into();
    }
    Uuid::now_v7().to_string()
}

fn add_headers(headers: &mut HeaderMap, id: HeaderValue) {
    headers.insert(REQUEST_ID, id);
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
}

fn record(metrics: &Metrics, id: &str, response: &ServiceResponse, elapsed: Duration) {
    let request = response.request();
    // Only the route's pattern is logged: a path or query as sent could hold a name or a secret.
    let route = request
        .match_pattern()
        .unwrap_or_else(|| "unmatched".into());
    let method = METHODS
        .into_iter()
        .find(|known| request.method() == *known)
        .unwrap_or("OTHER");
    let status = response.status().as_u16();
    let ms = elapsed.as_micros() as f64 / 1000.0;
    let error = response
        .response()
        .error()
        .and_then(|error| error.as_error::<Error>());
    let code = error.map(|error| text::word(error.code));
    match error.and_then(|error| error.cause.as_deref()) {
        Some(cause) => tracing::error!(
            request_id = id,
            method,
            route,
            status,
            ms,
            code,
            cause,
            "request"
        ),
        None => tracing::info!(request_id = id, method, route, status, ms, code, "request"),
    }
    metrics.record(method, route, status, elapsed);
}
