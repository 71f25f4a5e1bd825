//! Deleting many rows a few at a time, so that no other write waits long.

use super::change::Change;
use super::db::Db;
use super::error::Result;
use super::sql::{Sql, sql};
use super::value::Value;
use super::writer::Writer;

/// Some rows of one table.
pub struct Slices {
    /// `FROM`, the table, and a `WHERE`.
    pub rows: Sql,
    /// A column whose values seldom repeat. SQLite's `DELETE` takes no `LIMIT`, so each slice ends
    /// at one of them.
    pub by: &'static str,
    pub size: i64,
}

impl Slices {
    /// Leaves less than one slice. With no more than that, it writes nothing.
    pub async fn delete_most(&self, db: &Db, writer: &Writer) -> Result<()> {
        let by = self.by;
        let end_of_slice = Sql::generated(format!("SELECT {by}"), vec![])
            .then(self.rows.clone())
            .then(Sql::generated(format!("ORDER BY {by}"), vec![]))
            .then(sql!("LIMIT 1 OFFSET ?", self.size));
        while let Some(end) = db.value::<Value>(end_of_slice.clone()).await? {
            let slice = Sql::generated(format!("AND {by} <= ?"), vec![end]);
            writer.commit(self.deletion(slice)).await?;
        }
        Ok(())
    }

    pub async fn delete_all(&self, db: &Db, writer: &Writer) -> Result<()> {
        self.delete_most(db, writer).await?;
        writer.commit(self.deletion(sql!(""))).await
    }

    fn deletion(&self, limit: Sql) -> Change {
        let mut change = Change::bulky();
        change.run(sql!("DELETE").then(self.rows.clone()).then(limit));
        change
    }
}
