//! The buttons under a puzzle.

use leptos::prelude::*;

use super::session::Solving;
use crate::{
    components::{
        effect::derived,
        frame::{
            confirm::Confirm,
            controls::{LinkTool, MuteTool, Tool},
            icon,
        },
        text::served_text,
    },
    state::{commands::Command, puzzles::attempt::Stage},
    text::messages::t,
};

#[component]
pub fn Tools(session: Solving, analysis_href: String) -> impl IntoView {
    let controller = session.controller;
    let tool = move |command, icon: &'static str, class| {
        view! { <Tool controller command class icon submits=session.submits(command) /> }
    };
    let href = move || format!("{analysis_href}?{}", session.attempt.get().analysis().to_query());
    view! {
        <form role="none" class="tools">
            {tool(Command::Previous, icon::PREVIOUS, "tool")}
            <Tool controller command=Command::Hint icon=icon::HINT enabled=derived(move || session.attempt.get().stage() == Stage::Solving) />
            {tool(Command::Retry, icon::RESTART, "tool retry")}
            {tool(Command::Next, icon::NEXT, "tool next")}
            <LinkTool class="tool" label=served_text(|| t!(button_analyze)) href=derived(href) />
            <MuteTool controller />
        </form>
    }
}

#[component]
pub fn ResetProgress(session: Solving) -> impl IntoView {
    let controller = session.controller;
    view! {
        <Tool controller command=Command::AskToReset icon=icon::RESTART label=Signal::stored(served_text(|| t!(button_reset_progress))) />
        <Confirm
            dialog=session.reset_dialog
            words=|| [t!(progress_reset_question), t!(progress_reset_consequence), t!(button_reset)]
            on_confirm=move || controller.run(Command::Reset)
        />
    }
}
