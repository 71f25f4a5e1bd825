//! Deep Linking: a teacher's choice of game goes back to the LMS as a link.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::lti::DeepLinking;
use crate::service::{Error, Result, Service};
use crate::store::{Change, Ticket, now};
use super::links::assignment_from;
use super::refused;

#[derive(Serialize, Deserialize)]
pub(super) struct Picking {
    pub platform_id: Uuid,
    pub deployment_id: String,
    pub request: DeepLinking,
}

impl Ticket for Picking {
    const KIND: &str = "picker";
    const MINUTES: i64 = 60;
}

#[derive(Deserialize)]
pub struct Pick {
    ticket: String,
    /// A game's options as a query string, such as `game=drill&level=2`.
    game: String,
    title: String,
    max_attempts: String,
    grading: String,
}

impl Service {
    /// Returns where to post the reply, and its JWT.
    pub async fn pick_link(&self, pick: Pick) -> Result<(String, String)> {
        let stale = || refused("This page has been used or is over an hour old.");
        let picking: Picking = self.store.ticket(&pick.ticket, now()).await?.ok_or_else(stale)?;
        let platform = self.store.platform(picking.platform_id).await?.ok_or_else(stale)?;
        let mut custom: HashMap<String, String> =
            url::form_urlencoded::parse(pick.game.as_bytes()).into_owned().collect();
        custom.extend([("max_attempts".into(), pick.max_attempts), ("grading".into(), pick.grading)]);
        let form = assignment_from(&custom, Some(&pick.title))?;
        let title = self.boards.run(move || form.checked(Uuid::nil())).await??.title;

        let (url, custom) = (
            format!("{}/lti/launch", self.config.base_url()),
            custom.into_iter().map(|(name, value)| (name, value.into())).collect(),
        );
        let jwt = picking.request.response(
            &self.tool_key().await?,
            &(&platform).into(),
            &picking.deployment_id,
            &url,
            &title,
            custom,
        );
        self.store.commit(Change::of(|change| change.use_ticket(&pick.ticket))).await?;
        Ok((picking.request.deep_link_return_url, jwt.map_err(Error::internal)?))
    }
}
