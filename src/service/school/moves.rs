//! Taking a pupil out of a class, putting them back, and moving them to another.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::classes::{require_in_use, require_room};
use super::keepers::{NamedClass, NamedPupil};
use super::pupils::Pupil;
use super::register::Register;
use crate::games::kit::Turn;
use crate::locales::t;
use crate::maths::skills::fact;
use crate::maths::{Problem, Skill};
use crate::model::{ClassId, MemberRole, Time, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Decided, Error, Result};
use crate::store::{Audience, Change, Class, LoggedTurn, Member};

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
            let mut change = Change::of(|change| change.revise_class(&class));
            change.remove_pupil(id, user_id);
            Ok(Decided { change, reply: () })
        })
        .await
    }

    pub async fn putting_back(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
    ) -> Result<Decided<Pupil>> {
        let class = self.taught_class(caller, id).await?;
        let removed = self.member(id, user_id, MemberRole::Removed).await?;
        let joined_at = removed.joined_at;
        self.admitting(caller, &class, removed, joined_at).await
    }

    /// Makes a pupil of one who is waiting to join, or was taken out.
    pub(super) async fn admitting(
        &self,
        caller: &Caller,
        class: &Class,
        member: Member,
        joined_at: Time,
    ) -> Result<Decided<Pupil>> {
        let mut pupils = self.store.members(class.id, MemberRole::Pupil).await?;
        let mut change = Change::of(|change| change.revise_class(class));
        change.change_role(class.id, &member, MemberRole::Pupil, joined_at);
        let admitted = Member {
            joined_at,
            ..member
        };
        pupils.push(admitted.clone());
        require_room(pupils.len())?;
        let register = Register::new(pupils);
        let reply = self.as_pupil(caller, class.id, &register, admitted).await?;
        Ok(Decided { change, reply })
    }

    /// Deletes a request to join, or what the class has of a pupil who was taken out.
    pub async fn drop_member(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
        role: MemberRole,
    ) -> Result<()> {
        self.settle(async || {
            self.taught_class(caller, id).await?;
            let member = self.member(id, user_id, role).await?;
            let change = Change::of(|change| change.delete_member(id, &member));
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
    ) -> Result<Decided<Transfer>> {
        let from = self.taught_class(caller, id).await?;
        let pupil = self.member(id, user_id, MemberRole::Pupil).await?;
        let to = self.destination(caller, &from, form).await?;
        let mut change = Change::of(|change| change.revise_class(&from));
        change.revise_class(&to);
        change.remove_pupil(id, user_id);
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

    /// Enrols the pupil with their extra puzzle time, unless they are in that class already.
    async fn joining(&self, change: &mut Change, class_id: ClassId, pupil: &Member) -> Result<()> {
        match self.store.member(class_id, pupil.user_id).await? {
            Some(there) if there.role == MemberRole::Pupil => return Ok(()),
            Some(there) if there.role != MemberRole::Removed => {
                change.change_role(class_id, &there, MemberRole::Pupil, now());
            }
            _ => change.add_member(class_id, pupil.user_id, MemberRole::Pupil, now()),
        }
        change.set_extra_puzzle_seconds(class_id, pupil.user_id, pupil.extra_puzzle_seconds);
        let pupils = self.store.members(class_id, MemberRole::Pupil).await?;
        require_room(pupils.len() + 1)
    }

    /// Counts for the new class each game that it hasn't seen, so none is counted twice when a
    /// pupil was in both classes or moves back. Returns how many there were.
    async fn bring_history(
        &self,
        change: &mut Change,
        from: ClassId,
        to: ClassId,
        user_id: UserId,
    ) -> Result<usize> {
        let ids = self.store.games_unseen_by(to, from, user_id).await?;
        let class_ids = [to];
        let audience = |session_id| Audience {
            user_id,
            session_id,
            includes_player: false,
            class_ids: &class_ids,
        };
        for (session_id, play) in self.store.plays(&ids).await? {
            change.show_to_class(session_id, to, user_id);
            if !play.standing().is_active() {
                change.count_ended_game(audience(session_id), &play);
            }
        }
        let logs = self.store.turns_of(&ids).await?;
        let mut turns: Vec<LoggedTurn> = logs.into_values().flatten().collect();
        turns.sort_by_key(|logged| (logged.created_at, logged.session_id, logged.version));
        for logged in turns {
            if let Turn::Answer(answer) = logged.turn()?
                && answer.unaided
            {
                let wants_remainder = answer.skill == Skill::Remainders.code();
                let problem = Problem::parse(&answer.expression, wants_remainder).ok();
                let fact = problem.as_ref().and_then(fact);
                let audience = audience(logged.session_id);
                change.count_answer(audience, &answer, fact, logged.version, logged.created_at);
            }
        }
        Ok(ids.len())
    }
}
