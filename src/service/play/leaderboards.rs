//! Each player's best ranked score, shown under a generated nickname.

use chrono::{DateTime, Datelike, Days, NaiveTime, Utc};
use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};

use crate::games::kit::{Boards, Difficulty, Division};
use crate::games::registry::Entry;
use crate::games::{GAMES, Status};
use crate::locales::{Text, all_of, t};
use crate::model::{Time, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, Paging, Result};
use crate::store::{Best, Board, Change, SessionRecord, Side};

/// Days run from midnight UTC, and weeks from Monday.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Today,
    Week,
    #[default]
    AllTime,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LeaderboardView {
    #[default]
    Top,
    AroundMe,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct BoardChoice {
    /// For the drill. The default is 1.
    #[param(minimum = 1, maximum = 5)]
    level: Option<u8>,
    /// For the puzzle. The default is `medium`.
    difficulty: Option<Difficulty>,
    /// The default is `all_time`.
    period: Option<Period>,
    /// The default is `top`. `around_me` is empty until the caller is on the board.
    view: Option<LeaderboardView>,
    /// How many entries. The default is 20.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<usize>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    pub game: String,
    pub level: Option<u8>,
    pub difficulty: Option<Difficulty>,
    pub period: Period,
    /// How many players are on the board.
    pub players: i64,
    /// Best first. Equal scores share a rank, and whoever got there first is listed first.
    pub items: Vec<LeaderboardEntry>,
    /// The caller's own entry, if they have one.
    pub me: Option<LeaderboardEntry>,
}

#[derive(Serialize, ToSchema)]
pub struct LeaderboardEntry {
    pub rank: i64,
    pub nickname: String,
    pub score: i64,
    pub achieved_at: DateTime<Utc>,
    pub is_me: bool,
}

fn board(name: &str, period: Period, at: Time) -> Board {
    let today = at.date_naive();
    let (first_day, days) = match period {
        Period::AllTime => {
            return Board {
                key: name.into(),
                expires_at: None,
            };
        }
        Period::Today => (today, 1),
        Period::Week => {
            let since_monday = today.weekday().num_days_from_monday();
            (today - Days::new(since_monday.into()), 7)
        }
    };
    let expires_at = (first_day + Days::new(days + 1))
        .and_time(NaiveTime::MIN)
        .and_utc();
    Board {
        key: format!("{name}/{first_day}/{days}"),
        expires_at: Some(expires_at),
    }
}

/// Which of the game's leaderboards is asked for.
fn division(game: &str, choice: &BoardChoice) -> Result<Division> {
    let boards = Entry::named(game).map_or(Boards::None, |game| game.traits.boards);
    match (boards, choice.level, choice.difficulty) {
        (Boards::None, ..) => {
            let GameList { games, count } = games_with(|boards| boards != Boards::None);
            Err(Code::NotFound.because(t!(only_some_have_boards, games, count)))
        }
        (Boards::One, None, None) => Ok(Division::Everyone),
        (Boards::ByDifficulty, None, difficulty) => {
            Ok(Division::Difficulty(difficulty.unwrap_or_default()))
        }
        (Boards::ByLevel { .. }, None, None) => Ok(Division::Level(1)),
        (Boards::ByLevel { highest }, Some(level), None) if (1..=highest).contains(&level) => {
            Ok(Division::Level(level))
        }
        (Boards::One | Boards::ByLevel { .. }, _, Some(_)) => {
            let GameList { games, count } = games_with(|boards| boards == Boards::ByDifficulty);
            let reason = t!(only_some_have_difficulty, games, count);
            Err(Error::parameter("difficulty", reason))
        }
        _ => {
            let GameList { games, count } = games_with(|boards| boards.highest_level().is_some());
            let mut highest_levels = GAMES
                .iter()
                .filter_map(|game| game.traits.boards.highest_level());
            let reason = match boards.highest_level() {
                Some(high) if count > 1 => t!(out_of_bounds, low = 1, high),
                _ => {
                    let highest = highest_levels.next().unwrap_or_default();
                    t!(only_some_have_levels, games, count, highest)
                }
            };
            Err(Error::parameter("level", reason))
        }
    }
}

/// Some games, named for a sentence.
struct GameList {
    games: Text,
    count: usize,
}

fn games_with(fits: fn(Boards) -> bool) -> GameList {
    let fitting = || GAMES.iter().filter(|game| fits(game.traits.boards));
    GameList {
        games: all_of(fitting().map(|game| game.traits.called)),
        count: fitting().count(),
    }
}

impl Service {
    pub(in crate::service) async fn enter_on_boards(
        &self,
        change: &mut Change,
        record: &SessionRecord,
    ) -> Result<()> {
        let standing = record.play.standing();
        let abandoned =
            matches!(standing.status, Status::Quit | Status::TimedOut) && standing.score <= 0;
        if abandoned || !standing.ranked {
            return Ok(());
        }
        let Some(at) = standing.finished_at else {
            return Ok(());
        };
        let name = record.play.board();
        let boards =
            [Period::Today, Period::Week, Period::AllTime].map(|period| board(&name, period, at));
        let best_on = |board| self.store.best_score(record.user_id, board);
        let bests = try_join_all(boards.iter().map(best_on)).await?;
        for (board, previous) in boards.iter().zip(bests) {
            if previous < Some(standing.score) {
                change.set_best(board, record.user_id, previous, standing.score, at);
            }
        }
        Ok(())
    }

    pub async fn leaderboard(
        &self,
        caller: &Caller,
        game: &str,
        choice: BoardChoice,
    ) -> Result<Leaderboard> {
        let division = division(game, &choice)?;
        let name = division.board(game);
        let limit = Paging::limit(choice.limit)?;
        let period = choice.period.unwrap_or_default();
        let board = board(&name, period, now());
        let me = self.store.best_of(&board, caller.user_id).await?;
        let shown = match (choice.view.unwrap_or_default(), &me) {
            (LeaderboardView::Top, _) => self.store.top(&board, limit as i64).await?,
            (LeaderboardView::AroundMe, Some(me)) => self.around(&board, me, limit).await?,
            (LeaderboardView::AroundMe, None) => vec![],
        };
        let counts = self.store.score_counts(&board).await?;
        let players_above = |score: i64| {
            let above = counts.iter().filter(|count| count.score > score);
            above.map(|count| count.players).sum::<i64>()
        };
        let entry = |best: Best| LeaderboardEntry {
            rank: 1 + players_above(best.score),
            nickname: best.nickname,
            score: best.score,
            achieved_at: best.achieved_at,
            is_me: best.user_id == caller.user_id,
        };
        let items = shown.into_iter().map(entry).collect();
        let me = me.map(entry);
        Ok(Leaderboard {
            game: game.into(),
            level: division.level(),
            difficulty: division.difficulty(),
            period,
            players: players_above(i64::MIN),
            items,
            me,
        })
    }

    async fn around(&self, board: &Board, me: &Best, limit: usize) -> Result<Vec<Best>> {
        let store = &self.store;
        let others = limit as i64 - 1;
        let below = store.neighbours(board, me, Side::Below, others).await?;
        // Near either end of the board, the other side makes up the numbers.
        let room_above = others - (below.len() as i64).min(others / 2);
        let mut shown = store.neighbours(board, me, Side::Above, room_above).await?;
        shown.reverse();
        shown.push(me.clone());
        shown.extend(below);
        shown.truncate(limit);
        Ok(shown)
    }
}
