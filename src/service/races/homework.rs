//! Setting what was missed in a race as a worksheet.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use super::results::Marked;
use crate::games::race::Stage;
use crate::locales::t;
use crate::model::{ClassId, RaceId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, Result, fields};
use crate::service::school::work::assignments::Assignment;
use crate::service::school::work::forms::NewAssignment;
use crate::service::school::work::options::AssignmentOptions;
use crate::text::MAX_NAME;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRaceHomework {
    /// The numbers of the questions to set. By default they are the results' `missed`.
    #[schema(min_items = 1, max_items = 100)]
    questions: Option<Vec<u32>>,
    /// True sets it for everyone. By default it is for the racers who didn't get them all right.
    whole_class: Option<bool>,
    /// By default the race's own. Any other class gets it as a whole.
    class_id: Option<ClassId>,
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    #[serde(default, deserialize_with = "fields::time")]
    due_at: Option<DateTime<Utc>>,
}

impl NewRaceHomework {
    fn numbers(&self, marked: &Marked) -> Result<Vec<u32>> {
        let Some(chosen) = &self.questions else {
            let missed = Some(marked.missed()).filter(|missed| !missed.is_empty());
            return missed.ok_or_else(|| Code::NotApplicable.because(t!(race_nothing_missed)));
        };
        let high = marked.game.race_length();
        if chosen.is_empty() || chosen.iter().any(|number| !(1..=high).contains(number)) {
            return Err(Error::field("questions", t!(race_choose_questions, high)));
        }
        Ok(BTreeSet::from_iter(chosen).into_iter().copied().collect())
    }

    fn assignment(self, marked: &Marked, is_for_everyone: bool) -> Result<NewAssignment> {
        let numbers = self.numbers(marked)?;
        let questions = Vec::from_iter(numbers.iter().map(|&n| marked.game.written_question(n)));
        let missers = marked.missers_of(&numbers);
        let pupil_ids = Vec::from_iter(missers.filter(|id| marked.register.show(*id).is_some()));
        if pupil_ids.is_empty() && !is_for_everyone {
            return Err(Code::NotApplicable.because(t!(race_nobody_missed)));
        }
        let usual_title = t!(race_homework_title, title = marked.scene.race.title).to_string();
        Ok(NewAssignment {
            game: "worksheet".into(),
            options: Some(AssignmentOptions::of_questions(&questions)),
            title: (self.title).or_else(|| Some(usual_title.chars().take(MAX_NAME).collect())),
            due_at: self.due_at,
            pupil_ids: (!is_for_everyone).then_some(pupil_ids),
            ..NewAssignment::default()
        })
    }
}

impl Service {
    pub async fn setting_race_homework(
        &self,
        caller: &Caller,
        id: RaceId,
        form: NewRaceHomework,
    ) -> Result<Decided<Assignment>> {
        let race = self.hosted_race(caller, id).await?;
        if race.course.stage() != Stage::Finished {
            return Err(Code::NotApplicable.because(t!(race_is_not_over)));
        }
        let no_class = || Error::field("class_id", t!(race_homework_needs_class));
        let class_id = form.class_id.or(race.class_id).ok_or_else(no_class)?;
        let is_for_everyone = form.whole_class == Some(true) || Some(class_id) != race.class_id;
        let choose = move |marked| form.assignment(&marked, is_for_everyone);
        let work = self.read_marks(caller, race, choose).await??;
        self.adding_assignment(caller, class_id, work).await
    }
}
