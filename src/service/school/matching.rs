//! Works out which of the school's pupils, if any, each row of a roster means.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::locales::{Text, t};
use crate::model::{MemberRole, UserId};
use crate::roster::{Column, Entry, Name, Remark, RowId};
use crate::secret::sha256;
use crate::service::Service;
use crate::service::core::{Code, Error, FieldError, Result};
use crate::store::{Class, Identity, IdentityKind, User};
use crate::text::key;

/// What a row was matched to.
#[derive(Default)]
pub struct Match {
    pub user: Option<User>,
    /// The row's ids that the school doesn't know yet.
    pub unknown: Vec<OutsideId>,
}

impl Match {
    fn is(&self, user_id: UserId) -> bool {
        self.user.as_ref().is_some_and(|user| user.id == user_id)
    }

    /// Whether an id that the school holds for this pupil shows the row to be someone else's.
    fn rules_out(&self, user_id: UserId, held: &[Identity]) -> bool {
        let mut theirs = held.iter().filter(|held| held.user_id == user_id);
        theirs.any(|held| self.unknown.iter().any(|id| id.contradicts(held)))
    }
}

/// A name that another system has for a pupil.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OutsideId {
    pub kind: IdentityKind,
    pub id: String,
}

impl OutsideId {
    fn of(entry: &Entry, RowId { column, value }: &RowId) -> Self {
        let kind = match column {
            Column::Email => IdentityKind::Email,
            Column::Username => IdentityKind::Username,
            Column::CanvasId => IdentityKind::Canvas,
            _ => IdentityKind::External,
        };
        let id = if kind == IdentityKind::Email {
            let with_name = format!("{value} {}", key(&entry.name.full()));
            URL_SAFE_NO_PAD.encode(sha256(with_name.as_bytes()))
        } else {
            value.clone()
        };
        Self { kind, id }
    }

    /// Whether two ids of one kind show two different pupils. A spreadsheet turns 007 into 7, so
    /// those don't.
    fn contradicts(&self, held: &Identity) -> bool {
        self.kind == held.kind
            && self.kind != IdentityKind::Email
            && self.id.trim_start_matches('0') != held.external_id.trim_start_matches('0')
    }
}

/// Whether the given names are the same, or the family names are.
fn half_agrees(user: &User, name: &Name) -> bool {
    let same = |stored: Option<&str>, typed: Option<&str>| {
        stored.is_some() && stored.map(key) == typed.map(key)
    };
    same(user.given_name.as_deref(), Some(&name.given))
        || same(user.family_name.as_deref(), name.family.as_deref())
}

pub fn refusal(problems: Vec<Remark>) -> Error {
    let first = problems.first().map(|Remark { row, reason }| match row {
        Some(row) => t!(roster_on_row, row, reason),
        None => reason.clone(),
    });
    let more = (problems.len() > 1).then(|| t!(roster_more_problems, count = problems.len()));
    let detail = Text::from(t!(roster_nothing_imported))
        .then_all(first)
        .then_all(more);
    let listed = |Remark { row, reason }| FieldError {
        row,
        detail: reason,
        ..Default::default()
    };
    Code::InvalidRoster
        .because(detail)
        .listing(problems.into_iter().map(listed).collect())
}

impl Service {
    /// An id is believed only if the name agrees, or two teachers who both number their pupils from
    /// 1 would merge them. Within the class, half of the name may have changed, unless the old name
    /// is on another row: that is a renumbering. A school's own back end is always believed.
    pub(super) async fn match_by_id(
        &self,
        class: &Class,
        entries: &[Entry],
        enrolled: &HashSet<UserId>,
        trusted: bool,
    ) -> Result<Vec<Match>> {
        let mut matches = Vec::new();
        let mut problems = Vec::new();
        let mut claimed = HashSet::new();
        let names: HashSet<String> = entries
            .iter()
            .map(|entry| key(&entry.name.full()))
            .collect();
        for entry in entries {
            let found = self.look_up_ids(class, entry, &claimed).await?;
            if let Some(user) = &found.user {
                let old_name = key(&user.name);
                let may_be_renamed = enrolled.contains(&user.id) && !names.contains(&old_name);
                let agrees = old_name == key(&entry.name.full())
                    || user.given_name.is_none()
                    || (may_be_renamed && half_agrees(user, &entry.name));
                if !claimed.insert(user.id) {
                    problems.push(Remark::on(entry.row, t!(roster_id_of_earlier_row)));
                } else if !agrees && !trusted {
                    let reason = t!(roster_id_of_another_name);
                    problems.push(Remark::on(entry.row, reason));
                }
            }
            matches.push(found);
        }
        if problems.is_empty() {
            Ok(matches)
        } else {
            Err(refusal(problems))
        }
    }

    /// The first id that the school knows decides. An email address may be shared, so it doesn't
    /// lead to a pupil whom an earlier row has `claimed`.
    async fn look_up_ids(
        &self,
        class: &Class,
        entry: &Entry,
        claimed: &HashSet<UserId>,
    ) -> Result<Match> {
        let realm_id = class.school_id.into();
        let mut found = Match::default();
        for row_id in &entry.ids {
            let OutsideId { kind, id } = OutsideId::of(entry, row_id);
            let Some(user) = self.store.user_known_as(realm_id, kind, &id).await? else {
                found.unknown.push(OutsideId { kind, id });
                continue;
            };
            if kind != IdentityKind::Email || !claimed.contains(&user.id) {
                found.user.get_or_insert(user);
            }
        }
        Ok(found)
    }

    /// Within the class only. The second row with a name is the second pupil with it, unless their
    /// ids say otherwise.
    pub(super) async fn match_by_name(
        &self,
        class: &Class,
        entries: &[Entry],
        matches: &mut [Match],
    ) -> Result<()> {
        let held = self.store.class_identities(class.id).await?;
        let mut unmatched: Vec<(UserId, String)> = Vec::new();
        for member in self.store.members(class.id, MemberRole::Pupil).await? {
            let is_matched = matches.iter().any(|found| found.is(member.user_id));
            if member.school_id == Some(class.school_id) && !is_matched {
                unmatched.push((member.user_id, key(&member.name)));
            }
        }
        for (entry, found) in entries.iter().zip(matches) {
            if found.user.is_some() {
                continue;
            }
            let name = key(&entry.name.full());
            let namesake = unmatched
                .iter()
                .position(|(id, other)| *other == name && !found.rules_out(*id, &held));
            if let Some(at) = namesake {
                let (id, _) = unmatched.remove(at);
                found.user = self.store.user(id).await?;
            }
        }
        Ok(())
    }
}
