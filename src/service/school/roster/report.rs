//! What an import did, or would do.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::known::Known;
use crate::locales::Locale;
use crate::model::UserId;
use crate::roster::{Column, Entry, Reading, Skipped};
use crate::store::User;

#[derive(Serialize, ToSchema)]
pub struct RosterImport {
    /// If true, nothing was saved.
    pub dry_run: bool,
    pub class_code: String,
    pub reading: Reading,
    /// Every pupil in the file, in its order.
    pub pupils: Vec<RosterPupil>,
    pub skipped: Vec<Skipped>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RosterPupil {
    /// Absent for a new pupil in a dry run.
    pub id: Option<UserId>,
    pub row: Option<u32>,
    /// `created`, `added` (already in the school), `renamed` or `unchanged`. In a dry run it may be
    /// `question`, which `matches` must answer before the import. More may be added.
    #[schema(value_type = String)]
    pub outcome: Outcome,
    pub name: String,
    pub given_name: String,
    pub family_name: Option<String>,
    /// The name that the account had, if the row changes it.
    pub previous_name: Option<String>,
    pub username: Option<String>,
    /// The id in the school's own system that the row gave.
    pub external_id: Option<String>,
    /// A new pupil's password. It is shown only here, as only its hash is kept.
    pub secret_words: Option<String>,
    /// That of the secret words: the class's, or else yours.
    #[schema(value_type = Option<String>)]
    pub locale: Option<Locale>,
    /// Pupils whom the row may mean. Confirm one with `matches`.
    pub candidates: Option<Vec<Candidate>>,
    /// Anything else that a teacher should know about the row.
    pub note: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Created,
    Added,
    Renamed,
    Unchanged,
    Question,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = RosterCandidate)]
pub struct Candidate {
    pub id: UserId,
    pub name: String,
    pub username: Option<String>,
    /// Whether they are in this class now.
    pub enrolled: bool,
}

impl RosterPupil {
    pub(super) fn new(entry: &Entry, outcome: Outcome, user: Option<&User>) -> Self {
        let given_id = entry.ids.iter().find(|id| id.column == Column::Id);
        Self {
            id: user.map(|user| user.id),
            row: Some(entry.row),
            outcome,
            name: user.map_or_else(|| entry.name.full(), |user| user.name.clone()),
            given_name: entry.name.given.clone(),
            family_name: entry.name.family.clone(),
            previous_name: None,
            username: user.and_then(|user| user.username.clone()),
            external_id: given_id.map(|id| id.value.clone()),
            secret_words: None,
            locale: None,
            candidates: None,
            note: None,
        }
    }

    pub(super) fn offering<'a>(self, pupils: impl Iterator<Item = &'a Known>) -> Self {
        let candidate = |pupil: &Known| Candidate {
            id: pupil.user.id,
            name: pupil.user.name.clone(),
            username: pupil.user.username.clone(),
            enrolled: pupil.is_enrolled,
        };
        let candidates: Vec<Candidate> = pupils.map(candidate).collect();
        Self {
            candidates: (!candidates.is_empty()).then_some(candidates),
            ..self
        }
    }
}
