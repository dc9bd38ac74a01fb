//! The History page: all that this browser holds.

use super::handover::Handover;
use crate::{
    browser::{
        badge, clock,
        storage::all_storage::{self, Everything},
    },
    components::{
        effect::effect,
        history::{Habit, Rounds, Totals},
        saved::backup::Backups,
        text::served_text,
    },
    prelude::*,
    text::messages::t,
};

pub const NAME: &str = "history";

pub fn island(Handover { routes, .. }: Handover) -> impl IntoView {
    let (everything, game) = (RwSignal::new(Everything::default()), routes.href("/"));
    let data = Signal::from(Memo::new(move |_| everything.read().data.clone()));
    effect(move || {
        all_storage::tidy_restores(clock::seconds());
        let load = move || everything.set(all_storage::read().unwrap_or_default());
        load();
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| load());
        }
        badge::overhear(|views| _ = all_storage::record_online_rounds(&views, clock::seconds()));
    });
    view! {
        <div class="no-history">
            <p inner_html=served_text(|| t!(history_empty)) />
            <p><a class="button primary" href=game><span inner_html=served_text(|| t!(history_play)) /></a></p>
        </div>
        <Rounds data routes=routes.clone() />
        <Habit data routes=routes.clone() />
        <div>
            <Totals data routes />
        </div>
        <p class="about-ratings" inner_html=served_text(|| t!(rating_own)) />
        <Backups everything />
    }
}
