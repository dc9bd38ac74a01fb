//! The controls that only large boards have.

use leptos::{ev::SubmitEvent, prelude::*};
use rules::Shape;

use super::aiming::Aim;
use crate::{
    components::{
        effect::derived,
        frame::{controls::Tool, icon},
        served::served,
        text::{live, served_text},
    },
    state::{board_kind::BoardKind, commands::Command, conventions::Conventions},
    text::{commands, messages::t},
};

/// A link may have chosen a `shape` that is not on offer, so the first option names whichever it is.
#[component]
pub fn ShapeSelect(
    shape: impl Fn() -> Shape + Copy + Send + Sync + 'static,
    on_choice: impl Fn(Shape) + 'static,
) -> impl IntoView {
    let offered = move || Shape::OFFERED.iter().position(|&offered| offered == shape());
    let option = |(index, shape): (usize, Shape)| view! { <option value=index inner_html=served_text(|| t!(big_size, size = shape.size())) /> };
    let on_change = move |change| {
        let index = event_target_value(&change).parse::<usize>().ok();
        index.and_then(|index| Shape::OFFERED.get(index)).inspect(|&&shape| on_choice(shape));
    };
    let value = move || offered().map(|index| index.to_string()).unwrap_or_default();
    view! {
        <select class="button" aria-label=served(|| t!(big_size_label)) prop:value=derived(value) on:change=on_change>
            <option value="" hidden inner_html=live(move || t!(big_size, size = shape().size())) />
            {Shape::OFFERED.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

/// Nothing unless the game's board can be chosen.
#[component]
pub fn BoardChoice(aim: Aim) -> impl IntoView {
    let shape = move || aim.position().shape().unwrap_or_default();
    let on_choice = move |shape| {
        aim.controller.run(Command::Reshape(shape));
    };
    untrack(|| aim.position().shape()).map(|_| view! { <ShapeSelect shape on_choice /> })
}

/// The field that takes a move's name, and the buttons that have a part of the board read out.
#[component]
pub fn LargeExtras(
    aim: Aim,
    /// For a page that learns its game in the browser. The CSS then shows what suits the board.
    #[prop(optional)]
    of_any_board: bool,
) -> impl IntoView {
    let controller = aim.controller;
    let suits = |kind| of_any_board || kind == untrack(|| aim.position().board_kind());
    let on_submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        controller.run(Command::PlayTyped);
    };
    let reader = |command, class| view! { <Tool controller command class icon=icon::SPEECH /> };
    view! {
        {suits(BoardKind::Big).then(|| view! {
            <form role="none" class="typed-move only-big" on:submit=on_submit>
                <label for="typed-move" inner_html=served_text(|| t!(big_type_label)) />
                <input node_ref=aim.field id="typed-move" placeholder="c3" maxlength="16" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" />
                <button class="button" inner_html=served_text(|| commands::label(Command::PlayTyped)) />
            </form>
        })}
        {suits(BoardKind::Big).then(|| reader(Command::ReadRow, "tool only-big"))}
        {suits(BoardKind::Nested).then(|| reader(Command::ReadSmallBoard, "tool only-nested"))}
    }
}
