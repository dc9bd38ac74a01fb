//! The Settings dialog, and the question before the score is reset.

use engine::Opponent;
use leptos::prelude::*;

use super::{
    match_dialog::MatchDialog,
    session::{Game, Playing},
};
use crate::{
    components::{
        effect::derived,
        frame::{confirm::Confirm, controller::Controller, look},
        served::served,
        text::live,
    },
    state::{commands::Command, play::players::Seating},
    text::play::table::opponent_name,
};

#[component]
pub fn SettingsDialogs<G: Game>(playing: Playing<G>) -> impl IntoView {
    let controller = playing.controller;
    let opponent = move |&opponent: &Opponent| {
        view! {
            <Choice
                controller
                command=Command::Seat(Seating::Against(opponent))
                kind="radio"
                id=opponent.id()
                text=served(|| (opponent_name(opponent), playing.table.peek().position().describe(opponent)))
                checked=derived(move || playing.table.get().players().opponent == opponent)
            />
        }
    };
    let is_about_opponent = playing.dialogs.is_about_opponent;
    let class = move || String::from(if is_about_opponent.get() { "about-opponent" } else { "" });
    view! {
        <dialog node_ref=playing.dialogs.settings class=derived(class) aria-labelledby="settings-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog">
                <div class="title">
                    <h2 id="settings-title" inner_html=live(move || if is_about_opponent.get() { "Opponent" } else { "Settings" }.into()) />
                    <button class="button primary">"Done"</button>
                </div>
                <fieldset>
                    <legend>"Computer opponent"</legend>
                    {G::OPPONENTS.iter().map(opponent).collect_view()}
                </fieldset>
                <div inner_html=served(|| look::theme_choice() + &look::numbers_choice()) />
                <Choice
                    controller
                    command=Command::LimitKeys
                    kind="checkbox"
                    id="keys-only"
                    text=served(|| ("Keys only on the board", "Shortcuts work only while a square has focus."))
                    checked=derived(move || controller.settings.get().keys_on_board_only)
                />
                <button class="button" type="button" on:click=controller.on_click(Command::AskToReset) inner_html=Command::AskToReset.label(0) />
            </form>
        </dialog>
        <Confirm
            dialog=playing.dialogs.reset
            question="Reset the score?"
            consequence="Every count and streak of this game goes back to zero. This can’t be undone."
            action="Reset"
            on_confirm=move || controller.run(Command::Reset)
        />
        <MatchDialog playing />
    }
}

#[component]
fn Choice(
    controller: Controller,
    command: Command,
    kind: &'static str,
    id: &'static str,
    /// Its label and its description.
    text: (&'static str, &'static str),
    checked: Signal<bool>,
) -> impl IntoView {
    let (label_id, description_id) =
        (served(|| format!("{id}-label")), served(|| format!("{id}-description")));
    // The input alone carries the words. Orca would read them all as one text when the dialog opens.
    view! {
        <label class="choice">
            <input
                type=kind
                name=kind
                aria-labelledby=label_id.clone()
                aria-describedby=description_id.clone()
                prop:checked=checked
                on:change=move |_| controller.run(command)
            />
            <b id=label_id aria-hidden="true" inner_html=text.0 />
            <small id=description_id aria-hidden="true" inner_html=text.1 />
        </label>
    }
}
