//! A tournament of any game, for its host and its players.

use leptos::prelude::*;

use super::handover::Handover;
use crate::components::{
    board::{
        grid,
        large::{Aim, Aiming, AnyGuides, LargeTools, TypedMove},
    },
    effect::derived,
    frame::{controls::MuteTool, forms::BoardForm, heading::heading, table_frame::TableFrame},
    online::table::ResignQuestion,
    tournament::{Attending, Bar, Door, MoreTools, Players, Projector, Setup, Standings, Tools},
};

pub const NAME: &str = "tournament";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let attending = Attending::new(&query, routes);
    let (table, controller) = (attending.table, attending.table.controller);
    let aim = Aim::new(controller, move || table.shown_round());
    let heading = derived(move || heading(attending.name(), aim.position(), &table.routes.read_value()));
    view! {
        <div class=derived(move || attending.classes())>
            <Setup attending />
            <Door attending />
            <Projector attending />
            <TableFrame
                controller
                session=Aiming(aim, attending)
                heading
                form=BoardForm::default()
                board=grid::resizing
                modes=view! { <Bar attending /> }
                overlay=view! { <AnyGuides aim /> }
                below=view! { <Players attending /> }
                tools=view! { <Tools attending /> }
                more=view! { <MuteTool controller /> <LargeTools aim /> <MoreTools attending /> }
                rest=view! { <TypedMove aim /> <ResignQuestion table /> }
            />
            <Standings attending />
        </div>
    }
}
