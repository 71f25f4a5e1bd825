//! Giving a class what another has seen of a pupil's play.

use std::collections::BTreeSet;

use crate::games::kit::{MarkedAnswer, Turn};
use crate::maths::skills::fact;
use crate::maths::{Problem, Skill};
use crate::model::{ClassId, UserId};
use crate::service::Service;
use crate::service::core::Result;
use crate::store::{Audience, Change, LoggedTurn};

fn fact_in(answer: &MarkedAnswer) -> Option<String> {
    let wants_remainder = answer.skill == Skill::Remainders.code();
    fact(&Problem::parse(&answer.expression, wants_remainder).ok()?)
}

impl Service {
    /// The class may have seen some of these games, or later ones, so its counts for the pupil are
    /// made again from all their answers in order. Returns how many games are new to it.
    pub(in crate::service) async fn bring_history(
        &self,
        change: &mut Change,
        from: ClassId,
        to: ClassId,
        user_id: UserId,
    ) -> Result<usize> {
        let seen = BTreeSet::from_iter(self.store.games_seen_by(to, user_id).await?);
        let mut ids = self.store.games_seen_by(from, user_id).await?;
        ids.retain(|id| !seen.contains(id));
        let brought = ids.len();
        if brought == 0 {
            return Ok(0);
        }
        for &id in &ids {
            change.show_to_class(id, to, user_id);
        }
        ids.extend(seen);

        change.uncount_pupil(to, user_id);
        let class_ids = [to];
        let audience = |session_id| Audience {
            user_id,
            session_id,
            includes_player: false,
            class_ids: &class_ids,
        };
        for (id, play) in self.store.plays(&ids).await? {
            if play.standing().is_active() {
                change.expect_version(id, play.standing().version);
            } else {
                change.count_ended_game(audience(id), &play);
            }
        }
        let logs = self.store.turns_of(&ids).await?;
        let mut turns: Vec<LoggedTurn> = logs.into_values().flatten().collect();
        turns.sort_by_key(|logged| (logged.created_at, logged.session_id, logged.version));
        for logged in turns {
            if let Turn::Answer(answer) = logged.turn()?
                && answer.unaided
                && answer.uncounted.is_none()
            {
                let (audience, fact) = (audience(logged.session_id), fact_in(&answer));
                change.count_answer(audience, &answer, fact, logged.version, logged.created_at);
            }
        }
        Ok(brought)
    }
}
