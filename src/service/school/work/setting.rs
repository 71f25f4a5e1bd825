//! Setting, correcting, copying and deleting assignments.

use std::collections::BTreeSet;

use serde_json::json;

use super::assignments::Assignment;
use super::forms::{AssignmentCopy, AssignmentUpdate, NewAssignment};
use super::options::{AssignmentOptions, under_options};
use crate::locales::t;
use crate::model::{AssignmentId, AuditAction, ClassId, MemberRole, Time, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, Result, external_ids};
use crate::service::school::classes::require_in_use;
use crate::store::{self, Change, Whose};

fn warnings_about(due_at: Option<Time>) -> Option<Vec<String>> {
    let past = due_at.filter(|due| *due <= now());
    past.map(|_| vec![t!(warning_due_in_past).to_string()])
}

impl Service {
    pub async fn adding_assignment(
        &self,
        caller: &Caller,
        class_id: ClassId,
        form: NewAssignment,
    ) -> Result<Decided<Assignment>> {
        require_in_use(&self.taught_class(caller, class_id).await?)?;
        let pupil_ids = self.chosen_pupils(class_id, &form.pupil_ids).await?;
        let form = self.with_saved_set(caller, form).await?;
        let assignment = self
            .heavy
            .run(caller.user_id, move || form.checked(class_id))
            .await??;
        self.require_free_assignment_id(caller, &assignment).await?;
        let mut change = Change::of(|change| change.add_assignment(&assignment));
        if let Some(ids) = &pupil_ids {
            change.replace_assignees(assignment.id, ids);
        }
        let mut reply = self.shown_to_staff(&assignment, pupil_ids).await?;
        reply.warnings = warnings_about(assignment.due_at);
        if reply.sends_grades.is_some() {
            let warning = t!(warning_not_in_lms).to_string();
            reply.warnings.get_or_insert_default().push(warning);
        }
        Ok(Decided { change, reply })
    }

    pub async fn copying_assignment(
        &self,
        caller: &Caller,
        id: AssignmentId,
        form: &AssignmentCopy,
    ) -> Result<Decided<Assignment>> {
        let copy = form.applied_to(&self.taught_assignment(caller, id).await?)?;
        self.adding_assignment(caller, form.to_class_id, copy).await
    }

    pub async fn update_assignment(
        &self,
        caller: &Caller,
        id: AssignmentId,
        form: AssignmentUpdate,
    ) -> Result<Assignment> {
        self.settle(async || {
            let old = self.taught_assignment(caller, id).await?;
            let earlier = self.assignees(&old).await?;
            let pupil_ids = self.pupils_after(&old, earlier.clone(), &form).await?;
            let new = store::Assignment {
                is_for_everyone: pupil_ids.is_none(),
                ..self.edited(caller, &old, form.clone()).await?
            };
            self.require_free_assignment_id(caller, &new).await?;
            let mut change = caller.change();
            change.update_assignment(&new);
            if pupil_ids != earlier {
                change.replace_assignees(id, pupil_ids.as_deref().unwrap_or_default());
            }
            if new.due_at != old.due_at {
                let until = old.due_at.zip(new.due_at).map(|(old, new)| old.max(new));
                change.delete_lms_due_times(id, until);
            }
            if (new.due_at, new.grading, &pupil_ids) != (old.due_at, old.grading, &earlier) {
                change.regrade(id, Whose::Everyone, now());
                let rules = json!({
                    "due_at": new.due_at,
                    "grading": new.grading,
                    "whole_class": new.is_for_everyone,
                });
                change.audit(AuditAction::GradingChanged, new.about().with(rules));
            }
            let mut reply = self.shown_to_staff(&new, pupil_ids).await?;
            reply.warnings = warnings_about(form.due_at.and(new.due_at));
            Ok(Decided { change, reply })
        })
        .await
    }

    async fn require_free_assignment_id(
        &self,
        caller: &Caller,
        assignment: &store::Assignment,
    ) -> Result<()> {
        let Some(id) = &assignment.external_id else {
            return Ok(());
        };
        let mut holders = self
            .store
            .assignments_known_as(caller.schools()?, id)
            .await?;
        holders.retain(|holder| holder.class_id == assignment.class_id);
        external_ids::require_free(assignment.id, holders.iter().map(|holder| holder.id))
    }

    /// Puts a saved set's questions in the place of its id. Its title is the work's, by default.
    pub(in crate::service) async fn with_saved_set(
        &self,
        caller: &Caller,
        form: NewAssignment,
    ) -> Result<NewAssignment> {
        let id = form.options.as_ref().and_then(AssignmentOptions::set_id);
        let Some(id) = id.filter(|_| form.game == "worksheet") else {
            return Ok(form);
        };
        let set = self
            .named_set(caller.user_id, id)
            .await
            .map_err(under_options)?;
        Ok(NewAssignment {
            options: Some(AssignmentOptions::of_questions(&set.questions)),
            title: form.title.or(Some(set.title)),
            ..form
        })
    }

    async fn edited(
        &self,
        caller: &Caller,
        old: &store::Assignment,
        form: AssignmentUpdate,
    ) -> Result<store::Assignment> {
        let class_id = old.class_id;
        let form = self.with_saved_set(caller, form.applied_to(old)?).await?;
        let new = self
            .starts
            .run(caller.user_id, move || form.checked(class_id))
            .await??;
        let read = AssignmentOptions::from_stored;
        if new.game != old.game || read(&new.options)? != read(&old.options)? {
            if old.is_started {
                return Err(Code::NotApplicable.because(t!(game_is_fixed_once_started)));
            }
            if old.activity_id.is_some() {
                return Err(Code::NotApplicable.because(t!(game_is_chosen_in_lms)));
            }
        }
        Ok(store::Assignment {
            id: old.id,
            is_started: old.is_started,
            activity_id: old.activity_id,
            replaced_at: old.replaced_at,
            revision: old.revision,
            created_at: old.created_at,
            ..new
        })
    }

    /// For whom the edit leaves it set, unless that is everyone.
    async fn pupils_after(
        &self,
        old: &store::Assignment,
        earlier: Option<Vec<UserId>>,
        form: &AssignmentUpdate,
    ) -> Result<Option<Vec<UserId>>> {
        let (added, removed) = (&form.add_pupil_ids, &form.remove_pupil_ids);
        let mut chosen = match (&form.pupil_ids, form.whole_class) {
            (Some(_), Some(true)) | (None, Some(false)) => {
                let reason = t!(give_one_of, this = "pupil_ids", that = "whole_class: true");
                return Err(Error::field("pupil_ids", reason));
            }
            (Some(ids), _) => Some(ids.clone()),
            (None, Some(true)) => None,
            (None, None) if added.is_none() && removed.is_none() => return Ok(earlier),
            (None, None) => earlier,
        };
        match &mut chosen {
            Some(ids) => {
                ids.extend(added.iter().flatten());
                ids.retain(|id| removed.iter().flatten().all(|gone| gone != id));
            }
            None if removed.iter().flatten().next().is_some() => {
                return Err(Code::NotApplicable.because(t!(set_for_whole_class)));
            }
            None => {}
        }
        self.chosen_pupils(old.class_id, &chosen).await
    }

    /// The ids in order and once each, if they are all those of the class's pupils.
    async fn chosen_pupils(
        &self,
        class_id: ClassId,
        ids: &Option<Vec<UserId>>,
    ) -> Result<Option<Vec<UserId>>> {
        let Some(ids) = ids else { return Ok(None) };
        if ids.is_empty() {
            return Err(Error::field("pupil_ids", t!(no_pupils_chosen)));
        }
        let pupils = self.store.members(class_id, MemberRole::Pupil).await?;
        let is_stranger = |id: &&UserId| pupils.iter().all(|pupil| pupil.user_id != **id);
        if let Some(id) = ids.iter().find(is_stranger) {
            let reason = t!(not_in_class, id = id.to_string());
            return Err(Error::field("pupil_ids", reason));
        }
        Ok(Some(
            BTreeSet::from_iter(ids).into_iter().copied().collect(),
        ))
    }

    pub async fn delete_assignment(&self, caller: &Caller, id: AssignmentId) -> Result<()> {
        self.settle(async || {
            let mut change = caller.change();
            change.delete_assignment(&self.taught_assignment(caller, id).await?);
            Ok(Decided { change, reply: () })
        })
        .await
    }
}
