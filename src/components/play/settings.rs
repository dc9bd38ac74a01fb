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
        text::{html, live, served_text},
    },
    state::{commands::Command, play::players::Seating},
    text::{commands, messages::t},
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
                text=served(|| (html(t!(opponent, opponent)), html(playing.table.peek().position().describe(opponent))))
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
                    <h2 id="settings-title" inner_html=live(move || if is_about_opponent.get() { t!(score_opponent) } else { t!(settings_title) }) />
                    <button class="button primary" inner_html=served_text(|| t!(button_done)) />
                </div>
                <fieldset>
                    <legend inner_html=served_text(|| t!(settings_opponents)) />
                    {G::OPPONENTS.iter().map(opponent).collect_view()}
                </fieldset>
                <div inner_html=served(|| look::theme_choice() + &look::numbers_choice()) />
                <Choice
                    controller
                    command=Command::LimitKeys
                    kind="checkbox"
                    id="keys-only"
                    text=served(|| (html(t!(settings_keys_only)), html(t!(settings_keys_only_more))))
                    checked=derived(move || controller.settings.get().keys_on_board_only)
                />
                <button class="button" type="button" on:click=controller.on_click(Command::AskToReset) inner_html=served_text(|| commands::label(Command::AskToReset)) />
            </form>
        </dialog>
        <Confirm
            dialog=playing.dialogs.reset
            words=|| [t!(settings_reset_question), t!(settings_reset_consequence), t!(button_reset)]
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
    /// Its label and its description, as HTML.
    text: (String, String),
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
