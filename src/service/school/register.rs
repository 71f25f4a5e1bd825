//! A class's pupils in the order of a register, under names that tell namesakes apart.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{ClassId, MemberRole, UserId};
use crate::service::Service;
use crate::service::core::Result;
use crate::store::Member;
use crate::text;

#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, ToSchema)]
pub struct ShownPupil {
    pub pupil_id: UserId,
    pub name: String,
    /// The name, followed by the username or nickname if the class has another pupil of that name.
    pub display_name: String,
    /// Their id in the school's own system.
    pub external_id: Option<String>,
}

pub struct Register {
    /// By family name.
    pub pupils: Vec<Member>,
    shown: HashMap<UserId, ShownPupil>,
}

impl Register {
    pub fn new(mut pupils: Vec<Member>) -> Self {
        pupils.sort_by_cached_key(|member| {
            let family_name = member.family_name.as_ref().unwrap_or(&member.name);
            (text::key(family_name), text::key(&member.name))
        });
        let mut bearers: HashMap<String, usize> = HashMap::new();
        for pupil in &pupils {
            *bearers.entry(text::key(&pupil.name)).or_default() += 1;
        }
        let show = |pupil: &Member| {
            let name = pupil.name.clone();
            let display_name = if bearers[&text::key(&name)] > 1 {
                let handle = pupil.username.as_ref().unwrap_or(&pupil.nickname);
                t!(namesake, name, handle).to_string()
            } else {
                name.clone()
            };
            let pupil_id = pupil.user_id;
            let shown = ShownPupil {
                pupil_id,
                name,
                display_name,
                external_id: pupil.external_id.clone(),
            };
            (pupil_id, shown)
        };
        Self {
            shown: pupils.iter().map(show).collect(),
            pupils,
        }
    }

    pub fn show(&self, id: UserId) -> Option<ShownPupil> {
        self.shown.get(&id).cloned()
    }

    /// Everyone, in order.
    pub fn shown(&self) -> impl Iterator<Item = ShownPupil> {
        self.pupils
            .iter()
            .filter_map(|pupil| self.show(pupil.user_id))
    }

    pub fn display_name(&self, member: &Member) -> String {
        let shown = self.show(member.user_id);
        shown.map_or_else(|| member.name.clone(), |shown| shown.display_name)
    }

    pub fn has_name(&self, name: &str) -> bool {
        let key = text::key(name);
        self.pupils
            .iter()
            .any(|pupil| text::key(&pupil.name) == key)
    }
}

impl Service {
    pub(in crate::service) async fn register_of(&self, class_id: ClassId) -> Result<Register> {
        let pupils = self.store.members(class_id, MemberRole::Pupil).await?;
        Ok(Register::new(pupils))
    }
}
