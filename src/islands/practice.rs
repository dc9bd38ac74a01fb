//! A game's endless puzzles.

use engine::stock::Stock;
use leptos::prelude::*;
use rules::Rules;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, Guides, LargeTools, Pointing, TypedMove},
        },
        frame::{
            controls::{MuteTool, Tool},
            forms::BoardForm,
            heading::heading,
            icon,
            table_frame::TableFrame,
        },
        puzzles::practice::{Counts, Practicing, Title, Tools},
        served::served,
    },
    state::commands::Command,
    text::messages::t,
};

pub fn island(stock: Stock, Handover { routes, .. }: Handover) -> impl IntoView {
    let session = Practicing::new(stock);
    let controller = session.controller;
    let aim = Aim::new(controller, move || session.round());
    let heading =
        Signal::stored(served(|| heading(t!(page_practice, game = stock.game.id()), stock.game, &routes)));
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
