//! Sets up a match between two players, or changes or ends one.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    dialogs::MATCH_FIELDS,
    session::{Game, Playing},
};
use crate::{
    browser::form,
    components::served::served,
    state::play::matches::{LONGEST_NAME, Match, TARGETS},
    text::play::matches,
};

#[component]
pub fn MatchDialog<G: Game>(playing: Playing<G>) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        let [x, o, wins] = MATCH_FIELDS.map(|name| form::submitted(&submit, name));
        let (target, names) = (wins.parse().unwrap_or(0), [x, o]);
        match &*form::pressed(&submit) {
            "save" => playing.save_match(Match::new(target, names)),
            "start" => playing.begin_match(Match::new(target, names)),
            "end" => playing.begin_match(Match::new(0, names)),
            _ => {}
        }
    };
    view! {
        <dialog node_ref=playing.dialogs.new_match aria-labelledby="match-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog" on:submit=on_submit inner_html=served(fields) />
        </dialog>
    }
}

/// The form holds its own state, so only the server need render it.
fn fields() -> String {
    let length = |wins: u32| {
        view! {
            <label class="choice">
                <input type="radio" name="wins" value=wins checked=wins == TARGETS[1] aria-label=matches::length(wins) />
                <span aria-hidden="true">{format!("{wins} wins")}</span>
            </label>
        }
    };
    let name = |name: &'static str| {
        view! {
            <label class="field">
                {format!("{}’s name (optional)", name.to_uppercase())}
                <input name=name maxlength=LONGEST_NAME autocomplete="off" />
            </label>
        }
    };
    view! {
        <h2 id="match-title">"Match"</h2>
        <fieldset class="row">
            <legend>"First to"</legend>
            {TARGETS.map(length).collect_view()}
        </fieldset>
        {MATCH_FIELDS[..2].iter().copied().map(name).collect_view()}
        // Enter presses the first button, which must never wipe out a score.
        <button class="button primary" value="save">
            <span class="unless-undecided">"Start match"</span>
            <span class="if-undecided">"Save changes"</span>
        </button>
        <button class="button if-undecided" value="start">"Start again from 0–0"</button>
        <button class="button end-match" value="end">"End this match"</button>
        <button class="button">"Cancel"</button>
    }
    .to_html()
}
