//! Maps a course to a class and a link to an assignment.
//!
//! A link's game travels in its custom parameters, so a copied course gets assignments of its own on first launch.

use std::collections::HashMap;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::lti::Claims;
use crate::service::{Result, Service};
use crate::service::school::assignments::NewAssignment;
use crate::service::school::classes::new_class;
use crate::store::{Assignment, Change, Course, Deployment, Link, now};
use crate::text;
use super::refused;

fn short_name(given: Option<&str>) -> Option<String> {
    text::name(&given?.chars().take(text::MAX_NAME).collect::<String>()).ok()
}

/// A link that names no game is practice, to be played as often as a pupil likes.
pub fn assignment_from(custom: &HashMap<String, String>, title: Option<&str>) -> Result<NewAssignment> {
    let value = |name: &str| {
        custom
            .get(name)
            .map_or(Value::Null, |text| text.trim().parse::<i64>().map_or_else(|_| json!(text.trim()), Value::from))
    };
    let skills = custom.get("skills").map(|skills| skills.split(',').map(str::trim).collect::<Vec<_>>());
    let (game, attempts) = custom.get("game").map_or(("practice", 100), |game| (game.trim(), 1));
    let form = json!({
        "game": game,
        "title": short_name(title),
        "max_attempts": if custom.contains_key("max_attempts") { value("max_attempts") } else { json!(attempts) },
        "grading": value("grading"),
        "options": { "level": value("level"), "difficulty": value("difficulty"), "time_limit_seconds": value("time_limit_seconds"), "length": value("length"), "skills": skills },
    });
    serde_json::from_value(form)
        .map_err(|error| refused(format!("The activity's custom parameters are wrong: {error}.")))
}

impl Service {
    /// A launch from outside any course gets a class for its link alone.
    pub(super) async fn class_for(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        claims: &Claims,
        link_id: &str,
    ) -> Result<Uuid> {
        let context_id =
            claims.context_id.as_ref().map_or_else(|| format!("link {link_id}"), |id| format!("course {id}"));
        let known = self.store.course(deployment.id, &context_id).await?;
        let class_id = known.as_ref().map(|course| course.class_id).unwrap_or_else(|| {
            let class = new_class(
                deployment.school_id,
                short_name(claims.context_title.as_deref()).unwrap_or("LMS course".into()),
            );
            change.add_class(&class);
            class.id
        });
        let members_url = claims.members_url.clone().or_else(|| known.as_ref()?.members_url.clone());
        let course =
            Course { deployment_id: deployment.id, context_id, class_id, product: claims.product.clone(), members_url };
        if known.as_ref() != Some(&course) {
            change.save_course(&course, known.is_none());
        }
        Ok(class_id)
    }

    pub(super) async fn assignment_for(
        &self,
        change: &mut Change,
        class_id: Uuid,
        claims: &Claims,
        link_id: &str,
        title: Option<&str>,
        custom: &HashMap<String, String>,
    ) -> Result<Uuid> {
        let (form, known) = (assignment_from(custom, title)?, self.store.link(class_id, link_id).await?);
        let current = match &known {
            Some(link) => self.store.assignment(link.assignment_id).await?,
            None => None,
        };
        // When the teacher picks another game for the link, the old attempts stay with the old assignment.
        let options = json!(form.options).to_string();
        let still_fits = |current: &Assignment| {
            !custom.contains_key("game") || (current.game == form.game && current.options == options)
        };
        let assignment_id = match current.filter(still_fits) {
            Some(current) => current.id,
            None => {
                let checked = self.boards.run(move || form.checked(class_id)).await?;
                let assignment =
                    checked.map_err(|error| refused(format!("The activity's custom parameters are wrong. {error}")))?;
                change.add_assignment(&assignment);
                assignment.id
            }
        };
        let line_item_url = claims.line_item_url.clone().or_else(|| known.as_ref()?.line_item_url.clone());
        let line_items_url = claims.line_items_url.clone().or_else(|| known.as_ref()?.line_items_url.clone());
        let link = Link { class_id, link_id: link_id.into(), assignment_id, line_item_url, line_items_url };
        if known.as_ref() != Some(&link) {
            change.save_link(&link, known.map(|link| link.assignment_id));
            // Grades that had no gradebook column may have one now.
            change.requeue_grades(assignment_id, now());
        }
        Ok(assignment_id)
    }
}
