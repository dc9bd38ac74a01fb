//! A room on the table: its cells and status, and commands as wishes.

use leptos::{prelude::*, task::spawn_local};
use protocol::Wish;
use rules::{Grid, Outcome, Place, Round, Rules, Variant};

use super::page::{Connection, Online};
use crate::{
    browser::{
        address,
        automation::{self, Automated},
        dialog,
    },
    components::{
        board::cells::Cells,
        frame::{
            confirm::CONFIRM_ID,
            controller::{Report, Session, Via},
            share,
        },
    },
    state::{
        commands::Command,
        online::room_view::Objection,
        play::{results::verdict, score::Score},
    },
    text::{board::BoardWords, messages::t, online::room as words, play::table, words::Cue},
};

impl Online {
    fn attempt(self, wish: Result<Wish, Objection>, via: Via) {
        match wish {
            Ok(wish) => self.wish(wish),
            Err(objection) => {
                let why = words::objection(objection, &self.room_view.read_untracked());
                match objection {
                    Objection::NoSeat => self.controller.announcer.notify(&why),
                    _ => self.controller.refuse(why, via),
                }
            }
        }
    }

    fn hand_over_link(self, by_sheet: bool) {
        let announcer = self.controller.announcer;
        spawn_local(async move {
            if share::hand_over(address::current(), by_sheet).await {
                announcer.notify(&t!(link_copied));
            }
        });
    }
}

impl Session for Online {
    fn take_over(&self) {
        let online = *self;
        self.arrive();
        automation::variant::expose_room(online, move || {
            untrack(|| {
                (online.room().and_then(|room| room.view.you), online.connection.get() == Connection::Live)
            })
        });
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
            (self.trouble.get(), self.seats.0.warning().or_else(|| self.history.warning()));
        let Some(room) = self.room() else {
            let headline = self.connection_name();
            return Report { headline, note: trouble, look: "room unknown", warning, ..Report::default() };
        };
        let mark = match room.outcome() {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => Report::mark_of(room.round.position()),
        };
        Report {
            headline: words::headline(&room),
            note: if trouble.is_empty() { words::note(&room) } else { trouble },
            mark,
            verdict: room.outcome().map(|outcome| verdict(outcome, room.view.you.map(|you| !you))),
            look: match (room.view.you, room.view.joined) {
                (Some(_), false) => "room waiting",
                (Some(_), true) => "room seated",
                (None, false) => "room invited",
                (None, true) => "room watching",
            },
            is_under_way: room.outcome().is_none(),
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
            Command::Join => {
                untrack(|| self.join());
                self.controller.cursor.move_to(self.controller.cursor.center());
            }
            Command::AskToResign if room_view.resigning().is_ok() => {
                dialog::by_id(CONFIRM_ID).inspect(dialog::open);
            }
            Command::AskToResign | Command::Resign => self.attempt(room_view.resigning(), Via::Name),
            Command::Again => self.attempt(room_view.playing_again(), Via::Name),
            Command::Invite | Command::CopyLink => self.hand_over_link(command == Command::Invite),
            _ => {}
        }
    }
}

impl Automated<Variant> for Online {
    fn round(self) -> Round<Variant> {
        untrack(|| self.shown_round())
    }

    fn outcome(self) -> Option<Outcome> {
        untrack(|| self.room()?.outcome())
    }

    fn score(self) -> Score {
        let tally = untrack(|| self.room()).map(|room| room.view.score).unwrap_or_default();
        Score { x: tally.x, o: tally.o, draws: tally.draws, ..Score::default() }
    }

    fn play(self, place: Place) {
        self.controller.choose(self.round().position().index_of(place), Via::Name);
    }

    fn restart(self) {
        self.perform(Command::Again);
    }
}
