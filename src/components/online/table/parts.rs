//! Shows the parts that the page's `Layout` has, and keeps the focus on one of them.

use leptos::attr::Attribute;

use super::driver::{RoomPage, RoomTable};
use crate::{
    browser::screens,
    components::{
        effect::{derived, effect},
        frame::controls::Tool,
        text::served_text,
    },
    prelude::*,
    state::{commands::Command, online::layout::Part},
    text::commands,
};

const HOME: &str = "[data-home]";

impl<P: RoomPage> RoomTable<P> {
    /// The attributes of the element that is this part.
    pub fn part(self, part: Part) -> impl Attribute + use<P> {
        let is_hidden = self.hides(part);
        let is_home = derived(move || self.layout.read().focus == part);
        view! { <{..} hidden=is_hidden data-home=is_home /> }
    }

    pub fn shows(self, part: impl Into<Part>) -> bool {
        self.layout.read().shows(part)
    }

    pub fn hides(self, part: Part) -> Signal<bool> {
        derived(move || !self.shows(part))
    }

    pub fn can_press(self, part: Part) -> Signal<bool> {
        derived(move || self.layout.read().can_press(part))
    }

    /// Keeps the focus on a control that can be seen, and a second tap off the next screen.
    pub fn follow_screens<S: Copy + PartialEq + Send + Sync + 'static>(self, screen: Memo<S>) {
        let mut before = None;
        effect(move || {
            screens::set_home(if self.layout.read().focus == Part::Board { screens::BOARD } else { HOME });
            if before.replace(screen.get()).is_some_and(|before| before != screen.get()) {
                screens::shield();
            }
        });
    }
}

#[component]
pub fn RoomTool<P: RoomPage>(
    table: RoomTable<P>,
    #[prop(into)] command: Command,
    icon: &'static str,
    #[prop(default = "tool")] class: &'static str,
) -> impl IntoView {
    let enabled = table.can_press(command.into());
    view! { <Tool controller=table.controller command icon class enabled {..table.part(command.into())} /> }
}

/// With no icon.
#[component]
pub fn RoomButton<P: RoomPage>(
    table: RoomTable<P>,
    #[prop(into)] command: Command,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    view! {
        <button class={class} type="button" {..table.part(command.into())} on:click=table.controller.on_click(command) inner_html=served_text(|| commands::label(command)) />
    }
}
