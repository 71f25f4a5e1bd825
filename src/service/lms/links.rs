//! Maps a course to a class and a link to an assignment.
//!
//! A link's game travels in its custom parameters, so a copied course gets assignments of its own
//! on first launch.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::refused;
use crate::games::GAMES;
use crate::games::registry::{Entry, Options};
use crate::locales::t;
use crate::lti::{Claims, ResourceLink};
use crate::model::{AssignmentId, ClassId, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::service::school::classes::new_class;
use crate::service::school::work::forms::NewAssignment;
use crate::service::school::work::options::AssignmentOptions;
use crate::store::{Assignment, Change, Course, Deployment, Link, Whose};
use crate::text;

fn short_name(given: Option<&str>) -> Option<String> {
    let start: String = given?.chars().take(text::MAX_NAME).collect();
    text::name(&start).ok()
}

/// A link that names no game is practice, to be played as often as a pupil likes.
pub fn assignment_from(
    custom: &HashMap<String, String>,
    title: Option<&str>,
) -> Result<NewAssignment> {
    let mut options = Options::new();
    for option in GAMES.iter().flat_map(Entry::assigned_options) {
        if let Some(text) = custom.get(&option.name) {
            let value = if option.is_list() {
                text.split(',').map(typed).collect()
            } else {
                typed(text)
            };
            options.insert(option.name, value);
        }
    }
    let game = custom.get("game");
    let usual_attempts = if game.is_some() { 1 } else { 100 };
    let form = json!({
        "game": game.map_or("practice", |game| game.trim()),
        "title": short_name(title),
        "max_attempts": custom.get("max_attempts").map_or(json!(usual_attempts), |n| typed(n)),
        "grading": custom.get("grading").map(|rule| rule.trim()),
        "options": options,
    });
    serde_json::from_value(form)
        .map_err(|error| refused(t!(launch_unreadable_parameters, reason = error.to_string())))
}

/// A custom parameter is always text, so one that reads as a number is taken for one.
fn typed(text: &str) -> Value {
    let text = text.trim();
    text.parse::<i64>()
        .map_or_else(|_| text.into(), Value::from)
}

fn is_same_game(current: &Assignment, form: &NewAssignment) -> bool {
    let options = form.options.clone().unwrap_or_default();
    current.game == form.game
        && AssignmentOptions::from_stored(&current.options).is_ok_and(|stored| stored == options)
}

impl Service {
    /// A launch from outside any course gets a class for its link alone.
    pub(super) async fn class_for(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        claims: &Claims,
        link_id: &str,
    ) -> Result<ClassId> {
        let context_id = match &claims.context_id {
            Some(id) => format!("course {id}"),
            None => format!("link {link_id}"),
        };
        let known = self.store.course(deployment.id, &context_id).await?;
        let class_id = match &known {
            Some(course) => course.class_id,
            None => {
                let title = short_name(claims.context_title.as_deref());
                let name = title.unwrap_or_else(|| t!(course_without_name).to_string());
                let class = new_class(deployment.school_id, name);
                change.add_class(&class);
                class.id
            }
        };
        let members_url = claims
            .members_url
            .clone()
            .or_else(|| known.as_ref()?.members_url.clone());
        let course = Course {
            deployment_id: deployment.id,
            context_id,
            class_id,
            product: claims.product.clone(),
            members_url,
        };
        if known.as_ref() != Some(&course) {
            change.save_course(&course, known.is_none());
        }
        Ok(class_id)
    }

    pub(super) async fn assignment_for(
        &self,
        change: &mut Change,
        class_id: ClassId,
        claims: &Claims,
        opened: &ResourceLink,
    ) -> Result<AssignmentId> {
        let form = assignment_from(&opened.custom, opened.title.as_deref())?;
        let known = self.store.link(class_id, &opened.id).await?;
        let current = match &known {
            Some(link) => self.store.assignment(link.assignment_id).await?,
            None => None,
        };
        // When the teacher picks another game for the link, the old attempts stay with the old
        // assignment.
        let names_game = opened.custom.contains_key("game");
        let assignment_id = match current {
            Some(current) if !names_game || is_same_game(&current, &form) => current.id,
            _ => self.add_linked_assignment(change, class_id, form).await?,
        };
        let line_item_url = claims
            .line_item_url
            .clone()
            .or_else(|| known.as_ref()?.line_item_url.clone());
        let line_items_url = claims
            .line_items_url
            .clone()
            .or_else(|| known.as_ref()?.line_items_url.clone());
        let link = Link {
            class_id,
            link_id: opened.id.clone(),
            assignment_id,
            line_item_url,
            line_items_url,
        };
        if known.as_ref() != Some(&link) {
            change.save_link(&link, known.map(|link| link.assignment_id));
            // Grades that had no gradebook column may have one now.
            change.requeue_grades(assignment_id, Whose::Everyone, now());
        }
        Ok(assignment_id)
    }

    async fn add_linked_assignment(
        &self,
        change: &mut Change,
        class_id: ClassId,
        form: NewAssignment,
    ) -> Result<AssignmentId> {
        let checked = self.starts.run(move || form.checked(class_id)).await?;
        let assignment =
            checked.map_err(|error| refused(t!(launch_wrong_parameters, reason = error.detail)))?;
        change.add_assignment(&assignment);
        Ok(assignment.id)
    }
}
