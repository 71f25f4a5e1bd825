//! How far an import has got, and what it has changed.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::{Locale, Text};
use crate::model::ImportId;
use crate::roster::oneroster::{Listing, Remarks};
use crate::service::core::{Error, Result};
use crate::store::{self, ImportStatus};

/// The share of a real run's progress that its look at every school stands for.
const LOOKING: f64 = 0.1;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Import {
    pub id: ImportId,
    /// `queued`, `running`, `done` or `failed`. More may be added.
    #[schema(value_type = String)]
    status: ImportStatus,
    /// If true, nothing is saved.
    dry_run: bool,
    /// From 0 to 100.
    progress: u32,
    /// So far. All are 0 if the file says what was known already.
    changes: Changes,
    /// How many of the file's users get no account, by their role, such as `parent`.
    left_out: BTreeMap<String, u32>,
    #[serde(flatten)]
    remarks: Remarks,
    /// Why it failed. A dry run fails if the import would.
    error: Option<String>,
    created_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[schema(as = ImportChanges)]
pub struct Changes {
    pub schools: Counts,
    pub classes: Counts,
    pub teachers: Counts,
    pub pupils: Counts,
    pub enrolments: Counts,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[schema(as = ImportCounts)]
pub struct Counts {
    /// New, or back again.
    pub added: u32,
    /// Renamed, or known to an import for the first time.
    pub updated: u32,
    /// Classes that are archived, people who have left, and enrolments that have ended.
    pub removed: u32,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        self.added += more.added;
        self.updated += more.updated;
        self.removed += more.removed;
    }
}

impl AddAssign for Changes {
    fn add_assign(&mut self, more: Self) {
        self.schools += more.schools;
        self.classes += more.classes;
        self.teachers += more.teachers;
        self.pupils += more.pupils;
        self.enrolments += more.enrolments;
    }
}

/// Saved with each step, so that any replica can carry on from it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub dry_run: bool,
    pub allow_large_losses: bool,
    pub schools: u32,
    /// Every school is looked at before any is changed.
    pub looked_at: u32,
    pub saved: u32,
    /// How much of the next school is saved, from 0 to 1.
    pub partly_saved: f64,
    pub changes: Changes,
    left_out: BTreeMap<String, u32>,
    pub remarks: Remarks,
    pub error: Option<Text>,
    /// That of the request, for the nicknames of new accounts.
    #[serde(default)]
    pub locale: Locale,
}

impl Report {
    pub fn new(listing: Listing, dry_run: bool, allow_large_losses: bool) -> Self {
        Self {
            dry_run,
            allow_large_losses,
            schools: listing.schools.len() as u32,
            looked_at: 0,
            saved: 0,
            partly_saved: 0.0,
            changes: Changes::default(),
            left_out: listing.left_out,
            remarks: listing.remarks,
            error: None,
            locale: Locale::current(),
        }
    }

    pub fn of(import: &store::Import) -> Result<Self> {
        serde_json::from_str(&import.report).map_err(Error::internal)
    }

    pub fn to_stored(&self) -> Result<String> {
        serde_json::to_string(self).map_err(Error::internal)
    }

    fn share_done(&self) -> f64 {
        let schools = f64::from(self.schools);
        let looked = f64::from(self.looked_at) / schools;
        let saved = (f64::from(self.saved) + self.partly_saved) / schools;
        if self.dry_run {
            looked
        } else {
            LOOKING * looked + (1.0 - LOOKING) * saved
        }
    }
}

impl Import {
    pub(super) fn of(stored: &store::Import) -> Result<Self> {
        let report = Report::of(stored)?;
        Ok(Self {
            id: stored.id,
            status: stored.status,
            dry_run: report.dry_run,
            progress: match stored.status {
                ImportStatus::Done => 100,
                _ => (report.share_done() * 99.0) as u32,
            },
            changes: report.changes,
            left_out: report.left_out,
            remarks: report.remarks.in_words(),
            error: report.error.map(|error| error.to_string()),
            created_at: stored.created_at,
            finished_at: stored.finished_at,
        })
    }
}
