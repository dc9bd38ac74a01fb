//! "Export": the analysis's round as a link, a numbered list and SGF.

use leptos::task::spawn_local;
use rules::{Mark, Round, Rules, Variant};

use crate::{
    browser::{address, dialog::EXPORT_ID, files},
    components::{
        effect::{derived, effect},
        frame::{
            dialogs::{modal, title},
            share,
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        links::{
            fields::{round_fields, to_query},
            query::Query,
            routes::Routes,
        },
        records::write,
        review::variations::Variations,
    },
    text::messages::t,
};

#[component]
pub fn ExportDialog(game: Variant, routes: Routes) -> impl IntoView {
    let (rounds, is_of_the_tries) = (RwSignal::new(None), RwSignal::new(false));
    let variations = RwSignal::new(Vec::new());
    let message = RwSignal::new(String::new());
    let round = Memo::new(move |_| {
        rounds
            .get()
            .map(|[played, tried]: [Round<Variant>; 2]| if is_of_the_tries.get() { tried } else { played })
    });
    // The analysis is another wasm's, and keeps its rounds in the address.
    effect(move || {
        let refresh = move || {
            let read = |key| Query(&address::query()).round(game, key).ok();
            let tried = read("moves").unwrap_or(Round::of(game, Mark::X));
            let played = read("played").filter(|played| !played.is_empty()).unwrap_or(tried);
            let (mut all, _) = Variations::from_query(tried, Query(&address::query()));
            all.keep(played);
            variations.set(all.all().to_vec());
            rounds.set(Some([played, tried]));
            is_of_the_tries.set(false);
            message.set(String::new());
        };
        refresh();
        window_event_listener_untyped("dialog-opened", move |_| refresh());
    });
    let link = move |round| {
        let origin = routes.origin.clone().unwrap_or_else(address::origin);
        [origin + &routes.analysis(game), to_query(&round_fields(round))].join("?")
    };
    let link = derived(move || round.get().map(&link).unwrap_or_default());
    let list = derived(move || round.get().map(write::list).unwrap_or_default());
    let sgf = derived(move || {
        round.get().and_then(|round| write::sgf(round, &variations.read())).unwrap_or_default()
    });
    let form = move |id: &'static str,
                     label: fn() -> String,
                     text: Signal<String>,
                     ending: Option<&'static str>| {
        let copy = move |_| {
            message.set(String::new());
            spawn_local(async move {
                if share::hand_over(text.get_untracked(), false).await {
                    message.set(t!(export_copied));
                }
            });
        };
        let save = move |_| {
            files::download(
                &[game.id(), ending.unwrap_or_default()].concat(),
                "application/octet-stream",
                &text.get_untracked(),
            )
        };
        view! {
            <div class="form field" role="group" aria-labelledby=id>
                <span id=id inner_html=served_text(label) />
                <textarea readonly rows="2" dir="ltr" translate="no" aria-labelledby=id prop:value=text />
                <button class="button" type="button" on:click=copy inner_html=served_text(|| t!(export_copy)) />
                <button class="button" type="button" hidden=ending.is_none() on:click=save inner_html=served_text(|| t!(export_save)) />
            </div>
        }
    };
    view! {
        <dialog class="records" {..modal(EXPORT_ID)}>
            <form role="none" method="dialog">
                <div inner_html=served(|| title(EXPORT_ID, t!(export_title), t!(button_done))) />
                <label class="choice" hidden=derived(move || rounds.get().is_none_or(|[played, tried]| played == tried))>
                    <input type="checkbox" prop:checked=is_of_the_tries on:change=move |change| is_of_the_tries.set(event_target_checked(&change)) />
                    <span inner_html=served_text(|| t!(export_tried)) />
                </label>
                {form("export-link", || t!(export_link), link, None)}
                {form("export-list", || t!(export_list), list, Some(".txt"))}
                {game.big_board().map(|_| form("export-sgf", || t!(export_sgf), sgf, Some(".sgf")))}
                <p role="alert" inner_html=live(move || message.get()) />
            </form>
        </dialog>
    }
}
