//! What someone sees who neither plays nor hosts.

use leptos::ev::SubmitEvent;

use super::session::TournamentTable;
use crate::{
    components::{
        frame::icon,
        online::table::{NameField, RoomButton, RoomTool},
        text::live,
    },
    prelude::*,
    state::{
        commands::{RoomCommand, TournamentCommand},
        online::layout::Part,
    },
    text::tournament::status as words,
};

#[component]
pub fn Door(table: TournamentTable) -> impl IntoView {
    let join = move |submit: SubmitEvent| {
        submit.prevent_default();
        table.controller.run(RoomCommand::Join);
    };
    view! {
        <section class="lobby door" aria-labelledby="door-title" tabindex="-1" {..table.part(Part::Door)}>
            <h1 id="door-title" inner_html=live(move || table.name()) />
            <div aria-live="polite" class="said" inner_html=live(move || table.worded(words::door)) />
            <p role="alert" inner_html=live(move || table.alert()) />
            <form role="none" on:submit=join>
                <NameField table {..table.part(Part::Name)} />
                <RoomTool table command=RoomCommand::Join class="button primary" icon=icon::PLAY />
                <RoomTool table command=RoomCommand::ContinueHere class="button primary" icon=icon::PLAY />
            </form>
            <RoomButton table command=TournamentCommand::Knock class="button quiet" />
        </section>
    }
}
