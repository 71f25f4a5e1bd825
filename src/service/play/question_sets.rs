//! A teacher's own questions, saved to be set again. Only their author sees them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::games::Start;
use crate::games::worksheet::{self, WorksheetStart, WrittenQuestion};
use crate::locales::t;
use crate::maths::Problem;
use crate::model::{Id, QuestionSetId, UserId, now};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Decided, Error, List, OrNotFound, Paging, Result, name_in,
};
use crate::store::{self, Change, Page};

pub const MAX_QUESTION_SETS: u32 = 1000;

/// Give `questions` or `text`.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewQuestionSet {
    #[schema(min_length = 1, max_length = 100)]
    title: String,
    #[schema(min_items = 1, max_items = 100)]
    questions: Option<Vec<WrittenQuestion>>,
    /// The questions as typed or pasted, one on each line. Wording goes before a `|` or a tab.
    /// Calculations are read as they are written in your locale.
    text: Option<String>,
}

/// Work that was set from it keeps the questions that it was given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QuestionSetUpdate {
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    /// Replaces all the questions, as `text` does.
    #[schema(min_items = 1, max_items = 100)]
    questions: Option<Vec<WrittenQuestion>>,
    text: Option<String>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct QuestionSet {
    pub id: QuestionSetId,
    pub title: String,
    /// In the form that can be sent back.
    pub questions: Vec<WrittenQuestion>,
    /// The same questions, one on each line, as they are typed in the reader's locale.
    pub text: String,
    /// How each question will be asked and marked.
    answer_key: Vec<KeyedQuestion>,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct KeyedQuestion {
    prompt: String,
    /// The calculation as we read it. Absent if the question was set with only its answer.
    read_as: Option<String>,
    answer: String,
}

impl QuestionSet {
    fn of(stored: store::QuestionSet) -> Result<Self> {
        let questions: Vec<WrittenQuestion> =
            serde_json::from_str(&stored.questions).map_err(Error::internal)?;
        let keyed = questions
            .iter()
            .map(worksheet::asked)
            .map(|asked| KeyedQuestion {
                prompt: asked.prompt(),
                answer: asked.answer_to_show().to_string(),
                read_as: asked.calculation().map(Problem::to_string),
            });
        Ok(Self {
            id: stored.id,
            title: stored.title,
            text: worksheet::as_text(&questions),
            answer_key: keyed.collect(),
            questions,
            created_at: stored.created_at,
            updated_at: stored.updated_at,
        })
    }
}

fn to_stored(questions: Option<Vec<WrittenQuestion>>, text: Option<&str>) -> Result<String> {
    Ok(serde_json::json!(worksheet::checked(questions, text)?).to_string())
}

impl Service {
    pub async fn adding_question_set(
        &self,
        caller: &Caller,
        form: NewQuestionSet,
    ) -> Result<Decided<QuestionSet>> {
        if self.store.count_question_sets(caller.user_id).await? >= MAX_QUESTION_SETS {
            let reason = t!(too_many_question_sets, most = MAX_QUESTION_SETS);
            return Err(Code::LimitReached.because(reason));
        }
        let created_at = now();
        let set = store::QuestionSet {
            id: QuestionSetId::new(),
            user_id: caller.user_id,
            title: name_in("title", &form.title)?,
            questions: to_stored(form.questions, form.text.as_deref())?,
            revision: 0,
            created_at,
            updated_at: created_at,
        };
        Ok(Decided {
            change: Change::of(|change| change.add_question_set(&set)),
            reply: QuestionSet::of(set)?,
        })
    }

    pub async fn question_sets(
        &self,
        caller: &Caller,
        paging: &Paging,
    ) -> Result<List<QuestionSet>> {
        let sets = self.read_sets(caller.user_id, &paging.page()?).await?;
        Ok(paging.list(sets, |set| set.id))
    }

    pub(in crate::service) async fn read_sets(
        &self,
        user_id: UserId,
        page: &Page<QuestionSetId>,
    ) -> Result<Vec<QuestionSet>> {
        let stored = self.store.question_sets(user_id, page).await?;
        self.heavy
            .run(user_id, || {
                stored.into_iter().map(QuestionSet::of).collect()
            })
            .await?
    }

    pub async fn question_set(&self, caller: &Caller, id: QuestionSetId) -> Result<QuestionSet> {
        QuestionSet::of(
            self.store
                .question_set(caller.user_id, id)
                .await?
                .or_not_found()?,
        )
    }

    pub async fn update_question_set(
        &self,
        caller: &Caller,
        id: QuestionSetId,
        form: QuestionSetUpdate,
    ) -> Result<QuestionSet> {
        self.settle(async || {
            let mut set = self
                .store
                .question_set(caller.user_id, id)
                .await?
                .or_not_found()?;
            if let Some(title) = &form.title {
                set.title = name_in("title", title)?;
            }
            if form.questions.is_some() || form.text.is_some() {
                set.questions = to_stored(form.questions.clone(), form.text.as_deref())?;
            }
            set.updated_at = now();
            Ok(Decided {
                change: Change::of(|change| change.revise_question_set(&set)),
                reply: QuestionSet::of(set)?,
            })
        })
        .await
    }

    pub async fn delete_question_set(&self, caller: &Caller, id: QuestionSetId) -> Result<()> {
        self.store
            .question_set(caller.user_id, id)
            .await?
            .or_not_found()?;
        let change = Change::of(|change| change.delete_question_set(id));
        Ok(self.store.commit(change).await?)
    }

    /// The set that a worksheet's `set_id` names.
    pub(in crate::service) async fn named_set(
        &self,
        user_id: UserId,
        id: &str,
    ) -> Result<QuestionSet> {
        let unknown = || {
            Code::NotFound
                .because(t!(no_such_question_set))
                .at("set_id")
        };
        let stored = self
            .store
            .question_set(user_id, id.parse().map_err(|_| unknown())?)
            .await?;
        QuestionSet::of(stored.ok_or_else(unknown)?)
    }

    /// Puts a saved set's questions in the place of its id.
    pub(in crate::service) async fn with_saved_questions(
        &self,
        caller: &Caller,
        start: Start,
    ) -> Result<Start> {
        let Start::Worksheet(WorksheetStart {
            set_id: Some(id),
            questions: None,
            text: None,
        }) = start
        else {
            return Ok(start);
        };
        let set = self.named_set(caller.user_id, &id.to_string()).await?;
        Ok(WorksheetStart::new(set.questions).into())
    }
}
