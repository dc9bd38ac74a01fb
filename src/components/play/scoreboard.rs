//! Who plays whom and how it stands, with the buttons that change that.

use leptos::prelude::*;
use rules::Mark;

use super::{
    opponent_dialog::OPPONENT_ID,
    session::{Game, Playing},
};
use crate::{
    components::{
        effect::derived,
        frame::{
            cards::{Card, Cards},
            controls::captioned,
            dialogs::opening,
            faces::face,
        },
        text::live,
    },
    state::{
        commands::Command,
        play::{players::Seating, results::Offer},
    },
    text::{
        cast::player,
        messages::{argument::isolated, t},
        play::matches,
    },
};

#[component]
pub fn Scoreboard<G: Game>(playing: Playing<G>) -> impl IntoView {
    let (records, players) = (playing.records, move || playing.table.get().players());
    let card = move |mark: Mark| {
        let (table, score) = (playing.table.get(), records.score.get());
        let (computer, opponent) = (players().computer(), players().opponent);
        let mut card = Card {
            face: mark.id(),
            name: t!(card_name, player = player(mark, computer)),
            wins: (t!(score_wins, mark), if mark == Mark::X { score.x } else { score.o }),
            has_the_turn: !table.is_over() && table.position().turn() == mark,
        };
        if computer == Some(mark) {
            (card.face, card.name) = (opponent.named().id(), t!(opponent, opponent));
        } else if let Some(contest) = records.match_of(players()) {
            (card.name, card.wins) = (isolated(contest.name(mark)), (t!(match_wins), contest.wins(mark)));
        }
        card
    };
    let between = move || {
        let mut counts = Vec::new();
        counts.extend(
            records.match_of(players()).is_none().then(|| (t!(score_draws), records.score.get().draws)),
        );
        counts.extend(players().computer().map(|_| records.run(players()).0));
        counts
    };
    view! { <Cards card between controls=view! { <Rival playing /> <Offered playing /> } /> }
}

/// One button lies over the computer's card; between two people, another sets up their match.
#[component]
fn Rival<G: Game>(playing: Playing<G>) -> impl IntoView {
    let players = move || playing.table.get().players();
    let contest = move || playing.records.match_of(players());
    let match_class = move || {
        String::from(match contest() {
            Some(contest) if contest.is_undecided() => "match in-match undecided",
            Some(_) => "match in-match",
            None => "match",
        })
    };
    let match_label = move || {
        contest().map_or_else(|| t!(match_title), |contest| t!(match_length, target = contest.target))
    };
    view! {
        <button
            class=derived(move || ["rival", players().computer().map_or("", Mark::id)].join(" "))
            {..opening(OPPONENT_ID)}
        >
            // Not a label: for a button with no text, Orca asks its parent, and can fall silent if that was rebuilt.
            <span class="spoken" inner_html=live(move || t!(opponent_button, opponent = players().opponent, mark = players().you)) />
        </button>
        <button class=derived(match_class) type="button" aria-haspopup="dialog" on:click=playing.controller.on_click(Command::SetUpMatch) inner_html=live(match_label) />
    }
}

#[component]
fn Offered<G: Game>(playing: Playing<G>) -> impl IntoView {
    let (controller, offer) = (playing.controller, playing.records.offer);
    let accept = move |_| {
        if let Some(offer) = offer.get_untracked() {
            controller.cursor.move_to(controller.cursor.center());
            controller.run(Command::Seat(Seating::Against(offer.opponent)));
        }
    };
    let content = |offer: Offer| {
        let [question, advice] = matches::offer(offer);
        face(offer.opponent.named().id()) + &captioned(question, advice)
    };
    view! { <button class="offer primary" type="button" on:click=accept inner_html=derived(move || offer.get().map(content).unwrap_or_default()) /> }
}
