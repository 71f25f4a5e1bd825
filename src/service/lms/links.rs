//! Brings an assignment into line with the link that was launched.
//!
//! A setting is applied when the LMS changes it, and not at every launch, so that a teacher's edit
//! here stands until then.

use super::due_times::Told;
use super::parameters::Wanted;
use super::people::Arriving;
use super::refused;
use crate::locales::t;
use crate::lti::{Claims, ResourceLink};
use crate::model::{ActivityId, ClassId, Id, LaunchRole, now};
use crate::service::Service;
use crate::service::core::{Code, Result};
use crate::store::{Assignment, Change, Link, LinkSettings, Whose};

/// The setting, if the LMS gives one and it is news.
fn news<T: PartialEq + Clone>(before: &Option<T>, now: &Option<T>, is_repicked: bool) -> Option<T> {
    now.clone().filter(|_| is_repicked || now != before)
}

fn with_changes(old: &Assignment, before: &LinkSettings, now: &LinkSettings) -> Assignment {
    let is_repicked = now.pick_id.is_some() && now.pick_id != before.pick_id;
    let due_at = if is_repicked || now.due_at != before.due_at {
        now.lms_due_at.or(now.due_at)
    } else if now.lms_due_at != before.lms_due_at {
        now.lms_due_at
    } else {
        old.due_at
    };
    let max_attempts = news(&before.max_attempts, &now.max_attempts, is_repicked);
    Assignment {
        title: news(&before.title, &now.title, is_repicked).unwrap_or(old.title.clone()),
        max_attempts: max_attempts.unwrap_or(old.max_attempts),
        grading: news(&before.grading, &now.grading, is_repicked).unwrap_or(old.grading),
        opens_at: old
            .opens_at
            .filter(|opens| due_at.is_none_or(|due| due > *opens)),
        due_at,
        ..old.clone()
    }
}

/// Release 1 kept no settings, and its teachers may have edited the tries or the rule here.
fn as_last_heard(link: &Link, now: &LinkSettings) -> LinkSettings {
    link.settings.clone().unwrap_or(LinkSettings {
        max_attempts: now.max_attempts,
        grading: now.grading,
        ..LinkSettings::default()
    })
}

/// The launch says whether the activity is graded. A column that we made or found stays until a
/// launch names one, since Blackboard never names those.
fn follow_columns(change: &mut Change, link: &Link, claims: &Claims, role: LaunchRole) {
    let named = claims.line_item_url.as_deref();
    let list_url = claims.line_items_url.as_deref();
    // A platform may tell only of grades to those who can earn them.
    if named.is_none() && list_url.is_none() && role != LaunchRole::Pupil {
        return;
    }
    if list_url != link.line_items_url.as_deref() {
        change.set_column_list(link, list_url);
    }
    let has_moved = named != link.line_item_url.as_deref();
    match named {
        Some(url) if has_moved || !link.is_column_named => change.name_column(link, url),
        None if has_moved && link.is_column_named => change.remember_column(link, None),
        _ => return,
    }
    if has_moved {
        change.requeue_grades(link.assignment_id, Whose::Everyone, now());
    }
}

impl Service {
    /// The assignment that the link leads to, as it will be once `change` is committed.
    pub(super) async fn follow_link(
        &self,
        change: &mut Change,
        class_id: ClassId,
        claims: &Claims,
        opened: &ResourceLink,
        arriving: Arriving,
    ) -> Result<Assignment> {
        let mut wanted = Wanted::read(claims, opened.title.as_deref())?;
        let for_pupil = wanted.settings.lms_due_at;
        let (before, assignment) = match self.store.link(class_id, &opened.id).await? {
            Some(link) => {
                if arriving.role != LaunchRole::Teacher {
                    let heard = link.settings.as_ref();
                    wanted.settings.lms_due_at = heard.and_then(|heard| heard.lms_due_at);
                }
                follow_columns(change, &link, claims, arriving.role);
                let old = self.store.assignment(link.assignment_id).await?;
                // Another launch may have replaced it since the link was read.
                let old = old
                    .filter(|old| old.replaced_at.is_none())
                    .ok_or(Code::Busy)?;
                let new = self.follow_settings(change, link, &old, &wanted).await?;
                (old, new)
            }
            None => {
                let new = self
                    .add_link(change, class_id, claims, opened, &wanted)
                    .await?;
                (new.clone(), new)
            }
        };
        if arriving.role == LaunchRole::Pupil {
            let told = Told {
                for_pupil,
                for_class: wanted.settings.lms_due_at,
            };
            self.follow_pupils_due_time(change, &before, &assignment, arriving.user_id, told)
                .await?;
        }
        Ok(assignment)
    }

    async fn add_link(
        &self,
        change: &mut Change,
        class_id: ClassId,
        claims: &Claims,
        opened: &ResourceLink,
        wanted: &Wanted,
    ) -> Result<Assignment> {
        let assignment = Assignment {
            activity_id: Some(ActivityId::new()),
            ..self.checked(class_id, wanted).await?
        };
        change.add_assignment(&assignment);
        change.add_link(&Link {
            class_id,
            link_id: opened.id.clone(),
            assignment_id: assignment.id,
            line_item_url: claims.line_item_url.clone(),
            is_column_named: true,
            may_hold_older_grades: false,
            line_items_url: claims.line_items_url.clone(),
            settings: Some(wanted.settings.clone()),
        });
        Ok(assignment)
    }

    async fn follow_settings(
        &self,
        change: &mut Change,
        mut link: Link,
        old: &Assignment,
        wanted: &Wanted,
    ) -> Result<Assignment> {
        let settings = &wanted.settings;
        let is_new_game = wanted.names_game && !wanted.is_game_of(old);
        if !is_new_game && link.settings.as_ref() == Some(settings) {
            return Ok(old.clone());
        }
        let chosen = self.checked(old.class_id, wanted).await?;
        let mut new = with_changes(old, &as_last_heard(&link, settings), settings);
        if is_new_game {
            new.title = settings.title.as_ref().map_or(chosen.title, |_| new.title);
            new.game = chosen.game;
            new.options = chosen.options;
            new = self.change_game(change, old, new, wanted).await?;
        } else {
            change.update_assignment(&new);
        }
        if new.due_at != old.due_at {
            self.follow_class_due_time(change, old, &new).await?;
        }
        if (new.id, new.due_at, new.grading) != (old.id, old.due_at, old.grading) {
            change.regrade(new.id, Whose::Everyone, now());
        }
        link.assignment_id = new.id;
        link.settings = Some(settings.clone());
        change.update_link(&link);
        if new.id != old.id && !old.is_started {
            change.delete_assignment(old);
        }
        Ok(new)
    }

    async fn checked(&self, class_id: ClassId, wanted: &Wanted) -> Result<Assignment> {
        let form = wanted.form.clone();
        let checked = self
            .starts
            .run(class_id, move || form.checked(class_id))
            .await?;
        checked.map_err(|error| refused(t!(launch_wrong_parameters, reason = error.detail)))
    }
}
