//! A link's parameters pass through its pupils' browsers, so a worksheet's questions stay here, and
//! the link carries only their id. Outside the picker's form they are in the default locale, so
//! that they don't depend on who launches.

use super::offers::FieldValue;
use super::refused;
use crate::games::Refusal;
use crate::games::worksheet::{WrittenQuestion, as_text, checked};
use crate::locales::{Locale, Text, t};
use crate::lti::{Claims, Custom, Message};
use crate::model::{Id, LinkedWorksheetId, PlatformId, UserId};
use crate::service::Service;
use crate::service::core::Result;
use crate::store::{Change, Page, QuestionSet};

const QUESTIONS_ID: &str = "questions_id";
const TEXT: &str = "text";

/// For a link that is about to be sent to the LMS.
pub fn hide_questions(change: &mut Change, platform_id: PlatformId, custom: &mut Custom) {
    if let Some(questions) = custom.remove(TEXT) {
        let id = LinkedWorksheetId::new();
        change.add_linked_worksheet(platform_id, id, &questions);
        custom.insert(QUESTIONS_ID.into(), id.to_string());
    }
}

/// For a form that has been filled in.
pub fn standardise_questions(custom: &mut Custom) {
    rewrite_questions(custom, Locale::current(), Locale::DEFAULT);
}

/// For a form that is about to be shown.
pub fn localise_questions(custom: &mut Custom) {
    rewrite_questions(custom, Locale::DEFAULT, Locale::current());
}

fn rewrite_questions(custom: &mut Custom, from: Locale, to: Locale) {
    if let Some(text) = custom.get_mut(TEXT).filter(|_| from != to)
        && let Ok(questions) = questions_in(text, from)
    {
        *text = to.scope(|| as_text(&questions));
    }
}

fn questions_in(text: &str, locale: Locale) -> std::result::Result<Vec<WrittenQuestion>, Refusal> {
    locale.scope(|| checked(None, Some(text)))
}

/// For a link that is being launched. A list of questions has no locale.
pub fn list_questions(custom: &mut Custom) -> Result<()> {
    if custom
        .get("game")
        .is_some_and(|game| game.trim() == "worksheet")
        && let Some(text) = custom.remove(TEXT)
    {
        let questions = questions_in(&text, Locale::DEFAULT)
            .map_err(|refusal| refused(t!(launch_wrong_parameters, reason = refusal.text())))?;
        custom.insert("questions".into(), serde_json::json!(questions).to_string());
    }
    Ok(())
}

impl Service {
    /// Undoes [`hide_questions`] at a launch.
    pub(super) async fn restore_questions(
        &self,
        platform_id: PlatformId,
        claims: &mut Claims,
    ) -> Result<()> {
        let Some(id) = claims.custom.remove(QUESTIONS_ID) else {
            return Ok(());
        };
        let questions = match id.trim().parse() {
            Ok(id) => self.store.linked_worksheet(platform_id, id).await?,
            Err(_) => None,
        };
        // The picker still opens, so that the teacher can put it right.
        if questions.is_none() && matches!(claims.message, Message::Link(_)) {
            return Err(refused(t!(launch_unknown_worksheet)));
        }
        claims
            .custom
            .extend(questions.map(|questions| (TEXT.into(), questions)));
        Ok(())
    }

    pub(super) async fn saved_sets(&self, teacher_id: Option<UserId>) -> Result<Vec<FieldValue>> {
        let Some(teacher_id) = teacher_id else {
            return Ok(vec![]);
        };
        let sets = self.store.question_sets(teacher_id, &Page::ALL).await?;
        let value = |set: QuestionSet| FieldValue {
            value: set.id.to_string(),
            label: Text::verbatim(set.title),
        };
        Ok(sets.into_iter().map(value).collect())
    }

    /// Puts a chosen set's questions in the place of any that were typed, and returns its title.
    pub(super) async fn unpack_saved_set(
        &self,
        teacher_id: Option<UserId>,
        custom: &mut Custom,
    ) -> Result<Option<String>> {
        let Some((teacher_id, id)) = teacher_id.zip(custom.remove("set_id")) else {
            return Ok(None);
        };
        let set = self.named_set(teacher_id, &id).await?;
        custom.insert(TEXT.into(), set.text);
        Ok(Some(set.title))
    }
}
