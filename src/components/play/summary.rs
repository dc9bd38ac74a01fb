//! The counts that the cards have no room for, and the way to reset them all.

use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    browser::dialog::SHARE_ID,
    components::{
        effect::derived,
        frame::{
            confirm::{CONFIRM_ID, Confirm},
            controller::Controller,
            controls::Tool,
            counts::counts,
            dialogs, icon,
        },
        served::served,
        text::served_text,
    },
    prelude::*,
    state::{
        commands::PlayCommand,
        links::fields::{terms_fields, to_query},
        play::screen::Screen,
        saved::shelf::Kept,
    },
    text::{messages::t, sides::seat},
};

/// The running tally, which counts marks, whoever played them.
#[component]
pub fn Tally<G: Game>(playing: Playing<G>) -> impl IntoView {
    let tally = move || {
        let [x, draws, o] = playing.screen.get().score.tally();
        vec![
            (t!(score_wins, mark = seat(playing.game, Mark::X)), x),
            (t!(score_draws), draws),
            (t!(score_wins, mark = seat(playing.game, Mark::O)), o),
        ]
    };
    view! {
        <div class="score tally">
            <p inner_html=served_text(|| t!(record_all_rounds)) />
            {counts(tally)}
        </div>
    }
}

/// For More.
#[component]
pub fn Summary<G: Game>(playing: Playing<G>) -> impl IntoView {
    let record = move || {
        let Screen { score, run, rating, .. } = playing.screen.get();
        let mut counts = vec![
            (t!(score_won), score.record.wins),
            (t!(score_lost), score.record.losses),
            (t!(score_drawn), score.record.draws),
            (t!(score_best), run.best),
        ];
        counts.extend(rating.filter(|_| G::SHOWS_RATING).map(|rating| (t!(rating), rating)));
        counts
    };
    let has_computer = move || playing.screen.get().table.players().computer().is_some();
    let shared =
        move || to_query(&[terms_fields(playing.table.get().position()), playing.carried_players()].concat());
    view! {
        <span class="contents" data-shared=derived(shared) inner_html=served(|| dialogs::tool(SHARE_ID, icon::SHARE, t!(button_invite))) />
        <span class="contents" hidden=derived(has_computer)>
            <Tool controller=playing.controller command=PlayCommand::StartAfresh icon=icon::UNDO />
        </span>
        <Tally playing />
        <div class="score">
            <p inner_html=served_text(|| t!(record_title)) />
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
            on_confirm=move || controller.run(PlayCommand::Reset)
        />
    }
}
