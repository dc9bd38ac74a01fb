//! The analysis board of any game but the classic one.

use rules::Variant;

use super::handover::Handover;
use crate::{
    components::{
        board::large::{Aim, LargeFrame, LargeTools, TermsChoice},
        frame::{computer_trouble::ComputerTrouble, heading::heading},
        review::{
            Analyzing, AsPlayed, BestMoves, Chart, DeeperLines, DeeperTools, InGomoku, Labels, MoreTools,
            MoveList, OpenerSwitch, Story, Tools, Values,
        },
    },
    prelude::*,
    state::conventions::Conventions,
    text::{messages::t, words::Words},
};

pub fn island(game: Variant, Handover { query, routes }: Handover) -> impl IntoView {
    let session = Analyzing::new(game, &query);
    let (aim, coach) = (Aim::new(session.controller, move || session.analysis.get().shown()), session.coach);
    let own_routes = routes.clone();
    let heading =
        drawn(move || heading(t!(game_analysis_heading, game = game.name()), aim.position(), &own_routes));
    view! {
        <LargeFrame
            aim
            session
            heading
            modes=view! {
                <AsPlayed session />
                <Chart coach />
                <OpenerSwitch session />
            }
            overlay=view! {
                <ComputerTrouble controller=session.controller />
                {(!game.is_long()).then(|| view! { <Values values=session.values /> })}
                {game.is_long().then(|| view! { <Labels session /> })}
            }
            below=view! { <DeeperLines session /> <BestMoves coach /> }
            tools=view! { <Tools session routes=routes.clone() /> }
            more=view! { <DeeperTools session /> <MoreTools session routes=routes.clone() /> <LargeTools aim /> <TermsChoice aim /> }
            rest=view! {
                <InGomoku session routes />
                <div class="study">
                    <MoveList session />
                    <Story coach />
                </div>
            }
        />
    }
}
