//! Threads for work that is too slow for a request thread, behind a bounded queue.
//!
//! Each job is for some party, such as an account. The party that has had the least of the threads'
//! time goes next, so one that sends a flood delays only itself.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, Hash, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::codes::Code;
use super::error::{Error, Result};
use crate::locales::Locale;

/// A party's use is forgotten after this long with nothing to do.
const MEMORY: Duration = Duration::from_secs(10);

type Job = Box<dyn FnOnce() + Send>;

pub struct Workers {
    shared: Arc<Shared>,
    most_waiting: usize,
    hasher: RandomState,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_work: Condvar,
}

#[derive(Default)]
struct Queue(HashMap<u64, Party>);

struct Party {
    jobs: VecDeque<Job>,
    used: Duration,
    active_at: Instant,
}

/// How the system ranks the threads against those that serve play.
#[derive(Clone, Copy)]
pub enum Priority {
    Usual = 0,
    Low = 8,
}

impl Workers {
    /// Takes half of the cores at most, which leaves the rest for play.
    pub fn start(name: &str, most_waiting: usize, priority: Priority) -> Self {
        let shared = Arc::new(Shared::default());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores / 2).clamp(1, 4) {
            let shared = shared.clone();
            std::thread::Builder::new()
                .name(name.into())
                .spawn(move || shared.work(priority))
                .expect("a thread starts");
        }
        Self {
            shared,
            most_waiting,
            hasher: RandomState::new(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        party: impl Hash,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (tell, hear) = oneshot::channel();
        let reader = Locale::current();
        let work = move || reader.scope(work);
        let job = Box::new(move || {
            if !tell.is_closed() {
                drop(tell.send(catch_unwind(AssertUnwindSafe(work))));
            }
        });
        let party = self.hasher.hash_one(party);
        self.shared.queue().push(party, job, self.most_waiting);
        self.shared.has_work.notify_one();
        let done = hear.await.map_err(|_| Code::Overloaded)?;
        done.map_err(|_| Error::internal("a worker panicked"))
    }

    /// Counts more time against a party than it has had.
    pub fn charge(&self, party: impl Hash, time: Duration) {
        self.shared.queue().party(self.hasher.hash_one(party)).used += time;
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, priority: Priority) {
        lower_own_priority(priority);
        let mut queue = self.queue();
        loop {
            let Some((party, job)) = queue.pop() else {
                let woken = self.has_work.wait(queue);
                queue = woken.unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(queue);
            let started = Instant::now();
            job();
            queue = self.queue();
            queue.party(party).used += started.elapsed();
        }
    }
}

/// Only on Linux has each thread a priority of its own.
fn lower_own_priority(_priority: Priority) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_priority as i32);
}

impl Queue {
    fn party(&mut self, key: u64) -> &mut Party {
        let now = Instant::now();
        let party = self.0.entry(key).or_insert_with(|| Party {
            jobs: VecDeque::new(),
            used: Duration::ZERO,
            active_at: now,
        });
        party.active_at = now;
        party
    }

    /// When it is full, whoever has the most waiting loses their latest job.
    fn push(&mut self, key: u64, job: Job, most: usize) {
        self.0
            .retain(|_, party| !party.jobs.is_empty() || party.active_at.elapsed() < MEMORY);
        self.party(key).jobs.push_back(job);
        let waiting: usize = self.0.values().map(|party| party.jobs.len()).sum();
        if waiting > most
            && let Some(longest) = self.0.values_mut().max_by_key(|party| party.jobs.len())
        {
            longest.jobs.pop_back();
        }
    }

    fn pop(&mut self) -> Option<(u64, Job)> {
        let waiting = self.0.iter_mut().filter(|(_, one)| !one.jobs.is_empty());
        let (key, party) = waiting.min_by_key(|(_, party)| (party.used, party.active_at))?;
        Some((*key, party.jobs.pop_front()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_waits_behind_others_and_loses_its_own_jobs_when_the_queue_is_full() {
        let mut queue = Queue::default();
        for party in [1, 1, 1, 1, 1, 2, 2] {
            queue.push(party, Box::new(|| ()), 5);
        }
        queue.party(1).used = Duration::from_secs(1);
        let order = std::iter::from_fn(|| queue.pop()).map(|(party, _)| party);
        assert_eq!(Vec::from_iter(order), [2, 2, 1, 1, 1]);
    }
}
