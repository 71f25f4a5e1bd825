//! The pupils whom a roster's rows could mean, and the ids that the school holds for them.

use std::collections::{BTreeSet, HashMap};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::model::{AccountKind, ClassId, MemberRole, Schools, UserId};
use crate::roster::{Column, Entry, RowId, is_list_number, name_key, plain_id};
use crate::secret::sha256;
use crate::service::Service;
use crate::service::core::{Caller, Result};
use crate::store::{Class, Identity, IdentityKind, Keeper, KeptFilter, Page, User};
use crate::text;

pub struct Known {
    pub user: User,
    /// As [`name_key`] gives it.
    pub key: String,
    pub ids: Vec<Identity>,
    /// Their number in this class.
    pub list_number: Option<String>,
    pub keeping_class: Option<ClassId>,
    pub is_enrolled: bool,
    /// In this class, or taken out of it with their account still kept by it.
    pub is_local: bool,
    pub caller_keeps: bool,
}

impl Known {
    /// Whether the caller may be told about them.
    pub fn is_visible(&self) -> bool {
        self.is_enrolled || self.caller_keeps
    }

    pub fn has_number(&self, number: &str) -> bool {
        self.list_number.as_deref().map(bare_id) == Some(bare_id(number))
    }

    /// An API key can make an account from an id alone.
    pub fn is_nameless(&self) -> bool {
        self.user.given_name.is_none()
    }
}

/// One of a row's ids, as the school would hold it.
#[derive(Clone)]
pub struct OutsideId {
    pub column: Column,
    pub kind: IdentityKind,
    pub id: String,
}

impl OutsideId {
    pub fn all_of(entry: &Entry) -> Vec<Self> {
        entry.ids.iter().map(|id| Self::of(entry, id)).collect()
    }

    fn of(entry: &Entry, RowId { column, value }: &RowId) -> Self {
        let kind = match column {
            Column::Email => IdentityKind::Email,
            Column::Username => IdentityKind::Username,
            Column::CanvasId => IdentityKind::Canvas,
            _ => IdentityKind::External,
        };
        let id = if kind == IdentityKind::Email {
            let with_name = format!("{value} {}", text::key(&entry.name.full()));
            URL_SAFE_NO_PAD.encode(sha256(with_name.as_bytes()))
        } else {
            value.clone()
        };
        Self {
            column: *column,
            kind,
            id,
        }
    }

    pub fn list_number_in(ids: &[Self]) -> Option<&str> {
        let number = ids.iter().find(|id| id.column == Column::ListNumber)?;
        Some(&number.id)
    }

    /// Whether it stays with one child for good.
    pub fn is_real(&self) -> bool {
        matches!(self.column, Column::Id | Column::CanvasId)
    }

    pub fn is(&self, held: &Identity) -> bool {
        self.kind == held.kind && self.id == held.external_id
    }
}

/// A spreadsheet turns 007 into 7.
pub fn bare_id(id: &str) -> &str {
    plain_id(id).trim_start_matches('0')
}

/// The number of a pupil who was taken out, or was enrolled before classes kept their own numbers.
fn short_id(ids: &[Identity]) -> Option<String> {
    let is_short =
        |id: &&Identity| id.kind == IdentityKind::External && is_list_number(&id.external_id);
    ids.iter().find(is_short).map(|id| id.external_id.clone())
}

/// The school's pupils who matter to one upload: those in the class first, then oldest first.
pub struct Acquaintance {
    pub pupils: Vec<Known>,
    /// How many pupils the class has, including those with accounts of their own.
    pub class_size: usize,
    holders: HashMap<(IdentityKind, String), usize>,
}

impl Acquaintance {
    /// The place in `pupils` of the one who has this id.
    pub fn holder(&self, id: &OutsideId) -> Option<usize> {
        self.holders.get(&(id.kind, id.id.clone())).copied()
    }
}

impl Service {
    /// `named` are pupils whom the caller has said that rows mean.
    pub(super) async fn acquaintance(
        &self,
        caller: &Caller,
        class: &Class,
        row_ids: &[Vec<OutsideId>],
        named: impl Iterator<Item = UserId>,
    ) -> Result<Acquaintance> {
        let store = &self.store;
        let members = store.members(class.id, MemberRole::Pupil).await?;
        let numbers = members
            .into_iter()
            .map(|member| (member.user_id, member.list_number));
        let enrolled: HashMap<UserId, Option<String>> = numbers.collect();
        let sought: Vec<&str> = row_ids.iter().flatten().map(|id| id.id.as_str()).collect();
        let found = store
            .identities_among(class.school_id.into(), &sought)
            .await?;

        let mut ids: BTreeSet<UserId> = enrolled.keys().copied().chain(named).collect();
        ids.extend(found.iter().map(|identity| identity.user_id));
        ids.extend(self.kept_nearby(caller, class).await?);
        let ids = Vec::from_iter(ids);
        let kept = self.kept_among(caller, &ids).await?;
        let keeping = store.keeping_classes(&ids).await?;
        let keeping: HashMap<_, _> = keeping
            .iter()
            .map(|kept| (kept.user_id, kept.class_id))
            .collect();
        let mut identities: HashMap<UserId, Vec<Identity>> = HashMap::new();
        for identity in store.identities(&ids).await? {
            identities
                .entry(identity.user_id)
                .or_default()
                .push(identity);
        }

        let mut users = store.users(&ids).await?;
        users.retain(|user| user.school_id == Some(class.school_id));
        users.sort_by_key(|user| (!enrolled.contains_key(&user.id), user.id));
        let known = |user: User| {
            let keeping_class = keeping.get(&user.id).copied();
            let is_kept_here = keeping_class == Some(class.id);
            let ids = identities.remove(&user.id).unwrap_or_default();
            let number_here = enrolled.get(&user.id).cloned().flatten();
            Known {
                key: name_key(&user.name),
                list_number: number_here.or_else(|| short_id(&ids).filter(|_| is_kept_here)),
                ids,
                keeping_class,
                is_enrolled: enrolled.contains_key(&user.id),
                is_local: enrolled.contains_key(&user.id) || is_kept_here,
                caller_keeps: kept.contains(&user.id),
                user,
            }
        };
        let pupils: Vec<Known> = users.into_iter().map(known).collect();
        let mut holders = HashMap::new();
        for (at, pupil) in pupils.iter().enumerate() {
            holders.extend(
                pupil
                    .ids
                    .iter()
                    .map(|id| ((id.kind, id.external_id.clone()), at)),
            );
        }
        Ok(Acquaintance {
            pupils,
            class_size: enrolled.len(),
            holders,
        })
    }

    /// The accounts that the class keeps, and those that a teacher keeps through other classes. A
    /// key may keep a whole school's, and knows them by id.
    async fn kept_nearby(&self, caller: &Caller, class: &Class) -> Result<Vec<UserId>> {
        let store = &self.store;
        let by_class = KeptFilter {
            kept_by_class: Some(class.id),
            ..KeptFilter::default()
        };
        let anyone = Keeper::Admin(Schools::One(class.school_id));
        let mut kept = store.kept_pupils(anyone, &by_class, &Page::ALL).await?;
        if caller.kind != AccountKind::Service {
            let teacher = Keeper::Staff(class.school_id, caller.user_id);
            kept.extend(
                store
                    .kept_pupils(teacher, &KeptFilter::default(), &Page::ALL)
                    .await?,
            );
        }
        Ok(kept.into_iter().map(|user| user.id).collect())
    }
}
