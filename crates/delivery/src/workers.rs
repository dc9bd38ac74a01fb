//! A few threads for rendering and compressing, so that no crowd of requests can take the CPU from the sockets.

use std::{
    num::NonZero,
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
};

use tokio::{runtime::Handle, sync::oneshot};

/// A few seconds of the slowest pages.
const MOST_WAITING: usize = 512;
const MOST_THREADS: usize = 4;

type Job = Box<dyn FnOnce() + Send>;

pub struct Workers(flume::Sender<Job>);

impl Workers {
    /// One for every two cores. Needs a Tokio runtime, which their jobs may use.
    pub fn start() -> Self {
        let (sender, jobs) = flume::bounded::<Job>(MOST_WAITING);
        for _ in 0..(thread::available_parallelism().map_or(1, NonZero::get) / 2).clamp(1, MOST_THREADS) {
            let (jobs, runtime) = (jobs.clone(), Handle::current());
            thread::spawn(move || {
                let _entered = runtime.enter();
                jobs.iter().for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)));
            });
        }
        Self(sender)
    }

    /// `None` at once if too much is waiting. Work that nobody waits for any more is skipped.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let job = move || {
            if !reply.is_closed() {
                _ = reply.send(work());
            }
        };
        self.0.try_send(Box::new(job)).ok()?;
        answer.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_a_panic_costs_no_thread() {
        let workers = Workers::start();
        for _ in 0..=MOST_THREADS {
            assert_eq!(workers.run(|| -> u8 { panic!("on purpose") }).await, None);
        }
        assert_eq!(workers.run(|| 7).await, Some(7));
        let (unattended, _jobs) = flume::bounded(0);
        assert_eq!(Workers(unattended).run(|| 7).await, None);
    }
}
