//! The making of a tournament.

use leptos::ev::SubmitEvent;
use protocol::tournament::MINUTES;

use super::session::TournamentTable;
use crate::{
    browser::form,
    components::{
        effect::derived,
        online::lobby::{
            CodeForm, Tournaments,
            choices::{ClockChoice, GameChoice},
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{links::routes::TOURNAMENT, online::layout::Part, tournament::Form},
    text::messages::t,
};

#[component]
pub fn Setup(table: TournamentTable) -> impl IntoView {
    let (game, clock) =
        (derived(move || table.page.read().client.game), derived(move || table.page.read().clock));
    let typed_names = StoredValue::new(true);
    let create = move |submit: SubmitEvent| {
        submit.prevent_default();
        // The browser has checked the number, and it may be written as 15.0.
        let minutes =
            form::submitted(&submit, "minutes").split('.').next().and_then(|minutes| minutes.parse().ok());
        table.act(|page| page.create(Form { minutes, typed_names: typed_names.get_value() }));
    };
    let minutes = Memo::new(move |_| table.page.read().form.minutes.unwrap_or_default().to_string());
    let may_create = table.can_press(Part::Host);
    view! {
        <section class="lobby setup" aria-labelledby="setup-title" {..table.part(Part::Lobby)}>
            <h2 id="setup-title" inner_html=served_text(|| t!(tournament_host)) />
            <p inner_html=served_text(|| t!(tournament_lead)) />
            <p role="alert" inner_html=live(move || table.trouble()) />
            <form role="none" on:submit=create>
                <GameChoice table game at_its_fairest=true />
                <div class="pair">
                    <label class="field">
                        <span inner_html=served_text(|| t!(tournament_minutes)) />
                        <input name="minutes" type="number" required min=*MINUTES.start() max=*MINUTES.end() value=served(|| minutes.get_untracked()) prop:value=derived(move || minutes.get()) />
                    </label>
                    <ClockChoice table clock may_be_none=false />
                </div>
                <label class="choice">
                    <input type="checkbox" checked on:change=move |change| typed_names.set_value(event_target_checked(&change)) />
                    <b inner_html=served_text(|| t!(tournament_typed_names)) />
                    <small inner_html=served_text(|| t!(tournament_typed_names_more)) />
                </label>
                <button class="button primary" {..table.part(Part::Host)} aria-disabled=derived(move || (!may_create.get()).to_string()) inner_html=served_text(|| t!(tournament_create)) />
            </form>
            <Tournaments seats=table.seats routes=table.routes />
        </section>
    }
}

/// Ahead of that for a pupil, and alone after a code that has led nowhere.
#[component]
pub fn Find(table: TournamentTable) -> impl IntoView {
    let wrong = Memo::new(move |_| {
        table.page.read().wrong_code.clone().map(|code| (code, table.trouble())).unwrap_or_default()
    });
    view! {
        <section class="lobby find" aria-labelledby="find-title" hidden=table.hides(Part::Code)>
            <h1 id="find-title" inner_html=served_text(|| t!(tournament_find)) />
            <CodeForm routes=table.routes wrong attributes=table.part(Part::Code) />
            <a class="button" hidden=derived(move || table.shows(Part::Lobby)) href=served(|| table.routes.read_value().href(TOURNAMENT)) inner_html=served_text(|| t!(tournament_host)) />
        </section>
    }
}
