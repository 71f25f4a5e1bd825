//! Reading the feed by its cursor.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::locales::{Text, t};
use crate::model::EventKind;
use crate::service::Service;
use crate::service::core::fields::plain_words;
use crate::service::core::{Caller, Code, Error, Result};
use crate::service::school::announcements::Event;

const USUAL_LIMIT: usize = 100;
const MAX_LIMIT: usize = 1000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct FeedChoice {
    /// Only these, separated by commas, as in `session.finished,grade.changed`.
    types: Option<String>,
    /// The last `next_cursor` that you had. By default the feed is read from its oldest event.
    cursor: Option<String>,
    /// The most items to return.
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct EventList {
    items: Vec<Event>,
    /// Keep it, and pass it as `cursor` next time. It is there even when nothing is new.
    next_cursor: String,
    /// Whether to ask again at once.
    has_more: bool,
}

/// In order, and once each.
pub(super) fn kinds_named<'a>(
    names: impl Iterator<Item = &'a str>,
) -> std::result::Result<Vec<EventKind>, Text> {
    let read = |name: &str| EventKind::deserialize(name.trim().into_deserializer());
    let kinds: std::result::Result<Vec<EventKind>, serde::de::value::Error> =
        names.map(read).collect();
    let mut kinds = kinds.map_err(|error| plain_words(&error.to_string()))?;
    kinds.sort();
    kinds.dedup();
    Ok(kinds)
}

impl Service {
    pub async fn events(&self, caller: &Caller, choice: FeedChoice) -> Result<EventList> {
        let schools = caller.schools()?;
        let names = choice.types.iter().flat_map(|types| types.split(','));
        let kinds = kinds_named(names).map_err(|reason| Error::parameter("types", reason))?;
        let limit = choice.limit.unwrap_or(USUAL_LIMIT);
        if !(1..=MAX_LIMIT).contains(&limit) {
            return Err(Error::parameter(
                "limit",
                t!(out_of_bounds, low = 1, high = MAX_LIMIT),
            ));
        }
        let cursor = choice.cursor.as_deref().map(str::parse::<i64>).transpose();
        let cursor = cursor.map_err(|_| Error::parameter("cursor", t!(bad_cursor)))?;

        self.catch_up_with_events().await;
        let stretch = self
            .store
            .events_after(schools, cursor.unwrap_or(0), &kinds, limit)
            .await?;
        // Asked last, in case events expired while they were being read.
        let expired = self.store.last_expired_place(schools).await?;
        if cursor.is_some_and(|place| place < expired) {
            return Err(Code::CursorExpired.into());
        }
        Ok(EventList {
            items: stretch
                .events
                .iter()
                .map(Event::of)
                .collect::<Result<_>>()?,
            next_cursor: if stretch.has_more {
                stretch.place
            } else {
                stretch.place.max(expired)
            }
            .to_string(),
            has_more: stretch.has_more,
        })
    }
}
