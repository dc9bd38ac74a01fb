//! Says why the computer isn't answering, and offers to start it again.

use super::controller::Controller;
use crate::{
    browser::thinker::{self, Trouble},
    components::{effect::effect, text::served_text},
    prelude::*,
    text::messages::t,
};

#[component]
pub fn ComputerTrouble(controller: Controller) -> impl IntoView {
    let trouble = controller.announcer.trouble;
    effect(move || {
        thinker::watch(move |found| {
            let sentence = found.map_or(String::new(), |found| match found {
                Trouble::Stalled => t!(computer_stalled),
                Trouble::Failed => t!(computer_failed),
                Trouble::TooOld => t!(computer_too_old),
            });
            if trouble.get_untracked() != sentence {
                trouble.set(sentence);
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
            <span inner_html=served_text(|| t!(computer_retry)) />
        </button>
    }
}
