//! The buttons that give commands.

use super::{
    controller::Controller,
    forms::{keeping, submitting},
    icon::{self, Icon},
};
use crate::{
    components::{effect::derived, served::served, text::served_text},
    prelude::*,
    state::{commands::Command, links::fields::Field},
    text::commands,
};

/// An icon over a label. It is never `disabled`, which would drop the focus.
#[component]
pub fn Tool(
    controller: Controller,
    #[prop(into)] command: Command,
    icon: &'static str,
    /// In place of the command's own.
    #[prop(optional)]
    label: Option<LiveHtml>,
    /// By default, whenever it can be pressed at all.
    #[prop(optional)]
    enabled: Option<Signal<bool>>,
    /// While it holds, the tool is not shown, unless it has the focus. `hidden` would drop that.
    #[prop(optional)]
    away: Option<Signal<bool>>,
    /// What it submits while there is no wasm.
    #[prop(optional_no_strip)]
    submits: Option<Field>,
    #[prop(default = "tool")] class: &'static str,
) -> impl IntoView {
    let works_without_wasm = submits.is_some();
    let is_enabled = move || {
        (works_without_wasm || controller.cursor.is_active()) && enabled.is_none_or(|enabled| enabled.get())
    };
    view! {
        <button
            class={class}
            {..submitting(served(|| submits.filter(|_| untrack(is_enabled))))}
            data-away=away
            aria-disabled=derived(move || (!is_enabled()).to_string())
            on:click=controller.on_click(command)
        >
            <Icon shape=icon />
            <span inner_html=label.unwrap_or_else(|| served_text(|| commands::label(command)).into()) />
        </button>
    }
}

/// A link that looks like a tool.
#[component]
pub fn LinkTool(
    class: &'static str,
    #[prop(default = icon::MAGNIFIER)] icon: &'static str,
    #[prop(into)] label: LiveHtml,
    href: Signal<String>,
    /// As for a `Tool`.
    #[prop(optional)]
    away: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <a class=class href=href data-away=away>
            <Icon shape=icon />
            <span inner_html=label />
        </a>
    }
}

/// One side of a switch.
#[component]
pub fn Segment(
    controller: Controller,
    #[prop(into)] command: Command,
    #[prop(into)] label: LiveHtml,
    pressed: Signal<bool>,
    /// What it submits while there is no wasm.
    #[prop(optional_no_strip)]
    submits: Option<Field>,
    /// See `forms::turns_ahead`: those of the empty board that it leads to.
    #[prop(optional_no_strip)]
    turns: Option<String>,
) -> impl IntoView {
    view! {
        <button
            {..submitting(submits)}
            {..keeping(turns)}
            aria-pressed=derived(move || pressed.get().to_string())
            on:click=controller.on_click(command)
            inner_html=label
        />
    }
}

/// A label over a smaller caption.
pub fn captioned(label: String, caption: String) -> Html {
    markup!("<b>{}</b> <small>{}</small>", html(label), html(caption))
}
