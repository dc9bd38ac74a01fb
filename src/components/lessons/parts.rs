//! What stands round a lesson's board, and on it.

use rules::{Mark, Outcome, Rules};

use super::{page::Learning, path::stars};
use crate::{
    components::{
        board::large::sending_arrow,
        effect::derived,
        frame::{
            controls::{LinkTool, Tool},
            icon::{self, Icon},
        },
        text::served_text,
    },
    prelude::*,
    state::{commands::PuzzleCommand, links::routes::LEARN, saved::shelf::Kept},
    text::{lessons as words, messages::t},
};

/// The way back to the path, and a dot for each task.
#[component]
pub fn Steps(session: Learning) -> impl IntoView {
    let href = derived(move || session.source().routes.href(LEARN));
    let dots = move || {
        let (exercise, learned) = (session.attempt.get().problem, session.source().learned.get());
        let dot = |number| {
            let done = if learned.has_solved(exercise.lesson, number) { "done" } else { "" };
            markup!(r#"<i class="{} {}"></i>"#, done, if number == exercise.number { "current" } else { "" })
        };
        let dots: Html = (1..=exercise.lesson.tasks.len()).map(dot).collect();
        markup!("<b>{}</b><span>{}</span>", html(words::step(exercise)), dots)
    };
    view! {
        <div class="modes day steps-of-lesson">
            <LinkTool class="tool" icon=icon::PREVIOUS label=served_text(|| t!(page_learn)) href />
            <p inner_html=drawn(dots) />
        </div>
    }
}

/// Without a word: where the learner's move has sent the other side, what a tap will do, and the stars.
#[component]
pub fn Signs(session: Learning) -> impl IntoView {
    let arrow = move || {
        let attempt = session.attempt.get();
        let (position, own) = (attempt.round().position(), attempt.solvers_moves().last());
        own.filter(|_| position.outcome() != Some(Outcome::Win(Mark::X)))
            .map(|place| sending_arrow(position, place))
            .unwrap_or_default()
    };
    view! {
        <div class="signs" aria-hidden="true">
            <div inner_html=drawn(arrow) />
            <span class="way-on onwards"><Icon shape=icon::PLAY /></span>
            <span class="way-on again"><Icon shape=icon::RESTART /></span>
            {stars(move || session.stars())}
        </div>
    }
}

#[component]
pub fn Tools(session: Learning) -> impl IntoView {
    let controller = session.controller;
    view! {
        <div class="tools">
            <Tool controller command=PuzzleCommand::Hint icon=icon::HINT enabled=derived(move || session.attempt.get().takes_a_hint()) />
            <Tool controller command=PuzzleCommand::Retry class="tool retry" icon=icon::RESTART />
            <Tool controller command=PuzzleCommand::Next class="tool next" icon=icon::NEXT />
        </div>
    }
}
