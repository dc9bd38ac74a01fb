//! The controls that only large boards have.

use leptos::ev::SubmitEvent;
use rules::{Rules, Terms};

use super::aiming::Aim;
use crate::{
    components::{
        effect::derived,
        frame::{controls::Tool, icon},
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::commands::{Command, LargeCommand},
    text::{commands, messages::t},
};

pub fn terms_name(terms: Terms) -> String {
    match terms {
        Terms::Board(shape) => t!(big_size, size = shape.size()),
        Terms::Opening(opening) => t!(opening_name, opening = opening.id()),
    }
}

pub fn terms_label(kind: Terms) -> String {
    if let Terms::Board(_) = kind { t!(big_size_label) } else { t!(opening_label) }
}

/// Among terms of one kind. A link may have chosen some that are not on offer, so the first option names whichever they are.
#[component]
pub fn TermsSelect(
    terms: impl Fn() -> Terms + Copy + Send + Sync + 'static,
    on_choice: impl Fn(Terms) + 'static,
) -> impl IntoView {
    let kind = untrack(terms);
    let option = |(index, terms): (usize, Terms)| view! { <option value=index inner_html=served_text(|| terms_name(terms)) /> };
    let on_change = move |change| {
        let index = event_target_value(&change).parse::<usize>().ok();
        index.and_then(|index| kind.offered().get(index).copied()).inspect(|&terms| on_choice(terms));
    };
    let offered = move || kind.offered().iter().position(|&offered| offered == terms());
    let value = move || offered().map(|index| index.to_string()).unwrap_or_default();
    view! {
        <select class="button" aria-label=served(|| terms_label(kind)) prop:value=derived(value) on:change=on_change>
            <option value="" hidden inner_html=live(move || terms_name(terms())) />
            {kind.offered().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

/// Nothing unless the game has terms to choose.
#[component]
pub fn TermsChoice(aim: Aim) -> impl IntoView {
    let on_choice = move |terms| aim.controller.run(Command::SetTerms(terms));
    let select =
        |first| view! { <TermsSelect terms=move || aim.position().terms().unwrap_or(first) on_choice /> };
    untrack(|| aim.position().terms()).map(select)
}

/// For More. The CSS shows those that suit the board.
#[component]
pub fn LargeTools(aim: Aim) -> impl IntoView {
    let tool = |(command, class, icon)| view! { <Tool controller=aim.controller command class icon /> };
    [
        (LargeCommand::TypeMove, "tool only-big", icon::PENCIL),
        (LargeCommand::ReadRow, "tool only-big", icon::SPEECH),
        (LargeCommand::ReadSmallBoard, "tool only-nested", icon::SPEECH),
    ]
    .into_iter()
    .map(tool)
    .collect_view()
}

/// The field that takes a move's name. It is hidden until it is asked for.
#[component]
pub fn TypedMove(aim: Aim) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        aim.controller.run(LargeCommand::PlayTyped);
    };
    view! {
        <form role="none" class="typed-move only-big" hidden on:submit=on_submit>
            <label for="typed-move" inner_html=served_text(|| t!(big_type_label)) />
            <input node_ref=aim.field id="typed-move" dir="ltr" placeholder="c3" maxlength="16" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" />
            <button class="button" inner_html=served_text(|| commands::label(LargeCommand::PlayTyped)) />
        </form>
    }
}
