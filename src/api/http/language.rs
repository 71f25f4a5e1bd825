//! Which language a request asks for, and saying which one its reply is in.

use actix_web::dev::ServiceRequest;
use actix_web::http::header::{self, AcceptLanguage, Header, HeaderMap, HeaderValue, Quality};

use crate::locales::Locale;

/// It holds until we know who is asking, and whether they or their school have chosen another.
pub fn asked_for(request: &ServiceRequest) -> Locale {
    let Ok(mut accepted) = AcceptLanguage::parse(request) else {
        return Locale::DEFAULT;
    };
    accepted.retain(|one| one.quality > Quality::ZERO);
    let ranked = accepted.ranked();
    let mut tags = ranked.iter().filter_map(|one| one.item());
    let first_known = tags.find_map(|tag| Locale::nearest(tag.as_str()));
    first_known.unwrap_or_default()
}

pub fn declare(headers: &mut HeaderMap) {
    let tag = HeaderValue::from_static(Locale::current().tag());
    headers.insert(header::CONTENT_LANGUAGE, tag);
    // A caller's own choice comes with their token.
    let varies = HeaderValue::from_static("Accept-Language, Authorization");
    headers.append(header::VARY, varies);
}
