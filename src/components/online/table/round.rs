//! A room's round as the board, the status line and `window.__game` have it.

use protocol::Ending;
use rules::{Grid, Outcome, Place, Round, Rules, Variant};

use super::driver::{RoomPage, RoomTable};
use crate::{
    browser::automation::Automated,
    components::{board::cells::Cells, frame::controller::Report},
    prelude::*,
    state::{
        commands::{RoomCommand, Via},
        links::{
            fields::{Field, OffBoard, round_fields, to_query},
            routes::Routes,
        },
        online::{client::Client, room_view::Room},
        play::{results::verdict, score::Score},
    },
    text::{
        board::BoardWords,
        lists::in_a_row,
        messages::t,
        online::{connection, room as words},
        play::table,
        words::Cue,
    },
};

/// The analysis of `round`, which ended as its `room` says.
pub fn review_link(
    routes: &Routes,
    round: Round<Variant>,
    room: Option<&Room>,
    way_back: Option<Field>,
) -> String {
    let ending = room.and_then(|room| {
        OffBoard::of(room.view.resigned, room.was_lost_on_time(), room.view.ending == Some(Ending::Agreement))
    });
    let fields: Vec<_> =
        round_fields(round).into_iter().chain(ending.map(OffBoard::field)).chain(way_back).collect();
    [routes.analysis(round.position()), to_query(&fields)].join("?")
}

impl<P: RoomPage> RoomTable<P> {
    /// Any that the page has, or else an empty one.
    pub fn shown_round(self) -> Round<Variant> {
        let page = self.page.read();
        page.round().unwrap_or_else(|| page.client().shown_round())
    }

    /// The round in which the next move is aimed: with any moves that are still on their way.
    pub fn aimed_round(self) -> Round<Variant> {
        let wished = self.room_view.read().wished_round().filter(|_| self.page.read().round().is_none());
        wished.unwrap_or_else(|| self.shown_round())
    }

    /// Empty if there is none.
    pub fn trouble(self) -> String {
        self.client(|client| connection::trouble(client.trouble.as_ref()))
    }

    /// The address of the round's review.
    pub fn review(self, way_back: Field) -> String {
        review_link(&self.routes.read_value(), self.shown_round(), self.room().as_ref(), Some(way_back))
    }

    pub fn room_cells(self) -> Cells {
        let room_view = self.room_view.read();
        let position =
            room_view.room.as_ref().map_or_else(|| self.shown_round(), |room| room.round).position();
        let mut board = Cells::of(position, |place| room_view.playing(place).is_ok(), |_| None);
        let after = room_view.wished_round().map_or(position, |round| round.position());
        for place in room_view.pending() {
            let cell = &mut board.cells[position.index_of(place)];
            cell.piece = after.piece_on(place);
            cell.label = after.board().label(place);
            cell.set_apart(Cue { look: Cells::PENDING, remark: t!(cell_sending) });
        }
        board
    }

    pub fn room_report(self) -> Report {
        let (trouble, warning) =
            (self.trouble(), self.seats.warning().or_else(|| self.client(|client| client.history.warning())));
        let Some(room) = self.room() else {
            let headline = connection::name(self.client(|client| client.connection));
            return Report { headline, note: trouble, look: "room unknown", warning, ..Report::default() };
        };
        let piece = match room.outcome() {
            Some(Outcome::Win(winner)) => Some(room.round.position().piece_of(winner)),
            _ => Report::piece_of(room.round.position()).filter(|_| !room.is_over()),
        };
        let unsent =
            || self.room_view.read().wishes.last().map_or_else(|| t!(room_remembered), words::unsent);
        Report {
            headline: words::headline(&room),
            onward: words::question(&room),
            note: if trouble.is_empty() { words::note(&room) } else { in_a_row([trouble, unsent()]) },
            piece,
            verdict: room.outcome().map(|outcome| verdict(outcome, room.view.you.map(|you| !you))),
            look: "room",
            is_under_way: !room.is_over(),
            warning: warning.filter(|_| room.view.you.is_some()),
            ..Report::default()
        }
    }

    pub fn read_board(self) -> String {
        table::reading(untrack(|| self.shown_round()).position())
    }
}

impl<P: RoomPage> Automated<Variant> for RoomTable<P> {
    fn round(self) -> Round<Variant> {
        untrack(|| self.client(Client::shown_round))
    }

    fn outcome(self) -> Option<Outcome> {
        untrack(|| self.room()?.outcome())
    }

    fn is_over(self) -> bool {
        untrack(|| self.room()).is_some_and(|room| room.is_over())
    }

    fn score(self) -> Score {
        let tally = untrack(|| self.room()).map(|room| room.view.score).unwrap_or_default();
        Score { x: tally.x, o: tally.o, draws: tally.draws, ..Score::default() }
    }

    fn play(self, place: Place) {
        self.controller.choose(self.round().position().index_of(place), Via::Name);
    }

    fn restart(self) {
        self.controller.run(RoomCommand::Again);
    }
}
