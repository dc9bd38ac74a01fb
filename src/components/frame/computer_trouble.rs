//! Says why the computer isn't answering, and offers to start it again.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    browser::thinker::{self, Trouble},
    components::effect::effect,
    text::notices,
};

#[component]
pub fn ComputerTrouble(controller: Controller) -> impl IntoView {
    let trouble = controller.announcer.trouble;
    effect(move || {
        thinker::watch(move |found| {
            let sentence = found.map_or("", |found| match found {
                Trouble::Stalled => notices::COMPUTER_STALLED,
                Trouble::Failed => notices::COMPUTER_FAILED,
            });
            if trouble.get_untracked() != sentence {
                trouble.set(sentence.into());
            }
        });
    });
    let retry = move |_| {
        // The button is about to go.
        controller.cursor.move_to(controller.cursor.index());
        thinker::retry();
    };
    view! {
        <button class="button primary over-board" type="button" hidden=move || trouble.read().is_empty() on:click=retry>
            <span>"Try again"</span>
        </button>
    }
}
