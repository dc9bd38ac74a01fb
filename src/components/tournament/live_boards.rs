//! The leaders' rounds on the host's screen, each a button that shows it large.

use protocol::tournament::LIVE_BOARDS;
use rules::{Mark, Rules};

use super::session::TournamentTable;
use crate::{
    components::{board::thumbnail::thumbnail, effect::derived, served::served},
    prelude::*,
    state::{
        commands::TournamentCommand,
        online::{layout::Part, room_view::Room},
    },
    text::{cast::Cast, messages::t},
};

pub fn names(room: &Room) -> Html {
    let (cast, position) = (Cast::of_room(room), room.round.position());
    let name =
        |mark| markup!(r#"<b class="{}">{}</b> "#, position.piece_of(mark).id(), html(cast.player(mark)));
    Mark::BOTH.into_iter().map(name).collect()
}

#[component]
pub fn LiveBoards(table: TournamentTable) -> impl IntoView {
    let slot = move |index: usize| {
        let board = Memo::new(move |_| {
            let room = table.worded(|view| Room::of(view.boards.get(index)?.clone()))?;
            Some(thumbnail(room.round.position()) + names(&room))
        });
        view! {
            <li hidden=derived(move || board.read().is_none())>
                <button type="button" aria-haspopup="dialog" on:click=table.controller.on_click(TournamentCommand::Enlarge(index)) inner_html=drawn(move || board.get().unwrap_or_default()) />
            </li>
        }
    };
    view! {
        <ul class="live-rounds" aria-label=served(|| t!(host_boards)) {..table.part(Part::LiveBoards)}>
            {(0..LIVE_BOARDS).map(slot).collect_view()}
        </ul>
    }
}
