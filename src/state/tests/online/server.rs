//! Stands in for the sockets and the database. Every decision is the `referee`'s.

use std::collections::{BTreeMap, VecDeque};

use protocol::{Code, Ending, Reply, Request, TournamentCode, View, tournament};
use referee::{
    person::{checked_name, checked_person},
    queue::{Census, Seeker, pairs},
    refusal::Refused,
    room::{Change, Room, Side},
    secret::SecretHash,
    time::Millis,
    tournament::{Ask, Finished, Settings, Tournament},
};
use rules::{Mark, Variant};

#[derive(Default)]
pub struct Socket {
    pub outbox: VecDeque<String>,
    pub hash: Option<SecretHash>,
    pub room: Option<String>,
    key: Option<SecretHash>,
    seeker: Option<Seeker>,
    attends: bool,
    is_hidden: bool,
    watched: Option<usize>,
    follows: Option<Vec<String>>,
    alone_since: Option<Millis>,
    /// The last of each kind of reply, without its times.
    told: [Option<Reply>; 4],
}

#[derive(Default)]
pub struct Server {
    pub now: Millis,
    pub rooms: BTreeMap<String, Room>,
    pub tournament: Option<Tournament>,
    pub sockets: BTreeMap<usize, Socket>,
    /// Each finished round's room and number, with whoever has had a seat at it.
    pub results: Vec<(String, u32, SecretHash, Mark)>,
    codes: u32,
}

fn hash(secret: &str) -> SecretHash {
    SecretHash::of(secret).unwrap()
}

impl Server {
    pub fn hear(&mut self, id: usize, text: &str) {
        let Some(mut socket) = self.sockets.remove(&id) else { return };
        let answer = match serde_json::from_str(text) {
            Ok(request) if socket.attends => self.at_the_tournament(&mut socket, request),
            Ok(request) => self.answer(&mut socket, request),
            Err(_) => self.of_the_tournament(&mut socket, serde_json::from_str(text).unwrap()),
        };
        if let Err(refused) = answer {
            socket.outbox.push_back(serde_json::to_string(&Reply::from(refused)).unwrap());
        }
        self.sockets.insert(id, socket);
        self.go_on();
    }

    /// Does all that is due, and tells each socket what is new.
    pub fn go_on(&mut self) {
        let now = self.now;
        self.rooms.values_mut().for_each(|room| *room = room.timed_out(now).unwrap_or(room.clone()));
        self.pair_strangers();
        self.give_up_on_the_absent();
        self.step_tournament();
        for (code, room) in self.rooms.iter().filter(|(_, room)| room.outcome().is_some()) {
            for (mark, side) in Mark::BOTH.into_iter().filter_map(|mark| Some((mark, room.side(mark)?))) {
                let new = side.hashes().map(|hash| (code.clone(), room.round_number, hash.clone(), mark));
                let new: Vec<_> = new.filter(|result| !self.results.contains(result)).collect();
                self.results.extend(new);
            }
        }
        for id in Vec::from_iter(self.sockets.keys().copied()) {
            let [then, timeless] = [now, 0].map(|time| self.news(&self.sockets[&id], time));
            let socket = self.sockets.get_mut(&id).unwrap();
            for ((reply, timeless), told) in then.into_iter().zip(timeless).zip(&mut socket.told) {
                if std::mem::replace(told, timeless) != *told {
                    socket.outbox.extend(reply.map(|reply| serde_json::to_string(&reply).unwrap()));
                }
            }
        }
    }

    pub fn view(&self, socket: &Socket, now: Millis) -> Option<View> {
        let room = self.rooms.get(socket.room.as_ref()?)?;
        let view =
            View { here: self.here(room), ..room.view(socket.hash.as_ref(), socket.key.as_ref(), now) };
        let round = self.tournament.as_ref().and_then(|all| all.round_of(all.id_of(socket.hash.as_ref()?)?));
        Some(View { players: round.map_or(view.players.clone(), |(_, players)| players), ..view })
    }

    pub fn tournament_view(&self, socket: &Socket, now: Millis) -> Option<tournament::View> {
        let all = self.tournament.as_ref().filter(|_| socket.attends)?;
        let board = |(code, players): (Code, _)| {
            Some(View { players, ms_left: None, ..self.rooms.get(&code.to_string())?.outline(now) })
        };
        let watched = socket.watched.and_then(|id| board(all.round_of(id)?));
        Some(tournament::View {
            watched,
            ..all.view(&all.standings(), socket.hash.as_ref()?, socket.key.as_ref(), now)
        })
    }

    fn news(&self, socket: &Socket, now: Millis) -> [Option<Reply>; 4] {
        let outlines = |codes: &Vec<String>| {
            codes.iter().filter_map(|code| Some(self.rooms.get(code)?.outline(now))).collect()
        };
        let seeking = socket.seeker.as_ref().filter(|_| socket.room.is_none());
        [
            self.tournament_view(socket, now).map(|view| Reply::Tournament(view.into())),
            self.view(socket, now).map(|view| Reply::Room(view.into())),
            seeking.map(|own| Reply::Seeking(Census::new(0, self.seekers()).as_seen_by(own))),
            socket.follows.as_ref().map(|codes| Reply::Rooms { rooms: outlines(codes) }),
        ]
    }

    fn here(&self, room: &Room) -> Vec<Mark> {
        let inside = || self.sockets.values().filter(|socket| socket.room == Some(room.code.to_string()));
        let is_here = |&mark: &Mark| {
            inside().any(|socket| socket.hash.as_ref().and_then(|hash| room.seat_of(hash)) == Some(mark))
        };
        Mark::BOTH.into_iter().filter(is_here).collect()
    }

    fn luck(&mut self) -> u128 {
        self.codes += 1;
        hash("the server's own secret").bits(self.codes)
    }

    fn add(&mut self, room: Room) -> Option<String> {
        let code = room.code.to_string();
        self.rooms.insert(code.clone(), room);
        Some(code)
    }

    fn change(&mut self, socket: &Socket, decide: impl FnOnce(&Room) -> Change) -> Result<(), Refused> {
        let Some(room) = socket.room.as_ref().and_then(|code| self.rooms.get_mut(code)) else {
            return Ok(());
        };
        *room = decide(room)?.unwrap_or(room.clone());
        Ok(())
    }

    fn as_player(
        &mut self,
        socket: &Socket,
        decide: impl FnOnce(&Room, Mark) -> Change,
    ) -> Result<(), Refused> {
        self.change(socket, |room| {
            decide(room, socket.hash.as_ref().and_then(|hash| room.seat_of(hash)).ok_or(Refused::NoSeat)?)
        })
    }

    fn answer(&mut self, socket: &mut Socket, request: Request) -> Result<(), Refused> {
        let (now, code) = (self.now, Code::from_random(self.luck()));
        socket.told[1] = None;
        match request {
            Request::Create { .. } if socket.room.is_some() => {}
            Request::Create { game, secret, clock, person, .. } => {
                let maker = Side::new(hash(&secret), checked_person(person, &hash(&secret))?);
                socket.hash = Some(hash(&secret));
                socket.room =
                    self.add(Room::new(code, Variant::from_setup(&game).unwrap(), maker, clock, now));
            }
            Request::Carry { secret } if socket.hash == Some(hash(&secret)) => {}
            Request::Carry { secret } => {
                let old = &self.rooms[socket.room.as_ref().unwrap()];
                let own = socket.hash.as_ref().and_then(|hash| old.seat_of(hash)).ok_or(Refused::NoSeat)?;
                let (new, left) = (old.carried_over(own, code, hash(&secret), now)?, old.left_by(own, now));
                left.and_then(|left| self.add(left));
                (socket.room, socket.hash) = (self.add(new), Some(hash(&secret)));
            }
            Request::Enter { room, secret, key, .. } => {
                self.rooms.get(&room).ok_or(Refused::NoSuchRoom)?;
                (socket.room, socket.hash, socket.key) =
                    (Some(room), SecretHash::of_any(secret)?, SecretHash::of_any(key)?);
            }
            Request::Look { rooms, follow, .. } if follow => {
                (socket.follows, socket.told[3]) = (Some(rooms), None)
            }
            Request::Look { rooms, .. } => {
                let [.., list] = self.news(&Socket { follows: Some(rooms), ..Socket::default() }, now);
                socket.outbox.push_back(serde_json::to_string(&list).unwrap());
            }
            Request::Seek { .. } if socket.seeker.is_some() => {}
            Request::Seek { game, secret, browser, after, person, .. } => {
                let (seat, browser, after) =
                    (hash(&secret), hash(&browser.unwrap()), after.as_deref().and_then(Code::parse));
                socket.room = self
                    .rooms
                    .values()
                    .find(|room| room.seat_of(&seat).is_some())
                    .map(|room| room.code.to_string());
                socket.hash = Some(seat.clone());
                socket.seeker = Some(Seeker {
                    seat,
                    browser,
                    game,
                    person: person.unwrap(),
                    since: now,
                    after,
                    was_left: false,
                });
            }
            Request::Cancel => {
                self.as_player(socket, |room, own| room.cancel(own, now))?;
                (socket.room, socket.seeker) = (None, None);
            }
            Request::Join { secret, person } => {
                let guest = Side::new(hash(&secret), checked_person(person, &hash(&secret))?);
                self.change(socket, |room| room.join(&guest, now))?;
                socket.hash = Some(guest.seat);
            }
            Request::Redeem { key, secret } => {
                self.change(socket, |room| room.redeem(&hash(&key), &hash(&secret), now))?;
                socket.hash = Some(hash(&secret));
            }
            Request::Name { name } => {
                let name = name.as_deref().map(checked_name).transpose()?;
                self.as_player(socket, |room, own| room.rename(own, name, now))?;
            }
            Request::Wish(wish) => self.as_player(socket, |room, own| room.grant(own, &wish, now))?,
            Request::Aside(aside) => self.as_player(socket, |room, own| room.hear_aside(own, aside, now))?,
            Request::Free => self.as_player(socket, |room, own| room.free(own, now))?,
            Request::Offer { key } => self.as_player(socket, |room, own| room.offer(own, hash(&key), now))?,
            Request::Revoke => {
                self.as_player(socket, |room, own| room.revoke(own, socket.hash.as_ref().unwrap(), now))?
            }
            Request::Pong => {}
        }
        Ok(())
    }

    fn seekers(&self) -> Vec<Seeker> {
        self.sockets
            .values()
            .filter(|socket| socket.room.is_none())
            .filter_map(|socket| socket.seeker.clone())
            .collect()
    }

    fn pair_strangers(&mut self) {
        for socket in self.sockets.values_mut().filter(|socket| socket.seeker.is_some()) {
            socket.room.take_if(|code| self.rooms[code].ending() == Some(Ending::Cancelled));
        }
        for pair in pairs(self.seekers(), self.now) {
            let room = Room::between_strangers(pair.clone(), self.luck(), self.now).unwrap();
            let code = self.add(room);
            let is_paired =
                |socket: &&mut Socket| socket.seeker.as_ref().is_some_and(|seeker| pair.contains(seeker));
            self.sockets.values_mut().filter(is_paired).for_each(|socket| socket.room.clone_from(&code));
        }
    }

    fn give_up_on_the_absent(&mut self) {
        for id in Vec::from_iter(self.sockets.keys().copied()) {
            let view = self.view(&self.sockets[&id], self.now);
            let absent = view.and_then(|view| {
                Some((view.you.map(|you| !you).filter(|other| !view.here.contains(other))?, view.room))
            });
            let awaited =
                absent.and_then(|(other, code)| Some((self.rooms[&code].patience_with(other)?, other, code)));
            let since = &mut self.sockets.get_mut(&id).unwrap().alone_since;
            *since = awaited.as_ref().map(|_| since.unwrap_or(self.now));
            if let Some((_, other, code)) =
                awaited.filter(|(patience, ..)| since.unwrap() + patience <= self.now)
            {
                self.add(self.rooms[&code].without(other, self.now).unwrap());
                return self.pair_strangers();
            }
        }
    }

    fn ask(&mut self, socket: &mut Socket, ask: Ask) -> Result<(), Refused> {
        socket.told[0] = None;
        self.tournament.as_mut().ok_or(Refused::NoSuchTournament)?.grant(
            socket.hash.as_ref().unwrap(),
            &ask,
            self.now,
        )
    }

    fn at_the_tournament(&mut self, socket: &mut Socket, request: Request) -> Result<(), Refused> {
        let ask = match request {
            Request::Join { person, .. } => Ask::Join(checked_person(person, socket.hash.as_ref().unwrap())?),
            Request::Name { name } => Ask::Rename(name.as_deref().map(checked_name).transpose()?),
            Request::Offer { key } => Ask::Offer(hash(&key)),
            Request::Redeem { key, .. } => Ask::Redeem(hash(&key)),
            Request::Wish(_) | Request::Aside(_) if socket.room.is_none() => return Err(Refused::NoSeat),
            request => return self.answer(socket, request),
        };
        self.ask(socket, ask)
    }

    fn of_the_tournament(
        &mut self,
        socket: &mut Socket,
        request: tournament::Request,
    ) -> Result<(), Refused> {
        use tournament::Request::*;
        match request {
            Host { game, secret, minutes, clock, typed_names, .. } => {
                let settings = Settings {
                    game,
                    minutes: minutes.unwrap(),
                    clock: clock.unwrap(),
                    typed_names: typed_names.unwrap(),
                };
                self.tournament.get_or_insert(Tournament::new(
                    TournamentCode::from_random(7),
                    settings,
                    hash(&secret),
                    self.now,
                ));
                (socket.attends, socket.hash) = (true, Some(hash(&secret)));
            }
            Attend { code, secret, key, .. } => {
                self.tournament
                    .as_ref()
                    .filter(|all| all.code.to_string() == code)
                    .ok_or(Refused::NoSuchTournament)?;
                (socket.attends, socket.hash, socket.key) =
                    (true, Some(hash(&secret)), SecretHash::of_any(key)?);
            }
            _ if !socket.attends => {}
            Hidden { hidden } => socket.is_hidden = hidden,
            Watch { player } => socket.watched = player,
            Rest => self.ask(socket, Ask::Break(true))?,
            Ready => self.ask(socket, Ask::Break(false))?,
            Knock => self.ask(socket, Ask::Knock)?,
            Order { order, player, minutes, device } => {
                self.ask(socket, Ask::Order { order, player, minutes, device })?
            }
        }
        Ok(())
    }

    fn step_tournament(&mut self) {
        let (Some(mut all), now) = (self.tournament.take(), self.now) else { return };
        let is_here = |who: &SecretHash| {
            self.sockets.values().any(|socket| !socket.is_hidden && socket.hash.as_ref() == Some(who))
        };
        let everyone: Vec<_> = all.state.entrants.iter().map(|entrant| entrant.seat.clone()).collect();
        all.see(is_here, &everyone, now);
        for room in self.rooms.values_mut().filter(|room| room.ending().is_none()) {
            *room = all.adjusted(room, now).unwrap_or(room.clone());
        }
        let finished = |room: &Room| {
            Some(Finished {
                room: room.code.to_string(),
                outcome: room.outcome()?,
                was_on_time: room.ending() == Some(Ending::Time),
                was_given_up: Finished::is_given_up(room.resigned.is_some(), room.round.len()),
            })
        };
        all.count(&self.rooms.values().filter_map(finished).collect::<Vec<_>>(), now);
        for room in all.begin_rounds(|| Code::from_random(self.luck()), now).rooms {
            self.add(room);
        }
        for socket in self.sockets.values_mut() {
            socket.room = all
                .players()
                .find(|(_, player)| Some(&player.seat) == socket.hash.as_ref())
                .and_then(|(id, _)| Some(all.round_of(id)?.0.to_string()));
        }
        self.tournament = Some(all);
    }
}
