//! The controls that only large boards have.

use leptos::ev::SubmitEvent;
use rules::Shape;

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
