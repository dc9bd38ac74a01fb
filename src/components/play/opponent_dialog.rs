//! The one list of the computer's levels, with the choice of side.

use engine::Opponent;
use leptos::ev::SubmitEvent;
use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    browser::{dialog, form},
    components::{
        effect::effect,
        frame::{
            dialogs::{self, modal},
            faces::{character, face, strength},
        },
        served::served,
    },
    prelude::*,
    state::{
        commands::PlayCommand,
        play::{
            players::{MATCHED, Players, Seating},
            screen::Mood,
            table::Table,
        },
        saved::shelf::Kept,
    },
    text::messages::t,
};

pub const OPPONENT_ID: &str = "opponent";

/// Without the wasm, its form takes the choice to the server.
#[component]
pub fn OpponentDialog<G: Game>(playing: Playing<G>) -> impl IntoView {
    effect(move || {
        let (players, Some(dialog)) = (playing.table.get().players(), dialog::by_id(OPPONENT_ID)) else {
            return;
        };
        form::fill_in(&dialog, "vs", chosen(players));
        form::fill_in(&dialog, "you", players.you.id());
    });
    let on_change = move |change| {
        let (_, id) = form::changed(&change);
        let level = Opponent::spelled(&id, playing.game.ladder().levels).map(Seating::Against);
        let level = level.or((id == MATCHED).then_some(Seating::Matched));
        let side = Seating::Side(if id == Mark::X.id() { Mark::X } else { Mark::O });
        playing.controller.run(PlayCommand::Seat(level.unwrap_or(side)));
    };
    let on_submit = |submit: SubmitEvent| {
        submit.prevent_default();
        dialog::by_id(OPPONENT_ID).inspect(|dialog| dialog.close());
    };
    view! {
        <dialog {..modal(OPPONENT_ID)}>
            <form role="none" on:change=on_change on:submit=on_submit inner_html=served(|| fields(&playing.table.peek())) />
        </dialog>
    }
}

fn chosen(players: Players) -> &'static str {
    if players.is_matched { MATCHED } else { players.opponent.id() }
}

fn fields<G: Game>(table: &Table<G>) -> Html {
    let (players, game) = (table.players(), table.position());
    // The input alone carries the words. Orca would read them all as one text when the dialog opens.
    let choice = |class: &'static str, id: &'static str, picture: Html, [name, rank, ways]: [String; 3]| {
        let description = format!("vs-{id}");
        view! {
            <label class=class>
                <input type="radio" name="vs" value=id checked=id == chosen(players) aria-label=name.clone() aria-describedby=description.clone() />
                <span class="contents" aria-hidden="true" inner_html=picture />
                <b aria-hidden="true">{name}</b>
                <small id=description aria-hidden="true"><span class="spoken">{rank + " "}</span>{ways}</small>
            </label>
        }
        .rendered()
    };
    let level = |&opponent: &Opponent| {
        let (name, levels) = (t!(opponent, opponent), game.ladder().levels);
        let rank = t!(opponent_strength, rank = opponent.rank(levels), all = levels.len());
        let (class, standing) = match game.ladder().can_match() {
            true => ("level rung", markup!("<i>{}</i>", opponent.rank(levels))),
            false => ("choice level", strength(opponent, levels)),
        };
        choice(
            class,
            opponent.id(),
            character(opponent, Mood::Calm) + standing,
            [name, rank, game.describe(opponent)],
        )
    };
    let mut levels: Html = game.ladder().levels.iter().map(level).collect();
    if game.ladder().can_match() {
        let words = [t!(opponent_matched), String::new(), t!(opponent_matched_describe)];
        levels = choice("choice level", MATCHED, face(MATCHED), words)
            + markup!(r#"<div class="rungs">{}</div>"#, levels);
    }
    let side = |mark: Mark| {
        view! { <label class="choice"><input type="radio" name="you" value=mark.id() checked=mark == players.you />{if game.has_stones() { t!(opponent_seat, mark) } else { t!(opponent_side, mark) }}</label> }
    };
    let choices = view! {
        <fieldset aria-label=t!(opponent_levels) inner_html=levels></fieldset>
        <fieldset class="row sides" aria-label=t!(opponent_sides)>{Mark::BOTH.map(side).collect_view()}</fieldset>
    };
    dialogs::title(OPPONENT_ID, t!(score_opponent), t!(button_done)) + choices.rendered()
}
