//! Runs imports, one at a time in each district.
//!
//! Each step is a small change that also saves the job's progress, so play goes on between steps.
//! After a crash or a conflict the school is compared again, and what was saved is no longer to do.

use super::plan::{self, Plan, Step, Transfer};
use super::report::Report;
use crate::locales::t;
use crate::model::{DistrictId, now};
use crate::roster::oneroster::ListedSchool;
use crate::service::Service;
use crate::service::core::background::in_lanes;
use crate::service::core::{Code, Error, Result};
use crate::store::{Change, Import, ImportStatus, WholeSchool};
use crate::text;

/// How often one step may meet others' changes before the import gives up.
const MOST_CONFLICTS: u32 = 20;

/// An import as this replica last saved it.
#[derive(Clone)]
struct Job {
    import: Import,
    report: Report,
}

impl Service {
    /// Never returns.
    pub(in crate::service) async fn run_imports(&self) {
        let waiting = async || Ok(self.store.districts_with_imports().await?);
        in_lanes("importing", waiting, async |id| {
            self.run_next_import(id).await
        })
        .await;
    }

    async fn run_next_import(&self, district_id: DistrictId) -> Result<()> {
        let next = self
            .store
            .unfinished_imports(district_id)
            .await?
            .into_iter()
            .next();
        let Some(mut import) = next.filter(|import| import.leased_until <= now()) else {
            return Ok(());
        };
        let lease = Change::of(|change| change.lease_import(&import, now()));
        if !self.commit_unless_beaten(lease).await? {
            return Ok(());
        }
        import.status = ImportStatus::Running;
        import.revision += 1;
        let report = Report::of(&import)?;
        let locale = report.locale;
        locale
            .throughout(self.run_job(Job { import, report }))
            .await
    }

    /// Any other failure, such as the database's, leaves it to be taken up when its lease ends.
    async fn run_job(&self, mut job: Job) -> Result<()> {
        let mut conflicts = 0;
        while job.import.finished_at.is_none() {
            let revision = job.import.revision;
            let Err(error) = self.carry_on(&mut job).await else {
                continue;
            };
            let stored = self.store.import(job.import.id).await?;
            if stored.is_none_or(|stored| stored.revision != job.import.revision) {
                return Ok(());
            }
            conflicts = if job.import.revision == revision {
                conflicts + 1
            } else {
                1
            };
            match error.code {
                Code::Busy if conflicts < MOST_CONFLICTS => {}
                Code::Busy | Code::Internal => {
                    tracing::error!(import_id = %job.import.id, %error, "an import failed");
                    job.report.error = Some(t!(import_broke_off).into());
                    self.finish(&mut job, ImportStatus::Failed).await?;
                }
                _ => return Err(error),
            }
        }
        Ok(())
    }

    async fn carry_on(&self, job: &mut Job) -> Result<()> {
        let report = &job.report;
        if report.looked_at < report.schools {
            self.look_at_school(job).await
        } else if report.error.is_some() {
            self.finish(job, ImportStatus::Failed).await
        } else if report.dry_run || report.saved == report.schools {
            self.finish(job, ImportStatus::Done).await
        } else {
            self.save_school(job).await
        }
    }

    async fn finish(&self, job: &mut Job, status: ImportStatus) -> Result<()> {
        self.save_step(job, Change::default(), |job| {
            job.import.status = status;
            job.import.finished_at = Some(now());
        })
        .await
    }

    /// `job` is advanced only if the step is saved.
    async fn save_step(
        &self,
        job: &mut Job,
        mut change: Change,
        advance: impl FnOnce(&mut Job),
    ) -> Result<()> {
        let mut next = job.clone();
        advance(&mut next);
        next.import.report = next.report.to_stored()?;
        change.save_import(&next.import, now());
        self.store.commit(change).await?;
        next.import.revision += 1;
        *job = next;
        Ok(())
    }

    async fn look_at_school(&self, job: &mut Job) -> Result<()> {
        let plan = self.plan_school(&job.import, job.report.looked_at).await?;
        let mut change = Change::default();
        for &user_id in &plan.leavers {
            change.list_as_leaver(job.import.id, user_id);
        }
        self.save_step(job, change, |Job { report, .. }| {
            report.looked_at += 1;
            for &row in &plan.rows_of_strangers {
                report
                    .remarks
                    .on_row("users.csv", row, t!(import_id_of_another));
            }
            for &row in &plan.rows_of_other_classes {
                report
                    .remarks
                    .on_row("classes.csv", row, t!(import_id_of_another_class));
            }
            if let Some(loss) = plan.large_loss.filter(|_| !report.allow_large_losses) {
                report.error.get_or_insert(loss);
            }
            if report.dry_run {
                plan.steps
                    .iter()
                    .for_each(|step| report.changes += step.changes);
            }
        })
        .await
    }

    async fn save_school(&self, job: &mut Job) -> Result<()> {
        let plan = self.plan_school(&job.import, job.report.saved).await?;
        let share_of_a_step = (1.0 - job.report.partly_saved) / plan.steps.len() as f64;
        for Step {
            mut change,
            changes,
            closing,
            transfer,
        } in plan.steps
        {
            if let Some((class_id, closed_at)) = closing {
                self.regrade_since(&mut change, class_id, closed_at).await?;
            }
            if let Some(Transfer { user_id, from, to }) = transfer {
                self.bring_history(&mut change, from, to, user_id).await?;
            }
            self.save_step(job, change, |Job { report, .. }| {
                report.changes += changes;
                report.partly_saved += share_of_a_step;
            })
            .await?;
        }
        self.save_step(job, Change::default(), |Job { report, .. }| {
            report.saved += 1;
            report.partly_saved = 0.0;
        })
        .await
    }

    async fn plan_school(&self, import: &Import, number: u32) -> Result<Plan> {
        let part = self.store.import_part(import.id, number).await?;
        let part = part.ok_or_else(|| Error::internal("an import lacks a school"))?;
        let listed: ListedSchool = self
            .heavy
            .run(import.district_id, move || part.unpack())
            .await??;
        let schools = self.store.schools_of_district(import.district_id).await?;
        let by_id = schools
            .iter()
            .find(|school| school.external_id.as_ref() == Some(&listed.id));
        // One that was made by hand is the same school if it has the name and no id.
        let by_name = schools.iter().find(|school| {
            school.external_id.is_none() && text::key(&school.name) == text::key(&listed.name)
        });
        let school = by_id.or(by_name).cloned();
        let present = match &school {
            Some(school) => self.store.whole_school(school.id).await?,
            None => WholeSchool::default(),
        };
        let import = import.clone();
        self.heavy
            .run(import.district_id, move || {
                plan::compare(&import, &listed, school, &present)
            })
            .await
    }
}
