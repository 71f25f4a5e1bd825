//! Handing pupils' accounts on to another class, such as next year's.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::classes::{require_in_use, require_room};
use super::keepers::{NamedClass, NamedPupil, keeper};
use crate::locales::t;
use crate::model::{ClassId, MemberRole, UserId, now};
use crate::roster::name_key;
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, Result};
use crate::service::identity::words;
use crate::store::{Change, Class, Member, User};

/// Give `from_class_id` or `pupil_ids`, and `to_class_code` or `to_class_id`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewHandover {
    /// One of your classes. Its pupils are handed on, unless another class keeps their accounts.
    from_class_id: Option<ClassId>,
    /// Pupils whose accounts you keep, in a class or not.
    pupil_ids: Option<Vec<UserId>>,
    /// The code of any class of the school, which its teacher can tell you.
    to_class_code: Option<String>,
    to_class_id: Option<ClassId>,
}

#[derive(Serialize, ToSchema)]
pub struct Handover {
    /// If true, nothing was saved.
    dry_run: bool,
    to: NamedClass,
    pupils: Vec<NamedPupil>,
    /// Pupils of `from_class_id` whose accounts it doesn't keep.
    left_out: Vec<NamedPupil>,
    /// Those of `pupils` whose name is in the receiving class already, on another account. If that
    /// is the same child, its teacher should erase that account.
    namesakes: Vec<NamedPupil>,
}

#[derive(Default)]
struct Chosen {
    pupils: Vec<User>,
    left_out: Vec<NamedPupil>,
}

impl Service {
    pub async fn handing_on(
        &self,
        caller: &Caller,
        form: &NewHandover,
        dry_run: bool,
    ) -> Result<Decided<Handover>> {
        caller.school()?;
        let Chosen { pupils, left_out } = self.pupils_to_hand_on(caller, form).await?;
        let code = form.to_class_code.as_deref();
        let class = self.receiving_class(caller, code, form.to_class_id).await?;
        require_in_use(&class)?;
        let members = self.store.members(class.id, MemberRole::Pupil).await?;
        let change = self.keeping_in(caller, &class, &members, &pupils).await?;
        let teachers = self.store.teachers_of(&[class.id]).await?;
        let is_handed_on = |member: &&Member| pupils.iter().any(|user| user.id == member.user_id);
        let others = members.iter().filter(|member| !is_handed_on(member));
        let names: HashSet<String> = others.map(|member| name_key(&member.name)).collect();
        let namesakes = pupils
            .iter()
            .filter(|user| names.contains(&name_key(&user.name)));
        let reply = Handover {
            dry_run,
            to: NamedClass::new(class.id, &class.name, &teachers),
            pupils: pupils.iter().map(NamedPupil::from).collect(),
            namesakes: namesakes.map(NamedPupil::from).collect(),
            left_out,
        };
        Ok(Decided { change, reply })
    }

    async fn pupils_to_hand_on(&self, caller: &Caller, form: &NewHandover) -> Result<Chosen> {
        let mut chosen = Chosen::default();
        match (form.from_class_id, &form.pupil_ids) {
            (Some(class_id), None) => {
                self.taught_class(caller, class_id).await?;
                let members = self.store.members(class_id, MemberRole::Pupil).await?;
                let ids: Vec<UserId> = members.iter().map(|member| member.user_id).collect();
                chosen.pupils = self.store.kept_among(keeper(caller)?, &ids).await?;
                // An admin keeps them all, and must name those that they mean to take from others.
                let mut elsewhere = self.store.keeping_classes(&ids).await?;
                elsewhere.retain(|keeping| keeping.class_id != class_id);
                chosen
                    .pupils
                    .retain(|user| elsewhere.iter().all(|kept| kept.user_id != user.id));
                for member in members {
                    if chosen.pupils.iter().all(|kept| kept.id != member.user_id) {
                        chosen.left_out.push(member.into());
                    }
                }
            }
            (None, Some(ids)) => {
                for id in BTreeSet::from_iter(ids) {
                    chosen.pupils.push(self.kept_pupil(caller, *id).await?);
                }
            }
            _ => {
                let reason = t!(give_one_of, this = "from_class_id", that = "pupil_ids");
                return Err(Error::field("from_class_id", reason));
            }
        }
        Ok(chosen)
    }

    /// Any class of the caller's school, by its code or its id.
    pub(super) async fn receiving_class(
        &self,
        caller: &Caller,
        code: Option<&str>,
        id: Option<ClassId>,
    ) -> Result<Class> {
        let store = &self.store;
        let (field, class) = match (code, id) {
            (Some(code), None) => {
                let code = words::typed_code(code);
                ("to_class_code", store.class_with_code(&code).await?)
            }
            (None, Some(id)) => ("to_class_id", store.class(id).await?),
            _ => {
                let reason = t!(give_one_of, this = "to_class_code", that = "to_class_id");
                return Err(Error::field("to_class_code", reason));
            }
        };
        let class = class.filter(|class| Some(class.school_id) == caller.school_id);
        class.ok_or_else(|| Code::InvalidField.because(t!(no_such_class)).at(field))
    }

    /// Makes the class the keeper of these accounts, and enrols the pupils who aren't in it.
    async fn keeping_in(
        &self,
        caller: &Caller,
        class: &Class,
        members: &[Member],
        pupils: &[User],
    ) -> Result<Change> {
        let ids: Vec<UserId> = pupils.iter().map(|user| user.id).collect();
        let keeping = self.store.keeping_classes(&ids).await?;
        let mut enrolled: HashSet<UserId> = members.iter().map(|member| member.user_id).collect();
        let mut change = caller.change();
        change.revise_class(class);
        for id in ids {
            let from = keeping.iter().find(|kept| kept.user_id == id);
            change.hand_on(id, from.map(|kept| kept.class_id), class.id);
            if enrolled.insert(id) {
                change.add_member(class.id, id, MemberRole::Pupil, now());
            }
        }
        require_room(enrolled.len())?;
        Ok(change)
    }
}
