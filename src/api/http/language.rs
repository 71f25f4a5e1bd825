//! Which language a request asks for, and saying which one its reply is in.

use actix_web::HttpRequest;
use actix_web::http::header::{self, AcceptLanguage, Header, HeaderMap, HeaderValue, Quality};

use crate::locales::Locale;

/// Any more in one header are passed over.
const MOST_LANGUAGES: usize = 32;

/// The locale that a request says its body was typed in. It wins over every other, since `1,250`
/// must be read as the screen that it was typed on would write it.
pub fn typed_in(request: &HttpRequest) -> Option<Locale> {
    let stated = request.headers().get(header::CONTENT_LANGUAGE)?;
    Locale::nearest(stated.to_str().ok()?)
}

/// It holds until we know who is asking, and whether they or their school have chosen another.
pub fn asked_for(request: &HttpRequest) -> Locale {
    let accepted = || first_accepted(AcceptLanguage::parse(request).ok()?);
    typed_in(request).or_else(accepted).unwrap_or_default()
}

/// A language with no region takes one from another tag, as `es` does in `ca-ES, ca, es`.
fn first_accepted(mut accepted: AcceptLanguage) -> Option<Locale> {
    accepted.truncate(MOST_LANGUAGES);
    accepted.retain(|one| one.quality > Quality::ZERO);
    let ranked = accepted.ranked();
    let tags = || ranked.iter().filter_map(|one| one.item());
    tags().find_map(|tag| {
        let language = tag.primary_language();
        let alike = tags().filter(|other| other.primary_language() == language);
        let mut regions = alike.chain(tags()).filter_map(|other| other.region());
        match regions.next().filter(|_| tag.region().is_none()) {
            Some(region) => Locale::nearest(&format!("{language}-{region}")),
            None => Locale::nearest(tag.as_str()),
        }
    })
}

pub fn declare(headers: &mut HeaderMap) {
    let tag = HeaderValue::from_static(Locale::current().tag());
    headers.insert(header::CONTENT_LANGUAGE, tag);
    // A caller's own choice comes with their token.
    let varies = HeaderValue::from_static("Accept-Language, Authorization");
    headers.append(header::VARY, varies);
}
