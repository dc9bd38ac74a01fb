//! The day above the daily puzzle, and the streak and buttons under it.

use super::page::SolvingDaily;
use crate::{
    browser::storage::Browser,
    components::{
        effect::derived,
        frame::{
            controls::{LinkTool, Tool},
            counts::counts,
            icon,
        },
        puzzles::forced,
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::PuzzleCommand,
        links::routes::Routes,
        puzzles::{
            attempt::{Attempt, Problem},
            daily::{attempt::DailyAttempt, calendar::Day, dailies::Dailies},
        },
        saved::shelf::Kept,
    },
    text::{messages::t, puzzles::daily as words, words::Words},
};

#[component]
pub fn DaySwitch(session: SolvingDaily) -> impl IntoView {
    let (controller, day) = (session.controller, move || session.attempt().map(|attempt| attempt.day()));
    let game = move || {
        session.attempt().map(|attempt| attempt.round().position().name_with_board()).unwrap_or_default()
    };
    view! {
        <div class="modes day" role="group" aria-label=served(|| t!(daily_switch))>
            <Tool controller command=PuzzleCommand::Earlier icon=icon::PREVIOUS enabled=derived(move || day().and_then(Day::previous).is_some()) />
            <p>
                <b inner_html=live(move || day().map(words::date).unwrap_or_default()) />
                <small inner_html=live(move || [" ", &game()].concat()) />
            </p>
            <Tool controller command=PuzzleCommand::Later icon=icon::NEXT enabled=derived(move || day() < Some(session.source().today)) />
        </div>
    }
}

#[component]
pub fn Streak(session: SolvingDaily) -> impl IntoView {
    let list = move || {
        let (days, today) = (session.source().days.get(), session.source().today);
        vec![
            (t!(score_streak), days.streak(today)),
            (t!(score_best), days.best_streak()),
            (t!(daily_count_solved), days.solved()),
        ]
    };
    view! { <section class="score" aria-label=served(|| t!(daily_counts))>{counts(list)}</section> }
}

#[component]
pub fn Tools(session: SolvingDaily, routes: Routes) -> impl IntoView {
    let controller = session.controller;
    let analysis = move || {
        let start = session.attempt().map_or_else(|| session.round(), |attempt| attempt.problem.start());
        forced::analysis_link(start, &routes)
    };
    let unless = move |is_offered: fn(&Dailies<Browser>, DailyAttempt) -> bool| {
        derived(move || !session.attempt().is_some_and(|attempt| is_offered(&session.source(), attempt)))
    };
    let (lacks_analysis, lacks_warm_up) = (unless(Dailies::offers_analysis), unless(Dailies::offers_warm_up));
    view! {
        <div class="tools">
            <Tool controller command=PuzzleCommand::Hint icon=icon::HINT away=derived(move || !lacks_analysis.get()) enabled=derived(move || session.attempt().is_some_and(Attempt::takes_a_hint)) />
            <Tool controller command=PuzzleCommand::WarmUp icon=icon::PLAY away=lacks_warm_up />
            <Tool controller command=PuzzleCommand::Retry class="tool retry" icon=icon::RESTART away=derived(move || !lacks_warm_up.get()) />
            <Tool controller command=PuzzleCommand::Next class="tool next" icon=icon::NEXT away=unless(|_, attempt| attempt.is_warm_up()) />
            <Tool controller command=PuzzleCommand::ShareResult class="tool primary" icon=icon::SHARE away=unless(Dailies::offers_to_share) />
            <LinkTool class="tool" label=served_text(|| t!(button_analyze)) href=derived(analysis) away=lacks_analysis />
            <Tool controller command=PuzzleCommand::Today class="tool to-today" icon=icon::NEXT away=unless(Dailies::offers_today) />
        </div>
    }
}
