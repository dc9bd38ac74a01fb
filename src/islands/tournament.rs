//! A tournament of any game, for its host and its players.

use super::handover::Handover;
use crate::{
    browser::{socket, storage::Browser},
    components::{
        board::{
            grid,
            large::{Aim, Aiming, AnyGuides, LargeTools, TypedMove},
        },
        effect::derived,
        frame::{forms::BoardForm, heading::heading, table_frame::TableFrame},
        online::table::ResignQuestion,
        tournament::{
            Bar, Door, Lost, MoreTools, Players, Projector, Setup, Standings, Tools, TournamentTable,
        },
    },
    prelude::*,
    state::{links::query::Query, online::layout::Part, tournament::Attending},
};

pub const NAME: &str = "tournament";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let table = TournamentTable::new(Attending::new(Query(&query), Browser, socket::new_secret), routes);
    let controller = table.controller;
    let round = Memo::new(move |_| table.shown_round());
    let aim = Aim::new(controller, move || round.get());
    let heading = drawn(move || heading(table.name(), aim.position(), &table.routes.read_value()));
    view! {
        <div class=derived(move || table.look())>
            <Setup table />
            <Lost table />
            <Door table />
            <Projector table />
            <TableFrame
                controller
                session=Aiming(aim, table)
                heading
                form=BoardForm::default()
                board=grid::resizing
                modes=view! { <Bar table /> }
                overlay=view! { <AnyGuides aim /> }
                below=view! { <Players table /> }
                tools=view! { <Tools table /> }
                more=view! { <LargeTools aim /> <MoreTools table /> }
                rest=view! { <TypedMove aim /> <ResignQuestion table /> }
                {..table.part(Part::Table)}
            />
            <Standings table />
        </div>
    }
}
