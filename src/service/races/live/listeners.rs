//! The streams that this replica has open: their limits, and ending them from outside.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::model::{LoginId, RaceId, UserId};
use crate::service::core::{Caller, Code, Credential, Error, Result};

pub const MAX_STREAMS: usize = 10_000;
/// A phone that drops leaves a stream behind for up to a minute, so one racer needs several.
pub const MAX_STREAMS_OF_ONE_RACE: usize = 10;
/// One API key may be hosting for a whole school.
pub const MAX_STREAMS_OF_ACCOUNT: usize = 200;

#[derive(Clone, Default)]
pub struct Listeners(Arc<Mutex<Open>>);

#[derive(Default)]
struct Open {
    by_user: HashMap<UserId, Vec<Stream>>,
    count: usize,
    is_stopping: bool,
}

struct Stream {
    race_id: RaceId,
    login_id: Option<LoginId>,
    /// Dropping it ends the stream.
    lease: oneshot::Sender<()>,
}

/// One stream's place, which is given up when this is dropped.
pub(super) struct Place {
    listeners: Listeners,
    user_id: UserId,
    pub ended: oneshot::Receiver<()>,
}

impl Listeners {
    fn lock(&self) -> MutexGuard<'_, Open> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn admit(&self, caller: &Caller, race_id: RaceId, limit: bool) -> Result<Place> {
        let mut open = self.lock();
        if open.is_stopping || open.count >= MAX_STREAMS {
            return Err(Code::Overloaded.into());
        }
        let own = open.by_user.entry(caller.user_id).or_default();
        let alike = own.iter().filter(|one| one.race_id == race_id).count();
        if limit && (alike >= MAX_STREAMS_OF_ONE_RACE || own.len() >= MAX_STREAMS_OF_ACCOUNT) {
            let error = Error::from(Code::TooManyStreams);
            return Err(error.with(|details| details.retry_after = Some(10)));
        }
        let (lease, ended) = oneshot::channel();
        own.push(Stream {
            race_id,
            login_id: match caller.credential {
                Credential::Login(id) => Some(id),
                Credential::ApiKey { .. } => None,
            },
            lease,
        });
        open.count += 1;
        Ok(Place {
            listeners: self.clone(),
            user_id: caller.user_id,
            ended,
        })
    }

    pub(super) fn logins(&self) -> BTreeSet<LoginId> {
        let open = self.lock();
        let streams = open.by_user.values().flatten();
        streams.filter_map(|stream| stream.login_id).collect()
    }

    pub(super) fn end_those_of(&self, logins: &BTreeSet<LoginId>) {
        let lasts = |stream: &Stream| stream.login_id.is_none_or(|id| !logins.contains(&id));
        let mut open = self.lock();
        open.by_user.values_mut().for_each(|own| own.retain(lasts));
        open.count = open.by_user.values().map(Vec::len).sum();
    }

    /// Ends every stream and takes no more. Their clients resume on another replica.
    pub fn stop(&self) {
        *self.lock() = Open {
            is_stopping: true,
            ..Open::default()
        };
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.ended.close();
        let mut open = self.listeners.lock();
        let mut own = open.by_user.remove(&self.user_id).unwrap_or_default();
        open.count -= own.extract_if(.., |one| one.lease.is_closed()).count();
        if !own.is_empty() {
            open.by_user.insert(self.user_id, own);
        }
    }
}
