//! Looking back at sessions: lists, the open question, and turns.

use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::view::SessionSummary;
use crate::games::kit::{Guide, TurnKind};
use crate::games::registry::Entry;
use crate::games::{GAMES, Outcome, Question, Status};
use crate::locales::t;
use crate::model::{SessionId, now};
use crate::service::Service;
use crate::service::core::fields::game_named;
use crate::service::core::{Caller, Code, Error, List, Paging, Result};
use crate::store::{LoggedTurn, SessionFilter};

/// An outcome as the log keeps it.
#[derive(Serialize)]
pub struct Logged {
    #[serde(flatten)]
    pub outcome: Outcome,
    pub version: u32,
    pub created_at: DateTime<Utc>,
}

impl Service {
    pub async fn sessions(
        &self,
        caller: &Caller,
        game: Option<String>,
        status: Option<Status>,
        paging: &Paging,
    ) -> Result<List<SessionSummary>> {
        if let Some(game) = &game {
            game_named(game).map_err(|reason| Error::parameter("game", reason))?;
        }
        self.wake_sessions(caller.user_id).await?;
        let filter = SessionFilter { game, status };
        let page = paging.page()?;
        let sessions = self.store.sessions(caller.user_id, &filter, &page).await?;
        let list = paging.list(sessions, |session| session.id);
        let ids = Vec::from_iter(list.items.iter().map(|session| session.id));
        let plays = self.store.plays(&ids).await?;
        let races = self.store.races_of_sessions(&ids).await?;
        Ok(list.map(|heading| {
            let race_id = races.get(&heading.id).copied();
            let mut item = SessionSummary::of(heading, race_id);
            item.summary = plays.get(&item.id).map(|play| play.summary().to_string());
            item
        }))
    }

    pub async fn question(&self, caller: &Caller, id: SessionId) -> Result<Question> {
        let mut play = self.own_session(caller, id).await?.play;
        if !Entry::named(play.game()).is_some_and(|game| game.asks_questions) {
            return Err(Code::WrongAction.because(t!(no_questions)));
        }
        if let Some(gap) = play
            .next_question_at()
            .and_then(|at| (at - now()).to_std().ok())
        {
            // Our clock counts whole milliseconds.
            tokio::time::sleep(gap + Duration::from_millis(1)).await;
            play = self.own_session(caller, id).await?.play;
        }
        if let Some(refusal) = play.why_held_back() {
            return Err(refusal.into());
        }
        let none = match play.standing().is_active() {
            true => Code::BetweenQuestions,
            false => Code::GameOver,
        };
        play.view(now()).into_question().ok_or_else(|| none.into())
    }

    pub async fn turns(
        &self,
        caller: &Caller,
        id: SessionId,
        kind: TurnKind,
        paging: &Paging,
    ) -> Result<List<Logged>> {
        self.own_session(caller, id).await?;
        let turns = self.store.turns(id, Some(kind), &paging.page()?).await?;
        let read = |logged: &LoggedTurn| {
            Ok(Logged {
                outcome: logged.turn()?.into(),
                version: logged.version,
                created_at: logged.created_at,
            })
        };
        let logged = turns.iter().map(read).collect::<Result<_>>()?;
        Ok(paging.list(logged, |turn| turn.version))
    }
}

pub fn games(paging: &Paging) -> Result<List<Guide>> {
    paging.in_order(GAMES.iter().map(|game| (game.guide)()).collect())
}

pub fn game(name: &str) -> Result<Guide> {
    let game = Entry::named(name).ok_or_else(|| Code::NotFound.because(t!(no_such_game)))?;
    Ok((game.guide)())
}
