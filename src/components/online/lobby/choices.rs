//! The choice of a game and of a clock.

use rules::{Rules, Variant};

use crate::{
    browser::form,
    components::{
        board::{
            large::{TermsSelect, terms_label},
            thumbnail::thumbnail,
        },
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
pub fn GameChoice<P: RoomPage>(
    table: RoomTable<P>,
    game: Signal<Variant>,
    /// Whether an opening is not for choosing, as in a tournament.
    #[prop(optional)]
    at_its_fairest: bool,
) -> impl IntoView {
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
    let terms_of = move |offered: Variant| {
        let usual = offered.terms()?;
        let (terms, is_away) = (
            move || game.get().terms().filter(|_| game.get().id() == offered.id()).unwrap_or(usual),
            move || game.get().id() != offered.id(),
        );
        let is_fixed = at_its_fairest && usual.fairest() != usual;
        Some(view! {
            <label class="shape" hidden=move || is_fixed || is_away()>
                <span inner_html=served_text(|| terms_label(usual)) />
                <TermsSelect terms on_choice=move |terms| choose(offered.on_terms(terms)) />
            </label>
            <small hidden=move || !is_fixed || is_away() inner_html=served_text(|| t!(swap_always)) />
        })
    };
    view! {
        <fieldset class="games">
            <legend class="spoken" inner_html=served_text(|| t!(lobby_game)) />
            {Variant::all().map(card).collect_view()}
        </fieldset>
        {Variant::all().filter_map(terms_of).collect_view()}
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
