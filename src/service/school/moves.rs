//! Taking a pupil out of a class, putting them back, and moving them to another.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::classes::{require_in_use, require_room};
use super::keepers::{NamedClass, NamedPupil};
use super::pupils::Pupil;
use super::register::Register;
use super::teachers::ClassMember;
use crate::locales::t;
use crate::model::{AuditAction, ClassId, MemberRole, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Decided, Error, List, Paging, Result};
use crate::store::{About, Change, Class, Member};

/// Give `to_class_id` or `to_class_code`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTransfer {
    /// One of your classes.
    to_class_id: Option<ClassId>,
    /// The code of any class of the school, which its teacher can tell you.
    to_class_code: Option<String>,
    /// Whether the new class gets the answers, facts, mistakes, points and grades that this one
    /// has for the pupil. True by default.
    keep_history: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Transfer {
    /// If true, nothing was saved.
    dry_run: bool,
    pupil: NamedPupil,
    to: NamedClass,
    /// How many of the pupil's games the new class was given.
    games_brought: usize,
}

impl Service {
    pub async fn remove_pupil(&self, caller: &Caller, id: ClassId, user_id: UserId) -> Result<()> {
        self.settle(async || {
            let class = self.taught_class(caller, id).await?;
            self.member(id, user_id, MemberRole::Pupil).await?;
            let mut change = caller.change();
            change.revise_class(&class);
            change.remove_pupil(id, user_id, now());
            Ok(Decided { change, reply: () })
        })
        .await
    }

    pub async fn removed_pupils(
        &self,
        caller: &Caller,
        id: ClassId,
        paging: &Paging,
    ) -> Result<List<ClassMember>> {
        let removed: List<Member> = self
            .class_members(caller, id, MemberRole::Removed, paging)
            .await?;
        let ids: Vec<UserId> = removed.items.iter().map(|pupil| pupil.user_id).collect();
        let mut elsewhere = self.store.keeping_classes(&ids).await?;
        elsewhere.retain(|keeping| keeping.class_id != id);
        Ok(removed.map(|pupil| {
            let is_kept_elsewhere = elsewhere.iter().any(|kept| kept.user_id == pupil.user_id);
            let mut shown = ClassMember::from(pupil);
            shown.kept_by_another_class = Some(is_kept_elsewhere);
            shown
        }))
    }

    pub async fn putting_back(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
    ) -> Result<Decided<Pupil>> {
        let class = self.taught_class(caller, id).await?;
        let removed = self.member(id, user_id, MemberRole::Removed).await?;
        self.admitting(caller, &class, removed).await
    }

    /// Makes a pupil of one who is waiting to join, or was taken out.
    pub(super) async fn admitting(
        &self,
        caller: &Caller,
        class: &Class,
        member: Member,
    ) -> Result<Decided<Pupil>> {
        let mut pupils = self.store.members(class.id, MemberRole::Pupil).await?;
        let mut change = caller.change();
        change.revise_class(class);
        let now = now();
        change.change_role(class.id, &member, MemberRole::Pupil, now);
        let admitted = member.in_role(MemberRole::Pupil, now);
        pupils.push(admitted.clone());
        require_room(pupils.len())?;
        let register = Register::new(pupils);
        let reply = self.as_pupil(caller, class.id, &register, admitted).await?;
        Ok(Decided { change, reply })
    }

    pub async fn forget_pupil(&self, caller: &Caller, id: ClassId, user_id: UserId) -> Result<()> {
        self.settle(async || {
            self.taught_class(caller, id).await?;
            let removed = self.member(id, user_id, MemberRole::Removed).await?;
            let mut change = caller.change();
            change.delete_member(id, user_id, removed.role);
            change.audit(AuditAction::PupilForgotten, About::class(id).of(user_id));
            Ok(Decided { change, reply: () })
        })
        .await
    }

    pub async fn transferring(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
        form: &NewTransfer,
        dry_run: bool,
    ) -> Result<Decided<Transfer>> {
        let from = self.taught_class(caller, id).await?;
        let pupil = self.member(id, user_id, MemberRole::Pupil).await?;
        let to = self.destination(caller, &from, form).await?;
        let mut change = caller.change();
        change.revise_class(&from);
        change.revise_class(&to);
        change.remove_pupil(id, user_id, now());
        self.joining(&mut change, to.id, &pupil).await?;
        let keeping = self.store.keeping_classes(&[user_id]).await?;
        if keeping.iter().any(|kept| kept.class_id == id) {
            change.hand_on(user_id, Some(id), to.id);
        }
        let games_brought = match form.keep_history {
            Some(false) => 0,
            _ => self.bring_history(&mut change, id, to.id, user_id).await?,
        };
        let teachers = self.store.teachers_of(&[to.id]).await?;
        let reply = Transfer {
            dry_run,
            pupil: pupil.into(),
            to: NamedClass::new(to.id, &to.name, &teachers),
            games_brought,
        };
        Ok(Decided { change, reply })
    }

    async fn destination(
        &self,
        caller: &Caller,
        from: &Class,
        form: &NewTransfer,
    ) -> Result<Class> {
        let code = form.to_class_code.as_deref();
        if let (Some(id), None) = (form.to_class_id, code) {
            self.taught_class(caller, id).await?;
        }
        let to = self.receiving_class(caller, code, form.to_class_id).await?;
        if to.id == from.id {
            let field = code.map_or("to_class_id", |_| "to_class_code");
            return Err(Error::field(field, t!(already_in_that_class)));
        }
        require_in_use(&to)?;
        Ok(to)
    }

    /// Enrols the pupil, unless they are in that class already, and takes any extra puzzle time.
    async fn joining(&self, change: &mut Change, class_id: ClassId, pupil: &Member) -> Result<()> {
        let mut others = self.store.members(class_id, MemberRole::Pupil).await?;
        others.retain(|other| other.user_id != pupil.user_id);
        require_room(others.len() + 1)?;
        match self.store.member(class_id, pupil.user_id).await? {
            Some(there) => change.change_role(class_id, &there, MemberRole::Pupil, now()),
            None => change.add_member(class_id, pupil.user_id, MemberRole::Pupil, now()),
        }
        if pupil.extra_puzzle_seconds > 0 {
            change.set_extra_puzzle_seconds(class_id, pupil.user_id, pupil.extra_puzzle_seconds);
        }
        Ok(())
    }
}
