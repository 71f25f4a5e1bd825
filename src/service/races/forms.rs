//! What a host sends to make or change a race, and the checks on it.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::games::race::{Pace, Rules};
use crate::locales::t;
use crate::model::{ClassId, Time};
use crate::service::core::{Error, Result, name_in};
use crate::service::school::work::forms::NewAssignment;
use crate::service::school::work::options::AssignmentOptions;
use crate::store;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRace {
    /// As for practice or a worksheet.
    options: Option<AssignmentOptions>,
    /// `practice` or `worksheet`. By default it is whichever the options suit.
    game: Option<String>,
    /// Only this class's pupils may join. By default anyone with the code may, guests too.
    pub(super) class_id: Option<ClassId>,
    pub(super) pace: Option<Pace>,
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    /// On by default. Without it there is no clock, and speed counts for nothing.
    timer: Option<bool>,
    /// 45 by default. At their own pace, racers share one clock with this much for each question.
    #[schema(minimum = 5, maximum = 600)]
    seconds_per_question: Option<u32>,
    /// Moves on without the host: when everyone has answered, and when a review has had its time.
    auto_advance: Option<bool>,
    /// How long that is. 15 by default.
    #[schema(minimum = 1, maximum = 600)]
    review_seconds: Option<u32>,
    /// Whether racers see the top five. On by default, unless the class is pulling together.
    show_standings: Option<bool>,
    /// Everyone's right answers count towards one total.
    together: Option<bool>,
    /// The total to aim for, which implies `together`. By default, or if 0, it is 70% of all that
    /// the racers could get.
    #[schema(maximum = 50_000)]
    goal: Option<u32>,
}

/// Each field is as for a new race, and can be changed while it runs.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RaceUpdate {
    /// Nobody new can join a locked race. Its racers can still come back.
    locked: Option<bool>,
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    timer: Option<bool>,
    #[schema(minimum = 5, maximum = 600)]
    seconds_per_question: Option<u32>,
    auto_advance: Option<bool>,
    #[schema(minimum = 1, maximum = 600)]
    review_seconds: Option<u32>,
    show_standings: Option<bool>,
    together: Option<bool>,
    #[schema(maximum = 50_000)]
    goal: Option<u32>,
}

impl NewRace {
    /// Its questions and title, as a teacher would set them for homework.
    pub(super) fn work(&self) -> Result<NewAssignment> {
        let (named_within, options) = self.options.clone().unwrap_or_default().without_game();
        let is_for_worksheet = |name: &String| ["questions", "text", "set_id"].contains(&&**name);
        let suited = match options.iter().any(|(name, _)| is_for_worksheet(name)) {
            true => "worksheet",
            false => "practice",
        };
        let game = self.game.clone().or(named_within).unwrap_or(suited.into());
        if !matches!(game.as_str(), "practice" | "worksheet") {
            let reason = t!(unknown_choice, choices = "practice, worksheet");
            return Err(Error::field("game", reason));
        }
        Ok(NewAssignment {
            game,
            options: Some(options),
            title: self.title.clone(),
            ..NewAssignment::default()
        })
    }

    pub(super) fn settings(&self) -> RaceUpdate {
        let is_together = self.together.unwrap_or(self.goal.is_some());
        RaceUpdate {
            timer: self.timer,
            seconds_per_question: self.seconds_per_question,
            auto_advance: self.auto_advance,
            review_seconds: self.review_seconds,
            show_standings: self.show_standings.or(Some(!is_together)),
            together: self.together,
            goal: self.goal,
            ..RaceUpdate::default()
        }
    }
}

fn within(field: &str, value: Option<u32>, low: u32, high: u32) -> Result<Option<u32>> {
    match value {
        Some(value) if !(low..=high).contains(&value) => {
            Err(Error::field(field, t!(out_of_bounds, low, high)))
        }
        _ => Ok(value),
    }
}

impl RaceUpdate {
    /// Says whether that changed anything.
    pub(super) fn apply_to(&self, race: &mut store::Race, now: Time) -> Result<bool> {
        let old = race.clone();
        let rules = old.course.rules;
        let seconds = within("seconds_per_question", self.seconds_per_question, 5, 600)?;
        let review_seconds = within("review_seconds", self.review_seconds, 1, 600)?;
        let goal = within("goal", self.goal, 0, 50_000)?;
        let rules = Rules {
            has_timer: self.timer.unwrap_or(rules.has_timer),
            seconds_per_question: seconds.unwrap_or(rules.seconds_per_question),
            auto_advance: self.auto_advance.unwrap_or(rules.auto_advance),
            review_seconds: review_seconds.unwrap_or(rules.review_seconds),
            shows_standings: self.show_standings.unwrap_or(rules.shows_standings),
            is_together: self.together.unwrap_or(rules.is_together || goal.is_some()),
            goal: goal.or(rules.goal).filter(|goal| *goal > 0),
            ..rules
        };
        race.course.change_rules(rules, now);
        race.is_locked = self.locked.unwrap_or(old.is_locked);
        if let Some(title) = &self.title {
            race.title = name_in("title", title)?;
        }
        Ok(race.course != old.course || race.is_locked != old.is_locked || race.title != old.title)
    }
}
