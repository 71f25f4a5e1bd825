//! Teachers' saved questions.

use crate::model::{QuestionSetId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, TableRow, record, sql};

record! {
    pub struct QuestionSet in "question_sets" {
        pub id: QuestionSetId,
        pub user_id: UserId,
        pub title: String,
        /// A JSON list of `WrittenQuestion`.
        pub questions: String,
        pub revision: i64,
        pub created_at: Time,
        pub updated_at: Time,
    }
}

impl Store {
    pub async fn question_set(
        &self,
        user_id: UserId,
        id: QuestionSetId,
    ) -> Result<Option<QuestionSet>> {
        let query = QuestionSet::select(sql!("WHERE id = ? AND user_id = ?", id, user_id));
        self.db.one(query).await
    }

    /// Newest first.
    pub async fn question_sets(
        &self,
        user_id: UserId,
        page: &Page<QuestionSetId>,
    ) -> Result<Vec<QuestionSet>> {
        let query = QuestionSet::select(sql!("WHERE user_id = ?", user_id));
        self.db
            .all(query.page("AND id < ?", "ORDER BY id DESC", page))
            .await
    }

    pub async fn count_question_sets(&self, user_id: UserId) -> Result<u32> {
        let query = sql!(
            "SELECT COUNT(*) FROM question_sets WHERE user_id = ?",
            user_id
        );
        Ok(self.db.value(query).await?.unwrap_or(0))
    }
}

impl Change {
    pub fn add_question_set(&mut self, set: &QuestionSet) {
        self.run(set.insert());
    }

    /// Saves it, provided that nothing else has revised it since it was read.
    pub fn revise_question_set(&mut self, set: &QuestionSet) {
        self.require(sql!(
            "UPDATE question_sets \
             SET title = ?, questions = ?, updated_at = ?, revision = revision + 1 \
             WHERE id = ? AND revision = ?",
            &set.title,
            &set.questions,
            set.updated_at,
            set.id,
            set.revision
        ));
    }

    pub fn delete_question_set(&mut self, id: QuestionSetId) {
        self.run(sql!("DELETE FROM question_sets WHERE id = ?", id));
    }
}
