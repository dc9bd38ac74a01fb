//! The number above an endless puzzle, and the rating and buttons under it.

use super::page::EndlessPage;
use crate::{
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
    state::{commands::PuzzleCommand, links::routes::Routes, puzzles::attempt::Attempt, saved::shelf::Kept},
    text::{messages::t, words::Words},
};

#[component]
pub fn Title(session: EndlessPage) -> impl IntoView {
    let number = move || {
        session.attempt().map(|attempt| t!(practice_number, number = u32::from(attempt.problem.number)))
    };
    view! {
        <div class="modes day">
            <p>
                <b inner_html=live(move || number().unwrap_or_default()) />
                <small inner_html=served_text(|| [" ", &session.stock().game.name_with_board()].concat()) />
            </p>
        </div>
    }
}

#[component]
pub fn Counts(session: EndlessPage) -> impl IntoView {
    let list = move || {
        let practice = session.source().practice.get();
        let tried = practice.count() as u32;
        vec![
            (t!(rating), practice.rating.value()),
            (t!(practice_tried), tried),
            (t!(practice_new), u32::from(session.stock().count()).saturating_sub(tried)),
        ]
    };
    view! { <section class="score" aria-label=served(|| t!(practice_counts))>{counts(list)}</section> }
}

#[component]
pub fn Tools(session: EndlessPage, routes: Routes) -> impl IntoView {
    let controller = session.controller;
    let start =
        move || session.attempt().map_or_else(|| session.round(), |attempt| attempt.problem.puzzle.start);
    let offers_analysis = move || session.attempt().is_some_and(Attempt::may_be_analyzed);
    let has_missed_none = move || session.source().practice.get().next_missed(session.stock(), 0).is_none();
    view! {
        <div class="tools">
            <Tool controller command=PuzzleCommand::Hint icon=icon::HINT away=derived(offers_analysis) enabled=derived(move || session.attempt().is_some_and(Attempt::takes_a_hint)) />
            <LinkTool class="tool" away=derived(move || !offers_analysis()) label=served_text(|| t!(button_analyze)) href=derived(move || forced::analysis_link(start(), &routes)) />
            <Tool controller command=PuzzleCommand::Retry class="tool retry" icon=icon::RESTART />
            <Tool controller command=PuzzleCommand::Missed icon=icon::UNDO away=derived(has_missed_none) />
            <Tool controller command=PuzzleCommand::Next class="tool next" icon=icon::NEXT />
        </div>
    }
}
