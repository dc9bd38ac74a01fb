//! Any game but the classic one.

use leptos::prelude::*;
use rules::{Rules, Variant};

use super::handover::Handover;
use crate::{
    browser::{automation, thinker},
    components::{
        board::{
            grid,
            large::{Aim, Aiming, BoardChoice, Guides, LargeExtras, Pointing},
        },
        effect::{derived, effect},
        frame::{computer_trouble::ComputerTrouble, forms::BoardForm, table_frame::TableFrame},
        play::{ModeSwitch, Playing, Scoreboard, SettingsDialogs, Tools},
    },
    state::links::table_links::round_query,
};

pub fn island(game: Variant, Handover { query, routes }: Handover) -> impl IntoView {
    let playing = Playing::new(game, &query);
    let aim = Aim::new(playing.controller, move || playing.table.get().round());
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
        <TableFrame
            controller=playing.controller
            session=Aiming(aim, playing)
            form=BoardForm::default()
            board=grid::resizing
            modes=view! { <ModeSwitch playing routes /> }
            overlay=view! {
                <Guides position=move || aim.position() pointing=Pointing::of(aim) />
                <ComputerTrouble controller=playing.controller />
            }
            below=view! {
                <Scoreboard playing beside=view! { <BoardChoice aim /> } />
                <Tools playing review />
                <SettingsDialogs playing />
            }
            extras=view! { <LargeExtras aim /> }
        />
    }
}
