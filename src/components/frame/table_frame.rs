//! The frame of every page with a board.

use std::sync::Arc;

use engine::Verdict;
use leptos::prelude::*;

use super::{
    controller::{Controller, Session},
    controls::Tool,
    forms::{BoardForm, Submits, carried, keeping},
    icon, look,
    status::{Status, StorageWarning},
};
use crate::{
    components::{
        board::cells::Cells,
        effect::{derived, effect},
        served::served,
    },
    state::commands::Command,
};

#[component]
pub fn TableFrame<Board: IntoView>(
    controller: Controller,
    session: impl Session + Copy,
    form: BoardForm,
    /// `grid::fixed` or `grid::resizing`.
    board: fn(Memo<Cells>, Controller, Submits) -> Board,
    /// The switch at the top.
    modes: impl IntoView,
    /// What lies with the board, in its square.
    overlay: impl IntoView,
    below: impl IntoView,
    /// What goes beside the help buttons.
    extras: impl IntoView,
) -> impl IntoView {
    effect(move || untrack(|| controller.take_over(Arc::new(session))));
    let cells = Memo::new(move |_| session.cells());
    let warning =
        move || session.report().warning.or_else(|| controller.settings.warning()).unwrap_or_default();
    let is_finished = matches!(form.submits, Submits::NextRound);
    let class = move || {
        let report = session.report();
        let mood = report.verdict.map_or("", |verdict| match verdict {
            Verdict::Win => "victory",
            Verdict::Draw => "tie",
            Verdict::Loss => "defeat",
        });
        ["table", report.look, mood].join(" ")
    };
    // The board comes first, so that Tab soon reaches it.
    view! {
        <div class=derived(class) data-under-way=derived(move || session.report().is_under_way)>
            <form role="none" class=if is_finished { "board just-finished" } else { "board" } {..keeping(Some(form.turns))}>
                {carried(form.carried)}
                {overlay}
                {board(cells, controller, form.submits)}
                <div class="confetti" aria-hidden="true" inner_html=served(look::confetti) />
            </form>
            <div class="panel">
                <Status announcer=controller.announcer report=move || session.report() />
                {modes}
                {below}
                <StorageWarning warning=derived(warning) announcer=controller.announcer />
                <div class="extras">
                    {extras}
                    <Tool controller command=Command::ReadBoard icon=icon::SPEECH />
                    <Tool controller command=Command::Help class="tool keys-tool" icon=icon::KEYBOARD />
                    <span class="contents" inner_html=served(look::full_screen_button) />
                </div>
            </div>
        </div>
    }
}
