//! Seeded runs of impatient people on a bad network, with every screen checked after every step.

use std::collections::BTreeSet;

use engine::{Dice, dice};
use protocol::{
    Kind,
    tournament::{Order, Phase, Role},
};
use rand::{RngExt, seq::IndexedRandom};
use rules::{Grid, Rules};

use super::world::{Opened, World};
use crate::state::{
    commands::{Command, OnlineCommand, RoomCommand, TournamentCommand, Via},
    online::{
        client::{Input, Page},
        layout::Part,
        page::{self, Online},
        seats::round_id,
    },
    saved::shelf::Kept,
    tests::shelf::{Area, Storage},
    tournament::{Attending, Form},
};

const TABS: usize = 6;
const SEEDS: u64 = 12;

pub trait Simulated: Opened {
    /// Where people's links lead. They often go back to the first.
    fn addresses(world: &World<Self>) -> Vec<String>;

    /// What pressing `command` comes to, with any question answered, unless the person thinks better of it.
    fn decide(&self, command: Command, dice: &mut Dice) -> Option<Command>;

    /// Whether it can only wait, and says so.
    fn is_at_rest(&self) -> bool;

    /// Once it has heard all that the server has said.
    fn check_settled(world: &World<Self>, tab: usize);

    fn screen_name(&self) -> String;
}

impl<P: Simulated> World<P> {
    fn step(&mut self, dice: &mut Dice) {
        let (tab, times) =
            (dice.random_range(0..self.tabs.len()), if dice.random_ratio(1, 10) { 2 } else { 1 });
        match dice.random_range(0..200) {
            0 => self.reload(tab),
            1 => self.cut(tab),
            2..=3 => {
                // Its tab is closed, and some browser opens another. One in four has lost its storage.
                let other = self.tabs.choose(dice).unwrap().browser;
                self.tabs[tab].browser =
                    *[self.tabs[tab].browser, self.tabs[tab].browser, other, Area::new()]
                        .choose(dice)
                        .unwrap();
                self.go_to(tab, P::addresses(self).choose(dice).unwrap());
            }
            4 => self.send(tab, Input::Hidden(dice.random_ratio(1, 4))),
            5 => self.go_to(tab, &P::addresses(self)[0]),
            6..=13 => self.wait(dice.random_range(0..1500)),
            14..=30 => {
                let page = &self.tabs[tab].page;
                let command =
                    page.layout().commands().choose(dice).and_then(|&command| page.decide(command, dice));
                (0..times).for_each(|_| {
                    command.into_iter().for_each(|command| self.send(tab, Input::Command(command)))
                });
            }
            31..=80 => {
                let position = self.tabs[tab].page.round().map(|round| round.position());
                let cells: Vec<_> = position
                    .iter()
                    .flat_map(|own| own.legal_moves().map(|place| own.index_of(place)))
                    .collect();
                let cell = cells.choose(dice).copied().unwrap_or_default();
                (0..times).for_each(|_| self.send(tab, Input::Choose(cell, Via::Pointer)));
            }
            81..=120 => _ = self.connect(tab) || self.deliver_request(tab, times),
            121..=195 => _ = self.deliver_reply(tab, times),
            _ => self.settle(),
        }
    }

    fn check(&self) {
        for (index, tab) in self.tabs.iter().enumerate() {
            let (client, layout, screen) = (tab.page.client(), tab.page.layout(), tab.page.screen_name());
            assert!(
                layout.can_press(layout.focus) || !client.is_live(),
                "the focus of {screen} is on {:?}",
                layout.focus
            );
            let has_a_way =
                [Part::NewRoom, Part::Code, Part::Host].into_iter().any(|part| layout.shows(part));
            assert!(
                has_a_way || !layout.commands().is_empty() || tab.page.is_at_rest(),
                "{screen} leads nowhere"
            );
            self.check_history(index);

            let Some(socket) = tab.socket.map(|id| &self.server.sockets[&id]) else {
                assert!(!client.is_live(), "{screen} hides that it has no connection");
                continue;
            };
            if !(tab.sent.is_empty() && socket.outbox.is_empty() && client.is_live()) {
                continue;
            }
            assert_eq!(client.room_view.wishes, [], "{screen} waits for an answer that will never come");
            if let Some(truth) = self.server.view(socket, 0) {
                let shown = &client.room().expect("the server has it in a room").view;
                let [shown, truth] = [shown, &truth]
                    .map(|view| (&view.room, view.version, &view.moves, view.you, &view.players));
                assert_eq!(shown, truth, "{screen}");
            }
            P::check_settled(self, index);
        }
    }

    fn check_history(&self, tab: usize) {
        let (browser, client) = (self.tabs[tab].browser, self.tabs[tab].page.client());
        let rounds = client.history.load().rounds;
        assert_eq!(
            rounds.iter().map(|past| past.id).collect::<BTreeSet<_>>().len(),
            rounds.len(),
            "a round is there twice"
        );
        for past in &rounds {
            let mut seats = self.server.results.iter().filter(|(room, round, _, mark)| {
                (past.id, past.you) == (Some(round_id(room, *round)), Some(*mark))
            });
            assert!(
                seats.any(|(.., hash, _)| self.secrets.contains(&(browser, hash.clone()))),
                "a history has another's round"
            );
        }
        if let Some(room) = client.room().filter(|room| {
            room.view.you.is_some() && room.view.resigned.is_some() && !client.room_view.is_remembered
        }) {
            let is_there =
                rounds.iter().any(|past| past.id == Some(round_id(&room.view.room, room.view.round)));
            assert!(is_there || client.seat().is_none(), "a result is missing from the history");
        }
    }

    /// Gives the screens that came up.
    fn live_through(&mut self, dice: &mut Dice, steps: usize) -> BTreeSet<String> {
        let mut screens = BTreeSet::new();
        for _ in 0..steps {
            self.step(dice);
            self.check();
            screens.extend(self.tabs.iter().map(|tab| tab.page.screen_name()));
        }
        self.settle();
        self.check();
        screens
    }
}

fn with_keys<P: Opened>(world: &World<P>, key: &str) -> Vec<String> {
    let clients = world.tabs.iter().map(|tab| tab.page.client()).filter(|client| !client.code.is_empty());
    clients
        .filter_map(|client| Some(format!("{key}={}#key={}", client.code, client.offered_key.as_ref()?)))
        .collect()
}

impl Simulated for Online<Storage> {
    fn addresses(world: &World<Self>) -> Vec<String> {
        let links = world
            .server
            .rooms
            .values()
            .filter(|room| room.kind == Kind::Link && room.round_number == 1 && room.round.len() < 2);
        let lobbies = ["", "clock=5", "game=reverse", "game=gomoku&opening=swap2"].map(String::from);
        lobbies
            .into_iter()
            .chain(links.map(|room| format!("room={}", room.code)))
            .chain(with_keys(world, "room"))
            .collect()
    }

    fn decide(&self, command: Command, dice: &mut Dice) -> Option<Command> {
        match command {
            Command::Room(RoomCommand::AskToResign) => Some(RoomCommand::Resign.into()),
            Command::Online(OnlineCommand::Share) if self.layout().can_press(OnlineCommand::FreePlace) => {
                Some(OnlineCommand::FreePlace.into())
            }
            // Or most would be among strangers, where no seat is ever taken back.
            Command::Online(OnlineCommand::CarryOver | OnlineCommand::Seek) => {
                dice.random_ratio(1, 4).then_some(command)
            }
            _ => Some(command),
        }
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    /// The list and the badge go only by seats that are still held.
    fn check_settled(world: &World<Self>, tab: usize) {
        let (page, socket) = (&world.tabs[tab].page, &world.server.sockets[&world.tabs[tab].socket.unwrap()]);
        assert_eq!(socket.room.is_some(), page.client.room().is_some());
        for seat in page.client.seats.get().latest().iter().filter(|seat| seat.is_granted() && !seat.is_gone)
        {
            let room = &world.server.rooms[&seat.room];
            if seat.last.as_ref().unwrap().version == room.version {
                assert_eq!(
                    room.seat_of(&referee::secret::SecretHash::of(&seat.secret).unwrap()),
                    Some(seat.you),
                    "the list has a seat that is gone"
                );
            }
        }
    }

    fn screen_name(&self) -> String {
        format!(
            "{:?}",
            match self.screen() {
                page::Screen::Offered(_) => page::Screen::Offered(Default::default()),
                screen => screen,
            }
        )
    }
}

impl Simulated for Attending<Storage> {
    fn addresses(world: &World<Self>) -> Vec<String> {
        let own = format!("code={}", world.server.tournament.as_ref().unwrap().code);
        [vec![own; 8], vec!["code=ACDEF2".into()], with_keys(world, "code")].concat()
    }

    fn decide(&self, command: Command, dice: &mut Dice) -> Option<Command> {
        use TournamentCommand::*;
        let (command, chance) = match command {
            Command::Room(RoomCommand::AskToResign) => return Some(RoomCommand::Resign.into()),
            Command::Tournament(AskToRemove) => (ForChosen(self::Order::Remove), 4),
            Command::Tournament(AskToRenameAll) => (Order(self::Order::Rename), 1),
            Command::Tournament(AskToEnd) => {
                (Order(*[self::Order::End, self::Order::Stop].choose(dice).unwrap()), 8)
            }
            Command::Tournament(command @ (Order(self::Order::Close | self::Order::Extend) | Rest)) => {
                (command, 4)
            }
            Command::Tournament(AskToRunAgain) => (Order(self::Order::Again), 2),
            Command::Tournament(AskToDelete) => (Order(self::Order::Allow), 1),
            _ => return Some(command),
        };
        dice.random_ratio(1, chance).then_some(command.into())
    }

    fn is_at_rest(&self) -> bool {
        self.view.as_ref().is_none_or(|view| {
            matches!(view.phase, Phase::Waiting | Phase::Over)
                || self.is_time_up()
                || matches!(view.role, Role::Removed | Role::Claiming)
                || !view.open
        })
    }

    fn check_settled(world: &World<Self>, tab: usize) {
        let (page, socket) = (&world.tabs[tab].page, &world.server.sockets[&world.tabs[tab].socket.unwrap()]);
        let gist = |view: protocol::tournament::View| (view.role, view.phase, view.standings, view.on_break);
        assert_eq!(
            page.view.clone().map(gist),
            world.server.tournament_view(socket, world.server.now).map(gist)
        );
    }

    fn screen_name(&self) -> String {
        format!("{:?}", self.screen())
    }
}

#[test]
fn rooms_and_the_queue_stay_true_on_a_bad_network() {
    let (mut screens, mut results) = (BTreeSet::new(), 0);
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut world = World::<Online<Storage>>::new();
        (0..TABS).for_each(|_| _ = world.open(Area::new(), ""));
        screens.extend(world.live_through(&mut dice(seed), 2500));
        results += world.server.results.len();
    }
    assert!(screens.len() == 9 && results > 100, "{screens:?}, with {results} results");
}

#[test]
fn a_tournament_stays_true_on_a_bad_network() {
    let (mut screens, mut results) = (BTreeSet::new(), 0);
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut world = World::<Attending<Storage>>::new();
        let host = world.visit("clock=5");
        world.act(host, |page| page.create(Form { minutes: Some(1), typed_names: true }));
        world.settle();
        (1..TABS).for_each(|_| _ = world.open(Area::new(), &world.tabs[host].address.clone()));
        screens.extend(world.live_through(&mut dice(seed), 2500));
        results += world.server.results.len();
    }
    assert!(screens.len() == 10 && results > 100, "{screens:?}, with {results} results");
}
