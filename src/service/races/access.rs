//! Who may run a race, and who may watch it.

use super::scene::Scene;
use crate::locales::t;
use crate::model::{RaceId, Role, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Code, OrNotFound, Result};
use crate::store;

#[derive(Clone, Copy)]
pub struct Viewer {
    pub user_id: UserId,
    pub is_host: bool,
}

impl Viewer {
    pub fn host(caller: &Caller) -> Self {
        Self {
            user_id: caller.user_id,
            is_host: true,
        }
    }

    pub fn require_place_in(self, scene: &Scene) -> Result<()> {
        match scene.racer_of(self.user_id) {
            _ if self.is_host => Ok(()),
            Some(racer) if racer.is_removed => Err(Code::Forbidden.because(t!(race_removed_you))),
            found => found.map(drop).or_not_found(),
        }
    }
}

impl Service {
    /// A class's race is run by any of its teachers, and an open one by whoever made it.
    pub(super) async fn hosts(&self, caller: &Caller, race: &store::Race) -> Result<bool> {
        if caller.role == Role::Player || caller.school_id != Some(race.school_id) {
            return Ok(false);
        }
        let Some(class_id) = race.class_id else {
            return Ok(caller.covers_school() || race.host_id == Some(caller.user_id));
        };
        match self.taught_class(caller, class_id).await {
            Err(error) if error.code == Code::NotFound => Ok(false),
            found => found.map(|_| true),
        }
    }

    pub(super) async fn hosted_race(&self, caller: &Caller, id: RaceId) -> Result<store::Race> {
        let race = self.store.race(id).await?.or_not_found()?;
        self.hosts(caller, &race)
            .await?
            .then_some(race)
            .or_not_found()
    }

    pub(super) async fn viewer(&self, caller: &Caller, race: &store::Race) -> Result<Viewer> {
        Ok(Viewer {
            user_id: caller.user_id,
            is_host: self.hosts(caller, race).await?,
        })
    }
}
