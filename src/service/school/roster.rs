//! Enrols a roster's pupils, all or none.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::classes::require_room;
use super::matching::{Match, refusal};
use crate::model::{AccountKind, ClassId, MemberRole, UserId, now};
use crate::roster::{self, Column, Entry, Name, Remark, RowId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, Result, until_settled};
use crate::service::identity::api_keys::external_id;
use crate::service::identity::users::with_name;
use crate::service::identity::words;
use crate::store::{Change, Class, User};
use crate::text::key;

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

/// The account that a row ends up with.
struct Placed {
    user: User,
    /// As in [`RosterPupil`].
    outcome: &'static str,
    secret_words: Option<String>,
}

impl Placed {
    fn report(self, entry: &Entry, mode: Mode) -> RosterPupil {
        let will_exist = mode != Mode::DryRun || self.outcome != "created";
        RosterPupil {
            id: will_exist.then_some(self.user.id),
            row: Some(entry.row),
            outcome: self.outcome,
            name: self.user.name,
            given_name: entry.name.given.clone(),
            family_name: entry.name.family.clone(),
            username: self.user.username,
            secret_words: self.secret_words,
        }
    }
}

/// A row that matched an account gives it the row's name.
fn keep(change: &mut Change, mut user: User, entry: &Entry, enrolled: &HashSet<UserId>) -> Placed {
    let is_renamed = key(&user.name) != key(&entry.name.full());
    if is_renamed {
        user = with_name(user, &entry.name);
        change.rename_user(&user);
    }
    let outcome = if !enrolled.contains(&user.id) {
        "added"
    } else if is_renamed {
        "renamed"
    } else {
        "unchanged"
    };
    Placed {
        user,
        outcome,
        secret_words: None,
    }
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
        let mode = if dry_run { Mode::DryRun } else { Mode::Import };
        let enrol = async || self.enrol(caller, class_id, &roster.entries, mode).await;
        let pupils = until_settled(enrol).await?;
        Ok(RosterImport {
            dry_run,
            class_code: class.class_code,
            pupils,
            skipped: roster.skipped,
        })
    }

    pub async fn add_pupil(
        &self,
        caller: &Caller,
        class_id: ClassId,
        form: NewPupil,
    ) -> Result<RosterPupil> {
        let name = Name::new(&form.given_name, form.family_name.as_deref())
            .map_err(|reason| Error::field("given_name", reason))?;
        let id = form.external_id.as_deref().map(external_id).transpose()?;
        let id = id.map(|value| RowId {
            column: Column::ExternalId,
            value,
        });
        let entries = [Entry {
            row: 1,
            name,
            ids: id.into_iter().collect(),
        }];
        let enrol = async || self.enrol(caller, class_id, &entries, Mode::Single).await;
        match until_settled(enrol).await {
            Ok(mut pupils) => Ok(RosterPupil {
                row: None,
                ..pupils.remove(0)
            }),
            Err(error) if error.code == Code::InvalidRoster => {
                Err(Error::field("external_id", error.errors[0].detail.clone()))
            }
            Err(error) => Err(error),
        }
    }

    async fn enrol(
        &self,
        caller: &Caller,
        class_id: ClassId,
        entries: &[Entry],
        mode: Mode,
    ) -> Result<Vec<RosterPupil>> {
        let class = self.taught_class(caller, class_id).await?;
        let members = self.store.members(class_id, MemberRole::Pupil).await?;
        let enrolled: HashSet<UserId> = members.iter().map(|member| member.user_id).collect();
        let trusted = caller.kind == AccountKind::Service;
        let mut matches = self
            .match_by_id(&class, entries, &enrolled, trusted)
            .await?;
        if mode != Mode::Single {
            self.match_by_name(&class, entries, &mut matches).await?;
        }
        let matched = matches.iter().filter_map(|found| found.user.as_ref());
        let already_in = matched.filter(|user| enrolled.contains(&user.id)).count();
        require_room(enrolled.len() + matches.len() - already_in)?;

        let mut pupils = Vec::new();
        let mut usernames = Vec::new();
        let mut known = HashSet::new();
        let mut change = Change::default();
        change.revise_class(&class);
        for (entry, Match { user, unknown }) in entries.iter().zip(matches) {
            let placed = match user {
                Some(user) => keep(&mut change, user, entry, &enrolled),
                None => {
                    let placed = self.create(&class, entry, &usernames, mode).await?;
                    usernames.extend(placed.user.username.clone());
                    change.add_user(&placed.user);
                    placed
                }
            };
            let user_id = placed.user.id;
            if !enrolled.contains(&user_id) {
                change.add_member(class_id, user_id, MemberRole::Pupil, now());
            }
            for outside in unknown {
                if known.insert(outside.clone()) {
                    change.add_identity(class.school_id.into(), outside.kind, &outside.id, user_id);
                }
            }
            pupils.push(placed.report(entry, mode));
        }
        if mode != Mode::DryRun {
            self.store.commit(change).await?;
        }
        Ok(pupils)
    }

    /// An unsaved account for a row that matched nobody. `taken` are the usernames of earlier rows.
    async fn create(
        &self,
        class: &Class,
        entry: &Entry,
        taken: &[String],
        mode: Mode,
    ) -> Result<Placed> {
        let wanted = entry.ids.iter().find(|id| id.column == Column::Username);
        let wanted = wanted.map(|id| id.value.as_str());
        let mut user = self
            .new_pupil(class.school_id, Some(&entry.name), wanted, taken)
            .await?;
        let secret_words = (mode != Mode::DryRun).then(words::secret_words);
        if let Some(secret_words) = &secret_words {
            let password = words::as_issued(secret_words);
            user.password_hash = Some(self.hash_new_password("secret_words", &password).await?);
        }
        Ok(Placed {
            user,
            outcome: "created",
            secret_words,
        })
    }
}
