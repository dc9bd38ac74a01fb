//! Any game but the classic one.

use rules::{Rules, Variant};

use super::handover::Handover;
use crate::{
    browser::{automation, thinker},
    components::{
        board::large::{Aim, LargeFrame, LargeTools, SendingRule, TermsChoice},
        effect::{derived, effect},
        frame::{computer_trouble::ComputerTrouble, heading::heading},
        play::{
            Emphasis, MatchDialog, ModeSwitch, OpponentDialog, Playing, ResetQuestion, Scoreboard, Summary,
            Tally, Tools,
        },
    },
    prelude::*,
    state::{links::table_links::round_query, saved::shelf::Kept},
    text::words::Words,
};

pub fn island(game: Variant, Handover { query, routes }: Handover) -> impl IntoView {
    let playing = Playing::new(game, &query);
    let aim = Aim::new(playing.controller, move || playing.table.get().round());
    let (controller, own_routes) = (playing.controller, routes.clone());
    let heading = drawn(move || heading(game.name(), aim.position(), &own_routes));
    let analysis = routes.analysis(game);
    let review = derived(move || {
        let table = playing.table.get();
        format!("{analysis}?{}", round_query(&table.under_review().unwrap_or(table)))
    });
    effect(move || {
        thinker::start(game.id());
        automation::variant::expose(playing);
    });
    view! {
        <LargeFrame
            aim
            heading
            session=playing
            modes=view! { <ModeSwitch playing routes=routes.clone() /> }
            overlay=view! {
                <SendingRule taught=move || playing.is_first_round().then(|| (aim.round.get(), playing.cast())) />
                <Emphasis playing />
                <ComputerTrouble controller />
            }
            below=view! { <Scoreboard playing routes /> }
            tools=view! { <Tools playing review /> <TermsChoice aim /> }
            more=view! { <LargeTools aim /> <Summary playing /> }
            rest=view! { <Tally playing /> <OpponentDialog playing /> <MatchDialog playing /> <ResetQuestion controller /> }
        />
    }
}
