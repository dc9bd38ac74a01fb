//! The field for the code of a room or a tournament.

use leptos::{attr::Attribute, ev::SubmitEvent};

use crate::{
    browser::{address, form, screens},
    components::{
        effect::effect,
        text::{live, served_text},
    },
    prelude::*,
    state::links::{room_links, routes::Routes},
    text::messages::t,
};

#[component]
pub fn CodeForm(
    routes: StoredValue<Routes>,
    /// A code that has led nowhere, and why.
    #[prop(optional)]
    wrong: Option<Memo<(String, String)>>,
    /// Those of the field.
    attributes: impl Attribute,
) -> impl IntoView {
    let is_mistyped = RwSignal::new(false);
    let open = move |submit: SubmitEvent| {
        submit.prevent_default();
        let href = room_links::typed_link(&form::submitted(&submit, "code"), &routes.read_value());
        is_mistyped.set(href.inspect(|href| address::go_to(href)).is_none());
    };
    effect(move || _ = wrong.map(|wrong| screens::fill_fields("[name=code]", &wrong.get().0)));
    let error = move || {
        if is_mistyped.get() {
            t!(lobby_not_a_code)
        } else {
            wrong.map(|wrong| wrong.get().1).unwrap_or_default()
        }
    };
    view! {
        <form role="none" class="pair" on:submit=open>
            <label class="field">
                <span inner_html=served_text(|| t!(lobby_code)) />
                <input name="code" dir="ltr" maxlength="2000" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" aria-describedby="code-error" {..attributes} />
            </label>
            <button class="button" inner_html=served_text(|| t!(lobby_open)) />
            <p id="code-error" class="wide" role=wrong.map(|_| "alert") aria-live="assertive" inner_html=live(error) />
        </form>
    }
}
