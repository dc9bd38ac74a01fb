//! How many puzzles are solved, by goal and in all.

use engine::classic::{Goal, PER_GOAL, Puzzle};

use super::classic::SolvingClassic;
use crate::{
    components::{
        effect::derived,
        frame::{
            controls::{Segment, captioned},
            forms::submitting,
        },
        served::served,
        text::live,
    },
    prelude::*,
    state::{commands::PuzzleCommand, saved::shelf::Kept},
    text::{messages::t, puzzles::classic as words},
};

#[component]
pub fn GoalSwitch(session: SolvingClassic) -> impl IntoView {
    let segment = move |goal: Goal| {
        let solved = move || session.progress().count(Some(goal));
        view! {
            <Segment
                controller=session.controller
                command=PuzzleCommand::Goal(goal)
                label=drawn(move || captioned(t!(goal, goal = words::goal_id(goal)), t!(goal_progress, solved = solved(), all = PER_GOAL)))
                pressed=derived(move || session.attempt.get().puzzle().goal == goal)
                submits=session.submits(PuzzleCommand::Goal(goal))
            />
        }
    };
    view! {
        <form role="none" class="modes">
            <div class="switch" role="group" aria-label=served(|| t!(goal_switch))>
                {Goal::EASIEST_FIRST.into_iter().map(segment).collect_view()}
            </div>
        </form>
    }
}

/// A dot for each puzzle with the current goal.
#[component]
pub fn Dots(session: SolvingClassic) -> impl IntoView {
    let current = move || session.attempt.get().index();
    let dot = move |place: usize| {
        let index = move || current() - current() % PER_GOAL + place;
        let is_solved = move || session.progress().has(Puzzle::all()[index()]);
        view! {
            <button
                {..submitting(served(|| session.submits(PuzzleCommand::Puzzle(place))))}
                class=derived(move || String::from(if is_solved() { "done" } else { "" }))
                aria-label=derived(move || words::dot(place + 1, is_solved()))
                aria-current=derived(move || (index() == current()).to_string())
                on:click=session.controller.on_click(PuzzleCommand::Puzzle(place))
                inner_html=markup!("{}", place + 1)
            />
        }
    };
    view! { <form class="dots study" role="none">{(0..PER_GOAL).map(dot).collect_view()}</form> }
}

#[component]
pub fn Progress(session: SolvingClassic) -> impl IntoView {
    let summary = move || words::summary(&session.progress(), session.attempt.get().puzzle());
    view! { <section class="progress" aria-label=served(|| t!(progress)) inner_html=live(summary) /> }
}
