//! Enrols a roster's pupils, all or none.

mod enrolment;

mod known;
mod matching;
mod options;
mod plan;
mod refusal;
mod report;

use serde::Deserialize;
use utoipa::ToSchema;

use self::enrolment::{Mode, Upload};
pub use self::options::RosterOptions;
use self::options::Stated;
use self::refusal::refusal;
pub use self::report::{RosterImport, RosterPupil};
use crate::locales::t;
use crate::model::{AccountKind, ClassId};
use crate::roster::{self, Column, Entry, Name, Roster, RowId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, Result, external_ids};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPupil {
    given_name: String,
    family_name: Option<String>,
    /// The pupil's id in the school's own system. If the school knows it under this name, that
    /// pupil is enrolled.
    external_id: Option<String>,
}

impl Service {
    pub async fn importing_roster(
        &self,
        caller: &Caller,
        class_id: ClassId,
        file: Vec<u8>,
        options: &RosterOptions,
    ) -> Result<Decided<RosterImport>> {
        let class = self.taught_class(caller, class_id).await?;
        let Stated {
            mut choices,
            answers,
        } = options.stated()?;
        choices.is_from_back_end = caller.kind == AccountKind::Service;
        let roster = self
            .heavy
            .run(caller.user_id, move || roster::read(&file, &choices))
            .await?;
        let Roster {
            reading,
            entries,
            skipped,
            problems,
        } = roster;
        let with_reading = |error: Error| match error.code {
            Code::InvalidRoster => error.with(|details| details.reading = Some(reading.clone())),
            _ => error,
        };
        if !problems.is_empty() {
            return Err(with_reading(refusal(problems)));
        }
        let dry_run = options.is_dry_run();
        let mode = if dry_run { Mode::DryRun } else { Mode::Import };
        let upload = Upload::new(entries, answers, mode)?;
        let enrolled = self.enrolling(caller, class_id, &upload).await;
        Ok(enrolled.map_err(with_reading)?.map(|pupils| RosterImport {
            dry_run,
            class_code: class.class_code,
            pupils,
            reading,
            skipped,
        }))
    }

    pub async fn adding_pupil(
        &self,
        caller: &Caller,
        class_id: ClassId,
        form: &NewPupil,
    ) -> Result<Decided<RosterPupil>> {
        let name = Name::new(&form.given_name, form.family_name.as_deref())
            .map_err(|reason| Error::field("given_name", reason))?;
        let id = external_ids::optional(&form.external_id)?;
        let id = id.map(|value| RowId {
            column: Column::for_external_id(&value, caller.kind == AccountKind::Service),
            value,
        });
        let entry = Entry::new(1, name, id.into_iter().collect());
        let upload = Upload::new(vec![entry], Default::default(), Mode::Single)?;
        match self.enrolling(caller, class_id, &upload).await {
            Ok(enrolled) => Ok(enrolled.map(|mut pupils| RosterPupil {
                row: None,
                ..pupils.remove(0)
            })),
            Err(error) if error.code == Code::InvalidRoster => {
                Err(Error::field("external_id", t!(id_of_another_pupil)))
            }
            Err(error) => Err(error),
        }
    }
}
