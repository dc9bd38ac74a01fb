//! Carries one visitor's messages over a WebSocket, and ends a socket that has gone silent.

use std::{collections::VecDeque, net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    response::Response,
};
use protocol::{Reason, Reply};
use tokio::{
    sync::watch,
    time::{Instant, interval_at, sleep_until, timeout},
};
use tungstenite::error::{Error, ProtocolError};

use crate::{
    hub::Hub,
    refusal::Refused,
    visitor::{News, Visitor, if_any},
};

const PING_EVERY: Duration = Duration::from_secs(7);
/// It is noticed at the next ping, so within 22 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// A stranger who has yet to move is probed this often, by pings that a browser answers by itself, and may miss so many.
const PROBE_EVERY: Duration = Duration::from_secs(1);
const MOST_MISSED_PROBES: u8 = 3;
const LONGEST_SEND: Duration = Duration::from_secs(10);
/// From a client whose first request is still in line.
const MOST_EARLY_MESSAGES: usize = 16;
const CLOSING_TIME: Duration = Duration::from_secs(1);
/// The default is 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 512;
const USUAL_REPLY_BYTES: usize = 1000;

/// The socket closes, asking its client to come straight back, once `stopping` changes.
pub fn accept(
    hub: Arc<Hub>,
    upgrade: WebSocketUpgrade,
    address: IpAddr,
    stopping: watch::Receiver<()>,
) -> Response {
    let most_bytes = hub.limits.max_message_bytes;
    // A browser can read no refusal of the upgrade itself, so one comes as the first message.
    let admitted = hub.gate.admit(address, hub.limits);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
    upgrade.max_message_size(most_bytes).max_frame_size(most_bytes).on_upgrade(move |mut socket| async move {
        let goodbye = match admitted {
            Ok(pass) => {
                converse(&mut socket, &hub, Visitor::new(Arc::clone(&hub), pass), stopping.clone()).await
            }
            Err(refused) => Some(Goodbye::Refused(refused)),
        };
        if let Some(goodbye) = goodbye {
            if let Goodbye::Refused(refused) = &goodbye {
                hub.metrics.note(refused);
            }
            _ = Box::pin(timeout(CLOSING_TIME, close(socket, goodbye))).await;
        }
        // The server waits for this before it exits.
        drop(stopping);
    })
}

enum Goodbye {
    Refused(Refused),
    Restart,
}

/// Gives `None` if there is nobody left to say goodbye to.
async fn converse(
    socket: &mut WebSocket,
    hub: &Hub,
    mut visitor: Visitor,
    mut stopping: watch::Receiver<()>,
) -> Option<Goodbye> {
    let (mut heard, mut pings) = (Instant::now(), interval_at(Instant::now() + PING_EVERY, PING_EVERY));
    let (mut next_probe, mut missed_probes, mut early) = (None, 0, VecDeque::new());
    loop {
        next_probe = visitor.is_on_trial().then(|| next_probe.unwrap_or_else(Instant::now));
        // The work is boxed, so that an idle socket holds no room for it.
        let answer = tokio::select! {
            message = next_message(socket, &mut early) => {
                (heard, missed_probes) = (Instant::now(), 0);
                let text = match message? {
                    Ok(Message::Text(text)) => text,
                    Ok(Message::Binary(_)) => return Some(Goodbye::Refused(Refused::Malformed("it is not text".into()))),
                    // The library answers these, but they count towards the rate.
                    Ok(_) => r#"{"type":"pong"}"#.into(),
                    Err(error) => return fault(error, hub.limits.max_message_bytes).map(Goodbye::Refused),
                };
                Box::pin(async { visitor.answer(&text, pin!(closing(socket, &mut early))).await }).await
            }
            news = visitor.news() => tell(&mut visitor, news).await,
            now = pings.tick() => {
                if visitor.blocks_the_door(now.into()) {
                    return Some(Goodbye::Refused(Refused::TooManyWatchers));
                }
                Ok(Some((heard.elapsed() < LONGEST_SILENCE).then_some(Reply::Ping)?))
            }
            () = if_any(next_probe.map(|due| Box::pin(sleep_until(due)))) => {
                if missed_probes == MOST_MISSED_PROBES {
                    Box::pin(visitor.vanish()).await;
                    return None;
                }
                (next_probe, missed_probes) = (Some(Instant::now() + PROBE_EVERY), missed_probes + 1);
                timeout(LONGEST_SEND, socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
                continue;
            }
            _ = stopping.changed() => return Some(Goodbye::Restart),
        };
        let reply = match answer {
            Ok(None) => continue,
            Ok(Some(reply)) => reply,
            Err(refused) if visitor.is_inside() && can_carry_on(&refused) => {
                hub.metrics.note(&refused);
                refused.into()
            }
            Err(refused) => return Some(Goodbye::Refused(refused)),
        };
        timeout(LONGEST_SEND, send(socket, &reply)).await.ok()??;
    }
}

async fn tell(visitor: &mut Visitor, news: News) -> Result<Option<Reply>, Refused> {
    match news {
        News::Room => Ok(visitor.room()),
        news => Box::pin(visitor.tell(news)).await,
    }
}

async fn next_message(
    socket: &mut WebSocket,
    early: &mut VecDeque<Message>,
) -> Option<Result<Message, axum::Error>> {
    match early.pop_front() {
        Some(message) => Some(Ok(message)),
        None => socket.recv().await,
    }
}

/// Ends when the socket does. What comes before that is kept for later.
async fn closing(socket: &mut WebSocket, early: &mut VecDeque<Message>) {
    while early.len() < MOST_EARLY_MESSAGES
        && let Some(Ok(message)) = socket.recv().await
        && !matches!(message, Message::Close(_))
    {
        early.push_back(message);
    }
}

/// What was wrong with a message. `None` if it is the connection that has failed.
fn fault(error: axum::Error, most_bytes: usize) -> Option<Refused> {
    match *error.into_inner().downcast().ok()? {
        Error::Capacity(_) => Some(Refused::TooLarge(most_bytes)),
        Error::Utf8(_) => Some(Refused::Malformed("it is not valid UTF-8".into())),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) => Some(Refused::Malformed("its frame breaks the WebSocket protocol".into())),
        _ => None,
    }
}

fn can_carry_on(refused: &Refused) -> bool {
    refused.reason() == Reason::Rules || *refused == Refused::Database
}

async fn send(socket: &mut WebSocket, reply: &Reply) -> Option<()> {
    let mut text = Vec::with_capacity(USUAL_REPLY_BYTES);
    serde_json::to_writer(&mut text, reply).ok()?;
    socket.send(Message::Text(text.try_into().ok()?)).await.ok()
}

async fn close(mut socket: WebSocket, goodbye: Goodbye) -> Option<()> {
    let code = match goodbye {
        Goodbye::Restart => close_code::RESTART,
        Goodbye::Refused(Refused::Unsettled) => close_code::AGAIN,
        Goodbye::Refused(refused) => {
            let code = if refused.reason() == Reason::Busy { close_code::AGAIN } else { close_code::POLICY };
            send(&mut socket, &refused.into()).await?;
            code
        }
    };
    socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?;
    // Closing with input unread would reset the connection, and could lose what was just sent.
    while socket.recv().await?.is_ok() {}
    std::future::pending().await
}
