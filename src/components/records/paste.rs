//! "Paste a game": it opens a record's analysis, or says why it can't, or asks which reading is meant.

use leptos::{
    ev::SubmitEvent,
    html::{Input, Textarea},
    task::spawn_local,
};
use rules::Variant;

use crate::{
    browser::{
        address,
        dialog::{self, PASTE_ID},
        files,
    },
    components::{
        board::thumbnail::{link_card, thumbnail},
        frame::dialogs::modal,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        links::{query::Query, routes::Routes},
        records::{self, BadRecord, LARGEST_BYTES, Reading},
    },
    text::{board::BoardWords, messages::t, records as words},
};

fn link(reading: &Reading, routes: &Routes) -> String {
    [routes.analysis(reading.round.position()), reading.query()].join("?")
}

fn choices(readings: &[Reading], routes: &Routes) -> Html {
    let card = |(reading, name): (&Reading, String)| {
        let (round, position) = (reading.round, reading.round.position());
        let first = round
            .moves()
            .next()
            .map(|place| t!(paste_first_move, mark = round.opener(), place = position.place(place)));
        markup!(
            "<li>{}</li>",
            link_card(&link(reading, routes), thumbnail(position), name, first.unwrap_or_default())
        )
    };
    readings.iter().zip([t!(paste_by_board), t!(paste_by_row)]).map(card).collect()
}

/// That of the file, if one is chosen.
async fn text_in(field: NodeRef<Textarea>, chooser: NodeRef<Input>) -> Result<String, BadRecord> {
    match chooser.get_untracked().and_then(|chooser| chooser.files()?.get(0)) {
        Some(file) if file.size() > LARGEST_BYTES as f64 => Err(BadRecord::TooLarge),
        Some(file) => files::record_in(&file).await.ok_or(BadRecord::Unopened),
        None => Ok(field.get_untracked().map(|field| field.value()).unwrap_or_default()),
    }
}

#[component]
pub fn PasteDialog(game: Variant, routes: Routes) -> impl IntoView {
    let (field, chooser, routes) =
        (NodeRef::<Textarea>::new(), NodeRef::<Input>::new(), StoredValue::new(routes));
    let (message, offered) = (RwSignal::new(String::new()), RwSignal::new(Html::default()));
    let close = || _ = dialog::by_id(PASTE_ID).inspect(|dialog| dialog.close());
    let forget = move || {
        message.set(String::new());
        offered.set(Html::default());
    };
    let open = move |submit: SubmitEvent| {
        submit.prevent_default();
        forget();
        spawn_local(async move {
            let query = address::query();
            let chosen = Query(&query).on_its_terms(game).ok().filter(|_| Query(&query).names_terms(game));
            match text_in(field, chooser).await.and_then(|text| records::read(&text, game, chosen)).as_deref()
            {
                Ok([only]) => {
                    // Or Back would return to the open dialog.
                    close();
                    address::go_to(&link(only, &routes.read_value()));
                }
                Ok(readings) => {
                    message.set(t!(paste_two_ways));
                    offered.set(choices(readings, &routes.read_value()));
                }
                Err(fault) => message.set(words::fault(fault)),
            }
        });
    };
    let on_typing = move |_| {
        chooser.get_untracked().inspect(|chooser| chooser.set_value(""));
        forget();
    };
    view! {
        <dialog class="records" {..modal(PASTE_ID)}>
            <form role="none" method="dialog" on:submit=open>
                <h2 id="paste-title" inner_html=served_text(|| t!(paste_title)) />
                <label class="field">
                    <span inner_html=served_text(|| t!(paste_text)) />
                    <textarea node_ref=field rows="4" dir="ltr" autocapitalize="none" spellcheck="false" translate="no" on:input=on_typing />
                </label>
                <label class="field">
                    <span inner_html=served_text(|| t!(paste_file)) />
                    <input type="file" node_ref=chooser on:change=move |_| forget() />
                </label>
                <p role="alert" inner_html=live(move || message.get()) />
                <ul class="link-cards" inner_html=drawn(move || offered.get()) on:click=move |_| close() />
                <div class="row">
                    <button class="button primary" inner_html=served_text(|| t!(paste_open)) />
                    <button class="button" type="button" value="close" inner_html=served_text(|| t!(button_cancel)) />
                </div>
            </form>
        </dialog>
    }
}
