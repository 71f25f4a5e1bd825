//! A link's parameters pass through its pupils' browsers, so a worksheet's questions stay here, and
//! the link carries only their id.

use super::offers::FieldValue;
use super::refused;
use crate::locales::{Text, t};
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
