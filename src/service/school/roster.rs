//! Enrols a roster's pupils, all or none.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::{AccountKind, ClassId, MemberRole, UserId, now};
use crate::roster;
use crate::roster::{Column, Entry, Name, Remark, RowId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, Result, until_settled};
use crate::service::identity::api_keys::external_id;
use crate::service::identity::users::with_name;
use crate::service::identity::words;
use crate::store::{Change, User};
use crate::text::key;
use super::classes::require_room;
use super::matching::{Match, OutsideId, refusal};

#[derive(Serialize, ToSchema)]
pub struct RosterImport {
    /// If true, nothing was saved.
    dry_run: bool,
    class_code: String,
    /// Every pupil in the file, in its order.
    pupils: Vec<RosterPupil>,
    skipped: Vec<Remark>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RosterPupil {
    /// Absent for a new pupil in a dry run.
    id: Option<UserId>,
    row: Option<u32>,
    /// `created`, `added` (already in the school), `renamed` or `unchanged`. More may be added.
    outcome: &'static str,
    name: String,
    given_name: String,
    family_name: Option<String>,
    username: Option<String>,
    /// A new pupil's password. It is shown only here, as only its hash is kept.
    secret_words: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPupil {
    given_name: String,
    family_name: Option<String>,
    /// The pupil's id in the school's own system. If the school knows it, that pupil is enrolled.
    external_id: Option<String>,
}









#[derive(Clone, Copy, PartialEq)]
enum Mode {
    DryRun,
    Import,
    /// One pupil, who is new unless their id is known.
    Single,
}

impl Service {
    pub async fn import_roster(
        &self,
        caller: &Caller,
        class_id: ClassId,
        file: Vec<u8>,
        dry_run: bool,
    ) -> Result<RosterImport> {
        let class = self.taught_class(caller, class_id).await?;
        let roster = self.heavy.run(move || roster::read(&file)).await?;
        if !roster.problems.is_empty() {
            return Err(refusal(roster.problems));
        }
        let pupils = until_settled(async || {
            self.enrol(caller, class_id, &roster.entries, if dry_run { Mode::DryRun } else { Mode::Import }).await
        })
        .await?;
        Ok(RosterImport { dry_run, class_code: class.class_code, pupils, skipped: roster.skipped })
    }

    pub async fn add_pupil(&self, caller: &Caller, class_id: ClassId, form: NewPupil) -> Result<RosterPupil> {
        let name = Name::new(&form.given_name, form.family_name.as_deref())
            .map_err(|reason| Error::field("given_name", reason))?;
        let id = form.external_id.as_deref().map(external_id).transpose()?;
        let entries = [Entry { row: 1, name, ids: id.map(|value| RowId { column: Column::ExternalId, value }).into_iter().collect() }];
        match until_settled(async || self.enrol(caller, class_id, &entries, Mode::Single).await).await {
            Ok(mut pupils) => Ok(RosterPupil { row: None, ..pupils.remove(0) }),
            Err(error) if error.code == Code::InvalidRoster => {
                Err(Error::field("external_id", error.errors[0].detail.clone()))
            }
            Err(error) => Err(error),
        }
    }

    async fn enrol(&self, caller: &Caller, class_id: ClassId, entries: &[Entry], mode: Mode) -> Result<Vec<RosterPupil>> {
        let class = self.taught_class(caller, class_id).await?;
        let enrolled: HashSet<UserId> =
            self.store.members(class_id, MemberRole::Pupil).await?.iter().map(|member| member.user_id).collect();
        let mut matches = self.match_by_id(&class, entries, &enrolled, caller.kind == AccountKind::Service).await?;
        if mode != Mode::Single {
            self.match_by_name(&class, entries, &mut matches).await?;
        }
        require_room(
            enrolled.len()
                + matches
                    .iter()
                    .filter(|found| found.user.as_ref().is_none_or(|user| !enrolled.contains(&user.id)))
                    .count(),
        )?;

        let (mut pupils, mut usernames, mut known, mut change) =
            (Vec::new(), Vec::new(), HashSet::new(), Change::default());
        change.revise_class(&class);
        for (entry, Match { user, unknown }) in entries.iter().zip(matches) {
            let (user, outcome, secret_words) = match user {
                Some(user) if key(&user.name) != key(&entry.name.full()) => {
                    let (outcome, user) =
                        (if enrolled.contains(&user.id) { "renamed" } else { "added" }, with_name(user, &entry.name));
                    change.rename_user(&user);
                    (user, outcome, None)
                }
                Some(user) if enrolled.contains(&user.id) => (user, "unchanged", None),
                Some(user) => (user, "added", None),
                None => {
                    let wanted = entry
                        .ids
                        .iter()
                        .find(|id| id.column == Column::Username).map(|id| id.value.as_str());
                    let mut user = self.new_pupil(class.school_id, Some(&entry.name), wanted, &usernames).await?;
                    usernames.extend(user.username.clone());
                    let secret_words = (mode != Mode::DryRun).then(words::secret_words);
                    if let Some(secret_words) = &secret_words {
                        user.password_hash =
                            Some(self.hash_new_password("secret_words", &words::as_issued(secret_words)).await?);
                    }
                    change.add_user(&user);
                    (user, "created", secret_words)
                }
            };
            if !enrolled.contains(&user.id) {
                change.add_member(class_id, user.id, MemberRole::Pupil, now());
            }
            for OutsideId { kind, id } in unknown.into_iter().filter(|identity| known.insert(identity.clone())) {
                change.add_identity(class.school_id.into(), kind, &id, user.id);
            }
            let (id, Name { given, family }) =
                ((mode != Mode::DryRun || outcome != "created").then_some(user.id), entry.name.clone());
            let User { name, username, .. } = user;
            pupils.push(RosterPupil {
                id,
                row: Some(entry.row),
                outcome,
                name,
                given_name: given,
                family_name: family,
                username,
                secret_words,
            });
        }
        if mode != Mode::DryRun {
            self.store.commit(change).await?;
        }
        Ok(pupils)
    }




}
