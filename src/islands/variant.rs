//! Any game but the classic one.

use leptos::prelude::*;
use rules::{Rules, Variant};

use super::handover::Handover;
use crate::{
    browser::{automation, thinker},
    components::{
        board,
        computer_trouble::ComputerTrouble,
        effect::{derived, effect},
        forms::BoardForm,
        large::{Aim, Aiming, BoardChoice, Guides, LargeExtras, Pointing},
        playing::{ModeSwitch, Playing, Scoreboard, SettingsDialogs, Tools},
        table::TableFrame,
    },
    state::table_links::survey_query,
};

pub fn island(game: Variant, Handover { query, routes }: Handover) -> impl IntoView {
    let playing = Playing::new(game, &query);
    let aim = Aim::new(playing.controller, move || playing.table.get().round());
    let analysis = routes.analysis(game);
    let review = derived(move || {
        let table = playing.table.get();
        format!("{analysis}?{}", survey_query(&table.under_review().unwrap_or(table)))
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
            board=board::resizing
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
