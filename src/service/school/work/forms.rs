//! What a teacher sends to set, correct or copy an assignment, and the checks on it.

use chrono::{DateTime, Datelike, SubsecRound, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::options::AssignmentOptions;
use super::titles::is_usual;
use crate::locales::t;
use crate::model::{AssignmentId, ClassId, Grading, Id, Time, UserId, now};
use crate::service::core::{Error, Result, external_ids, fields, name_in};
use crate::store;

#[skip_serializing_none]
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAssignment {
    /// Any game but the battle, which takes no skill.
    pub game: String,
    pub options: Option<AssignmentOptions>,
    /// By default it names the game and the choice, as in "Practice: Times tables".
    #[schema(min_length = 1, max_length = 100)]
    pub title: Option<String>,
    #[serde(default, deserialize_with = "fields::time")]
    pub opens_at: Option<DateTime<Utc>>,
    #[serde(default, deserialize_with = "fields::time")]
    pub due_at: Option<DateTime<Utc>>,
    /// One by default.
    #[schema(minimum = 1, maximum = 100)]
    pub max_attempts: Option<u32>,
    pub grading: Option<Grading>,
    /// The pupils to set it for. By default it is for the whole class, and any who join later.
    #[schema(min_items = 1)]
    pub pupil_ids: Option<Vec<UserId>>,
    /// Its id in the school's own system, which no other of the class's assignments may have.
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
}

/// Grades follow the new rules at once, and changing them back restores the old grades.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AssignmentUpdate {
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    /// Only until someone begins it, so that all attempts are alike.
    game: Option<String>,
    /// Replaces all the options. Only until someone begins it.
    options: Option<AssignmentOptions>,
    #[serde(default, deserialize_with = "fields::time")]
    opens_at: Option<DateTime<Utc>>,
    /// True takes the opening time away.
    no_opening_time: Option<bool>,
    #[serde(default, deserialize_with = "fields::time")]
    pub(super) due_at: Option<DateTime<Utc>>,
    /// True takes the due time away.
    no_due_time: Option<bool>,
    #[schema(minimum = 1, maximum = 100)]
    max_attempts: Option<u32>,
    grading: Option<Grading>,
    /// Sets it for only these pupils. The others' attempts are kept, but give no grade.
    #[schema(min_items = 1)]
    pub(super) pupil_ids: Option<Vec<UserId>>,
    /// Adds to the pupils for whom it is set, whatever a colleague has changed meanwhile.
    pub(super) add_pupil_ids: Option<Vec<UserId>>,
    /// Takes it away from these pupils, if it is set for only some.
    pub(super) remove_pupil_ids: Option<Vec<UserId>>,
    /// True sets it for the whole class again.
    pub(super) whole_class: Option<bool>,
    /// An empty string takes it away.
    #[schema(max_length = 200)]
    external_id: Option<String>,
}

/// What is not given is as in the original, except that a copy is for the whole class.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AssignmentCopy {
    /// One of your classes. It may be the same one.
    pub(super) to_class_id: ClassId,
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    #[serde(default, deserialize_with = "fields::time")]
    opens_at: Option<DateTime<Utc>>,
    /// True leaves the original's opening time out.
    no_opening_time: Option<bool>,
    #[serde(default, deserialize_with = "fields::time")]
    due_at: Option<DateTime<Utc>>,
    /// True leaves the original's due time out.
    no_due_time: Option<bool>,
    #[schema(min_items = 1)]
    pupil_ids: Option<Vec<UserId>>,
    /// The copy's id in the school's own system. By default it has none.
    #[schema(min_length = 1, max_length = 200)]
    external_id: Option<String>,
}

impl NewAssignment {
    /// The assignment as it would be stored, if its game would start.
    pub(in crate::service) fn checked(self, class_id: ClassId) -> Result<store::Assignment> {
        let options = self.options.unwrap_or_default().tidied(&self.game)?;
        options.rehearse(&self.game)?;
        let title = match self.title {
            Some(title) => name_in("title", &title)?,
            None => options.title(&self.game)?,
        };
        let max_attempts = self.max_attempts.unwrap_or(1);
        if !(1..=100).contains(&max_attempts) {
            let reason = t!(out_of_bounds, low = 1, high = 100);
            return Err(Error::field("max_attempts", reason));
        }
        let opens_at = checked_time("opens_at", self.opens_at)?;
        Ok(store::Assignment {
            id: AssignmentId::new(),
            class_id,
            title,
            external_id: external_ids::optional(&self.external_id)?,
            game: self.game,
            options: options.to_stored(),
            opens_at,
            due_at: checked_due_time(self.due_at, opens_at)?,
            max_attempts,
            grading: self.grading.unwrap_or_default(),
            is_for_everyone: self.pupil_ids.is_none(),
            is_started: false,
            activity_id: None,
            replaced_at: None,
            revision: 0,
            created_at: now(),
        })
    }

    /// The form that would set the same work for a whole class.
    pub(in crate::service) fn like(stored: &store::Assignment) -> Result<Self> {
        Ok(Self {
            game: stored.game.clone(),
            options: Some(AssignmentOptions::from_stored(&stored.options)?),
            title: Some(stored.title.clone()),
            opens_at: stored.opens_at,
            due_at: stored.due_at,
            max_attempts: Some(stored.max_attempts),
            grading: Some(stored.grading),
            external_id: None,
            pupil_ids: None,
        })
    }
}

impl AssignmentUpdate {
    /// A title that the teacher never chose follows the game and its options.
    pub(super) fn applied_to(self, stored: &store::Assignment) -> Result<NewAssignment> {
        let old = NewAssignment::like(stored)?;
        let is_new_game = self.game.as_ref().is_some_and(|game| *game != old.game);
        let is_new_choice = is_new_game || self.options.is_some();
        let title = old
            .title
            .filter(|title| !is_new_choice || !is_usual(title, stored));
        Ok(NewAssignment {
            game: self.game.unwrap_or(old.game),
            options: self.options.or(old.options.filter(|_| !is_new_game)),
            title: self.title.or(title),
            opens_at: unless(self.no_opening_time, self.opens_at.or(old.opens_at)),
            due_at: unless(self.no_due_time, self.due_at.or(old.due_at)),
            max_attempts: self.max_attempts.or(old.max_attempts),
            grading: self.grading.or(old.grading),
            external_id: external_ids::updated(&stored.external_id, &self.external_id)?,
            pupil_ids: None,
        })
    }
}

impl AssignmentCopy {
    pub(super) fn applied_to(&self, stored: &store::Assignment) -> Result<NewAssignment> {
        let old = NewAssignment::like(stored)?;
        Ok(NewAssignment {
            title: self.title.clone().or(old.title),
            opens_at: unless(self.no_opening_time, self.opens_at.or(old.opens_at)),
            due_at: unless(self.no_due_time, self.due_at.or(old.due_at)),
            pupil_ids: self.pupil_ids.clone(),
            external_id: self.external_id.clone(),
            ..old
        })
    }
}

pub(super) fn unless(is_taken_away: Option<bool>, time: Option<Time>) -> Option<Time> {
    time.filter(|_| is_taken_away != Some(true))
}

/// Cut to the milliseconds that the store keeps.
pub(in crate::service) fn checked_time(field: &str, time: Option<Time>) -> Result<Option<Time>> {
    if time.is_some_and(|time| !(2000..3000).contains(&time.year())) {
        return Err(Error::field(field, t!(bad_year)));
    }
    Ok(time.map(|time| time.trunc_subsecs(3)))
}

pub(super) fn checked_due_time(
    due_at: Option<Time>,
    opens_at: Option<Time>,
) -> Result<Option<Time>> {
    let due_at = checked_time("due_at", due_at)?;
    if due_at.is_some() && due_at <= opens_at {
        return Err(Error::field("due_at", t!(due_before_opening)));
    }
    Ok(due_at)
}
