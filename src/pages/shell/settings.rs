//! The Settings dialog of every page. `client/startup/look-controls.js` keeps its look, and a table the rest.

use crate::{
    components::frame::{
        controller::{KEYS_ONLY, REACTIONS, SOUND},
        dialogs::{modal, title},
    },
    prelude::*,
    text::messages::t,
};

pub const SETTINGS_ID: &str = "settings";

#[component]
pub fn Settings() -> impl IntoView {
    let theme = |(value, label): (&'static str, String)| {
        view! { <label class="choice"><input type="radio" name="theme" value=value checked=value == "system" />{label}</label> }
    };
    let fields = view! {
        <fieldset class="row">
            <legend>{t!(theme)}</legend>
            {[("system", t!(theme_system)), ("light", t!(theme_light)), ("dark", t!(theme_dark))].map(theme).collect_view()}
        </fieldset>
        <label class="choice"><input type="checkbox" name="numbered" /><b><span class="no-stones">{t!(number_the_squares)}</span><span class="only-stones" hidden>{t!(number_the_stones)}</span></b></label>
        <label class="choice at-a-table"><input type="checkbox" id=SOUND name=SOUND checked /><b>{t!(settings_sound)}</b></label>
        <label class="choice in-a-room"><input type="checkbox" id=REACTIONS name=REACTIONS checked /><b>{t!(settings_reactions)}</b></label>
        // The input alone carries the words. Orca would read them all as one text when the dialog opens.
        <label class="choice at-a-table with-keys">
            <input type="checkbox" id=KEYS_ONLY name=KEYS_ONLY aria-label=t!(settings_keys_only) aria-describedby="keys-only-more" />
            <b aria-hidden="true">{t!(settings_keys_only)}</b>
            <small id="keys-only-more" aria-hidden="true">{t!(settings_keys_only_more)}</small>
        </label>
    };
    let content = title(SETTINGS_ID, t!(settings_title), t!(button_done)) + fields.rendered();
    view! { <dialog {..modal(SETTINGS_ID)}><form role="none" method="dialog" inner_html=content></form></dialog> }
}
