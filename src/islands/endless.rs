//! A game's endless puzzles.

use engine::stock::Stock;
use rules::Rules;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, Guides, LargeTools, Pointing, TypedMove},
        },
        frame::{controls::Tool, forms::BoardForm, heading::heading, icon, table_frame::TableFrame},
        puzzles::endless::{Counts, EndlessPage, Title, Tools},
        served::served,
    },
    prelude::*,
    state::commands::PuzzleCommand,
    text::messages::t,
};

pub fn island(stock: Stock, Handover { routes, .. }: Handover) -> impl IntoView {
    let session = EndlessPage::new(stock);
    let controller = session.controller;
    let aim = Aim::new(controller, move || session.round());
    let heading = served(|| heading(t!(page_practice, game = stock.game.id()), stock.game, &routes)).into();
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
            more=view! { <Tool controller command=PuzzleCommand::ShowSolution icon=icon::EYE /> <LargeTools aim /> }
            rest=view! { <TypedMove aim /> }
        />
    }
}
