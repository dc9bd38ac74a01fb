//! Carries signals between the servers that share one PostgreSQL, by `LISTEN` and `NOTIFY`.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use sqlx::{PgPool, postgres::PgListener};
use tokio::{
    sync::mpsc::Receiver,
    time::{sleep, timeout},
};

use super::live::Signal;
use crate::warnings::warn_rarely;

pub const DEAF: &str = "PostgreSQL's NOTIFY does not reach this server, so moves from other servers come late. \
                        A pooler must be in session mode";

const CHANNEL: &str = "tictactoe_rooms";
/// A notification holds 8,000 bytes, and a signal has under 100.
const SIGNALS_PER_NOTIFICATION: usize = 64;
/// A server hears its own notifications, and sends one at least this often.
const PULSE: Duration = Duration::from_secs(8);
/// What its own notification may take to come back.
const ECHO: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_secs(1);

pub async fn speak(pool: PgPool, mut outbox: Receiver<Signal>) {
    loop {
        let mut signals = Vec::new();
        if timeout(PULSE, outbox.recv_many(&mut signals, SIGNALS_PER_NOTIFICATION)).await == Ok(0) {
            return;
        }
        // What is lost here is said again at the next roll call.
        notify(&pool, &signals).await;
    }
}

/// Whether it was sent.
async fn notify(pool: &PgPool, signals: &[Signal]) -> bool {
    let query = sqlx::query("SELECT pg_notify($1, $2)")
        .bind(CHANNEL)
        .bind(serde_json::to_string(signals).unwrap_or_default());
    matches!(timeout(PULSE, query.execute(pool)).await, Ok(Ok(_)))
}

/// `on_connect` comes whenever signals may have been missed.
pub async fn listen(pool: PgPool, is_deaf: &AtomicBool, on_connect: impl Fn(), on_signal: impl Fn(Signal)) {
    loop {
        if let Ok(mut listener) = PgListener::connect_with(&pool).await
            && let Ok(Ok(())) = timeout(PULSE, listener.listen(CHANNEL)).await
            && notify(&pool, &[]).await
        {
            on_connect();
            let mut heard = timeout(ECHO, listener.try_recv()).await;
            is_deaf.store(heard.is_err(), Ordering::Relaxed);
            if heard.is_err() {
                warn_rarely(DEAF, format_args!("{DEAF}"));
            }
            while let Ok(Ok(Some(notification))) = heard {
                let signals: Vec<Signal> = serde_json::from_str(notification.payload()).unwrap_or_default();
                signals.into_iter().for_each(&on_signal);
                heard = timeout(PULSE + ECHO, listener.try_recv()).await;
            }
        }
        sleep(RETRY).await;
    }
}
