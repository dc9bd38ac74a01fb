//! The choice of a game and of a clock.

use rules::{Big, Rules, Variant};

use crate::{
    browser::form,
    components::{
        board::{large::ShapeSelect, thumbnail::thumbnail},
        effect::derived,
        online::table::{RoomPage, RoomTable},
        served::served,
        text::served_text,
    },
    games::about::Described,
    prelude::*,
    state::online::client::Input,
    text::{messages::t, words::Words},
};

const CLOCKS: [u32; 4] = [15, 30, 60, 120];

#[component]
pub fn GameChoice<P: RoomPage>(table: RoomTable<P>, game: Signal<Variant>) -> impl IntoView {
    let choose = move |game| table.send(Input::ChooseGame(game));
    let card = move |offered: Variant| {
        let is_chosen = move || game.get().id() == offered.id();
        let picture = || thumbnail(offered.about().picture.round().position()) + html(offered.name());
        view! {
            <label>
                <input type="radio" name="game" value=offered.id() checked=untrack(is_chosen) prop:checked=derived(is_chosen) on:change=move |_| choose(offered) />
                <b inner_html=served(picture) />
            </label>
        }
    };
    view! {
        <fieldset class="games">
            <legend class="spoken" inner_html=served_text(|| t!(lobby_game)) />
            {Variant::all().map(card).collect_view()}
        </fieldset>
        <label class="shape" hidden=move || game.get().shape().is_none()>
            <span inner_html=served_text(|| t!(big_size_label)) />
            <ShapeSelect shape=move || game.get().shape().unwrap_or_default() on_choice=move |shape| choose(Big::new(shape).into()) />
        </label>
    }
}

/// A link may have chosen one that is not on offer, which then joins the list.
#[component]
pub fn ClockChoice<P: RoomPage>(
    table: RoomTable<P>,
    clock: Signal<Option<u32>>,
    may_be_none: bool,
) -> impl IntoView {
    let options = move || {
        let chosen = clock.get();
        let own = chosen.filter(|seconds| !CLOCKS.contains(seconds));
        let option = |offered: Option<u32>| {
            let label = offered.map_or_else(|| t!(lobby_no_clock), |seconds| t!(lobby_seconds, seconds));
            let selected = if offered == chosen { " selected" } else { "" };
            markup!(r#"<option value="{}"{}>{}</option>"#, offered.unwrap_or(0), selected, html(label))
        };
        may_be_none
            .then_some(None)
            .into_iter()
            .chain(CLOCKS.into_iter().chain(own).map(Some))
            .map(option)
            .collect::<Html>()
    };
    let on_change = move |change| {
        table.send(Input::ChooseClock(form::changed(&change).1.parse().ok().filter(|&seconds| seconds > 0)))
    };
    view! {
        <label class="field">
            <span inner_html=served_text(|| t!(lobby_clock)) />
            <select class="button" on:change=on_change inner_html=drawn(options) />
        </label>
    }
}
