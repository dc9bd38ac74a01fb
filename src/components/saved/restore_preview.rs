//! What a backup would add, and the player's choice wherever two things cannot be merged.

use leptos::{ev::SubmitEvent, html::Dialog};
use rules::Rules;

use crate::{
    browser::{clock, form},
    components::text::{live, served_text},
    prelude::*,
    state::saved::{
        backup::Backup,
        merge::{Conflict, Side},
        player_data::PlayerData,
    },
    text::{messages::t, saved::backup as words, words::Words},
};

fn field_name(conflict: Conflict) -> String {
    [conflict.game.id(), conflict.part.id()].join("-")
}

fn choice(conflict: Conflict, here: &PlayerData, incoming: &PlayerData) -> impl IntoView + use<> {
    let option = |(side, value, data): (Side, &'static str, &PlayerData)| {
        let details = words::part(conflict.game, &data.of(conflict.game), conflict.part, clock::written_date);
        view! {
            <label class="choice">
                <input type="radio" name=field_name(conflict) value=value checked=side == Side::Here />
                <b inner_html=html(words::side(side)) />
                <small inner_html=html([" ", &details].concat()) />
            </label>
        }
    };
    view! {
        <fieldset>
            <legend inner_html=html(t!(restore_part, game = conflict.game.name(), part = conflict.part.id())) />
            {[(Side::Here, "here", here), (Side::Incoming, "incoming", incoming)].map(option).collect_view()}
        </fieldset>
    }
}

#[component]
pub fn RestorePreview(
    dialog: NodeRef<Dialog>,
    here: Memo<PlayerData>,
    backup: RwSignal<Option<Backup>>,
    on_restore: impl Fn(&dyn Fn(Conflict) -> Side) + 'static,
) -> impl IntoView {
    let summary = move || {
        let of_backup =
            |backup: &Backup| words::preview(&here.read(), backup, &clock::written_date(backup.saved));
        backup.read().as_ref().map(of_backup).unwrap_or_default()
    };
    let choices = move || {
        let (here, incoming) = (here.get(), backup.get().map(|backup| backup.data).unwrap_or_default());
        here.conflicts(&incoming)
            .into_iter()
            .map(|conflict| choice(conflict, &here, &incoming))
            .collect_view()
    };
    let on_submit = move |submit: SubmitEvent| {
        if form::pressed(&submit) == "restore" {
            dialog.get_untracked().inspect(|dialog| dialog.close());
            on_restore(&|conflict| match &*form::submitted(&submit, &field_name(conflict)) {
                "incoming" => Side::Incoming,
                _ => Side::Here,
            });
        }
    };
    view! {
        <dialog node_ref=dialog class="restore" aria-labelledby="restore-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog" on:submit=on_submit>
                <h2 id="restore-title" inner_html=served_text(|| t!(restore_question)) />
                <p inner_html=live(summary) />
                <div class="conflicts">{choices}</div>
                <div class="actions">
                    <button class="button primary" value="restore" inner_html=served_text(|| t!(restore_button)) />
                    <button class="button" inner_html=served_text(|| t!(button_cancel)) />
                </div>
            </form>
        </dialog>
    }
}
