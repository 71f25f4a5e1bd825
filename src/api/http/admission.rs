//! Limits how many requests are in hand, at the cost of whoever has the most.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicI32, Ordering};

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::Next;
use actix_web::{HttpRequest, web};

use super::address::address;
use super::arrivals::Arrivals;
use crate::service::core::{Code, Error};

/// With this many in hand, a caller who has their share already is refused.
const CROWDED: i32 = 1000;
const SHARE: i32 = 100;
const FULL: i32 = 2000;
/// Callers are counted in this many groups, so that counting needs no lock and no tidying.
const GROUPS: usize = 4096;
const MIB: usize = 1024 * 1024;

pub struct Admission {
    in_hand: AtomicI32,
    by_caller: Vec<AtomicI32>,
    hasher: RandomState,
    pub(super) forms: Arrivals,
    /// Only staff can send these, so no flood of other bodies costs them their place.
    pub(super) uploads: Arrivals,
}

/// Changes the counts until it is dropped.
pub struct Counted<'a> {
    counts: [&'a AtomicI32; 2],
    by: i32,
}

impl Default for Admission {
    fn default() -> Self {
        Self {
            in_hand: AtomicI32::new(0),
            by_caller: (0..GROUPS).map(|_| AtomicI32::new(0)).collect(),
            hasher: RandomState::new(),
            forms: Arrivals::new(1000, 8 * MIB),
            uploads: Arrivals::new(100, 40 * MIB),
        }
    }
}

impl Admission {
    /// A caller is their token or, without one, their address.
    fn count(&self, request: &HttpRequest, by: i32) -> Counted<'_> {
        let caller = match request.headers().get(header::AUTHORIZATION) {
            Some(token) => self.hasher.hash_one(token),
            None => self.hasher.hash_one(address(request)),
        };
        let counts = [&self.in_hand, &self.by_caller[caller as usize % GROUPS]];
        for count in counts {
            count.fetch_add(by, Ordering::Relaxed);
        }
        Counted { counts, by }
    }

    fn admit(&self, request: &HttpRequest) -> Option<Counted<'_>> {
        let counted = self.count(request, 1);
        let [all, own] = counted.counts.map(|count| count.load(Ordering::Relaxed));
        (all <= CROWDED || (all <= FULL && own <= SHARE)).then_some(counted)
    }

    /// A request that is waiting for its client is no work for us.
    pub(super) fn set_aside(&self, request: &HttpRequest) -> Counted<'_> {
        self.count(request, -1)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        for count in self.counts {
            count.fetch_sub(self.by, Ordering::Relaxed);
        }
    }
}

pub async fn shed_load(
    admission: web::Data<Admission>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let admitted = admission.admit(request.request());
    // A busy replica that failed its checks would be taken out, and leave the others busier.
    if admitted.is_none() && !matches!(request.path(), "/healthz" | "/readyz") {
        return Ok(request.error_response(Error::from(Code::Overloaded)));
    }
    next.call(request).await
}
