//! A tournament that has visitors on this server. One task takes their requests to the database, many at a time.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use protocol::{
    Code, Players, TournamentCode, View,
    tournament::{LIVE_BOARDS, Phase, Role, Standing},
};
use tokio::{
    sync::{Notify, mpsc, oneshot, watch},
    time::{Instant, timeout_at},
};

use super::{Hub, audience::Audience};
use crate::{
    refusal::Refused,
    secret::SecretHash,
    time::{Millis, now},
    tournament::{Ask, Tournament},
};

/// How soon results are counted, free players paired, and another server's changes seen.
const TICK: Duration = Duration::from_millis(500);
/// Requests that come this close together share a transaction.
const SHORTEST_PAUSE: Duration = Duration::from_millis(40);

pub type Arenas = Mutex<HashMap<TournamentCode, Weak<Arena>>>;

pub struct Snapshot {
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    pub boards: Vec<View>,
}

/// Its task ends once nobody holds it.
pub struct Arena {
    calls: mpsc::UnboundedSender<Call>,
    /// `None` once it has been deleted.
    latest: watch::Receiver<Option<Arc<Snapshot>>>,
}

enum Call {
    Arrive(SecretHash, Arc<Notify>),
    Leave(Arc<Notify>),
    Hide(Arc<Notify>, bool),
    Ask(SecretHash, Ask, oneshot::Sender<Result<(), Refused>>),
}

impl Arena {
    pub fn latest(&self) -> Result<Arc<Snapshot>, Refused> {
        self.latest.borrow().clone().ok_or(Refused::NoSuchTournament)
    }

    /// The `bell` is rung when there is something to tell that visitor, until it leaves.
    pub fn arrive(&self, who: SecretHash, bell: Arc<Notify>) {
        _ = self.calls.send(Call::Arrive(who, bell));
    }

    pub fn leave(&self, bell: Arc<Notify>) {
        _ = self.calls.send(Call::Leave(bell));
    }

    /// A visitor whose page is hidden is still told everything, but doesn't count as here.
    pub fn hide(&self, bell: Arc<Notify>, is_hidden: bool) {
        _ = self.calls.send(Call::Hide(bell, is_hidden));
    }

    pub async fn ask(&self, who: SecretHash, ask: Ask) -> Result<(), Refused> {
        let (answer, answered) = oneshot::channel();
        _ = self.calls.send(Call::Ask(who, ask, answer));
        answered.await.unwrap_or(Err(Refused::NoSuchTournament))
    }
}

impl Hub {
    pub(crate) async fn arena(self: &Arc<Self>, code: TournamentCode) -> Result<Arc<Arena>, Refused> {
        let arenas = || self.arenas.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(arena) = arenas().get(&code).and_then(Weak::upgrade) {
            return arena.latest().map(|_| arena);
        }
        let tournament = self.store.tournament(code, None, self.catch_up_with_time().await?).await?;
        let mut arenas = arenas();
        arenas.retain(|_, arena| arena.strong_count() > 0);
        Ok(arenas.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let first =
                Arc::new(Snapshot { standings: tournament.standings(), tournament, boards: Vec::new() });
            let ((calls, heard), (publish, latest)) =
                (mpsc::unbounded_channel(), watch::channel(Some(Arc::clone(&first))));
            tokio::spawn(Arc::clone(self).run_arena(first, heard, publish));
            let arena = Arc::new(Arena { calls, latest });
            arenas.insert(code, Arc::downgrade(&arena));
            arena
        }))
    }

    /// So that one which nobody is in ends too.
    pub(super) async fn close_tournaments(&self) -> Result<(), Refused> {
        let now = self.catch_up_with_time().await?;
        for code in self.store.overdue_tournaments(now).await? {
            if let Ok(step) = self.store.step_tournament(code, None, now, |_| ()).await {
                step.adjusted.into_iter().for_each(|room| self.spread(room));
            }
        }
        Ok(())
    }

    async fn run_arena(
        self: Arc<Self>,
        mut latest: Arc<Snapshot>,
        mut heard: mpsc::UnboundedReceiver<Call>,
        publish: watch::Sender<Option<Arc<Snapshot>>>,
    ) {
        let (mut audience, mut has_left, mut is_open) = (Audience::default(), Vec::new(), true);
        while is_open {
            let (mut calls, mut asks, began) = (Vec::new(), Vec::new(), Instant::now());
            tokio::time::sleep(SHORTEST_PAUSE).await;
            is_open = timeout_at(began + TICK, heard.recv_many(&mut calls, usize::MAX)).await != Ok(0);
            for call in calls {
                match call {
                    Call::Arrive(who, bell) => audience.add(who, bell),
                    Call::Leave(bell) => has_left.extend(audience.remove(&bell)),
                    Call::Hide(bell, is_hidden) => has_left.extend(audience.hide(&bell, is_hidden)),
                    Call::Ask(who, ask, answer) => asks.push((who, ask, answer)),
                }
            }
            let mut answers = Vec::new();
            let change = |tournament: &mut Tournament, now| {
                answers.extend(asks.iter().map(|(who, ask, _)| tournament.grant(who, ask, now)));
                let here: HashSet<_> = audience.in_sight().collect();
                tournament.see(|who| here.contains(who), &has_left, now);
            };
            let state = &latest.tournament.state;
            let is_idle = asks.is_empty()
                && (state.phase == Phase::Over || state.entrants.is_empty())
                && state.phase != Phase::Running;
            let has_host = audience.everyone().any(|who| latest.tournament.state.hosts.contains(who));
            match self.advance(&latest.tournament, is_idle, has_host, change).await {
                Ok(snapshot) => {
                    latest = Arc::new(snapshot);
                    has_left.clear();
                    publish.send_replace(Some(Arc::clone(&latest)));
                }
                Err(Refused::NoSuchTournament) => {
                    publish.send_replace(None);
                    return audience.ring_all();
                }
                Err(refused) => answers = vec![Err(refused); asks.len()],
            }
            asks.into_iter().zip(answers).for_each(|((.., sender), answer)| _ = sender.send(answer));
            audience.ring(&latest.tournament, now());
        }
    }

    /// One that `is_idle` is only read, unless a result may be waiting to be counted.
    async fn advance(
        &self,
        known: &Tournament,
        is_idle: bool,
        has_host: bool,
        change: impl FnOnce(&mut Tournament, Millis),
    ) -> Result<Snapshot, Refused> {
        let now = self.catch_up_with_time().await?;
        let tournament = if is_idle && known.players().all(|(_, player)| player.role != Role::Playing) {
            self.store.tournament(known.code, Some(known), now).await?
        } else {
            let step = self
                .store
                .step_tournament(known.code, Some(known), now, |tournament| change(tournament, now))
                .await;
            let step = step.inspect_err(|refused| {
                if *refused == Refused::Unsettled {
                    self.catch_up()
                }
            })?;
            step.adjusted.into_iter().for_each(|room| self.spread(room));
            step.tournament
        };
        let standings = tournament.standings();
        let boards = if has_host { self.live_boards(&tournament, &standings).await } else { Vec::new() };
        Ok(Snapshot { tournament, standings, boards })
    }

    /// The leaders' latest rounds.
    async fn live_boards(&self, tournament: &Tournament, standings: &[Standing]) -> Vec<View> {
        let mut rounds = Vec::new();
        for round in standings.iter().filter_map(|standing| tournament.round_of(standing.id)) {
            if rounds.len() == LIVE_BOARDS {
                break;
            } else if !rounds.contains(&round) {
                rounds.push(round);
            }
        }
        self.boards(rounds).await
    }

    /// Those of `rounds` that can be read, as a host sees them.
    pub(crate) async fn boards(&self, rounds: Vec<(Code, Players)>) -> Vec<View> {
        let codes: Vec<_> = rounds.iter().map(|&(code, _)| code).collect();
        let rooms =
            if codes.is_empty() { Vec::new() } else { self.store.find(&codes).await.unwrap_or_default() };
        let board = |(code, players)| {
            Some(View {
                players,
                ms_left: None,
                ..rooms.iter().flatten().find(|room| room.code == code)?.outline(now())
            })
        };
        rounds.into_iter().filter_map(board).collect()
    }
}
