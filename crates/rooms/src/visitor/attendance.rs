//! A visitor's time at a tournament, in which each of its rounds comes to it.

use std::sync::Arc;

use protocol::{
    CLOCKS, Code, Players, Request, TournamentCode, USUAL_CLOCK,
    tournament::{self, MINUTES, Phase, Role, USUAL_MINUTES, View},
};
use tokio::sync::Notify;

use super::{
    stay::Stay,
    waiting::{Gone, unless},
};
use crate::{
    gate::Pass,
    hub::{Arena, Hub},
    person::{checked_name, checked_person},
    refusal::Refused,
    request,
    secret::SecretHash,
    time::now,
    tournament::{Ask, Settings, Tournament},
};

/// Each tournament that one secret has finished takes up one.
const MOST_ATTEMPTS: u32 = 100;

pub struct Attendance {
    arena: Arc<Arena>,
    hash: SecretHash,
    /// That of a link to host on this device too.
    key: Option<SecretHash>,
    pub bell: Arc<Notify>,
    /// Without its time, which is never the same twice.
    told: Option<View>,
    /// The id of a player whose round a host wants to see.
    watched: Option<usize>,
    /// The round that it has been taken to.
    pub round: Option<(Code, Players)>,
}

impl Attendance {
    pub async fn begin(
        hub: &Arc<Hub>,
        pass: &Pass,
        request: tournament::Request,
        gone: Gone<'_>,
    ) -> Result<Self, Refused> {
        let (hash, key, arena) = match request {
            tournament::Request::Host { game, secret, minutes, clock, typed_names, .. } => {
                let settings = Settings {
                    game: request::game(&game)?.setup(),
                    minutes: request::within("minutes", minutes.unwrap_or(USUAL_MINUTES), MINUTES)?,
                    clock: request::within("clock", clock.unwrap_or(USUAL_CLOCK), CLOCKS)?,
                    typed_names: typed_names.unwrap_or(true),
                };
                let hash = SecretHash::of(&secret)?;
                unless(gone, pass.new_room(hub.limits)).await??;
                (hash.clone(), None, hub.arena(create(hub, pass, settings, hash).await?).await?)
            }
            tournament::Request::Attend { code, secret, key, .. } => {
                let (hash, code) = (
                    SecretHash::of(&secret)?,
                    TournamentCode::parse(&code).ok_or(Refused::NoSuchTournament)?,
                );
                let arena = hub.arena(code).await;
                unless(gone, pass.wait_for_answer(code, arena.is_ok())).await?;
                (hash, SecretHash::of_any(key).unwrap_or_default(), arena?)
            }
            _ => return Err(Refused::Malformed("host or attend a tournament first".into())),
        };
        let bell = Arc::new(Notify::new());
        arena.arrive(hash.clone(), Arc::clone(&bell));
        Ok(Self { arena, hash, key, bell, told: None, watched: None, round: None })
    }

    pub async fn answer(&mut self, request: tournament::Request) -> Result<(), Refused> {
        match request {
            tournament::Request::Rest => self.ask(Ask::Break(true)).await,
            tournament::Request::Ready => self.ask(Ask::Break(false)).await,
            tournament::Request::Knock => self.ask(Ask::Knock).await,
            tournament::Request::Watch { player } => {
                let tournament = &self.arena.latest()?.tournament;
                if !tournament.state.hosts.contains(&self.hash) {
                    return Err(Refused::NotTheHost);
                } else if player.is_some_and(|id| id >= tournament.state.entrants.len()) {
                    return Err(Refused::NotAPlayer);
                }
                (self.watched, self.told) = (player, None);
                Ok(())
            }
            tournament::Request::Hidden { hidden } => {
                self.arena.hide(Arc::clone(&self.bell), hidden);
                Ok(())
            }
            tournament::Request::Order { order, player, minutes, device } => {
                self.ask(Ask::Order { order, player, minutes, device }).await
            }
            tournament::Request::Host { secret, .. } | tournament::Request::Attend { secret, .. }
                if SecretHash::of(&secret)? == self.hash =>
            {
                self.told = None;
                Ok(())
            }
            _ => Err(Refused::Malformed("this socket is at a tournament already".into())),
        }
    }

    /// For the messages that mean the same in a room. The secret is the one that it came with.
    pub async fn answer_as_a_room(&mut self, request: Request) -> Result<(), Refused> {
        let ask = match request {
            Request::Join { person, .. } => Ask::Join(checked_person(person, &self.hash)?),
            Request::Name { name } => Ask::Rename(name.as_deref().map(checked_name).transpose()?),
            Request::Offer { key } => Ask::Offer(SecretHash::of(&key)?),
            Request::Redeem { key, .. } => Ask::Redeem(SecretHash::of(&key)?),
            Request::Wish(_) | Request::Aside(_) => return Err(Refused::NoSeat),
            _ => return Err(Refused::Malformed("that has no meaning at a tournament".into())),
        };
        self.ask(ask).await
    }

    /// The tournament, unless the visitor knows it already. If it has a new round, `stay` becomes that.
    pub async fn news(&mut self, hub: &Arc<Hub>, stay: &mut Option<Stay>) -> Result<Option<View>, Refused> {
        let latest = self.arena.latest()?;
        let mut view = latest.tournament.view(&latest.standings, &self.hash, self.key.as_ref(), now());
        if view.role == Role::Host {
            view.boards.clone_from(&latest.boards);
            let watched = self.watched.and_then(|id| latest.tournament.round_of(id));
            view.watched = hub.boards(Vec::from_iter(watched)).await.pop();
        }
        let round = view.you.as_ref().and_then(|you| latest.tournament.round_of(you.id));
        if round != self.round {
            *stay = match &round {
                Some((code, _)) => self.enter(hub, *code).await?,
                None => None,
            };
            self.round = round;
        }
        // An end that has moved is news, and the passing of time is not.
        let timeless =
            Some(View { ms_left: latest.tournament.ends.unwrap_or_default() as u32, ..view.clone() });
        Ok((std::mem::replace(&mut self.told, timeless) != self.told).then_some(view))
    }

    async fn enter(&self, hub: &Arc<Hub>, code: Code) -> Result<Option<Stay>, Refused> {
        match hub.read(code).await {
            Ok(room) => Ok(Some(Stay::begin(hub, room, Some(self.hash.clone()), None).await?.untold())),
            // A later one has taken its place.
            Err(Refused::NoSuchRoom) => Ok(None),
            // Carrying on without the round would lose it on time.
            Err(_) => Err(Refused::Unsettled),
        }
    }

    async fn ask(&mut self, ask: Ask) -> Result<(), Refused> {
        self.arena.ask(self.hash.clone(), ask).await?;
        self.told = None;
        Ok(())
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.arena.leave(Arc::clone(&self.bell));
    }
}

/// Its code follows from the host's secret, so that a `host` that comes again finds what the first one made.
async fn create(
    hub: &Hub,
    pass: &Pass,
    settings: Settings,
    host: SecretHash,
) -> Result<TournamentCode, Refused> {
    for attempt in 0..MOST_ATTEMPTS {
        let code = TournamentCode::from_random(host.bits(attempt));
        let new = Tournament::new(code, settings.clone(), host.clone(), now());
        let is_own = async || match hub.store.tournament(code, None, now()).await {
            Ok(Tournament { state, .. }) => Ok(state.hosts.contains(&host) && state.phase != Phase::Over),
            Err(Refused::NoSuchTournament) => Ok(false),
            Err(refused) => Err(refused),
        };
        let is_added = async || {
            pass.new_tournament(hub.limits)?;
            hub.store.add_tournament(&new, hub.limits.max_tournaments).await
        };
        // The same request may be on another socket at this moment, so it looks again if the code is taken.
        if is_own().await? || is_added().await? || is_own().await? {
            pass.knows(code);
            return Ok(code);
        }
    }
    Err(Refused::Malformed("that secret has been used for too many tournaments".into()))
}
