//! The counts that the cards have no room for, and the way to reset them all.

use leptos::prelude::*;
use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    components::{
        frame::{
            confirm::{CONFIRM_ID, Confirm},
            controller::Controller,
            counts::counts,
            dialogs, icon,
        },
        served::served,
        text::served_text,
    },
    state::{commands::Command, play::score::Score},
    text::messages::t,
};

/// For More.
#[component]
pub fn Record<G: Game>(playing: Playing<G>) -> impl IntoView {
    let record = move || {
        let (record, (_, best)) =
            (playing.records.score.get().record, playing.records.run(playing.table.get().players()));
        let mut counts = vec![
            (t!(score_won), record.wins),
            (t!(score_lost), record.losses),
            (t!(score_drawn), record.draws),
            (t!(score_best), best),
        ];
        if !G::IS_CLASSIC {
            counts
                .push((t!(rating), playing.records.ratings.get().on(playing.table.get().position()).value()));
        }
        counts
    };
    let tally = move || {
        let Score { x, o, draws, .. } = playing.records.score.get();
        let tally = vec![
            (t!(score_wins, mark = Mark::X), x),
            (t!(score_draws), draws),
            (t!(score_wins, mark = Mark::O), o),
        ];
        playing.records.match_of(playing.table.get().players()).map_or(Vec::new(), |_| tally)
    };
    view! {
        <div class="score tally">
            <h3 inner_html=served_text(|| t!(record_all_rounds)) />
            {counts(tally)}
        </div>
        <div class="score">
            <h3 inner_html=served_text(|| t!(record_title)) />
            {counts(record)}
        </div>
        <span class="contents" inner_html=served(|| dialogs::tool(CONFIRM_ID, icon::RESTART, t!(record_reset))) />
    }
}

#[component]
pub fn ResetQuestion(controller: Controller) -> impl IntoView {
    view! {
        <Confirm
            words=|| [t!(record_reset_question), t!(record_reset_consequence), t!(button_reset)]
            on_confirm=move || controller.run(Command::Reset)
        />
    }
}
