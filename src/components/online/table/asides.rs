//! The buttons for proposals and reactions, and the bubble in which a reaction shows.

use protocol::{Proposed, Reaction};

use super::{
    driver::{RoomPage, RoomTable},
    parts::{RoomButton, RoomTool},
};
use crate::{
    components::{effect::derived, frame::icon, text::live},
    prelude::*,
    state::{commands::RoomCommand, online::client::Client},
    text::messages::t,
};

/// For More.
#[component]
pub fn Reactions<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    let tool = move |(what, icon)| view! { <RoomTool table command=RoomCommand::React(what) icon /> };
    let tools =
        Reaction::ALL.into_iter().zip([icon::SMILE, icon::STAR, icon::SURPRISE, icon::HEART]).map(tool);
    view! { <div class="reactions" hidden=table.hides(RoomCommand::React(Reaction::Hello).into())>{tools.collect_view()}</div> }
}

/// For More.
#[component]
pub fn Proposals<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    view! {
        <RoomTool table command=RoomCommand::Propose(Proposed::Takeback) icon=icon::UNDO />
        <RoomTool table command=RoomCommand::Propose(Proposed::Draw) icon=icon::EQUAL />
    }
}

/// The status line has the question.
#[component]
pub fn Answers<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    let yes = move || Some(t!(aside_agree, what = table.room()?.open_proposal()?.id()));
    // The focus leaves before the buttons do, or Orca would keep the keys from the board.
    let to_the_board = move || table.controller.cursor.move_to(table.controller.cursor.index());
    let agree = move |_| {
        // After a draw, it belongs on Play again.
        if untrack(|| table.room()?.open_proposal()) == Some(Proposed::Takeback) {
            to_the_board();
        }
        table.controller.run(RoomCommand::Answer(true));
    };
    view! {
        <div class="modes answers" hidden=table.hides(RoomCommand::Answer(true).into())>
            <button class="button primary" type="button" on:click=agree inner_html=live(move || yes().unwrap_or_default()) />
            <RoomButton table command=RoomCommand::Answer(false) on:click=move |_| to_the_board() />
        </div>
    }
}

/// Over its player's card. The status line has spoken it.
pub fn bubble<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    let shown = Memo::new(move |_| table.client(Client::shown_reaction));
    let class = move || ["bubble", shown.get().map_or("", |reacted| reacted.by.id())].join(" ");
    let words = move || shown.get().map(|reacted| html(t!(aside_reaction, what = reacted.what.id())));
    view! { <p class=derived(class) aria-hidden="true" inner_html=drawn(move || words().unwrap_or_default()) /> }
}
