//! The day above the daily puzzle, and the streak and buttons under it.

use leptos::prelude::*;

use super::session::Questing;
use crate::{
    browser::commands::Command,
    components::{
        effect::derived,
        frame::{
            controls::{LinkTool, MuteTool, Tool},
            icon,
            tally::counter,
        },
        text::live,
    },
    state::{
        conventions::{round_fields, to_query},
        links::routes::Routes,
        puzzles::daily::{attempt::Quest, calendar::Day, results::Days},
    },
    text::{games::game_name, puzzles::daily as words},
};

#[component]
pub fn DaySwitch(session: Questing) -> impl IntoView {
    let (controller, day) = (session.controller, move || session.quest().map(|quest| quest.day));
    let game = move || session.quest().map(|quest| game_name(quest.round().position())).unwrap_or_default();
    view! {
        <div class="modes day" role="group" aria-label="Day">
            <Tool controller command=Command::Earlier icon=icon::PREVIOUS enabled=derived(move || day().and_then(Day::previous).is_some()) />
            <p>
                <b inner_html=live(move || day().map(words::date).unwrap_or_default()) />
                <small inner_html=live(move || [" ", &game()].concat()) />
            </p>
            <Tool controller command=Command::Later icon=icon::NEXT enabled=derived(move || day() < Some(session.today.get())) />
        </div>
    }
}

#[component]
pub fn Tools(session: Questing, routes: Routes) -> impl IntoView {
    let controller = session.controller;
    let count = move |label: &'static str, read: fn(&Days, Day) -> u32| {
        counter(move || label.into(), move || read(&session.days.get(), session.today.get()))
    };
    let analysis = move || {
        let start = session.quest().map(Quest::puzzle).map_or_else(|| session.round(), |puzzle| puzzle.start);
        [routes.analysis(start.position()), to_query(&round_fields(start))].join("?")
    };
    let is_behind = move || {
        let (today, days) = (session.today.get(), session.days.get());
        let is_done_with = |quest: Quest| quest.is_current || days.of(quest.day).solved;
        session.quest().is_some_and(|quest| quest.day < today && is_done_with(quest))
            && !days.of(today).solved
    };
    view! {
        <section class="score" aria-label="Daily puzzles">
            <dl>
                {count("Streak", Days::streak)}
                {count("Best", |days, _| days.best_streak())}
                {count("Solved", |days, _| days.solved())}
            </dl>
        </section>
        <div class=derived(move || String::from(if is_behind() { "tools behind" } else { "tools" }))>
            <Tool controller command=Command::Retry class="tool retry" icon=icon::RESTART />
            <Tool controller command=Command::ShareResult class="tool primary once-done" icon=icon::SHARE />
            <LinkTool class="tool once-done" label="Analyze" href=derived(analysis) />
            <Tool controller command=Command::Today class="tool to-today" icon=icon::NEXT />
            <MuteTool controller />
        </div>
    }
}
