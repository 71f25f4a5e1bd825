//! Imports as jobs. One replica at a time holds each, under a lease that every step renews.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::model::{DistrictId, ImportId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{
    Change, LEASE, Page, Result, StoreError, TableRow, from_json, record, sql, stored_as_word,
    to_json,
};
use crate::store::identity::accounts::User;

record! {
    pub struct Import in "imports" {
        pub id: ImportId,
        pub district_id: DistrictId,
        /// The account of the key that uploaded it.
        pub user_id: UserId,
        pub status: ImportStatus,
        /// A JSON object: what was asked, and how far it has got.
        pub report: String,
        pub revision: i64,
        pub leased_until: Time,
        pub created_at: Time,
        pub finished_at: Option<Time>,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImportStatus {
    Queued,
    Running,
    Done,
    Failed,
}

stored_as_word!(ImportStatus);

record! {
    struct Part in "import_parts" {
        import_id: ImportId,
        number: u32,
        body: Vec<u8>,
    }
}

const SAME_USER: &str = "user_id = excluded.user_id";

record! {
    struct Leaver in "import_leavers" merging SAME_USER {
        import_id: ImportId,
        user_id: UserId,
    }
}

/// What an upload says of one school. Packing and unpacking are too slow for a request thread.
#[derive(Clone)]
pub struct PackedPart(Vec<u8>);

impl PackedPart {
    pub fn pack(part: &impl Serialize) -> Self {
        Self(lz4_flex::compress_prepend_size(to_json(part).as_bytes()))
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> Result<T> {
        let bytes = lz4_flex::decompress_size_prepended(&self.0).ok();
        let json = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        from_json(&json.ok_or_else(|| StoreError::Corrupt("part of an import".into()))?)
    }
}

impl Store {
    pub async fn import(&self, id: ImportId) -> Result<Option<Import>> {
        self.db.one(Import::select(sql!("WHERE id = ?", id))).await
    }

    /// Newest first.
    pub async fn imports(&self, id: DistrictId, page: &Page<ImportId>) -> Result<Vec<Import>> {
        let query = Import::select(sql!("WHERE district_id = ?", id));
        let query = query.page("AND id < ?", "ORDER BY id DESC", page);
        self.db.all(query).await
    }

    pub async fn districts_with_imports(&self) -> Result<Vec<DistrictId>> {
        let query = sql!("SELECT DISTINCT district_id FROM imports WHERE finished_at IS NULL");
        self.db.column(query).await
    }

    /// In the order in which they are to run: one that has begun, then oldest first.
    pub async fn unfinished_imports(&self, id: DistrictId) -> Result<Vec<Import>> {
        let query = Import::select(sql!(
            "WHERE district_id = ? AND finished_at IS NULL ORDER BY status = 'queued', id",
            id
        ));
        self.db.all(query).await
    }

    pub async fn import_part(&self, id: ImportId, number: u32) -> Result<Option<PackedPart>> {
        let query = sql!(
            "SELECT body FROM import_parts WHERE import_id = ? AND number = ?",
            id,
            number
        );
        Ok(self.db.value(query).await?.map(PackedPart))
    }

    /// Oldest account first.
    pub async fn import_leavers(&self, id: ImportId, page: &Page<UserId>) -> Result<Vec<User>> {
        let query = User::select(sql!(
            "JOIN import_leavers l ON l.user_id = t.id WHERE l.import_id = ?",
            id
        ));
        let query = query.page("AND t.id > ?", "ORDER BY t.id", page);
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_import(&mut self, import: &Import, parts: Vec<PackedPart>) {
        self.run(import.insert());
        for (number, PackedPart(body)) in (0..).zip(parts) {
            let import_id = import.id;
            self.run(
                Part {
                    import_id,
                    number,
                    body,
                }
                .insert(),
            );
        }
    }

    /// Raises its revision, so that a replica which had it before can save no more.
    pub fn lease_import(&mut self, import: &Import, now: Time) {
        let update = sql!("UPDATE imports SET status = 'running', revision = revision + 1");
        let row = sql!("id = ? AND revision = ?", import.id, import.revision);
        self.lease(update, row, now);
    }

    /// Raises its revision. It is a conflict if it has been deleted, or another replica has it.
    pub fn save_import(&mut self, import: &Import, now: Time) {
        self.require(sql!(
            "UPDATE imports SET status = ?, report = ?, finished_at = ?, leased_until = ?, \
               revision = revision + 1 \
             WHERE id = ? AND revision = ?",
            import.status,
            &import.report,
            import.finished_at,
            now + LEASE,
            import.id,
            import.revision
        ));
        if import.finished_at.is_some() {
            self.run(sql!(
                "DELETE FROM import_parts WHERE import_id = ?",
                import.id
            ));
        }
    }

    pub fn list_as_leaver(&mut self, import_id: ImportId, user_id: UserId) {
        self.put(Leaver { import_id, user_id });
    }

    pub fn delete_import(&mut self, id: ImportId) {
        self.run(sql!("DELETE FROM imports WHERE id = ?", id));
    }
}
