//! A race at one moment: all that any viewer's picture of it is drawn from.

use std::sync::Arc;

use super::review::Tally;
use crate::games::kit::Asked;
use crate::games::race::{Happening, Stage, places};
use crate::model::{Time, UserId};
use crate::service::Service;
use crate::service::core::{OrNotFound, Result};
use crate::store::{self, Racer};

#[derive(Clone)]
pub struct Scene {
    pub race: store::Race,
    /// Best first, and then those who were removed.
    racers: Vec<Racer>,
    /// One for each of those who weren't.
    places: Vec<u32>,
    pub question: Option<Arc<Question>>,
}

/// The one that the class is on, in a race at the host's pace.
pub struct Question {
    pub number: u32,
    pub asked: Asked,
    /// Present once it has closed.
    pub answers: Option<Tally>,
}

impl Scene {
    pub fn new(race: store::Race, mut racers: Vec<Racer>) -> Self {
        let rules = race.course.rules;
        racers.sort_by_key(|racer| (racer.is_removed, racer.score().rank(&rules), racer.id));
        let racing = racers.iter().filter(|racer| !racer.is_removed);
        Self {
            places: places(racing.map(Racer::score), &rules),
            race,
            racers,
            question: None,
        }
    }

    /// The same race a little later, when nothing has happened but answers.
    pub fn after_answers(&self, race: store::Race, answerers: &[Racer]) -> Self {
        let latest = |racer: &Racer| {
            let newer = answerers.iter().find(|other| other.id == racer.id);
            newer.unwrap_or(racer).clone()
        };
        Self {
            question: self.question.clone(),
            ..Self::new(race, self.racers.iter().map(latest).collect())
        }
    }

    pub fn everyone(&self) -> &[Racer] {
        &self.racers
    }

    /// Best first.
    pub fn racing(&self) -> &[Racer] {
        &self.racers[..self.places.len()]
    }

    pub fn removed(&self) -> &[Racer] {
        &self.racers[self.places.len()..]
    }

    /// Each racer with their place, best first.
    pub fn placed(&self) -> impl Iterator<Item = (&Racer, u32)> {
        self.racers.iter().zip(self.places.iter().copied())
    }

    pub fn racer_of(&self, user_id: UserId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.user_id == user_id)
    }

    /// How many have nothing left to answer for now.
    pub fn done(&self) -> usize {
        let is_done = |racer: &&Racer| self.race.course.is_done(racer.reached);
        self.racing().iter().filter(is_done).count()
    }

    fn is_everyone_done(&self) -> bool {
        !self.racing().is_empty() && self.done() == self.racing().len()
    }

    pub fn is_over(&self) -> bool {
        self.race.course.stage() == Stage::Finished
    }

    pub fn catch_up(&mut self, now: Time) -> Vec<Happening> {
        let is_everyone_done = self.is_everyone_done();
        self.race.course.catch_up(now, is_everyone_done)
    }

    pub fn is_due(&self, now: Time) -> bool {
        let mut course = self.race.course;
        !course.catch_up(now, self.is_everyone_done()).is_empty()
    }
}

impl Service {
    /// Without its question, which only a viewer needs.
    pub(super) async fn bare_scene(&self, race: store::Race) -> Result<Scene> {
        let racers = self.store.racers(race.id).await?;
        Ok(Scene::new(race, racers))
    }

    pub(super) async fn scene(&self, race: store::Race) -> Result<Scene> {
        self.with_question(self.bare_scene(race).await?).await
    }

    pub(super) async fn with_question(&self, mut scene: Scene) -> Result<Scene> {
        let store::Race { id, course, .. } = scene.race;
        let Some(number) = course.question() else {
            return Ok(scene);
        };
        let game = self.store.race_game(id).await?.or_not_found()?;
        let mut answers = None;
        if course.stage() == Stage::Reviewing {
            let tally = answers.insert(Tally::default());
            let log = self.store.latest_answers(id, number).await?;
            let is_racing =
                |session_id| scene.racing().iter().any(|it| it.session_id == session_id);
            for logged in log.iter().filter(|logged| is_racing(logged.session_id)) {
                tally.count(&logged.turn()?);
            }
        }
        scene.question = Some(Arc::new(Question {
            number,
            asked: game.race_question(number),
            answers,
        }));
        Ok(scene)
    }
}
