//! The host's list of players, and the questions that it leads to.

use leptos::ev::SubmitEvent;
use protocol::tournament::{Order, Standing};

use super::{question::Question, session::TournamentTable};
use crate::{
    browser::{form, storage::Browser},
    components::{
        effect::derived,
        frame::dialogs::{modal, title},
        online::table::RoomButton,
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::TournamentCommand::{self, AskToRemove, AskToRenameAll, ForChosen},
        online::{effect::Dialog, layout::Part},
        tournament::Attending,
    },
    text::{cast::person_name, commands, messages::t},
};

/// Drawn again only with the list, as the field keeps its own choice.
fn options(table: TournamentTable, players: &[Standing]) -> Html {
    let page = table.page.read_untracked();
    let option = |Standing { id, person, .. }: &Standing| {
        // An option can hold no element, such as the one that isolates a name.
        let name = person.name.clone().unwrap_or_else(|| person_name(person));
        let name = if page.is_removed(*id) { t!(host_removed, name) } else { name };
        markup!(
            r#"<option value="{}"{}>{}</option>"#,
            id,
            if page.chosen == Some(*id) { " selected" } else { "" },
            name
        )
    };
    players.iter().map(option).collect()
}

#[component]
pub fn PlayerChoice(
    table: TournamentTable,
    choose: fn(&mut Attending<Browser>, Option<usize>),
) -> impl IntoView {
    let listed = Memo::new(move |_| table.page.read().listed.clone());
    let chosen = Memo::new(move |_| table.page.read().chosen.unwrap_or_default().to_string());
    let on_change = move |change| table.act(|page| choose(page, form::changed(&change).1.parse().ok()));
    view! {
        <label class="field">
            <span inner_html=served_text(|| t!(host_player)) />
            <select class="button" on:change=on_change prop:value=derived(move || chosen.get()) inner_html=drawn(move || options(table, &listed.read())) />
        </label>
    }
}

#[component]
pub fn PlayersDialog(table: TournamentTable) -> impl IntoView {
    let id = Dialog::Players.id();
    let on_move = move |submit: SubmitEvent| {
        submit.prevent_default();
        table.act(|page| page.move_chosen(&form::submitted(&submit, "device")));
    };
    let buttons = move |commands: Vec<TournamentCommand>| {
        commands.into_iter().map(|command| view! { <RoomButton table command /> }).collect_view()
    };
    let chosen = move || {
        table.page.read().chosen_player().map(|player| person_name(&player.person)).unwrap_or_default()
    };
    view! {
        <dialog {..modal(id)}>
            <form role="none" method="dialog">
                <div class="contents" inner_html=served(|| title(id, t!(host_manage), t!(button_done))) />
                <PlayerChoice table choose=|page, id| page.chosen = id />
                {buttons(vec![ForChosen(Order::Rename), ForChosen(Order::Restore), AskToRemove, ForChosen(Order::Readmit)])}
            </form>
            <form role="none" class="move" on:submit={on_move} {..table.part(Part::Move)}>
                <label class="field">
                    <span inner_html=served_text(|| t!(host_move_field)) />
                    <input name="device" inputmode="numeric" dir="ltr" maxlength="20" autocomplete="off" required />
                </label>
                <button class="button" inner_html=served_text(|| commands::label(ForChosen(Order::Move))) />
                <p role="alert" inner_html=live(move || table.alert()) />
            </form>
            <form role="none" method="dialog">
                {buttons(vec![AskToRenameAll, TournamentCommand::Order(Order::Restore)])}
                <small inner_html=served_text(|| t!(host_manage_more)) />
            </form>
        </dialog>
        <Question table dialog=Dialog::Remove question=move || t!(host_remove_question, name = chosen()) consequence=|| t!(host_remove_consequence) answers=vec![ForChosen(Order::Remove)] />
        <Question table dialog=Dialog::RenameAll question=move || table.worded(|view| t!(host_rename_question, players = view.players)) consequence=|| t!(host_rename_consequence) answers=vec![TournamentCommand::Order(Order::Rename)] />
    }
}
