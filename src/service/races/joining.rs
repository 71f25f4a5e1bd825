//! Joining a race, and coming back to it.

use serde::Serialize;
use utoipa::ToSchema;

use super::view::RaceSummary;
use crate::games::race::Stage;
use crate::locales::t;
use crate::model::{ClassId, Id, RaceId, RacerId, SessionId, now};
use crate::roster::MAX_PUPILS;
use crate::service::Service;
use crate::service::core::{
    Budget, Caller, Code, Created, Decided, Error, List, OrNotFound, Paging, Result, Retry,
};
use crate::service::identity::words;
use crate::store::{self, Change, Entry, Racer, SessionRecord};

pub const MAX_RACERS: usize = MAX_PUPILS;

#[derive(Serialize, ToSchema)]
pub struct RaceEntry {
    race_id: RaceId,
    racer_id: RacerId,
    /// The racer reads their question from this session, and answers there.
    session_id: SessionId,
    /// It is made for this race alone.
    nickname: String,
}

impl From<Racer> for RaceEntry {
    fn from(racer: Racer) -> Self {
        Self {
            race_id: racer.race_id,
            racer_id: racer.id,
            session_id: racer.session_id,
            nickname: racer.nickname,
        }
    }
}

impl Service {
    /// One who has joined already gets their own place back.
    pub async fn join_race(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        code: &str,
    ) -> Result<Created> {
        self.spend(Budget::Password, caller.user_id)?;
        let code = words::typed_code(code);
        self.once(caller, retry, async || {
            let race = self.store.race_with_code(&code).await?;
            let race = race.ok_or_else(|| Error::field("code", t!(bad_race_code)))?;
            match self.store.racer(race.id, caller.user_id).await? {
                Some(racer) if racer.is_removed => {
                    Err(Code::Forbidden.because(t!(race_removed_you)))
                }
                Some(racer) => Ok(Decided {
                    change: Change::default(),
                    reply: racer.into(),
                }),
                None => self.entering(caller, &race).await,
            }
        })
        .await
    }

    async fn entering(&self, caller: &Caller, race: &store::Race) -> Result<Decided<RaceEntry>> {
        let class_ids = self.classes_to_see(caller, race).await?;
        if race.course.stage() == Stage::Finished {
            return Err(Code::GameOver.because(t!(race_is_over)));
        }
        if race.is_locked {
            return Err(Code::RaceLocked.into());
        }
        let headcounts = self.store.headcounts(&[race.id]).await?;
        if *headcounts.get(&race.id).or_not_found()? as usize >= MAX_RACERS {
            return Err(Code::LimitReached.because(t!(race_is_full, most = MAX_RACERS)));
        }
        let game = self.store.race_game(race.id).await?.or_not_found()?;
        let now = now();
        let racer = Racer {
            id: RacerId::new(),
            race_id: race.id,
            user_id: caller.user_id,
            session_id: SessionId::new(),
            // If another racer has it, the change is a conflict, and another is drawn.
            nickname: words::nickname(),
            answered: 0,
            correct: 0,
            millis: 0,
            reached: 0,
            answered_in: 0,
            is_removed: false,
            joined_at: now,
        };
        let mut record = SessionRecord {
            id: racer.session_id,
            class_ids,
            entry: Some(Entry {
                race_id: race.id,
                racer_id: racer.id,
                is_removed: false,
                millis: 0,
                course: race.course,
                revision: race.revision,
            }),
            ..SessionRecord::new(caller.user_id, game.copy_for_a_racer(now))
        };
        record.follow_race(now);
        let mut change = Change::of(|change| change.add_session(&record));
        change.add_racer(race, &racer);
        let reply = racer.into();
        Ok(Decided { change, reply })
    }

    /// A class's race is that class's work. An open one is like any game of the player's own.
    async fn classes_to_see(&self, caller: &Caller, race: &store::Race) -> Result<Vec<ClassId>> {
        let watching = self.store.classes_watching(caller.user_id).await?;
        match race.class_id {
            None => Ok(watching),
            Some(id) if watching.contains(&id) => Ok(vec![id]),
            Some(id) => match self.store.class(id).await?.or_not_found()?.archived_at {
                Some(_) => Err(Code::NotApplicable.because(t!(race_class_is_archived))),
                None => Err(Code::Forbidden.because(t!(race_is_for_a_class))),
            },
        }
    }

    pub async fn own_races(&self, caller: &Caller, paging: &Paging) -> Result<List<RaceSummary>> {
        let page = paging.page()?;
        let races = self.store.races_open_to(caller.user_id, &page).await?;
        Ok(paging
            .list(races, |race| race.id)
            .map(|race| (&race).into()))
    }
}
