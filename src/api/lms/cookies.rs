//! The cookie that ties a launch to the browser that began it.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse};

use crate::api::http::{Api, Reply};
use crate::service::core::Error;

struct Kind {
    prefix: &'static str,
    attributes: &'static str,
}

const SECURE: Kind = Kind {
    prefix: "__Host-",
    attributes: "; Secure; SameSite=None; Partitioned",
};
const PLAIN: Kind = Kind {
    prefix: "",
    attributes: "",
};

impl Kind {
    /// Each launch has a cookie of its own, so that two tabs don't spoil each other.
    fn name(&self, state: &str) -> String {
        let safe = state.chars().filter(char::is_ascii_alphanumeric);
        let tag: String = safe.take(12).collect();
        format!("{}lti-{tag}", self.prefix)
    }
}

/// Without HTTPS most browsers drop the cookie that works in a frame, so a plain one goes with it.
fn kinds(api: &Api) -> &'static [Kind] {
    if api.config.base_url().starts_with("http:") {
        &[SECURE, PLAIN]
    } else {
        &[SECURE]
    }
}

pub fn get(api: &Api, request: &HttpRequest, state: &str) -> Option<String> {
    let mut names = kinds(api).iter().map(|kind| kind.name(state));
    let cookie = names.find_map(|name| request.cookie(&name))?;
    Some(cookie.value().into())
}

pub fn set(api: &Api, mut response: HttpResponse, state: &str, value: &str, seconds: u32) -> Reply {
    for kind in kinds(api) {
        let name = kind.name(state);
        let attributes = kind.attributes;
        let cookie = format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly{attributes}");
        let cookie = cookie.parse().map_err(Error::internal)?;
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    Ok(response)
}
