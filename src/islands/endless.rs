//! A game's endless puzzles.

use engine::stock::Stock;
use rules::Rules;

use super::handover::Handover;
use crate::{
    components::{
        board::large::{Aim, LargeFrame, LargeTools},
        frame::{controls::Tool, heading::heading, icon},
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
        <LargeFrame
            aim
            session
            heading
            modes=view! { <Title session /> }
            overlay=()
            below=view! { <Counts session /> }
            tools=view! { <Tools session routes /> }
            more=view! { <Tool controller command=PuzzleCommand::ShowSolution icon=icon::EYE /> <LargeTools aim /> }
            rest=()
        />
    }
}
