//! The making of a tournament.

use leptos::{ev::SubmitEvent, prelude::*};
use protocol::{TournamentCode, tournament::MINUTES};

use super::page::Attending;
use crate::{
    browser::form,
    components::{
        effect::derived,
        online::lobby::choices::{ClockChoice, GameChoice},
        served::served,
        text::{live, served_text},
    },
    state::{online::seats::RoomSeat, saved::shelf::Kept},
    text::messages::t,
};

#[component]
pub fn Setup(attending: Attending) -> impl IntoView {
    let table = attending.table;
    let create = move |submit: SubmitEvent| {
        submit.prevent_default();
        // The browser has checked the number, and it may be written as 15.0.
        attending.minutes.set(
            form::submitted(&submit, "minutes").split('.').next().and_then(|minutes| minutes.parse().ok()),
        );
        untrack(|| attending.create());
    };
    let minutes = move || attending.minutes.get().unwrap_or_default().to_string();
    let link = move |seat: &RoomSeat| {
        let code = TournamentCode::parse(&seat.room)?.to_string();
        Some(
            [
                "<a class=button translate=no href=\"",
                &table.routes.read_value().tournament(&code),
                "\">",
                &code,
                "</a>",
            ]
            .concat(),
        )
    };
    let earlier =
        Memo::new(move |_| table.seats.0.get().latest().iter().filter_map(link).collect::<String>());
    view! {
        <section class="lobby setup" aria-labelledby="setup-title">
            <h1 id="setup-title" inner_html=served_text(|| t!(tournament_host)) />
            <p inner_html=served_text(|| t!(tournament_lead)) />
            <p role="alert" inner_html=live(move || table.link.trouble.get()) />
            <form role="none" on:submit=create>
                <GameChoice game=table.game />
                <div class="pair">
                    <label class="field">
                        <span inner_html=served_text(|| t!(tournament_minutes)) />
                        <input name="minutes" type="number" required min=*MINUTES.start() max=*MINUTES.end() value=served(|| untrack(minutes)) prop:value=derived(minutes) />
                    </label>
                    <ClockChoice clock=attending.clock may_be_none=false />
                </div>
                <label class="choice">
                    <input type="checkbox" checked on:change=move |change| attending.typed_names.set_value(event_target_checked(&change)) />
                    <b inner_html=served_text(|| t!(tournament_typed_names)) />
                    <small inner_html=served_text(|| t!(tournament_typed_names_more)) />
                </label>
                <button class="button primary" aria-disabled=derived(move || attending.creating.read().is_some().to_string()) inner_html=served_text(|| t!(tournament_create)) />
            </form>
            <div hidden=move || earlier.read().is_empty()>
                <h2 inner_html=served_text(|| t!(tournament_yours)) />
                <p class="codes" inner_html=derived(move || earlier.get()) />
            </div>
        </section>
    }
}
