//! What someone sees who neither plays nor hosts.

use leptos::{ev::SubmitEvent, prelude::*};

use super::page::Attending;
use crate::{
    components::{
        frame::{controls::Tool, icon},
        online::table::NameField,
        text::live,
    },
    state::commands::Command,
    text::tournament::status as words,
};

#[component]
pub fn Door(attending: Attending) -> impl IntoView {
    let (table, controller) = (attending.table, attending.table.controller);
    let join = move |submit: SubmitEvent| {
        submit.prevent_default();
        controller.run(Command::Join);
    };
    view! {
        <section class="lobby door" aria-labelledby="door-title">
            <h1 id="door-title" inner_html=live(move || attending.name()) />
            <div aria-live="polite" class="said" inner_html=live(move || attending.worded(words::door)) />
            <p role="alert" inner_html=live(move || attending.alert()) />
            <form role="none" on:submit=join>
                <NameField table />
                <Tool controller command=Command::Join class="button primary join" icon=icon::PLAY />
                <Tool controller command=Command::ContinueHere class="button primary continue" icon=icon::PLAY />
            </form>
        </section>
    }
}
