//! One activity's run of assignments. All attempts at an assignment are alike, so another game
//! means another assignment once anyone has begun.

use super::parameters::Wanted;
use crate::locales::t;
use crate::model::{AssignmentId, Id, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::store::{Assignment, Change, Page};
use crate::text::MAX_NAME;

/// The same work, not yet begun.
pub fn successor(of: Assignment) -> Assignment {
    Assignment {
        id: AssignmentId::new(),
        external_id: None,
        is_started: false,
        revision: 0,
        created_at: now(),
        ..of
    }
}

/// Closes it to new attempts, under a title that none of the class's `others` has.
pub fn set_aside(change: &mut Change, old: &Assignment, others: &[Assignment]) {
    let titled = |number: usize| {
        let room = MAX_NAME - t!(title_of_earlier, title = "", number).to_string().len();
        let title: String = old.title.chars().take(room).collect();
        t!(title_of_earlier, title, number).to_string()
    };
    let is_free = |title: &String| others.iter().all(|other| other.title != *title);
    change.update_assignment(&Assignment {
        title: (1..).map(titled).find(is_free).unwrap_or_default(),
        replaced_at: Some(now()),
        ..old.clone()
    });
}

impl Service {
    /// All the assignments of its activity, the one that is in use first.
    pub(super) async fn versions_of(&self, assignment: &Assignment) -> Result<Vec<Assignment>> {
        let Some(activity_id) = assignment.activity_id else {
            return Ok(vec![assignment.clone()]);
        };
        let class_id = assignment.class_id;
        Ok(self
            .store
            .assignments_of_activity(class_id, activity_id)
            .await?)
    }

    /// Saves `new`, which is `old` with the wanted game, and returns it under the id that it gets.
    /// Going back to an earlier game brings back its attempts, so that a slip can be undone.
    pub(super) async fn change_game(
        &self,
        change: &mut Change,
        old: &Assignment,
        new: Assignment,
        wanted: &Wanted,
    ) -> Result<Assignment> {
        let versions = self.versions_of(old).await?;
        let earlier = versions.into_iter().find(|one| wanted.is_game_of(one));
        if earlier.is_none() && !old.is_started {
            change.update_assignment(&new);
            return Ok(new);
        }
        let others = self.store.assignments(old.class_id, &Page::ALL).await?;
        set_aside(change, old, &others);
        let new = match earlier {
            Some(earlier) => {
                let revived = Assignment {
                    id: earlier.id,
                    is_started: earlier.is_started,
                    revision: earlier.revision,
                    ..new
                };
                change.update_assignment(&revived);
                revived
            }
            None => {
                let next = successor(new);
                change.add_assignment(&next);
                next
            }
        };
        change.carry_terms_over(old.id, new.id);
        Ok(new)
    }
}
