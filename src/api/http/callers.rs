//! Permissions as extractors, so that a handler's signature shows who may call it. Each also spends
//! a rate budget.

use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::Api;
use super::address::address;
use super::language::typed_in;
use super::resource::budget;
use super::school_choice::{named_school, subject};
use crate::locales::{Text, t};
use crate::model::{Address, Role, UserId};
use crate::service::core::{Budget, Caller, Code, Error, Result, Scope};
use crate::service::identity::api_keys::KEY_PREFIX;
use crate::service::school::parents::PARENT_PREFIX;

macro_rules! callers {
    ($($(#[$doc:meta])* $name:ident: $check:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name(Caller);

        impl Deref for $name {
            type Target = Caller;

            fn deref(&self) -> &Caller {
                &self.0
            }
        }

        impl FromRequest for $name {
            type Error = Error;
            type Future = LocalBoxFuture<'static, Result<Self>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                let request = request.clone();
                let check: fn(&Caller) -> Result<()> = $check;
                Box::pin(async move {
                    let caller = identify(&request, budget(&request)?).await?;
                    check(&caller)?;
                    Ok(Self(caller))
                })
            }
        }
    )*};
}

fn allow(allowed: bool, otherwise: impl Into<Text>) -> Result<()> {
    if allowed {
        Ok(())
    } else {
        Err(Code::Forbidden.because(otherwise))
    }
}

callers! {
    /// Anyone signed in. An API key is nobody.
    Player: |caller| allow(caller.scopes().is_none(), t!(not_for_api_keys));
    /// Anyone signed in, or an API key that deals with classes.
    Member: |caller| match caller.scopes() {
        Some(_) => caller.require_staff(&[Scope::Classes, Scope::Results]),
        None => Ok(()),
    };
    /// A teacher or admin, or an API key that deals with classes.
    Staff: |caller| caller.require_staff(&[Scope::Classes, Scope::Results]);
    /// A teacher or admin, or an API key with the `classes` scope.
    Manager: |caller| caller.require_staff(&[Scope::Classes]);
    /// A teacher or admin, or an API key with the `results` scope.
    ResultsReader: |caller| caller.require_staff(&[Scope::Results]);
    /// An admin, or a district's key.
    Admin: |caller| allow(caller.role == Role::Admin, t!(only_admins));
    /// An API key that signs pupils or staff on.
    BackEnd: |caller| match caller.key_with(Scope::Staff) {
        Ok(_) => Ok(()),
        Err(_) => caller.key_with(Scope::Tokens).map(drop),
    };
    /// An admin, or an API key with the `events` scope.
    Follower: |caller| match caller.role {
        Role::Admin => Ok(()),
        _ => caller.key_with(Scope::Events).map(drop),
    };
    /// A district's key.
    District: |caller| allow(caller.district().is_some(), t!(only_district_keys));
}

fn service(request: &HttpRequest) -> &Api {
    request.app_data().expect("the app holds the service")
}

fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let sent = request.headers().get(header::AUTHORIZATION)?;
    let (scheme, token) = sent.to_str().ok()?.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub async fn identify(request: &HttpRequest, budget: Budget) -> Result<Caller> {
    let service = service(request);
    let token = bearer_token(request).ok_or(Code::Unauthenticated)?;
    if token.starts_with(PARENT_PREFIX) {
        return Err(Code::Forbidden.because(t!(parent_token_only_reads)));
    }
    let mut caller = if token.starts_with(KEY_PREFIX) {
        unless_guessing(request, service.authenticate_key(token).await)?
    } else {
        service.authenticate(token).await?
    };
    adopt_locale(request, &caller);
    let named = named_school(request)?;
    let subject = caller.district().and_then(|_| subject(request));
    let placed = service.place(&mut caller, subject, named).await;
    service.charge(&caller, budget)?;
    placed.map(|()| caller)
}

/// Only a key that isn't real counts against its address, which a portal's schools all share.
fn unless_guessing<T>(request: &HttpRequest, found: Result<T>) -> Result<T> {
    if found.is_err() {
        service(request).spend(Budget::BadKeys, address(request))?;
    }
    found
}

/// Anyone at all. A token is needed only for the reply to be in its user's language.
pub struct Reader;

impl FromRequest for Reader {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            if let Some(token) = bearer_token(&request)
                && let Ok(caller) = service(&request).authenticate(token).await
            {
                adopt_locale(&request, &caller);
            }
            Ok(Self)
        })
    }
}

fn adopt_locale(request: &HttpRequest, caller: &Caller) {
    if let Some(chosen) = typed_in(request).or(caller.locale) {
        chosen.adopt();
    }
}

/// Someone with a parent's token.
pub struct Parent {
    pub child_id: UserId,
}

impl FromRequest for Parent {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let token = bearer_token(&request).ok_or(Code::Unauthenticated)?;
            allow(token.starts_with(PARENT_PREFIX), t!(needs_parent_token))?;
            let service = service(&request);
            let child_id = unless_guessing(&request, service.authenticate_parent(token).await)?;
            service.spend(budget(&request)?, token)?;
            Ok(Self { child_id })
        })
    }
}

/// Someone not signed in, who can be told apart only by address. Each route has its own budget, so
/// a flood of one kind of request leaves the others alone.
pub struct Visitor {
    pub address: Address,
    service: Api,
}

impl Visitor {
    /// For a route whose budget is `Refusals`.
    pub fn counting_refusal<T>(&self, result: Result<T>) -> Result<T> {
        if result.is_err() {
            self.service.spend(Budget::Refusals, self.address)?;
        }
        result
    }

    fn of(request: &HttpRequest) -> Result<Self> {
        let address = address(request);
        let service = service(request).clone();
        match budget(request)? {
            Budget::Refusals => {}
            budget => service.spend(budget, (address, request.match_pattern()))?,
        }
        Ok(Self { address, service })
    }
}

impl FromRequest for Visitor {
    type Error = Error;
    type Future = std::future::Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        std::future::ready(Self::of(request))
    }
}
