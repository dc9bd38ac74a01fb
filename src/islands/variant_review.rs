//! The analysis board of any game but the classic one.

use rules::Variant;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, BoardChoice, Guides, LargeTools, Pointing, TypedMove},
        },
        frame::{
            computer_trouble::ComputerTrouble, forms::BoardForm, heading::heading, table_frame::TableFrame,
        },
        review::{
            Analyzing, AsPlayed, BestMoves, Chart, Labels, MoreTools, MoveList, OpenerSwitch, Story, Tools,
            Values,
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
        <TableFrame
            controller=session.controller
            session=Aiming(aim, session)
            heading
            form=BoardForm::default()
            board=grid::resizing
            modes=view! {
                <AsPlayed session />
                <Chart coach />
                <OpenerSwitch session />
            }
            overlay=view! {
                <Guides position=move || aim.position() pointing=Pointing::of(aim) />
                <ComputerTrouble controller=session.controller />
                {(!game.is_long()).then(|| view! { <Values values=session.values /> })}
                {game.is_long().then(|| view! { <Labels session /> })}
            }
            below=view! { <BestMoves coach /> }
            tools=view! { <Tools session routes=routes.clone() /> }
            more=view! { <MoreTools session routes /> <LargeTools aim /> <BoardChoice aim /> }
            rest=view! {
                <div class="study">
                    <TypedMove aim />
                    <MoveList session />
                    <Story coach />
                </div>
            }
        />
    }
}
