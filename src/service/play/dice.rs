//! The free roller and the odds.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::dice::{Notation, Odds, Rolled};
use crate::games::View;
use crate::games::battle::AttackOdds;
use crate::locales::t;
use crate::model::{Id, RollId, SessionId, now};
use crate::service::Service;
use crate::service::core::{
    Budget, Caller, Code, Created, Decided, Error, OrNotFound, Result, Retry,
};
use crate::store::{Change, FreeRoll};

/// An account's oldest rolls are dropped to keep within this.
pub const KEPT_ROLL_BYTES: i64 = 8 * 1024 * 1024;
/// In bytes. It takes about 80 dice.
const LARGE_ROLL: usize = 8 * 1024;

#[derive(Serialize, ToSchema)]
pub struct DiceRoll {
    pub id: RollId,
    #[serde(flatten)]
    pub rolled: Rolled,
    pub created_at: DateTime<Utc>,
}

impl From<FreeRoll> for DiceRoll {
    fn from(roll: FreeRoll) -> Self {
        Self {
            id: roll.id,
            rolled: roll.rolled,
            created_at: roll.created_at,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct BattleOdds {
    pub attacks: Vec<AttackOdds>,
}

impl Service {
    pub async fn roll(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        notation: &str,
    ) -> Result<Created> {
        let _turn = self.turns.take((caller.user_id, "rolls")).await;
        self.once(caller, retry, async || {
            let roll = FreeRoll {
                id: RollId::new(),
                rolled: Notation::parse(notation)?.roll(&mut rand::rng()),
                created_at: now(),
            };
            let bytes_rolled = self.store.bytes_rolled(caller.user_id).await?;
            let mut change = Change::default();
            let size = change.add_roll(caller.user_id, &roll, bytes_rolled, KEPT_ROLL_BYTES);
            if size > LARGE_ROLL {
                self.charge(caller, Budget::Heavy)?;
            }
            Ok(Decided {
                change,
                reply: DiceRoll::from(roll),
            })
        })
        .await
    }

    pub async fn stored_roll(&self, caller: &Caller, id: RollId) -> Result<DiceRoll> {
        let roll = self.store.roll(caller.user_id, id).await?.or_not_found()?;
        Ok(roll.into())
    }

    pub async fn odds(&self, caller: &Caller, notation: &str) -> Result<Odds> {
        let notation = Notation::parse(notation)?;
        // Refused here, so that a refusal never waits behind other people's work.
        notation.check_work()?;
        Ok(self
            .odds
            .run(caller.user_id, move || notation.odds())
            .await??)
    }

    pub async fn battle_odds(
        &self,
        caller: &Caller,
        id: SessionId,
        dice: String,
    ) -> Result<BattleOdds> {
        let View::Battle(battle) = self.session(caller, id).await?.view else {
            return Err(Code::WrongAction.because(t!(no_attack_odds)));
        };
        let attacks = self
            .odds
            .run(caller.user_id, move || battle.odds(&dice))
            .await?;
        let attacks = attacks.map_err(|refusal| Error::parameter("dice", refusal.text()))?;
        Ok(BattleOdds { attacks })
    }
}
