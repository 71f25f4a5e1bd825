//! Players with accounts of their own, who ask to join a class.

use serde::Serialize;
use utoipa::ToSchema;

use super::classes::require_room;
use super::pupils::Pupil;
use super::teachers::ClassMember;
use crate::locales::t;
use crate::model::{AccountKind, ClassId, MemberRole, Role, UserId, now};
use crate::service::Service;
use crate::service::core::{Budget, Caller, Code, Decided, Error, List, Paging, Result};
use crate::service::identity::words;
use crate::store::{Change, Member};

#[derive(Serialize, ToSchema)]
pub struct JoinRequest {
    class_id: ClassId,
    class_name: String,
    /// False until a teacher approves.
    approved: bool,
}

impl Service {
    pub async fn asking_to_join(
        &self,
        caller: &Caller,
        join_code: &str,
    ) -> Result<Decided<JoinRequest>> {
        if (caller.kind, caller.role) != (AccountKind::Registered, Role::Player) {
            return Err(Code::Forbidden.because(t!(only_registered_can_join)));
        }
        self.spend(Budget::Password, caller.user_id)?;
        let code = words::typed_code(join_code);
        let class = self.store.class_to_join(&code, now()).await?;
        let class = class.ok_or_else(|| Error::field("join_code", t!(bad_join_code)))?;
        let member = self.store.member(class.id, caller.user_id).await?;
        let mut change = Change::default();
        if member
            .as_ref()
            .is_none_or(|member| member.role == MemberRole::Removed)
        {
            let waiting = self.store.members(class.id, MemberRole::Pending).await?;
            require_room(waiting.len() + 1)?;
            match &member {
                Some(removed) => change.change_role(class.id, removed, MemberRole::Pending, now()),
                None => change.add_member(class.id, caller.user_id, MemberRole::Pending, now()),
            }
        }
        let reply = JoinRequest {
            class_id: class.id,
            class_name: class.name,
            approved: member.is_some_and(|member| member.role == MemberRole::Pupil),
        };
        Ok(Decided { change, reply })
    }

    pub async fn join_requests(
        &self,
        caller: &Caller,
        id: ClassId,
        paging: &Paging,
    ) -> Result<List<ClassMember>> {
        let waiting = self
            .class_members(caller, id, MemberRole::Pending, paging)
            .await?;
        let register = self.register_of(id).await?;
        Ok(waiting.map(|player: Member| {
            let mut shown = ClassMember::from(player.clone());
            shown.account_created_at = Some(player.account_created_at);
            shown.name_in_class = Some(register.has_name(&player.name));
            shown
        }))
    }

    pub async fn approving(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
    ) -> Result<Decided<Pupil>> {
        let class = self.taught_class(caller, id).await?;
        let player = self.member(id, user_id, MemberRole::Pending).await?;
        self.admitting(caller, &class, player).await
    }

    /// One who was a pupil before can still be put back, with their work.
    pub async fn decline(&self, caller: &Caller, id: ClassId, user_id: UserId) -> Result<()> {
        self.settle(async || {
            self.taught_class(caller, id).await?;
            let player = self.member(id, user_id, MemberRole::Pending).await?;
            let change = Change::of(|change| match player.left_at {
                Some(_) => change.change_role(id, &player, MemberRole::Removed, now()),
                None => change.delete_member(id, user_id, player.role),
            });
            Ok(Decided { change, reply: () })
        })
        .await
    }
}
