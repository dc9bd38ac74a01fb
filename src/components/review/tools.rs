//! The switch above the analysis board, and the buttons under it.

use leptos::prelude::*;
use rules::Mark;

use super::{
    coach::Reviewed,
    session::{Analyzing, fields_but},
};
use crate::{
    browser::share,
    components::{
        effect::derived,
        frame::{
            controls::{LinkTool, Segment, Tool},
            forms::carried,
            icon,
        },
        served::served,
        text::{live, served_text},
    },
    state::commands::Command,
    text::messages::t,
};

#[component]
pub fn OpenerSwitch<G: Reviewed>(session: Analyzing<G>) -> impl IntoView {
    let rendered = session.analysis.get_untracked();
    let segment = move |mark: Mark| {
        view! {
            <Segment
                controller=session.controller
                command=Command::Opener(mark)
                label=served_text(|| t!(analysis_opener, mark))
                caption=t!(analysis_opener_caption)
                pressed=derived(move || session.analysis.get().round().opener() == mark)
                submits=(mark != rendered.round().opener()).then(|| ("first", mark.id().into()))
            />
        }
    };
    view! {
        <form role="none" class="modes">
            {carried(served(|| fields_but(rendered.cleared(rendered.round().position(), Mark::X), &["moves", "first"])))}
            <div class="switch" role="group" aria-label=served(|| t!(analysis_opener_switch))>
                {segment( Mark::X)}
                {segment( Mark::O)}
            </div>
        </form>
    }
}

#[component]
pub fn Tools<G: Reviewed>(session: Analyzing<G>) -> impl IntoView {
    let (controller, rendered) = (session.controller, session.analysis.get_untracked());
    let analysis = move || session.analysis.get();
    view! {
        <form role="none" class="tools">
            {carried(served(|| fields_but(rendered, &["at"])))}
            <Tool
                controller
                command=Command::Back
                icon=icon::PREVIOUS
                enabled=derived(move || !analysis().shown().is_empty() || (analysis().round().is_empty() && session.cleared.read().is_some()))
                submits=Some(("at", rendered.shown().len().saturating_sub(1).to_string()))
            />
            <Tool
                controller
                command=Command::Forward
                icon=icon::NEXT
                enabled=derived(move || analysis().shown() != analysis().round())
                submits=Some(("at", (rendered.shown().len() + 1).to_string()))
            />
            <Tool controller command=Command::Clear icon=icon::RESTART submits=Some(("moves", String::new())) />
            <Tool
                controller
                command=Command::HideValues
                class="tool wide"
                icon=icon::EYE
                label=live(move || if analysis().hides_values() { t!(button_show_values) } else { t!(button_hide_values) })
            />
            <Tool
                controller
                command=Command::Share
                class="tool wide"
                icon=icon::SHARE
                label=live(move || if controller.cursor.is_active() && share::has_sheet() { t!(button_invite) } else { t!(button_share) })
            />
        </form>
    }
}

/// Takes the position on the board to the page at `game_href`.
#[component]
pub fn PlayOn<G: Reviewed>(session: Analyzing<G>, game_href: String) -> impl IntoView {
    let href = derived(move || format!("{game_href}?{}", session.analysis.get().play_on_query()));
    let class = move || {
        String::from(if session.analysis.get().shown().outcome().is_some() {
            "play-on unused"
        } else {
            "play-on"
        })
    };
    view! {
        <p class=derived(class)>
            <LinkTool class="button" icon=icon::PLAY label=served_text(|| t!(analysis_play_on)) href />
        </p>
    }
}
