//! A player's statistics for each game.

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;
use utoipa::openapi::{ObjectBuilder, Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::games::registry::Entry;
use crate::games::{self, GAMES};
use crate::model::UserId;
use crate::service::Service;
use crate::service::core::Result;
use crate::store::GameTotals;

/// A field for each game, in the order of [`GAMES`].
pub struct Stats(Vec<GameStats>);

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(games::NAMES.iter().zip(&self.0))
    }
}

impl PartialSchema for Stats {
    fn schema() -> RefOr<Schema> {
        let mut object = ObjectBuilder::new();
        for &game in games::NAMES {
            object = object
                .property(game, Ref::from_schema_name(GameStats::name()))
                .required(game);
        }
        object.into()
    }
}

impl ToSchema for Stats {
    fn schemas(parts: &mut Vec<(String, RefOr<Schema>)>) {
        parts.push((GameStats::name().into(), GameStats::schema()));
    }
}

/// A record over the games that have ended, ranked or not.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct GameStats {
    /// However they ended: losses, time-outs and quits too.
    pub games_played: u32,
    /// Those won or completed.
    pub games_finished: u32,
    pub total_points: i64,
    /// For each game played.
    pub average_points: f64,
    /// Puzzle only.
    pub perfect_lines: Option<u32>,
    /// For each game finished, less time away. Absent until there is one.
    pub average_seconds: Option<f64>,
    pub best_score: Option<i64>,
    pub best_seconds: Option<f64>,
}

impl GameStats {
    fn of(game: &Entry, totals: &GameTotals) -> Self {
        let seconds = |millis: i64| millis as f64 / 1000.0;
        let average_seconds =
            (totals.finished > 0).then(|| seconds(totals.millis) / f64::from(totals.finished));
        let counts_lines = game.traits.statistics.perfect_lines;
        Self {
            games_played: totals.played,
            games_finished: totals.finished,
            total_points: totals.points,
            average_points: hundredths(totals.points as f64 / f64::from(totals.played.max(1))),
            perfect_lines: counts_lines.then_some(totals.perfect_lines),
            average_seconds: average_seconds.map(hundredths),
            best_score: totals.best_score,
            best_seconds: totals.best_millis.map(seconds).map(hundredths),
        }
    }
}

pub(super) fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Service {
    pub async fn stats(&self, user_id: UserId) -> Result<Stats> {
        self.wake_sessions(user_id).await?;
        let all = self.store.totals(user_id).await?;
        let none = GameTotals::default();
        let of = |game: &Entry| {
            let totals = all.iter().find(|totals| totals.game == game.name);
            GameStats::of(game, totals.unwrap_or(&none))
        };
        Ok(Stats(GAMES.iter().map(of).collect()))
    }
}
