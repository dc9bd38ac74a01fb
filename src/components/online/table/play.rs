//! The room's cells and status, and a player's commands as wishes.

use leptos::{prelude::*, task::spawn_local};
use protocol::{Request, Wish};
use rules::{Grid, Outcome, Place, Round, Rules, Variant};

use super::state::RoomTable;
use crate::{
    browser::{automation::Automated, dialog, room_link},
    components::{
        board::cells::Cells,
        frame::{
            confirm::CONFIRM_ID,
            controller::{Report, Session},
            share,
        },
    },
    state::{
        commands::{Command, Via},
        links::fields::{Field, loser_field, round_fields, to_query},
        online::room_view::Objection,
        play::{results::verdict, score::Score},
    },
    text::{board::BoardWords, lists::in_a_row, messages::t, online::room as words, play::table, words::Cue},
};

impl RoomTable {
    /// The server has refused something, and will never grant it.
    pub fn give_up_wishes(self, why: &str) {
        self.set_wishes(Vec::new());
        self.controller.announcer.notify(why);
    }

    pub fn hand_over(self, link: String, by_sheet: bool) {
        let announcer = self.controller.announcer;
        spawn_local(async move {
            if share::hand_over(link, by_sheet).await {
                announcer.notify(&t!(link_copied));
            }
        });
    }

    /// The address of the round's review.
    pub fn review(self, way_back: Option<Field>) -> String {
        let ending = self.room().and_then(|room| loser_field(room.view.resigned, room.was_lost_on_time()));
        let fields: Vec<_> =
            round_fields(self.shown_round()).into_iter().chain(ending).chain(way_back).collect();
        [self.routes.read_value().analysis(self.shown_round().position()), to_query(&fields)].join("?")
    }

    fn attempt(self, wish: Result<Wish, Objection>, via: Via) {
        match wish {
            Ok(wish) => {
                self.set_wishes([self.room_view.get_untracked().wishes, vec![wish.clone()]].concat());
                self.controller.announcer.set_notice(None);
                if untrack(|| self.link.is_live()) {
                    room_link::send(&Request::Wish(wish));
                } else {
                    self.controller.announcer.say(String::new());
                }
            }
            Err(objection) => {
                let why = words::objection(objection, &self.room_view.read_untracked());
                match objection {
                    Objection::NoSeat => self.controller.announcer.notify(&why),
                    _ => self.controller.refuse(why, via),
                }
            }
        }
    }

    /// They are kept with the seat, so that they outlast a reload.
    fn set_wishes(self, wishes: Vec<Wish>) {
        self.room_view.write().wishes.clone_from(&wishes);
        self.seats.edit(self.code.get_untracked(), move |seat| seat.keep_wishes(&wishes));
    }
}

impl Session for RoomTable {
    fn take_over(&self) {
        self.load();
        self.warn_of_time();
    }

    fn cells(&self) -> Cells {
        let (position, room_view) = (self.shown_round().position(), self.room_view.read());
        let mut board = Cells::of(position, |place| room_view.playing(place).is_ok(), |_| None);
        if let Some(place) = room_view.pending()
            && let Ok(after) = position.play(place)
        {
            let cell = &mut board.cells[position.index_of(place)];
            cell.mark = Some(position.turn());
            cell.label = after.board().label(place);
            cell.set_apart(Cue { look: "pending", remark: t!(cell_sending) });
        }
        board
    }

    fn report(&self) -> Report {
        let (trouble, warning) =
            (self.link.trouble.get(), self.seats.0.warning().or_else(|| self.history.warning()));
        let Some(room) = self.room() else {
            return Report {
                headline: self.link.name(),
                note: trouble,
                look: "room unknown",
                warning,
                ..Report::default()
            };
        };
        let mark = match room.outcome() {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => Report::mark_of(room.round.position()).filter(|_| !room.is_over()),
        };
        let unsent =
            || self.room_view.read().wishes.last().map_or_else(|| t!(room_remembered), words::unsent);
        Report {
            headline: words::headline(&room),
            note: if trouble.is_empty() { words::note(&room) } else { in_a_row([trouble, unsent()]) },
            mark,
            verdict: room.outcome().map(|outcome| verdict(outcome, room.view.you.map(|you| !you))),
            look: if room.view.you.is_some() { "room seated" } else { "room watching" },
            is_under_way: !room.is_over(),
            warning: warning.filter(|_| room.view.you.is_some()),
            ..Report::default()
        }
    }

    fn reading(&self) -> String {
        table::reading(self.round().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        self.attempt(self.room_view.get_untracked().playing(self.round().position().place_at(cell)), via);
    }

    fn perform(&self, command: Command) {
        let room_view = self.room_view.get_untracked();
        match command {
            Command::AskToResign if room_view.resigning().is_ok() => {
                _ = dialog::by_id(CONFIRM_ID).inspect(dialog::open)
            }
            Command::AskToResign | Command::Resign => self.attempt(room_view.resigning(), Via::Name),
            Command::Again => self.attempt(room_view.playing_again(), Via::Name),
            Command::TellTime => self.controller.announcer.read_out(self.time_left()),
            _ => {}
        }
    }
}

impl Automated<Variant> for RoomTable {
    fn round(self) -> Round<Variant> {
        untrack(|| self.shown_round())
    }

    fn outcome(self) -> Option<Outcome> {
        untrack(|| self.room()?.outcome())
    }

    fn is_over(self) -> bool {
        untrack(|| self.is(|room| room.is_over()))
    }

    fn score(self) -> Score {
        let tally = untrack(|| self.room()).map(|room| room.view.score).unwrap_or_default();
        Score { x: tally.x, o: tally.o, draws: tally.draws, ..Score::default() }
    }

    fn play(self, place: Place) {
        self.controller.choose(self.round().position().index_of(place), Via::Name);
    }

    fn restart(self) {
        self.controller.run(Command::Again);
    }
}
