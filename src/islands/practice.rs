//! A game's endless puzzles.

use engine::stock::Stock;
use leptos::prelude::*;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, Guides, LargeTools, Pointing, TypedMove},
        },
        effect::derived,
        frame::{
            controls::{MuteTool, Tool},
            forms::BoardForm,
            heading::heading,
            icon,
            table_frame::TableFrame,
        },
        puzzles::practice::{Counts, Practicing, Title, Tools},
    },
    state::commands::Command,
    text::{messages::t, words::Words},
};

pub fn island(stock: Stock, Handover { routes, .. }: Handover) -> impl IntoView {
    let session = Practicing::new(stock);
    let (controller, own_routes) = (session.controller, routes.clone());
    let aim = Aim::new(controller, move || session.round());
    let heading =
        derived(move || heading(t!(game_puzzles_heading, game = stock.game.name()), stock.game, &own_routes));
    view! {
        <TableFrame
            controller
            session=Aiming(aim, session)
            heading
            form=BoardForm::default()
            board=grid::resizing
            modes=view! { <Title session /> }
            overlay=view! { <Guides position=move || aim.position() pointing=Pointing::of(aim) /> }
            below=view! { <Counts session /> }
            tools=view! { <Tools session routes /> }
            more=view! { <Tool controller command=Command::ShowSolution icon=icon::EYE /> <MuteTool controller /> <LargeTools aim /> }
            rest=view! { <TypedMove aim /> }
        />
    }
}
