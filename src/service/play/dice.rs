//! The free roller and the odds.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::dice::{Notation, Odds, Rolled};
use crate::games::View;
use crate::games::battle::AttackOdds;
use crate::service::{Caller, Code, Created, Error, Result, Retry, Service};
use crate::service::core::error::OrNotFound;
use crate::store::{Change, now};

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct DiceRoll {
    pub id: Uuid,
    #[serde(flatten)]
    pub rolled: Rolled,
    pub created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct BattleOdds {
    pub attacks: Vec<AttackOdds>,
}

impl Service {
    pub async fn roll(&self, caller: &Caller, retry: Option<Retry>, notation: &str) -> Result<Created> {
        self.once(caller, retry, async || {
            let roll = DiceRoll {
                id: Uuid::now_v7(),
                rolled: Notation::parse(notation)?.roll(&mut rand::rng()),
                created_at: now(),
            };
            Ok((Change::of(|change| change.add_roll(roll.id, caller.user_id, &roll)), roll))
        })
        .await
    }

    pub async fn stored_roll(&self, caller: &Caller, id: Uuid) -> Result<DiceRoll> {
        self.store.rolls(caller.user_id, Some(id)).await?.pop().or_not_found()
    }

    pub async fn odds(&self, notation: &str) -> Result<Odds> {
        let notation = Notation::parse(notation)?;
        // Refused here, so that a refusal never waits behind other people's work.
        notation.check_work()?;
        Ok(self.heavy.run(move || notation.odds()).await??)
    }

    pub async fn battle_odds(&self, caller: &Caller, id: Uuid, dice: String) -> Result<BattleOdds> {
        let View::Battle(battle) = self.session(caller, id).await?.view else {
            return Err(Code::WrongAction.because("Only a battle has attack odds."));
        };
        let attacks = self.heavy.run(move || battle.odds(&dice)).await?;
        Ok(BattleOdds { attacks: attacks.map_err(|refusal| Error::parameter("dice", refusal))? })
    }
}
