//! The buttons under a puzzle.

use super::classic::SolvingClassic;
use crate::{
    components::{
        effect::derived,
        frame::{
            confirm::{CONFIRM_ID, Confirm},
            controls::{LinkTool, Tool},
            dialogs, icon,
        },
        served::served,
        text::served_text,
    },
    prelude::*,
    state::{commands::PuzzleCommand, saved::shelf::Kept},
    text::messages::t,
};

#[component]
pub fn Tools(session: SolvingClassic) -> impl IntoView {
    let controller = session.controller;
    let tool = move |command, icon: &'static str, class| {
        view! { <Tool controller command class icon submits=session.submits(command) /> }
    };
    view! {
        <form role="none" class="tools">
            {tool(PuzzleCommand::Previous, icon::PREVIOUS, "tool previous")}
            <Tool controller command=PuzzleCommand::Hint icon=icon::HINT enabled=derived(move || session.attempt.get().takes_a_hint()) />
            {tool(PuzzleCommand::Retry, icon::RESTART, "tool retry")}
            {tool(PuzzleCommand::Next, icon::NEXT, "tool next")}
        </form>
    }
}

#[component]
pub fn MoreTools(session: SolvingClassic, analysis_href: String) -> impl IntoView {
    let href = move || format!("{analysis_href}?{}", session.attempt.get().analysis().to_query());
    view! {
        <Tool controller=session.controller command=PuzzleCommand::ShowSolution icon=icon::EYE />
        <LinkTool class="tool" label=served_text(|| t!(button_analyze)) href=derived(href) />
        <span class="contents" inner_html=served(|| dialogs::tool(CONFIRM_ID, icon::RESTART, t!(button_reset_progress))) />
    }
}

#[component]
pub fn ResetQuestion(session: SolvingClassic) -> impl IntoView {
    view! {
        <Confirm
            words=|| [t!(progress_reset_question), t!(progress_reset_consequence), t!(button_reset)]
            on_confirm=move || session.controller.run(PuzzleCommand::Reset)
        />
    }
}
