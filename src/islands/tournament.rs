//! A tournament of any game, for its host and its players.

use super::handover::Handover;
use crate::{
    browser::{socket, storage::Browser},
    components::{
        board::large::{Aim, LargeFrame, LargeTools},
        effect::derived,
        frame::heading::heading,
        online::table::ResignQuestion,
        tournament::{
            Bar, Door, Find, MoreTools, Players, Projector, Setup, Standings, Tools, TournamentTable,
        },
    },
    prelude::*,
    state::{links::query::Query, online::layout::Part, tournament::Attending},
};

pub const NAME: &str = "tournament";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let table = TournamentTable::new(Attending::new(Query(&query), Browser, socket::new_secret), routes);
    let aim = Aim::new(table.controller, move || table.aimed_round());
    let heading = drawn(move || heading(table.name(), aim.position(), &table.routes.read_value()));
    view! {
        <div class=derived(move || table.look())>
            <Find table />
            <Setup table />
            <Door table />
            <Projector table />
            <LargeFrame
                aim
                session=table
                heading
                modes=view! { <Bar table /> }
                overlay=()
                below=view! { <Players table /> }
                tools=view! { <Tools table /> }
                more=view! { <LargeTools aim /> <MoreTools table /> }
                rest=view! { <ResignQuestion table /> }
                {..table.part(Part::Table)}
            />
            <Standings table />
        </div>
    }
}
