//! The one list of the computer's levels, with the choice of side.

use engine::Opponent;
use leptos::{ev::SubmitEvent, prelude::*};
use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    browser::{dialog, form},
    components::{
        effect::effect,
        frame::{
            dialogs::{self, modal},
            faces::{face, strength},
        },
        served::served,
    },
    state::{
        commands::Command,
        play::{players::Seating, table::Table},
    },
    text::messages::t,
};

pub const OPPONENT_ID: &str = "opponent";

/// Without the wasm, its form takes the choice to the server.
#[component]
pub fn OpponentDialog<G: Game>(playing: Playing<G>) -> impl IntoView {
    effect(move || {
        let (players, Some(dialog)) = (playing.table.get().players(), dialog::by_id(OPPONENT_ID)) else {
            return;
        };
        form::fill_in(&dialog, "vs", players.opponent.id());
        form::fill_in(&dialog, "you", players.you.id());
    });
    let on_change = move |change| {
        let (_, id) = form::changed(&change);
        let level = G::OPPONENTS.iter().find(|level| level.id() == id).map(|&level| Seating::Against(level));
        let side = Seating::Side(if id == Mark::X.id() { Mark::X } else { Mark::O });
        playing.controller.run(Command::Seat(level.unwrap_or(side)));
    };
    let on_submit = |submit: SubmitEvent| {
        submit.prevent_default();
        dialog::by_id(OPPONENT_ID).inspect(|dialog| dialog.close());
    };
    view! {
        <dialog {..modal(OPPONENT_ID)}>
            <form role="none" on:change=on_change on:submit=on_submit inner_html=served(|| fields(&playing.table.peek())) />
        </dialog>
    }
}

fn fields<G: Game>(table: &Table<G>) -> String {
    let players = table.players();
    // The input alone carries the words. Orca would read them all as one text when the dialog opens.
    let level = |&opponent: &Opponent| {
        let (id, (dots, rank)) = (opponent.id(), strength(opponent, G::OPPONENTS));
        view! {
            <label class="choice level">
                <input type="radio" name="vs" value=id checked=opponent == players.opponent aria-label=t!(opponent, opponent) aria-describedby=id />
                <span class="contents" inner_html=face(id) + &dots />
                <b aria-hidden="true">{t!(opponent, opponent)}</b>
                <small id=id aria-hidden="true"><span class="spoken">{rank + " "}</span>{table.position().describe(opponent)}</small>
            </label>
        }
    };
    let side = |mark: Mark| {
        view! { <label class="choice"><input type="radio" name="you" value=mark.id() checked=mark == players.you />{t!(opponent_side, mark)}</label> }
    };
    let choices = view! {
        <fieldset aria-label=t!(opponent_levels)>{G::OPPONENTS.iter().map(level).collect_view()}</fieldset>
        <fieldset class="row sides" aria-label=t!(opponent_sides)>{Mark::BOTH.map(side).collect_view()}</fieldset>
    };
    dialogs::title(OPPONENT_ID, t!(score_opponent), t!(button_done)) + &choices.to_html()
}
