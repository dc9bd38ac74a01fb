//! One round, large enough for the class to follow, and the way to its review.

use super::{live_boards::names, players::PlayerChoice, session::TournamentTable};
use crate::{
    components::{
        board::thumbnail::thumbnail,
        effect::derived,
        frame::dialogs::{modal, title},
        online::table::review_link,
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        online::{effect::Dialog, room_view::Room},
        tournament::Attending,
    },
    text::{messages::t, online::room::headline, play::table::reading},
};

fn picture(room: &Room) -> Html {
    let position = room.round.position();
    markup!(r#"{}<p class="spoken">{}</p>"#, thumbnail(position), html(reading(position)))
}

#[component]
pub fn Enlarged(table: TournamentTable) -> impl IntoView {
    let (id, room) = (Dialog::Enlarged.id(), Memo::new(move |_| table.page.read().enlarged.clone()));
    let draw =
        move |part: fn(&Room) -> Html| drawn(move || room.read().as_ref().map(part).unwrap_or_default());
    let review = move || {
        let room = room.get()?;
        Some(review_link(&table.routes.read_value(), room.round, Some(&room), None))
    };
    view! {
        <dialog class="enlarged" on:close=move |_| table.act(|page| page.watch(None)) {..modal(id)}>
            <form role="none" method="dialog">
                <div class="contents" inner_html=served(|| title(id, t!(host_enlarge), t!(button_done))) />
                <PlayerChoice table choose=Attending::watch />
                <div class="picture" inner_html=draw(picture) />
                <div class="names" inner_html=draw(names) />
                <p class="state" aria-live="polite" inner_html=live(move || room.read().as_ref().map_or_else(|| t!(host_no_round), headline)) />
                <button class="button" type="button" aria-disabled=derived(move || (!table.page.read().has_a_later_round()).to_string()) on:click=move |_| table.act(Attending::watch_later_round) inner_html=served_text(|| t!(host_latest_round)) />
                // In a tab of its own, so that the standings stay where they are.
                <a class="button" target="_blank" href=derived(move || review().unwrap_or_default()) hidden=derived(move || room.read().is_none()) inner_html=served_text(|| t!(host_review)) />
            </form>
        </dialog>
    }
}
