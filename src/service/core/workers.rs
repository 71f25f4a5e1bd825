//! Threads for work that is too slow for a request thread, behind a bounded queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::codes::Code;
use super::error::{Error, Result};

type Job = Box<dyn FnOnce() + Send>;

pub struct Workers(SyncSender<Job>);

impl Workers {
    /// Takes half of the cores at most, which leaves the rest for play.
    pub fn start(name: &str, queue: usize) -> Self {
        let (sender, jobs) = sync_channel::<Job>(queue);
        let jobs = Arc::new(Mutex::new(jobs));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores / 2).clamp(1, 4) {
            let jobs = jobs.clone();
            let work = move || {
                while let Some(job) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                    // The caller hears of a panic when its channel closes.
                    drop(catch_unwind(AssertUnwindSafe(job)));
                }
            };
            std::thread::Builder::new()
                .name(name.into())
                .spawn(work)
                .expect("a thread starts");
        }
        Self(sender)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (tell, hear) = oneshot::channel();
        let job = move || {
            if !tell.is_closed() {
                drop(tell.send(work()));
            }
        };
        let queued = self.0.try_send(Box::new(job));
        queued.map_err(|_| Code::Overloaded)?;
        hear.await.map_err(|_| Error::internal("a worker panicked"))
    }
}
