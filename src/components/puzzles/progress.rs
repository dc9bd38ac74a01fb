//! How many puzzles are solved, by goal and in all.

use leptos::prelude::*;

use super::Session;
use crate::{
    components::controls::Segment,
    game::{Goal, Progress, Puzzle, puzzle::PER_GOAL},
};

fn solved_count(progress: &Progress, counts: impl Fn(Puzzle) -> bool) -> usize {
    Puzzle::all().iter().filter(|&&puzzle| counts(puzzle) && progress.has(puzzle)).count()
}

#[component]
pub fn GoalSwitch(session: Session) -> impl IntoView {
    let segment = move |goal: Goal| {
        let label = match goal {
            Goal::Block => "Block",
            Goal::WinInTwo => "Win in 2",
            Goal::AvoidFork => "Avoid fork",
            Goal::WinInThree => "Win in 3",
        };
        let solved = move || solved_count(&session.progress.get(), |puzzle| puzzle.goal == goal);
        view! {
            <Segment
                label
                caption=Signal::derive(move || format!("{} of {PER_GOAL}", solved()))
                pressed=Signal::derive(move || session.attempt.get().puzzle().goal == goal)
                submits=("puzzle", (session.first_unsolved(Some(goal)) + 1).to_string())
                on_press=Callback::new(move |()| session.open(session.first_unsolved(Some(goal))))
            />
        }
    };
    view! {
        <form role="none" class="modes">
            <div class="switch" role="group" aria-label="Kind of puzzle">
                {Goal::EASIEST_FIRST.into_iter().map(segment).collect_view()}
            </div>
        </form>
    }
}

/// A dot for each puzzle with the current goal.
#[component]
pub fn ProgressDots(session: Session) -> impl IntoView {
    let current = move || session.attempt.get().index();
    let dot = move |place: usize| {
        let index = move || current() - current() % PER_GOAL + place;
        view! { <i class:done=move || session.progress.get().has(Puzzle::all()[index()]) class:current=move || index() == current()></i> }
    };
    let summary = move || {
        let progress = session.progress.get();
        let this_one = if progress.has(session.attempt.get().puzzle()) { ", this one too" } else { "" };
        match (solved_count(&progress, |_| true), Puzzle::all().len()) {
            (solved, all) if solved == all => format!("You have solved all {all}. Well played!"),
            (solved, all) => format!("{solved} of {all} solved{this_one}"),
        }
    };
    view! {
        <section class="score progress" aria-label="Progress">
            <div aria-hidden="true">{(0..PER_GOAL).map(dot).collect_view()}</div>
            <p>{summary}</p>
        </section>
    }
}
