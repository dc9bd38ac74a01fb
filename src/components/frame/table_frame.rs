//! The frame of every page with a board.

use std::sync::Arc;

use engine::Verdict;

use super::{
    confetti::confetti,
    controller::{Controller, Session},
    controls::Tool,
    forms::{BoardForm, Submits, carried, keeping},
    icon,
    more::More,
    status::{Status, StorageWarning},
};
use crate::{
    components::{
        board::cells::Cells,
        effect::{derived, effect},
        served::served,
    },
    prelude::*,
    state::commands::Command,
};

#[component]
pub fn TableFrame<Board: IntoView>(
    controller: Controller,
    session: impl Session + Copy,
    heading: LiveHtml,
    form: BoardForm,
    /// `grid::fixed` or `grid::resizing`.
    board: fn(Memo<Cells>, Controller, Submits) -> Board,
    /// The switch at the top.
    modes: impl IntoView,
    /// What lies with the board, in its square.
    overlay: impl IntoView,
    /// The row under the board.
    below: impl IntoView,
    /// The last row of the first screen, before More.
    tools: impl IntoView,
    /// What is in More.
    more: impl IntoView,
    /// What a phone has to scroll to, and any dialogs.
    rest: impl IntoView,
) -> impl IntoView {
    effect(move || untrack(|| controller.take_over(Arc::new(session))));
    let cells = Memo::new(move |_| session.cells());
    let report = Memo::new(move |_| session.report());
    let warning = move || report.get().warning.or_else(|| controller.settings.warning()).unwrap_or_default();
    let is_finished = matches!(form.submits, Submits::NextRound);
    let class = move || {
        let report = report.get();
        let mood = report.verdict.map_or("", |verdict| match verdict {
            Verdict::Win => "victory",
            Verdict::Draw => "tie",
            Verdict::Loss => "defeat",
        });
        ["table", report.look, mood].join(" ")
    };
    // The board comes early, so that Tab soon reaches it. Read board, unseen until it has the focus, comes next.
    view! {
        <div class=derived(class) data-under-way=derived(move || report.get().is_under_way)>
            <div class="heading" inner_html=heading />
            <form role="none" class=if is_finished { "board just-finished" } else { "board" } {..keeping(Some(form.turns))}>
                {carried(form.carried)}
                {overlay}
                {board(cells, controller, form.submits)}
                <div class="confetti" aria-hidden="true" inner_html=served(confetti) />
                <Tool controller command=Command::ReadBoard class="button primary skip" icon=icon::SPEECH />
            </form>
            <div class="panel">
                <Status announcer=controller.announcer report />
                {modes}
                {below}
                <div class="toolbar">
                    {tools}
                    <More controller own=more />
                </div>
                <StorageWarning warning=derived(warning) announcer=controller.announcer />
                {rest}
            </div>
        </div>
    }
}
