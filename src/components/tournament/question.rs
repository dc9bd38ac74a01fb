//! The question before an order that the whole class will notice.

use super::session::TournamentTable;
use crate::{
    components::{
        frame::dialogs::modal,
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{commands::TournamentCommand, online::effect::Dialog},
    text::{commands, messages::t},
};

#[component]
pub fn Question(
    table: TournamentTable,
    dialog: Dialog,
    question: impl Fn() -> String + Send + Sync + 'static,
    consequence: impl FnOnce() -> String,
    answers: Vec<TournamentCommand>,
) -> impl IntoView {
    let answer = move |command| view! { <button class="button" on:click=move |_| table.controller.run(command) inner_html=served_text(|| commands::label(command)) /> };
    view! {
        <dialog {..modal(dialog.id())}>
            <form role="none" method="dialog">
                <h2 id=served(|| [dialog.id(), "-title"].concat()) inner_html=live(question) />
                <p inner_html=served_text(consequence) />
                <button class="button primary" inner_html=served_text(|| t!(button_cancel)) />
                {answers.into_iter().map(answer).collect_view()}
            </form>
        </dialog>
    }
}
