//! Erasing everything about one person, without leaving a school or a class with nobody to run it.

use crate::locales::t;
use crate::model::{ClassId, MemberRole, Role, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Result, until_settled};
use crate::service::identity::guessing::account_key_of;
use crate::store::{Change, ClassFilter, Page, User};

impl Service {
    pub async fn erase_self(&self, caller: &Caller) -> Result<()> {
        until_settled(async || {
            let user = self.own_account(caller).await?;
            self.erase(caller, &user).await
        })
        .await
    }

    pub async fn erase_user(&self, caller: &Caller, id: UserId) -> Result<()> {
        until_settled(async || {
            let user = self.account_in_care(caller, id).await?;
            self.erase(caller, &user).await
        })
        .await
    }

    /// An admin may erase a class's only teacher, since they can then give it another.
    async fn erase(&self, caller: &Caller, user: &User) -> Result<()> {
        let mut change = caller.change();
        if user.role == Role::Admin {
            self.expect_another_admin(&mut change, caller, user).await?;
        }
        if user.id == caller.user_id && user.role != Role::Player {
            self.expect_other_teachers(&mut change, caller).await?;
        }
        let mut places = self.store.memberships_of_user(user.id).await?;
        places.retain(|place| place.role != MemberRole::Pending);
        // The audit log names the first.
        let keeper = self.store.keeping_classes(&[user.id]).await?.pop();
        places.sort_by_key(|place| {
            keeper
                .as_ref()
                .is_none_or(|class| class.class_id != place.class_id)
        });
        let class_ids: Vec<ClassId> = places.iter().map(|place| place.class_id).collect();
        change.note_erasure(user, &class_ids);
        change.erase_user(user.id);
        change.forget_login_failures(account_key_of(user));
        self.store.shed_history(user.id).await?;
        Ok(self.store.commit(change).await?)
    }

    async fn expect_other_teachers(&self, change: &mut Change, caller: &Caller) -> Result<()> {
        let taught = self
            .store
            .classes_of_teacher(
                caller.school()?,
                caller.user_id,
                &ClassFilter::default(),
                &Page::ALL,
            )
            .await?;
        for class in taught {
            let Some(other) = self.teacher_besides(&class, caller.user_id).await? else {
                return Err(Code::NotApplicable.because(t!(only_teacher, class = class.name)));
            };
            change.revise_class(&class);
            change.expect_user(other.user_id);
        }
        Ok(())
    }
}
