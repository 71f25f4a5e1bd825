//! A change writes only that a grade may have changed. This works out which have.

use std::collections::{BTreeMap, HashMap};

use super::event::EventData;
use crate::model::{AssignmentId, EventId, EventKind, UserId};
use crate::service::Service;
use crate::service::core::{Code, Result};
use crate::service::school::work::grades::Effort;
use crate::store::{AnnouncedGrade, Change, NewEvent, Whose};
use crate::text;

/// A result as the feed gives it. An attempt that is still being played doesn't count yet.
struct Told {
    /// Empty if there is no result to speak of.
    in_short: String,
    data: EventData,
}

impl Told {
    fn of(effort: &Effort) -> Self {
        let counted = effort.counted_for_good();
        let status = text::word(counted.map_or_else(|| effort.grade().status, |one| one.progress));
        let in_short = match counted {
            Some(one) => format!("{:.2} {status}", one.marked.grade),
            None if effort.terms.is_excused && effort.terms.is_set => status.clone(),
            None => String::new(),
        };
        let data = EventData {
            session_id: counted.map(|one| one.attempt.session_id),
            grade: counted.map(|one| one.marked.grade),
            status: Some(status),
            ..EventData::default()
        };
        Self { in_short, data }
    }
}

/// The checks that one assignment is waiting for. A grade is told in the place of the last that
/// covers it, so that it follows all that led to it.
#[derive(Default)]
struct Checks {
    of_pupil: BTreeMap<UserId, EventId>,
    of_everyone: Option<EventId>,
}

impl Checks {
    fn whose(&self) -> Whose {
        match self.of_pupil.first_key_value() {
            Some((&only, _)) if self.of_pupil.len() == 1 && self.of_everyone.is_none() => {
                Whose::Only(only)
            }
            _ => Whose::Everyone,
        }
    }

    fn last_covering(&self, user_id: UserId) -> Option<EventId> {
        self.of_pupil.get(&user_id).copied().max(self.of_everyone)
    }
}

type Changed = HashMap<EventId, Vec<EventData>>;

impl Service {
    /// What each of the checks among `written` has to tell. `change` remembers it.
    pub(super) async fn changed_grades(
        &self,
        change: &mut Change,
        written: &[NewEvent],
    ) -> Result<Changed> {
        let mut waiting: BTreeMap<AssignmentId, Checks> = BTreeMap::new();
        for event in written {
            if let (EventKind::GradeChanged, Some(id)) = (event.kind, event.assignment_id) {
                let checks = waiting.entry(id).or_default();
                match event.user_id {
                    Some(user_id) => drop(checks.of_pupil.insert(user_id, event.id)),
                    None => checks.of_everyone = Some(event.id),
                }
            }
        }
        let mut changed = Changed::new();
        for (id, checks) in waiting {
            match self.check_grades(change, &mut changed, id, &checks).await {
                // One damaged game must not stop every school's feed.
                Err(error) if error.code == Code::Internal => {
                    tracing::error!(assignment_id = %id, %error, "grades can't be worked out");
                }
                result => result?,
            }
        }
        Ok(changed)
    }

    async fn check_grades(
        &self,
        change: &mut Change,
        changed: &mut Changed,
        assignment_id: AssignmentId,
        checks: &Checks,
    ) -> Result<()> {
        let Some(assignment) = self.store.assignment(assignment_id).await? else {
            return Ok(());
        };
        let sheet = self.marksheet_of(&assignment, checks.whose()).await?;
        let Some(class) = sheet.class(&assignment) else {
            return Ok(());
        };
        let announced = self
            .store
            .announced_grades(assignment_id)
            .await?
            .into_iter();
        let announced: HashMap<_, _> = announced.map(|one| (one.user_id, one.result)).collect();
        let mut news = BTreeMap::new();
        for user_id in sheet.member_ids() {
            let told = Told::of(&sheet.effort(&assignment, user_id));
            if let Some(check) = checks.last_covering(user_id)
                && told.in_short != announced.get(&user_id).map_or("", String::as_str)
            {
                news.insert(user_id, (check, told));
            }
        }
        for user in self
            .store
            .users(&Vec::from_iter(news.keys().copied()))
            .await?
        {
            let Some((check, told)) = news.remove(&user.id) else {
                continue;
            };
            change.remember_announced(AnnouncedGrade {
                assignment_id,
                user_id: user.id,
                result: told.in_short,
            });
            changed.entry(check).or_default().push(EventData {
                school_id: Some(class.school_id),
                user_id: Some(user.id),
                user_external_id: user.external_id,
                class_id: Some(class.id),
                class_external_id: class.external_id.clone(),
                assignment_id: Some(assignment_id),
                assignment_external_id: assignment.external_id.clone(),
                game: Some(assignment.game.clone()),
                ..told.data
            });
        }
        Ok(())
    }
}
