//! Matches a roster's rows to the school's pupils, and enrols them all or none.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::roster;
use crate::roster::{Column, Entry, Name, Remark};
use crate::secret::sha256;
use crate::service::{Caller, Code, Error, FieldError, Result, Service, until_settled};
use crate::service::identity::api_keys::external_id;
use crate::service::identity::words;
use crate::store::{AccountKind, Change, Class, Identity, IdentityKind, MemberRole, User, now};
use crate::text::key;
use super::classes::require_room;
use super::pupils::with_name;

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
    id: Option<Uuid>,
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

fn refusal(problems: Vec<Remark>) -> Error {
    let first =
        problems.first().map(|first| first.row.map_or(String::new(), |row| format!("Row {row}: ")) + &first.reason);
    let more =
        if problems.len() > 1 { format!(" `errors` lists all {} problems.", problems.len()) } else { String::new() };
    let errors =
        problems.into_iter().map(|Remark { row, reason }| FieldError { row, detail: reason, ..Default::default() });
    Code::InvalidRoster
        .because(format!("Nothing was imported. {}{more}", first.unwrap_or_default()))
        .listing(errors.collect())
}

fn identities(entry: &Entry) -> Vec<(IdentityKind, String)> {
    let identity = |(column, id): &(Column, String)| match column {
        Column::Email => (
            IdentityKind::Email,
            URL_SAFE_NO_PAD.encode(sha256(format!("{id} {}", key(&entry.name.full())).as_bytes())),
        ),
        Column::Username => (IdentityKind::Username, id.clone()),
        Column::CanvasId => (IdentityKind::Canvas, id.clone()),
        _ => (IdentityKind::External, id.clone()),
    };
    entry.ids.iter().map(identity).collect()
}

/// Whether two ids of one kind show two different pupils. A spreadsheet turns 007 into 7, so those don't.
fn contradicts((kind, id): &(IdentityKind, String), held: &Identity) -> bool {
    *kind == held.kind
        && *kind != IdentityKind::Email
        && id.trim_start_matches('0') != held.external_id.trim_start_matches('0')
}

/// What a row was matched to.
#[derive(Default)]
struct Match {
    user: Option<User>,
    /// The row's identities that the school doesn't know yet.
    unknown: Vec<(IdentityKind, String)>,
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
        class_id: Uuid,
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

    pub async fn add_pupil(&self, caller: &Caller, class_id: Uuid, form: NewPupil) -> Result<RosterPupil> {
        let name = Name::new(&form.given_name, form.family_name.as_deref())
            .map_err(|reason| Error::field("given_name", reason))?;
        let id = form.external_id.as_deref().map(external_id).transpose()?;
        let entries = [Entry { row: 1, name, ids: id.map(|id| (Column::ExternalId, id)).into_iter().collect() }];
        match until_settled(async || self.enrol(caller, class_id, &entries, Mode::Single).await).await {
            Ok(mut pupils) => Ok(RosterPupil { row: None, ..pupils.remove(0) }),
            Err(error) if error.code == Code::InvalidRoster => {
                Err(Error::field("external_id", &error.errors[0].detail))
            }
            Err(error) => Err(error),
        }
    }

    async fn enrol(&self, caller: &Caller, class_id: Uuid, entries: &[Entry], mode: Mode) -> Result<Vec<RosterPupil>> {
        let class = self.taught_class(caller, class_id).await?;
        let enrolled: HashSet<Uuid> =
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
                        .find(|(column, _)| *column == Column::Username)
                        .map(|(_, username)| username.as_str());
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
            for (kind, id) in unknown.into_iter().filter(|identity| known.insert(identity.clone())) {
                change.add_identity(class.school_id, kind, &id, user.id);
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

    /// An id is believed only if the name agrees, or two teachers who both number their pupils from 1 would merge them.
    /// Within the class, half of the name may have changed, unless the old name is on another row: that is a renumbering.
    /// A school's own back end is always believed.
    async fn match_by_id(
        &self,
        class: &Class,
        entries: &[Entry],
        enrolled: &HashSet<Uuid>,
        trusted: bool,
    ) -> Result<Vec<Match>> {
        let (mut matches, mut problems, mut claimed) = (Vec::new(), Vec::new(), HashSet::new());
        let names: HashSet<String> = entries.iter().map(|entry| key(&entry.name.full())).collect();
        for entry in entries {
            let mut found = Match::default();
            for (kind, id) in identities(entry) {
                match (self.store.user_known_as(class.school_id, kind, &id).await?, &found.user) {
                    (None, _) => found.unknown.push((kind, id)),
                    (Some(user), None) if kind != IdentityKind::Email || !claimed.contains(&user.id) => {
                        found.user = Some(user)
                    }
                    (Some(_), _) => {}
                }
            }
            if let Some(user) = &found.user {
                let same = |stored: &Option<String>, typed: Option<&String>| {
                    stored.as_deref().map(key).is_some_and(|stored| Some(stored) == typed.map(|typed| key(typed)))
                };
                let half_agrees = same(&user.given_name, Some(&entry.name.given))
                    || same(&user.family_name, entry.name.family.as_ref());
                let agrees = key(&user.name) == key(&entry.name.full())
                    || user.given_name.is_none()
                    || (half_agrees && enrolled.contains(&user.id) && !names.contains(&key(&user.name)));
                if !claimed.insert(user.id) {
                    problems.push(Remark::on(entry.row, "Its id or username is that of a pupil in an earlier row."));
                } else if !agrees && !trusted {
                    let reason = "Its id or username belongs to a pupil of this school with another name. Correct it, or take that column out.";
                    problems.push(Remark::on(entry.row, reason));
                }
            }
            matches.push(found);
        }
        if problems.is_empty() { Ok(matches) } else { Err(refusal(problems)) }
    }

    /// Within the class only. The second row with a name is the second pupil with it, unless their ids say otherwise.
    async fn match_by_name(&self, class: &Class, entries: &[Entry], matches: &mut [Match]) -> Result<()> {
        let held = self.store.class_identities(class.id).await?;
        let members = self
            .store
            .members(class.id, MemberRole::Pupil)
            .await?
            .into_iter()
            .filter(|member| member.school_id == Some(class.school_id));
        let mut free: Vec<(Uuid, String)> = members.map(|member| (member.user_id, key(&member.name))).collect();
        free.retain(|(id, _)| matches.iter().all(|found| found.user.as_ref().is_none_or(|user| user.id != *id)));
        for (entry, found) in entries.iter().zip(matches).filter(|(_, found)| found.user.is_none()) {
            let name = key(&entry.name.full());
            let clashes = |id: Uuid| {
                held.iter()
                    .any(|held| held.user_id == id && found.unknown.iter().any(|identity| contradicts(identity, held)))
            };
            if let Some(at) = free.iter().position(|(id, other)| *other == name && !clashes(*id)) {
                found.user = self.store.user(free.remove(at).0).await?;
            }
        }
        Ok(())
    }
}
