//! What a game of stones adds to its table: the choice of a color, and the stones' numbers.

use rules::{Grid, Rules};

use super::aiming::{Aim, Aiming};
use crate::{
    components::{
        board::{
            cells::Cell,
            drawing::{CELL, view_box},
        },
        effect::derived,
        frame::controller::Session,
        text::live,
    },
    prelude::*,
    state::{commands::Via, conventions::Conventions},
    text::board::BoardWords,
};

/// No game has more.
const MOST_CHOICES: usize = 2;

/// While a player here may make one, they take the place of the switch at the top.
#[component]
pub fn Choices<S: Session + Copy>(aiming: Aiming<S>) -> impl IntoView {
    let Aiming(aim, session) = aiming;
    let offered = Memo::new(move |_| {
        let position = aim.position();
        // A tap that only goes on is no choice.
        if !position.choices().any(|choice| position.check(choice).is_ok())
            || !session.report().onward.is_empty()
        {
            return Vec::new();
        }
        let cells = session.cells().cells.into_iter().enumerate().skip(position.columns().pow(2));
        cells.filter(|(_, choice)| choice.enabled).collect::<Vec<(usize, Cell)>>()
    });
    let is_used = RwSignal::new(false);
    let button = move |slot: usize| {
        let choice = move || offered.read().get(slot).cloned();
        let class =
            move || choice().map(|(_, cell)| ["button", &cell.name, cell.look].join(" ")).unwrap_or_default();
        let on_click = move |_| {
            untrack(choice).inspect(|&(index, _)| aim.controller.choose(index, Via::Activation));
            is_used.set(true);
        };
        // Its label may have remarks, which the look shows.
        let label = move || choice().map(|(_, cell)| cell.label).unwrap_or_default();
        let text = move || {
            choice()
                .map(|(index, _)| aim.position().label(aim.position().place_at(index)))
                .unwrap_or_default()
        };
        view! { <button class=derived(class) type="button" aria-label=derived(label) on:click=on_click inner_html=live(text) /> }
    };
    view! { <div class="modes choices" data-used=derived(move || is_used.get()) hidden=derived(move || offered.read().is_empty())>{(0..MOST_CHOICES).map(button).collect_view()}</div> }
}

/// Each stone has the number of its move. The style sheet shows them if the player has asked for that.
#[component]
pub fn Numbers(aim: Aim) -> impl IntoView {
    let numbers = move || {
        let (round, position) = (aim.round.get(), aim.position());
        let number = |(place, number): (_, usize)| {
            let (stone, index) = (position.piece_on(place)?.id(), position.index_of(place));
            let [x, y] =
                [index % position.columns(), index / position.columns()].map(|along| along * CELL + CELL / 2);
            let last = if number == position.move_number(round.len()) { "last" } else { "" };
            Some(markup!(r#"<text class="{} {}" x="{}" y="{}">{}</text>"#, stone, last, x, y, number))
        };
        let texts = || {
            round
                .moves()
                .filter(|&place| !position.is_choice(place))
                .zip(1..)
                .filter_map(number)
                .collect::<Html>()
        };
        if position.has_stones() {
            markup!(r#"<svg viewBox="{}">{}</svg>"#, view_box(position.columns()), texts())
        } else {
            Html::default()
        }
    };
    view! { <div class="numbers" aria-hidden="true" inner_html=drawn(numbers) /> }
}
