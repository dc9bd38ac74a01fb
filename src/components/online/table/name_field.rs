//! The field for a player's own name. While it is empty, it shows the generated one.

use protocol::Person;

use super::driver::{RoomPage, RoomTable};
use crate::{
    browser::{form, screens},
    components::{
        effect::{derived, effect},
        frame::faces::face,
        text::served_text,
    },
    prelude::*,
    state::{commands::RoomCommand, online::layout::Part, saved::shelf::Kept},
    text::{cast::person_name, messages::t},
};

#[component]
pub fn NameField<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    let person = table.person;
    let mut has_had_a_name = false;
    effect(move || {
        // What was typed before the wasm came stays, unless there is a name to put in its place.
        let name = person.get().name;
        has_had_a_name |= name.is_some();
        if has_had_a_name {
            screens::fill_fields(".name input", &name.unwrap_or_default());
        }
    });
    let on_input = move |input: web_sys::Event| {
        let name = Some(form::changed(&input).1).filter(|name| !name.is_empty());
        screens::fill_fields(".name input", name.as_deref().unwrap_or_default());
        person.update(move |person| person.name.clone_from(&name));
    };
    let generated = move || Some(Person { name: None, ..person.get() }).filter(Person::has_face);
    view! {
        <label class="field name">
            <span inner_html=served_text(|| t!(person_field)) />
            <span class="contents" inner_html=drawn(move || generated().map(|person| face(&person.face)).unwrap_or_default()) />
            <input
                name="name"
                dir="auto"
                maxlength="400"
                autocomplete="off"
                placeholder=derived(move || generated().as_ref().map(person_name).unwrap_or_default())
                on:input=on_input
            />
        </label>
    }
}

/// That field in More, where a change is sent at once.
#[component]
pub fn Rename<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    view! {
        <form role="none" class="rename" method="dialog" on:change=move |_| table.controller.run(RoomCommand::Rename) {..table.part(Part::Rename)}>
            <NameField table />
        </form>
    }
}
