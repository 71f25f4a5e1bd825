//! Importing a district from OneRoster. An upload is read at once, and then waits as a job.

mod plan;
mod report;
mod running;

use encoding_rs::Encoding;
use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

pub use self::report::Import;
use self::report::Report;
use super::schools::district_of;
use crate::locales::t;
use crate::model::{AuditAction, Id, ImportId, Time, now};
use crate::roster::oneroster;
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, List, OrNotFound, Paging, Result};
use crate::service::identity::profile::Profile;
use crate::store::{self, About, Change, ImportStatus, PackedPart};

const MOST_WAITING: usize = 5;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// Counts what would change, and saves nothing.
    dry_run: Option<bool>,
    /// Goes ahead even if a school would lose most of its pupils, classes or enrolments.
    allow_large_losses: Option<bool>,
    /// A WHATWG label, such as `windows-1252`. A byte order mark wins over it.
    encoding: Option<String>,
}

impl ImportOptions {
    fn encoding(&self) -> Result<Option<&'static Encoding>> {
        let named = |label: &String| {
            let found = Encoding::for_label_no_replacement(label.as_bytes());
            found.ok_or_else(|| Error::parameter("encoding", t!(unknown_encoding)))
        };
        self.encoding.as_ref().map(named).transpose()
    }
}

impl Service {
    pub async fn starting_import(
        &self,
        caller: &Caller,
        zip: impl AsRef<[u8]> + Send + 'static,
        options: &ImportOptions,
    ) -> Result<Decided<Import>> {
        let district_id = district_of(caller)?;
        if self.store.unfinished_imports(district_id).await?.len() >= MOST_WAITING {
            return Err(Code::LimitReached.because(t!(too_many_imports, most = MOST_WAITING)));
        }
        let encoding = options.encoding()?;
        let dry_run = options.dry_run == Some(true);
        let allow_large_losses = options.allow_large_losses == Some(true);
        let read = move || {
            let listing = oneroster::read(zip.as_ref(), encoding, now().date_naive());
            let listing = listing.map_err(|reason| Code::InvalidRoster.because(reason))?;
            let parts = Vec::from_iter(listing.schools.iter().map(PackedPart::pack));
            Result::Ok((parts, Report::new(listing, dry_run, allow_large_losses)))
        };
        let (parts, report) = self.heavy.run(district_id, read).await??;
        let import = store::Import {
            id: ImportId::new(),
            district_id,
            user_id: caller.user_id,
            status: ImportStatus::Queued,
            report: report.to_stored()?,
            revision: 0,
            leased_until: Time::UNIX_EPOCH,
            created_at: now(),
            finished_at: None,
        };
        let mut change = caller.change();
        change.add_import(&import, parts);
        let about = About::default().with(json!({ "id": import.id, "dry_run": dry_run }));
        change.audit(AuditAction::ImportStarted, about);
        let reply = Import::of(&import)?;
        Ok(Decided { change, reply })
    }

    pub async fn imports(&self, caller: &Caller, paging: &Paging) -> Result<List<Import>> {
        let stored = self
            .store
            .imports(district_of(caller)?, &paging.page()?)
            .await?;
        let shown = stored.iter().map(Import::of).collect::<Result<_>>()?;
        Ok(paging.list(shown, |import| import.id))
    }

    async fn own_import(&self, caller: &Caller, id: ImportId) -> Result<store::Import> {
        let district_id = district_of(caller)?;
        let import = self.store.import(id).await?;
        import
            .filter(|import| import.district_id == district_id)
            .or_not_found()
    }

    pub async fn district_import(&self, caller: &Caller, id: ImportId) -> Result<Import> {
        Import::of(&self.own_import(caller, id).await?)
    }

    pub async fn import_leavers(
        &self,
        caller: &Caller,
        id: ImportId,
        paging: &Paging,
    ) -> Result<List<Profile>> {
        self.own_import(caller, id).await?;
        let leavers = self.store.import_leavers(id, &paging.page()?).await?;
        Ok(paging.list(leavers, |user| user.id).map(Profile::from))
    }

    pub async fn delete_import(&self, caller: &Caller, id: ImportId) -> Result<()> {
        self.own_import(caller, id).await?;
        Ok(self
            .store
            .commit(Change::of(|change| change.delete_import(id)))
            .await?)
    }
}
