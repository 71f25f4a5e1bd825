//! Making, running and deleting a race.

use super::access::Viewer;
use super::clock::save;
use super::forms::{NewRace, RaceUpdate};
use super::scene::Scene;
use super::view::{Race, RaceSummary};
use crate::games::Play;
use crate::games::race::{Command, Course, Happening, Rules};
use crate::model::{ClassId, Id, RaceId, RacerId, Time, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, List, OrNotFound, Paging, Result, name_in};
use crate::service::identity::words;
use crate::service::school::classes::require_in_use;
use crate::service::school::work::forms::NewAssignment;
use crate::store::{self, Change, Hosts, Racer};

/// The race's title, and the game that each racer gets a copy of.
fn dealt(work: NewAssignment, year: Option<u32>) -> Result<(String, Play)> {
    let options = work.options.unwrap_or_default().tidied(&work.game)?;
    let game = options.dry_run(&work.game, None, year, Play::for_a_race)?;
    let title = match work.title {
        Some(title) => name_in("title", &title)?,
        None => options.title(&work.game)?,
    };
    Ok((title, game.ok_or(Code::NotApplicable)?))
}

impl Service {
    pub async fn adding_race(&self, caller: &Caller, form: &NewRace) -> Result<Decided<Race>> {
        let school_id = caller.school()?;
        let mut year = None;
        if let Some(id) = form.class_id {
            let class = self.taught_class(caller, id).await?;
            require_in_use(&class)?;
            year = class.year;
        }
        let work = self.with_saved_set(caller, form.work()?).await?;
        let deal = move || dealt(work, year);
        let (title, game) = self.starts.run(caller.user_id, deal).await??;
        let now = now();
        let rules = Rules::usual(form.pace.unwrap_or_default(), game.race_length());
        let course = Course::new(rules, now);
        let mut race = store::Race {
            id: RaceId::new(),
            school_id,
            class_id: form.class_id,
            host_id: Some(caller.user_id),
            code: words::code(6),
            title,
            game: game.game().into(),
            is_locked: false,
            course,
            revision: 0,
            last_event: 0,
            wake_at: course.due_at(),
            created_at: now,
        };
        form.settings().apply_to(&mut race, now)?;
        Ok(Decided {
            change: Change::of(|change| change.add_race(&race, &game)),
            reply: Race::of(&Scene::new(race, vec![]), Viewer::host(caller), now),
        })
    }

    pub async fn races(
        &self,
        caller: &Caller,
        class_id: Option<ClassId>,
        paging: &Paging,
    ) -> Result<List<RaceSummary>> {
        let hosts = match class_id {
            Some(id) => Hosts::Class(self.taught_class(caller, id).await?.id),
            None if caller.covers_school() => Hosts::Schools(caller.schools()?),
            None => Hosts::Teacher(caller.user_id),
        };
        let races = self.store.races(hosts, &paging.page()?).await?;
        Ok(paging
            .list(races, |race| race.id)
            .map(|race| (&race).into()))
    }

    pub async fn race(&self, caller: &Caller, id: RaceId) -> Result<Race> {
        let mut race = self.store.race(id).await?.or_not_found()?;
        if race.wake_at.is_some_and(|at| at <= now()) {
            self.wake_races(&[id]).await?;
            race = self.store.race(id).await?.or_not_found()?;
        }
        let viewer = self.viewer(caller, &race).await?;
        let scene = self.bare_scene(race).await?;
        viewer.require_place_in(&scene)?;
        Ok(Race::of(&self.with_question(scene).await?, viewer, now()))
    }

    pub async fn commanding(
        &self,
        caller: &Caller,
        id: RaceId,
        command: Command,
    ) -> Result<Decided<Race>> {
        self.changing_race(caller, id, |race, _, _, now| {
            let obeyed = race.course.obey(command, now);
            obeyed.map_err(|why| Code::NotApplicable.because(why))
        })
        .await
    }

    pub async fn update_race(&self, caller: &Caller, id: RaceId, form: RaceUpdate) -> Result<Race> {
        self.settle(async || {
            self.changing_race(caller, id, |race, _, _, now| {
                let has_changed = form.apply_to(race, now)?;
                Ok(Vec::from_iter(has_changed.then_some(Happening::Updated)))
            })
            .await
        })
        .await
    }

    /// Their answers are kept, so that they can be put back.
    pub async fn setting_removed(
        &self,
        caller: &Caller,
        id: RaceId,
        racer_id: RacerId,
        is_removed: bool,
    ) -> Result<Decided<Race>> {
        self.changing_race(caller, id, |_, racers, change, _| {
            let racer = racers.iter_mut().find(|racer| racer.id == racer_id);
            let racer = racer.or_not_found()?;
            if racer.is_removed == is_removed {
                return Ok(vec![]);
            }
            racer.is_removed = is_removed;
            change.set_removed(racer);
            Ok(vec![match is_removed {
                true => Happening::Removed,
                false => Happening::Restored,
            }])
        })
        .await
    }

    /// The clock has its say before the edit, which can't then undo time that has run out, and
    /// after it, which may have left nothing to wait for.
    async fn changing_race(
        &self,
        caller: &Caller,
        id: RaceId,
        edit: impl Fn(&mut store::Race, &mut [Racer], &mut Change, Time) -> Result<Vec<Happening>>,
    ) -> Result<Decided<Race>> {
        let mut scene = self.bare_scene(self.hosted_race(caller, id).await?).await?;
        let now = now();
        let mut change = Change::default();
        let mut happened = scene.catch_up(now);
        let mut racers = scene.everyone().to_vec();
        happened.extend(edit(&mut scene.race, &mut racers, &mut change, now)?);
        let mut scene = Scene::new(scene.race, racers);
        happened.extend(scene.catch_up(now));
        if !happened.is_empty() {
            save(&mut change, &mut scene, &happened, now);
        }
        let reply = Race::of(&self.with_question(scene).await?, Viewer::host(caller), now);
        Ok(Decided { change, reply })
    }

    /// Each racer keeps their own game.
    pub async fn delete_race(&self, caller: &Caller, id: RaceId) -> Result<()> {
        self.settle(async || {
            let race = self.hosted_race(caller, id).await?;
            let mut change = Change::default();
            change.wake_games_of(&self.store.racers(id).await?, now());
            change.delete_race(&race);
            Ok(Decided { change, reply: () })
        })
        .await
    }
}
