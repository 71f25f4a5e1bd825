//! A link's game and rules travel in its custom parameters, so a copied course gets assignments of
//! its own on first launch.

use serde::Deserialize;
use serde_json::{Value, json};

use super::refused;
use crate::games::GAMES;
use crate::games::registry::{AssignedOption, Options};
use crate::games::worksheet::as_text;
use crate::locales::{Locale, t};
use crate::lti::{Claims, Custom, DUE_TIME_PARAMETERS};
use crate::model::Time;
use crate::secret::short_hash;
use crate::service::core::Result;
use crate::service::school::work::forms::{NewAssignment, checked_time};
use crate::service::school::work::options::AssignmentOptions;
use crate::store::{Assignment, LinkSettings};
use crate::text;

/// Its value is new at each pick, and ends with a hash of the course in which that was made.
pub const PICK_ID: &str = "picked";

/// What a launch says that its assignment should be.
pub struct Wanted {
    pub form: NewAssignment,
    /// A link that names none keeps whichever it has.
    pub names_game: bool,
    pub settings: LinkSettings,
}

impl Wanted {
    pub fn read(claims: &Claims, title: Option<&str>) -> Result<Self> {
        let custom = &claims.custom;
        let mut form = assignment_from(custom, title)?;
        let pick_id = custom.get(PICK_ID).cloned();
        let is_copy = is_from_another_course(custom, claims.context_id.as_deref());
        let mut from_lms = DUE_TIME_PARAMETERS.iter();
        let settings = LinkSettings {
            pick_id,
            title: form.title.clone(),
            max_attempts: form
                .max_attempts
                .filter(|_| custom.contains_key("max_attempts")),
            grading: form.grading,
            due_at: time_in(custom, "due_at").filter(|_| !is_copy),
            lms_due_at: from_lms.find_map(|(name, _)| time_in(custom, name)),
        };
        form.due_at = settings.lms_due_at.or(settings.due_at);
        Ok(Self {
            form,
            names_game: custom.contains_key("game"),
            settings,
        })
    }

    pub fn is_game_of(&self, assignment: &Assignment) -> bool {
        let options = self.form.options.clone().unwrap_or_default();
        let wanted = options.tidied(&self.form.game).ok();
        let stored = AssignmentOptions::from_stored(&assignment.options);
        assignment.game == self.form.game && stored.is_ok_and(|stored| Some(stored) == wanted)
    }
}

/// A copy of a course must not inherit last year's due time.
pub fn is_from_another_course(custom: &Custom, context_id: Option<&str>) -> bool {
    let pick_id = custom.get(PICK_ID);
    pick_id.is_some_and(|id| !id.ends_with(&course_tag(context_id)))
}

/// These sort by when they were made.
pub fn new_pick_id(context_id: Option<&str>) -> String {
    format!(
        "{}{}",
        uuid::Uuid::now_v7().simple(),
        course_tag(context_id)
    )
}

fn course_tag(context_id: Option<&str>) -> String {
    format!("-{}", &short_hash(context_id.unwrap_or_default())[..8])
}

/// An LMS's names can be longer than ours.
pub fn short_name(given: Option<&str>) -> Option<String> {
    let start: String = given?.chars().take(text::MAX_NAME).collect();
    text::name(&start).ok()
}

/// Absent for a variable that the LMS left as it was.
fn time_in(custom: &Custom, name: &str) -> Option<Time> {
    checked_time(name, custom.get(name)?.trim().parse().ok()).ok()?
}

/// A link that names no game is practice, to be played as often as a pupil likes. The due time is
/// left to the caller.
pub fn assignment_from(custom: &Custom, title: Option<&str>) -> Result<NewAssignment> {
    let mut options = Options::new();
    for option in GAMES.iter().flat_map(|game| &game.assigned_options) {
        if let Some(text) = custom.get(&option.name) {
            options.insert(option.name.clone(), option_from(option, text));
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

/// The parameters that would give this assignment.
pub fn parameters_of(assignment: &Assignment) -> Result<Custom> {
    let options = AssignmentOptions::from_stored(&assignment.options)?;
    let written = options
        .iter()
        .map(|(name, value)| match Vec::deserialize(value) {
            Ok(questions) if name == "questions" => {
                ("text".into(), Locale::DEFAULT.scope(|| as_text(&questions)))
            }
            _ => (name.clone(), written(value)),
        });
    let mut custom: Custom = written.collect();
    custom.insert("game".into(), assignment.game.clone());
    custom.insert("max_attempts".into(), assignment.max_attempts.to_string());
    custom.insert("grading".into(), text::word(assignment.grading));
    custom.extend(
        assignment
            .due_at
            .map(|due| ("due_at".into(), written_time(due))),
    );
    Ok(custom)
}

pub fn written_time(time: Time) -> String {
    written(&json!(time))
}

fn option_from(option: &AssignedOption, text: &str) -> Value {
    match typed(text) {
        _ if option.is("string") => text.into(),
        list @ Value::Array(_) => list,
        _ if option.is_list() => text.split(',').map(typed).collect(),
        value => value,
    }
}

/// A custom parameter is always text, so one that reads as JSON, as a number does, is taken for it.
fn typed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.trim().into())
}

fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.iter().any(Value::is_object) => {
            Vec::from_iter(items.iter().map(written)).join(",")
        }
        other => other.to_string(),
    }
}
