//! Why a call to an LMS failed, in words that a teacher can act on.

use std::time::Duration;

use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

use crate::locales::{Text, t};
use crate::outbound::Failure;
use crate::text;

const LONGEST_QUOTE: usize = 200;
const USUAL_PAUSE_SECONDS: u64 = 3;
const LONGEST_PAUSE_SECONDS: u64 = 300;
/// Where platforms put the sentence in a JSON error.
const MESSAGE_PLACES: [&str; 7] = [
    "/errors/message",
    "/errors/0/message",
    "/errors/0",
    "/error_description",
    "/message",
    "/reason",
    "/error",
];

#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct CallError {
    /// The LMS's verdict on this very request, if it gave one.
    pub status: Option<u16>,
    /// Our own words, which are safe to log.
    pub reason: Text,
    /// The LMS's own words, if they were plain. They may name anyone.
    pub quote: Option<String>,
    /// How long to leave the LMS alone, if it is throttling us.
    pub pause: Option<Duration>,
}

impl CallError {
    pub fn new(reason: impl Into<Text>) -> Self {
        Self {
            status: None,
            reason: reason.into(),
            quote: None,
            pause: None,
        }
    }

    /// For a library's error, which has only its own words.
    pub fn quoting(error: impl ToString) -> Self {
        Self::new(Text::verbatim(error))
    }

    pub(super) fn refusal(status: u16, headers: &HeaderMap, body: &[u8]) -> Self {
        let body = String::from_utf8_lossy(body);
        // Canvas throttles with a 403.
        if status == 429 || (status == 403 && body.to_lowercase().contains("rate limit")) {
            let asked = headers.get(RETRY_AFTER);
            let asked = asked.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
            let seconds = asked.unwrap_or(USUAL_PAUSE_SECONDS);
            return Self {
                pause: Some(Duration::from_secs(seconds.min(LONGEST_PAUSE_SECONDS))),
                ..Self::new(t!(lms_throttling))
            };
        }
        let reason = match status {
            401 | 403 => t!(lms_forbids, status),
            500 => t!(lms_had_a_fault).into(),
            502..=504 => t!(lms_is_down, status),
            _ => t!(lms_answered, status),
        };
        Self {
            status: Some(status),
            quote: plain_words(&body),
            ..Self::new(reason)
        }
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.status, Some(404 | 410))
    }

    /// The reason, and what the LMS said.
    pub fn in_full(self) -> Text {
        let quote = self.quote.map(|words| t!(lms_said, words));
        self.reason.then_all(quote)
    }
}

impl From<Failure> for CallError {
    fn from(failure: Failure) -> Self {
        Self::new(match failure {
            Failure::NotAUrl => t!(lms_not_a_url).into(),
            Failure::NotAllowed(address) => {
                t!(lms_full_stop, clause = t!(lms_address_not_allowed, address))
            }
            Failure::TooSlow => t!(lms_too_slow).into(),
            Failure::Unreachable(cause) => {
                let is_untrusted = cause.contains("UnknownIssuer");
                let advice = is_untrusted.then_some(t!(lms_unknown_authority));
                t!(lms_unreachable, cause).then_all(advice)
            }
        })
    }
}

/// A page of HTML, or JSON with no sentence in it, would tell a teacher nothing.
fn plain_words(body: &str) -> Option<String> {
    let words = match serde_json::from_str::<Value>(body) {
        Ok(json) => {
            let sentence = |place: &&str| json.pointer(place)?.as_str();
            text::tidy(MESSAGE_PLACES.iter().find_map(sentence)?)
        }
        Err(_) => text::tidy(body),
    };
    let is_plain = !words.is_empty() && !words.contains(['<', '{']);
    is_plain.then(|| words.chars().take(LONGEST_QUOTE).collect())
}
