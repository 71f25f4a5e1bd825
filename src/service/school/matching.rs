//! Works out which of the school's pupils, if any, each row of a roster means.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::locales::{Text, t};
use crate::model::{MemberRole, UserId};
use crate::roster::{Column, Entry, Remark, RowId};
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
            let mut found = Match::default();
            for OutsideId { kind, id } in entry.ids.iter().map(|id| OutsideId::of(entry, id)) {
                match (
                    self.store
                        .user_known_as(class.school_id.into(), kind, &id)
                        .await?,
                    &found.user,
                ) {
                    (None, _) => found.unknown.push(OutsideId { kind, id }),
                    (Some(user), None)
                        if kind != IdentityKind::Email || !claimed.contains(&user.id) =>
                    {
                        found.user = Some(user)
                    }
                    (Some(_), _) => {}
                }
            }
            if let Some(user) = &found.user {
                let same = |stored: &Option<String>, typed: Option<&String>| {
                    stored
                        .as_deref()
                        .map(key)
                        .is_some_and(|stored| Some(stored) == typed.map(|typed| key(typed)))
                };
                let half_agrees = same(&user.given_name, Some(&entry.name.given))
                    || same(&user.family_name, entry.name.family.as_ref());
                let agrees = key(&user.name) == key(&entry.name.full())
                    || user.given_name.is_none()
                    || (half_agrees
                        && enrolled.contains(&user.id)
                        && !names.contains(&key(&user.name)));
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

    /// Within the class only. The second row with a name is the second pupil with it, unless their
    /// ids say otherwise.
    pub(super) async fn match_by_name(
        &self,
        class: &Class,
        entries: &[Entry],
        matches: &mut [Match],
    ) -> Result<()> {
        let held = self.store.class_identities(class.id).await?;
        let members = self
            .store
            .members(class.id, MemberRole::Pupil)
            .await?
            .into_iter()
            .filter(|member| member.school_id == Some(class.school_id));
        let mut free: Vec<(UserId, String)> = members
            .map(|member| (member.user_id, key(&member.name)))
            .collect();
        free.retain(|(id, _)| {
            matches
                .iter()
                .all(|found| found.user.as_ref().is_none_or(|user| user.id != *id))
        });
        for (entry, found) in entries
            .iter()
            .zip(matches)
            .filter(|(_, found)| found.user.is_none())
        {
            let name = key(&entry.name.full());
            let clashes = |id: UserId| {
                held.iter().any(|held| {
                    held.user_id == id
                        && found
                            .unknown
                            .iter()
                            .any(|identity| identity.contradicts(held))
                })
            };
            if let Some(at) = free
                .iter()
                .position(|(id, other)| *other == name && !clashes(*id))
            {
                let (id, _) = free.remove(at);
                found.user = self.store.user(id).await?;
            }
        }
        Ok(())
    }
}
