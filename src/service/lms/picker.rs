//! Deep Linking: a teacher's choice of game goes back to the LMS as a link.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::links::assignment_from;
use super::refused;
use crate::games::GAMES;
use crate::games::kit::GameLevel;
use crate::locales::{Text, t};
use crate::lti::{DeepLinking, Endpoints};
use crate::model::{ClassId, Id, PlatformId, now};
use crate::service::Service;
use crate::service::core::{Error, Result};
use crate::store::{Change, Ticket};

#[derive(Serialize, Deserialize)]
pub(super) struct Picking {
    pub platform_id: PlatformId,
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

impl Pick {
    /// The custom parameters that the link will carry.
    fn parameters(&self) -> HashMap<String, String> {
        let options = url::form_urlencoded::parse(self.game.as_bytes());
        let mut custom: HashMap<String, String> = options.into_owned().collect();
        custom.insert("max_attempts".into(), self.max_attempts.clone());
        custom.insert("grading".into(), self.grading.clone());
        custom
    }
}

/// The reply that the browser is to post back to the LMS.
pub struct Picked {
    pub return_url: String,
    pub jwt: String,
}

/// One line of the picker.
pub struct Choice {
    /// The value of [`Pick::game`].
    pub value: String,
    pub label: Text,
}

/// Games as they come, then each game's levels.
pub fn choices() -> Vec<Choice> {
    let mut plain = Vec::new();
    let mut by_level: Vec<Vec<Choice>> = Vec::new();
    for game in GAMES.iter().filter(|game| game.is_graded) {
        let value = format!("game={}", game.name);
        let picker = game.traits.picker;
        if let Some(option) = picker.level_option {
            let guide = (game.guide)();
            let choice = |level: &GameLevel| Choice {
                value: format!("{value}&{option}={}", level.id),
                label: t!(picker_level, game = guide.title, level = level.name),
            };
            by_level.push(guide.levels.iter().map(choice).collect());
        }
        plain.extend(picker.plain.map(|label| Choice {
            value,
            label: label.into(),
        }));
    }
    // A long list goes last, where it doesn't bury the others.
    by_level.sort_by_key(|levels| levels.len() > 10);
    plain.extend(by_level.into_iter().flatten());
    plain
}

impl Service {
    pub async fn pick_link(&self, pick: Pick) -> Result<Picked> {
        let stale = || refused(t!(picker_stale));
        let picking = self.store.ticket(&pick.ticket, now()).await?;
        let picking: Picking = picking.ok_or_else(stale)?;
        let platform = self.store.platform(picking.platform_id).await?;
        let endpoints = Endpoints::from(&platform.ok_or_else(stale)?);
        let custom = pick.parameters();
        let form = assignment_from(&custom, Some(&pick.title))?;
        // The real assignment is made at the first launch, so this one is only checked.
        let check = move || form.checked(ClassId::new());
        let title = self.starts.run(check).await??.title;

        let url = format!("{}/lti/launch", self.config.base_url());
        let custom = custom
            .into_iter()
            .map(|(name, value)| (name, value.into()))
            .collect();
        let jwt = picking.request.response(
            &self.tool_key().await?,
            &endpoints,
            &picking.deployment_id,
            &url,
            &title,
            custom,
        );
        let change = Change::of(|change| change.use_ticket(&pick.ticket));
        self.store.commit(change).await?;
        Ok(Picked {
            return_url: picking.request.deep_link_return_url,
            jwt: jwt.map_err(Error::internal)?,
        })
    }
}
