//! The questions that an LMS's links refer to. They never change, so a copied link keeps its own.

use crate::model::{LinkedWorksheetId, PlatformId};
use crate::store::Store;
use crate::store::engine::{Change, Result, sql};

impl Store {
    /// One question on each line.
    pub async fn linked_worksheet(
        &self,
        platform_id: PlatformId,
        id: LinkedWorksheetId,
    ) -> Result<Option<String>> {
        let query = sql!(
            "SELECT questions FROM lti_worksheets WHERE id = ? AND platform_id = ?",
            id,
            platform_id
        );
        self.db.value(query).await
    }
}

impl Change {
    pub fn add_linked_worksheet(
        &mut self,
        platform_id: PlatformId,
        id: LinkedWorksheetId,
        questions: &str,
    ) {
        self.run(sql!(
            "INSERT INTO lti_worksheets (id, platform_id, questions) VALUES (?, ?, ?)",
            id,
            platform_id,
            questions
        ));
    }
}
