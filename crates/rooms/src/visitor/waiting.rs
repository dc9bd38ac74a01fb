//! Waiting for what may not be there, and for a client that may go.

use std::{future::pending, pin::Pin};

use crate::refusal::Refused;

/// It ends once the client has gone.
pub type Gone<'a> = Pin<&'a mut (dyn Future<Output = ()> + Send)>;

pub async fn unless<T>(gone: Gone<'_>, wait: impl Future<Output = T>) -> Result<T, Refused> {
    tokio::select! {
        biased;
        outcome = wait => Ok(outcome),
        // Nobody is left to be told.
        () = gone => Err(Refused::Unsettled),
    }
}

/// Without one, it waits for ever.
pub async fn if_any<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
