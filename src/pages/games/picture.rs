//! Diagrams of any variant, each with a text equivalent.

use leptos::prelude::*;
use rules::{Place, Round, Rules, Variant};

use super::game::{Claim, Tip};
use crate::{
    components::board::{
        cells::Cells,
        drawing::Drawing,
        large::{Guides, Pointing},
    },
    pages::shell::site::href,
    state::links::fields::{round_fields, to_query},
    text::{
        board::BoardWords,
        play::table::{headline, reading},
        sentence::{all_of, fill, in_a_row},
        words::Cue,
    },
};

#[component]
pub fn Picture(round: Round<Variant>, #[prop(optional)] marked: Vec<Place>, label: String) -> impl IntoView {
    let cue = |place| marked.contains(&place).then_some(Cue { look: Cells::HIGHLIGHTED, remark: "" });
    let cells = Cells::of(round.position(), |_| false, cue);
    view! {
        <div class="diagram" role="img" aria-label=label>
            <div class="flat">
                <Guides position=move || round.position() pointing=Pointing(Signal::stored(None)) />
                <Drawing board=Memo::new(move |_| cells.clone()) still=true />
            </div>
        </div>
    }
}

pub fn tip(tip: &Tip) -> impl IntoView + use<> {
    let (round, marked) = (tip.position.round(), tip.marked());
    let position = round.position();
    let meaning = match tip.claim {
        Claim::Wins => "Marked to win: {places}.",
        Claim::Loses => "Marked as losing: {places}.",
        Claim::HoldsTheDraw => "Marked to hold the draw: {places}.",
        Claim::FreesThem | Claim::ComesTooLate => "Marked: {places}.",
    };
    let names: Vec<_> = marked.iter().map(|&place| position.place_name(place)).collect();
    let meaning =
        fill(meaning, &[("places", &all_of(&names.iter().map(String::as_str).collect::<Vec<_>>()))]);
    let label = in_a_row(&[&reading(position), &headline(position, None), &meaning]);
    let analysis = href(&format!("/{}/analysis?{}", position.id(), to_query(&round_fields(round))));
    view! {
        <figure>
            <Picture round marked label />
            <figcaption>{tip.caption}" "<a href=analysis aria-label=format!("Analyze: {}", tip.caption)>"Analyze"</a></figcaption>
        </figure>
    }
}
