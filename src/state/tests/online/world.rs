//! Tabs, each with a page's real logic, and the messages between them and the server.

use std::{cell::Cell, collections::VecDeque};

use referee::{secret::SecretHash, time::Millis};

use super::server::Server;
use crate::state::{
    commands::{Command, Via},
    links::{query::Query, room_links},
    moment::Moment,
    online::{
        client::{Input, Page},
        connection::{Connection, Heard, Outage},
        effect::{Effect, Notice},
        page::Online,
    },
    tests::shelf::{Area, Storage},
    tournament::Attending,
};

pub trait Opened: Page<Storage> + Sized {
    fn open(query: Query<'_>, storage: Storage) -> Self;
}

impl Opened for Online<Storage> {
    fn open(query: Query<'_>, storage: Storage) -> Self {
        Self::new(query, storage, new_secret)
    }
}

impl Opened for Attending<Storage> {
    fn open(query: Query<'_>, storage: Storage) -> Self {
        Self::new(query, storage, new_secret)
    }
}

fn new_secret() -> String {
    thread_local!(static COUNT: Cell<u32> = const { Cell::new(0) });
    format!("{:032x}", COUNT.replace(COUNT.get() + 1))
}

pub struct Tab<P> {
    pub page: P,
    pub browser: Area,
    pub address: String,
    pub socket: Option<usize>,
    /// On their way to the server.
    pub sent: VecDeque<String>,
    /// All that it has asked of the browser, but for messages.
    pub effects: Vec<Effect>,
}

pub struct World<P> {
    pub server: Server,
    pub tabs: Vec<Tab<P>>,
    /// Every secret that has left a browser.
    pub secrets: Vec<(Area, SecretHash)>,
    sockets: usize,
}

impl<P: Opened> World<P> {
    pub fn new() -> Self {
        let mut server = Server::default();
        server.now = 1_800_000_000_000;
        Self { server, tabs: Vec::new(), secrets: Vec::new(), sockets: 0 }
    }

    pub fn open(&mut self, browser: Area, address: &str) -> usize {
        let page = P::open(Query(""), browser.new_tab());
        self.tabs.push(Tab {
            page,
            browser,
            address: String::new(),
            socket: None,
            sent: VecDeque::new(),
            effects: Vec::new(),
        });
        self.go_to(self.tabs.len() - 1, address);
        self.tabs.len() - 1
    }

    pub fn go_to(&mut self, tab: usize, address: &str) {
        self.hang_up(tab);
        let (query, own) = (Query(address.split('#').next().unwrap()), &mut self.tabs[tab]);
        (own.page, own.address) = (P::open(query, own.browser.new_tab()), address.into());
        own.page.client().load(self.sockets as u32 * 7919 + tab as u32);
        self.send(tab, Input::Arrive(query, room_links::key(address)));
    }

    pub fn reload(&mut self, tab: usize) {
        self.go_to(tab, &self.tabs[tab].address.clone());
    }

    pub fn send(&mut self, tab: usize, input: Input<'_>) {
        self.act(tab, |page| page.take(input));
    }

    pub fn act(&mut self, tab: usize, act: impl FnOnce(&mut P)) {
        let now = Moment {
            ms: self.server.now as f64,
            seconds: (self.server.now / 1000) as u32,
            ..Moment::default()
        };
        for effect in self.tabs[tab].page.act(now, act) {
            match effect {
                Effect::Connect | Effect::Disconnect => self.hang_up(tab),
                Effect::Send(request) => self.post(tab, serde_json::to_value(request).unwrap()),
                Effect::SendToTournament(request) => self.post(tab, serde_json::to_value(request).unwrap()),
                Effect::Address(address) => self.tabs[tab].address = address,
                effect => self.tabs[tab].effects.push(effect),
            }
        }
    }

    /// Whatever is on its way is lost.
    pub fn cut(&mut self, tab: usize) {
        if self.tabs[tab].socket.is_some() {
            self.hang_up(tab);
            self.send(tab, Input::Heard(Heard::Lost(Outage::Down)));
        }
    }

    pub fn hang_up(&mut self, tab: usize) {
        self.tabs[tab].sent.clear();
        self.tabs[tab].socket.take().and_then(|id| self.server.sockets.remove(&id));
        self.server.go_on();
    }

    /// These three give whether there was anything to do.
    pub fn connect(&mut self, tab: usize) -> bool {
        let is_due = self.tabs[tab].socket.is_none()
            && self.tabs[tab].page.client().connection != Connection::Unwanted;
        if is_due {
            self.sockets += 1;
            self.server.sockets.insert(self.sockets, Default::default());
            self.tabs[tab].socket = Some(self.sockets);
            self.send(tab, Input::Heard(Heard::Open));
        }
        is_due
    }

    pub fn deliver_request(&mut self, tab: usize, times: usize) -> bool {
        let (Some(text), Some(socket)) = (self.tabs[tab].sent.pop_front(), self.tabs[tab].socket) else {
            return false;
        };
        (0..times).for_each(|_| self.server.hear(socket, &text));
        true
    }

    pub fn deliver_reply(&mut self, tab: usize, times: usize) -> bool {
        let socket = self.tabs[tab].socket;
        let Some(text) = socket.and_then(|id| self.server.sockets.get_mut(&id)?.outbox.pop_front()) else {
            return false;
        };
        for _ in 0..times {
            if self.tabs[tab].socket == socket {
                self.send(tab, Input::Heard(Heard::read(&text)));
            }
        }
        true
    }

    /// Delivers everything, but to and from the tabs that are `offline`.
    pub fn settle_without(&mut self, offline: &[usize]) {
        let online: Vec<_> = (0..self.tabs.len()).filter(|tab| !offline.contains(tab)).collect();
        let is_busy = |_| {
            online
                .iter()
                .any(|&tab| self.connect(tab) || self.deliver_request(tab, 1) || self.deliver_reply(tab, 1))
        };
        assert!(!(0..10_000).all(is_busy), "the messages never end");
    }

    pub fn settle(&mut self) {
        self.settle_without(&[]);
    }

    pub fn wait(&mut self, ms: Millis) {
        self.server.now += ms;
        self.server.go_on();
        (0..self.tabs.len()).for_each(|tab| self.send(tab, Input::Tick));
    }

    /// Opens `address` in a new browser, and waits for the server.
    pub fn visit(&mut self, address: &str) -> usize {
        let tab = self.open(Area::new(), address);
        self.settle();
        tab
    }

    /// Presses a button that is there, and waits for the server.
    pub fn press(&mut self, tab: usize, command: impl Into<Command>) {
        let command = command.into();
        assert!(self.tabs[tab].page.layout().can_press(command), "{command:?} is not on offer");
        self.run(tab, command);
    }

    /// As `press`, for the answer to a question.
    pub fn run(&mut self, tab: usize, command: impl Into<Command>) {
        self.send(tab, Input::Command(command.into()));
        self.settle();
    }

    /// Each digit, by whichever of the two has the turn.
    pub fn play(&mut self, tabs: [usize; 2], moves: &str) {
        for digit in moves.bytes() {
            let tab = tabs
                .into_iter()
                .find(|&tab| self.tabs[tab].page.client().room().unwrap().is_your_turn())
                .unwrap();
            self.send(tab, Input::Choose(usize::from(digit - b'1'), Via::Name));
            self.settle();
        }
    }

    pub fn was_told(&self, tab: usize, notice: Notice) -> bool {
        self.tabs[tab].effects.contains(&Effect::Notify(notice))
    }

    fn post(&mut self, tab: usize, message: serde_json::Value) {
        let own = &mut self.tabs[tab];
        self.secrets.extend(
            message["secret"].as_str().and_then(|secret| Some((own.browser, SecretHash::of(secret).ok()?))),
        );
        own.sent.extend(own.socket.map(|_| message.to_string()));
    }
}
